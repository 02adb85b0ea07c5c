package text

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

// ErrEncoding means that bytes are not UTF-8, UTF-16 or Shift_JIS.
var ErrEncoding = errors.New("not UTF-8, UTF-16 or Shift_JIS")

var byteOrderMark = []byte("\ufeff")

// Decode turns a file saved as UTF-8, UTF-16 or Shift_JIS, with any line ends,
// into UTF-8 with \n and no byte order mark.
func Decode(data []byte) ([]byte, error) {
	var err error
	if wide := SniffUTF16(data); wide != nil {
		data, err = wide.NewDecoder().Bytes(data)
	} else if !utf8.Valid(data) {
		data, err = fromShiftJIS(data)
	}
	if err != nil {
		return nil, ErrEncoding
	}
	data = bytes.TrimPrefix(data, byteOrderMark)
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return data, nil
}

// SniffUTF16 returns the encoding of a file that begins with head, if it is UTF-16.
// With no byte order mark it goes by which side of a line end, space or quote is
// zero, which holds for Japanese too. One stray zero byte is not enough.
func SniffUTF16(head []byte) encoding.Encoding {
	head = head[:min(len(head), 1024)]
	if bytes.HasPrefix(head, []byte{0xFF, 0xFE}) || bytes.HasPrefix(head, []byte{0xFE, 0xFF}) {
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	if bytes.Count(head, []byte{0}) == 1 && utf8.Valid(head) {
		return nil
	}
	for i := 0; i+1 < len(head); i += 2 {
		if low := head[i] | head[i+1]; (head[i] == 0 || head[i+1] == 0) && (low == '\n' || low == ' ' || low == '"') {
			return unicode.UTF16(head[i+1] == 0, unicode.UseBOM)
		}
	}
	return nil
}

// fromShiftJIS refuses what is more likely a Western code page, where é or ’ and
// the next letter would pass as one kanji in the middle of a Latin word.
func fromShiftJIS(data []byte) ([]byte, error) {
	decoded, err := japanese.ShiftJIS.NewDecoder().Bytes(data)
	if err != nil || bytes.ContainsRune(decoded, utf8.RuneError) {
		return nil, ErrEncoding
	}
	var previous rune
	for _, r := range string(decoded) {
		halfWidth := r >= '｡' && r <= 'ﾟ'
		afterLetter := previous|0x20 >= 'a' && previous|0x20 <= 'z'
		if r >= utf8.RuneSelf && (previous >= utf8.RuneSelf || !afterLetter && !halfWidth) {
			return decoded, nil
		}
		previous = r
	}
	return nil, ErrEncoding
}
