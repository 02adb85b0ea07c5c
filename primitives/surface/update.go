package surface

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives/toggle"
)

const wheelLines = 2

// Update handles a key, or a mouse event whose position is relative to the surface.
// After an answer it takes no other until the next [Model.Ask].
func (m Model) Update(msg tea.Msg) (Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if m.focused && m.status != 0 {
			cmd = m.press(msg, m.look())
		}
	case tea.MouseMsg:
		if m.status != 0 {
			cmd = m.point(msg, m.look())
		}
	}
	return m, cmd
}

// look lays the surface out as the person has just seen it, and notes how far they have read.
func (m *Model) look() layout {
	l := m.layout()
	m.seen = max(m.seen, m.pane.Top(len(l.body), l.room)+l.room)
	return l
}

func (m *Model) press(msg tea.KeyMsg, l layout) tea.Cmd {
	k := m.KeyMap
	switch {
	case draw.Pressed(msg, k.PageUp):
		m.pane.Scroll(-max(l.room-1, 1), len(l.body), l.room)
	case draw.Pressed(msg, k.PageDown):
		m.pane.Scroll(max(l.room-1, 1), len(l.body), l.room)
	case m.answered:
		m.browse(msg, l)
	default:
		m.notice = engine.Text{}
		return m.respond(msg, l)
	}
	return nil
}

// browse is all that keys can do when nothing is asked.
func (m *Model) browse(msg tea.KeyMsg, l layout) {
	switch k := m.KeyMap; {
	case draw.Pressed(msg, k.Up):
		m.pane.Scroll(-1, len(l.body), l.room)
	case draw.Pressed(msg, k.Down):
		m.pane.Scroll(1, len(l.body), l.room)
	case draw.Pressed(msg, k.Preview.Expand):
		m.preview, _ = m.preview.Update(msg)
	}
}

func (m *Model) respond(msg tea.KeyMsg, l layout) tea.Cmd {
	k, drafting := m.KeyMap, m.part == inReply && m.reply.field.Value() != ""
	switch {
	case len(string(msg.Runes)) > draw.FieldLimit:
		m.notice = i18n.Msg("surface.too_long", i18n.N(draw.FieldLimit>>10))
	case m.passphrase != nil:
		return m.enterPassphrase(msg)
	case m.preview.Typing() || m.cards.Typing():
		return m.forward(m.part, msg)
	case draw.Pressed(msg, k.Cancel):
		return m.decline()
	case m.offScreen():
	case draw.Pressed(msg, k.Up):
		m.step(-1, l)
	case draw.Pressed(msg, k.Down):
		m.step(1, l)
	case draw.Pressed(msg, k.Left) && !drafting:
		m.sideways(-1)
	case draw.Pressed(msg, k.Right) && !drafting:
		m.sideways(1)
	case draw.Pressed(msg, k.Preview.Expand):
		m.preview.Focus()
		m.preview, _ = m.preview.Update(msg)
	case draw.Pressed(msg, k.Preview.Edit) && !drafting && m.standing == 0:
		m.Edit()
	case m.part == inReply && draw.Pressed(msg, k.Choose):
		return m.submit()
	case m.part == inReply, msg.Type == tea.KeyRunes, msg.Type == tea.KeySpace:
		m.write(msg)
	case m.tooSoon():
	case m.part != inButtons:
		return m.forward(m.part, msg)
	case draw.Pressed(msg, k.Choose):
		return m.push(m.buttons()[m.selectedButton()])
	}
	return nil
}

func (m Model) tooSoon() bool { return time.Since(m.since) < m.Grace }

// offScreen reports whether there is too little room to show what is asked.
func (m Model) offScreen() bool { return m.Width < narrowest || m.Height > 0 && m.Height < shortest }

// forward moves the cursor to a part and hands it msg.
func (m *Model) forward(to part, msg tea.Msg) tea.Cmd {
	m.part = to
	m.layout()
	var cmd tea.Cmd
	switch to {
	case inPreview:
		m.preview, cmd = m.preview.Update(msg)
	case inToggle:
		m.toggle, cmd = m.toggle.Update(msg)
	case inCards:
		m.cards, cmd = m.cards.Update(msg)
	case inReply, inButtons:
	}
	m.reveal()
	if cmd != nil {
		// A part's command only wraps its answer, so it can be unwrapped at once.
		if answer, ok := cmd().(engine.Answer); ok {
			return m.emit(answer)
		}
	}
	return nil
}

