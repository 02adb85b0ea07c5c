package history

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/test/termtest"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

var noon = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

type agreeable struct{}

func (agreeable) Ask(context.Context, engine.Prompt) (engine.Reply, error) {
	return engine.Reply{Answer: engine.Answer{Kind: engine.AnswerYes, Deliberate: true}, Where: "terminal"}, nil
}

// record adds decisions to a journal, of which every third is a question.
func record(t testing.TB, path string, n int, words string) {
	j := journal.Open(path)
	defer j.Close()
	for i := range n {
		a := engine.Action{
			Summary: engine.Verbatim(words + " " + strconv.Itoa(i+1)), Confidence: 90 * engine.Percent, Risk: engine.RiskLow,
			Reversibility: engine.ReversibilityHigh, Domain: engine.Work, Awareness: engine.Explicit, Effects: engine.EffectFileWrite,
		}
		if i%3 == 2 {
			a.Risk, a.Reversibility = engine.RiskHigh, engine.ReversibilityLow
		}
		g := gate.Gate{Policy: engine.DefaultPolicy(), Store: j, Asker: agreeable{}, Now: func() time.Time { return noon.Add(time.Duration(i-n) * time.Minute) }}
		if _, err := g.Decide(t.Context(), engine.Request{Actions: []engine.Action{a}, Via: engine.ViaAsk}); err != nil {
			t.Fatal(err)
		}
	}
}

// user drives the tab as the root does, running each command at once.
type user struct {
	*Model
	frame  tab.Frame
	notice string
}

func open(t testing.TB, decisions int) *user {
	path := filepath.Join(t.TempDir(), "journal.db")
	record(t, path, decisions, "Tidy 資料")
	u := &user{Model: New(&tab.Shared{Policy: engine.DefaultPolicy()}, path), frame: tab.Frame{Theme: draw.Unstyled(), Width: 78, Height: 21}}
	u.now = func() time.Time { return noon }
	u.send(tab.Shown{})
	return u
}

func (u *user) send(msg tea.Msg) {
	if notice, ok := msg.(tab.Notice); ok {
		u.notice = u.frame.Printer.Text(notice.Text)
	} else if cmd := u.Update(msg, u.frame); cmd != nil {
		u.send(cmd())
	}
}

func (u *user) key(k tea.KeyType) { u.send(tea.KeyMsg{Type: k}) }
func (u *user) letter(r rune)     { u.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}) }
func (u *user) screen() string    { return draw.Unmark(draw.Join(u.View(u.frame))) }

func (u *user) sees(t *testing.T, words ...string) {
	t.Helper()
	for _, w := range words {
		if !strings.Contains(u.screen()+u.notice, w) {
			t.Errorf("no %q in:\n%s\n%s", w, u.screen(), u.notice)
		}
	}
}

func TestLooks(t *testing.T) {
	u := open(t, 30)
	termtest.Golden(t, "list-en", u.screen())
	u.frame.Printer = i18n.New(i18n.Japanese)
	termtest.Golden(t, "list-ja", u.screen())
}

func TestEmptyAndUnreadable(t *testing.T) {
	u := open(t, 0)
	for _, r := range "gbf" {
		u.letter(r)
	}
	u.sees(t, "No decisions yet", "gate run")
	if _, err := os.Stat(u.path); err == nil {
		t.Error("looking made a journal")
	}
	if err := os.WriteFile(u.path, []byte(strings.Repeat("garbage ", 1000)), 0o600); err != nil {
		t.Fatal(err)
	}
	u.letter('r')
	u.sees(t, "cannot be read", "damaged")
}

func TestAMarkLandsOnTheChosenDecision(t *testing.T) {
	u := open(t, 5)
	u.key(tea.KeyDown)
	record(t, u.path, 2, "Newcomer")
	u.letter('r')
	u.letter('b')
	u.sees(t, "Newcomer 2", "Trust in Work falls from auto to notify.")
	u.key(tea.KeyEnter)
	u.sees(t, "Decision 4", "turned out badly")
	u.key(tea.KeyEsc)
	for range len(filters) - 1 {
		u.letter('f')
	}
	if len(u.entries) != 1 || u.entries[0].ID != 4 {
		t.Errorf("marked bad: %+v", u.entries)
	}
}

func TestOlderDecisionsLoadOnTheWay(t *testing.T) {
	u := open(t, pageSize+5)
	u.key(tea.KeyEnd)
	u.key(tea.KeyEnd)
	u.key(tea.KeyEnter)
	u.sees(t, "Decision 1 ")
}

func TestEverySizeFitsAndOutsideTextStaysText(t *testing.T) {
	u := open(t, 25)
	record(t, u.path, 3, "\x1b[2J\u202e\n"+strings.Repeat("長い", 200))
	u.letter('r')
	for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
		for _, size := range [][2]int{{1, 1}, {20, 5}, {40, 14}, {78, 21}, {130, 12}, {198, 57}} {
			for range 2 {
				u.frame.Printer, u.frame.Width, u.frame.Height = i18n.New(lang), size[0], size[1]
				u.key(tea.KeyEnter)
				lines := draw.Split(u.screen())
				for _, line := range lines {
					if text.Width(line) > size[0] || len(lines) > size[1] || strings.ContainsAny(line, "\x1b\u202e") {
						t.Fatalf("%v, %v: %q", lang, size, line)
					}
				}
			}
		}
	}
}

func BenchmarkRedraw(b *testing.B) {
	u := open(b, pageSize)
	u.frame.Width, u.frame.Height = 198, 57
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		u.selected = i % 50
		u.View(u.frame)
	}
}
