package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// The intents that differ only in how the words travel.
const (
	sendMessage = "SEND_MESSAGE"
	sendEmail   = "SEND_EMAIL"
	makeCall    = "MAKE_CALL"
)

// rerouted returns a message as it would go another way, if that is all that a clause asks: "make it an email", LINEじゃなくてSlackで.
func (c *conversation) rerouted(r remark, old engine.Action) (engine.Action, bool) {
	if old.Intent != sendMessage && old.Intent != sendEmail || !c.own(old) || r.names(engine.SlotBody, engine.SlotTime) ||
		r.sure() && r.Intent != sendMessage && r.Intent != sendEmail && r.Intent != makeCall ||
		r.Speech == Prohibition || r.Speech == TakeBack || adds(r.words) {
		return old, false
	}
	t := lang.Normalize(r.words)
	wanted := t.Whole()
	if at, ok := lang.Cue("replaces").Find(t, wanted); ok {
		wanted.Start = at.End
	} else if at, ok := lang.Cue("rather-than").Find(t, wanted); ok && at.Start > 0 {
		wanted.End = at.Start
	}
	intent := sendMessage
	channel, named := lang.Cue("channels").Find(t, wanted)
	way, found := channel, named
	for _, means := range [...]struct {
		cue    lang.Cue
		intent string
	}{{"by-text", sendMessage}, {"by-email", sendEmail}, {"by-call", makeCall}} {
		if !found {
			way, found = means.cue.Find(t, wanted)
			intent = means.intent
		}
	}
	other := slices.ContainsFunc(r.values, func(v engine.Assumption) bool {
		return v.Slot != engine.SlotChannel && !strings.Contains(v.Value, t.Words(way))
	})
	// With no pronoun and no word of correction, "send an email" is a new request.
	refers := propose.Says(r.words, "them") || r.pointsBack() || propose.Says(r.words, "rather-than")
	anew := r.sure() && r.Speech == Order && r.value == "" && !refers
	if !found || other || anew || intent == old.Intent && wanted == t.Whole() {
		return old, false
	}
	next := c.As(intent, old)
	if next.Assumptions = slices.DeleteFunc(next.Assumptions, inSlot(engine.SlotChannel)); named {
		next.Assumptions = append(next.Assumptions, propose.Said(engine.SlotChannel, t.Words(channel)))
	}
	next.Confidence = max(next.Confidence, propose.Settled)
	next = c.Complete(next)
	next.Corrected = old.Corrected || !c.replying
	return next, true
}
