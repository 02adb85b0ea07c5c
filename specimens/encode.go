package specimens

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/format/yamledit"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

type savedSpecimen struct {
	Version int    `json:"version"`
	Title   string `json:"title"`
	Story   string `json:"story,omitempty"`
	savedStep
	Steps []savedStep `json:"steps,omitempty"`
}

type savedStep struct {
	Input   string       `json:"input,omitempty"`
	Context savedContext `json:"context,omitzero"`
	Earlier savedEarlier `json:"earlier,omitzero"`
	Actions []*wire.Spec `json:"actions,omitempty"`
	// Expect is one savedExpected, or one for each action.
	Expect  any           `json:"expect,omitempty"`
	Answers []savedAnswer `json:"answers,omitempty"`
}

type savedAnswer struct {
	Answer   engine.AnswerKind `json:"answer"`
	Choice   int               `json:"choice,omitempty"`
	Text     string            `json:"text,omitempty"`
	Standing engine.Standing   `json:"standing,omitzero"`
}

type savedContext struct {
	Task struct {
		State engine.TaskState `json:"state"`
	} `json:"task,omitzero"`
	Exposure engine.Exposure                 `json:"social_exposure,omitzero"`
	Weight   engine.Weight                   `json:"priority_weight,omitzero"`
	Ceilings map[engine.Term]engine.Autonomy `json:"ceilings,omitempty"`
}

type savedEarlier struct {
	Spent engine.Money `json:"spent,omitzero"`
	Times int          `json:"times,omitempty"`
}

type savedExpected struct {
	Intent    string          `json:"intent,omitempty"`
	Outcome   engine.Outcome  `json:"outcome"`
	Effective engine.Autonomy `json:"effective,omitzero"`
}

// Encode writes the draft as a specimen file, in one language.
func (d Draft) Encode(lang i18n.Lang) ([]byte, error) {
	if len(d.Turns) == 0 || slices.ContainsFunc(d.Turns, func(t Turn) bool { return len(t.Actions) == 0 }) {
		return nil, i18n.Fail(engine.Say("specimen.nothing_to_save"))
	}
	d.Runner.Lang = lang
	authored := make([]bool, len(d.Turns))
	for i, t := range d.Turns {
		authored[i] = d.Runner.Reader == nil || strings.TrimSpace(t.Input) == ""
	}
	for {
		data, err := d.encode(authored)
		if err != nil || !slices.Contains(authored, false) {
			return data, err
		}
		misread, err := d.firstMisread(data, authored)
		if err != nil || misread < 0 {
			return data, err
		}
		authored[misread] = true
	}
}

// firstMisread returns the first turn whose words alone do not bring back its actions and outcome, or -1.
func (d Draft) firstMisread(data []byte, authored []bool) (int, error) {
	all, err := Parse("", data, d.Runner.Policy)
	if err != nil {
		return 0, err
	}
	p := i18n.New(d.Runner.Lang)
	same := func(a, b engine.Action) bool { return reflect.DeepEqual(wire.SpecOf(a, p), wire.SpecOf(b, p)) }
	for i, result := range d.Runner.Run(all[0]).Results {
		if !authored[i] && (!slices.EqualFunc(result.Actions, d.Turns[i].Actions, same) || result.Outcome != d.Turns[i].Now().Outcome) {
			return i, nil
		}
	}
	return -1, nil
}

func (d Draft) encode(authored []bool) ([]byte, error) {
	p := i18n.New(d.Runner.Lang).Raw()
	s := savedSpecimen{Version: formatVersion, Title: d.title(p), Story: strings.TrimSpace(d.Story)}
	for i, t := range d.Turns {
		s.Steps = append(s.Steps, t.saved(p, authored[i], i == 0))
	}
	if len(s.Steps) == 1 {
		s.savedStep, s.Steps = s.Steps[0], nil
	}
	// The records are shaped for JSON, which YAML reads with their order kept.
	asJSON, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	var file, fragment yaml.Node
	if err := yaml.Unmarshal(escapeForYAML(asJSON), &file); err != nil {
		return nil, err
	}
	root := file.Content[0]
	restyle(root)
	// Only what the scene itself adds to the policy is written, such as a guardian's rule.
	if err := yaml.Unmarshal(policy.Encode(d.Turns[0].Facts.Policy, d.Runner.Policy), &fragment); err != nil {
		return nil, err
	}
	if own := fragment.Content[0]; len(own.Content) > 2 {
		own.Content = own.Content[2:] // The version is the file's to give.
		root.Content = append(root.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: "policy", HeadComment: p.T("specimen.policy_comment")}, own)
	}
	return yamledit.Encode(root), nil
}

