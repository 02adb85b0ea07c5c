//go:build unix

package termtest

import (
	"os"
	"os/exec"
	"syscall"
)

func attach(cmd *exec.Cmd, tty *os.File) {
	if cmd.Stdin == nil {
		cmd.Stdin = tty
	}
	if cmd.Stdout == nil {
		cmd.Stdout = tty
	}
	if cmd.Stderr == nil {
		cmd.Stderr = tty
	}
	// An extra descriptor makes it the controlling terminal even with all three redirected.
	cmd.ExtraFiles = append(cmd.ExtraFiles, tty)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 2 + len(cmd.ExtraFiles)}
}
