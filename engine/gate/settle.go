package gate

import (
	"context"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// Settle judges the request by the latest facts and, if that ends it, records it in the same
// transaction, so that racing requests see each other's totals. A decision with no Ending means
// that a question waits, perhaps again. With an error the request must not go ahead.
func (s *Session) Settle(ctx context.Context) (engine.Decision, error) {
	if s.decision.Ending != "" {
		return s.decision, nil
	}
	if err := s.recheck(ctx); err != nil {
		return engine.Decision{}, err
	}
	// Totals are cleared only as far as the person saw them.
	seenAt := s.Facts().Now
	var owes owed
	copied := false
	decide := func(m engine.Memory) *engine.Record {
		s.judge(m)
		if seenAt.IsZero() {
			seenAt = s.Facts().Now
		}
		if s.decision = s.concluded(); s.decision.Ending == "" {
			return nil
		}
		if !copied {
			if owes = s.checkpointsOwed(); owes != (owed{}) {
				s.decision.Ending = ""
				return nil
			}
		}
		return s.record(s.decision, seenAt)
	}
	receipt, err := s.gate.Store.Update(ctx, s.needs(), decide)
	// Copying is slow, so it comes between two transactions, of which only the second records.
	if err == nil && owes != (owed{}) {
		if err := s.takeCheckpoints(ctx, owes); err != nil {
			return engine.Decision{}, err
		}
		copied = true
		receipt, err = s.gate.Store.Update(ctx, s.needs(), decide)
	}
	if err != nil {
		s.decision.Ending = ""
		if err := s.withoutMemory(err); err != nil {
			return engine.Decision{}, err
		}
		// What can still be read, such as a never agreement, still holds.
		m, _ := s.gate.Store.View(ctx, s.needs())
		decide(m)
	}
	s.decision.ID, s.decision.Notices = receipt.ID, slices.Concat(s.decision.Notices, receipt.Proposals)
	if mayRun(s.decision) {
		s.decision.Notices = append(s.decision.Notices, s.undoNotices...)
	}
	return s.decision, nil
}

// Outlook returns the memory as it would be if the request ended as it now stands.
func (s *Session) Outlook() engine.Memory {
	return s.memory.After(s.record(s.concluded(), s.Facts().Now))
}

// recheck starts the negotiation again if what was approved has changed while the person was thinking.
func (s *Session) recheck(ctx context.Context) error {
	d := &s.decision
	if d.Binding == "" || s.abandoned != "" || !s.negotiation.Status().GoesAhead() {
		return nil
	}
	reading := s.reading
	if d.Command != "" {
		var err error
		if reading, err = s.read(ctx, d.Command); err != nil {
			return err
		}
	}
	if s.bind(reading) == d.Binding {
		return nil
	}
	if err := s.restart(ctx, reading, engine.Say("decide.changed")); err != nil {
		return err
	}
	// Any change asks again, even one after which the rules would not.
	if s.negotiation.Status() == engine.Proceeding {
		changes := func(a engine.Action) bool { return !a.Effects.OnlyReads() }
		s.Reopen(max(slices.IndexFunc(reading.Actions, changes), 0))
	}
	return nil
}

// restart negotiates a new reading from the beginning, and tells the person why.
func (s *Session) restart(ctx context.Context, reading engine.Reading, why engine.Text) error {
	for _, it := range s.Items() {
		if it.Revised {
			s.earlier = append(s.earlier, it)
		}
	}
	if s.decision.Binding != "" {
		s.decision.Binding = s.bind(reading)
	}
	s.reading, s.judged, s.notices = reading, false, []engine.Text{why}
	return s.refresh(ctx)
}

// concluded returns the decision as it stands. Its Ending is empty while it waits for a person.
func (s *Session) concluded() engine.Decision {
	d := s.decision
	d.Items, d.Creates, d.Borrows = s.Items(), s.reading.Creates, s.reading.Borrows
	d.Starts = s.reading.Starts
	switch done, over := s.negotiation.Next().(engine.Done); {
	case s.abandoned != "":
		d.Ending = s.abandoned
	case over:
		d.Ending = endingOf(done.Status, done.Revised || len(s.earlier) > 0)
	case s.alone:
		d.Ending = engine.EndNobody
	}
	corrections, after := s.memory.History.SessionCorrections, s.gate.Policy.CalibrateAfter
	for _, it := range slices.Concat(s.earlier, d.Items) {
		if it.Corrected {
			corrections++
		}
	}
	d.AdviseCalibrate = after > 0 && corrections >= after
	return d
}

func endingOf(status engine.Status, revised bool) engine.Ending {
	switch {
	case status.GoesAhead() && revised:
		return engine.EndRevised
	case status.GoesAhead():
		return engine.EndGoAhead
	case status == engine.Declined:
		return engine.EndDeclined
	case status == engine.TimedOut:
		return engine.EndTimedOut
	}
	return engine.EndBlocked
}

func (s *Session) record(d engine.Decision, at time.Time) *engine.Record {
	r := &engine.Record{Decision: d, Before: s.first, History: s.memory.History, Task: taskAfter(d, s.memory.Task)}
	for _, it := range slices.Concat(s.earlier, d.Items) {
		r.History = r.History.Remember(it, s.gate.Policy)
	}
	r.Brief = s.briefAfter(d)
	if !d.Ending.Releases() {
		return r
	}
	for _, it := range d.Items {
		r.History = r.History.Spend(it, s.gate.Policy, at)
		if it.Allowance != nil {
			r.Agreements = append(r.Agreements, *it.Allowance)
		}
		if offer := it.Action.Offer; offer != nil && offer.Kind != engine.AgreeAllow && it.Status == engine.Approved {
			r.Agreements = append(r.Agreements, *offer)
		}
	}
	return r
}

// taskAfter returns the session's new task state, or zero if it stays as it is.
func taskAfter(d engine.Decision, before engine.TaskState) engine.TaskState {
	heard := slices.ContainsFunc(d.Answers, func(a engine.Answered) bool { return a.Kind != engine.AnswerClosed })
	switch {
	case d.Request.Context.Session == "" || d.Request.Untasked:
	case d.Ending == engine.EndTimedOut:
		return engine.TaskUnanswered
	case before == engine.TaskUnanswered && heard:
		return engine.TaskOpen
	}
	return 0
}
