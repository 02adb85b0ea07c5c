package process

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
)

// Become runs the program at path on this process's streams, and returns its exit
// status. Windows cannot replace a process.
func Become(path string, argv []string) (status int, err error) {
	// The console sends ctrl+c to the program too, which decides what it means.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	cmd := &exec.Cmd{Path: path, Args: argv, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	err = cmd.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode(), nil
	}
	return 0, err
}

// Attend is like [Become], and calls after when the program has ended.
func Attend(path string, argv []string, after func()) (status int, err error) {
	if status, err = Become(path, argv); err == nil {
		after()
	}
	return status, err
}
