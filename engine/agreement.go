package engine

import "slices"

// AgreementKind is what was agreed. Unset counts as never.
type AgreementKind uint8

// The kinds of agreement, in order of precedence.
const (
	AgreeNever AgreementKind = iota + 1
	AgreeAsk
	AgreeAllow
)

var agreementKindNames = []string{"never", "ask", "allow"}

func (AgreementKind) names() []string  { return agreementKindNames }
func (a AgreementKind) String() string { return nameOf(a) }

// Agreement is something that the person decided in advance.
//
// An ask or never agreement applies to whatever its Selector matches. An allow
// agreement is narrower: the domain and target must be the same, the effects
// among its own, and the amount and scores no worse than it records. Its pattern
// can only narrow it further. A binding or a step stands in for the target.
type Agreement struct {
	Kind AgreementKind `json:"kind"`
	Selector
	// Session, if set, confines the agreement to that session.
	Session string `json:"session,omitempty"`
	// Note is the person's reason, shown when the agreement applies.
	Note Text `json:"note,omitzero"`

	// Over, if set, confines an ask or never agreement to amounts above it, or not known to be within it.
	Over Money `json:"over,omitzero"`

	// Amount and Scores are the most that an allow agreement covers.
	Amount Money  `json:"amount,omitzero"`
	Scores Scores `json:"scores,omitzero"`
	// Wild lets an allow agreement's pattern, target and step hold wildcards.
	// One recorded from a question is literal, since a target may contain *.
	Wild bool `json:"wild,omitempty"`
	// Binding confines an allow agreement to the actions that resolve to the same.
	Binding *Binding `json:"binding,omitempty"`
}

// Allowance returns the allow agreement for exactly what a person saw. With an
// empty session it holds for good.
func Allowance(a Action, seen Scores, session string) Agreement {
	g := Agreement{
		Kind:     AgreeAllow,
		Selector: Selector{Pattern: a.Kind(), Domain: a.Domain, Effects: a.Effects.OrChange(), Target: a.Target},
		Session:  session, Amount: a.Amount, Scores: seen,
	}
	if a.Binding != nil {
		g.Target, g.Binding = "", &Binding{ID: a.Binding.ID, Shown: a.Binding.Shown}
	}
	return g
}

// Unbound reports whether g records a yes by its pattern and target alone. It
// covers no action that resolves to more than those say.
func (g Agreement) Unbound() bool {
	return g.Kind == AgreeAllow && g.Binding == nil && !g.Wild && g.Step == "" && g.Pattern != "" && g.Scores.Confidence > 0
}

// names reports whether an allow agreement is about a, whatever its effects and scores.
func (g *Agreement) names(a *Action) bool {
	switch {
	case g.Binding != nil:
		agreed := func(b Binding) bool { return b.ID == g.Binding.ID }
		return a.Binding != nil && (agreed(*a.Binding) || slices.ContainsFunc(a.Binding.Readings, agreed))
	case a.Binding != nil && !a.Binding.InTarget && g.Unbound(), g.Pattern != "" && !g.same(g.Pattern, a.Kind(), glob):
		return false
	case g.Step == "":
		return g.same(g.Target, a.Target, glob)
	}
	spelt := func(spelling string) bool { return g.same(g.Step, spelling, globNames) }
	parsed := a.Command != nil && slices.ContainsFunc(a.Command.Same, spelt)
	// A tool's step is only its name, which says nothing of what it acts on.
	if g.Target != "" || a.Step == a.Pattern {
		return g.same(g.Target, a.Target, glob) && (parsed || g.same(g.Step, a.Step, glob))
	}
	return parsed || a.Command == nil && spelt(a.Step)
}

// same makes only the agreement plain: a look-alike in the action is another thing.
func (g *Agreement) same(agreed, got string, match func(pattern, s string) bool) bool {
	typed := PlainPattern(agreed)
	return agreed == got || typed == got || g.Wild && (match(agreed, got) || match(typed, got))
}

func (g *Agreement) allows(a *Action, s Scores) bool {
	return g.Domain == a.Domain && a.Effects.OrChange()&^g.Effects == 0 && g.names(a) &&
		(a.Amount.IsZero() || a.Amount.Currency == g.Amount.Currency && a.Amount.Value <= g.Amount.Value) &&
		s.Confidence >= g.Scores.Confidence && s.Risk <= g.Scores.Risk &&
		s.Reversibility >= g.Scores.Reversibility && s.Sensitivity <= g.Scores.Sensitivity
}

func (g *Agreement) spares(amount Money) bool {
	return !g.Over.IsZero() && amount.Currency == g.Over.Currency && amount.Value <= g.Over.Value
}

// findAgreement returns a copy of the matching agreement of highest precedence.
func findAgreement(a *Action, v *Verdict, f *Facts) *Agreement {
	mayLift := v.mayLift() && !a.Bearing.Objects()
	var found *Agreement
	for i := range f.Policy.Agreements {
		g := &f.Policy.Agreements[i]
		kind := orElse(g.Kind, AgreeNever)
		if g.Session != "" && g.Session != f.Context.Session || found != nil && found.Kind <= kind {
			continue
		}
		if kind == AgreeAllow && mayLift && g.allows(a, v.Scores) || kind != AgreeAllow && g.matches(a) && !g.spares(a.Amount) {
			match := *g
			match.Kind = kind
			found = &match
		}
	}
	return found
}
