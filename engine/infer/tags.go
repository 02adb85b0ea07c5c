package infer

import (
	"math"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
)

// value is one slot as the words fill it.
type value struct {
	slot engine.Slot
	span lang.Span
}

// roles turns the network's tags into spans.
func (s *sentence) roles(c clause) (roles []value) {
	var words []lang.Span
	var tags [][]float32
	for i, token := range c.tokens {
		if last := len(words) - 1; i > 0 && s.oneWord(words[last], token.Span) {
			words[last].End = token.End
			for tag, p := range c.Roles[i] {
				tags[last][tag] += p
			}
		} else {
			words, tags = append(words, token.Span), append(tags, slices.Clone(c.Roles[i]))
		}
	}
	previous := 0
	for i, tag := range smoothed(tags) {
		span := words[i]
		switch {
		case tag != 0 && tag == previous:
			roles[len(roles)-1].span.End = span.End
		case tag != 0:
			roles = append(roles, value{engine.Slot(tag), span})
		}
		previous = tag
	}
	for i := 0; i < len(roles); i++ {
		role := roles[i]
		// A sum is exact, so the parser's edges are better than the network's.
		sums := slices.DeleteFunc(slices.Clone(s.amounts), func(a lang.Amount) bool { return !a.Overlaps(role.span) || !c.Holds(a.Span) })
		if role.slot == engine.SlotAmount && len(sums) == 1 && sums[0].Currency != "" {
			role.span = sums[0].Span
		} else if role.slot == engine.SlotAmount && len(sums) > 1 && sums[1].Start > role.span.Start {
			roles = slices.Insert(roles, i+1, value{role.slot, lang.Span{Start: sums[1].Start, End: max(role.span.End, sums[1].End)}})
			role.span = sums[0].Span
		}
		if i+1 < len(roles) && roles[i+1].slot == engine.SlotBody && lang.Cue("opens-role").Is(s.At(role.span)) {
			role.span.End = role.span.Start // the "that" of "tell her that…"
		}
		roles[i].span = s.trimmed(role, i > 0 && roles[i-1].span.End == role.span.Start)
	}
	return slices.DeleteFunc(roles, func(role value) bool { return role.span.Start >= role.span.End })
}

// trimmed is a role without the marks and little words that only tie it to the sentence. follows is set when it starts
// where another role ends.
func (s *sentence) trimmed(role value, follows bool) lang.Span {
	const marks = ` ,、:"“”「」『』` + "`"
	in := role.span
	if n := lang.Cue("opens-role").Prefix(s.At(in)); n > 0 && n < in.End-in.Start &&
		(!lang.IsJapanese(lang.First(s.At(in))) || follows || !lang.IsHiragana(lang.First(s.Norm[in.Start+n:]))) {
		in.Start += n
	}
	if n := lang.Cue("closes-role").Suffix(s.At(in)); n > 0 && n < in.End-in.Start && role.slot != engine.SlotBody &&
		!lang.IsHiragana(lang.Last(s.Norm[:in.End-n])) {
		in.End -= n
	}
	words := strings.TrimLeft(s.At(in), marks)
	return lang.Span{Start: in.End - len(words), End: in.End - len(words) + len(strings.TrimRight(words, marks))}
}

// oneWord reports whether two tokens are parts of one word, as in "3pm" or a long name in katakana.
func (s *sentence) oneWord(a, b lang.Span) bool {
	left, right := lang.Last(s.At(a)), lang.First(s.At(b))
	return a.End == b.Start && (lang.IsLatin(left) && lang.IsLatin(right) || lang.IsKatakana(left) && lang.IsKatakana(right))
}

// smoothed is the likeliest run of tags, where each change of tag has a cost, so that one doubtful word does not break a role.
func smoothed(p [][]float32) []int {
	const change = 1.0
	best := make([]float64, len(p[0]))
	came := make([][]int, len(p))
	for t := range p {
		top := slices.Max(best)
		leader := slices.Index(best, top)
		for tag := range best {
			from := tag
			if best[tag] < top-change {
				best[tag], from = top-change, leader
			}
			best[tag] += math.Log(float64(p[t][tag]) + 1e-9)
			came[t] = append(came[t], from)
		}
	}
	tags := make([]int, len(p))
	for t, tag := len(p)-1, slices.Index(best, slices.Max(best)); t >= 0; t-- {
		tags[t], tag = tag, came[t][tag]
	}
	return tags
}
