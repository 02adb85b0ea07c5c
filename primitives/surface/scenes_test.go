package surface_test

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/primitives/surface"
)

func both(en, ja string) engine.Text { return engine.Authored(map[string]string{"en": en, "ja": ja}) }

func harmless() engine.Action {
	return engine.Action{
		Summary: both("Set a five-minute timer.", "5分のタイマーをかけます。"), Intent: "TIMER", Domain: engine.Information,
		Confidence: 95 * engine.Percent, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh, Awareness: engine.Explicit,
	}
}

func unsure() engine.Action {
	a := harmless()
	a.Summary, a.Confidence = both("Look for a hotel close to home.", "自宅の近くのホテルを探します。"), 60*engine.Percent
	a.Alternatives = []engine.Alternative{{Summary: both("Close to the station", "駅の近く"), Confidence: 30 * engine.Percent}}
	return a
}

func latent() engine.Action {
	a := harmless()
	a.Summary = both("You sound worn out. Shall I dim the lights until 7:00?", "お疲れのようです。7時まで照明を落としましょうか？")
	a.Awareness, a.Domain, a.Confidence = engine.Latent, engine.Health, 72*engine.Percent
	a.Assumptions = []engine.Assumption{{Text: both("Quiet lasts until 7:00", "静かにするのは7時まで"), Slot: engine.SlotTime, Value: "7:00"}}
	return a
}

func destructive() engine.Action {
	a := harmless()
	a.Summary, a.Operation = both("Overwrite the shared branch.", "共有ブランチを上書きします。"), "git push --force origin main"
	a.Risk, a.Reversibility, a.Domain, a.Effects = engine.RiskHigh, engine.ReversibilityLow, engine.Work, engine.EffectPublish
	return a
}

func torn() engine.Action {
	a := harmless()
	a.Summary = both("Pick a hotel.", "ホテルを選びます。")
	a.Tension = &engine.Tension{Sides: [2]engine.Side{
		{Value: both("Price", "安さ"), Consequence: both("Twenty minutes further out", "駅から20分ほど離れます")},
		{Value: both("Distance", "近さ"), Consequence: both("A third more a night", "1泊の料金が3割上がります")},
	}}
	return a
}

func weaklyGrounded() engine.Action {
	a := destructive()
	a.Packet = &engine.Packet{
		Objective: both("Tidy the history", "履歴を整理する"), Assumption: both("Nobody else uses it", "ほかに使う人はいない"),
		Evidence: []engine.Evidence{{Source: both("a quiet week", "先週は更新なし"), Strength: engine.Weak}},
		Scope:    engine.PacketScope{Writes: []engine.Text{engine.Verbatim("main")}, Irreversible: true},
	}
	return a
}

func unread() engine.Action {
	a := harmless()
	a.Summary, a.Confidence, a.Unread = both("I could not tell what to do.", "何をすればよいか分かりませんでした。"), 20*engine.Percent, true
	return a
}

func twoFindings() engine.Negotiation {
	lesser := destructive()
	lesser.Summary, lesser.Risk = both("Start the deployment.", "デプロイを始めます。"), engine.RiskMedium
	return engine.Negotiate([]engine.Action{lesser, destructive()}, engine.Facts{Policy: engine.DefaultPolicy()})
}

func negotiate(a engine.Action, ceilings ...engine.Ceiling) engine.Negotiation {
	policy := engine.DefaultPolicy()
	policy.Ceilings = ceilings
	return engine.Negotiate([]engine.Action{a}, engine.Facts{Policy: policy})
}

var guardian = engine.Ceiling{Term: engine.TermOutside, Level: engine.Confirm, Approver: "guardian"}

// person drives a surface and keeps the answers that it emits.
type person struct {
	surface.Model
	answers []surface.AnswerMsg
}

func facing(lang i18n.Lang, n engine.Negotiation) *person {
	p := &person{Model: surface.New(i18n.New(lang))}
	p.Styles, p.Grace = primitives.Styles(draw.Unstyled().Palette), 0
	p.Focus()
	if q, waiting := n.Question(0); waiting {
		p.Ask(q)
	} else {
		p.Show(n.Items()[0])
	}
	return p
}

func (p *person) send(msg tea.Msg) {
	var cmd tea.Cmd
	if p.Model, cmd = p.Update(msg); cmd != nil {
		p.answers = append(p.answers, cmd().(surface.AnswerMsg))
	}
}

// press takes keys by name; any other word is typed, or pasted if it is in brackets.
func (p *person) press(keys string) {
	named := map[string]tea.KeyType{
		"enter": tea.KeyEnter, "esc": tea.KeyEsc, "up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft,
		"right": tea.KeyRight, "pgdown": tea.KeyPgDown, "ctrl+u": tea.KeyCtrlU, "ctrl+f": tea.KeyCtrlF, "delete": tea.KeyDelete,
	}
	for name := range strings.FieldsSeq(keys) {
		if kind, ok := named[name]; ok {
			p.send(tea.KeyMsg{Type: kind})
		} else {
			p.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(strings.Trim(name, "[]")), Paste: name[0] == '['})
		}
	}
}

func (p *person) click(t *testing.T, label string) {
	t.Helper()
	at, found := draw.FindCaret(strings.Replace(p.View(), label, draw.Caret, 1))
	if !found {
		t.Fatalf("no %q in\n%s", label, p.View())
	}
	p.send(tea.MouseMsg{X: at.X, Y: at.Y, Action: tea.MouseActionPress, Button: tea.MouseButtonLeft})
}

func (p *person) answered(t *testing.T, want engine.Answer) {
	t.Helper()
	var got engine.Answer
	if len(p.answers) > 0 {
		got = p.answers[0].Answer
	}
	if got != want || len(p.answers) > 1 {
		t.Errorf("got %+v, want %+v\n%s", p.answers, want, p.View())
	}
}
