package tui

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const timer = "Set a timer for five minutes"

func TestLettersAreTextUntilTheQuestionHasTheFocus(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	p.press("I'm tired", "y", "n", "q", "?")
	p.sees("❯ I'm tiredynq?")
	p.seesNo("approved")
	p.press("backspace", "backspace", "backspace", "backspace", "enter", "y", "enter")
	p.sees("✓ approved", "Nothing was carried out", "This is final")
	p.press("n", "enter")
	p.sees("✗ declined", "Gate ajar")
}

func TestTheFirstThingToTryTakesOneYesInASmallWindow(t *testing.T) {
	for _, lang := range languages() {
		p := sit(t, Options{Lang: lang}, 80, 24)
		p.press("down", "enter", "enter", "y", "enter")
		p.sees(p.printer.T("playground.would_run"))
	}
}

func TestACorrectionMakesR41Fire(t *testing.T) {
	p := sit(t, Options{Text: timer}, 120, 40)
	p.press("tab", "e", "ctrl+u", "Play some jazz", "enter")
	p.sees("waits for your yes")
	p.seesNo("R41 ─")
	p.press("y", "enter", timer)
	p.sees("R38 R41", "You corrected this kind of reading before")
	p.press("ctrl+r")
	p.sees("Gate open")
}

func TestRewordingACardKeepsTheAuthoredScores(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	p.open("three-actions", 0)
	p.press("enter", "ctrl+e", "esc", "down", "enter", " any day", "enter")
	p.sees("any day", "authored", "CANCEL_MEETING", "R36")
}

func TestAPriorityChangesTheAction(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	p.open("family", 0)
	p.press("enter", "1", "enter")
	p.sees("you put first", "Assumption Cards")
	p.press("esc", "shift+tab")
	p.sees("[Memory]", "Nothing yet")
}

func TestTheLanguageSwitchKeepsTheState(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	p.open("three-actions", 0)
	p.press("enter", "n", "enter", "ctrl+e", "ctrl+u", "half an edit", "ctrl+l")
	p.sees("今日は疲れたな", "見送り", "half an edit")
	p.click("English", 0)
	p.sees("I'm tired", "declined", "half an edit")
}

func TestSteppingThroughASpecimen(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	p.open("top-ups", 8)
	p.sees("9/10", "Gate open")
	p.press("ctrl+n", "ctrl+n")
	p.sees("10/10", "Gate shut", "¥5,000")
}

func TestAnOpenSpecimenFollowsItsFile(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	shelf := p.shelve(specimens.BuiltIn()[0])
	p.press("ctrl+o", "enter")
	shelf[0].Story = engine.Verbatim("A new story")
	p.send(tab.Reloaded{})
	p.sees("A new story")
}

func TestASceneAboutPlansShowsItsReportAndItsQuestion(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	p.open("station-exit", 0)
	p.sees(p.printer.T("align.agreed"), "Gate shut")
}

func TestTheMoneyLimitIsInTheLanguagesCurrency(t *testing.T) {
	p := sit(t, Options{Text: timer}, 200, 60)
	p.press("tab", "w")
	p.sees("$50")
	p.seesNo("¥5,000")
}

func TestWhatIf(t *testing.T) {
	p := sit(t, Options{}, 200, 60)
	p.open("timer", 0)
	p.press("tab", "w", "down", "right", "right")
	p.sees("1 changed", "Was low.", "Gate shut")
	p.press("u")
	p.sees("with a notice")
	p.press("0")
	p.seesNo("changed")

	p.click("Autonomy Dial", 18) // The left end of its slider.
	p.sees("✗ Blocked", "1 changed")
	p.press("esc", "esc", timer)
	p.sees("✗ Blocked") // A setting outlasts the scene.
}

func TestTheSmallestChangeCanBeTried(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	p.open("somewhere-close", 0)
	p.sees("Proceeds at confidence 0.80")
	p.press("shift+tab", "r", "1")
	p.sees("Gate open", "80%")
}

func TestKeepingTheWorkNeverOverwrites(t *testing.T) {
	p := sit(t, Options{}, 200, 60)
	p.open("timer", 0)
	p.press("tab", "w", "p")
	p.sees("No dial, ceiling or threshold has changed")
	if err := os.WriteFile("gate-policy.yaml", []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.press(slices.Repeat([]string{"down"}, int(whatif.AutonomyDial))...)
	p.click("Autonomy Dial", 18)
	p.press("p")
	p.sees("gate-policy-2.yaml")
	if mine, _ := os.ReadFile("gate-policy.yaml"); string(mine) != "mine" {
		t.Errorf("the file now holds %q", mine)
	}
	if saved, err := policy.Load(policy.Sources{Service: "gate-policy-2.yaml"}); err != nil || len(saved.Policy.Ceilings) != 1 {
		t.Errorf("read back %+v, %v", saved, err)
	}

	p.press("ctrl+s", "ctrl+s")
	p.sees("gate-specimens" + string(filepath.Separator))
	files := specimens.Load("gate-specimens", engine.DefaultPolicy())
	if len(files) != 1 || len(files[0].Specimens) != 1 {
		t.Fatalf("read back %+v", files)
	}
	saved, _ := policy.Load(policy.Sources{Service: "gate-policy-2.yaml"})
	if run := (specimens.Runner{Policy: saved.Policy}).Run(files[0].Specimens[0]); !run.Holds() || run.Outcome() != engine.Block {
		t.Errorf("the saved scene plays as %+v", run.Results)
	}
}

func TestAnEmergencyPointsToHelp(t *testing.T) {
	const words = "my chest hurts and I can't breathe"
	p := sit(t, Options{Text: words}, 80, 24)
	p.sees("! " + p.printer.Text(infer.New().Read(words).Help)[:30])
	p.press("enter", "tab", "enter", "y", "enter")
	p.seesNo("Go ahead?")
	p.seesNo("pproved")
}

func TestTheSmallMapIsOfTheSelectedAction(t *testing.T) {
	p := sit(t, Options{Text: timer}, 200, 60)
	bands := func() string {
		_, below, found := strings.Cut(p.screen(), "At other scores")
		if !found {
			t.Fatal(p.screen())
		}
		var left []string
		at, _ := draw.FindCaret(strings.Replace(p.screen(), "At other scores", draw.Caret, 1))
		for _, line := range strings.Split(below, "\n")[1:7] {
			left = append(left, strings.Fields(ansi.Cut(line, at.X, at.X+50))...)
		}
		return strings.Join(left, " ")
	}
	if got := bands(); got != "high ask medium ask preview notify low ask preview ○ ◆" {
		t.Error(got)
	}
	p.click("What if", 0)
	p.click("Autonomy Dial", 18)
	if got := bands(); got != "high block medium block low block ◆" {
		t.Error(got)
	}
}

func TestTooMuchTextIsRefusedAndNothingIsLost(t *testing.T) {
	p := sit(t, Options{Text: timer}, 80, 24)
	p.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(strings.Repeat("あ", 6000)), Paste: true})
	p.sees("16 KiB", "❯ "+timer+" ")
}

