package term

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// Options say how a model takes over the terminal.
type Options struct {
	// FullScreen uses the alternate screen, which stays clean when the window is resized.
	FullScreen bool
	// Mouse reports clicks, drags and the wheel. Positions are only useful with FullScreen.
	Mouse bool
	// KeepTyped delivers keys typed before the start. Never set it for a question.
	KeepTyped bool
	// AskBackground sends the model a BackgroundMsg if the background is unknown and the
	// terminal tells. Nothing waits for that. It suits long-lived screens only: a
	// reply that came after the end would be typed into the shell.
	AskBackground bool
}

// BackgroundMsg reports the terminal's background.
type BackgroundMsg draw.Background

// Run shows model until it quits, and returns its last state. The model is told its size
// before its first view, and the real cursor follows the view's draw.Caret, which is
// where an input method draws. However it ends, the terminal is left as it was found.
// An end that the model did not choose erases the view, and the error is ErrInterrupted,
// ErrClosed or the context's cause.
func (t *Terminal) Run(ctx context.Context, model tea.Model, o Options) (tea.Model, error) {
	ctx, stop := watchSignals(ctx)
	defer stop(nil)
	if !o.KeepTyped {
		if err := t.Flush(); err != nil {
			return model, err
		}
	}
	h := &host{model: model, terminal: t}
	in := &input{File: t.in, closed: func() { stop(ErrClosed) }}
	program := tea.NewProgram(h, t.programOptions(in, o)...)
	if o.AskBackground && repliesAreBytes && t.Look.Background == draw.AnyBackground && !t.Look.noColor {
		in.background = func(b draw.Background) { program.Send(BackgroundMsg(b)) }
		h.askBackground = true
	}
	defer context.AfterFunc(ctx, func() { program.Send(stopMsg{}) })()

	_, err := program.Run()
	switch {
	case errors.Is(err, tea.ErrInterrupted):
		err = ErrInterrupted
	case h.stopped, err != nil && ctx.Err() != nil:
		err = context.Cause(ctx)
	}
	return h.model, err
}

func (t *Terminal) programOptions(in *input, o Options) []tea.ProgramOption {
	const framesPerSecond = 120 // A key waits for the next frame, so take the most there is.
	options := []tea.ProgramOption{
		tea.WithInput(in),
		tea.WithOutput(&output{File: t.out}),
		tea.WithoutSignalHandler(),
		tea.WithFPS(framesPerSecond),
	}
	if o.FullScreen {
		options = append(options, tea.WithAltScreen())
	}
	if o.Mouse {
		options = append(options, tea.WithMouseCellMotion())
	}
	return options
}

// watchSignals returns a context that a signal to end the process cancels instead.
func watchSignals(parent context.Context) (context.Context, context.CancelCauseFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGHUP)
	go func() {
		select {
		case s := <-signals:
			if s == syscall.SIGHUP {
				cancel(ErrClosed)
			}
			cancel(ErrInterrupted)
		case <-ctx.Done():
		}
	}()
	return ctx, func(cause error) {
		signal.Stop(signals)
		cancel(cause)
	}
}

type stopMsg struct{}

// host stands between Bubble Tea and the model.
type host struct {
	model         tea.Model
	terminal      *Terminal
	height        int
	askBackground bool
	stopped       bool
	burst         burst
	delivered     bool   // Keys have reached the model since the last view.
	view          string // The last one drawn, which stands while a burst is held.
}

func (h *host) Init() tea.Cmd {
	if h.askBackground {
		_, _ = h.terminal.out.WriteString(backgroundQuery) // Unanswered is fine.
	}
	first := h.model.Init()
	_, sized := h.Update(tea.WindowSizeMsg{})
	return tea.Batch(first, sized)
}

func (h *host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if h.stopped {
		return h, nil
	}
	switch m := msg.(type) {
	case tea.KeyMsg:
		if !h.burst.hold(m) {
			return h, h.deliver(append(h.burst.release(), m))
		}
		if len(h.burst.held) == 1 {
			return h, awaitBurst()
		}
		return h, nil
	case burstOverMsg:
		if h.burst.goesOn() && len(h.burst.held) > 0 {
			return h, awaitBurst()
		}
		return h, h.deliver(h.burst.release())
	case stopMsg:
		h.stopped = true
		return h, tea.Quit
	case tea.WindowSizeMsg:
		if m.Width <= 0 || m.Height <= 0 {
			m.Width, m.Height = h.terminal.Size()
		}
		h.height, msg = m.Height, m
	}
	var cmd tea.Cmd
	h.model, cmd = h.model.Update(msg)
	return h, cmd
}

func (h *host) deliver(keys []tea.KeyMsg) tea.Cmd {
	cmds := make([]tea.Cmd, len(keys))
	for i, key := range keys {
		h.model, cmds[i] = h.model.Update(key)
	}
	h.delivered = len(keys) > 0
	return tea.Batch(cmds...)
}

func (h *host) View() string {
	if h.stopped {
		return withPlacement("", h.height)
	}
	if len(h.burst.held) == 0 {
		h.view = withPlacement(h.model.View(), h.height)
	}
	// Counted from here, a key that waited for a slow frame still follows at once.
	if h.delivered {
		h.burst.ready, h.delivered = time.Now(), false
	}
	return h.view
}
