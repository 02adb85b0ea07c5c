package text_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"github.com/negotiation-gate/gate/internal/format/text"
)

func TestWidthAgreesWithLipgloss(t *testing.T) {
	for _, s := range []string{
		"", "plain", "今日は疲れたな。", "◆ ■ ├─ → … █░", "か\u3099き", "e\u0301", "👨‍👩‍👧 🇯🇵", "ｙｅｓ",
		"\x1b[1;38;2;1;2;3mbold\x1b[0m", "\x1b_mark\x1b\\zone",
	} {
		if got, want := text.Width(s), lipgloss.Width(s); got != want {
			t.Errorf("Width(%q) = %d, want %d", s, got, want)
		}
	}
}

func TestTruncate(t *testing.T) {
	for _, c := range []struct {
		in    string
		width int
		want  string
	}{
		{"short", 5, "short"},
		{"longer", 5, "long…"},
		{"日本語です", 6, "日本…"},
		{"\x1b[1mbold text\x1b[0m", 5, "\x1b[1mbold…\x1b[0m"},
		{"abc", 0, ""},
	} {
		if got := text.Truncate(c.in, c.width, "…"); got != c.want {
			t.Errorf("Truncate(%q, %d) = %q, want %q", c.in, c.width, got, c.want)
		}
	}
}

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		in    string
		width int
		want  []string
	}{
		{"one two three", 7, []string{"one two", "three"}},
		{"a\n\nb", 7, []string{"a", "", "b"}},
		{"push with --force now", 12, []string{"push with", "--force now"}},
		{"疲れた、眠い。", 6, []string{"疲れ", "た、", "眠い。"}},
		{"あなたの返事ではありません。", 24, []string{"あなたの", "返事ではありません。"}},
		{"予約の取り消しとお支払い", 12, []string{"予約の", "取り消しと", "お支払い"}},
		{"解釈は確かで、リスクは低く、元にも戻せます。", 38, []string{"解釈は確かで、リスクは低く、元にも", "戻せます。"}},
		{"abcdefgh", 3, []string{"abc", "def", "gh"}},
	} {
		if got := text.Wrap(c.in, c.width); !slices.Equal(got, c.want) {
			t.Errorf("Wrap(%q, %d) = %q, want %q", c.in, c.width, got, c.want)
		}
	}
}

func TestWidenJoinsVoicingMarks(t *testing.T) {
	if got, want := text.Widen("aｶﾞｷﾞ①ｰ"), "aガギ①ー"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzWrap(f *testing.F) {
	f.Add("git push  --force origin main", uint8(9))
	f.Add("「今日は、疲れた。」 と言った", uint8(4))
	f.Fuzz(func(t *testing.T, s string, n uint8) {
		s, width := strings.ReplaceAll(text.Safe(s), "\n", ""), int(n)+4
		command := text.WrapCommand(s, width)
		if got := strings.Join(command, ""); got != s {
			t.Fatalf("the command became %q", got)
		}
		for _, line := range append(text.Wrap(s, width), command...) {
			if size, _ := text.Next(line + " "); text.Width(line) > width && size < len(line) {
				t.Fatalf("%q is wider than %d", line, width)
			}
		}
	})
}
