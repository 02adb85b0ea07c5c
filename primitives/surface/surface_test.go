package surface_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/draw"
	"github.com/negotiation-gate/gate/internal/term/termtest"
	"github.com/negotiation-gate/gate/internal/text"
)

var (
	none       = engine.Answer{}
	no         = engine.Answer{Kind: engine.AnswerNo}
	yes        = engine.Answer{Kind: engine.AnswerYes, Informed: true}
	deliberate = engine.Answer{Kind: engine.AnswerYes, Informed: true, Deliberate: true}
)

func TestKeys(t *testing.T) {
	for _, c := range []struct {
		name   string
		action engine.Action
		keys   string
		want   engine.Answer
	}{
		{"one key approves a preview", unsure(), "y", yes},
		{"a full-width key", unsure(), "ｙ", yes},
		{"an input method's word", unsure(), "はい enter", deliberate},
		{"arrows and enter", unsure(), "left enter", yes},
		{"the arrows arrive on no", unsure(), "down down down enter", no},
		{"an input method's no", unsure(), "いいえ", no},
		{"escape declines", unsure(), "esc", no},
		{"a stray enter", unsure(), "enter enter enter", none},
		{"a paste", unsure(), "[y] [yes] enter", none},
		{"only one answer a question", unsure(), "n y", no},
		{"a standing yes that is not offered", unsure(), "a s", none},
		{"an edit", unsure(), "e ctrl+u y n enter", engine.Answer{Kind: engine.AnswerEdit, Text: "yn"}},
		{"an abandoned edit", unsure(), "e x esc", none},
		{"an alternative", unsure(), "down enter", engine.Answer{Kind: engine.AnswerSwap}},
		{"a reworded card", latent(), "down enter ctrl+u 8:00 enter", engine.Answer{Kind: engine.AnswerReword, Text: "8:00"}},
		{"a rejected card", latent(), "down x", engine.Answer{Kind: engine.AnswerReject}},
		{"a system card", latent(), "down down x enter z enter", none},
		{"y is not deliberate", destructive(), "y enter y enter", none},
		{"the typed word is", destructive(), "y e s enter", deliberate},
		{"so is はい", destructive(), "は い enter", deliberate},
		{"a pasted word is not", destructive(), "y [es] enter", none},
		{"nor is the button", destructive(), "left enter enter", none},
		{"no at the typed field", destructive(), "left enter no enter", no},
		{"an edited command", destructive(), "e 2 enter", engine.Answer{Kind: engine.AnswerEdit, Text: "git push --force origin main2"}},
		{"neither value is chosen at first", torn(), "y enter esc", none},
		{"a value by number", torn(), "２", engine.Answer{Kind: engine.AnswerPriority, Index: 1}},
		{"a value by arrow", torn(), "left enter", engine.Answer{Kind: engine.AnswerPriority}},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := facing(i18n.English, negotiate(c.action))
			p.press(c.keys)
			p.answered(t, c.want)
		})
	}
}

func TestMouse(t *testing.T) {
	for _, c := range []struct {
		action engine.Action
		label  string
		want   engine.Answer
	}{
		{unsure(), "Yes", yes},
		{unsure(), "No", no},
		{unsure(), "station", engine.Answer{Kind: engine.AnswerSwap}},
		{torn(), "Distance", engine.Answer{Kind: engine.AnswerPriority, Index: 1}},
		{destructive(), "Type yes", none},
	} {
		p := facing(i18n.English, negotiate(c.action))
		p.click(t, c.label)
		p.answered(t, c.want)
	}
}

func TestANewQuestionTakesOnlyANo(t *testing.T) {
	p := facing(i18n.English, negotiate(unsure()))
	p.Grace = time.Hour
	p.press("y e s enter left enter")
	p.click(t, "Yes")
	p.press("n")
	p.answered(t, no)
}

func TestAnAnswerBelongsToItsQuestion(t *testing.T) {
	p := facing(i18n.English, negotiate(unsure()))
	p.press("y")
	if !p.Awaits(p.answers[0]) {
		t.Fatal("the answer is not awaited")
	}
	q, _ := negotiate(destructive()).Question(0)
	if p.Ask(q); p.Awaits(p.answers[0]) {
		t.Error("a yes to one question would answer the next")
	}
}

func TestAStandingYes(t *testing.T) {
	p := facing(i18n.English, negotiate(unsure()))
	p.OfferAlways = true
	p.press("a")
	p.answered(t, engine.Answer{Kind: engine.AnswerYes, Informed: true, Standing: engine.ForGood})

	p = facing(i18n.English, negotiate(latent()))
	p.OfferAlways = true
	p.press("a")
	p.answered(t, none)
}

