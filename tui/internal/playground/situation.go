package playground

import (
	"cmp"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/situation"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const zoneEntry = "entry"

// entries is the state of the situation's panel.
type entries struct {
	cursor int
	// field is set while an entry is being edited.
	field *draw.Field
}

// situation is what the assistant knows: as changed on screen, or a specimen's, or a file's, or else the sample.
func (s *conversation) situation() *engine.Situation {
	if known := cmp.Or(s.known, s.stagedSituation(), s.shared.Situation); known != nil {
		return known
	}
	if s.sample == nil {
		s.sample = situation.Sample(s.config.Lang, time.Now())
		s.sample.Now = time.Time{} // The clock runs on.
	}
	return s.sample
}

func (s *conversation) stagedSituation() *engine.Situation {
	if s.scene == nil {
		return nil
	}
	return s.scene.run.Specimen.Steps[s.scene.step].Situation
}

func (m *Model) situationSection(f tab.Frame) *section {
	const labels = 9
	t, p, all := f.Theme, f.Printer, situation.Entries(*m.situation(), f.Printer)
	s := &section{title: p.T("playground.situation"), least: 3, usual: len(all)}
	for i, e := range all {
		selected := m.focus == situationPanel && i == m.entries.cursor
		label, ink := "", t.Text
		if i == 0 || e.List != all[i-1].List {
			label = p.T("situation.list_" + engine.Key(e.List))
		}
		if e.New {
			if m.focus != situationPanel {
				continue
			}
			ink = t.Muted
		}
		if selected {
			ink = t.Selected
		}
		head := t.Cursor(selected, true) + t.Muted.Paint(text.Pad(label, labels))
		name, detail := draw.Words(p, e.Name), draw.Words(p, e.Detail)
		block := []string{ink.Paint(name) + " " + t.Muted.Paint(detail)}
		if room := f.Width - labels - 2; selected && m.entries.field != nil {
			block = m.entries.field.View(t, room, 4, true)
		} else if text.Width(block[0]) > room {
			block = append(ink.Wrap(name, room), draw.Indent("  ", t.Muted.Wrap(detail, room-2))...)
		}
		s.lines = append(s.lines, draw.Item(zoneEntry, i, draw.Hang(head, block))...)
	}
	s.usual = len(s.lines)
	return s
}

func (m *Model) pressSituation(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	all, e := situation.Entries(*m.situation(), f.Printer), &m.entries
	e.cursor = min(e.cursor, len(all)-1)
	enter := draw.Pressed(msg, draw.Keys("enter"))
	switch {
	case e.field != nil && enter:
		return m.changeSituation(all[e.cursor], e.field.Value())
	case e.field != nil && draw.Pressed(msg, draw.Keys("esc")):
		e.field = nil
	case e.field != nil:
		*e.field = e.field.Update(msg)
	case enter:
		e.field = new(draw.NewField(all[e.cursor].Source))
	case draw.Pressed(msg, draw.Keys("delete", "backspace")):
		return m.changeSituation(all[e.cursor], "")
	default:
		e.cursor = max(min(e.cursor+draw.Travel(msg, f.Height/2, len(all)), len(all)-1), 0)
	}
	return nil
}

// changeSituation replaces an entry, or removes it if source is blank, and reads the present words again.
func (m *Model) changeSituation(e situation.Entry, source string) tea.Cmd {
	changed, err := e.Replace(*m.situation(), strings.TrimSpace(source))
	if err != nil {
		return complain(i18n.Describe(err))
	}
	m.known, m.entries.field, m.sent = &changed, nil, false
	m.reread()
	return nil
}
