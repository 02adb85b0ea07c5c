//go:build !linux && !darwin

package process

// Session returns "": here a session must be named with GATE_SESSION.
func Session() string { return "" }
