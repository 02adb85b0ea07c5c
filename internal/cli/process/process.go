// Package process holds what depends on the operating system's processes: handing
// this one over to a command, and telling one terminal session from the next.
package process

import (
	"errors"
	"os/exec"
)

// Find returns the path of the program that a shell would run for name. A missing
// one's error matches [exec.ErrNotFound] or [io/fs.ErrNotExist].
func Find(name string) (string, error) {
	path, err := exec.LookPath(name)
	// The person put the present directory on their PATH, and their shell honours it.
	if errors.Is(err, exec.ErrDot) {
		return path, nil
	}
	return path, err
}

// Shell returns the arguments that run a command line. Lines are read as Bash, so
// Bash runs them where there is one.
func Shell(line string) []string {
	if _, err := Find("bash"); err == nil {
		return []string{"bash", "-c", line}
	}
	return []string{"sh", "-c", line}
}
