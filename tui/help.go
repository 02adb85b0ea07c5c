package tui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// help is the page of keys and terms that covers the tab in front.
type help struct {
	open bool
	pane draw.Pane
}

func (h *help) press(msg tea.KeyMsg, lines []string, f tab.Frame) {
	if draw.Pressed(msg, draw.Keys("esc", "q", "enter")) {
		*h = help{}
	}
	h.pane.Scroll(draw.Travel(msg, f.Height, len(lines)), len(lines), f.Height)
}

func (help) keys(p i18n.Printer) []key.Binding {
	return []key.Binding{draw.Bind("↑↓", p.T("screen.key_scroll"), "up"), draw.Bind("esc", p.T("screen.key_close"), "esc")}
}

// helpLines sets the keys beside the terms where there is room, and above them where not.
func (r *root) helpLines() []string {
	const gap, sideBySide, widest = 4, 96, 72
	t, width := r.theme, r.frame().Width-draw.PaneInset
	if width < sideBySide {
		return draw.Stack(r.keyHelp(width), r.termHelp(width))
	}
	width = min((width-gap)/2, widest)
	return t.Columns(gap, draw.Column{Lines: r.keyHelp(width), Width: width}, draw.Column{Lines: r.termHelp(width), Width: width})
}

func (r *root) keyHelp(width int) []string {
	p := r.printer
	groups := []tab.KeyGroup{{Title: p.T(r.pages[r.front].title), Keys: r.current().Keys(r.frame())}}
	if guide, ok := r.current().(tab.Guide); ok {
		groups = guide.AllKeys(r.frame())
	}
	groups = append(groups, tab.KeyGroup{Title: p.T("screen.help_everywhere"), Keys: []key.Binding{
		draw.Bind("ctrl+t", p.T("screen.help_tabs"), "ctrl+t"),
		draw.Bind("ctrl+l", p.T("screen.help_language"), "ctrl+l"),
		draw.Bind("f1", p.T("screen.help_help"), "f1"),
		draw.Bind("ctrl+c", p.T("screen.help_quit"), "ctrl+c"),
	}})
	var blocks [][]string
	for _, group := range groups {
		var rows [][2]string
		for _, b := range group.Keys {
			if b.Help().Key != "" {
				rows = append(rows, [2]string{r.theme.Accent.Paint(r.theme.KeyLabel(b)), b.Help().Desc})
			}
		}
		blocks = append(blocks, r.glossary(group.Title, rows, width))
	}
	return draw.Stack(blocks...)
}

func (r *root) termHelp(width int) []string {
	t, p := r.theme, r.printer
	var outcomes, levels, terms [][2]string
	for _, o := range engine.Values[engine.Outcome]() {
		outcomes = append(outcomes, [2]string{t.Badge(p, o), p.T("screen.outcome_" + engine.Key(o.String()))})
	}
	for _, a := range engine.Values[engine.Autonomy]() {
		levels = append(levels, [2]string{draw.Name(p, a), p.T("screen.autonomy_" + engine.Key(a.String()))})
	}
	for _, term := range engine.Values[engine.Term]() {
		terms = append(terms, [2]string{draw.Name(p, term), p.T("screen.term_" + engine.Key(term.String()))})
	}
	return draw.Stack(
		r.glossary(p.T("screen.help_outcomes"), outcomes, width),
		r.glossary(p.T("screen.help_levels"), levels, width),
		r.glossary(p.T("screen.help_terms"), terms, width),
		t.Muted.Wrap(p.T("screen.help_scratch"), width),
	)
}

// glossary draws a heading over rows of a styled term and its meaning.
func (r *root) glossary(title string, rows [][2]string, width int) []string {
	t, terms := r.theme, 12
	for _, row := range rows {
		terms = max(terms, text.Width(row[0])+2)
	}
	lines := []string{t.Heading(title, "", width, false)}
	for _, row := range rows {
		lines = append(lines, draw.Hang("  "+text.Pad(row[0], terms), t.Text.Wrap(row[1], width-terms-2))...)
	}
	return lines
}
