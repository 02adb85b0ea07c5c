package infer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// doubt recognises what the network has no means to read.
func (s *sentence) doubt(c clause) (finding, bool) {
	switch {
	case s.foreign(c):
		return fixed(unknown, c), true
	case s.prompts(c):
		return fixed(vague, c), true
	}
	return finding{}, false
}

// isQuestion reports whether a clause has a question's form, as a polite order may too.
func (s *sentence) isQuestion(c clause) bool {
	words := s.At(c.Span)
	return strings.HasSuffix(words, "?") || strings.HasSuffix(words, "か") || lang.Cue("open-question").Prefix(words) > 0 ||
		lang.Cue("interrogative").In(s.Text, c.Span)
}

// prompts recognises a script's "Continue?" or "Restart nginx?", which wants a yes to something that the reader cannot see.
func (s *sentence) prompts(c clause) bool {
	const short = 5 // tokens
	words, top := s.At(c.Span), c.top()
	if !strings.ContainsAny(words, "?/") && !strings.HasSuffix(words, "か") || top.entry.Consequential() && c.speech == Order ||
		c.Things&lang.Trivial != 0 || lang.Cue("interrogative").In(s.Text, c.Span) || lang.Cue("open-question").In(s.Text, c.Span) {
		return false
	}
	commands := strings.HasSuffix(words, "?") && slices.ContainsFunc(c.Hits, func(h lang.Hit) bool {
		return h.Start == c.Start && h.Verb != 0 && h.Verb&(lang.Harmless|lang.Do) == 0 && h.Form == lang.Base && !h.Japanese()
	})
	answerable := top.entry.Pool == catalog.Answer && top.entry.Intent != chat && (len(c.tokens) > short || top.p >= sure)
	return !answerable && (commands || lang.Cue("prompts").In(s.Text, c.Span))
}

// foreign reports whether a clause is mostly not English or Japanese. A request that is plain may hold many strange names.
func (s *sentence) foreign(c clause) bool {
	var words, known int
	for _, token := range c.tokens {
		if first := lang.First(s.At(token.Span)); unicode.IsLetter(first) {
			if words++; token.Word >= 0 || lang.IsHiragana(first) || lang.IsKatakana(first) || len(lang.Within(c.Hits, token.Span)) > 0 {
				known++
			}
		}
	}
	if words == 0 {
		return !strings.ContainsAny(s.At(c.Span), "+-*/×÷^=%")
	}
	return known == 0 || known*2 <= words && c.top().p < sure
}