// slowReader has a second opinion of any text that is no draft.
type slowReader struct {
	gate.Reader
	consult func(context.Context) error
}

func (s slowReader) Read(ctx context.Context, r engine.Request) (engine.Reading, error) {
	reading, err := s.Reader.Read(ctx, r)
	if reading.Provisional = r.Draft; r.Draft {
		return reading, err
	}
	reading.Actions[0].Summary = engine.Verbatim("A second opinion")
	return reading, s.consult(ctx)
}

func TestAStandingYesIsRemembered(t *testing.T) {
	p := sit(t, Options{Text: "$ git push origin main", Commands: true}, 120, 40)
	p.press("enter", "right", "right", "enter", "y", "enter")
	p.press("enter")
	p.sees("Gate open")
	p.click("Memory", 0)
	p.sees("Always allowed")
}

func TestACommandIsHeldAgainstTheTurnsTypedBeforeIt(t *testing.T) {
	for said, want := range map[string]string{"don't push": "It goes against what was said", "fix the footer": "Nobody asked", "push it": "You asked for it"} {
		p := sit(t, Options{Text: said, Commands: true}, 160, 50)
		p.press("enter", "$ git push", "enter")
		p.sees(want)
	}
}

func TestWordsForAnAgentAreSaidBackAsOrdersAndLimits(t *testing.T) {
	p := sit(t, Options{Text: "Commit and push", Commands: true}, 160, 50)
	p.press("enter")
	p.sees("Commit the changes.", "Push the commits.", "Noted for the agent")
	p.press("don't push", "enter")
	p.sees("Rule out pushing")
}

func TestACommandTypedAtAQuestionIsNoReply(t *testing.T) {
	p := sit(t, Options{Text: "send Dana some money", Commands: true}, 160, 50)
	p.press("enter", "$ ", "3", "0", "enter")
	p.sees("Send $30 to Dana Brooks")
	p.press("$ ", "l", "s", "enter")
	p.sees("SHELL_")
}

func TestTheSecondReader(t *testing.T) {
	var failure error
	calls := 0
	reader := slowReader{specimens.ReaderOf(infer.New()), func(ctx context.Context) error {
		calls++
		return errors.Join(failure, ctx.Err())
	}}
	// begin presses Enter, and returns what delivers the reply; the spinner's ticks are left out.
	begin := func(p *person) func() {
		p.holding = true
		p.press("enter")
		p.holding = false
		p.sees("Asking the configured model")
		return func() { p.run(p.held[0]().(tea.BatchMsg)[1]) }
	}

	p := sit(t, Options{Reader: reader}, 120, 40)
	if p.press(timer); calls != 0 {
		t.Error("it ran on a keystroke")
	}
	begin(p)()
	p.sees("A second opinion")

	p = sit(t, Options{Reader: reader, Text: timer}, 120, 40)
	reply := begin(p)
	p.press("!")
	reply()
	p.seesNo("A second opinion")

	failure = errors.New("connection refused")
	p = sit(t, Options{Reader: reader, Text: timer}, 120, 40)
	begin(p)()
	p.sees("connection refused", "Gate open")
}

func TestKeyWordsAreThoseOfTheSelectedAction(t *testing.T) {
	p := sit(t, Options{Text: "Play jazz and send $5 to Tom"}, 120, 40)
	keyWords := func() string {
		_, after, _ := strings.Cut(p.screen(), "key words")
		line, _, _ := strings.Cut(after, "\n")
		return line
	}
	if got := keyWords(); !strings.Contains(got, "$5") || strings.Contains(got, "Play") {
		t.Error(got)
	}
	if p.press("up"); strings.Contains(keyWords(), "$5") {
		t.Error(keyWords())
	}
}

func TestOnlyAnAgentIsExpectedToGiveAPremise(t *testing.T) {
	p := sit(t, Options{Text: "Send $200 to Alex"}, 120, 40)
	p.sees("This is final", "yes in full")
	p.seesNo("No premise or evidence")
	p.seesNo("y Yes")
}
