package wire

import (
	"cmp"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// Result is the judgment of one request. Its keys and enum values are the same
// in both languages; only sentences change.
type Result struct {
	Outcome engine.Outcome `json:"outcome"`
	Actions []Judged       `json:"actions"`
	// Hints holds "calibrate" when the person keeps correcting this session.
	Hints []string `json:"hints,omitempty"`
	// Notices are things that the person should know, such as a fallback.
	Notices []string `json:"notices,omitempty"`
}

// Judged is one action with its verdict.
type Judged struct {
	ID           string           `json:"id"`
	Intent       string           `json:"intent"`
	Summary      string           `json:"summary"`
	Awareness    engine.Awareness `json:"awareness"`
	Effects      engine.Effects   `json:"effects"`
	RiskProfile  riskProfile      `json:"risk_profile"`
	GateDecision gateDecision     `json:"gate_decision"`
	Outcome      engine.Outcome   `json:"outcome"`
	Trigger      engine.Trigger   `json:"trigger"`
	Rules        engine.Rules     `json:"rules"`
	Route        engine.Route     `json:"route"`
	Autonomy     autonomy         `json:"autonomy"`
	Origin       engine.Origin    `json:"origin,omitzero"`
	Step         string           `json:"step,omitempty"`
	details
	Priority    string               `json:"priority,omitempty"`
	Adjustments []adjustment         `json:"adjustments,omitempty"`
	Agreement   engine.AgreementKind `json:"agreement,omitzero"`
	Approvers   []string             `json:"approvers,omitempty"`
	NeedsPacket bool                 `json:"needs_packet,omitempty"`
}

// riskProfile and gateDecision are Context Grammar's two records, field for field.
type riskProfile struct {
	engine.Scores
	Domain    engine.Domain `json:"domain"`
	Rationale string        `json:"rationale"`
}

type gateDecision struct {
	Proceed         bool             `json:"proceed"`
	UIPrimitive     engine.Primitive `json:"ui_primitive"`
	AutonomyCeiling engine.Autonomy  `json:"autonomy_ceiling"`
	Rationale       string           `json:"rationale"`
}

type autonomy struct {
	engine.Resolution
	BoundBy []engine.Term `json:"bound_by"`
}

type adjustment struct {
	engine.Adjustment
	Text string `json:"text"`
}

// ResultOf writes a decision's actions as they stood at its end.
func ResultOf(d engine.Decision, p i18n.Printer) Result {
	r := Result{Actions: each(d.Items, func(it engine.Item) Judged { return judged(it.Action, it.Verdict, p.Raw()) })}
	for _, a := range r.Actions {
		r.Outcome = max(r.Outcome, a.Outcome)
	}
	if d.AdviseCalibrate {
		r.Hints = []string{"calibrate"}
	}
	for _, notice := range d.Notices {
		r.Notices = append(r.Notices, p.Raw().Text(notice))
	}
	return r
}

// Revision says what the person changed the request to: the new command, or else
// each changed action with the premises as they now stand.
func Revision(d engine.Decision, p i18n.Printer) string {
	if d.Command != d.Request.Command {
		return d.Command
	}
	var lines []string
	for _, it := range d.Items {
		if !it.Revised {
			continue
		}
		lines = append(lines, cmp.Or(p.Text(it.Action.Summary), it.Action.Kind(), it.Action.ID))
		for _, card := range it.Verdict.Cards(it.Action) {
			switch {
			case card.Rejected:
				lines = append(lines, "- "+p.Text(engine.Say("decide.rejected").With("premise", card.Text)))
			case !card.System:
				lines = append(lines, "- "+p.Text(card.Text))
			}
		}
	}
	return strings.Join(lines, "\n")
}

func judged(a engine.Action, v engine.Verdict, p i18n.Printer) Judged {
	j := Judged{
		ID: a.ID, Intent: a.Intent, Summary: p.Text(a.Summary), Awareness: a.Aware(), Effects: a.Effects.OrChange(),
		RiskProfile:  riskProfile{v.Scores, a.Domain, p.Sentences(profile(a, v))},
		GateDecision: gateDecision{v.Outcome == engine.Proceed, v.Primitive, v.Autonomy.Gate, p.Sentences(v.Reasons(a))},
		Outcome:      v.Outcome, Trigger: v.Trigger, Rules: v.Rules, Route: v.Route,
		Autonomy: autonomy{v.Autonomy, v.Autonomy.BoundBy()},
		Origin:   a.Origin, Step: a.Step, details: detailsOf(a, p),
		Adjustments: each(v.Adjustments, func(a engine.Adjustment) adjustment { return adjustment{a, p.Text(a.Text())} }),
		Approvers:   v.Approvers, NeedsPacket: v.NeedsPacket,
	}
	for _, c := range a.Claims {
		j.Assumptions = append(j.Assumptions, assumptionOf(c.Card().Assumption, p))
	}
	if a.Tension != nil && a.Tension.Chosen != nil {
		j.Priority = p.Text(a.Tension.Chosen.Value)
	}
	if v.Agreement != nil {
		j.Agreement = v.Agreement.Kind
	}
	return j
}

// profile states the scores in a sentence, then how they were adjusted.
func profile(a engine.Action, v engine.Verdict) []engine.Text {
	s := v.Scores
	scores := engine.Say("request.profile").With("domain", a.Domain.Label()).With("confidence", engine.Count(s.Confidence.Percent())).
		With("risk", i18n.Name(s.Risk)).With("reversibility", i18n.Name(s.Reversibility)).With("sensitivity", i18n.Name(s.Sensitivity))
	profile := []engine.Text{scores}
	if a.Harmless > 0 {
		profile = append(profile, engine.Say("request.profile_harmless").With("percent", engine.Count(a.Harmless.Percent())))
	}
	return append(profile, each(v.Adjustments, engine.Adjustment.Text)...)
}
