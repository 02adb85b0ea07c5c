// Package preview is the Interpretation Preview: what was understood and exactly what a
// yes would do. The person can edit the reading in place or swap it for an alternative;
// either arrives as an [engine.Answer] message.
package preview

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
)

// KeyMap is the preview's keys.
type KeyMap struct {
	Up, Down, Choose, Edit, Expand, Cancel key.Binding
}

// DefaultKeyMap returns the usual keys.
func DefaultKeyMap() KeyMap {
	return KeyMap{
		Up: draw.Bind("↑↓", "", "up"), Down: draw.Keys("down"),
		Choose: draw.Bind("enter", "", "enter"), Edit: draw.Bind("e", "", "e", "E"),
		Expand: draw.Bind("v", "", "v", "V"), Cancel: draw.Bind("esc", "", "esc"),
	}
}

// Model is a preview. Its rows are the reading and then each alternative.
type Model struct {
	Printer i18n.Printer
	Styles  primitives.Styles
	KeyMap  KeyMap
	Width   int
	// OperationRows is how much of a long operation shows until the person asks for all.
	OperationRows int
	// ReadOnly leaves out the alternatives and the offer to edit.
	ReadOnly bool
	// HideFacts leaves out the confidence and domain, for when a signal shows them.
	HideFacts bool

	action   engine.Action
	verdict  engine.Verdict
	cursor   int
	focused  bool
	editing  bool
	expanded bool
	refused  bool // The person has tried to edit a text that is too long for it.
	field    draw.Field
	// wrapped keeps the operation's lines by width, since a command may be a megabyte long.
	wrapped map[int][]string
}

// New returns the preview of an action.
func New(p i18n.Printer, a engine.Action, v engine.Verdict) Model {
	return Model{
		Printer: p, Styles: primitives.DefaultStyles(), KeyMap: DefaultKeyMap(),
		Width: 76, OperationRows: 6, action: a, verdict: v, wrapped: map[int][]string{},
	}
}

// Focus lets the preview take keys.
func (m *Model) Focus() { m.focused = true }

// Blur stops it taking keys.
func (m *Model) Blur() { m.focused = false }

// Len returns the number of rows.
func (m Model) Len() int {
	if m.ReadOnly {
		return 1
	}
	return 1 + len(m.action.Alternatives)
}

// Cursor returns the selected row.
func (m Model) Cursor() int { return m.cursor }

// SetCursor selects a row.
func (m *Model) SetCursor(row int) { m.cursor = max(min(row, m.Len()-1), 0) }

// Typing reports whether the reading is being edited.
func (m Model) Typing() bool { return m.editing }

// Update handles a key, or a mouse event whose position is relative to the preview.
func (m Model) Update(msg tea.Msg) (Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if m.focused && m.editing {
			return m.edit(msg)
		}
		if m.focused {
			return m.press(msg)
		}
	case tea.MouseMsg:
		mouse := draw.Locate(draw.Join(m.lines()), msg)
		if _, ok := mouse.Clicked(zoneMore); ok {
			m.expanded = true
		} else if at, ok := mouse.Clicked(zoneRow); ok && !m.editing {
			m.cursor = at.Y
			return m.choose()
		}
	}
	return m, nil
}

func (m Model) press(msg tea.KeyMsg) (Model, tea.Cmd) {
	switch k := m.KeyMap; {
	case draw.Pressed(msg, k.Up):
		m.SetCursor(m.cursor - 1)
	case draw.Pressed(msg, k.Down):
		m.SetCursor(m.cursor + 1)
	case draw.Pressed(msg, k.Expand):
		m.expanded = !m.expanded
	case draw.Pressed(msg, k.Choose):
		return m.choose()
	case draw.Pressed(msg, k.Edit):
		m.cursor = 0
		return m.choose()
	}
	return m, nil
}

func (m Model) choose() (Model, tea.Cmd) {
	switch {
	case m.ReadOnly:
	case m.cursor > 0:
		return m, draw.Send(engine.Answer{Kind: engine.AnswerSwap, Index: m.cursor - 1})
	case len(m.editable()) > draw.FieldLimit:
		m.refused = true
	default:
		m.editing, m.field = true, draw.NewField(m.editable())
	}
	return m, nil
}

func (m Model) edit(msg tea.KeyMsg) (Model, tea.Cmd) {
	switch {
	case draw.Pressed(msg, m.KeyMap.Cancel):
		m.editing = false
	case draw.Pressed(msg, m.KeyMap.Choose):
		m.editing = false
		// Opening the field and closing it again is no correction.
		words := strings.TrimSpace(m.field.Value())
		if words != "" && words != strings.TrimSpace(draw.NewField(m.editable()).Value()) {
			return m, draw.Send(engine.Answer{Kind: engine.AnswerEdit, Text: words})
		}
	default:
		m.field = m.field.Update(msg)
	}
	return m, nil
}

// editable returns the text that an edit starts from.
func (m Model) editable() string {
	return cmp.Or(m.action.Operation, m.Printer.Raw().Text(m.action.Summary))
}

// ShortHelp returns the keys that do something now.
func (m Model) ShortHelp() []key.Binding {
	p, k := m.Printer, m.KeyMap
	switch {
	case m.ReadOnly:
		return nil
	case m.editing:
		return []key.Binding{draw.Described(k.Choose, p.T("surface.key_apply")), draw.Described(k.Cancel, p.T("surface.key_cancel"))}
	case m.cursor > 0:
		return []key.Binding{draw.Described(k.Choose, p.T("surface.key_swap"))}
	}
	return []key.Binding{draw.Described(k.Edit, p.T("surface.key_edit"))}
}
