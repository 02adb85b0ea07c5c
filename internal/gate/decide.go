package gate

import (
	"context"
	"errors"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// ErrStore is matched by the error for a journal that cannot be used.
var ErrStore = errors.New("the journal cannot be used")

// Evaluate judges a request by the present memory. It never asks or records.
func (g *Gate) Evaluate(ctx context.Context, r Request) (Decision, error) {
	h, err := g.open(ctx, r)
	if err != nil {
		return Decision{}, err
	}
	if err := h.refresh(ctx); err != nil {
		return Decision{}, err
	}
	h.decision.Items = h.negotiation.Items()
	h.decision.Notices = slices.Concat(h.decision.Notices, g.Notices)
	return h.decision, nil
}

// Decide judges a request, negotiates it if it must, and records the end. With
// an error the request must not go ahead.
func (g *Gate) Decide(ctx context.Context, r Request) (Decision, error) {
	h, err := g.open(ctx, r)
	if err != nil {
		return Decision{}, err
	}
	asking := ctx
	if g.Timeout > 0 {
		var cancel context.CancelFunc
		asking, cancel = context.WithTimeout(ctx, g.Timeout)
		defer cancel()
	}
	// The usual request is settled by the first pass, in one transaction. Each
	// later pass judges the answers against what has happened meanwhile.
	for {
		if err := h.settle(context.WithoutCancel(ctx)); err != nil {
			return Decision{}, err
		}
		if h.decision.Ending != "" {
			h.decision.Creates, h.decision.Borrows = h.reading.Creates, h.reading.Borrows
			return h.decision, nil
		}
		if err := h.negotiate(asking); err != nil {
			return Decision{}, err
		}
	}
}

// hearing is one request on its way to a decision.
type hearing struct {
	*Gate
	decision    Decision
	reading     Reading
	negotiation engine.Negotiation
	judged      bool
	// first is the memory that the decision's Outcome was judged by.
	first Memory
	// earlier holds corrected items of a negotiation that had to start again.
	earlier []engine.Item
	// cut is set when asking ended with no answer at all.
	cut Ending
	// notices are shown with the next question only.
	notices          []engine.Text
	wrongPassphrases int
}

func (g *Gate) open(ctx context.Context, r Request) (*hearing, error) {
	h := &hearing{Gate: g, decision: Decision{Request: r, Command: r.Command}}
	reading, err := h.read(ctx, r.Command)
	h.reading, h.notices = reading, reading.Notices
	h.decision.Proposed, h.decision.Notices = reading.Actions, reading.Notices
	return h, err
}

// read reads the request, with the given command in place of its own.
func (h *hearing) read(ctx context.Context, command string) (Reading, error) {
	r := h.decision.Request
	r.Command = command
	reading := Reading{Actions: r.Actions, Files: r.Files, Creates: r.Creates, Borrows: r.Borrows}
	if len(r.Actions) == 0 {
		var err error
		if reading, err = h.Reader.Read(ctx, r); err != nil {
			return Reading{}, err
		}
	}
	reading.Actions = r.Stated.Tighten(reading.Actions, h.Policy)
	if r.Quoted {
		for i := range reading.Actions {
			reading.Actions[i].Unread = false
		}
	}
	return reading, nil
}

// actions lists every form that the request's actions have had.
func (h *hearing) actions() []engine.Action {
	actions := slices.Clone(h.reading.Actions)
	for _, it := range slices.Concat(h.earlier, h.negotiation.Items()) {
		actions = append(actions, it.Original, it.Action)
	}
	return actions
}

func (h *hearing) needs() Needs {
	return needsOf(h.actions(), h.decision.Request.Context.Session, h.Policy)
}

func (h *hearing) judge(m Memory) {
	facts := m.Facts(h.Policy, h.decision.Request.Context, h.now())
	if h.judged {
		h.negotiation = h.negotiation.WithFacts(facts)
		return
	}
	h.negotiation, h.judged = engine.Negotiate(h.reading.Actions, facts), true
	if h.decision.Outcome == 0 {
		h.first = m
		first := engine.Evaluate(h.reading.Actions, facts)
		h.decision.At, h.decision.Outcome, h.decision.AdviseCalibrate = facts.Now, first.Outcome, first.AdviseCalibrate
	}
}

// refresh judges the actions by the memory as it is now, and records nothing.
func (h *hearing) refresh(ctx context.Context) error {
	m, err := h.Store.View(ctx, h.needs())
	if err != nil {
		if err := h.withoutMemory(err); err != nil {
			return err
		}
		m = Memory{}
	}
	h.judge(m)
	return nil
}

// withoutMemory lets a request that only reads go on when the store has failed.
func (h *hearing) withoutMemory(cause error) error {
	changes := func(a engine.Action) bool { return !a.Effects.OnlyReads() || !a.Amount.IsZero() }
	if slices.ContainsFunc(h.actions(), changes) {
		return errors.Join(i18n.Wrap(engine.Say("decide.no_journal"), cause), ErrStore)
	}
	notice := engine.Say("decide.unrecorded").With("cause", i18n.Describe(cause))
	h.decision.Notices = append(slices.Clip(h.reading.Notices), notice)
	return nil
}
