package text_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/negotiation-gate/gate/internal/format/text"
)

func readLines(t *testing.T, data []byte, limit int) []string {
	t.Helper()
	var got []string
	for lines := text.NewLines(bytes.NewReader(data), limit); ; {
		line, err := lines.Next()
		if errors.Is(err, io.EOF) {
			return got
		} else if err != nil {
			line = []byte(err.Error())
		}
		got = append(got, string(line))
	}
}

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	const want = "text: 今日は疲れたな\ntarget: 母\n"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"Shift_JIS":         japanese.ShiftJIS,
	} {
		saved, err := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(want, "\n", "\r\n")))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := text.Decode(saved); err != nil || string(got) != want {
			t.Errorf("%s: %q, %v", name, got, err)
		}
		if got := strings.Join(readLines(t, saved, 100), "\n") + "\n"; got != want {
			t.Errorf("%s by lines: %q", name, got)
		}
	}
}

func TestOtherEncodingsAreRefused(t *testing.T) {
	for _, saved := range []string{"caf\xe9 au lait", "n\x00o\x00"} {
		if got, err := text.Decode([]byte(saved)); !errors.Is(err, text.ErrEncoding) {
			t.Errorf("%q read as %q", saved, got)
		}
	}
}

func TestLinesGoOnAfterALongOne(t *testing.T) {
	got := readLines(t, []byte("12345\r\n123456\n"+strings.Repeat("x", 200_000)+"\nend"), 5)
	if want := []string{"12345", "line too long", "line too long", "end"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLinesEndInAnyWay(t *testing.T) {
	if got, want := readLines(t, []byte("a\rb\r\nc\n\nd\r"), 5), []string{"a", "b", "c", "", "d"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestSafeShowsWhatWouldActOrHide(t *testing.T) {
	if got, want := text.Safe("a\x1b[2J\r\u202eb\u009b日本"), "a␛[2J␍<U+202E>b<U+009B>日本"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzDecodeThenSafe(f *testing.F) {
	for _, seed := range []string{"plain", "\xff\xfea\x00", "\x93\xfa\x96\x7b", "\x1b]0;x\a\u2066"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if decoded, err := text.Decode(data); err == nil && !utf8.Valid(decoded) {
			t.Errorf("decoded to invalid UTF-8: %q", decoded)
		}
		if safe := text.Safe(string(data)); strings.ContainsFunc(safe, text.Hidden) || !utf8.ValidString(safe) {
			t.Errorf("not safe: %q", safe)
		}
	})
}
