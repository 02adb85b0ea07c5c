package model

import (
	_ "embed"
	"sync"
)

//go:embed weights.bin
var weights string

// Current returns the model that new readers use: the embedded one, unless the
// trainer has put another in its place to measure it.
var Current = sync.OnceValue(func() *Model {
	m, err := Open(weights)
	if err != nil {
		panic(err) // the tests open the same bytes
	}
	return m
})
