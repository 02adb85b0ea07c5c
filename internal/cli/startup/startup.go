// Package startup shortens the start of the program, which a host pays for on every tool call.
//
// It must import no library but os: that is what makes Go initialise it before the libraries.
package startup

import (
	"os"

	"github.com/negotiation-gate/gate/internal/host/stack"
)

// path is hidden while the libraries start. The text field's library would search all of it for
// four clipboard programs, which the Gate never runs; under WSL that crosses into Windows' disks.
var path = os.Getenv("PATH")

func init() {
	stack.Grow()
	if path != "" {
		_ = os.Setenv("PATH", "") // At worst, the search is made after all.
	}
}

// Done puts PATH back. It is the first thing that main does.
func Done() {
	if path != "" {
		_ = os.Setenv("PATH", path) // The value was valid when it was read.
	}
}
