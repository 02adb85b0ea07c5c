package gate

import (
	"context"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// settle judges the request by the latest memory and, if that ends it, records
// it in the same transaction, so that racing requests see each other's totals.
func (h *hearing) settle(ctx context.Context) error {
	// Totals are cleared only as far as the person saw them.
	seenAt := h.negotiation.Facts().Now
	decide := func(m Memory) *Record {
		h.judge(m)
		if seenAt.IsZero() {
			seenAt = h.negotiation.Facts().Now
		}
		if h.decision.Ending = h.ending(); h.decision.Ending == "" {
			return nil
		}
		h.decision.Items = h.negotiation.Items()
		return h.record(m, seenAt)
	}
	receipt, err := h.Store.Update(ctx, h.needs(), decide)
	if err != nil {
		if err := h.withoutMemory(err); err != nil {
			return err
		}
		// What can still be read, such as a never agreement, still holds.
		m, _ := h.Store.View(ctx, h.needs())
		decide(m)
		return nil
	}
	h.decision.ID = receipt.ID
	h.decision.Notices = slices.Concat(h.decision.Notices, receipt.Proposals)
	return nil
}

// ending returns how the request has ended, or "" while it waits for a person.
func (h *hearing) ending() Ending {
	if h.cut != "" {
		return h.cut
	}
	if done, ok := h.negotiation.Next().(engine.Done); ok {
		done.Revised = done.Revised || len(h.earlier) > 0
		return endingOf(done)
	}
	if h.Asker == nil {
		return Nobody
	}
	return ""
}

func (h *hearing) record(m Memory, at time.Time) *Record {
	d := &h.decision
	r := &Record{Before: h.first, History: m.History, Task: h.taskAfter(m.Task)}
	for _, it := range slices.Concat(h.earlier, d.Items) {
		r.History = r.History.Remember(it, h.Policy)
	}
	after := h.Policy.CalibrateAfter
	d.AdviseCalibrate = after > 0 && r.History.SessionCorrections >= after
	r.Decision = *d
	if !d.Ending.Releases() {
		return r
	}
	for _, it := range d.Items {
		r.History = r.History.Spend(it, h.Policy, at)
		if it.Allowance != nil {
			r.Agreements = append(r.Agreements, *it.Allowance)
		}
	}
	return r
}

// taskAfter returns the session's new task state, or zero if it stays as it is.
func (h *hearing) taskAfter(before engine.TaskState) engine.TaskState {
	d := &h.decision
	heard := slices.ContainsFunc(d.Answers, func(a Answered) bool { return a.Kind != engine.AnswerClosed })
	switch {
	case d.Request.Context.Session == "" || d.Request.Untasked:
	case d.Ending == TimedOut:
		return engine.TaskUnanswered
	case before == engine.TaskUnanswered && heard:
		return engine.TaskOpen
	}
	return 0
}
