package surface_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/test/termtest"
	"github.com/negotiation-gate/gate/internal/ui/draw"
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
		{"a letter does nothing by itself", unsure(), "y", none},
		{"y and enter", unsure(), "y enter", yes},
		{"a full-width letter", unsure(), "ｙ enter", yes},
		{"an input method's word", unsure(), "はい enter", deliberate},
		{"arrows and enter", unsure(), "left left enter", yes},
		{"the arrows arrive on no", unsure(), "down down enter", no},
		{"from either side", unsure(), "left enter", no},
		{"an input method's no", unsure(), "いいえ enter", no},
		{"escape declines", unsure(), "esc", no},
		{"escape keeps the words", unsure(), "later esc", engine.Answer{Kind: engine.AnswerNo, Text: "later"}},
		{"words are a no that carries them", unsure(), "y e s , but enter", engine.Answer{Kind: engine.AnswerNo, Text: "yes,but"}},
		{"letters leave a button", unsure(), "left left l s enter", engine.Answer{Kind: engine.AnswerNo, Text: "ls"}},
		{"a stray enter", unsure(), "enter enter enter", none},
		{"a pasted yes", unsure(), "[yes] enter", none},
		{"a yes whose enter came with it", unsure(), "y [] enter", none},
		{"a typed yes after a pasted one", unsure(), "[yes] enter y enter", yes},
		{"pasted words", unsure(), "[draft] enter", engine.Answer{Kind: engine.AnswerNo, Text: "draft"}},
		{"only one answer a question", unsure(), "n enter y enter", no},
		{"an edit", unsure(), "up up enter ctrl+u y n enter", engine.Answer{Kind: engine.AnswerEdit, Text: "yn"}},
		{"an abandoned edit", unsure(), "up up enter x esc", none},
		{"an alternative", unsure(), "up enter", engine.Answer{Kind: engine.AnswerSwap}},
		{"a reworded card", latent(), "up up enter ctrl+u 8:00 enter", engine.Answer{Kind: engine.AnswerReword, Text: "8:00"}},
		{"a rejected card", latent(), "up up delete", engine.Answer{Kind: engine.AnswerReject}},
		{"a system card", latent(), "up delete enter", none},
		{"y is not deliberate", destructive(), "y enter y enter", none},
		{"the typed word is", destructive(), "y e s enter", deliberate},
		{"so is はい", destructive(), "は い enter", deliberate},
		{"a pasted word is not", destructive(), "y [es] enter", none},
		{"nor is the button", destructive(), "left left enter enter", none},
		{"an edited command", destructive(), "up up up enter 2 enter", engine.Answer{Kind: engine.AnswerEdit, Text: "git push --force origin main2"}},
		{"neither value is chosen at first", torn(), "enter y enter", none},
		{"a value by number", torn(), "２ enter", engine.Answer{Kind: engine.AnswerPriority, Index: 1}},
		{"a value by arrow", torn(), "left enter", engine.Answer{Kind: engine.AnswerPriority}},
		{"a reading of nothing", unread(), "y enter yes enter left left", none},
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
		{unsure(), "Yes", none},
		{unsure(), "No", no},
		{unsure(), "station", engine.Answer{Kind: engine.AnswerSwap}},
		{torn(), "Distance", engine.Answer{Kind: engine.AnswerPriority, Index: 1}},
	} {
		p := facing(i18n.English, negotiate(c.action))
		p.click(t, c.label)
		p.answered(t, c.want)
	}
}

func TestAYesTakesASecondClick(t *testing.T) {
	for want, action := range map[engine.Answer]engine.Action{yes: unsure(), none: destructive()} {
		p := facing(i18n.English, negotiate(action))
		p.click(t, "Yes")
		p.click(t, "Yes")
		p.answered(t, want)
	}
}

func TestOwnWordsCorrectAReadingButNeverACommand(t *testing.T) {
	for kind, action := range map[engine.AnswerKind]engine.Action{engine.AnswerEdit: unsure(), engine.AnswerNo: destructive()} {
		p := facing(i18n.English, negotiate(action))
		p.OwnWords = true
		p.press("駅の近く enter")
		p.answered(t, engine.Answer{Kind: kind, Text: "駅の近く"})
	}
}

