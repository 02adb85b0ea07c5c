package text

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding means that bytes are not UTF-8, UTF-16 or Shift_JIS.
var ErrEncoding = errors.New("not UTF-8, UTF-16 or Shift_JIS")

// Decode turns a file into UTF-8 with \n line ends. A byte order mark names its encoding;
// without one it is UTF-8, or else Shift_JIS.
func Decode(data []byte) ([]byte, error) {
	unmarked, isUTF8 := japanese.ShiftJIS, utf8.Valid(data)
	if isUTF8 {
		unmarked = encoding.Nop
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	// Text has no run of zero bytes; UTF-16 that lacks its mark does.
	if err != nil || !isUTF8 && bytes.ContainsRune(data, utf8.RuneError) || bytes.Count(data, []byte{0}) > 1 {
		return nil, ErrEncoding
	}
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return data, nil
}

// Unmarked drops the byte order mark of a stream, and turns UTF-16 into UTF-8.
func Unmarked(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
