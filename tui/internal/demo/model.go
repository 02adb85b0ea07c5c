// Package demo is a short talk about the Gate, a scene at a time, on the real
// engine and the real primitives. It carries nothing out, and it reads neither
// the person's policy nor their history.
package demo

import (
	"context"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	defaultPace = 10 * time.Second
	replayPace  = 250 * time.Millisecond
)

// Model is the demo.
type Model struct {
	reader gate.Reader
	slides []slide
	at     int
	// pace is how long a scene lasts when the demo runs by itself.
	pace time.Duration
	auto bool
	// timer tells the pending tick from those that a key has overtaken.
	timer int

	run      specimens.Run
	step     int
	session  *gate.Session
	selected int
	// replied counts the slide's own answers that have been given.
	replied int
	surface surface.Model
}

type tick struct{ timer int }

// New returns the demo. With a pace it runs by itself, a scene in that time.
func New(reader gate.Reader, pace time.Duration) *Model {
	m := &Model{reader: reader, slides: script(), pace: pace, auto: pace > 0, surface: surface.New(i18n.Printer{})}
	m.surface.OwnWords = true
	if !m.auto {
		m.pace = defaultPace
	}
	// The presenter's own key brings each question up, and a yes carries nothing out.
	m.surface.Grace = 0
	m.surface.Focus()
	m.show(0)
	return m
}

// Typing reports whether the person has begun a reply. Until then the demo's own letters are keys.
func (m *Model) Typing() bool { return m.surface.Editing() || m.surface.Draft() != "" }

// Update handles a message.
func (m *Model) Update(msg tea.Msg, f tab.Frame) tea.Cmd {
	switch msg := msg.(type) {
	case tab.Started:
		return m.schedule()
	case tick:
		if msg.timer == m.timer {
			return m.tick()
		}
	default:
		return m.handle(msg, f)
	}
	return nil
}

func (m *Model) slide() slide { return m.slides[m.at] }

func (m *Model) replaying() bool { return m.step < m.slide().step }

// show starts a slide afresh.
func (m *Model) show(at int) tea.Cmd {
	m.at, m.replied = at, 0
	s := m.slide()
	if m.run, m.step = s.play(), s.step; s.replay {
		m.step = 0
	}
	m.stage()
	return m.schedule()
}

func (m *Model) stage() {
	result := m.run.Results[m.step]
	m.session, m.selected = gate.Rehearse(engine.Request{Actions: result.Actions}, result.Facts, m.reader), result.Deciding()
	m.present()
}

func (m *Model) present() {
	if prompt, ok := m.session.Prompt(m.selected); ok {
		m.surface.Ask(prompt.Question)
	} else {
		m.surface.Show(m.session.Items()[m.selected])
	}
}

func (m *Model) choose(action int) {
	if action != m.selected {
		m.selected = action
		m.present()
	}
}

func (m *Model) answer(answer engine.Answer) {
	_ = m.session.Answer(context.Background(), m.selected, engine.Reply{Answer: answer}) // Only a store can fail it, and a rehearsal's cannot.
	items := m.session.Items()
	m.selected = min(m.selected, len(items)-1)
	next := slices.IndexFunc(items, func(it engine.Item) bool { return it.Status == engine.Waiting })
	if items[m.selected].Status != engine.Waiting && next >= 0 {
		m.selected = next
	}
	m.present()
}

// schedule sets the next tick. Half of a scene's time is for reading it, and the
// rest is shared among its answers.
func (m *Model) schedule() tea.Cmd {
	m.timer++
	answers, wait := len(m.slide().answers), m.pace/2
	switch {
	case m.replaying():
		wait = min(replayPace, m.pace/time.Duration(m.slide().step))
	case !m.auto:
		return nil
	case answers == 0:
		wait = m.pace
	case m.replied > 0:
		wait /= time.Duration(answers)
	}
	due := tick{m.timer}
	return tea.Tick(wait, func(time.Time) tea.Msg { return due })
}

func (m *Model) tick() tea.Cmd {
	switch answers := m.slide().answers; {
	case m.replaying():
		m.step++
		m.stage()
	case !m.auto:
	case m.replied < len(answers):
		m.answer(answers[m.replied])
		m.replied++
	default:
		return m.show((m.at + 1) % len(m.slides))
	}
	return m.schedule()
}
