// Package align compares two people's plans on the fields that both have marked
// as shared, and asks one question for each real mismatch. A field that either
// keeps back is dropped before anything is compared, so no report can hold it.
package align

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// Report is how two plans stand on what both share.
type Report struct {
	// Names are the two people's.
	Names      [2]engine.Text
	Agreed     []Pair
	Mismatches []Pair
}

// Pair is one field as each person has it.
type Pair struct {
	Field string
	// Label is what a person calls the field.
	Label  engine.Text
	Values [2]engine.Text
}

// Compare holds two plans against each other, in the order of the first.
func Compare(a, b Plan) Report {
	r := Report{Names: [2]engine.Text{a.name, b.name}}
	theirs := make(map[string]field, len(b.fields))
	for _, f := range b.fields {
		theirs[f.key] = f
	}
	for _, mine := range a.fields {
		other, shared := theirs[mine.key]
		if !shared {
			continue
		}
		pair := Pair{mine.name, mine.label, [2]engine.Text{engine.List(mine.values...), engine.List(other.values...)}}
		if includes(mine.values, other.values) && includes(other.values, mine.values) {
			r.Agreed = append(r.Agreed, pair)
		} else {
			r.Mismatches = append(r.Mismatches, pair)
		}
	}
	return r
}

// includes reports whether every one of some values means the same as one of all.
func includes(all, some []engine.Text) bool {
	var known []meaning
	for _, value := range all {
		known = append(known, meaningsOf(value)...)
	}
	return !slices.ContainsFunc(some, func(value engine.Text) bool {
		return !slices.ContainsFunc(meaningsOf(value), func(m meaning) bool { return slices.ContainsFunc(known, m.same) })
	})
}

// meaningsOf reads a value in each language that it is given in.
func meaningsOf(value engine.Text) (meanings []meaning) {
	for _, form := range value.Forms {
		meanings = append(meanings, read(form))
	}
	if len(meanings) == 0 {
		meanings = append(meanings, read(value.Words))
	}
	return meanings
}

// Question returns the one question for a mismatch.
func (r Report) Question(m Pair) engine.Text {
	return engine.Say("align.question").With("field", m.Label).
		With("a", r.Names[0]).With("a_value", m.Values[0]).With("b", r.Names[1]).With("b_value", m.Values[1])
}

// Verdict says in one sentence how the plans stand.
func (r Report) Verdict() engine.Text {
	switch {
	case len(r.Mismatches) > 0:
		return i18n.Msg("align.differ", i18n.N(len(r.Mismatches)))
	case len(r.Agreed) > 0:
		return engine.Say("align.agree")
	}
	return engine.Say("align.nothing_shared")
}

// Outcome is ask while anything differs.
func (r Report) Outcome() engine.Outcome {
	if len(r.Mismatches) > 0 {
		return engine.Ask
	}
	return engine.Proceed
}

// Actions presents each mismatch as a tension, which the Priority Toggle shows.
func (r Report) Actions() []engine.Action {
	actions := make([]engine.Action, len(r.Mismatches))
	for i, m := range r.Mismatches {
		var tension engine.Tension
		for side := range tension.Sides {
			tension.Sides[side] = engine.Side{
				Value:       m.Values[side],
				Consequence: engine.Say("align.consequence").With("name", r.Names[1-side]).With("field", m.Label).With("value", m.Values[side]),
			}
		}
		actions[i] = engine.Action{
			ID: m.Field, Intent: "ALIGN_PLANS", Summary: r.Question(m), Origin: engine.OriginInferred, Tension: &tension,
			Confidence: engine.Certain, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh,
			Domain: engine.Schedule, Awareness: engine.Explicit,
		}
	}
	return actions
}

// Result is a report as JSON.
type Result struct {
	Aligned    bool         `json:"aligned"`
	Names      [2]string    `json:"names"`
	Questions  []string     `json:"questions"`
	Mismatches []ResultPair `json:"mismatches"`
	Agreed     []string     `json:"agreed"`
}

// ResultPair is one mismatch of a [Result].
type ResultPair struct {
	Field string `json:"field"`
	A     string `json:"a"`
	B     string `json:"b"`
}

// Result returns the report with its sentences in p's language.
func (r Report) Result(p i18n.Printer) Result {
	p = p.Raw()
	result := Result{
		Aligned: len(r.Mismatches) == 0, Names: [2]string{p.Text(r.Names[0]), p.Text(r.Names[1])},
		Questions: []string{}, Mismatches: []ResultPair{}, Agreed: []string{},
	}
	for _, m := range r.Mismatches {
		result.Questions = append(result.Questions, p.Text(r.Question(m)))
		result.Mismatches = append(result.Mismatches, ResultPair{m.Field, p.Text(m.Values[0]), p.Text(m.Values[1])})
	}
	for _, pair := range r.Agreed {
		result.Agreed = append(result.Agreed, pair.Field)
	}
	return result
}
