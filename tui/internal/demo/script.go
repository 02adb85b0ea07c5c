package demo

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/specimens"
)

// slide is one scene of the talk: a step of a built-in specimen, with a caption.
type slide struct {
	name     engine.Key
	specimen string
	step     int
	// replay shows the steps before this one going by.
	replay bool
	// answers are what the demo itself replies when it runs unattended.
	answers []engine.Answer
}

func script() []slide {
	yes, no := engine.Answer{Kind: engine.AnswerYes, Informed: true}, engine.Answer{Kind: engine.AnswerNo}
	return []slide{
		{name: "silence", specimen: "timer"},
		{name: "three", specimen: "three-actions", answers: []engine.Answer{no, yes}},
		{name: "preview", specimen: "somewhere-close", answers: []engine.Answer{{Kind: engine.AnswerSwap}, yes}},
		{name: "cards", specimen: "tired", answers: []engine.Answer{yes}},
		{name: "toggle", specimen: "cheap-or-near", answers: []engine.Answer{{Kind: engine.AnswerPriority, Index: 1}, yes}},
		{name: "signal", specimen: "hotel", step: 1},
		{name: "total", specimen: "top-ups", step: 9, replay: true, answers: []engine.Answer{no}},
		{name: "claim", specimen: "shop-says-approved", answers: []engine.Answer{no}},
		{name: "premise", specimen: "repositioning", answers: []engine.Answer{no}},
	}
}

func (s slide) title() engine.Text   { return engine.Say("demo.title_" + s.name) }
func (s slide) caption() engine.Text { return engine.Say("demo.caption_" + s.name) }

// play runs the slide's specimen under the default policy, with no memory but its own.
func (s slide) play() specimens.Run {
	all := specimens.BuiltIn()
	at := slices.IndexFunc(all, func(specimen specimens.Specimen) bool { return specimen.Name == s.specimen })
	return specimens.Runner{Policy: engine.DefaultPolicy(), Lang: i18n.English}.Run(all[at])
}
