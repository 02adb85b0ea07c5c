package whatif

import (
	"cmp"
	"slices"

	"github.com/negotiation-gate/gate/engine"
)

// Lever is a sentence about what would, or would not, alter an outcome.
type Lever struct {
	Text engine.Text
	// Outcome is what the change brings about; zero if the sentence offers none.
	Outcome engine.Outcome

	moves []move
	// distance is how far the knob has to travel, as a share of its range.
	distance float64
}

type move struct {
	id    ID
	value int64
}

// graded lists the knobs whose values run from mild to strict, the most telling first.
var graded = []ID{
	Risk, Reversibility, Awareness, Amount, Corrected, BeyondScope, Sensitivity, Exposure, Weight, Task,
	Confident, MoneyLimit, Floor, AutonomyDial, DisclosureDial, Trust, ServiceCeiling, OutsideCeiling,
}

// Levers says what would alter the outcome of the selected action of a tuned
// scene: what would let it through, or stop it if it proceeds. The first
// sentence is about confidence. Then come the single changes, smallest first,
// or, when none is enough, the fewest that are together.
func Levers(s Scene) []Lever {
	if !s.hasAction() {
		return nil
	}
	s.Actions = s.Actions[:s.Selected+1]
	q := search{s, s.verdict().Outcome}
	var levers []Lever
	for _, id := range graded {
		if lever, ok := q.single(id); ok {
			levers = append(levers, lever)
		}
	}
	// A change to the action says more about it than a change to the settings.
	slices.SortStableFunc(levers, func(a, b Lever) int {
		setting := func(l Lever) int64 { return bit(l.moves[0].id.dial().group != GroupAction) }
		return cmp.Or(cmp.Compare(setting(a), setting(b)), cmp.Compare(a.distance, b.distance))
	})
	confidence, ok := q.single(Confidence)
	if !ok {
		confidence = q.noConfidence()
	}
	if !ok && len(levers) == 0 {
		levers = []Lever{q.together()}
	}
	return append([]Lever{confidence}, levers...)
}

// search looks for changes to one scene.
type search struct {
	Scene
	now engine.Outcome
}

func (q *search) after(moves ...move) Scene {
	s := q.clone()
	for _, m := range moves {
		m.id.dial().set(&s, s.action(), m.value)
	}
	return s
}

func (q *search) outcome(moves ...move) engine.Outcome {
	s := q.after(moves...)
	return s.verdict().Outcome
}

func (q *search) wanted(o engine.Outcome) bool {
	return o < q.now || q.now == engine.Proceed && o != q.now
}

// ends returns a knob's mildest and strictest values.
func (q *search) ends(id ID) (mild, strict int64) {
	stops := id.dial().stops(&q.Scene, q.action())
	low, high := slices.Min(stops), slices.Max(stops)
	switch id {
	case Confidence, Reversibility, MoneyLimit, AutonomyDial, DisclosureDial, Trust, ServiceCeiling, OutsideCeiling:
		return high, low
	}
	return low, high
}

func (q *search) value(id ID) int64 { return id.dial().get(&q.Scene, q.action()) }

// nearest finds the value closest to the present one that, with the other moves,
// gives a wanted outcome. far must give one. Worse input never loosens an
// outcome, so halving the gap is sound.
func (q *search) nearest(id ID, far int64, others []move) int64 {
	near, grain := q.value(id), max(id.dial().grain, 1)
	for {
		middle := (near + (far-near)/2) / grain * grain
		if middle <= min(near, far) {
			middle += grain
		}
		if middle >= max(near, far) {
			return far
		}
		if q.wanted(q.outcome(append(slices.Clip(others), move{id, middle})...)) {
			far = middle
		} else {
			near = middle
		}
	}
}

