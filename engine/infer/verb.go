package infer

import (
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// strangeVerb reports whether a harmless reading rests on its topic alone. "Air
// the interview on the podcast" sounds like playing a podcast, but nobody asks
// for that with "air".
func (s *sentence) strangeVerb(f finding) bool {
	c := f.clause
	verb, ok := s.mainVerb(c)
	if !ok || c.Mood == grammar.Question || c.Asked()&lang.Harmless != 0 {
		return false
	}
	const least = 0.04 // of the support that the whole clause gives
	var support, total float32
	weights := s.model.Support(s.phrase(c.Span), f.entry.Intent)
	for _, w := range weights {
		if total += w.Weight; verb.Holds(w.Span) {
			support += w.Weight
		}
	}
	return weights != nil && support <= least*total
}

// withdraws reports whether a clause read as adding something ends by doing without it.
func (s *sentence) withdraws(f finding) bool {
	return f.entry.Pool == catalog.Organise && lang.Cue("ends-withdrawing").Suffix(strings.TrimRight(s.At(f.clause.Span), "。!")) > 0
}

// mainVerb is where an unlisted verb would stand: first in English, last in Japanese.
func (s *sentence) mainVerb(c grammar.Clause) (lang.Span, bool) {
	const shortest = 4 // words; fewer are a clipped request, such as "weather Paris"
	if len(c.Acts) > 0 {
		return lang.Span{}, false
	}
	words := s.At(c.Span)
	if strings.ContainsFunc(words, lang.IsJapanese) {
		stem := strings.TrimRightFunc(words, func(r rune) bool { return !lang.IsKanji(r) && !lang.IsKatakana(r) })
		before := strings.TrimRightFunc(stem, func(r rune) bool { return lang.IsKanji(r) || lang.IsKatakana(r) })
		verb := lang.Span{Start: c.Start + len(before), End: c.Start + len(stem)}
		return verb, c.Mood == grammar.Request && before != "" && verb.Start < verb.End && len(lang.Within(c.Hits, verb)) == 0 &&
			!strings.ContainsRune("をにへのはで", lang.First(words[len(stem):]))
	}
	tokens := s.Tokens(grammar.Opening(s.Text, c.Span))
	if len(tokens) < shortest {
		return lang.Span{}, false
	}
	word := s.At(tokens[0])
	grammatical := lang.Cue("not-a-verb").Is(word) || lang.Cue("determiner").Is(word) || strings.Contains(word, "'") || word[0] <= '9'
	return tokens[0], !grammatical && len(lang.Within(c.Hits, tokens[0])) == 0
}
