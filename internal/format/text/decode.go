package text

import (
	"bytes"
	"errors"
	"io"
	"slices"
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
	marked := bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
	if !marked && !utf8.Valid(data) && !slices.ContainsFunc(data, isJapanese) {
		return nil, ErrEncoding
	}
	return decode(data)
}

// decode also takes a part of a file, which is too short to tell its language by.
func decode(data []byte) ([]byte, error) {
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

// isJapanese is true of the bytes that begin kana, punctuation and common kanji in Shift_JIS. Western text in Windows-1252
// hardly has them, and would otherwise pass for rare kanji.
func isJapanese(b byte) bool { return b >= 0x81 && b <= 0x90 && b != 0x84 && b != 0x85 }

// Unmarked drops the byte order mark of a stream, and turns UTF-16 into UTF-8.
func Unmarked(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