func (q *search) single(id ID) (Lever, bool) {
	far, other := q.ends(id)
	if q.now == engine.Proceed {
		far, other = other, far
	}
	if far == q.value(id) || !q.wanted(q.outcome(move{id, far})) {
		return Lever{}, false
	}
	m := move{id, q.nearest(id, far, nil)}
	lever := q.lever("ladder.if_", m)
	lever.distance = float64(m.value-q.value(id)) / float64(far-other)
	if id == Confidence {
		lever.Text = engine.Say("ladder.at_"+engine.Key(lever.Outcome.String())).With("confidence", Figure(engine.Confidence(m.value)))
	}
	return lever, true
}

func (q *search) lever(sentence engine.Key, moves ...move) Lever {
	var changes []engine.Text
	for _, m := range moves {
		d, change := m.id.dial(), engine.Say("ladder.change")
		if d.group == GroupThresholds { // Their names, such as "sure from", are not nouns.
			change = engine.Say("ladder.change_named")
		}
		changes = append(changes, change.With("knob", d.label()).With("value", d.show(&q.Scene, q.action(), m.value)))
	}
	outcome := q.outcome(moves...)
	return Lever{Outcome: outcome, moves: moves,
		Text: engine.Say(sentence+engine.Key(outcome.String())).With("changes", engine.List(changes...))}
}

// noConfidence says what still stops the action when the reading is certain.
func (q *search) noConfidence() Lever {
	if q.now == engine.Proceed {
		return Lever{Text: engine.Say("ladder.any_confidence")}
	}
	return Lever{Text: engine.Say("ladder.no_confidence").With("reason", obstacle(q.after(move{Confidence, int64(engine.Certain)})))}
}

// together sets every knob to its mildest, then gives back all that it can.
func (q *search) together() Lever {
	var moves []move
	for _, id := range slices.Concat([]ID{Confidence}, graded) {
		if mild, _ := q.ends(id); mild != q.value(id) {
			moves = append(moves, move{id, mild})
		}
	}
	if !q.wanted(q.outcome(moves...)) {
		return Lever{Text: engine.Say("ladder.nothing").With("reason", obstacle(q.after(moves...)))}
	}
	for i := len(moves) - 1; i >= 0; i-- {
		if rest := slices.Delete(slices.Clone(moves), i, i+1); q.wanted(q.outcome(rest...)) {
			moves = rest
		}
	}
	for i, m := range moves {
		moves[i].value = q.nearest(m.id, m.value, slices.Delete(slices.Clone(moves), i, i+1))
	}
	return q.lever("ladder.if_", moves...)
}

// obstacle names the chief reason why a scene's action does not proceed.
func obstacle(s Scene) engine.Text {
	v := s.verdict()
	stops := func(r engine.Rule) bool {
		ceiling, _ := r.Effect(v.Scores)
		return v.Rules.Has(r) && !v.Lifted.Has(r) && ceiling <= engine.Confirm
	}
	chief := []engine.Rule{engine.R36, engine.G1, engine.R34, engine.R35, engine.G3, engine.G4, engine.G5, engine.R40, engine.R38, engine.R37}
	switch i := slices.IndexFunc(chief, stops); {
	case v.NeedsPacket:
		return engine.Say("ladder.stop_packet")
	case len(s.Actions[s.Selected].Missing) > 0 && v.Outcome != engine.Block:
		return engine.Say("ladder.stop_missing")
	case s.Actions[s.Selected].Offer != nil && v.Outcome != engine.Block:
		return engine.Say("ladder.stop_offer")
	case i >= 0 && v.Outcome != engine.Block:
		return engine.Say("ladder.stop_" + engine.Key(chief[i].String()))
	case v.Agreement != nil && (v.Agreement.Kind == engine.AgreeNever || v.Agreement.Kind == engine.AgreeAsk && v.Outcome != engine.Block):
		return engine.Say("ladder.stop_agreement")
	case v.OutOfScope && v.Outcome != engine.Block:
		return engine.Say("ladder.stop_scope")
	}
	return engine.Say("ladder.stop_" + engine.Key(v.Autonomy.BoundBy()[0].String()))
}
