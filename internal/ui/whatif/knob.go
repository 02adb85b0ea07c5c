package whatif

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
)

// ID names a knob.
type ID uint8

// The knobs, in the order they are listed.
const (
	Confidence ID = iota
	Risk
	Reversibility
	Sensitivity
	Awareness
	Amount
	Domain
	Effect
	Corrected
	BeyondScope

	Exposure
	Weight
	Task
	Trust

	AutonomyDial
	DisclosureDial
	ServiceCeiling
	OutsideCeiling

	Confident
	Doubtful
	Penalty
	MoneyLimit
	Floor

	knobCount
)

// Group is a heading that knobs are listed under.
type Group string

// The groups. The last two are settings of the policy.
const (
	GroupAction     Group = "action"
	GroupContext    Group = "context"
	GroupDials      Group = "dials"
	GroupThresholds Group = "thresholds"
)

// Label returns the group's heading.
func (g Group) Label() engine.Text { return engine.Say("knob.group_" + engine.Key(g)) }

func (g Group) inPolicy() bool { return g == GroupDials || g == GroupThresholds }

// Knob is one thing that can be changed, as it stands.
type Knob struct {
	ID    ID
	Group Group
	// Label is short; Hint says in a sentence what the knob does.
	Label, Hint engine.Text
	Value       engine.Text
	// Was is the untuned value of a knob that has Changed.
	Was     engine.Text
	Changed bool
	// Position is which of the knob's Stops it is at, from zero.
	Position, Stops int

	stops []int64
}

// Knobs lists every knob for the scene's selected action. With no action, only
// those that need none are listed.
func (t Tuning) Knobs(s Scene) []Knob {
	tuned := t.Apply(s)
	var all []Knob
	for id := range knobCount {
		if k := t.knob(s, &tuned, id); k.Stops > 0 {
			all = append(all, k)
		}
	}
	return all
}

// Knob returns one knob. It has no stops if it needs an action and there is none.
func (t Tuning) Knob(s Scene, id ID) Knob {
	tuned := t.Apply(s)
	return t.knob(s, &tuned, id)
}

func (t Tuning) knob(s Scene, tuned *Scene, id ID) Knob {
	d, a := id.dial(), tuned.action()
	k := Knob{ID: id, Group: d.group, Label: d.label(), Hint: engine.Say("knob.hint_" + d.name)}
	if !tuned.hasAction() && (d.group == GroupAction || id == Trust || id == Floor) {
		return k
	}
	value := d.get(tuned, a)
	was := value
	if own := slotOf(id, tuned); slices.ContainsFunc(t.changes, func(c change) bool { return c.slot == own }) {
		untouched := t.without(own).Apply(s)
		was = d.get(&untouched, untouched.action())
	}
	// The untuned value is always a stop, so that turning back finds it again.
	k.stops = sortedSet(append(d.stops(tuned, a), value, was))
	k.Position = slices.Index(k.stops, value)
	if d.outside != nil {
		below, above := d.outside(tuned)
		k.stops = slices.Concat(slices.Repeat(k.stops[:1], below), k.stops, slices.Repeat(k.stops[len(k.stops)-1:], above))
		k.Position += below
	}
	k.Stops = len(k.stops)
	k.Value, k.Changed = d.show(tuned, a, value), value != was
	if k.Changed {
		k.Was = d.show(tuned, a, was)
	}
	return k
}

func sortedSet(values []int64) []int64 {
	slices.Sort(values)
	return slices.Compact(values)
}
