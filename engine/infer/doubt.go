package infer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// doubt recognises nonsense, other languages and missing referents.
func (s *sentence) doubt(c grammar.Clause, o opinion) (finding, bool) {
	top := o.top()
	framed := c.Mood == grammar.Question || c.Asked()&lang.Harmless != 0
	pointsAtNothing := c.Things&lang.Vague != 0 && (top.p < sure || top.entry.Intent == chat) && !top.entry.Consequential()
	var intent string
	switch {
	case s.foreign(c.Span, o, framed), top.entry.Intent == unknown && !framed && c.Things&(lang.Symptom|lang.Fatigue) == 0:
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
	open := lang.Cue("interrogative").In(s.Text, c.Span) || lang.Cue("open-question").In(s.Text, c.Span)
	if !asks || open || guess.Consequential() && guess.Intent != unknown || c.Things&lang.Trivial != 0 || c.Asked()&lang.Harmless != 0 {
		return false
	}
	if c.Mood == grammar.Request && len(c.Acts) > 0 && c.Acts[0].Start == c.Start && !c.Acts[0].Japanese() && strings.HasSuffix(words, "?") {
		return true
	}
	answerable := guess.Pool == catalog.Answer && guess.Intent != chat && utf8.RuneCountInString(words) > short
	return !answerable && lang.Cue("prompts").In(s.Text, c.Span)
}

// foreign reports whether a span is mostly not English or Japanese. A framed
// question or request may hold many unfamiliar names.
func (s *sentence) foreign(in lang.Span, o opinion, framed bool) bool {
	text := s.At(in)
	var letters, ours int
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			letters++
		}
		if lang.IsJapanese(r) || r < unicode.MaxASCII && lang.IsLatin(r) {
			ours++
		}
	}
	bareNumber := !strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsAny(text, "+-*/×÷^=%")
	switch {
	case ours == 0 || bareNumber || ours*2 <= letters && !framed:
		return true
	case !strings.ContainsFunc(text, lang.IsJapanese):
		return s.notEnglish(in, o, framed)
	case strings.ContainsFunc(s.Kana[in.Start:in.End], lang.IsHiragana) || letters <= 4:
		return !framed && o.familiar < 0.3
	}
	return !framed && o.familiar < 0.5 // a long run of Han characters alone may be Chinese
}

func (s *sentence) notEnglish(in lang.Span, o opinion, framed bool) bool {
	const mendable = 6 // letters from which a mended slip counts as a word
	tokens := s.Tokens(in)
	known := 0
	for _, token := range tokens {
		word := strings.ReplaceAll(s.At(token), "'", "")
		if s.knows(word) || len(word) >= mendable && len(lang.Within(s.listed, token)) > 0 {
			known++
		}
	}
	if framed {
		return known < 2 && len(tokens) > 5
	}
	return known*2 < len(tokens) && (o.top().p < sure || known == 0 && len(lang.Within(s.hits, in)) == 0)
}
