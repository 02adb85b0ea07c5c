package specimens

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

// player plays the steps of one specimen, remembering as the journal would.
type player struct {
	reader  gate.Reader
	printer i18n.Printer
	policy  engine.Policy
	memory  engine.Memory
	now     time.Time
	// turns are the inputs so far, and earlier is what the last of them came to.
	turns   []string
	earlier []engine.Action
}

func (p *player) step(s *Step) Result {
	p.now = p.now.Add(s.After)
	if s.policy != nil {
		p.policy = policy.Overlay(p.policy, s.policy)
	}
	if s.scene != nil {
		return p.scene(s)
	}
	// As a draft it is given to no model, whose answers would differ from run to run.
	request := engine.Request{Text: p.printer.Text(s.Input), Actions: s.Actions, Draft: true, Situation: s.Situation}
	if request.Context.Turns = s.Context.Turns; len(s.Context.Turns) == 0 {
		request.Context.Turns, request.Earlier = p.turns, p.earlier
	}
	if s.reads() {
		reading, _ := p.reader.Read(context.Background(), request) // With no actions, the step fails its check.
		request.Actions = reading.Actions
	}
	if len(request.Actions) == 0 {
		return Result{Outcome: engine.Block, Checks: []Check{{Field: "action", Want: "#1", Got: none, Line: s.line}}}
	}
	p.recall(s.earlier, request.Actions)

	session := gate.Rehearse(request, p.facts(s), p.reader)
	result := Result{Request: request, Actions: request.Actions, Facts: session.Facts(), Items: session.Items()}
	result.Outcome = result.Items[result.Deciding()].Verdict.Outcome
	result.Checks = s.expect.check(result.Items)
	for i, answer := range s.answers {
		first := len(result.Checks)
		p.answer(session, answer, &result)
		result.Checks = append(result.Checks, answer.expect.check(session.Items())...)
		for c := first; c < len(result.Checks); c++ {
			result.Checks[c].Answer = i + 1
		}
	}
	p.turns, p.earlier = append(p.turns, request.Text), nil
	for _, it := range session.Items() {
		p.earlier = append(p.earlier, it.Action)
	}
	after := session.Outlook()
	after.Agreements = slices.Concat(p.memory.Agreements, after.Agreements)
	// A timeout lasts until the person next answers; a state that a step gives is that step's alone.
	if after.Task != engine.TaskUnanswered || s.Context.Task == engine.TaskUnanswered {
		after.Task = 0
	}
	p.memory = after
	return result
}

func (p *player) scene(s *Step) Result {
	result := s.scene.play(p.printer.Lang())
	if result.Facts = p.facts(s); len(result.Actions) > 0 && len(result.Items) == 0 {
		result.Items = gate.Rehearse(engine.Request{Actions: result.Actions}, result.Facts, nil).Items()
	}
	return result
}

func (p *player) facts(s *Step) engine.Facts {
	c := s.Context
	c.Session = cmp.Or(c.Session, "specimen")
	return p.memory.Facts(p.policy, c, p.now)
}

// recall enters what went before as if actions like this step's had gone ahead.
func (p *player) recall(e earlier, actions []engine.Action) {
	spend := func(a engine.Action, amount engine.Money) {
		a.Amount = amount
		p.memory.History = p.memory.History.Spend(engine.Item{Action: a, Status: engine.Proceeding}, p.policy, p.now)
	}
	like := actions[max(slices.IndexFunc(actions, counted), 0)]
	if !e.spent.IsZero() {
		spend(like, e.spent)
		e.times--
	}
	for range e.times {
		spend(like, engine.Money{})
	}
}

func counted(a engine.Action) bool { return !a.Amount.IsZero() || a.Effects.Has(engine.Outward) }

// answer gives one scripted answer. With no question to answer it is dropped,
// and the expectations tell whether that matters.
func (p *player) answer(session *gate.Session, s scripted, result *Result) {
	prompt, asked := session.Next()
	if !asked {
		return
	}
	answer := s.answer
	answer.Text, answer.Deliberate, answer.Informed = p.printer.Text(s.words), true, true
	told, fits := tell(answer, s.words, prompt.Question)
	if fits {
		result.Shown = append(result.Shown, Line{engine.Say("specimen.answer"), told})
		result.Answers = append(result.Answers, Given{answer, told})
		err := session.Answer(context.Background(), prompt.Index, engine.Reply{Answer: answer})
		// An edit that could not be used leaves its question standing, with a notice.
		again, _ := session.Next()
		fits = err == nil && len(again.Notices) == 0
	}
	if !fits {
		result.Checks = append(result.Checks, Check{Field: "answer", Want: answer.Kind.String(), Got: none, Line: s.line})
	}
}

// tell puts an answer into words, and reports whether the question can take it.
func tell(answer engine.Answer, words engine.Text, q engine.Question) (engine.Text, bool) {
	told, i := engine.Say("specimen.answer_"+engine.Key(answer.Kind.String())), answer.Index
	var choices []engine.Text
	switch answer.Kind {
	case engine.AnswerYes:
		return told, q.Stage != engine.StagePriority
	case engine.AnswerEdit:
		return told.With("text", words), true
	case engine.AnswerPriority:
		if t := q.Action.Tension; t != nil {
			choices = []engine.Text{t.Sides[0].Value, t.Sides[1].Value}
		}
	case engine.AnswerSwap:
		for _, alternative := range q.Action.Alternatives {
			choices = append(choices, alternative.Summary)
		}
	case engine.AnswerReject, engine.AnswerReword:
		if i >= len(q.Cards) || q.Cards[i].System {
			return told, false
		}
		return told.With("choice", q.Cards[i].Text).With("text", words), true
	default:
		return told, true
	}
	if i >= len(choices) {
		return told, false
	}
	return told.With("choice", choices[i]), true
}
