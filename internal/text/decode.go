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
	if wide := sniffUTF16(data); wide != nil {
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

// sniffUTF16 goes by the byte order mark, or else by where the zero bytes of
// ASCII characters fall. One stray zero byte is not enough.
func sniffUTF16(head []byte) encoding.Encoding {
	head = head[:min(len(head), 1024)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	enough := max(1, len(head)/64)
	switch {
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}), zeros[1] > zeros[0]*2+enough:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(head, []byte{0xFE, 0xFF}), zeros[0] > zeros[1]*2+enough:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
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