// saved writes what memory added to a first turn into the turn itself, since a specimen starts with none.
func (t Turn) saved(p i18n.Printer, authored, first bool) savedStep {
	c := t.Facts.Context
	s := savedStep{Input: strings.TrimSpace(t.Input), Context: savedContext{Exposure: c.Exposure, Weight: c.Weight}}
	s.Context.Task.State = c.Task
	ceilings := map[engine.Term]engine.Autonomy{}
	maps.Copy(ceilings, c.Ceilings)
	trust, spent := engine.Suggest, map[engine.Currency]engine.Decimal{}
	var expected []savedExpected
	for i, v := range engine.Evaluate(t.Actions, t.Facts).Verdicts {
		a, now := t.Actions[i], expecting(Want{v.Outcome, v.Autonomy.Effective == engine.Notify})
		if a.Corrected = v.Adjusted(engine.CauseCorrected); authored {
			s.Actions = append(s.Actions, wire.SpecOf(a, p))
		} else {
			now.Intent = a.Intent
		}
		expected, trust = append(expected, now), max(trust, v.Autonomy.Trust)
		if spent[a.Amount.Currency] += a.Amount.Value; first {
			s.Earlier.note(v, spent[a.Amount.Currency])
		}
	}
	if trust < engine.Auto {
		ceilings[engine.TermTrust] = trust
	}
	if len(ceilings) > 0 {
		s.Context.Ceilings = ceilings
	}
	switch {
	case t.Want != Want{} && t.Want != t.Now():
		// Today's reading may be the very thing that is wrong, and the answers were to today's question.
		s.Expect = expecting(t.Want)
		return s
	case len(expected) == 1:
		s.Expect = expected[0]
	default:
		s.Expect = expected
	}
	for _, answer := range t.Answers {
		saved := savedAnswer{Answer: answer.Kind, Standing: answer.Standing}
		if takesChoice(answer.Kind) {
			saved.Choice = answer.Index + 1
		}
		if takesText(answer.Kind) {
			saved.Text = answer.Text
		}
		s.Answers = append(s.Answers, saved)
	}
	return s
}

func expecting(w Want) savedExpected {
	switch {
	case w.Outcome != engine.Proceed:
		return savedExpected{Outcome: w.Outcome}
	case w.Notice:
		return savedExpected{Outcome: w.Outcome, Effective: engine.Notify}
	}
	return savedExpected{Outcome: w.Outcome, Effective: engine.Auto}
}

// note keeps the first total that reached its limit, less the request's own share.
func (e *savedEarlier) note(v engine.Verdict, own engine.Decimal) {
	for _, a := range v.Adjustments {
		if a.Cause == engine.CauseMoneyTotal && e.Spent.IsZero() && a.Total.Value > own {
			e.Spent = engine.Money{Value: a.Total.Value - own, Currency: a.Total.Currency}
		}
		if a.Count > 0 && e.Times == 0 {
			e.Times = a.Count - 1
		}
	}
}

// escapeForYAML escapes the characters that JSON lets through and YAML refuses.
func escapeForYAML(asJSON []byte) []byte {
	var out []byte
	for _, r := range string(asJSON) {
		if r >= 0x7f && r <= 0x9f || r == 0xfeff || r == 0xfffe || r == 0xffff {
			quoted := strconv.FormatInt(0x10000+int64(r), 16)
			out = append(append(out, `\u`...), quoted[1:]...)
		} else {
			out = append(out, string(r)...)
		}
	}
	return out
}

// restyle turns JSON's look into a person's: no needless quotes, and only lists
// of names on one line.
func restyle(n *yaml.Node) {
	if n.Kind != yaml.SequenceNode || slices.ContainsFunc(n.Content, func(item *yaml.Node) bool { return item.Kind != yaml.ScalarNode }) {
		n.Style = 0
	}
	if n.Kind == yaml.ScalarNode && strings.ContainsFunc(n.Value, text.Hidden) {
		n.Style = yaml.DoubleQuotedStyle
	}
	for _, child := range n.Content {
		restyle(child)
	}
}
