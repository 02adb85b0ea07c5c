package knowledge

import "strings"

// Match returns the steps of the first rule that fits, or nil.
func (a *Args) Match() []Step {
	for _, rule := range a.program.rules {
		if used, ok := a.fit(rule.pattern); ok {
			a.used = used
			return rule.Steps
		}
	}
	return nil
}

func (a *Args) fit(pattern []string) (used int, ok bool) {
	for _, term := range pattern {
		term, negated := strings.CutPrefix(term, "!")
		next := used
		switch {
		case term == "$":
			ok = used == len(a.operands)
		case strings.HasPrefix(term, "-"):
			ok = a.Has(term)
		case strings.HasPrefix(term, "~"):
			ok = a.find(term[1:], used) >= 0
		case strings.HasPrefix(term, ".."):
			next = a.find(term[2:], used) + 1
			ok = next > 0
		default:
			next++
			ok = used < len(a.operands) && Fits(term, strings.ToLower(a.operands[used].Text))
		}
		if ok == negated {
			return 0, false
		}
		if !negated {
			used = next
		}
	}
	return used, true
}

func (a *Args) find(alternatives string, from int) int {
	for i := from; i < len(a.operands); i++ {
		if Fits(alternatives, strings.ToLower(a.operands[i].Text)) {
			return i
		}
	}
	return -1
}

// Fits reports whether text is one of the alternatives "a|b*|*c", where * stands for any text.
func Fits(alternatives, text string) bool {
	for pattern := range strings.SplitSeq(alternatives, "|") {
		if Wildcard(pattern, text) {
			return true
		}
	}
	return false
}

// Wildcard reports whether text fits one pattern, where * stands for any text.
func Wildcard(pattern, text string) bool {
	part, pattern, starred := strings.Cut(pattern, "*")
	if !starred {
		return part == text
	}
	text, ok := strings.CutPrefix(text, part)
	for ok {
		if part, pattern, starred = strings.Cut(pattern, "*"); !starred {
			return strings.HasSuffix(text, part)
		}
		_, text, ok = strings.Cut(text, part)
	}
	return false
}
