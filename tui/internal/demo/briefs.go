package demo

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/specimens"
)

// threeBriefs judges one push after each of three things that a person might have said.
func threeBriefs(p i18n.Printer) slide {
	const push = "git push"
	s := slide{title: engine.Say("demo.title_briefs"), caption: engine.Say("demo.caption_briefs")}
	s.run.Specimen.Story = engine.Say("demo.story_briefs")
	request := engine.Request{Command: push, Actions: shell.Read(push, shell.Env{}).Actions}
	for i, said := range []engine.Key{"demo.said_order", "demo.said_nothing", "demo.said_limit"} {
		facts := engine.Facts{Policy: engine.DefaultPolicy()}
		heard := facts
		heard.Context.Turns = []string{p.T(said)}
		it := gate.Rehearse(request, heard, nil).Items()[0]
		s.run.Specimen.Steps = append(s.run.Specimen.Steps, specimens.Step{Input: engine.Say(said)})
		s.run.Results = append(s.run.Results,
			specimens.Result{Actions: []engine.Action{it.Action}, Facts: facts, Outcome: it.Verdict.Outcome, Items: []engine.Item{it}})
		s.beats = append(s.beats, beat{step: i})
	}
	return s
}
