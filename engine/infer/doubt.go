package infer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// doubt recognises nonsense, other languages and missing referents.
func (s *sentence) doubt(c grammar.Clause, o opinion) (finding, bool) {
	top := o.top()
	framed := c.Mood == grammar.Question || c.Asked()&lex.Harmless != 0
	pointsAtNothing := c.Things&lex.Vague != 0 && (top.p < sure || top.entry.Intent == chat) && !top.entry.Consequential()
	var intent string
	switch {
	case s.foreign(c.Span, o, framed), top.entry.Intent == unknown && !framed && c.Things&(lex.Symptom|lex.Fatigue) == 0:
		intent = unknown
	case pointsAtNothing, top.entry.Intent == vague && !framed, s.prompts(c, top.entry):
		intent = vague
	default:
		return finding{}, false
	}
	if c.Mood == grammar.Request && c.Things&weighty != 0 {
		intent = unknownChange
	}
	return fixed(intent, c), true
}

// prompts recognises a script's "Continue?" or "Restart nginx?", which wants a yes
// to something that the reader cannot see.
func (s *sentence) prompts(c grammar.Clause, guess *catalog.Entry) bool {
	const short = 14 // characters
	words := s.At(c.Span)
	asks := strings.ContainsAny(words, "?/") || strings.HasSuffix(words, "か")
	open := lex.Cue("interrogative").In(s.Text, c.Span) || lex.Cue("open-question").In(s.Text, c.Span)
	if !asks || open || guess.Consequential() && guess.Intent != unknown || c.Things&lex.Trivial != 0 || c.Asked()&lex.Harmless != 0 {
		return false
	}
	if c.Mood == grammar.Request && len(c.Acts) > 0 && c.Acts[0].Start == c.Start && !c.Acts[0].Japanese() && strings.HasSuffix(words, "?") {
		return true
	}
	answerable := guess.Pool == catalog.Answer && guess.Intent != chat && utf8.RuneCountInString(words) > short
	return !answerable && lex.Cue("prompts").In(s.Text, c.Span)
}

// foreign reports whether a span is mostly not English or Japanese. A framed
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
	switch {
	case ours == 0 || bareNumber || ours*2 <= letters && !framed:
		return true
	case !strings.ContainsFunc(text, lex.IsJapanese):
		return s.notEnglish(in, o, framed)
	case strings.ContainsFunc(s.Kana[in.Start:in.End], lex.IsHiragana) || letters <= 4:
		return !framed && o.familiar < 0.3
	}
	return !framed && o.familiar < 0.5 // a long run of Han characters alone may be Chinese
}

func (s *sentence) notEnglish(in lex.Span, o opinion, framed bool) bool {
	const mendable = 6 // letters from which a mended slip counts as a word
	tokens := s.Tokens(in)
	known := 0
	for _, token := range tokens {
		word := strings.ReplaceAll(s.At(token), "'", "")
		if s.knows(word) || len(word) >= mendable && len(lex.Within(s.listed, token)) > 0 {
			known++
		}
	}
	if framed {
		return known < 2 && len(tokens) > 5
	}
	return known*2 < len(tokens) && (o.top().p < sure || known == 0 && len(lex.Within(s.hits, in)) == 0)
}
