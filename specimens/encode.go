package specimens

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

type savedSpecimen struct {
	Version int             `json:"version"`
	Title   string          `json:"title"`
	Story   string          `json:"story"`
	Input   string          `json:"input,omitempty"`
	Context savedContext    `json:"context,omitzero"`
	Earlier savedEarlier    `json:"earlier,omitzero"`
	Actions []*wire.Spec    `json:"actions"`
	Expect  []savedExpected `json:"expect"`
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
	Outcome   engine.Outcome   `json:"outcome"`
	Rules     engine.Rules     `json:"rules"`
	Primitive engine.Primitive `json:"primitive"`
	Effective engine.Autonomy  `json:"effective"`
}

// Encode writes the draft as a specimen file, in one language.
func (d Draft) Encode(lang i18n.Lang) ([]byte, error) {
	if len(d.Actions) == 0 {
		return nil, i18n.Fail(engine.Say("specimen.nothing_to_save"))
	}
	// The records are shaped for JSON, which YAML reads with their order kept.
	asJSON, err := json.Marshal(d.saved(i18n.New(lang).Raw()))
	if err != nil {
		return nil, err
	}
	var file, fragment yaml.Node
	if err := yaml.Unmarshal(escapeForYAML(asJSON), &file); err != nil {
		return nil, err
	}
	root := file.Content[0]
	restyle(root)
	if err := yaml.Unmarshal(policy.Marshal(d.Facts.Policy), &fragment); err != nil {
		return nil, err
	}
	settings := fragment.Content[0]
	key := &yaml.Node{Kind: yaml.ScalarNode, Value: "policy", HeadComment: i18n.New(lang).T("specimen.policy_comment")}
	whole := *root
	whole.Content = append(slices.Clip(root.Content), key, settings)
	(&pruner{file: &whole, tries: maxPruning}).prune(settings)
	if len(settings.Content) == 0 {
		return marshal(root)
	}
	return marshal(&whole)
}

func marshal(root *yaml.Node) ([]byte, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(root), encoder.Close()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// saved writes what memory added to the scene into the scene itself, since a
// specimen starts with none.
func (d Draft) saved(p i18n.Printer) savedSpecimen {
	c := d.Facts.Context
	s := savedSpecimen{Version: formatVersion, Title: d.title(p), Input: strings.TrimSpace(d.Input)}
	s.Context = savedContext{Exposure: c.Exposure, Weight: c.Weight, Ceilings: map[engine.Term]engine.Autonomy{}}
	s.Context.Task.State = c.Task
	maps.Copy(s.Context.Ceilings, c.Ceilings)
	trust, spent := engine.Suggest, map[engine.Currency]engine.Decimal{}
	for i, v := range engine.Evaluate(d.Actions, d.Facts).Verdicts {
		a := d.Actions[i]
		a.Corrected = v.Adjusted(engine.CauseCorrected)
		s.Actions = append(s.Actions, wire.SpecOf(a, p))
		s.Expect = append(s.Expect, savedExpected{v.Outcome, v.Rules, v.Primitive, v.Autonomy.Effective})
		trust = max(trust, v.Autonomy.Trust)
		spent[a.Amount.Currency] += a.Amount.Value
		s.Earlier.note(v, spent[a.Amount.Currency])
	}
	if trust < engine.Auto {
		s.Context.Ceilings[engine.TermTrust] = trust
	}
	if len(s.Context.Ceilings) == 0 {
		s.Context.Ceilings = nil
	}
	return s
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
