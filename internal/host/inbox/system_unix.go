//go:build unix

package inbox

import (
	"errors"
	"os"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/negotiation-gate/gate/i18n"
)

func tryLock(f *os.File) error {
	err := unix.Flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	if errors.Is(err, unix.EWOULDBLOCK) {
		return ErrAlreadyOpen
	}
	return err
}

func checkPrivate(dir string) error {
	info, err := os.Lstat(dir)
	if err != nil {
		return err
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok || !info.IsDir() || int(stat.Uid) != os.Geteuid() || info.Mode().Perm()&0o077 != 0 {
		return i18n.Fail(i18n.Msg("inbox.not_private", i18n.Arg("path", dir)))
	}
	return nil
}

func shortTempDir() string {
	if dir := os.TempDir(); len(dir) < longestSocketPath/2 {
		return dir
	}
	return "/tmp"
}
