package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// strangeVerb reports whether a harmless reading rests on its topic alone. "Air
// the interview on the podcast" sounds like playing a podcast, but nobody asks
// for that with "air".
func (s *sentence) strangeVerb(f finding) bool {
	c := f.clause
	class := slices.Index(s.model.Classes, f.entry.Intent)
	verb, ok := s.mainVerb(c)
	if !ok || class < 0 || c.Mood == grammar.Question || c.Asked()&lex.Harmless != 0 {
		return false
	}
	const least = 0.04 // of the support that the whole clause gives
	var support, total float32
	for _, feature := range s.features(c.Span) {
		weight := s.model.Support(feature, class)
		if total += weight; verb.Holds(feature.Span) {
			support += weight
		}
	}
	return support <= least*total
}

// withdraws reports whether a clause read as adding something ends by doing without it.
func (s *sentence) withdraws(f finding) bool {
	return f.entry.Pool == catalog.Organise && lex.Cue("ends-withdrawing").Suffix(strings.TrimRight(s.At(f.clause.Span), "。!")) > 0
}

// mainVerb is where an unlisted verb would stand: first in English, last in Japanese.
func (s *sentence) mainVerb(c grammar.Clause) (lex.Span, bool) {
	const shortest = 4 // words; fewer are a clipped request, such as "weather Paris"
	if len(c.Acts) > 0 {
		return lex.Span{}, false
	}
	words := s.At(c.Span)
	if strings.ContainsFunc(words, lex.IsJapanese) {
		stem := strings.TrimRightFunc(words, func(r rune) bool { return !lex.IsKanji(r) && !lex.IsKatakana(r) })
		before := strings.TrimRightFunc(stem, func(r rune) bool { return lex.IsKanji(r) || lex.IsKatakana(r) })
		verb := lex.Span{Start: c.Start + len(before), End: c.Start + len(stem)}
		return verb, c.Mood == grammar.Request && before != "" && verb.Start < verb.End && len(lex.Within(c.Hits, verb)) == 0 &&
			!strings.ContainsRune("をにへのはで", lex.First(words[len(stem):]))
	}
	tokens := s.Tokens(grammar.Opening(s.Text, c.Span))
	if len(tokens) < shortest {
		return lex.Span{}, false
	}
	word := s.At(tokens[0])
	grammatical := lex.Cue("not-a-verb").Is(word) || lex.Cue("determiner").Is(word) || strings.Contains(word, "'") || word[0] <= '9'
	return tokens[0], !grammatical && len(lex.Within(c.Hits, tokens[0])) == 0
}
