package engine

// Selector picks out actions. Every field that is set must match, so the zero
// Selector matches all. Pattern, Target and Step take * as a wildcard and ignore
// ASCII case; see also [PlainPattern]. Step matches any spelling of a [Command].
type Selector struct {
	Pattern string `json:"pattern,omitempty"`
	Domain  Domain `json:"domain,omitempty"`
	// Effects matches an action that has any of them.
	Effects Effects `json:"effects,omitzero"`
	Target  string  `json:"target,omitempty"`
	Step    string  `json:"step,omitempty"`
	// Glob makes a * in Step stop at a slash, as in a path. Only ** crosses one.
	Glob bool `json:"glob,omitempty"`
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
		(s.Pattern == "" || fits(s.Pattern, a.Kind())) &&
		(s.Target == "" || fits(s.Target, a.Target)) &&
		(s.Step == "" || fitsStep(s.Step, a, s.Glob))
}
