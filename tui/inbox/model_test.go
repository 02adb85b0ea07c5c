package inbox

import (
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	transport "github.com/negotiation-gate/gate/internal/host/inbox"
	"github.com/negotiation-gate/gate/internal/test/termtest"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/primitives/surface"
)

// scene is an inbox with a clock of its own, which keeps the answers by project.
type scene struct {
	*model
	clock   time.Time
	answers map[string][]engine.AnswerKind
}

func newScene(lang i18n.Lang, width, height int) *scene {
	s := &scene{clock: time.Date(2030, 1, 1, 9, 0, 0, 0, time.Local), answers: map[string][]engine.AnswerKind{}}
	s.model = newModel(source{}, &bell{out: io.Discard}, term.LookOf(io.Discard), Options{Lang: lang})
	s.now, s.surface.Grace = func() time.Time { return s.clock }, 0
	s.Update(tea.WindowSizeMsg{Width: width, Height: height})
	return s
}

func (s *scene) ask(project string) *question {
	asked, _ := engine.Negotiate([]engine.Action{{
		Summary: engine.Verbatim("Push the " + project + " branch."), Operation: "git push", Domain: engine.Work,
		Awareness: engine.Explicit, Confidence: 90 * engine.Percent, Risk: engine.RiskHigh, Reversibility: engine.ReversibilityMedium,
	}}, engine.Facts{Policy: engine.DefaultPolicy()}).Question(0)
	q := &question{request: "Ship the fix 今日中に", Question: transport.Question{
		Prompt: engine.Prompt{Question: asked, Cwd: "/home/ann/" + project}, Thread: project, Since: s.clock, Expires: s.clock.Add(9 * time.Minute),
	}}
	q.reply = func(r engine.Reply) error {
		s.answers[project] = append(s.answers[project], r.Answer.Kind)
		return nil
	}
	s.Update(arrivedMsg{q})
	return q
}

// key presses a key. Only the surface's commands are run, as they return at once.
func (s *scene) key(msg tea.KeyMsg) {
	if _, cmd := s.Update(msg); cmd != nil {
		if answer, ok := cmd().(surface.AnswerMsg); ok {
			s.Update(answer)
		}
	}
}

