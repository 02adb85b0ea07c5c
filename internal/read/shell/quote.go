package shell

import "github.com/negotiation-gate/gate/internal/read/shell/posix"

// Quote writes an argument list as a command that a POSIX shell splits back into the same list.
func Quote(argv []string) string { return posix.Quote(argv) }
