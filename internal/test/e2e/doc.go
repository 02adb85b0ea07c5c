// Package e2e holds the tests and benchmarks that run the built program as a
// person or an agent would: through pipes, and on a real pseudo-terminal.
package e2e
