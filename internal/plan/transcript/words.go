package transcript

import (
	"unicode/utf8"
)

// maxTurn is the most of one turn that is kept. Past it, the middle is dropped:
// people put their own words before and after what they paste.
const maxTurn = 4 << 20

const gap = "\n…\n"

// words gathers one turn. A nil *words discards what it is given.
type words struct{ bytes []byte }

func (w *words) add(part []byte) {
	if w == nil {
		return
	}
	w.bytes = append(w.bytes, part...)
	if len(w.bytes) > maxTurn {
		head, tail := w.boundary(maxTurn/4), w.boundary(len(w.bytes)-maxTurn/4)
		w.bytes = append(append(w.bytes[:head], gap...), w.bytes[tail:]...)
	}
}

func (w *words) boundary(i int) int {
	for end := i + utf8.UTFMax; i < end && !utf8.RuneStart(w.bytes[i]); {
		i++
	}
	return i
}

func (w *words) addRune(r rune) {
	var encoded [utf8.UTFMax]byte
	w.add(utf8.AppendRune(encoded[:0], r))
}

func (w *words) reset() *words {
	w.bytes = w.bytes[:0]
	return w
}
