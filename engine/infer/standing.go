package infer

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// stands reports whether a clause is worth an action beside others.
func (s *sentence) stands(f finding) bool {
	const plausible = 0.5
	c, e := f.clause, f.entry
	words := s.Kana[c.Start:c.End]
	switch {
	case f.act != nil || e.Examples != nil || named(holdOff, unknownChange)(e) || e.Intent == vague && strings.HasSuffix(words, "?"):
		return true
	case lex.Cue("ends-ordering").Is(words) || lex.Cue("interjection").Is(words) || lex.Cue("hurries").Is(strings.TrimRight(words, "。!")):
		return false // a bare お願いします, or the "stop" of "stop, don't send it"
	case grammar.Narrates(s.Text, c):
		return f.confidence >= sure && lex.Cue("ends-ongoing").Suffix(strings.TrimRight(words, "。")) == 0 &&
			(e.Consequential() || e.Harmless() && e.Intent != chat && c.Things&lex.Trivial != 0)
	case e.Intent == noteReport || s.preparatory(f):
		return false
	case puzzling(f) || s.suspect(f):
		return true
	case e.Pool == catalog.Hint || e.Intent == chat:
		return false
	case e.Consequential():
		return f.confidence >= sure || f.confidence >= doubtful && (c.Mood == grammar.Request || c.Things&weighty != 0)
	case c.Mood == grammar.Remark:
		return f.confidence >= sure && e.Harmless() && c.Things&lex.Trivial != 0
	}
	return f.confidence >= sure || f.confidence >= plausible && c.Things&lex.Objects != 0 || f.mention != lex.Span{}
}

// puzzling reports whether a clause is an order that may matter and is not
// understood. It must not vanish beside one that is.
func puzzling(f finding) bool {
	c := f.clause
	ordered := c.Mood == grammar.Request && !soft(c) && c.Asked()&lex.Harmless == 0 && f.entry.Pool != catalog.Hint
	settled := f.confidence >= sure && f.entry.Harmless()
	return ordered && !settled && (len(c.Acts) == 0 || c.Things&lex.Objects&^lex.Trivial != 0 || f.confidence < likely && c.Things&lex.Trivial == 0 && c.Asked()&(lex.Do|lex.Open) == 0)
}

// suspect reports whether a clause that would not go ahead alone has something at
// stake. Being said beside a harmless request must not make it vanish.
func (s *sentence) suspect(f finding) bool {
	c := f.clause
	// A few words with no verb only qualify the request: "for the kids", 子ども向けに.
	fragment := len(s.Tokens(c.Span)) <= 3
	if words := s.At(c.Span); strings.ContainsFunc(words, lex.IsJapanese) {
		fragment = utf8.RuneCountInString(words) <= 7
	}
	switch {
	case f.entry.Harmless() && f.confidence >= sure, f.entry.Pool == catalog.Hint && f.confidence >= likely:
		return false
	case c.Things&(weighty|lex.Public|lex.Job) != 0:
		return true
	case c.Mood == grammar.Request && !soft(c) && c.Things&lex.Objects&^lex.Trivial != 0:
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
	if len(c.Acts) != 1 || !f.entry.Harmless() || f.mention != (lex.Span{}) || c.End+len("。") >= len(s.Norm) {
		return false
	}
	act := c.Acts[0]
	return act.Verb == lex.Open || act.Span == c.Span && act.Verb&lex.Harmless != 0 || soft(c) && lex.Cue("because").Suffix(s.At(c.Span)) > 0
}

// soft reports whether a clause may only state a plan or a wish, with nothing grave in it.
func soft(c grammar.Clause) bool {
	return slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Soft && a.Verb&lex.Grave == 0 })
}

// continues reports whether next only goes on with the request before it:
// "text Ken and tell him I am late".
func (s *sentence) continues(f, next finding) bool {
	switch messages := named("SEND_MESSAGE", "SEND_EMAIL", "MAKE_CALL"); {
	case f.clause.Span == next.clause.Span:
		return false
	case f.entry.Harmless():
		return f.entry == next.entry && (f.clause.Things&lex.Objects == 0 || next.clause.Things&lex.Objects == 0)
	case !messages(f.entry) || !messages(next.entry) || next.clause.Asked()&lex.Grave != 0:
		return false
	}
	return next.clause.Things&lex.People == 0 || lex.Cue("them").In(s.Text, next.clause.Span)
}
