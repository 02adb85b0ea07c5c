package endpoint

import (
	"context"
	_ "embed"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/lang"
)

var (
	//go:embed reading.json
	readingSchema string
	//go:embed reading.txt
	readingInstructions string
	//go:embed reading-examples.txt
	readingExamples string
)

const (
	maxActions = 20
	maxWording = 400 // cells
)

// claimed is one action as a model describes it. It has no field for a pattern,
// an approval or a packet, so a model cannot supply one.
type claimed struct {
	Intent, Summary, Target, Currency string
	Effects                           engine.Effects
	Domain                            engine.Domain
	Risk                              engine.Risk
	Reversibility                     engine.Reversibility
	Awareness                         engine.Awareness
	Confidence, Amount                float64
	Assumptions                       []string
	Roles                             []claimedRole
}

type claimedRole struct {
	Slot  engine.Slot
	Value string
}

type claimedReading struct{ Actions []claimed }

// Read asks the model about words that the embedded reader has read, and merges
// the two. With an error it returns the embedded reading, for the caller to use
// and to say so.
func (c *Client) Read(ctx context.Context, words string, embedded engine.Reading) (engine.Reading, error) {
	if len(embedded.Actions) == 0 || !embedded.Help.IsZero() {
		return embedded, nil // an emergency does not wait for a model
	}
	claims, err := c.Claims(ctx, words)
	if err != nil {
		return embedded, err
	}
	return Merge(embedded, claims), nil
}

// Claims returns the actions that the model finds in some words.
func (c *Client) Claims(ctx context.Context, words string) ([]engine.Action, error) {
	answer, err := Complete[claimedReading](ctx, c, Prompt{Name: "reading", Schema: json.RawMessage(readingSchema),
		System: readingInstructions, User: words, Examples: strings.Split(strings.TrimSpace(readingExamples), "\n")})
	if err != nil {
		return nil, err
	}
	if n := len(answer.Actions); n == 0 || n > maxActions || slices.ContainsFunc(answer.Actions, claimed.broken) {
		return nil, i18n.Fail(engine.Say("endpoint.bad_answer"))
	}
	actions := make([]engine.Action, len(answer.Actions))
	for i, a := range answer.Actions {
		// A value that the person did not say is the model's invention.
		a.Roles = slices.DeleteFunc(a.Roles, func(r claimedRole) bool {
			return r.Slot == 0 || wording(r.Value) == "" || !strings.Contains(strings.ToLower(words), strings.ToLower(r.Value))
		})
		if said := lang.Normalize(words); len(lang.Amounts(said, said.Whole())) == 0 {
			a.Amount = 0
		}
		actions[i] = a.action(i, c.config.Model)
	}
	return actions, nil
}

func (a claimed) broken() bool {
	return strings.TrimSpace(a.Summary) == "" || a.Risk == 0 || a.Reversibility == 0 || a.Awareness == 0 ||
		a.Confidence < 0 || a.Confidence > 1 || a.Amount < 0 || !slices.Contains(engine.DefaultPolicy().Domains(), a.Domain)
}

func (a claimed) action(i int, model string) engine.Action {
	// A model's confidence is not calibrated, so its reading is always shown first.
	const most = 79 * engine.Percent
	intent := intentName(a.Intent)
	action := engine.Action{
		ID: "model_" + strconv.Itoa(i+1), Intent: intent, Pattern: "model:" + intent, Origin: engine.OriginInferred,
		Summary: engine.Verbatim(wording(a.Summary)), Target: wording(a.Target), Amount: a.money(),
		Confidence: min(engine.ConfidenceOf(a.Confidence), most), Risk: a.Risk, Reversibility: a.Reversibility,
		Domain: a.Domain, Awareness: a.Awareness, Effects: a.Effects.OrChange(),
	}
	for _, role := range a.Roles[:min(len(a.Roles), maxActions)] {
		value := wording(role.Value)
		action.Assumptions = append(action.Assumptions, engine.Assumption{Slot: role.Slot, Value: value, Basis: engine.BasisSaid,
			Text: engine.Say("role.card_"+engine.Key(role.Slot.String())).With("value", engine.Verbatim(value))})
	}
	for _, premise := range a.Assumptions[:min(len(a.Assumptions), maxActions)] {
		if premise = wording(premise); premise != "" {
			action.Assumptions = append(action.Assumptions, engine.Assumption{Text: engine.Verbatim(premise)})
		}
	}
	action.Assumptions = append(action.Assumptions,
		engine.Assumption{Text: i18n.Msg("endpoint.source", i18n.Arg("model", model)), System: true})
	return action
}

// money keeps a sum even when its currency is no code: XXX has no limit, so it counts as large.
func (a claimed) money() engine.Money {
	const largest = 1e14
	if a.Amount == 0 {
		return engine.Money{}
	}
	code := strings.ToUpper(strings.TrimSpace(a.Currency))
	if len(code) != len("XXX") || intentName(code) != code {
		code = "XXX"
	}
	value, _ := engine.ParseDecimal(strconv.FormatFloat(min(a.Amount, largest), 'f', 4, 64)) // in range, and not negative
	return engine.Money{Value: value, Currency: engine.Currency(code)}
}

func wording(s string) string {
	return text.Truncate(strings.Join(strings.Fields(s), " "), maxWording, "…")
}

// intentName reduces a model's label to the form LIKE_THIS.
func intentName(label string) string {
	const longest = 48
	name := strings.Join(strings.FieldsFunc(strings.ToUpper(label), func(r rune) bool { return r < 'A' || r > 'Z' }), "_")
	if name == "" {
		return "UNNAMED"
	}
	return name[:min(len(name), longest)]
}
