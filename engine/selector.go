package engine

// Selector picks out actions. Every field that is set must match, so the zero
// Selector matches all. Pattern, Target and Step take * as a wildcard and ignore
// ASCII case.
type Selector struct {
	Pattern string `json:"pattern,omitempty"`
	Domain  Domain `json:"domain,omitempty"`
	// Effects matches an action that has any of them.
	Effects Effects `json:"effects,omitzero"`
	Target  string  `json:"target,omitempty"`
	Step    string  `json:"step,omitempty"`
	// DerivedKey matches by itself, whatever the other fields say.
	DerivedKey string `json:"derived_key,omitempty"`
}

// Matches reports whether s picks out a.
func (s Selector) Matches(a Action) bool { return s.matches(&a) }

func (s *Selector) matches(a *Action) bool {
	if s.DerivedKey != "" {
		if s.DerivedKey == a.DerivedKey() {
			return true
		}
		if *s == (Selector{DerivedKey: s.DerivedKey}) {
			return false
		}
	}
	return (s.Domain == "" || s.Domain == a.Domain) &&
		(s.Effects == 0 || a.Effects.OrChange().Has(s.Effects)) &&
		(s.Pattern == "" || glob(s.Pattern, a.Kind())) &&
		(s.Target == "" || glob(s.Target, a.Target)) &&
		(s.Step == "" || glob(s.Step, a.Step))
}

// glob differs from path.Match in that * crosses slashes and nothing else is
// special, which suits commands and addresses.
func glob(pattern, s string) bool {
	p, i, star, resume := 0, 0, -1, 0
	for i < len(s) {
		switch {
		case p < len(pattern) && pattern[p] == '*':
			star, resume = p, i
			p++
		case p < len(pattern) && lower(pattern[p]) == lower(s[i]):
			p++
			i++
		case star >= 0:
			resume++
			p, i = star+1, resume
		default:
			return false
		}
	}
	for p < len(pattern) && pattern[p] == '*' {
		p++
	}
	return p == len(pattern)
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}
