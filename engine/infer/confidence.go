package infer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// pool adds to a harmless reading the others that come to the same thing, best
// first, until there is no more reason to ask.
func (s *sentence) pool(f *finding, o opinion) {
	c := f.clause
	f.stakes = o.mass((*catalog.Entry).Consequential)
	looks := f.entry.Effects.OnlyReads() && (c.Mood == grammar.Question || c.Asked() != 0 && c.Asked()&lex.Look != 0)
	plays := f.entry.Pool == "media" && c.Asked()&lex.Play != 0
	if f.entry.Intent == chat && !looks {
		return // small talk is where the model puts what it cannot place
	}
	for _, g := range o.guesses {
		same := g.entry.Pool == f.entry.Pool || g.entry.Harmless() && (g.entry.Effects.OnlyReads() || looks || plays)
		// Words that plainly ask are neither a hint nor nonsense.
		ruledOut := (looks || plays) && (g.entry.Pool == catalog.Hint || g.entry.Intent == unknown)
		if g.entry != f.entry && f.confidence < sure && (same || ruledOut) {
			f.confidence += g.p
		}
	}
	if (looks || plays) && f.confidence < sure {
		f.confidence = max(f.confidence, min(sure, f.confidence+1-o.mass(func(*catalog.Entry) bool { return true })))
	}
}

// guard keeps a harmless reading from going ahead while the words name something
// weighty that it does not explain, or point at something unnamed.
func (s *sentence) guard(f *finding, o opinion) {
	const unexplained = 0.6
	c := f.clause
	if lex.Things(c.Hits)&lex.Vague != 0 {
		f.confidence = min(f.confidence, unexplained)
	}
	if s.isContent(f.entry, c) || c.Mood == grammar.Question {
		return
	}
	for _, h := range c.Hits {
		if h.Thing&weighty&^f.entry.About == 0 || s.isPlace(h, c) {
			continue
		}
		f.confidence, f.mention = min(f.confidence, unexplained), h.Span
		if c.Mood == grammar.Request && (f.entry.Intent == chat || o.top().p < doubtful) {
			f.entry, f.mention = catalog.Get(unknownChange), lex.Span{}
		}
		return
	}
}

// isPlace reports whether a noun only says where a trivial thing is: "the garage light".
func (s *sentence) isPlace(h lex.Hit, c grammar.Clause) bool {
	return h.Thing&(lex.Door|lex.Data) != 0 && slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Object.Thing&lex.Trivial != 0 })
}

// doubt recognises nonsense, other languages and missing referents.
func (s *sentence) doubt(c grammar.Clause, o opinion) (finding, bool) {
	f := finding{clause: c}
	top := o.top()
	framed := c.Mood == grammar.Question || c.Asked()&lex.Harmless != 0
	switch {
	case s.foreign(c.Span, o, framed), top.entry.Intent == unknown && !framed && lex.Things(c.Hits)&(lex.Symptom|lex.Fatigue) == 0:
		f.entry = catalog.Get(unknown)
	case top.entry.Intent == vague && !framed, lex.Things(c.Hits)&lex.Vague != 0 && (top.p < sure || top.entry.Intent == chat) && !top.entry.Consequential():
		f.entry = catalog.Get(vague)
	default:
		return f, false
	}
	f.confidence = f.entry.Confidence.Float()
	return f, true
}

// foreign reports whether a span is mostly not English or Japanese. A plain
// question or request may hold many unfamiliar names.
func (s *sentence) foreign(in lex.Span, o opinion, framed bool) bool {
	text := s.At(in)
	var letters, ours int
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			letters++
		}
		if lex.IsJapanese(r) || r < unicode.MaxASCII && lex.IsLatin(r) {
			ours++
		}
	}
	if ours*2 <= letters && !framed || ours == 0 {
		return true
	}
	if strings.ContainsFunc(text, lex.IsJapanese) {
		kana := strings.ContainsFunc(s.Kana[in.Start:in.End], lex.IsHiragana)
		return !framed && (o.familiar < 0.3 || !kana && o.familiar < 0.5 && letters > 4)
	}
	tokens := s.Tokens(in)
	known := 0
	for _, token := range tokens {
		if word := strings.ReplaceAll(s.At(token), "'", ""); word[0] <= '9' || s.model.Knows(word) || lex.Cue("number").Is(word) {
			known++
		}
	}
	if framed {
		return known < 2 && len(tokens) > 5
	}
	return known*2 < len(tokens) && (o.top().p < sure || known == 0 && len(lex.Within(s.hits, in)) == 0)
}
