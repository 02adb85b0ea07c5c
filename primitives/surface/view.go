package surface

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives/signal"
)

const (
	zonePreview, zoneToggle, zoneCards, zoneButton = "preview", "toggle", "cards", "button"

	narrowest = 20
	shortest  = 6
	margin    = "  " // Lines up with the text beside the cursor.
	borders   = 2
)

// density is how much has been given up so that the body need not scroll.
type density uint8

const (
	roomy  density = iota
	tight          // No blank lines.
	listed         // Nor boxes round the cards.
	bare           // Nor the rule over the foot, nor the heading that rows of cards have.
)

// layout is the surface measured for one size.
type layout struct {
	theme      *draw.Theme
	width      int
	body, foot []string // The body scrolls, and the foot stays.
	room       int      // Lines of the body that fit.
	start      [inButtons + 1]int
	essential  int // Lines of the body up to the last reason.
	density    density
}

// View draws the surface.
func (m Model) View() string {
	if m.status == 0 {
		return ""
	}
	l := m.layout()
	return draw.Unzone(draw.Join(m.frame(l)))
}

// layout packs the surface closer before it resorts to scrolling.
func (m *Model) layout() layout {
	l := layout{theme: draw.NewTheme(draw.Palette(m.Styles)), width: max(m.Width, narrowest) - draw.PanelInset}
	foot := m.foot(l.theme, l.width)
	for _, l.density = range []density{roomy, tight, listed, bare} {
		if l.foot = foot; l.density == bare && len(foot) > 0 {
			l.foot = foot[1:]
		}
		m.fill(&l, l.width)
		if l.room = len(l.body); m.Height <= 0 || borders+l.room+len(l.foot) <= m.Height {
			return l
		}
	}
	// It scrolls after all, and the rule shows where the scrolling ends.
	m.fill(&l, l.width-draw.PaneInset)
	l.foot, l.room = foot, max(m.Height-borders-len(foot), 1)
	return l
}

func (m *Model) fill(l *layout, width int) {
	m.arrange(width)
	m.cards.Rows = l.density >= listed
	t, p, inner := l.theme, m.Printer, width-len(margin)
	l.body = draw.Area(zonePreview, draw.Split(m.preview.View()))
	add := func(heading string, block []string) (start int) {
		if len(block) > 0 && l.density == roomy {
			l.body = append(l.body, "")
		}
		if len(block) > 0 && heading != "" {
			l.body = append(l.body, margin+t.Muted.Paint(heading))
		}
		l.body = append(l.body, block...)
		return len(l.body) - len(block)
	}
	if m.question.Verdict.ShowsSignal() && !m.wantsValue() {
		l.body = append(l.body, draw.Indent(margin, draw.Split(m.signal(inner).View()))...)
	}
	if chosen := m.chosen(); chosen != "" {
		l.body = append(l.body, draw.Indent(margin, t.Muted.Wrap(chosen, inner))...)
	}
	if m.choosing() {
		l.start[inToggle] = add("", draw.Indent(margin, draw.Area(zoneToggle, draw.Split(m.toggle.View()))))
	}
	cardsHeading := p.T("surface.assumptions")
	if l.density != listed {
		cardsHeading = ""
	}
	l.start[inCards] = add(cardsHeading, draw.Area(zoneCards, draw.Split(m.cards.View())))
	add(p.T("surface.also"), draw.Indent(margin, t.Bullets(t.Text, m.also(), inner)))
	add("", draw.Indent(margin, m.packet(t, inner)))
	add(m.reasonsHeading(), draw.Indent(margin, t.Bullets(t.Text, m.reasons(), inner)))
	l.essential = len(l.body)
	if m.lacksPacket() {
		add("", draw.Indent(margin, t.Muted.Wrap(p.T("surface.no_packet"), inner)))
	}
	add("", draw.Indent(margin, m.Detail))
}

func (m Model) signal(width int) signal.Model {
	s := signal.New(m.Printer, m.question.Action, m.question.Verdict)
	s.Styles, s.Width = m.Styles, width
	return s
}

func (m Model) frame(l layout) []string {
	t := l.theme
	ink, mark := m.tone(t)
	panel := draw.Panel{Title: t.Strong.With(ink).Paint(mark + " " + m.state()), Border: t.Faint}
	if m.focused {
		panel.Border = ink
	}
	if name := m.primitiveName(); name != "" && text.Width(panel.Title+t.Separator()+name) < l.width {
		panel.Title += t.Separator() + t.Muted.Paint(name)
	}
	panel.Note = t.Muted.Paint(draw.RuleNames(m.rules()))
	if below := len(l.body) - l.room - m.pane.Top(len(l.body), l.room); below > 0 {
		panel.Footer = ink.Paint(t.Down + " " + m.Printer.T("surface.below", i18n.N(below)))
	}
	lines := append(m.pane.View(t, l.body, l.width, l.room), l.foot...)
	return t.Panel(panel, lines, l.width+draw.PanelInset)
}

func (m Model) tone(t *draw.Theme) (draw.Ink, string) {
	switch outcome := m.question.Verdict.Outcome; m.status {
	case engine.Approved:
		return t.Proceed, t.Check
	case engine.Declined, engine.TimedOut:
		return t.Muted, t.Cross
	case engine.Waiting:
		outcome = max(outcome, engine.Preview)
		return t.OutcomeInk(outcome), t.OutcomeMark(outcome)
	default:
		return t.OutcomeInk(outcome), t.OutcomeMark(outcome)
	}
}

// packet draws the six fields as a table.
func (m Model) packet(t *draw.Theme, width int) []string {
	fields := m.packetFields()
	var lines []string
	labels := 0
	for _, f := range fields {
		labels = max(labels, text.Width(f.label)+2)
	}
	for _, f := range fields {
		lines = append(lines, draw.Hang(t.Muted.Paint(text.Pad(f.label, labels)), t.Text.Wrap(f.value, width-labels))...)
	}
	return lines
}
