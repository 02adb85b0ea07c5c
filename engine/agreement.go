package engine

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
// and step can only narrow it further.
type Agreement struct {
	Kind AgreementKind `json:"kind"`
	Selector
	// Session, if set, confines the agreement to that session.
	Session string `json:"session,omitempty"`
	// Note is the person's reason, shown when the agreement applies.
	Note Text `json:"note,omitzero"`

	// Amount and Scores are the most that an allow agreement covers.
	Amount Money  `json:"amount,omitzero"`
	Scores Scores `json:"scores,omitzero"`
	// Wild lets an allow agreement's pattern, target and step hold wildcards.
	// One recorded from a question is literal, since a target may contain *.
	Wild bool `json:"wild,omitempty"`
}

// Allowance returns the allow agreement for exactly what a person saw. With an
// empty session it holds for good.
func Allowance(a Action, seen Scores, session string) Agreement {
	return Agreement{
		Kind:     AgreeAllow,
		Selector: Selector{Pattern: a.Kind(), Domain: a.Domain, Effects: a.Effects.OrChange(), Target: a.Target},
		Session:  session, Amount: a.Amount, Scores: seen,
	}
}

func (g *Agreement) allows(a *Action, s Scores) bool {
	same := func(agreed, got string) bool { return agreed == got || g.Wild && glob(agreed, got) }
	return g.Domain == a.Domain && a.Effects.OrChange()&^g.Effects == 0 && same(g.Target, a.Target) &&
		(g.Pattern == "" || same(g.Pattern, a.Kind())) && (g.Step == "" || same(g.Step, a.Step)) &&
		(a.Amount.IsZero() || a.Amount.Currency == g.Amount.Currency && a.Amount.Value <= g.Amount.Value) &&
		s.Confidence >= g.Scores.Confidence && s.Risk <= g.Scores.Risk &&
		s.Reversibility >= g.Scores.Reversibility && s.Sensitivity <= g.Scores.Sensitivity
}

// findAgreement returns a copy of the matching agreement of highest precedence.
func findAgreement(a *Action, v *Verdict, f *Facts) *Agreement {
	// A yes given in advance covers no surprise, and cannot stand in for an approver's.
	mayLift := len(v.Approvers) == 0 && !v.Rules.Has(R41) && !v.isLarge()
	var found *Agreement
	for i := range f.Policy.Agreements {
		g := &f.Policy.Agreements[i]
		kind := orElse(g.Kind, AgreeNever)
		if g.Session != "" && g.Session != f.Context.Session || found != nil && found.Kind <= kind {
			continue
		}
		if kind == AgreeAllow && mayLift && g.allows(a, v.Scores) || kind != AgreeAllow && g.matches(a) {
			match := *g
			match.Kind = kind
			found = &match
		}
	}
	return found
}
