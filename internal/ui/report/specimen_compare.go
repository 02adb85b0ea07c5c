package report

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/specimens"
)

// Played is the specimens as they came out under one named policy.
type Played struct {
	Policy string
	// Settings is the policy itself.
	Settings engine.Policy
	Runs     []specimens.Run
}

// Comparison is what changes from one policy to another, in one language.
type Comparison struct {
	Specimens int      `json:"specimens"`
	Before    Tally    `json:"before"`
	After     Tally    `json:"after"`
	Changes   []Change `json:"changes"`
	// Pinned names the specimens whose own settings hide a difference between the policies.
	Pinned     []string `json:"pinned,omitempty"`
	Utterances *Survey  `json:"utterances,omitempty"`
}

// Tally counts the actions by outcome, and the specimens that hold.
type Tally struct {
	Policy string `json:"policy"`
	Outcomes
	Hold int `json:"hold"`
}

// ChangeKind is the sort of a change.
type ChangeKind string

// The kinds, in the order they are reported: what loosens needs the closest look.
const (
	NoLongerStops ChangeKind = "no_longer_stops"
	NowStops      ChangeKind = "now_stops"
	Changed       ChangeKind = "changed"
)

var kinds = []ChangeKind{NoLongerStops, NowStops, Changed}

// Change is one action that is judged differently, in one or more steps running.
type Change struct {
	Kind     ChangeKind `json:"kind"`
	Specimen string     `json:"specimen"`
	Steps    []int      `json:"steps"`
	Action   string     `json:"action"`
	Summary  string     `json:"summary"`
	Before   judged     `json:"before"`
	After    judged     `json:"after"`

	steps span
}

// judged is the part of a verdict that a person would notice, with its reasons.
type judged struct {
	Outcome   engine.Outcome   `json:"outcome"`
	Effective engine.Autonomy  `json:"effective"`
	Primitive engine.Primitive `json:"primitive"`
	Rules     engine.Rules     `json:"rules"`
	// Reason says in plain words why it is so.
	Reason string `json:"reason"`
	// cause names whatever, beside the rules, holds the action back.
	cause string
}

func judgedOf(p i18n.Printer, it engine.Item) judged {
	v := it.Verdict
	var causes []engine.Text
	for _, term := range v.Autonomy.BoundBy() {
		if term != engine.TermGate {
			causes = append(causes, Setter(term))
		}
	}
	for _, other := range []struct {
		applies bool
		cause   engine.Key
	}{
		{v.Agreement != nil, "handover.by_agreement"}, {v.OutOfScope, "handover.by_scope"}, {len(it.Action.Missing) > 0, "handover.by_missing"},
	} {
		if other.applies {
			causes = append(causes, engine.Say(other.cause))
		}
	}
	return judged{v.Outcome, v.Autonomy.Effective, v.Primitive, v.Rules, p.Sentences(v.Reasons(it.Action)), p.Text(engine.List(causes...))}
}

func (j judged) same(other judged) bool {
	other.Reason, other.cause = j.Reason, j.cause
	return j == other
}

// Compare sets side by side two plays of the same specimens.
func Compare(p i18n.Printer, before, after Played) Comparison {
	c := Comparison{Specimens: len(before.Runs), Before: tally(before), After: tally(after), Changes: []Change{}}
	for i, run := range before.Runs {
		c.Changes = append(c.Changes, changes(p.Raw(), run, after.Runs[i])...)
		last := len(run.Results) - 1
		if hides(before.Settings, after.Settings, run.Results[last].Facts.Policy, after.Runs[i].Results[last].Facts.Policy) {
			c.Pinned = append(c.Pinned, run.Specimen.Name)
		}
	}
	return c
}

// hides reports whether a specimen, played under each of two policies, met fewer differences than they have.
func hides(before, after, first, second engine.Policy) bool {
	differences := func(a, b engine.Policy) int { return bytes.Count(policy.Encode(a, b), []byte("\n")) }
	return differences(second, first) < differences(after, before)
}

func tally(played Played) Tally {
	t := Tally{Policy: played.Policy, Hold: holding(played.Runs)}
	for _, run := range played.Runs {
		for _, result := range run.Results {
			for _, it := range result.Items {
				*t.of(it.Verdict.Outcome)++
			}
		}
	}
	return t
}

func changes(p i18n.Printer, before, after specimens.Run) []Change {
	var all []Change
	for step, result := range before.Results {
		later := after.Results[step].Items
		for i, it := range result.Items[:min(len(result.Items), len(later))] {
			next := Change{
				Specimen: before.Specimen.Name, Steps: []int{step + 1}, steps: spanOf(step, before),
				Action: specimens.ActionName(it.Action, i), Summary: p.Text(it.Action.Summary),
				Before: judgedOf(p, it), After: judgedOf(p, later[i]),
			}
			if next.Kind = kindOf(next.Before, next.After); next.Kind == "" {
				continue
			}
			if at := slices.IndexFunc(all, next.continues); at >= 0 {
				all[at].steps.extend(next.steps)
				all[at].Steps = append(all[at].Steps, step+1)
			} else {
				all = append(all, next)
			}
		}
	}
	return all
}

func (c Change) continues(earlier Change) bool {
	return earlier.steps.extend(c.steps) && c.Action == earlier.Action && c.Summary == earlier.Summary &&
		c.Before.same(earlier.Before) && c.After.same(earlier.After)
}

// kindOf returns "" when nothing differs.
func kindOf(before, after judged) ChangeKind {
	switch {
	case before.same(after):
		return ""
	case before.Outcome == after.Outcome:
	case after.Outcome == engine.Proceed:
		return NoLongerStops
	case before.Outcome == engine.Proceed:
		return NowStops
	}
	return Changed
}

func (c Comparison) ofKind(k ChangeKind) []Change {
	return slices.DeleteFunc(slices.Clone(c.Changes), func(c Change) bool { return c.Kind != k })
}

// Headline says how the number of asks changes, and how many actions do.
func (c Comparison) Headline(p i18n.Printer) string {
	key := engine.Key("handover.asks_stay")
	if c.After.Ask < c.Before.Ask {
		key = "handover.asks_fall"
	} else if c.After.Ask > c.Before.Ask {
		key = "handover.asks_rise"
	}
	asks := i18n.Msg(key, i18n.Arg("before", strconv.Itoa(c.Before.Ask)), i18n.Arg("after", strconv.Itoa(c.After.Ask)))
	actions := c.Before.Proceed + c.Before.Preview + c.Before.Ask + c.Before.Block
	changed := 0
	for _, change := range c.Changes {
		changed += len(change.Steps)
	}
	total := i18n.Msg("handover.changes", i18n.N(changed), i18n.Arg("total", strconv.Itoa(actions)))
	return p.Sentences([]engine.Text{asks, total})
}

// counts returns the table of both tallies, without its heading.
func (c Comparison) counts(p i18n.Printer) [][]string {
	var rows [][]string
	for _, o := range engine.Values[engine.Outcome]() {
		rows = append(rows, []string{p.Text(i18n.Name(o)), strconv.Itoa(*c.Before.of(o)), strconv.Itoa(*c.After.of(o))})
	}
	of := "/" + strconv.Itoa(c.Specimens)
	return append(rows, []string{p.T("handover.hold"), strconv.Itoa(c.Before.Hold) + of, strconv.Itoa(c.After.Hold) + of})
}
