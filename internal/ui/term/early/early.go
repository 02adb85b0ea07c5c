// Package early stops Bubble Tea from questioning the terminal as the process starts.
//
// Bubble Tea's init asks for the background colour. A terminal that does not answer
// stalls every command for five seconds, and keys already typed are eaten. It does not
// ask a dumb terminal, so this package claims one until Restore is called.
//
// It must import nothing but syscall: that is what makes Go initialise it before os,
// and so before Bubble Tea.
package early

import "syscall"

var undo = claimDumb()

func claimDumb() func() error {
	term, set := syscall.Getenv("TERM")
	_ = syscall.Setenv("TERM", "dumb") // At worst, the question is asked after all.
	if !set {
		return func() error { return syscall.Unsetenv("TERM") }
	}
	return func() error { return syscall.Setenv("TERM", term) }
}

// Restore puts TERM back as the process found it. Later calls do nothing.
func Restore() {
	if undo != nil {
		_ = undo() // The value was valid when it was read.
		undo = nil
	}
}
