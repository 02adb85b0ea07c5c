package inbox

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

const (
	margin      = 1 // Cells on either side.
	chromeLines = 3 // The header, its rule and the key line.
	gap         = 3 // Cells between the columns.

	leastWidth, leastHeight = 40, 14
	// From this width the list stands beside the question, which grows up to widestQuestion.
	twoColumns, widestQuestion = 106, 110
)

func (m *model) cramped() bool { return m.width < leastWidth || m.height < leastHeight }

// room is the size of what lies between the header and the key line.
func (m *model) room() (width, height int) {
	width = max(m.width, leastWidth) - 2*margin
	return width, max(m.height, leastHeight) - chromeLines - len(m.asideLines(width))
}

func (m *model) asideLines(width int) []string {
	if m.aside.IsZero() {
		return nil
	}
	const most = 4
	lines := m.theme.Strong.With(m.theme.Ask).Wrap(draw.Words(m.printer, m.aside), width)
	return lines[:min(len(lines), most)]
}

// columns returns the widths of the side column, which may be none, and of the question.
func (m *model) columns() (side, main int) {
	width, _ := m.room()
	if width < twoColumns {
		return 0, width
	}
	main = min(width*64/100, widestQuestion)
	return width - main - gap, main
}

// fit gives the surface the room that is left for it.
func (m *model) fit() {
	if m.current == nil {
		return
	}
	_, height := m.room()
	_, width := m.columns()
	m.surface.Width, m.surface.Height = width, height-len(m.aboveSurface())
	if m.diffWidth != width {
		const inset = 8
		m.diffWidth, m.surface.Detail = width, m.theme.Diff(m.current.Diff, width-inset)
	}
}

func (m *model) View() string { return draw.Unzone(m.marked()) }

// marked draws the whole screen, with the zones that the mouse is looked up in.
func (m *model) marked() string {
	t := m.theme
	if m.cramped() {
		return draw.Join(t.TooSmall(m.printer, leastWidth, leastHeight, m.width, m.height))
	}
	width, height := m.room()
	screen := slices.Concat(m.header(width), m.asideLines(width), t.Box(m.body(width, height), width, height), []string{m.footer(width)})
	return draw.Join(draw.Indent(text.Spaces(margin), screen))
}

func (m *model) body(width, height int) []string {
	side, main := m.columns()
	switch {
	case m.undo != nil:
		return m.undo.View(m.frame())
	case m.briefs != nil:
		return m.briefsView(width, height)
	case m.page != nil:
		return m.page.View(m.theme, m.pageLines(width), width, height)
	case m.current == nil && m.awaited == nil:
		return m.quiet(width, height)
	case side == 0:
		return m.withFeed(m.stage(), width, height)
	}
	return m.theme.Columns(gap,
		draw.Column{Lines: m.withFeed(m.tallList(side, height*2/3), side, height), Width: side},
		draw.Column{Lines: m.stage(), Width: main})
}

// stage is the question in front, with its setting.
func (m *model) stage() []string {
	if m.current == nil {
		return append(m.aboveSurface(), "", "  "+m.theme.Muted.Paint(m.printer.T("inbox.judging")))
	}
	return append(m.aboveSurface(), draw.Area(zoneSurface, draw.Split(m.surface.View()))...)
}

// withFeed fills whatever a block leaves of the height with the feed.
func (m *model) withFeed(block []string, width, height int) []string {
	return draw.Stack(block, m.digest(width, height-len(block)-1))
}

func languages() []i18n.Lang { return []i18n.Lang{i18n.English, i18n.Japanese} }

// languageName is in the language itself, for someone who cannot read the other.
func languageName(lang i18n.Lang) string { return i18n.New(lang).T("screen.language") }

func (m *model) header(width int) []string {
	t, p := m.theme, m.printer
	var names []string
	for i, lang := range languages() {
		ink := t.Muted
		if lang == p.Lang() {
			ink = t.Strong
		}
		names = append(names, draw.Zone(zoneLanguage, i, ink.Paint(languageName(lang))))
	}
	switcher, logo := strings.Join(names, t.Faint.Paint(" | ")), t.Selected.Paint(t.Logo)+" "
	name, title, count := logo+t.Strong.Paint(p.T("screen.name"))+"   ", " "+p.T("inbox.title")+" ", ""
	if len(m.queue) > 0 {
		count = "  " + t.Ask.Paint(t.Shut+" "+p.T("inbox.count", i18n.N(len(m.queue))))
	}
	if text.Width(name+title+count+switcher) >= width {
		name, switcher = logo, ""
	}
	rule := t.Faint.Paint(draw.Repeat(t.Horizontal, text.Width(name))) + t.Accent.Paint(draw.Repeat(t.Heavy, text.Width(title)))
	rule += t.Faint.Paint(draw.Repeat(t.Horizontal, width-text.Width(rule)))
	return []string{t.Spread(name+t.Selected.Paint(title)+count, switcher, width), rule}
}

func (m *model) footer(width int) string {
	t, k := m.theme, m.keys()
	var own []key.Binding
	switch {
	case !m.notice.IsZero():
		return t.Cut(t.Ask.Paint(t.Cross+" "+m.printer.Text(m.notice)), width)
	case m.undo != nil:
		return t.Help(m.undo.Keys(m.frame()), width)
	case m.briefs != nil:
		own = m.briefHelp()
	case m.page != nil:
		own = []key.Binding{k.scroll, k.undo, k.back}
	case m.midReply():
		return t.Help(m.surface.ShortHelp(), width)
	case m.current == nil:
		own = []key.Binding{k.feed, k.undo}
	case len(m.queue) > 1:
		own = slices.Concat([]key.Binding{k.next}, m.surface.ShortHelp(), []key.Binding{k.feed})
	default:
		own = append(m.surface.ShortHelp(), k.feed)
	}
	if m.briefs == nil && m.page == nil && len(m.latest.briefs) > 0 {
		own = append(own, k.briefs)
	}
	right := t.Help([]key.Binding{k.language, k.quit}, width)
	return t.Spread(t.Help(own, width-text.Width(right)-3), right, width)
}
