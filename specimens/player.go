package specimens

import (
	"cmp"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

// player plays the steps of one specimen, remembering as the journal would.
type player struct {
	reader  Reader
	printer i18n.Printer
	policy  engine.Policy
	history engine.History
	now     time.Time
	// quiet is set from a timeout until the person next answers.
	quiet bool
}

func (p *player) step(s *Step) Result {
	p.now = p.now.Add(s.After)
	if s.policy != nil {
		p.policy = policy.Overlay(p.policy, s.policy)
	}
	if s.scene != nil {
		return p.scene(s)
	}
	actions := s.Actions
	if s.reads() && p.reader != nil {
		actions = p.reader.Read(p.printer.Text(s.Input))
	}
	if len(actions) == 0 {
		return Result{Outcome: engine.Block, Checks: []Check{{Field: "action", Want: "#1", Got: none, Line: s.line}}}
	}
	p.recall(s.earlier, actions)

	facts := p.facts(s)
	n := engine.Negotiate(actions, facts)
	result := Result{Actions: actions, Facts: facts, Items: n.Items()}
	result.Outcome = result.Items[result.Deciding()].Verdict.Outcome
	result.Checks = s.expect.check(result.Items)
	for i, answer := range s.answers {
		first := len(result.Checks)
		n = p.answer(n, answer, &result)
		result.Checks = append(result.Checks, answer.expect.check(n.Items())...)
		for c := first; c < len(result.Checks); c++ {
			result.Checks[c].Answer = i + 1
		}
	}
	p.remember(n)
	return result
}

func (p *player) scene(s *Step) Result {
	result := s.scene.play(p.printer.Lang())
	if result.Facts = p.facts(s); len(result.Actions) > 0 && len(result.Items) == 0 {
		result.Items = engine.Negotiate(result.Actions, result.Facts).Items()
	}
	return result
}

func (p *player) facts(s *Step) engine.Facts {
	context := s.Context
	context.Session = cmp.Or(context.Session, "specimen")
	if p.quiet {
		context.Task = engine.TaskUnanswered
	}
	return engine.Facts{Policy: p.policy, Context: context, History: p.history, Now: p.now}
}

// recall enters what went before as if actions like this step's had gone ahead.
func (p *player) recall(e earlier, actions []engine.Action) {
	spend := func(a engine.Action, amount engine.Money) {
		a.Amount = amount
		p.history = p.history.Spend(engine.Item{Action: a, Status: engine.Proceeding}, p.policy, p.now)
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
func (p *player) answer(n engine.Negotiation, s scripted, result *Result) engine.Negotiation {
	pose, asked := n.Next().(engine.Pose)
	if !asked {
		return n
	}
	answer, q := s.answer, pose.Question
	answer.Text = p.printer.Text(s.words)
	answer.Deliberate, answer.Informed, answer.Approver = true, true, q.Approver
	told, fits := tell(answer, s.words, q)
	if !fits {
		result.Checks = append(result.Checks, Check{Field: "answer", Want: answer.Kind.String(), Got: none, Line: s.line})
		return n
	}
	result.Shown = append(result.Shown, Line{engine.Say("specimen.answer"), told})
	if answer.Kind != engine.AnswerClosed {
		p.quiet = answer.Kind == engine.AnswerTimeout
	}
	n = n.Answer(pose.Index, answer)
	if read, edited := n.Next().(engine.Read); edited {
		var revised []engine.Action
		if p.reader != nil {
			revised = p.reader.Revise(read.Edit)
		}
		if n = n.Reread(revised); len(revised) == 0 {
			result.Checks = append(result.Checks, Check{Field: "answer", Want: answer.Kind.String(), Got: none, Line: s.line})
		}
	}
	return n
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

func (p *player) remember(n engine.Negotiation) {
	released := n.Status().GoesAhead()
	for _, it := range n.Items() {
		if p.history = p.history.Remember(it, p.policy); !released {
			continue
		}
		p.history = p.history.Spend(it, p.policy, p.now)
		if it.Allowance != nil {
			p.policy.Agreements = append(slices.Clip(p.policy.Agreements), *it.Allowance)
		}
	}
}
