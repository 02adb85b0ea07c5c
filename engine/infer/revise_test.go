package infer_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

var languages = []i18n.Lang{i18n.English, i18n.Japanese}

func editReading(a engine.Action, lang i18n.Lang, old, text string) []engine.Action {
	return reader.Revise(engine.Edit{Action: a, Assumption: engine.WholeReading, Text: strings.Replace(shown(a.Summary, lang), old, text, 1)})
}

func editCard(a engine.Action, slot engine.Slot, text string) []engine.Action {
	i := slices.IndexFunc(a.Assumptions, func(card engine.Assumption) bool { return card.Slot == slot })
	return reader.Revise(engine.Edit{Action: a, Assumption: i, Text: text})
}

func TestRewordingACard(t *testing.T) {
	a := first("send $500 to Ken tomorrow")
	smaller := editCard(a, engine.SlotAmount, "5")
	if got := smaller[0]; got.Amount.String() != "$5" || judge(smaller).Verdicts[0].Rules.Has(engine.R36) ||
		strings.Contains(shown(got.Summary, i18n.English), "500") {
		t.Errorf("amount: got %v, %q", got.Amount, shown(got.Summary, i18n.English))
	}
	if got := editCard(a, engine.SlotRecipient, "Kenji")[0]; got.Target != "Kenji" ||
		!strings.Contains(shown(got.Summary, i18n.Japanese), "Kenji") {
		t.Errorf("recipient: got %q", got.Target)
	}
	if got := editCard(a, engine.SlotAmount, "everything I have")[0]; got.Risk != engine.RiskHigh || !got.Amount.IsZero() {
		t.Errorf("everything: got %v, %v", got.Risk, got.Amount)
	}
	if got := editCard(a, engine.SlotAmount, "banana"); got != nil {
		t.Errorf("no number: got %v", got)
	}
	if got := editCard(first("母に送金して"), engine.SlotAmount, "3000")[0]; got.Amount.String() != "¥3,000" || got.Risk != engine.RiskMedium {
		t.Errorf("missing amount: got %v, %v", got.Amount, got.Risk)
	}
	if got := editCard(first("cancel all my meetings"), engine.SlotScope, "one of")[0]; got.Risk != engine.RiskMedium {
		t.Errorf("scope: got %v", got.Risk)
	}
	if a.Amount.String() != "$500" || !slices.ContainsFunc(a.Assumptions, func(c engine.Assumption) bool { return c.Value == "$500" }) {
		t.Error("an edit changed the original")
	}
}

func TestEditingOwnSummary(t *testing.T) {
	a := first("send $500 to Ken")
	for _, lang := range languages {
		if got := editReading(a, lang, "$500", "$5"); intents(got) != a.Intent || got[0].Amount.String() != "$5" {
			t.Errorf("%s: got %s", lang, intents(got))
		}
	}
	if got := editReading(first("I'm tired"), i18n.English, "7:00", "6:00"); intents(got) != "LOG_WELLBEING" ||
		!strings.Contains(shown(got[0].Summary, i18n.English), "6:00") {
		t.Errorf("hint: got %s", intents(got))
	}
	if got := editReading(first("今日は疲れたな"), i18n.Japanese, "7:00", "6:00"); intents(got) != "LOG_WELLBEING" {
		t.Errorf("hint: got %s", intents(got))
	}
}

func TestEditingAnAuthoredAction(t *testing.T) {
	a := engine.Action{
		Intent: "SHIP", Origin: engine.OriginAuthored, Target: "production", Confidence: 90 * engine.Percent, Domain: engine.Work,
		Risk: engine.RiskMedium, Reversibility: engine.ReversibilityMedium, Effects: engine.EffectDeploy, Awareness: engine.Explicit,
		Summary: engine.Authored(map[string]string{"en": "Deploy the site to production.", "ja": "サイトを production にデプロイします。"}),
	}
	for _, lang := range languages {
		got := editReading(a, lang, "production", "staging")[0]
		if got.Intent != a.Intent || got.Target != "staging" || got.Risk != a.Risk || got.Reversibility != a.Reversibility ||
			!strings.Contains(got.Summary.Words, "staging") {
			t.Errorf("%s: got %+v", lang, got)
		}
	}
	if got := editReading(a, i18n.English, "production",
		"production and delete all the backups"); !judge(got).Verdicts[len(got)-1].Rules.Has(engine.R36) {
		t.Errorf("a new consequence: got %+v", got)
	}
	for text, want := range map[string]string{"play some jazz": "PLAY_MUSIC", "Don't deploy the site to production.": "TAKE_BACK"} {
		if got := reader.Revise(engine.Edit{Action: a, Assumption: engine.WholeReading, Text: text}); intents(got) != want {
			t.Errorf("%q: got %s", text, intents(got))
		}
	}

	a.Summary, a.Amount = engine.Verbatim("Order the set meal for ¥1,200."), engine.Money{Value: 1200 * engine.Unit, Currency: "JPY"}
	a.Assumptions = []engine.Assumption{{Text: engine.Verbatim("¥1,200 is within budget")}, {Text: engine.Verbatim("fixed"), System: true}}
	got := reader.Revise(engine.Edit{Action: a, Assumption: 0, Text: "¥9,000 is within budget"})[0]
	if got.Amount.String() != "¥9,000" || got.Summary.Words != "Order the set meal for ¥9,000." {
		t.Errorf("card: got %v, %q", got.Amount, got.Summary.Words)
	}
	if reader.Revise(engine.Edit{Action: a, Assumption: 1, Text: "changed"}) != nil {
		t.Error("a system card was edited")
	}
}
