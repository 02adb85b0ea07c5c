package termtest

import (
	"os"
	"os/exec"
)

// attach is never reached: Start skips the test where there are no pseudo-terminals.
func attach(*exec.Cmd, *os.File) {}
