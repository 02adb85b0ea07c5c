// Package text handles strings that come from outside: it decodes them as
// people save them, folds them for comparison, makes them safe to show and fits
// them to a terminal.
package text
