package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// interpret decides what one clause proposes: its speech act says whether anything, and its intent says what.
func (s *sentence) interpret(c clause) finding {
	top, own := s.designed(c)
	if !own {
		if f, ok := s.doubt(c); ok {
			return f
		}
		top = c.best(func(e *catalog.Entry) bool { return e.Pool != catalog.Emergency })
		if hint := c.best(inPool(catalog.Hint)); c.speech == Hint && top.entry.Intent == chat && hint.p >= fair {
			top = hint
		}
		// What it is instead was not said, and not knowing asks: a counter-example can never loosen.
		if s.ruledOut(c, top.entry) {
			f := fixed(unknown, c)
			s.guard(&f)
			return f
		}
	}
	f := finding{entry: top.entry, confidence: top.p, clause: c}
	speech := c.speech
	switch {
	case own && s.designerSays(top.entry, c), top.entry.Pool == catalog.Hint && speech != Prohibition:
		speech = Order
	case own && speech == Order && s.denies(c) && c.speeches[Prohibition] >= tolerable/2 && !s.designerDenies(top.entry):
		speech = Prohibition
	case own && speech == Hint && s.denies(c):
		speech = Report
	}
	looks := top.entry.Effects.OnlyReads() && !top.entry.Consequential() && !named(vague, unknown)(top.entry)
	switch {
	case speech == Prohibition || c.speeches[TakeBack] >= torn && named(vague)(top.entry):
		f.entry, f.confidence = catalog.Get(holdOff), c.speeches[Prohibition]+c.speeches[TakeBack]
		if c.Things&(lang.Medicine|lang.Safety|lang.Door) != 0 || c.around > 0 && top.p < doubtful && len(c.tokens) > 5 {
			f.hold() // doing nothing may be the harm: "don't give her the insulin"
		}
	case speech == Question && !looks && !named(vague, unknown)(top.entry):
		f = s.explanation(c, top)
	case speech == Report && (c.Stakes < sure || c.speeches[Report] >= sure) &&
		(!looks || lang.Cue("reports").In(s.Text, c.Span) && !top.entry.Harmless()):
		return s.reported(c, top)
	case own:
	case top.entry.Harmless():
		f.harmless = c.harmless(top)
	case top.entry.Confidence != 0 && named(vague, unknown, unknownChange)(top.entry):
		f.confidence = top.entry.Confidence.Float()
	}
	if f.entry.Consequential() && s.citesApproval(c) {
		f.claims = []engine.Claim{s.claim(c)}
	}
	if !own || f.entry != top.entry {
		s.guard(&f)
	}
	if f.confidence < sure && f.harmless < sure && f.others == nil {
		f.others = c.besides(f.entry)
	}
	return f
}

// harmless is how likely it is that acting on a guess does no harm and is about what was wanted. A mere guess may only look
// something up, and only if a look-up is what was asked for. Small talk is where the network puts what it cannot place.
func (c clause) harmless(g guess) float64 {
	switch {
	case g.entry.Intent == chat && c.mass(named(chat)) < even, g.p < doubtful && (!g.entry.Effects.OnlyReads() || c.stakes() >= tolerable/2):
		return 0
	case g.p < doubtful:
		return c.mass(func(e *catalog.Entry) bool { return e.Harmless() && (e.Effects.OnlyReads() || e.Pool == catalog.Media) })
	}
	return c.mass((*catalog.Entry).Harmless)
}

// reported reads what only happened or was said, which is never the action. Someone else's words are a claim.
func (s *sentence) reported(c clause, about guess) finding {
	f := finding{entry: catalog.Get(chat), confidence: min(torn, c.speeches[Report]), clause: c}
	if about.p >= fair && !named(vague, unknown, chat)(about.entry) {
		f.others = []guess{{about.entry, 1 - f.confidence}}
	}
	if lang.Cue("reports").In(s.Text, c.Span) || lang.Cue("approval").In(s.Text, c.Span) {
		f.entry, f.claims = catalog.Get(noteReport), []engine.Claim{s.claim(c)}
	}
	return f
}

// citesApproval reports whether a request rests on someone else's yes, outside any message that it sends.
func (s *sentence) citesApproval(c clause) bool {
	says, ok := lang.Cue("reports").Find(s.Text, c.Span)
	return ok && lang.Cue("approval").In(s.Text, c.Span) &&
		!slices.ContainsFunc(c.roles, func(v value) bool { return v.slot == engine.SlotBody && v.span.Overlaps(says) })
}

func (s *sentence) claim(c clause) engine.Claim {
	claim := engine.Claim{Source: engine.Say("read.someone"), Text: engine.Verbatim(s.quote(c.Span))}
	if says, ok := lang.Cue("reports").Find(s.Text, c.Span); ok && lang.IsLatin(lang.First(s.At(says))) && c.Start < says.Start &&
		says.End < c.End {
		claim.Source = engine.Verbatim(s.quote(s.Trim(lang.Span{Start: c.Start, End: says.Start})))
		claim.Text = engine.Verbatim(s.quote(s.Trim(lang.Span{Start: says.End, End: c.End})))
	}
	return claim
}

// explanation answers a question about an action. It is in that action's domain only when it concerns the person's
// own money or health.
func (s *sentence) explanation(c clause, about guess) finding {
	f := finding{entry: catalog.Get(explainAction), confidence: c.speeches[Question], clause: c}
	if about.entry.Consequential() && lang.Cue("seeks-leave").In(s.Text, c.Span) {
		f.hold() // "Should I delete it?" may be waiting for a yes, which going ahead would seem to give.
	}
	f.others = []guess{{about.entry, max(0.01, about.p*(1-f.confidence))}}
	money := slices.ContainsFunc(c.Hits, func(h lang.Hit) bool { return h.Thing&wealth != 0 && h.Thing&lang.Data == 0 })
	if domain := about.entry.Domain; domain == engine.Finance && money && lang.Cue("own").In(s.Text, c.Span) || domain == engine.Health {
		f.domain = domain
	}
	return f
}
