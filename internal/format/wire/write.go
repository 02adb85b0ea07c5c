package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// WriteLine writes value as JSON on one line.
func WriteLine[T any](w io.Writer, value T) error { return write(w, value, "") }

// Write writes value as indented JSON.
func Write[T any](w io.Writer, value T) error { return write(w, value, "  ") }

// write also escapes the control and direction characters that JSON lets
// through, since the output is often read on a terminal.
func write[T any](w io.Writer, value T, indent string) error {
	encoder := json.NewEncoder(escaper{w})
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	return encoder.Encode(value)
}

// escaper is given a whole document at once, and copies it only if it must.
type escaper struct{ w io.Writer }

func (e escaper) Write(encoded []byte) (int, error) {
	hidden := func(r rune) bool { return r != '\n' && text.Hidden(r) }
	if !bytes.ContainsFunc(encoded, hidden) {
		return e.w.Write(encoded)
	}
	safe := make([]byte, 0, len(encoded))
	for _, r := range string(encoded) {
		if !hidden(r) {
			safe = utf8.AppendRune(safe, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			safe = fmt.Appendf(safe, `\u%04x`, unit)
		}
	}
	_, err := e.w.Write(safe)
	return len(encoded), err
}
