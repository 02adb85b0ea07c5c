package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"
)

// Exit statuses. They are promised, so scripts can rely on them.
const (
	exitDeclined    = 1
	exitDiffers     = 1
	exitBadInput    = 2
	exitBlocked     = 3
	exitNobody      = 4
	exitRevised     = 5
	exitTimedOut    = 124
	exitGateFailed  = 125
	exitNotAllowed  = 126
	exitNotFound    = 127
	exitInterrupted = 130
)

// exitError ends the program with a status. With no cause, nothing more is printed.
type exitError struct {
	status int
	cause  error
}

func (e *exitError) Error() string {
	if e.cause == nil {
		return "exit status " + strconv.Itoa(e.status)
	}
	return e.cause.Error()
}

func (e *exitError) Unwrap() error { return e.cause }

func exitWith(status int, cause error) error { return &exitError{status, cause} }

// failureStatus is the annotation by which a command gives its errors a status
// other than exitBadInput.
const failureStatus = "failure-status"

func asExit(cmd *cobra.Command, err error) *exitError {
	if exit, ok := errors.AsType[*exitError](err); ok {
		return exit
	}
	if status, bad := strconv.Atoi(cmd.Annotations[failureStatus]); bad == nil {
		return &exitError{status, err}
	}
	return &exitError{exitBadInput, err}
}

// ExitCode returns the exit status for what [Run] returned.
func ExitCode(err error) int {
	if err == nil {
		return 0
	}
	if exit, ok := errors.AsType[*exitError](err); ok {
		return exit.status
	}
	return exitBadInput
}
