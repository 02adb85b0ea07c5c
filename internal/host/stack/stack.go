// Package stack spares a short process the cost of growing its stacks step by step.
package stack

// never is a variable so that the compiler keeps the frame in [Grow], which nothing then touches.
var never bool

// Grow gives the calling goroutine all the stack that a usual call needs, while there is next to nothing to move.
// Each later doubling would page in the program's tables for every frame, and SQLite's frames are many.
//
//go:noinline
func Grow() {
	if never {
		var frame [48 << 10]byte
		use(frame[:])
	}
}

//go:noinline
func use([]byte) {}
