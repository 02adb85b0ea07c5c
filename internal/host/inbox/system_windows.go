package inbox

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

func tryLock(f *os.File) error {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(f.Fd()), flags, 0, 1, 0, new(windows.Overlapped))
	if errors.Is(err, windows.ERROR_LOCK_VIOLATION) {
		return ErrAlreadyOpen
	}
	return err
}

// checkPrivate relies on the access list that a profile's folders inherit.
func checkPrivate(dir string) error {
	_, err := os.Stat(dir)
	return err
}

func shortTempDir() string { return os.TempDir() }
