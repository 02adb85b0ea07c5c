package draw_test

import (
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

func TestZonesSurviveLayout(t *testing.T) {
	theme := draw.Unstyled()
	inner := draw.Area("list", []string{"一", "二 " + draw.Zone("button", 7, "押す")})
	view := draw.Join(theme.Panel(draw.Panel{}, inner, 20))
	mouse := draw.Locate(view, tea.MouseMsg{X: 8, Y: 2})
	for id, want := range map[string]draw.Point{"list": {X: 6, Y: 1}, "button": {X: 3, Y: 7}} {
		if got, ok := mouse.Over(id); !ok || got != want {
			t.Errorf("%s: got %v, %t; want %v", id, got, ok, want)
		}
	}
	if _, ok := draw.Locate(view, tea.MouseMsg{X: 9, Y: 2}).Over("button"); ok {
		t.Error("the zone reaches past its text")
	}
	if strings.Contains(draw.Unmark(view), "\x1b") {
		t.Errorf("a mark is left in %q", draw.Unmark(view))
	}
}

func TestPaneShowsThatThereIsMore(t *testing.T) {
	var pane draw.Pane
	block := []string{"a", "b", "c", "d"}
	pane.Scroll(99, len(block), 2)
	if got, want := pane.View(draw.Unstyled(), block, 3, 2), []string{"c │", "d ┃"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if pane.Reveal(1, 1, 2); pane.Top(len(block), 2) != 1 {
		t.Errorf("line 1 is not revealed: %+v", pane)
	}
}

func TestEditingACopyOfAFieldLeavesTheOriginal(t *testing.T) {
	field := draw.NewField("abc").Update(tea.KeyMsg{Type: tea.KeyLeft})
	if edited := field.Update(tea.KeyMsg{Type: tea.KeyBackspace}); edited.Value() != "ac" || field.Value() != "abc" {
		t.Errorf("got %q from %q", edited.Value(), field.Value())
	}
}

func FuzzField(f *testing.F) {
	f.Add("日本語の長い文を、途中で折り返す", uint8(3), uint8(5))
	f.Add("ｶﾞ e\u0301 \x1b[31m \u202e word word", uint8(0), uint8(9))
	f.Fuzz(func(t *testing.T, value string, extra, back uint8) {
		field, width := draw.NewField(value), 12+int(extra)
		for range back {
			field = field.Update(tea.KeyMsg{Type: tea.KeyLeft})
		}
		lines := field.View(draw.Unstyled(), width, 2, true)
		if caret, ok := draw.FindCaret(draw.Join(lines)); !ok || caret.X >= width || len(lines) > 2 {
			t.Fatalf("the caret is at %v in %q", caret, lines)
		}
		for _, line := range lines {
			if text.Width(line) > width || strings.ContainsFunc(draw.Unmark(line), text.Hidden) {
				t.Fatalf("%q at width %d", line, width)
			}
		}
	})
}
