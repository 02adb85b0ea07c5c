//go:build unix

package process

import (
	"errors"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// Become replaces this process with the program at path, so that its streams,
// signals and exit status need no passing on. It returns only if that fails.
func Become(path string, argv []string) (status int, err error) {
	return 0, orAsScript(path, argv, func(path string, argv []string) error { return syscall.Exec(path, argv, os.Environ()) })
}

// orAsScript takes a file with no #! line for a shell script, as execvp does.
func orAsScript(path string, argv []string, start func(string, []string) error) error {
	if err := start(path, argv); !errors.Is(err, syscall.ENOEXEC) {
		return err
	}
	return start("/bin/sh", append([]string{"sh", path}, argv[1:]...))
}

// Attend is like [Become], but runs the program as a child, so as to call after when it has ended.
func Attend(path string, argv []string, after func()) (status int, err error) {
	signals := make(chan os.Signal, 8)
	for _, s := range []os.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGUSR1, syscall.SIGUSR2} {
		// One that is ignored, as under nohup, must be so for the child too.
		if !signal.Ignored(s) {
			signal.Notify(signals, s)
		}
	}
	var child *os.Process
	err = orAsScript(path, argv, func(path string, argv []string) (err error) {
		child, err = os.StartProcess(path, argv, &os.ProcAttr{Files: []*os.File{os.Stdin, os.Stdout, os.Stderr}})
		return err
	})
	if err != nil {
		return 0, err
	}
	go func() {
		for s := range signals {
			if sentToBoth := (s == syscall.SIGINT || s == syscall.SIGQUIT) && inForeground(); !sentToBoth {
				_ = child.Signal(s)
			}
		}
	}()
	state, err := child.Wait()
	if err != nil {
		return 0, err
	}
	after()
	if wait, ok := state.Sys().(syscall.WaitStatus); ok && wait.Signaled() {
		// The caller should see the same death, and Go's runtime would catch most signals.
		signal.Reset()
		number := int(wait.Signal())
		_, _ = Become("/bin/sh", []string{"sh", "-c", "kill -" + strconv.Itoa(number) + " $$"})
		return 128 + number, nil
	}
	return state.ExitCode(), nil
}

// inForeground reports whether the terminal's keys signal this process's group.
func inForeground() bool {
	tty, err := os.Open("/dev/tty")
	if err != nil {
		return false
	}
	defer tty.Close()
	group, err := unix.IoctlGetInt(int(tty.Fd()), unix.TIOCGPGRP)
	return err == nil && group == syscall.Getpgrp()
}