func TestAQuestionOffTheScreenTakesNoYes(t *testing.T) {
	p := facing(i18n.English, negotiate(unsure()))
	p.Width, p.Height = 10, 1
	p.press("y enter left left enter")
	p.answered(t, none)
}

// Prose is cut into keys, commits and pastes at random, and starts at any point of a line.
func TestNoProseEndsInAYes(t *testing.T) {
	words := strings.Fields("y yes Yes はい ｙ n a s e x 1 2 git diff main actually okay today say always 今日は はいはい ください . ,")
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		p := facing(i18n.English, negotiate([]engine.Action{unsure(), latent(), destructive(), torn()}[random.IntN(4)]))
		p.OfferAlways, p.OfferSession, p.OwnWords = true, true, random.IntN(2) == 0
		prose := words[random.IntN(len(words))]
		for range 1 + random.IntN(4) {
			prose += " " + words[random.IntN(len(words))]
		}
		for rest := []rune(prose); len(rest) > 0; {
			n := 1 + random.IntN(min(len(rest), 3))
			p.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: rest[:n], Paste: random.IntN(5) == 0})
			rest = rest[n:]
		}
		p.press("enter enter")
		if len(p.answers) != 1 || p.answers[0].Answer.Kind == engine.AnswerYes || p.answers[0].Answer.Text != prose {
			t.Fatalf("%q gave %+v", prose, p.answers)
		}
	}
}

func TestANewQuestionTakesOnlyANo(t *testing.T) {
	p := facing(i18n.English, negotiate(unsure()))
	p.Grace = time.Hour
	p.press("y e s enter left left enter")
	p.click(t, "Yes")
	p.click(t, "Yes")
	p.press("l s enter ctrl+u n enter")
	p.answered(t, no)
}

func TestAnAnswerBelongsToItsQuestion(t *testing.T) {
	p := facing(i18n.English, negotiate(unsure()))
	p.press("y enter")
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
	if p.press("right right enter"); !strings.Contains(p.View(), "from now on") {
		t.Errorf("no second step:\n%s", p.View())
	}
	p.press("enter n enter")
	p.answered(t, none)
	p.press("right right enter y enter")
	p.answered(t, engine.Answer{Kind: engine.AnswerYes, Informed: true, Standing: engine.ForGood})

	p = facing(i18n.English, negotiate(latent()))
	if p.OfferAlways = true; strings.Contains(p.View(), "Always") {
		t.Errorf("a hunch is offered a standing yes:\n%s", p.View())
	}
}

func TestAPassphraseIsMaskedAndLeftToTheCaller(t *testing.T) {
	p := facing(i18n.English, negotiate(unsure(), guardian))
	p.press("y enter enter sesame")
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
	if p.press("up enter"); !strings.Contains(p.View(), "comes from the policy") {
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
	hasty.press("y enter")
	hasty.answered(t, engine.Answer{Kind: engine.AnswerYes})

	p.press("ctrl+f")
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
	p.press("y enter")
	p.answered(t, yes)
}

func TestEditingKeepsTheLinesOfACommand(t *testing.T) {
	a := destructive()
	a.Operation = "cd build\n\trm -r old"
	p := facing(i18n.English, negotiate(a))
	p.Edit()
	p.press("er enter")
	p.answered(t, engine.Answer{Kind: engine.AnswerEdit, Text: a.Operation + "er"})
}

func TestTextTooLongToEditIsRefusedByName(t *testing.T) {
	long, a := strings.Repeat("x", draw.FieldLimit+1), destructive()
	a.Operation = long
	for keys, action := range map[string]engine.Action{"up up up enter": a, "[" + long + "]": unsure()} {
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
	shown := draw.Unmark(p.View()) + draw.Join(p.Plain())
	p.Edit()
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
		negotiate(harmless(), engine.Ceiling{Term: engine.TermOutside, Level: engine.Suggest}), negotiate(unread()), twoFindings(),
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
