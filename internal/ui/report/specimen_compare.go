package report

import (
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/specimens"
)

// Played is the specimens as they came out under one named policy.
type Played struct {
	Policy string
	Runs   []specimens.Run
}

// Comparison is what changes from one policy to another, in one language.
type Comparison struct {
	Specimens int      `json:"specimens"`
	Before    Tally    `json:"before"`
	After     Tally    `json:"after"`
	Changes   []Change `json:"changes"`
}

// Tally counts the actions by outcome, and the specimens that hold.
type Tally struct {
	Policy  string `json:"policy"`
	Proceed int    `json:"proceed"`
	Preview int    `json:"preview"`
	Ask     int    `json:"ask"`
	Block   int    `json:"block"`
	Hold    int    `json:"hold"`
}

func (t *Tally) of(o engine.Outcome) *int {
	switch o {
	case engine.Proceed:
		return &t.Proceed
	case engine.Preview:
		return &t.Preview
	case engine.Ask:
		return &t.Ask
	}
	return &t.Block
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
}

func judgedOf(v engine.Verdict) judged {
	return judged{v.Outcome, v.Autonomy.Effective, v.Primitive, v.Rules}
}

// Compare sets side by side two plays of the same specimens.
func Compare(p i18n.Printer, before, after Played) Comparison {
	c := Comparison{Specimens: len(before.Runs), Before: tally(before), After: tally(after), Changes: []Change{}}
	for i, run := range before.Runs {
		c.Changes = append(c.Changes, changes(p.Raw(), run, after.Runs[i])...)
	}
	return c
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
				Before: judgedOf(it.Verdict), After: judgedOf(later[i].Verdict),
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
		c.Before == earlier.Before && c.After == earlier.After
}

// kindOf returns "" when nothing differs.
func kindOf(before, after judged) ChangeKind {
	switch {
	case before == after:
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

func (c Comparison) headline(p i18n.Printer) string {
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