func TestAPassphraseIsMaskedAndLeftToTheCaller(t *testing.T) {
	p := facing(i18n.English, negotiate(unsure(), guardian))
	p.press("y enter sesame")
	if strings.Contains(p.View(), "sesame") {
		t.Errorf("the passphrase shows:\n%s", p.View())
	}
	p.press("enter")
	if p.answered(t, deliberate); p.answers[0].Passphrase != "sesame" {
		t.Errorf("got %+v", p.answers)
	}
}

func TestASystemCardSaysWhyItIsFixed(t *testing.T) {
	p := facing(i18n.English, negotiate(latent()))
	if p.press("down down enter"); !strings.Contains(p.View(), "comes from the policy") {
		t.Error(p.View())
	}
}

func TestALongOperationIsMarkedAndReachable(t *testing.T) {
	a := latent()
	for i := range 40 {
		a.Operation += fmt.Sprintf("step-%d.\n", i)
	}
	p := facing(i18n.English, negotiate(a))
	p.Height = 14
	if !strings.Contains(p.View(), "more lines") {
		t.Fatalf("no mark:\n%s", p.View())
	}
	hasty := *p
	hasty.press("y")
	hasty.answered(t, engine.Answer{Kind: engine.AnswerYes})

	p.press("v")
	seen := p.View()
	for range 12 {
		p.press("down")
		seen += p.View()
	}
	for line := range strings.Lines(a.Operation) {
		if !strings.Contains(seen, strings.TrimSpace(line)) {
			t.Errorf("the arrows never showed %q", line)
		}
	}
	p.press("y")
	p.answered(t, yes)
}

func TestEditingKeepsTheLinesOfACommand(t *testing.T) {
	a := destructive()
	a.Operation = "cd build\n\trm -r old"
	p := facing(i18n.English, negotiate(a))
	p.press("e er enter")
	p.answered(t, engine.Answer{Kind: engine.AnswerEdit, Text: a.Operation + "er"})
}

func TestTextTooLongToEditIsRefusedByName(t *testing.T) {
	long, a := strings.Repeat("x", draw.FieldLimit+1), destructive()
	a.Operation = long
	for keys, action := range map[string]engine.Action{"e": a, "e [" + long + "]": unsure()} {
		p := facing(i18n.English, negotiate(action))
		if p.press(keys); !strings.Contains(p.View(), "16 KiB") {
			t.Error(p.View())
		}
	}
}

func TestOutsideTextStaysText(t *testing.T) {
	const hostile = "a\x1b]0;x\a\u202eb\r"
	a := weaklyGrounded()
	a.Summary, a.Operation, a.Target = engine.Verbatim(hostile), hostile, hostile+"!"
	a.Packet.Objective, a.Claims = both(hostile, hostile), []engine.Claim{{Source: a.Summary, Text: a.Summary}}
	p := facing(i18n.English, negotiate(a))
	shown := p.View() + draw.Join(p.Plain())
	p.press("e")
	if shown += draw.Unmark(p.View()); strings.ContainsAny(shown, "\x1b\a\r\u202e") {
		t.Errorf("%q", shown)
	}
}

func scenes() []engine.Negotiation {
	notify := harmless()
	notify.Risk = engine.RiskMedium
	return []engine.Negotiation{
		negotiate(harmless()), negotiate(notify), negotiate(unsure()), negotiate(latent()), negotiate(torn()),
		negotiate(destructive()), negotiate(weaklyGrounded()), negotiate(unsure(), guardian),
		negotiate(harmless(), engine.Ceiling{Term: engine.TermOutside, Level: engine.Suggest}),
	}
}

func TestViews(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
		for _, width := range []int{44, 80} {
			var views []string
			for _, n := range scenes() {
				p := facing(lang, n)
				p.Width = width
				views = append(views, p.View())
			}
			termtest.Golden(t, fmt.Sprintf("%s-%d", lang, width), draw.Join(views))
		}
	}
}

func TestEveryViewKeepsToItsSize(t *testing.T) {
	for _, n := range scenes() {
		for width := 30; width <= 100; width += 7 {
			p := facing(i18n.Japanese, n)
			p.Width, p.Height = width, 12
			lines := draw.Split(p.View())
			for _, line := range lines {
				if text.Width(line) != width || len(lines) > p.Height {
					t.Fatalf("at width %d:\n%s", width, p.View())
				}
			}
		}
	}
}
