package specimens

import (
	"cmp"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

var languages = []i18n.Lang{i18n.English, i18n.Japanese}

// Runner plays specimens under one policy.
type Runner struct {
	Policy engine.Policy
	// Reader reads the steps that have no actions; nil is the built-in one.
	Reader gate.Reader
	// Lang is the language whose input is read first. The other is checked too.
	Lang i18n.Lang
}

// Run is a specimen with what came of each of its steps.
type Run struct {
	Specimen Specimen
	Results  []Result
}

// Result is what came of one step.
type Result struct {
	// Actions and Facts are what was judged, with the memory of the steps before.
	Actions []engine.Action
	Facts   engine.Facts
	// Outcome and Items are the judgment before any scripted answer.
	Outcome engine.Outcome
	Items   []engine.Item
	// Request is what was asked, and Answers are the scripted ones that were given.
	Request engine.Request
	Answers []Given
	// Shown tells the scripted answers, or a scene that is about plans.
	Shown  []Line
	Checks []Check
}

// Given is a scripted answer, and Told the same in words.
type Given struct {
	Answer engine.Answer
	Told   engine.Text
}

// Rehearse begins the step again, for a screen or a page that shows its questions.
func (r Result) Rehearse(reader gate.Reader) *gate.Session {
	request := r.Request
	request.Actions = r.Actions
	return gate.Rehearse(request, r.Facts, reader)
}

// Line is a labelled piece of a scene. With no Value it is a heading.
type Line struct{ Label, Value engine.Text }

// Holds reports whether everything expected of the step is so.
func (r Result) Holds() bool {
	return !slices.ContainsFunc(r.Checks, func(c Check) bool { return !c.Holds() })
}

// Deciding returns the index of the first item with the step's own outcome.
func (r Result) Deciding() int { return deciding(r.Items) }

// Holds reports whether everything expected of the specimen is so.
func (r Run) Holds() bool {
	return !slices.ContainsFunc(r.Results, func(r Result) bool { return !r.Holds() })
}

// Outcome returns the strictest outcome among the steps.
func (r Run) Outcome() engine.Outcome {
	var outcome engine.Outcome
	for i := range r.Results {
		outcome = max(outcome, r.Results[i].Outcome)
	}
	return outcome
}

// RunAll plays each specimen, each from an empty memory.
func (r Runner) RunAll(all []Specimen) []Run {
	runs := make([]Run, len(all))
	for i, s := range all {
		runs[i] = r.Run(s)
	}
	return runs
}

// Run plays one specimen from an empty memory.
func (r Runner) Run(s Specimen) Run {
	lang := cmp.Or(r.Lang, i18n.English)
	run := Run{Specimen: s, Results: r.play(s, lang)}
	if !slices.ContainsFunc(s.Steps, func(step Step) bool { return step.readsBothLanguages() }) {
		return run
	}
	for i, other := range r.play(s, lang.Other()) {
		result := &run.Results[i]
		own := len(result.Checks)
		for _, check := range other.Checks {
			if !slices.Contains(result.Checks[:own], check) {
				check.Lang = string(lang.Other())
				result.Checks = append(result.Checks, check)
			}
		}
	}
	return run
}

func (s *Step) readsBothLanguages() bool {
	return s.reads() && len(s.Input.Forms) > 1 ||
		slices.ContainsFunc(s.answers, func(a scripted) bool { return len(a.words.Forms) > 1 })
}

func (r Runner) play(s Specimen, lang i18n.Lang) []Result {
	p := player{reader: r.Reader, printer: i18n.New(lang).Raw(), policy: r.Policy}
	if p.reader == nil {
		p.reader = builtInReader()
	}
	// Any fixed moment will do: only the time between steps matters.
	p.now = time.Date(2030, time.January, 1, 9, 0, 0, 0, time.UTC)
	if s.policy != nil {
		p.policy = policy.Overlay(p.policy, s.policy)
	}
	results := make([]Result, len(s.Steps))
	for i := range s.Steps {
		results[i] = p.step(&s.Steps[i])
	}
	return results
}
