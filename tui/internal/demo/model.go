// Package demo is a short talk about the Gate, or about a design, a scene at a time, on the real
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
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	defaultPace = 10 * time.Second
	replayPace  = 250 * time.Millisecond
)

// Model is the demo.
type Model struct {
	shared *tab.Shared
	// frame is the last one given, since what fits decides how a scene is paced.
	frame  tab.Frame
	slides []slide
	// at is the slide in view: -1 for the opening, and one past the last for the close.
	at, beat int
	// telling is set until the presenter moves on from a scene's story.
	telling bool
	// pace is how long a scene lasts when the demo runs by itself.
	pace time.Duration
	auto bool
	// timer tells the pending tick from those that a key has overtaken.
	timer int

	step     int
	session  *gate.Session
	selected int
	// replied counts the slide's own answers that have been given.
	replied int
	surface surface.Model
}

type tick struct{ timer int }

// New returns the demo. With a pace it runs by itself, a scene in that time.
func New(shared *tab.Shared, pace time.Duration) *Model {
	m := &Model{shared: shared, at: -1, pace: pace, auto: pace > 0, surface: surface.New(i18n.Printer{})}
	m.surface.OwnWords = true
	if !m.auto {
		m.pace = defaultPace
	}
	// The presenter's own key brings each question up, and a yes carries nothing out.
	m.surface.Grace = 0
	m.surface.Focus()
	return m
}

// Typing reports whether the person has begun a reply. Until then the demo's own letters are keys.
func (m *Model) Typing() bool {
	return !m.onCover() && (m.surface.Editing() || m.surface.Draft() != "")
}

// Update handles a message.
func (m *Model) Update(msg tea.Msg, f tab.Frame) tea.Cmd {
	m.frame = f
	switch msg := msg.(type) {
	case tab.Started, tab.Reloaded:
		m.load(f.Printer.Lang())
		return m.show(min(m.at, len(m.slides)))
	case tab.Translated:
		// A design's scenes may be read from words, which differ by language.
		if m.load(f.Printer.Lang()); m.shared.Design.Files.Dir != "" {
			return m.show(min(m.at, len(m.slides)))
		}
	case tick:
		if msg.timer == m.timer {
			return m.tick()
		}
	default:
		return m.handle(msg, f)
	}
	return nil
}

func (m *Model) load(lang i18n.Lang) {
	if runner := m.shared.Runner(lang); m.shared.Design.Files.Dir == "" {
		m.slides = builtIn(runner)
	} else {
		m.slides = slidesOf(runner.RunAll(m.shared.Specimens))
	}
}

func (m *Model) onCover() bool { return m.at < 0 || m.at >= len(m.slides) }

func (m *Model) slide() *slide { return &m.slides[m.at] }

func (m *Model) replaying() bool { return !m.onCover() && m.step < m.slide().beats[m.beat].step }

// storyAlone reports whether the scene's story has the stage to itself, as it does when the question would not fit under it.
func (m *Model) storyAlone() bool { return !m.onCover() && m.telling && !m.storyFits(m.frame) }

// show starts a slide afresh.
func (m *Model) show(at int) tea.Cmd {
	if m.at, m.telling = at, true; m.onCover() {
		return m.schedule()
	}
	return m.showBeat(0)
}

func (m *Model) showBeat(i int) tea.Cmd {
	if m.beat, m.replied, m.step = i, 0, m.slide().beats[i].step; m.slide().replay {
		m.step = 0
	}
	m.stage()
	return m.schedule()
}

// next goes from a story to its question, from one step to the next, and then to the next slide.
func (m *Model) next() tea.Cmd {
	alone := m.storyAlone()
	switch m.telling = false; {
	case alone:
		return m.schedule()
	case !m.onCover() && m.beat+1 < len(m.slide().beats):
		return m.showBeat(m.beat + 1)
	case m.auto && m.at == len(m.slides):
		return m.show(-1)
	}
	return m.show(min(m.at+1, len(m.slides)))
}

func (m *Model) back() tea.Cmd {
	if !m.onCover() && m.beat > 0 {
		return m.showBeat(m.beat - 1)
	}
	return m.show(max(m.at-1, -1))
}

func (m *Model) stage() {
	result := m.slide().run.Results[m.step]
	m.session, m.selected = result.Rehearse(m.shared.Reader), result.Deciding()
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
	m.telling = false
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
	answers, wait := len(m.answers()), m.pace/2
	switch {
	case m.replaying() && !m.storyAlone():
		wait = min(replayPace, m.pace/time.Duration(m.slide().beats[m.beat].step))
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

// answers returns what the demo itself replies to what is in view.
func (m *Model) answers() []engine.Answer {
	if m.onCover() || m.storyAlone() {
		return nil
	}
	return m.slide().beats[m.beat].answers
}

func (m *Model) tick() tea.Cmd {
	switch answers := m.answers(); {
	case m.replaying() && !m.storyAlone():
		m.step++
		m.stage()
	case !m.auto:
	case m.replied < len(answers):
		m.answer(answers[m.replied])
		m.replied++
	default:
		return m.next()
	}
	return m.schedule()
}
