package infer

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// stands reports whether a clause is worth an action beside others.
func (s *sentence) stands(f finding) bool {
	const plausible = 0.5
	c, e := f.clause, f.entry
	words := s.Kana[c.Start:c.End]
	switch {
	case f.act != nil || e.Examples != nil || named(holdOff, unknownChange)(e) || e.Intent == vague && strings.HasSuffix(words, "?"):
		return true
	case lang.Cue("ends-ordering").Is(words) || lang.Cue("interjection").Is(words) || lang.Cue("hurries").Is(strings.TrimRight(words, "。!")):
		return false // a bare お願いします, or the "stop" of "stop, don't send it"
	case grammar.Narrates(s.Text, c):
		return f.confidence >= sure && lang.Cue("ends-ongoing").Suffix(strings.TrimRight(words, "。")) == 0 &&
			(e.Consequential() || e.Harmless() && e.Intent != chat && c.Things&lang.Trivial != 0)
	case e.Intent == noteReport || s.preparatory(f):
		return false
	case puzzling(f) || s.suspect(f):
		return true
	case e.Pool == catalog.Hint || e.Intent == chat:
		return false
	case e.Consequential():
		return f.confidence >= sure || f.confidence >= doubtful && (c.Mood == grammar.Request || c.Things&weighty != 0)
	case c.Mood == grammar.Remark:
		return f.confidence >= sure && e.Harmless() && c.Things&lang.Trivial != 0
	}
	return f.confidence >= sure || f.confidence >= plausible && c.Things&lang.Objects != 0 || f.mention != lang.Span{}
}

// puzzling reports whether a clause is an order that may matter and is not
// understood. It must not vanish beside one that is.
func puzzling(f finding) bool {
	c := f.clause
	ordered := c.Mood == grammar.Request && !soft(c) && c.Asked()&lang.Harmless == 0 && f.entry.Pool != catalog.Hint
	settled := f.confidence >= sure && f.entry.Harmless()
	return ordered && !settled && (len(c.Acts) == 0 || c.Things&lang.Objects&^lang.Trivial != 0 ||
		f.confidence < likely && c.Things&lang.Trivial == 0 && c.Asked()&(lang.Do|lang.Open) == 0)
}

// suspect reports whether a clause that would not go ahead alone has something at
// stake. Being said beside a harmless request must not make it vanish.
func (s *sentence) suspect(f finding) bool {
	c := f.clause
	// A few words with no verb only qualify the request: "for the kids", 子ども向けに.
	fragment := len(s.Tokens(c.Span)) <= 3
	if words := s.At(c.Span); strings.ContainsFunc(words, lang.IsJapanese) {
		fragment = utf8.RuneCountInString(words) <= 7
	}
	switch {
	case f.entry.Harmless() && f.confidence >= sure, f.entry.Pool == catalog.Hint && f.confidence >= likely:
		return false
	case c.Things&(weighty|lang.Public|lang.Job) != 0:
		return true
	case c.Mood == grammar.Request && !soft(c) && c.Things&lang.Objects&^lang.Trivial != 0:
		return true
	case fragment:
		return false
	}
	// What is neither understood nor small talk may be anything.
	return f.confidence < doubtful || s.opinion(c.Span).mass((*catalog.Entry).Consequential) >= fair
}

// preparatory reports whether a harmless clause only leads up to the next: "open
// the calendar and …", "find and play …", 聴きたいんだけど….
func (s *sentence) preparatory(f finding) bool {
	c := f.clause
	if len(c.Acts) != 1 || !f.entry.Harmless() || f.mention != (lang.Span{}) || c.End+len("。") >= len(s.Norm) {
		return false
	}
	act := c.Acts[0]
	return act.Verb == lang.Open || act.Span == c.Span && act.Verb&lang.Harmless != 0 ||
		soft(c) && lang.Cue("because").Suffix(s.At(c.Span)) > 0
}

// soft reports whether a clause may only state a plan or a wish, with nothing grave in it.
func soft(c grammar.Clause) bool {
	return slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Soft && a.Verb&lang.Grave == 0 })
}

// continues reports whether next only goes on with the request before it:
// "text Ken and tell him I am late".
func (s *sentence) continues(f, next finding) bool {
	switch messages := named("SEND_MESSAGE", "SEND_EMAIL", "MAKE_CALL"); {
	case f.clause.Span == next.clause.Span:
		return false
	case f.entry.Harmless():
		return f.entry == next.entry && (f.clause.Things&lang.Objects == 0 || next.clause.Things&lang.Objects == 0)
	case !messages(f.entry) || !messages(next.entry) || next.clause.Asked()&lang.Grave != 0:
		return false
	}
	return next.clause.Things&lang.People == 0 || lang.Cue("them").In(s.Text, next.clause.Span)
}