// types presses each letter a tenth of a second after the last.
func (s *scene) types(letters string) {
	for _, r := range letters {
		s.key(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
		s.wait(100 * time.Millisecond)
	}
}

func (s *scene) reply(line string) {
	s.types(line)
	s.key(tea.KeyMsg{Type: tea.KeyEnter})
}

func (s *scene) wait(d time.Duration) { s.clock = s.clock.Add(d) }

func (s *scene) wantAnswered(t *testing.T, projects ...string) {
	t.Helper()
	for _, project := range projects {
		if len(s.answers[project]) != 1 {
			t.Fatalf("answers %v, want one for %s", s.answers, project)
		}
	}
	if len(s.answers) != len(projects) {
		t.Fatalf("answers %v, want them for %v only", s.answers, projects)
	}
}

func TestAnArrivalNeverTakesTheFront(t *testing.T) {
	s := newScene(i18n.English, 80, 24)
	s.ask("shop")
	s.wait(-time.Minute)
	s.ask("older")
	s.reply("y")
	s.wantAnswered(t, "shop")
}

func TestADoubledKeyAnswersOneQuestion(t *testing.T) {
	for _, keys := range []string{"y", "n"} {
		s := newScene(i18n.English, 80, 24)
		s.ask("shop")
		s.ask("blog")
		s.reply(keys)
		s.reply(keys)
		s.wantAnswered(t, "shop")
		s.wait(time.Second)
		s.reply("n")
		s.wantAnswered(t, "shop", "blog")
	}
}

func TestTheEndOfAWordIsNoYesToTheNextQuestion(t *testing.T) {
	s := newScene(i18n.English, 80, 24)
	s.ask("shop")
	s.ask("blog")
	s.reply("n")
	s.types("oka")
	s.wait(time.Second)
	if s.reply("y"); s.answers["blog"][0] != engine.AnswerNo {
		t.Errorf("got %v", s.answers)
	}
}

func TestTypingForAQuestionThatVanishesReachesNoOther(t *testing.T) {
	s := newScene(i18n.English, 80, 24)
	first := s.ask("shop")
	s.types("only")
	s.Update(goneMsg{first})
	s.ask("blog")
	s.reply(strings.Repeat(" on any day", 5))
	if s.wantAnswered(t); !strings.Contains(s.View(), "not sent: only") {
		t.Errorf("the words are lost:\n%s", s.View())
	}
	s.wait(3 * time.Second)
	s.reply("y")
	s.wantAnswered(t, "blog")
}

func TestAPopupTakesNoKeysUntilTheTypingStops(t *testing.T) {
	s := newScene(i18n.English, 80, 24)
	s.once = true
	s.types("fix ")
	s.ask("shop")
	s.reply("any style issues and say so")
	s.wantAnswered(t)
	s.wait(time.Second)
	s.reply("y")
	s.wantAnswered(t, "shop")
}

func TestACorrectedRequestKeepsTheFront(t *testing.T) {
	s := newScene(i18n.English, 80, 24)
	s.ask("shop")
	s.ask("blog")
	s.key(tea.KeyMsg{Type: tea.KeyCtrlE})
	s.reply(" -n")
	s.reply("y")
	s.wantAnswered(t, "shop")
	if next := s.ask("shop"); s.current != next {
		t.Errorf("%s is in front", s.current.Thread)
	}
}

func TestWhatIsNotOnTheScreenCannotBeAnswered(t *testing.T) {
	s := newScene(i18n.English, 80, 24)
	s.types("f")
	s.ask("shop")
	s.reply("y")
	s.key(tea.KeyMsg{Type: tea.KeyEsc})
	s.key(tea.KeyMsg{Type: tea.KeyEsc})
	s.wait(time.Second)
	s.Update(tea.WindowSizeMsg{Width: 20, Height: 5})
	s.reply("y")
	s.wantAnswered(t)
}

func TestFiftyQuestionsAreEachAnsweredOnce(t *testing.T) {
	s := newScene(i18n.English, 80, 24)
	var projects []string
	for i := range 50 {
		projects = append(projects, s.ask("p"+strconv.Itoa(i)).Thread)
	}
	for i := range projects {
		s.key(tea.KeyMsg{Type: tea.KeyTab})
		shown, want := s.current.Thread, []engine.AnswerKind{engine.AnswerYes, engine.AnswerNo}[i%2]
		if s.reply("yn"[i%2 : i%2+1]); s.answers[shown][0] != want {
			t.Fatalf("%s got %v", shown, s.answers[shown])
		}
		s.wait(time.Second)
	}
	s.wantAnswered(t, projects...)
}

func (s *scene) fill() {
	s.Update(report{left: []string{"A dead link in the footer"}, news: []news{
		{at: s.clock, fate: notified, dir: "/home/ann/shop", action: engine.Action{Step: "npm test"}},
	}})
	for _, project := range []string{"shop", "ブログ"} {
		s.ask(project)
		s.wait(40 * time.Second)
	}
}

func TestViews(t *testing.T) {
	for _, lang := range languages() {
		var views []string
		for _, width := range []int{80, 120} {
			s := newScene(lang, width, 24)
			views = append(views, s.View())
			s.fill()
			views = append(views, s.View())
		}
		termtest.Golden(t, string(lang), draw.Unmark(strings.Join(views, "\n")))
	}
}

func FuzzScreen(f *testing.F) {
	for seed := range uint64(4) {
		f.Add(seed, "\x1b[2J\u202eﾊﾟｽ "+strings.Repeat("long", int(seed)*40))
	}
	keys := []tea.KeyType{tea.KeyTab, tea.KeyShiftTab, tea.KeyEnter, tea.KeyEsc, tea.KeyDown, tea.KeyPgDown, tea.KeyCtrlL}
	f.Fuzz(func(t *testing.T, seed uint64, outside string) {
		s, random := newScene(i18n.Japanese, 80, 24), rand.New(rand.NewPCG(seed, 0))
		for range 100 {
			switch s.wait(time.Second); random.IntN(7) {
			case 0:
				q := s.ask(outside)
				q.request, q.Diff, q.Notices = oneLine(outside), "\n@@\n+"+outside, []engine.Text{engine.Verbatim(outside)}
				s.Update(report{left: []string{outside}})
			case 1:
				s.Update(goneMsg{s.current})
				s.Update(waitedMsg{s.awaited})
			case 2:
				s.Update(tea.WindowSizeMsg{Width: 1 + random.IntN(200), Height: 1 + random.IntN(60)})
			case 3:
				s.Update(tea.MouseMsg{X: random.IntN(s.width), Y: random.IntN(s.height), Button: tea.MouseButtonLeft})
			case 4:
				s.key(tea.KeyMsg{Type: keys[random.IntN(len(keys))]})
			default:
				s.types(string("ynefx"[random.IntN(5)]))
			}
			lines := draw.Split(draw.Unmark(s.View()))
			for _, line := range lines {
				if len(lines) > s.height || text.Width(line) > s.width || strings.ContainsFunc(line, text.Hidden) {
					t.Fatalf("at %dx%d, among %d lines: %q", s.width, s.height, len(lines), line)
				}
			}
		}
	})
}

func BenchmarkView(b *testing.B) {
	s := newScene(i18n.Japanese, 200, 60)
	for range 25 {
		s.fill()
	}
	for b.Loop() {
		s.View()
	}
}