func (m *Model) emit(answer engine.Answer) tea.Cmd { return m.send(AnswerMsg{Answer: answer}) }

func (m *Model) send(msg AnswerMsg) tea.Cmd {
	m.answered, m.passphrase, msg.serial = true, nil, m.serial
	return draw.Send(msg)
}

// stop is one place that the arrows can take the cursor to.
type stop struct {
	part part
	row  int
}

func (m Model) stops() (stops []stop, at int) {
	add := func(p part, rows, cursor int) {
		if p == m.part {
			at = len(stops) + max(cursor, 0)
		}
		for row := range rows {
			stops = append(stops, stop{p, row})
		}
	}
	if m.standing == 0 {
		add(inPreview, m.preview.Len(), m.preview.Cursor())
		add(inToggle, m.sides(), m.toggle.Cursor())
		add(inCards, m.cards.Len(), m.cards.Cursor())
	}
	add(inReply, 1, 0)
	add(inButtons, 1, 0)
	return stops, at
}

// step moves the cursor up or down. It scrolls first where the move would jump over
// lines not yet shown, so that the arrows alone reach every line.
func (m *Model) step(by int, l layout) {
	stops, at := m.stops()
	before, top := *m, m.pane.Top(len(l.body), l.room)
	m.moveTo(stops[max(min(at+by, len(stops)-1), 0)])
	if page := max(l.room-1, 1); (m.pane.Top(len(l.body), l.room)-top)*by > page {
		*m = before
		m.pane.Scroll(by*page, len(l.body), l.room)
	}
}

func (m *Model) moveTo(s stop) {
	if s.part == inButtons && m.part != inButtons {
		m.button = m.noButton()
	}
	m.part = s.part
	m.toggle.SetCursor(toggle.Neither)
	switch s.part {
	case inPreview:
		m.preview.SetCursor(s.row)
	case inToggle:
		m.toggle.SetCursor(s.row)
	case inCards:
		m.cards.SetCursor(s.row)
	case inReply, inButtons:
	}
	m.reveal()
}

// sideways picks between the two values, or else among the buttons, starting from No.
func (m *Model) sideways(by int) {
	switch {
	case m.choosing():
		m.moveTo(stop{inToggle, max(by, 0)})
	case m.part == inCards && !m.cards.Rows:
		m.moveTo(stop{inCards, m.cards.Cursor() + by})
	case m.part == inButtons:
		m.button = max(min(m.button+by, len(m.buttons())-1), 0)
	default:
		m.part, m.button = inButtons, m.noButton()
	}
}

// reveal scrolls to the cursor: to the caret in a field, and to the very end for the buttons.
func (m *Model) reveal() {
	l := m.layout()
	first, last := len(l.body)-1, len(l.body)-1
	switch m.part {
	case inPreview:
		first, last = m.preview.Selection()
	case inToggle:
		first, last = m.toggle.Selection()
	case inCards:
		first, last = m.cards.Selection()
	case inReply:
		return
	case inButtons:
	}
	m.pane.Reveal(l.start[m.part]+first, l.start[m.part]+last, l.room)
	if caret, ok := draw.FindCaret(draw.Join(l.body)); ok {
		m.pane.Reveal(caret.Y, caret.Y, l.room)
	}
}

func (m *Model) point(event tea.MouseMsg, l layout) tea.Cmd {
	mouse := draw.Locate(draw.Join(m.frame(l)), event)
	if turn := mouse.Wheel(); turn != 0 {
		m.pane.Scroll(turn*wheelLines, len(l.body), l.room)
		return nil
	}
	if inside, ok := mouse.Within(zonePreview); ok && !m.asking() {
		m.preview, _ = m.preview.Update(inside)
	}
	if m.answered || m.tooSoon() || m.offScreen() {
		return nil
	}
	if at, ok := mouse.Clicked(zoneButton); ok && !m.preview.Typing() && !m.cards.Typing() {
		return m.click(at.Y)
	}
	if m.Editing() {
		return nil
	}
	for to, zone := range [...]string{inPreview: zonePreview, inToggle: zoneToggle, inCards: zoneCards} {
		if _, ok := mouse.Clicked(zone); ok {
			inside, _ := mouse.Within(zone)
			return m.forward(part(to), inside)
		}
	}
	return nil
}
