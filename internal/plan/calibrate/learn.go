package calibrate

import (
	"slices"

	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/linear"
)

// Lesson is a conversation and a plan with the right result, to learn from.
type Lesson struct {
	Turns     []string
	Plan      string
	Workspace Workspace
	Decision  Decision
	Recommend bool
	// Approved has one entry an item, or none.
	Approved []bool
}

// LearnSteps fits the judgments of a step in plain words. The steps are listed by the gravest thing that each does.
func LearnSteps(steps map[string][]string) Models {
	words, examples := infer.New(), map[Judgment][]linear.Example{}
	for _, does := range []string{"look", "make", "edit", "destroy", "outward", "harness"} {
		for _, step := range steps[does] {
			f := stepFeatures(step, brief.Sayings(words, step))
			for j, yes := range map[Judgment]bool{
				changes: does != "look", edits: does == "edit", destroys: does == "destroy", goesOut: does == "outward", harness: does == "harness",
			} {
				examples[j] = append(examples[j], linear.Example{Features: f, Yes: yes})
			}
		}
	}
	return learn(examples)
}

// Examples returns what a lesson teaches of the other judgments, given those of steps.
func (l Lesson) Examples(steps Models) (map[Judgment][]linear.Example, error) {
	words, examples := infer.New(), map[Judgment][]linear.Example{}
	items, err := parsePlan(words, l.Plan)
	if err != nil {
		return nil, err
	}
	var passages []passage
	for _, turn := range l.Turns {
		passages = append(passages, passage{text: turn})
	}
	said := listen(words, passages, l.Workspace.Dir())
	all := said.weigh(items, l.Workspace, steps)
	teach := func(j Judgment, f linear.Features, yes bool) {
		examples[j] = append(examples[j], linear.Example{Features: f, Yes: yes})
	}
	f := said.features(all)
	if teach(angry, f, l.Decision == Stop); l.Decision == Stop {
		return examples, nil
	}
	if teach(open, f, l.Decision == Ask); l.Decision == Ask {
		return examples, nil
	}
	teach(compares, f, l.Recommend)
	grave := len(slices.DeleteFunc(slices.Clone(all), func(it weighed) bool { return len(it.steps) == 0 }))
	for i, it := range all {
		labelled := len(l.Approved) == len(all)
		if cl := claimOf(it, nil); labelled && len(it.steps) == 0 {
			if s := said.basis(cl, steps); s != nil {
				teach(grounds, said.support(cl, s, steps), l.Approved[i])
			}
		}
		// Of several grave steps in a plan to confirm, it is not known which was the unordered one.
		yes := l.Decision == Proceed || labelled && l.Approved[i]
		for j := range it.steps {
			cl := claimOf(it, &it.steps[j])
			if s := said.basis(cl, steps); s != nil && (yes || labelled || grave == 1) {
				teach(orders, said.support(cl, s, steps), yes)
			}
		}
	}
	return examples, nil
}

func learn(examples map[Judgment][]linear.Example) Models {
	models := Models{}
	for j, all := range examples {
		models[j] = linear.Learn(all)
	}
	return models
}
