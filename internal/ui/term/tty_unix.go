//go:build unix

package term

import (
	"os"

	"golang.org/x/sys/unix"
)

// repliesAreBytes says that the terminal's replies arrive where input.Read can take them out.
const repliesAreBytes = true

func openControlling() (in, out *os.File, err error) {
	tty, err := os.OpenFile("/dev/tty", os.O_RDWR, 0)
	return tty, tty, err
}

func foreground(tty *os.File) bool {
	owner, err := unix.IoctlGetInt(int(tty.Fd()), unix.TIOCGPGRP)
	if err != nil {
		return true // Job control applies only to the controlling terminal.
	}
	own, err := unix.Getpgid(0)
	return err != nil || owner == own
}
