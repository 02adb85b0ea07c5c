package playground

import (
	"context"
	"time"

	"github.com/charmbracelet/bubbles/spinner"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// Consult reads a text with a slower reader, within a deadline of its own. On an error
// the embedded reading stands.
type Consult func(ctx context.Context, text string) ([]engine.Action, error)

// consultation is the wait for a second reading.
type consultation struct {
	serial int // Tells a late reply from the one awaited.
	stop   context.CancelFunc
	turns  int
}

type consulted struct {
	serial  int
	actions []engine.Action
	err     error
}

type spin struct{ serial int }

const spinInterval = 100 * time.Millisecond

func (c *consultation) active() bool { return c.stop != nil }

func (c *consultation) begin(consult Consult, text string) tea.Cmd {
	ctx, stop := context.WithCancel(context.Background())
	c.stop, c.turns = stop, 0
	serial := c.serial
	return tea.Batch(c.turn(spin{serial}), func() tea.Msg {
		actions, err := consult(ctx, text)
		return consulted{serial, actions, err}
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
	if msg.err != nil {
		m.send()
		return complain(fellBack(msg.err))
	}
	m.propose(msg.actions)
	m.begin()
	return m.send()
}

func fellBack(err error) engine.Text {
	return engine.Say("playground.fell_back").With("cause", i18n.Describe(err))
}

// abandon stops waiting, and goes on with the embedded reading.
func (m *Model) abandon() tea.Cmd {
	m.waiting.cancel()
	m.send()
	return draw.Send(tab.Notice{Text: engine.Say("playground.abandoned")})
}
