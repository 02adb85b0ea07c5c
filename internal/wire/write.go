package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf16"

	"github.com/negotiation-gate/gate/internal/text"
)

// WriteLine writes value as JSON on one line.
func WriteLine[T any](w io.Writer, value T) error { return write(w, value, "") }

// Write writes value as indented JSON.
func Write[T any](w io.Writer, value T) error { return write(w, value, "  ") }

// write also escapes the control and direction characters that JSON lets
// through, since the output is often read on a terminal.
func write[T any](w io.Writer, value T, indent string) error {
	var encoded, safe bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	safe.Grow(encoded.Len())
	for _, r := range encoded.String() {
		if r == '\n' || !text.Hidden(r) {
			safe.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&safe, `\u%04x`, unit)
		}
	}
	_, err := w.Write(safe.Bytes())
	return err
}
