package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

// value is one slot as the words fill it.
type value struct {
	slot engine.Slot
	span lang.Span
}

// roles gives the network's roles as spans of the text.
func (s *sentence) roles(c clause, found []model.Role) (roles []value) {
	for _, role := range found {
		roles = append(roles, value{engine.Slot(role.Slot), lang.Span{Start: c.tokens[role.First].Start, End: c.tokens[role.Last].End}})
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
		const marks = ` ,、:"“”「」『』` + "`"
		words := strings.TrimLeft(s.At(role.span), marks)
		start := role.span.End - len(words)
		roles[i].span = lang.Span{Start: start, End: start + len(strings.TrimRight(words, marks))}
	}
	return slices.DeleteFunc(roles, func(role value) bool { return role.span.Start >= role.span.End })
}
