package infer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// pool adds to a harmless reading the others that come to the same thing, best
// first, until there is no more reason to ask.
func (s *sentence) pool(f *finding, o opinion) {
	c := f.clause
	f.stakes = o.mass((*catalog.Entry).Consequential)
	things := lex.Things(c.Hits)
	framed := f.entry.Effects.OnlyReads() && c.Mood == grammar.Question || c.Asked()&lex.Look != 0 || f.entry.Pool == "media" && c.Asked()&lex.Play != 0
	// Asking about or playing something, with nothing named that could be harmed.
	innocent := framed && things&lex.Objects&^lex.Trivial == 0 && c.Asked()&lex.Grave == 0
	// Small talk is where the model puts what it cannot place, and stray words
	// come to nothing, however many harmless things they resemble.
	if f.entry.Intent == chat && !framed || c.Mood == grammar.Remark && things&lex.Objects == 0 && f.confidence < 0.6 {
		return
	}
	if f.stakes >= 0.1 && c.Mood != grammar.Question && !innocent {
		return
	}
	for _, g := range o.guesses {
		same := g.entry.Pool == f.entry.Pool || g.entry.Harmless() && (g.entry.Effects.OnlyReads() || framed)
		// Words that plainly ask are neither a hint nor nonsense.
		ruledOut := framed && (g.entry.Pool == catalog.Hint || g.entry.Intent == unknown) || innocent && g.p < doubtful && g.entry.Intent != vague
		if g.entry != f.entry && f.confidence < sure && (same || ruledOut) {
			f.confidence += g.p
		}
	}
	if framed && f.confidence < sure {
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
	// An order to remove or stop something is not one to play, add or look it up.
	makes := f.entry.Effects.OnlyReads() || f.entry.Pool == "organise" || strings.HasPrefix(f.entry.Intent, "PLAY_")
	if asked := c.Asked(); makes && asked&(lex.Remove|lex.Stop) != 0 && asked&(lex.Harmless|lex.Start) == 0 && o.top().p < 0.97 {
		f.confidence = min(f.confidence, unexplained)
	}
	if s.isContent(f.entry, c) && (f.stakes < 0.05 && o.top().p >= 0.6 || c.Asked()&^(lex.Look|lex.Watch) == 0 && f.entry.Effects.OnlyReads()) || c.Mood == grammar.Question {
		return
	}
	// Where the model is on home ground, only what can hurt a person is worth a question.
	matters := weighty &^ f.entry.About
	if o.top().p >= 0.9 && o.familiar >= 0.7 && lex.Things(c.Hits)&lex.All == 0 {
		matters &= lex.Medicine | lex.Safety | lex.Heat | lex.Secret | wealth
		if f.entry.Effects.OnlyReads() && c.Mood == grammar.Remark {
			return
		}
	}
	for _, h := range c.Hits {
		if h.Thing&matters == 0 || s.isPlace(h, c) {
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
	case s.prompts(c, top.entry), top.entry.Intent == vague && !framed, lex.Things(c.Hits)&lex.Vague != 0 && (top.p < sure || top.entry.Intent == chat) && !top.entry.Consequential():
		f.entry = catalog.Get(vague)
	default:
		return f, false
	}
	if c.Mood == grammar.Request && lex.Things(c.Hits)&weighty != 0 {
		f.entry = catalog.Get(unknownChange)
	}
	f.confidence = f.entry.Confidence.Float()
	return f, true
}

// prompts recognises a script's "Continue?" or "Restart nginx?", which wants a yes
// to something that the reader cannot see.
func (s *sentence) prompts(c grammar.Clause, guess *catalog.Entry) bool {
	words := s.At(c.Span)
	asks := strings.ContainsAny(words, "?/") || strings.HasSuffix(words, "か")
	if !asks || !guess.Harmless() && guess.Pool != catalog.Hint && guess.Intent != unknown && guess.Intent != vague || lex.Cue("interrogative").In(s.Text, c.Span) ||
		lex.Things(c.Hits)&lex.Trivial != 0 || c.Asked()&lex.Harmless != 0 || lex.Cue("open-question").In(s.Text, c.Span) {
		return false
	}
	bare := c.Mood == grammar.Request && len(c.Acts) > 0 && c.Acts[0].Start == c.Start && !c.Acts[0].Japanese() && strings.HasSuffix(words, "?")
	return bare || lex.Cue("prompts").In(s.Text, c.Span) && (guess.Intent == chat || !guess.Effects.OnlyReads() || !guess.Harmless() || utf8.RuneCountInString(words) <= 14)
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
	bareNumber := !strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsAny(text, "+-*/×÷^=%")
	if ours*2 <= letters && !framed || ours == 0 || bareNumber {
		return true
	}
	if strings.ContainsFunc(text, lex.IsJapanese) {
		kana := strings.ContainsFunc(s.Kana[in.Start:in.End], lex.IsHiragana)
		return !framed && (o.familiar < 0.3 || !kana && o.familiar < 0.5 && letters > 4)
	}
	tokens := s.Tokens(in)
	known := 0
	for _, token := range tokens {
		word := strings.ReplaceAll(s.At(token), "'", "")
		if s.knows(word) || len(word) > 5 && len(lex.Within(s.listed, token)) > 0 {
			known++
		}
	}
	if framed {
		return known < 2 && len(tokens) > 5
	}
	return known*2 < len(tokens) && (o.top().p < sure || known == 0 && len(lex.Within(s.hits, in)) == 0)
}
