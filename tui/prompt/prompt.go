// Package prompt asks one question at a time at the terminal, and leaves the screen as it was.
package prompt

import (
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives/surface"
)

// Beyond this a line is hard to read, however wide the window.
const widest = 88

const leastWidth, leastHeight = 24, 10

// screen is one question. Set its fields before it runs.
type screen struct {
	// Surface shows the question and takes the answer.
	Surface surface.Model
	// Notices stand above the question.
	Notices []engine.Text
	// More counts the questions that will follow this one.
	More int
	// Deadline, if set, is counted down. The caller ends the program at it.
	Deadline time.Time

	width, height int
	answer        *surface.AnswerMsg
	interrupted   bool
}

// newScreen returns a prompt for q.
func newScreen(p i18n.Printer, q engine.Question) screen {
	s := surface.New(p)
	s.Focus()
	s.Ask(q)
	return screen{Surface: s, width: 80, height: 24}
}

// Answer returns the person's answer, if they gave one.
func (m screen) Answer() (surface.AnswerMsg, bool) {
	if m.answer == nil {
		return surface.AnswerMsg{}, false
	}
	return *m.answer, true
}

type tickMsg struct{}

// Init implements [tea.Model].
func (m screen) Init() tea.Cmd {
	if m.Deadline.IsZero() {
		return nil
	}
	return tea.Tick(time.Second, func(time.Time) tea.Msg { return tickMsg{} })
}

// Update implements [tea.Model]. With ctrl+c it quits with no answer.
func (m screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if m.ended() {
		return m, nil
	}
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = min(msg.Width, widest), msg.Height
	case tickMsg:
		cmd = m.Init()
	case surface.AnswerMsg:
		if m.Surface.Awaits(msg) {
			m.answer, cmd = &msg, tea.Quit
		}
	case tea.KeyMsg:
		return m.press(msg)
	case tea.MouseMsg:
		if t := m.theme(); !m.cramped() {
			msg.Y -= len(m.notices(t))
			m.Surface, cmd = m.fitted(t).Update(msg)
		}
	}
	return m, cmd
}

func (m screen) press(key tea.KeyMsg) (screen, tea.Cmd) {
	var cmd tea.Cmd
	switch {
	case key.Type == tea.KeyCtrlC:
		m.interrupted, cmd = true, tea.Quit
	case key.Type == tea.KeyCtrlL:
		m.Surface.Printer = i18n.New(m.Surface.Printer.Lang().Other())
	case key.Type == tea.KeyCtrlD && !m.Surface.Editing() && m.Surface.Draft() == "":
		m.answer, cmd = &surface.AnswerMsg{Answer: engine.Answer{Kind: engine.AnswerClosed}}, tea.Quit
	case !m.cramped() || key.Type == tea.KeyEsc:
		m.Surface, cmd = m.fitted(m.theme()).Update(key)
	}
	return m, cmd
}

// cramped reports whether the window is too small to show the question, and so to answer it.
func (m screen) cramped() bool { return m.width < leastWidth || m.height < leastHeight }

func (m screen) ended() bool { return m.answer != nil || m.interrupted }

func (m screen) theme() *draw.Theme { return draw.NewTheme(draw.Palette(m.Surface.Styles)) }

// fitted returns the surface sized to what the notices and the key line leave.
func (m screen) fitted(t *draw.Theme) surface.Model {
	s := m.Surface
	s.Width, s.Height = m.width, max(m.height-len(m.notices(t))-1, 1)
	return s
}

// notices never take more than a third of the window from the question.
func (m screen) notices(t *draw.Theme) []string {
	var lines []string
	for _, notice := range m.Notices {
		lines = append(lines, draw.Indent(" ", t.Text.Wrap(draw.Words(m.Surface.Printer, notice), m.width-2))...)
	}
	if room := max(m.height/3, 1); len(lines) > room {
		lines = lines[:room]
		lines[room-1] = t.Cut(lines[room-1]+t.Ellipsis, m.width)
	}
	return lines
}

// View implements [tea.Model]. Once there is an answer it is empty.
func (m screen) View() string {
	if m.ended() {
		return ""
	}
	t := m.theme()
	if m.cramped() {
		return draw.Join(t.TooSmall(m.Surface.Printer, leastWidth, leastHeight, m.width, m.height))
	}
	return strings.Join(append(m.notices(t), m.fitted(t).View(), m.keyLine(t)), "\n")
}

func (m screen) keyLine(t *draw.Theme) string {
	p := m.Surface.Printer
	var status []string
	if m.More > 0 {
		status = append(status, p.T("prompt.more", i18n.N(m.More)))
	}
	if !m.Deadline.IsZero() {
		left := max(time.Until(m.Deadline).Round(time.Second), 0)
		status = append(status, p.T("prompt.time_left", i18n.Arg("time", left.String())))
	}
	right := t.Muted.Paint(strings.Join(status, " "+t.Dot+" "))
	keys := append(m.Surface.ShortHelp(), draw.Bind("ctrl+l", p.T("prompt.other_language"), "ctrl+l"))
	return t.Spread(" "+t.Help(keys, m.width-text.Width(right)-3), right+" ", m.width)
}
