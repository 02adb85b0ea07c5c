// Package form is a short list of questions in front of the tabs: lines of text, and choices.
package form

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// Field is one question. With Options it is a choice, which typing narrows.
type Field struct {
	Label, Hint engine.Text
	Options     []engine.Text
	Chosen      int
	// Shown, if set, says whether the field applies, given the others.
	Shown func() bool
	// Required refuses an empty text.
	Required bool

	typed draw.Field
}

// Text returns a field that holds value to begin with. The keys of its label and hint begin with name.
func Text(name engine.Key, value string) *Field {
	f := &Field{Label: engine.Say(name + "label"), Hint: engine.Say(name + "hint"), typed: draw.NewField(value)}
	f.typed.Selected = value != ""
	return f
}

// Choice returns a field with an option for each value, and a function that gives the one chosen.
func Choice[T comparable](name engine.Key, values []T, chosen T, label func(T) engine.Text) (*Field, func() T) {
	f := Text(name, "")
	for _, value := range values {
		f.Options = append(f.Options, label(value))
	}
	f.Chosen = max(slices.Index(values, chosen), 0)
	return f, func() T { return values[f.Chosen] }
}

// Value returns the text, trimmed.
func (f *Field) Value() string { return strings.TrimSpace(f.typed.Value()) }

// matches lists the options that hold what has been typed, in either language.
func (f *Field) matches() []int {
	var found []int
	for i, option := range f.Options {
		if typed := text.Fold(f.Value()); typed == "" ||
			strings.Contains(text.Fold(i18n.New(i18n.English).Text(option)+" "+i18n.New(i18n.Japanese).Text(option)), typed) {
			found = append(found, i)
		}
	}
	return found
}

// Model is a form.
type Model struct {
	title, about engine.Text
	fields       []*Field
	save         func(tab.Frame) (tea.Cmd, error)

	// at is the field with the cursor, or nil for the button.
	at      *Field
	problem engine.Text
	pane    draw.Pane
}

// Open returns the command that shows a form. An error from save is shown in it, and it stays open.
func Open(title, about engine.Text, save func(tab.Frame) (tea.Cmd, error), fields ...*Field) tea.Cmd {
	m := &Model{title: title, about: about, fields: fields, save: save}
	m.at = m.shown()[0]
	return draw.Send(tab.Dialog{Form: m})
}

func (m *Model) shown() []*Field {
	return slices.DeleteFunc(slices.Clone(m.fields), func(f *Field) bool { return f.Shown != nil && !f.Shown() })
}

// Typing reports true: letters are always text here.
func (*Model) Typing() bool { return true }

// Keys lists what can be pressed now.
func (m *Model) Keys(f tab.Frame) []key.Binding {
	say := f.Printer.T
	choose, enter := draw.Bind("←→", say("shelf.key_choose"), "left", "right"), draw.Bind("enter", say("form.key_next"), "enter")
	save := draw.Bind("ctrl+s", say("form.key_save"), "ctrl+s")
	if choose.SetEnabled(m.at != nil && m.at.Options != nil); m.at == nil {
		enter, save = draw.Described(enter, say("form.key_save")), key.Binding{}
	}
	return []key.Binding{
		choose, enter, save, draw.Bind("esc", say("form.key_cancel"), "esc"),
		draw.Bind("↑↓", say("surface.key_move"), "up", "down"),
	}
}

// Update handles a key or the mouse.
func (m *Model) Update(msg tea.Msg, f tab.Frame) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.press(msg, f)
	case draw.Mouse:
		return m.point(msg, f)
	}
	return nil
}

func (m *Model) press(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	m.problem = engine.Text{}
	switch kind := msg.Type; {
	case kind == tea.KeyEsc:
		return draw.Send(tab.Dialog{})
	case kind == tea.KeyCtrlS, kind == tea.KeyEnter && m.at == nil:
		return m.submit(f)
	case kind == tea.KeyEnter, kind == tea.KeyDown, kind == tea.KeyTab:
		m.move(1)
	case kind == tea.KeyUp, kind == tea.KeyShiftTab:
		m.move(-1)
	case m.at == nil:
	case m.at.Options == nil:
		m.at.typed = m.at.typed.Update(msg)
	case kind == tea.KeyLeft:
		m.at.turn(-1)
	case kind == tea.KeyRight:
		m.at.turn(1)
	default:
		m.at.typed = m.at.typed.Update(msg)
		if found := m.at.matches(); len(found) > 0 && m.at.Value() != "" {
			m.at.Chosen = found[0]
		}
	}
	return nil
}

func (f *Field) turn(by int) {
	if found := f.matches(); len(found) > 0 {
		f.Chosen = found[(slices.Index(found, f.Chosen)+by+len(found))%len(found)]
	}
}

func (m *Model) move(by int) {
	stops := append(m.shown(), nil)
	m.focus(stops[min(max(slices.Index(stops, m.at)+by, 0), len(stops)-1)])
}

func (m *Model) focus(next *Field) {
	if m.at != nil && m.at.Options != nil {
		m.at.typed = draw.NewField("")
	}
	m.at = next
}

func (m *Model) submit(f tab.Frame) tea.Cmd {
	for _, field := range m.shown() {
		if field.Required && field.Value() == "" || field.Options != nil && len(field.matches()) == 0 {
			m.at, m.problem = field, engine.Say("form.required").With("name", field.Label)
			return nil
		}
	}
	cmd, err := m.save(f)
	if err != nil {
		m.problem = i18n.Describe(err)
		return nil
	}
	return tea.Batch(draw.Send(tab.Dialog{}), cmd)
}

func (m *Model) point(mouse draw.Mouse, f tab.Frame) tea.Cmd {
	if at, ok := mouse.Clicked(zoneButton); ok && at.Y == 0 {
		return m.submit(f)
	} else if ok {
		return draw.Send(tab.Dialog{})
	}
	if at, ok := mouse.Clicked(zoneOption); ok {
		m.at.Chosen = at.Y
	} else if at, ok := mouse.Clicked(zoneField); ok {
		m.focus(m.shown()[at.Y])
	} else if turn := mouse.Wheel(); turn != 0 {
		m.move(turn)
	}
	return nil
}
