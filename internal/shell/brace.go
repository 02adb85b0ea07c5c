package shell

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// braces expands a{b,c} and {1..3}.
func (r *reader) braces(w *syntax.Word) [][]syntax.WordPart {
	split := *w
	if !slices.ContainsFunc(w.Parts, opensBrace) {
		return [][]syntax.WordPart{w.Parts}
	}
	if !r.spend(braceWork(w.Parts)) || !syntax.SplitBraces(&split) {
		return [][]syntax.WordPart{w.Parts}
	}
	return r.alternatives(split.Parts)
}

func opensBrace(part syntax.WordPart) bool {
	lit, ok := part.(*syntax.Lit)
	return ok && strings.Contains(lit.Value, "{")
}

// braceWork is quadratic because splitting nested braces is.
func braceWork(parts []syntax.WordPart) int {
	count := 0
	for _, part := range parts {
		if lit, ok := part.(*syntax.Lit); ok {
			count += strings.Count(lit.Value, "{")
		}
	}
	count = min(count, 1<<15)
	return count * count
}

func (r *reader) alternatives(parts []syntax.WordPart) [][]syntax.WordPart {
	results := [][]syntax.WordPart{nil}
	for _, part := range parts {
		choices := [][]syntax.WordPart{{part}}
		if brace, ok := part.(*syntax.BraceExp); ok {
			choices = r.choices(brace)
		}
		var longer [][]syntax.WordPart
		for _, result := range results {
			for _, choice := range choices {
				if !r.spend(callCost/4 + 16*len(result)) {
					return nil
				}
				longer = append(longer, slices.Concat(result, choice))
			}
		}
		results = longer
	}
	return results
}

func (r *reader) choices(brace *syntax.BraceExp) (choices [][]syntax.WordPart) {
	if !brace.Sequence {
		for _, element := range brace.Elems {
			choices = append(choices, r.alternatives(element.Parts)...)
		}
		return choices
	}
	first, last := brace.Elems[0].Lit(), brace.Elems[1].Lit()
	from, err := strconv.Atoi(first)
	to, _ := strconv.Atoi(last)
	if err != nil {
		from, to = int(first[0]), int(last[0])
	}
	for n := min(from, to); n <= max(from, to) && r.spend(callCost/4); n++ {
		text := strconv.Itoa(n)
		if err != nil {
			text = string(rune(n))
		} else if len(first) > 1 && first[0] == '0' {
			text = strings.Repeat("0", max(len(first)-len(text), 0)) + text
		}
		choices = append(choices, []syntax.WordPart{&syntax.Lit{Value: text}})
	}
	return choices
}
