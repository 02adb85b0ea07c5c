package knowledge

import "strings"

// An entry is one alternative of a table's rule. Its first and last bytes rule most names out at once.
type entry struct {
	pattern, verb string
	first, last   byte
}

// Classify looks one name up in a section that is a plain table, and returns its verb or "".
func Classify(table, name string) string {
	p := Lookup(table)
	if p == nil {
		return ""
	}
	p.tabulated.Do(p.tabulate)
	name = strings.ToLower(name)
	var first, last byte
	if name != "" {
		first, last = name[0], name[len(name)-1]
	}
	for i := range p.entries {
		e := &p.entries[i]
		if (e.first == '*' || e.first == first) && (e.last == '*' || e.last == last) && Wildcard(e.pattern, name) {
			return e.verb
		}
	}
	return ""
}

func (p *Program) tabulate() {
	for _, rule := range p.rules {
		alternatives := "*"
		if len(rule.pattern) > 0 {
			alternatives = rule.pattern[0]
		}
		for pattern := range strings.SplitSeq(alternatives, "|") {
			e := entry{pattern: pattern, verb: rule.Steps[0].Verb}
			if pattern != "" {
				e.first, e.last = pattern[0], pattern[len(pattern)-1]
			}
			p.entries = append(p.entries, e)
		}
	}
}
