package transcript

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/format/text"
)

const (
	chunkSize        = 128 << 10
	ideographicSpace = "\u3000"
)

// input is a file as chunks of UTF-8. It goes by chunks and not by lines because
// one line, a tool result or a whole JSON array, can be most of the file.
type input struct {
	from *bufio.Reader
	// rest is what is left of the present chunk.
	rest []byte
	line int
	err  error

	// key is the last key that the scanner read, and surrogate the first half of
	// a character that it has yet to finish.
	key       words
	surrogate rune
}

func newInput(r io.Reader) *input {
	in := &input{from: bufio.NewReaderSize(text.Unmarked(&sized{Reader: r}), chunkSize), line: 1}
	in.fill()
	return in
}

// fill makes sure that rest is not empty, and reports false at the end.
func (in *input) fill() bool {
	for len(in.rest) == 0 && in.err == nil {
		var chunk []byte
		if chunk, in.err = in.from.Peek(chunkSize); in.err == nil {
			chunk = chunk[:wholeCharacters(chunk)]
		}
		_, _ = in.from.Discard(len(chunk))
		in.rest = chunk
		if !utf8.Valid(chunk) || bytes.IndexByte(chunk, '\r') >= 0 {
			// Bytes in no encoding matter only if they turn out to be the person's.
			if decoded, err := text.Decode(chunk); err == nil && !mostlyUTF8(chunk) {
				in.rest = decoded
			} else {
				in.rest = bytes.ReplaceAll(bytes.ReplaceAll(chunk, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
			}
		}
	}
	return len(in.rest) > 0
}

// mostlyUTF8 reports whether only a last, cut-off line keeps a chunk from being
// UTF-8 with characters beyond ASCII. Such a chunk can pass for Shift_JIS.
func mostlyUTF8(chunk []byte) bool {
	chunk = bytes.TrimRight(chunk, "\r\n")
	for cut := 0; cut < utf8.UTFMax && cut < len(chunk); cut++ {
		if head := chunk[:len(chunk)-cut]; utf8.Valid(head) {
			return utf8.RuneCount(head) < len(head)
		}
	}
	return false
}

// wholeCharacters returns a length that splits no character and no CRLF. In both
// UTF-8 and Shift_JIS, a byte below 0x80 ends a character.
func wholeCharacters(chunk []byte) int {
	for i := len(chunk) - 1; i >= 0; i-- {
		if chunk[i] < utf8.RuneSelf && chunk[i] != '\r' {
			return i + 1
		}
	}
	for i := len(chunk) - 1; i >= len(chunk)-utf8.UTFMax; i-- {
		if utf8.RuneStart(chunk[i]) && utf8.Valid(chunk[:i]) {
			return i
		}
	}
	return len(chunk)
}

// token skips white space and returns the next byte without taking it.
func (in *input) token() (byte, bool) {
	for len(in.rest) > 0 || in.fill() {
		switch c := in.rest[0]; c {
		case '\n':
			in.line++
		case ' ', '\t':
		default:
			if c != ideographicSpace[0] || !bytes.HasPrefix(in.rest, []byte(ideographicSpace)) {
				return c, true
			}
			in.rest = in.rest[len(ideographicSpace)-1:]
		}
		in.rest = in.rest[1:]
	}
	return 0, false
}

// takeLine moves past the next line end, adding the line to into unless it is nil.
func (in *input) takeLine(into *words) {
	for in.fill() {
		part, rest, ended := bytes.Cut(in.rest, []byte("\n"))
		into.add(part)
		if in.rest = rest; ended {
			return
		}
	}
}
