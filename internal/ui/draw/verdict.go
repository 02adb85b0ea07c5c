package draw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// Words prints a text, fit to draw on one line.
func Words(p i18n.Printer, t engine.Text) string { return Clean(p.Text(t)) }

// Name prints a value of one of the engine's scales.
func Name[E engine.Enum](p i18n.Printer, value E) string { return p.Text(i18n.Name(value)) }

// Title says what an action is, even when it came with no summary.
func Title(p i18n.Printer, a engine.Action) string {
	return cmp.Or(Words(p, a.Summary), Clean(cmp.Or(a.Step, a.Intent, a.ID, a.Pattern, a.Effects.OrChange().String())))
}

// Label names an action in a list, where a whole sentence would be cut short.
func Label(p i18n.Printer, a engine.Action) string { return cmp.Or(Words(p, a.Label), Title(p, a)) }

// Effects lists what an action does, in words.
func Effects(p i18n.Printer, all engine.Effects) string {
	var names []engine.Text
	for _, name := range all.Names() {
		names = append(names, engine.Say("knob.effect_"+engine.Key(name)))
	}
	return p.Text(engine.List(names...))
}

// Percent writes a confidence as a whole percentage.
func Percent(c engine.Confidence) string { return strconv.Itoa(c.Percent()) + "%" }

// RuleNames lists a set of rules, as in "R36 G1".
func RuleNames(rules engine.Rules) string {
	var names []string
	for _, r := range rules.List() {
		names = append(names, r.String())
	}
	return strings.Join(names, " ")
}

// OutcomeInk returns an outcome's colour.
func (t *Theme) OutcomeInk(o engine.Outcome) Ink {
	ink, _ := t.outcome(o)
	return ink
}

// OutcomeMark returns an outcome's shape, unstyled.
func (t *Theme) OutcomeMark(o engine.Outcome) string {
	_, mark := t.outcome(o)
	return mark
}

// Badge draws an outcome as its shape and its name, in its colour.
func (t *Theme) Badge(p i18n.Printer, o engine.Outcome) string {
	ink, mark := t.outcome(o)
	return ink.Paint(mark + " " + Name(p, o))
}

func (t *Theme) outcome(o engine.Outcome) (Ink, string) {
	switch o {
	case engine.Proceed:
		return t.Proceed, t.Open
	case engine.Preview:
		return t.Preview, t.Ajar
	case engine.Ask:
		return t.Ask, t.Shut
	default:
		return t.Block, t.Barred
	}
}

// Sureness draws a short confidence meter and says the figure in words.
func (t *Theme) Sureness(p i18n.Printer, v engine.Verdict) string {
	const cells = 10
	filled := int(v.Scores.Confidence) * cells / int(engine.Certain)
	meter := t.OutcomeInk(v.Outcome).Paint(Repeat(t.Heavy, filled)) + t.Faint.Paint(Repeat(t.Horizontal, cells-filled))
	return meter + " " + t.Muted.Paint(Sure(p, v))
}

// Sure says a verdict's confidence in words.
func Sure(p i18n.Printer, v engine.Verdict) string {
	return p.T("surface.sure", i18n.Arg("percent", Percent(v.Scores.Confidence)))
}

// Facts lists an action's domain, and its amount and target where its own words leave them out.
func Facts(p i18n.Printer, a engine.Action) []string {
	facts := []string{Words(p, a.Domain.Label())}
	said := Words(p, a.Summary) + Clean(a.Operation)
	if amount := Words(p, a.Amount.Text()); !strings.Contains(said, amount) && !strings.Contains(said, a.Amount.String()) {
		facts = append(facts, amount)
	}
	carded := slices.ContainsFunc(a.Assumptions, func(c engine.Assumption) bool { return c.Value == a.Target && !c.Shown.IsZero() })
	if target := Clean(a.Target); !carded && !strings.Contains(said, target) {
		facts = append(facts, p.T("surface.target", i18n.Arg("target", target)))
	}
	return facts
}
