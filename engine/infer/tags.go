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
	previous := 0
	for i, tag := range smoothed(c.Roles) {
		span := c.tokens[i].Span
		if i > 0 && c.tokens[i-1].End == span.Start && lang.IsLatin(lang.Last(s.Norm[:span.Start])) && lang.IsLatin(lang.First(s.At(span))) {
			tag = previous // "3pm" is one word
		}
		switch {
		case tag != 0 && tag == previous:
			roles[len(roles)-1].span.End = span.End
		case tag != 0:
			roles = append(roles, value{engine.Slot(tag), span})
		}
		previous = tag
	}
	for i, role := range roles {
		// A sum is exact, so the parser's edges are better than the network's.
		sums := slices.DeleteFunc(slices.Clone(s.amounts), func(a lang.Amount) bool { return !a.Overlaps(role.span) || !c.Holds(a.Span) })
		if role.slot == engine.SlotAmount && len(sums) == 1 && sums[0].Currency != "" {
			role.span = sums[0].Span
		}
		words := strings.TrimLeft(s.At(role.span), edges)
		roles[i].span = lang.Span{Start: role.span.End - len(words), End: role.span.End - len(words) + len(strings.TrimRight(words, edges))}
	}
	return slices.DeleteFunc(roles, func(role value) bool { return role.span.Start >= role.span.End })
}

const edges = ` ,、:"“”「」『』` + "`"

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
