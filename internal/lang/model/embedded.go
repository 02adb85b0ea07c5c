package model

import (
	_ "embed"
	"sync"
)

//go:embed weights.bin
var weights string

// Embedded returns the built-in model. It is opened on first use.
var Embedded = sync.OnceValue(func() *Model {
	m, err := Open(weights)
	if err != nil {
		panic(err) // the tests open the same bytes
	}
	return m
})
