// Package engine judges proposed actions and negotiates them with a person.
//
// [Evaluate] scores each [Action] against the [Facts] and returns a [Verdict]:
// proceed, preview, ask or block, with every rule that matched. [Negotiate]
// wraps that in an immutable [Negotiation], which says what to ask next and
// takes the person's answers.
//
// The package does no I/O and knows no clock and no language. Policy, history
// and the time come in as values, and every sentence goes out as a [Text].
// A score that was left unset counts as its worst value.
package engine
