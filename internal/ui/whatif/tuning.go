// Package whatif answers a designer's questions about a judgment: what happens
// if this changes, why each rule did or did not match, and what the least change
// is that would alter the outcome. It is pure, and every answer comes from
// running the engine.
package whatif

import (
	"maps"
	"slices"

	"github.com/negotiation-gate/gate/engine"
)

// Scene is a request with the facts that it is judged by.
type Scene struct {
	Actions []engine.Action
	Facts   engine.Facts
	// Selected indexes the action that the knobs, ladder and levers speak of.
	Selected int
	// Currency is the one that the knobs use for an action with no amount. It is yen if empty.
	Currency engine.Currency
}

func (s *Scene) hasAction() bool { return s.Selected >= 0 && s.Selected < len(s.Actions) }

// action returns the selected action, or a blank one that only the settings for
// every domain apply to.
func (s *Scene) action() *engine.Action {
	if !s.hasAction() {
		return &engine.Action{}
	}
	return &s.Actions[s.Selected]
}

// verdict leaves out the later actions, which have no bearing on this one.
func (s *Scene) verdict() engine.Verdict {
	return engine.Evaluate(s.Actions[:s.Selected+1], s.Facts).Verdicts[s.Selected]
}

// clone returns a scene that knobs may change in place.
func (s Scene) clone() Scene {
	s.Actions, s.Facts.Policy = slices.Clone(s.Actions), s.Facts.Policy.Clone()
	s.Facts.Context.Ceilings = maps.Clone(s.Facts.Context.Ceilings)
	s.Facts.History.Trust = maps.Clone(s.Facts.History.Trust)
	return s
}

// Tuning is a set of changes to lay over a scene. It is immutable, and the zero
// Tuning changes nothing. Methods that take a scene want it untuned.
type Tuning struct {
	changes  []change
	previous *Tuning
}

// change is one knob at one value.
type change struct {
	slot
	value int64
	// action is the one in view when the change was made, which tells a setting
	// of the policy which domain, currency or ceilings were meant.
	action engine.Action
}

// slot is what a change replaces: the same knob, for the same thing.
type slot struct {
	id      ID
	index   int
	subject string
}

func (c *change) applyTo(s *Scene) {
	d := c.id.dial()
	switch {
	case d.group != GroupAction:
		d.set(s, &c.action, c.value)
	case c.index < len(s.Actions):
		d.set(s, &s.Actions[c.index], c.value)
	}
}

// Apply returns the scene with the changes made.
func (t Tuning) Apply(s Scene) Scene {
	if len(t.changes) == 0 {
		return s
	}
	s = s.clone()
	for i := range t.changes {
		t.changes[i].applyTo(&s)
	}
	return s
}

// Policy returns p with the changes that belong in a policy file.
func (t Tuning) Policy(p engine.Policy) engine.Policy {
	return t.Apply(Scene{Facts: engine.Facts{Policy: p}}).Facts.Policy
}

// Len counts the changes.
func (t Tuning) Len() int { return len(t.changes) }

// Same reports whether two tunings make the same changes.
func (t Tuning) Same(other Tuning) bool {
	return slices.EqualFunc(t.changes, other.changes, func(a, b change) bool { return a.slot == b.slot && a.value == b.value })
}

// CanUndo reports whether there is a step to take back.
func (t Tuning) CanUndo() bool { return t.previous != nil }

// Undo takes back the last turn or reset.
func (t Tuning) Undo() Tuning {
	if t.previous == nil {
		return t
	}
	return *t.previous
}

// Reset drops every change. It can be undone.
func (t Tuning) Reset() Tuning { return t.then(nil) }

// ForNewScene keeps the changes to the policy and drops those to the scene,
// from the undo history too.
func (t Tuning) ForNewScene() Tuning {
	var kept Tuning
	if t.previous != nil {
		kept = t.previous.ForNewScene()
	}
	return kept.then(slices.DeleteFunc(slices.Clone(t.changes), func(c change) bool { return !c.id.dial().group.inPolicy() }))
}

// Turn moves a knob by a number of stops, stopping at its ends.
func (t Tuning) Turn(s Scene, id ID, by int) Tuning {
	k := t.Knob(s, id)
	return t.Set(s, id, k.Position+by)
}

// Set moves a knob to one of its stops.
func (t Tuning) Set(s Scene, id ID, position int) Tuning {
	stops := t.Knob(s, id).stops
	if len(stops) == 0 {
		return t
	}
	return t.to(s, id, stops[min(max(position, 0), len(stops)-1)])
}

// Near moves a knob that holds a confidence to the stop nearest c.
func (t Tuning) Near(s Scene, id ID, c engine.Confidence) Tuning {
	stops, nearest := t.Knob(s, id).stops, 0
	away := func(i int) int64 { return max(stops[i]-int64(c), int64(c)-stops[i]) }
	for i := range stops {
		if away(i) < away(nearest) {
			nearest = i
		}
	}
	return t.Set(s, id, nearest)
}

// Clear puts one knob back.
func (t Tuning) Clear(s Scene, id ID) Tuning {
	tuned := t.Apply(s)
	return t.then(t.without(slotOf(id, &tuned)).changes)
}

// Pull makes the changes of a lever as one step.
func (t Tuning) Pull(s Scene, lever Lever) Tuning {
	next := t
	for _, m := range lever.moves {
		next = next.to(s, m.id, m.value)
	}
	return t.then(next.changes)
}

func (t Tuning) to(s Scene, id ID, value int64) Tuning {
	tuned := t.Apply(s)
	c := change{slotOf(id, &tuned), value, *tuned.action()}
	if id == MoneyLimit {
		c.action.Amount.Currency = tuned.currencyOf(&c.action)
	}
	rest := t.without(c.slot)
	// A knob that is back where it was is no longer a change.
	if untouched := rest.Apply(s); id.dial().get(&untouched, untouched.action()) == value {
		return t.then(rest.changes)
	}
	return t.then(append(rest.changes, c))
}

func (t Tuning) without(s slot) Tuning {
	return Tuning{changes: slices.DeleteFunc(slices.Clone(t.changes), func(c change) bool { return c.slot == s })}
}

func (t Tuning) then(changes []change) Tuning {
	next := Tuning{changes, &t}
	if t.Same(next) {
		return t
	}
	return next
}

func slotOf(id ID, s *Scene) slot {
	switch d := id.dial(); {
	case d.group == GroupAction:
		return slot{id: id, index: s.Selected}
	case d.subject != nil:
		return slot{id: id, subject: d.subject(s, s.action())}
	}
	return slot{id: id}
}
