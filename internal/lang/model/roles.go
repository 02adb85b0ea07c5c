package model

import (
	"math"
	"slices"
)

// Role is the words that fill one slot.
type Role struct {
	// Slot is the number of an engine.Slot.
	Slot int
	// First and Last count tokens.
	First, Last int
}

// Tag is a token's part in a role: zero for none, and then for each slot its first token and its later ones.
type Tag int

// TagOf is the tag of a token in a slot's role.
func TagOf(slot int, first bool) Tag {
	if first {
		return Tag(2*slot - 1)
	}
	return Tag(2 * slot)
}

func (t Tag) slot() int   { return int(t+1) / 2 }
func (t Tag) opens() bool { return t%2 == 1 }

// Expected is the roles as they are heard by someone who expects some, such as after asking for one.
func (m *Model) Expected(tokens []Token, p Prediction) []Role {
	const keenness = 1.4 // against each token's having no role
	return m.roles(tokens, p.tags, keenness)
}

// Without returns a prediction in which no token fills a slot, for [Model.Expected].
func (p Prediction) Without(slot int) Prediction {
	p.tags = slices.Clone(p.tags)
	for i, scores := range p.tags {
		p.tags[i] = slices.Clone(scores)
		p.tags[i][TagOf(slot, true)], p.tags[i][TagOf(slot, false)] = float32(math.Inf(-1)), float32(math.Inf(-1))
	}
	return p
}

// roles finds the likeliest run of tags, from each token's scores and the learnt score of one tag after another.
func (m *Model) roles(tokens []Token, scores [][]float32, keenness float32) (roles []Role) {
	n := len(scores[0])
	never := slices.Repeat([]float32{float32(math.Inf(-1))}, n)
	best := slices.Clone(never)
	best[0] = 0 // as if no role went before
	came := make([][]int, len(tokens))
	for t, token := range tokens {
		next := slices.Clone(never)
		came[t] = make([]int, n)
		for from := range Tag(n) {
			for to := range Tag(n) {
				continues := !to.opens() && to.slot() == from.slot()
				score := best[from] + m.follows[int(from)*n+int(to)] + scores[t][to]
				if score > next[to] && (continues || !token.Glued && (to == 0 || to.opens())) {
					next[to], came[t][to] = score, int(from)
				}
			}
		}
		best = next
		best[0] -= keenness
	}
	last := 0
	for t, tag := len(tokens)-1, Tag(slices.Index(best, slices.Max(best))); t >= 0; t, tag = t-1, Tag(came[t][tag]) {
		if tag != 0 {
			last = max(last, t)
		}
		if tag.opens() {
			roles, last = append(roles, Role{tag.slot(), t, last}), 0
		}
	}
	slices.Reverse(roles)
	return roles
}
