// Package layout holds the tests of the module's shape: which way imports point,
// and that nothing exported is taken away.
package layout
