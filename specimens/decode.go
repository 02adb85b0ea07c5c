package specimens

import (
	"cmp"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/situation"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

const (
	formatVersion = 1
	maxSteps      = 1000
	// maxJudged bounds the work of one specimen, which repeat could otherwise multiply.
	maxJudged = 10_000
)

var (
	specimenFields = []string{"version", "$schema", "name", "title", "story", "steps"}
	// sharedFields may stand at the top of a specimen with steps, as their defaults.
	sharedFields = []string{"input", "actions", "context", "policy", "situation"}
	stepFields   = []string{"note", "after", "repeat", "earlier", "answers", "expect"}
)

func decode(root *document.Node, name string, base engine.Policy) Specimen {
	root.Version(formatVersion)
	steps := root.Get("steps")
	if steps == nil {
		root.Fields(slices.Concat(specimenFields, sharedFields, stepFields, sceneKinds)...)
	} else {
		root.Fields(slices.Concat(specimenFields, sharedFields, stepFields)...)
		for _, field := range stepFields {
			root.Get(field).Fail(engine.Say("specimen.inside_step"))
		}
	}
	s := Specimen{
		Name:  cmp.Or(root.Get("name").String(), name),
		Title: root.Get("title").Text(), Story: root.Get("story").Text(),
		policy: root.Get("policy"),
	}
	if s.Title.IsZero() {
		s.Title = engine.Verbatim(s.Name)
	}
	d := stepDecoder{policy: policy.Overlay(base, s.policy)}
	if steps == nil {
		d.add(root)
	} else {
		d.shared = d.request(root)
		for _, n := range steps.List() {
			d.addListed(n)
		}
	}
	if s.Steps = d.steps; len(s.Steps) == 0 {
		steps.Fail(engine.Say("specimen.no_steps"))
	}
	return s
}

// stepDecoder carries what one step hands to the next.
type stepDecoder struct {
	policy engine.Policy
	shared Step
	steps  []Step
	judged int
}

// request reads what a step proposes, falling back on what the steps share. A
// step with words of its own does not inherit actions that were scored for others.
func (d *stepDecoder) request(n *document.Node) Step {
	step := d.shared
	if input := n.Get("input"); input != nil {
		step.Input, step.Actions = input.Text(), nil
		checkInput(input, step.Input)
	}
	if actions := n.Get("actions"); actions != nil {
		step.Actions = wire.Actions(actions, d.policy.Domains())
	}
	if context := n.Get("context"); context != nil {
		step.Context = wire.Context(context)
	}
	step.Situation = cmp.Or(situation.Decode(n.Get("situation")), step.Situation)
	return step
}

func checkInput(n *document.Node, input engine.Text) {
	for _, lang := range languages {
		if err := wire.CheckText(i18n.New(lang).Raw().Text(input)); err != nil {
			n.Fail(i18n.Describe(err))
		}
	}
}

func (d *stepDecoder) addListed(n *document.Node) {
	n.Fields(slices.Concat(sharedFields, stepFields, sceneKinds)...)
	first, fragment := len(d.steps), n.Get("policy")
	d.policy = policy.Overlay(d.policy, fragment)
	if d.add(n); first < len(d.steps) {
		d.steps[first].policy = fragment
	}
}

func (d *stepDecoder) add(n *document.Node) {
	step := d.request(n)
	step.line, step.Note, step.After = n.Line(), n.Get("note").Text(), n.Get("after").Duration()
	if step.scene = decodeScene(n); step.scene == nil {
		if step.Input.IsZero() && len(step.Actions) == 0 {
			n.Fail(engine.Say("specimen.no_request"))
		}
		step.earlier = decodeEarlier(n.Get("earlier"))
		step.expect = decodeExpectation(n.Get("expect"))
		step.answers = document.Each(n.Get("answers"), decodeAnswer)
	} else {
		step.scene = playOnce(step.scene)
	}
	times := 1
	if repeat := n.Get("repeat"); repeat != nil {
		if times = repeat.Count(); times == 0 {
			repeat.Fail(engine.Say("specimen.from_one"))
		}
	}
	d.judged += min(times, maxSteps)*len(step.Actions)*(1+len(step.answers)) + step.earlier.times
	if len(d.steps)+times > maxSteps || d.judged > maxJudged {
		n.Fail(engine.Say("specimen.too_long").With("steps", engine.Count(maxSteps)).With("actions", engine.Count(maxJudged)))
		return
	}
	for range times {
		d.steps = append(d.steps, step)
		step.earlier, step.Again = earlier{}, true
	}
}

func decodeEarlier(n *document.Node) earlier {
	n.Fields("spent", "times")
	return earlier{spent: n.Get("spent").Money(), times: n.Get("times").Count()}
}

func takesChoice(k engine.AnswerKind) bool {
	return k == engine.AnswerSwap || k == engine.AnswerPriority || k == engine.AnswerReject || k == engine.AnswerReword
}

func takesText(k engine.AnswerKind) bool { return k == engine.AnswerEdit || k == engine.AnswerReword }

// decodeAnswer reads a bare word such as yes, or a map with the answer's details.
func decodeAnswer(n *document.Node) scripted {
	kind, details := n, (*document.Node)(nil)
	if n.IsMap() {
		details = n.Fields("answer", "choice", "text", "standing", "expect")
		kind = n.Need("answer")
	}
	s := scripted{line: n.Line(), expect: decodeExpectation(details.Get("expect"))}
	s.answer = engine.Answer{Kind: document.Enum[engine.AnswerKind](kind), Standing: document.Enum[engine.Standing](details.Get("standing"))}
	need := func(field string) *document.Node {
		if details.Get(field) == nil {
			n.Fail(i18n.Msg("input.missing", i18n.Arg("name", field)))
		}
		return details.Get(field)
	}
	if takesChoice(s.answer.Kind) {
		choice := need("choice")
		if s.answer.Index = choice.Count() - 1; s.answer.Index < 0 {
			choice.Fail(engine.Say("specimen.from_one"))
		}
	}
	if takesText(s.answer.Kind) {
		s.words = need("text").Text()
		checkInput(details.Get("text"), s.words)
	}
	return s
}
