package gate

import (
	"context"
	"errors"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/secret"
)

// Session is one request on its way to a decision. None of its methods waits for a person:
// show [Session.Next], give the reply to [Session.Answer], and call [Session.Settle] when
// nothing waits. It is not safe for concurrent use.
type Session struct {
	gate        *Gate
	key         secret.Key
	decision    engine.Decision
	reading     engine.Reading
	negotiation engine.Negotiation
	judged      bool
	// first is the memory that the decision's Outcome was judged by, and memory the latest.
	first, memory engine.Memory
	// claimed is the brief of the turns that came with the request.
	claimed engine.Brief
	// staged is set for a rehearsal whose actions come with their bearings.
	staged bool
	// earlier holds corrected items of a negotiation that had to start again.
	earlier []engine.Item
	// abandoned is set when asking ended with no answer at all, and alone when it cannot begin.
	abandoned engine.Ending
	alone     bool
	// reason is the agent's, once a question has called for it.
	reason string
	// notices go with the next question only.
	notices          []engine.Text
	wrongPassphrases int
	// copyFailed says why a checkpoint could not be taken, and undoNotices what became of the last that was tried.
	copyFailed  engine.Text
	undoNotices []engine.Text
}

// Begin reads a request and judges it by the present memory. Nothing is recorded yet.
func (g *Gate) Begin(ctx context.Context, r engine.Request) (*Session, error) {
	s, err := g.read(ctx, r)
	if err == nil {
		err = s.refresh(ctx)
	}
	if err != nil {
		return nil, err
	}
	s.useApproval()
	return s, nil
}

func (g *Gate) read(ctx context.Context, r engine.Request) (*Session, error) {
	s := &Session{gate: g, key: g.key(), decision: engine.Decision{Request: r, Command: r.Command}}
	reading, err := s.read(ctx, r.Command)
	s.reading, s.notices = reading, reading.Notices
	s.decision.Proposed, s.decision.Notices = reading.Actions, reading.Notices
	s.hearClaims()
	return s, err
}

// read reads the request, with the given command in place of its own.
func (s *Session) read(ctx context.Context, command string) (reading engine.Reading, err error) {
	r := s.decision.Request
	if command != r.Command {
		r.Command, r.Actions = command, nil
	}
	if reading.Actions = r.Actions; len(r.Actions) == 0 {
		if reading, err = s.readCovered(ctx, r); err != nil {
			return engine.Reading{}, err
		}
	}
	reading.Actions = r.Stated.Tighten(reading.Actions, s.gate.Policy)
	if r.Quoted {
		for i := range reading.Actions {
			a := &reading.Actions[i]
			a.Unread, a.Missing, a.Question, a.Offer = false, nil, engine.Text{}, nil
		}
	}
	return reading, nil
}

// Items returns the actions as they stand, in order.
func (s *Session) Items() []engine.Item { return s.negotiation.Items() }

// Facts returns what the items were last judged by.
func (s *Session) Facts() engine.Facts { return s.negotiation.Facts() }

// Reopen makes the item at i, which would go ahead unasked, wait for the person, so that they can correct it.
func (s *Session) Reopen(i int) { s.negotiation = s.negotiation.Reopen(i) }

// Next returns the question that must be answered now, if there is one.
func (s *Session) Next() (engine.Prompt, bool) {
	pose, waits := s.negotiation.Next().(engine.Pose)
	if !waits || s.abandoned != "" {
		return engine.Prompt{}, false
	}
	return s.Prompt(pose.Index)
}

// Prompt returns the question for the item at i, if it waits. A screen that lists the
// actions can use it to let the person pick the order.
func (s *Session) Prompt(i int) (engine.Prompt, bool) {
	q, waits := s.negotiation.Question(i)
	if !waits {
		return engine.Prompt{}, false
	}
	s.bindOnce()
	r := s.decision.Request
	p := engine.Prompt{
		Question: q, Index: i, More: -1 - len(q.Also), Session: r.Context.Session, Cwd: r.Cwd,
		Notices: s.notices, OwnWords: r.Text != "" && r.Via != engine.ViaMCP,
	}
	for _, it := range s.Items() {
		if it.Status == engine.Waiting {
			p.More++
		}
	}
	if s.reading.Diff != nil && !q.Revised {
		p.Diff = s.reading.Diff()
	}
	return p, true
}

// actions lists every form that the request's actions have had.
func (s *Session) actions() []engine.Action {
	actions := slices.Clone(s.reading.Actions)
	for _, it := range slices.Concat(s.earlier, s.Items()) {
		actions = append(actions, it.Original, it.Action)
	}
	return actions
}

func (s *Session) needs() engine.Needs {
	return engine.NeedsOf(s.actions(), s.decision.Request.Context.Session, s.gate.Policy)
}

func (s *Session) judge(m engine.Memory) {
	facts := m.Facts(s.gate.Policy, s.decision.Request.Context, s.gate.now())
	if s.memory = m; s.judged {
		s.negotiation = s.negotiation.WithBearings(s.hold).WithFacts(facts)
		return
	}
	actions := s.hold(s.reading.Actions)
	s.negotiation, s.judged = engine.Negotiate(actions, facts), true
	if s.explain() {
		actions = s.hold(actions)
		s.negotiation = engine.Negotiate(actions, facts)
	}
	if d := &s.decision; d.Outcome == 0 {
		first := engine.Evaluate(actions, facts)
		d.Proposed = actions
		s.first, d.At, d.Outcome, d.AdviseCalibrate = m, facts.Now, first.Outcome, first.AdviseCalibrate
	}
}

// refresh judges the actions by the memory as it is now, and records nothing.
func (s *Session) refresh(ctx context.Context) error {
	m, err := s.gate.Store.View(ctx, s.needs())
	if err != nil {
		if err := s.withoutMemory(err); err != nil {
			return err
		}
		m = engine.Memory{}
	}
	s.judge(m)
	return nil
}

// withoutMemory lets a request that only reads go on when the store has failed.
func (s *Session) withoutMemory(cause error) error {
	changes := func(a engine.Action) bool { return !a.Effects.OnlyReads() || !a.Amount.IsZero() }
	if slices.ContainsFunc(s.actions(), changes) {
		return errors.Join(i18n.Wrap(engine.Say("decide.no_journal"), cause), ErrStore)
	}
	notice := engine.Say("decide.unrecorded").With("cause", i18n.Describe(cause))
	s.decision.Notices = append(slices.Clip(s.reading.Notices), notice)
	return nil
}
