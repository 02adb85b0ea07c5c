package engine

// Cause is why a score was adjusted.
type Cause uint8

// The causes.
const (
	CauseFloor        Cause = iota + 1 // sensitivity rose to the domain's floor
	CauseExposure                      // sensitivity rose a step
	CauseWeight                        // sensitivity rose a step
	CauseDisclosure                    // sensitivity rose a step
	CauseCorrected                     // confidence fell (R41)
	CauseIrreversible                  // the packet made reversibility low
	CauseSize                          // the amount made risk high
	CauseMoneyTotal                    // small amounts added up
	CauseCountTotal                    // many small actions added up
	CauseRepeat                        // the same outward action again and again
)

var causeNames = []string{"floor", "social_exposure", "priority_weight", "disclosure", "corrected", "irreversible", "size",
	"money_total", "count_total", "repeat"}

func (Cause) names() []string  { return causeNames }
func (c Cause) String() string { return nameOf(c) }

// Adjustment is one change made to an action's scores before the rules see them.
type Adjustment struct {
	Cause Cause `json:"cause"`
	// Total and Limit are set for money. A zero Limit is a currency with none.
	Total Money `json:"total,omitzero"`
	Limit Money `json:"limit,omitzero"`
	// Count is set for counts and repeats, this action included.
	Count int `json:"count,omitempty"`

	tally string
}

// Scores are the four measures of an action after adjustment.
type Scores struct {
	Confidence    Confidence    `json:"confidence"`
	Risk          Risk          `json:"risk"`
	Reversibility Reversibility `json:"reversibility"`
	Sensitivity   Sensitivity   `json:"sensitivity"`
}

func (v *Verdict) note(c Cause) { v.Adjustments = append(v.Adjustments, Adjustment{Cause: c}) }

func (v *Verdict) adjustSensitivity(a *Action, f *Facts) {
	level := orElse(f.Policy.Floors[a.Domain], SensitivityHigh)
	if a.Sensitivity != 0 && a.Sensitivity < level {
		v.note(CauseFloor)
	}
	level = min(max(level, a.Sensitivity), SensitivityHigh)
	raise := func(c Cause, applies bool) {
		if applies && level < SensitivityHigh {
			level++
			v.note(c)
		}
	}
	raise(CauseExposure, f.Context.Exposure >= ExposureFamilyWithChildren)
	raise(CauseWeight, f.Context.Weight >= WeightCritical)
	raise(CauseDisclosure, f.Policy.disclosure(a.Domain) <= DisclosureMinimal)
	v.Scores.Sensitivity = level
}

func (v *Verdict) adjustConfidence(a *Action, f *Facts) {
	if a.Confidence > 0 && a.Confidence <= Certain {
		v.Scores.Confidence = a.Confidence
	}
	if a.Corrected || f.History.corrected(a) {
		v.Scores.Confidence = max(v.Scores.Confidence-max(f.Policy.CorrectionPenalty, 0), 0)
		v.note(CauseCorrected)
	}
}

func (v *Verdict) adjustReversibility(a *Action) {
	v.Scores.Reversibility = orElse(a.Reversibility, ReversibilityLow)
	if a.Packet != nil && a.Packet.Scope.Irreversible && v.Scores.Reversibility != ReversibilityLow {
		v.Scores.Reversibility = ReversibilityLow
		v.note(CauseIrreversible)
	}
}

// adjustRisk applies size and accumulation. running holds the totals with the
// request's earlier actions added. Those count whatever their own outcome, or a
// worse first action could let the second one through.
func (v *Verdict) adjustRisk(a *Action, f *Facts, running map[string]Decimal) {
	v.Scores.Risk = orElse(a.Risk, RiskHigh)
	all := tallies(make([]tally, 0, usualTallies), a, &f.Policy)
	totals := make([]Decimal, 0, usualTallies)
	for _, t := range all {
		total, ok := running[t.name]
		if !ok {
			total = t.before(f, a.Bearing.OrderedAt)
		}
		totals = append(totals, total.plus(t.share))
	}
	// Two limits may share a total, which must still grow only once.
	for i, t := range all {
		running[t.name] = totals[i]
		if totals[i] >= t.limit || a.Amount.Value < 0 {
			v.Scores.Risk = RiskHigh
			v.Adjustments = append(v.Adjustments, t.reached(totals[i], a.Amount)...)
		}
	}
}

func (t tally) reached(total Decimal, amount Money) []Adjustment {
	if t.cause != CauseMoneyTotal {
		return []Adjustment{{Cause: t.cause, Count: int(total), tally: t.name}}
	}
	var limit Money
	if t.limit > 0 {
		limit = Money{t.limit, amount.Currency}
	}
	var found []Adjustment
	if t.share >= t.limit || total == t.share {
		found = append(found, Adjustment{Cause: CauseSize, Total: amount, Limit: limit})
	}
	if total > t.share && t.limit > 0 {
		found = append(found, Adjustment{Cause: t.cause, Total: Money{total, amount.Currency}, Limit: limit, tally: t.name})
	}
	return found
}
