package playground

import (
	"context"
	"time"

	"github.com/charmbracelet/bubbles/spinner"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// consultation is the wait for a second reading.
type consultation struct {
	serial int // Tells a late reply from the one awaited.
	stop   context.CancelFunc
	turns  int
}

type consulted struct {
	serial  int
	reading engine.Reading
	err     error
}

type spin struct{ serial int }

const spinInterval = 100 * time.Millisecond

func (c *consultation) active() bool { return c.stop != nil }

func (c *consultation) begin(reader gate.Reader, r engine.Request) tea.Cmd {
	ctx, stop := context.WithCancel(context.Background())
	c.stop, c.turns = stop, 0
	serial := c.serial
	return tea.Batch(c.turn(spin{serial}), func() tea.Msg {
		reading, err := reader.Read(ctx, r)
		return consulted{serial, reading, err}
	})
}

func (c *consultation) cancel() {
	if c.active() {
		c.stop()
		*c = consultation{serial: c.serial + 1}
	}
}

func (c *consultation) turn(msg spin) tea.Cmd {
	if msg.serial != c.serial {
		return nil
	}
	c.turns++
	return tea.Tick(spinInterval, func(time.Time) tea.Msg { return msg })
}

func (c *consultation) line(f tab.Frame) string {
	t, frames := f.Theme, spinner.MiniDot.Frames
	if t.Palette.ASCII {
		frames = spinner.Line.Frames
	}
	seconds := int(time.Duration(c.turns) * spinInterval / time.Second)
	return t.Cut(t.Accent.Paint(frames[c.turns%len(frames)])+" "+t.Muted.Paint(f.Printer.T("playground.consulting", i18n.N(seconds))), f.Width)
}

func (m *Model) consulted(msg consulted) tea.Cmd {
	if msg.serial != m.waiting.serial {
		return nil
	}
	m.waiting.cancel()
	failure := m.reconsider(msg.reading, msg.err)
	m.begin()
	if sent := m.send(); failure.IsZero() {
		return sent
	}
	return complain(failure)
}

// reconsider takes the second reading, or else says why the first stands.
func (s *conversation) reconsider(reading engine.Reading, err error) engine.Text {
	if err != nil {
		return engine.Say("endpoint.fell_back").With("cause", i18n.Describe(err))
	}
	s.propose(reading.Actions)
	return engine.List(reading.Notices...)
}

// abandon stops waiting, and goes on with the embedded reading.
func (m *Model) abandon() tea.Cmd {
	m.waiting.cancel()
	m.send()
	return draw.Send(tab.Notice{Text: engine.Say("playground.abandoned")})
}
