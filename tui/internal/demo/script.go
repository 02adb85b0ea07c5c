package demo

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/specimens"
)

// slide is one scene of the talk.
type slide struct {
	title, caption engine.Text
	run            specimens.Run
	// beats are the steps that the talk stops at.
	beats []beat
	// replay shows the steps before the first beat going by.
	replay bool
	// autonomy is set when the five terms are the point, so that they are drawn in any window.
	autonomy bool
}

// beat is a step, how often it has just happened, and what the demo itself replies when it runs unattended.
type beat struct {
	step, times int
	answers     []engine.Answer
}

// builtIn is the talk about the Gate itself.
func builtIn(runner specimens.Runner) []slide {
	yes, no := engine.Answer{Kind: engine.AnswerYes, Informed: true}, engine.Answer{Kind: engine.AnswerNo}
	all := specimens.BuiltIn()
	scene := func(name engine.Key, specimen string, answers ...engine.Answer) slide {
		at := slices.IndexFunc(all, func(s specimens.Specimen) bool { return s.Name == specimen })
		return slide{
			title: engine.Say("demo.title_" + name), caption: engine.Say("demo.caption_" + name),
			run: runner.Run(all[at]), beats: []beat{{answers: answers}},
		}
	}
	signal, total, block := scene("signal", "hotel"), scene("total", "top-ups", no), scene("block", "guardian")
	signal.beats = []beat{{step: 0}, {step: 1}, {step: 2, answers: []engine.Answer{no}}}
	total.beats[0].step, total.replay, block.autonomy = len(total.run.Results)-1, true, true
	return []slide{
		scene("silence", "timer"),
		scene("three", "three-actions", no, yes),
		scene("preview", "somewhere-close", engine.Answer{Kind: engine.AnswerSwap}, yes),
		scene("cards", "tired", yes),
		scene("toggle", "cheap-or-near", engine.Answer{Kind: engine.AnswerPriority, Index: 1}, yes),
		signal, total,
		scene("claim", "shop-says-approved", no),
		scene("premise", "repositioning", no),
		block,
		threeBriefs(i18n.New(runner.Lang)),
	}
}

// slidesOf makes a talk of a designer's specimens. A step that repeats with the same outcome is shown once.
func slidesOf(runs []specimens.Run) []slide {
	var slides []slide
	for _, run := range runs {
		s := slide{title: run.Specimen.Title, run: run}
		for i, result := range run.Results {
			b := beat{step: i, times: 1}
			for _, given := range result.Answers {
				b.answers = append(b.answers, given.Answer)
			}
			switch last := len(s.beats) - 1; {
			case len(result.Items) == 0:
			case last >= 0 && run.Specimen.Steps[i].Again && run.Results[i-1].Outcome == result.Outcome:
				s.beats[last].step, s.beats[last].times = i, s.beats[last].times+1
			default:
				s.beats = append(s.beats, b)
			}
		}
		if len(s.beats) > 0 {
			slides = append(slides, s)
		}
	}
	return slides
}
