//go:build unix

package process

import (
	"errors"
	"os"
	"syscall"
)

// Become replaces this process with the program at path, so that its streams,
// signals and exit status need no passing on. It returns only if that fails.
func Become(path string, argv []string) (status int, err error) {
	err = syscall.Exec(path, argv, os.Environ())
	// Like execvp, take a file with no #! line for a shell script.
	if errors.Is(err, syscall.ENOEXEC) {
		err = syscall.Exec("/bin/sh", append([]string{"sh", path}, argv[1:]...), os.Environ())
	}
	return 0, err
}
