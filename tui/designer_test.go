package tui

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/test/termtest"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/decisionmap"
	"github.com/negotiation-gate/gate/tui/internal/demo"
	"github.com/negotiation-gate/gate/tui/internal/playground"
	"github.com/negotiation-gate/gate/tui/internal/specimenlist"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const specimensKey, mapKey = "f3", "f4"

// atTheBench keeps to a few specimens, so that a new one changes no view.
func atTheBench(t testing.TB, lang i18n.Lang, width, height int) *person {
	o := Options{Lang: lang}
	p, shared := sit(t, o, width, height), o.shared()
	shared.Specimens = slices.DeleteFunc(specimens.BuiltIn(), func(s specimens.Specimen) bool {
		return !slices.Contains([]string{"tired", "three-actions", "family", "somewhere-close", "top-ups", "guardian"}, s.Name)
	})
	p.pages = []page{
		{"screen.tab_playground", playground.New(shared, o.playground())}, {"shelf.title", specimenlist.New(shared)},
		{"atlas.tab", decisionmap.New(shared)},
	}
	return p
}

// onStage holds the demo's timers, which a test fires by hand.
func onStage(t testing.TB, lang i18n.Lang, pace time.Duration, width, height int) *person {
	p := sit(t, Options{Lang: lang}, width, height)
	p.pages, p.holding = []page{{"demo.tab", demo.New(p.shared, pace)}}, true
	p.send(tab.Started{})
	return p
}

func (p *person) wait() {
	timers := p.held
	p.held = nil
	for _, timer := range timers {
		p.send(timer())
	}
}

func TestGoldenViewsOfTheBenchAndTheDemo(t *testing.T) {
	for _, lang := range languages() {
		for _, size := range [][2]int{{80, 24}, {120, 40}, {200, 60}} {
			var views []string
			t.Run(fmt.Sprint(lang, size), func(t *testing.T) {
				p := atTheBench(t, lang, size[0], size[1])
				look := func(keys ...string) {
					p.press(keys...)
					views = append(views, p.View())
				}
				look(specimensKey, "down")
				look(mapKey, "left", "left", "tab")
				p = onStage(t, lang, 0, size[0], size[1])
				look("right", "right", "right")
			})
			termtest.Golden(t, fmt.Sprintf("designer-%s-%dx%d", lang, size[0], size[1]), strings.Join(views, "\n\n"))
		}
	}
}

func TestSteppingThroughTheTopUps(t *testing.T) {
	p := atTheBench(t, i18n.English, 80, 24)
	p.press(specimensKey, "/", "TOP-UP")
	p.seesNo("guardian")
	p.press("enter")
	p.sees("Step 1/10", "○ proceed")
	p.press(slices.Repeat([]string{"right"}, 12)...)
	p.sees("Step 10/10", "■ ask", "expected", "actual")
	p.press("ctrl+l")
	p.sees("ステップ 10/10")
	p.press("ctrl+l", "enter")
	p.sees("top-ups 10/10")
}

func TestAThresholdMovedOnTheMapShowsOnEveryTab(t *testing.T) {
	p := atTheBench(t, i18n.English, 120, 40)
	p.open("somewhere-close", 0)
	p.press(mapKey)
	p.sees("4 of 6 specimens ask", "◆ current action", "Confidence 0.55-0.60")
	p.press("down", "right", "right", "right", "right")
	p.sees("5 of 6 specimens now ask (was 4)", "0.60*", "was preview ■ ask")
	p.press(specimensKey, "/", "differs", "enter")
	p.sees("somewhere-close", "✗ outcome")
	p.seesNo("Ten small steps")
	p.press("f2")
	p.sees("R37")
	p.press(mapKey, "u")
	p.sees("0.55*")
	p.press("0")
	p.sees("4 of 6 specimens ask")
	p.press("up", "left", "left", "left", "left")
	p.sees("doubtful below ", "───●─────  0.40") // The other slider stays where it was.
}

func TestAMapOfOneColourSaysWhy(t *testing.T) {
	p := atTheBench(t, i18n.English, 120, 40)
	p.open("tired", 0)
	p.press(mapKey)
	p.sees("because sensitivity is high")
	p.press("down", "down", "down", "left")
	p.seesNo("All one colour")
	p.press("up", "left", "left")
	p.sees("because reversibility is low")
}

func TestTheMapTakesTheMouse(t *testing.T) {
	p := atTheBench(t, i18n.English, 80, 24)
	p.press(mapKey)
	p.click("0.80 ▏", -2)
	p.sees("sure from 0.70*")
	p.click("low    ", 7+39)
	p.sees("Confidence 0.55-0.60, risk low")
	p.click("somewhere-close", 0)
	p.sees("Or did you mean")
}

func (p *person) goToScene(number string) {
	for i := 0; !strings.Contains(p.screen(), " "+number+"/11") && i < 40; i++ {
		p.press("right")
	}
	p.press("right") // In a small window the story comes first.
}

func TestTheDemoFitsTheSmallestUsualWindowAndIsLive(t *testing.T) {
	for _, lang := range languages() {
		p, seen := onStage(t, lang, 0, 80, 24), ""
		for range 30 {
			seen += p.screen()
			p.seesNo("demo.")
			p.fits()
			p.press("pgdown")
		}
		p.sees("gate new")
		for _, s := range specimens.BuiltIn() {
			if slices.Contains([]string{"tired", "hotel", "repositioning", "guardian"}, s.Name) &&
				!strings.Contains(seen, string([]rune(p.printer.Text(s.Story))[:12])) {
				t.Errorf("the story of %s was never told in %s", s.Name, lang)
			}
		}
	}
	p := onStage(t, i18n.English, 0, 80, 24)
	p.goToScene("5")
	p.press("2", "enter")
	p.sees("¥15,400", "Go ahead?")
	p.press("ctrl+l")
	p.sees("15,400円", "5/11")
	p.press("ctrl+l", "r", "right")
	p.sees("Which comes first")
	p.goToScene("6")
	p.sees("Show me hotels", "free cancellation", "prepaid rate")
	p.goToScene("9")
	if n := strings.Count(p.screen(), "best clients are large firms"); n != 1 {
		t.Errorf("the premise is shown %d times:\n%s", n, p.screen())
	}
	p.goToScene("10")
	p.sees("Blocked", "Autonomy", "binds")
	p.goToScene("11")
	for _, reason := range []string{"You asked for it", "Nobody asked", "goes against"} {
		p.sees(reason)
		p.press("right")
	}
}

func TestTheDemoRunsByItselfUntilTouched(t *testing.T) {
	p := onStage(t, i18n.English, time.Millisecond, 80, 24)
	var seen strings.Builder
	for range 50 {
		seen.WriteString(p.screen())
		p.wait()
	}
	for _, want := range []string{"¥500 / ¥5,000", "¥5,000 / ¥5,000", "✓ approved", "11/11", "gate new"} {
		if !strings.Contains(seen.String(), want) {
			t.Errorf("%q was never shown", want)
		}
	}
	p.press("home", "right", "down")
	p.wait()
	p.sees("1/11")
	p.seesNo("playing")
}

func TestTheBenchInASCII(t *testing.T) {
	for _, p := range []*person{atTheBench(t, i18n.English, 160, 60), onStage(t, i18n.English, 0, 200, 60)} {
		palette := p.theme.Palette
		palette.ASCII = true
		p.theme = draw.NewTheme(palette)
		for _, key := range []string{specimensKey, "down", mapKey, "left", "tab", "end", "left", "left"} {
			p.press(key)
			for _, r := range p.screen() {
				if r > unicode.MaxASCII && !unicode.In(r, unicode.L, unicode.Sc, unicode.Pi, unicode.Pf) {
					t.Fatalf("%q in\n%s", r, p.screen())
				}
			}
		}
	}
}

func FuzzBenchAndDemo(f *testing.F) {
	keys := strings.Fields(`enter tab esc up down down left right right pgup pgdown home end backspace / v u 0 r p e x y n 1 2 ask 疲 ctrl+l f3 f4`)
	for seed := range uint64(4) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		random, p := rand.New(rand.NewPCG(seed, 0)), onStage(t, i18n.English, 0, 80, 24)
		if seed%2 == 0 {
			p = sit(t, Options{}, 80, 24)
		}
		for range 200 {
			switch n := random.IntN(12); {
			case n == 0:
				p.send(tea.WindowSizeMsg{Width: leastWidth + random.IntN(180), Height: leastHeight + random.IntN(55)})
			case n < 4:
				buttons := []tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonWheelDown}
				p.send(tea.MouseMsg{X: random.IntN(p.width), Y: 2 + random.IntN(p.height-3), Button: buttons[random.IntN(3)],
					Action: tea.MouseAction(random.IntN(2) * 2)})
			case p.front == 0 && len(p.pages) > 1:
				p.press(specimensKey)
			default:
				p.send(keyNamed(keys[random.IntN(len(keys))]))
			}
			p.fits()
		}
	})
}

func BenchmarkMoveAThreshold(b *testing.B) {
	p := sit(b, Options{Lang: i18n.Japanese}, 200, 60)
	p.press(mapKey)
	key, other := keyNamed("left"), keyNamed("right")
	for b.Loop() {
		p.send(key)
		p.View()
		key, other = other, key
	}
}

func BenchmarkRedrawDemo(b *testing.B) {
	p := onStage(b, i18n.Japanese, 0, 200, 60)
	p.press("end", "left")
	for b.Loop() {
		p.View()
	}
}

func TestExpectedValuesAreShownInTheScreensLanguage(t *testing.T) {
	for name, words := range map[string]string{"repositioning": "厳重", "misread-before": "過去の訂正", "helpful-extras": "根拠なし"} {
		p := sit(t, Options{Lang: i18n.Japanese}, 120, 60)
		p.press(specimensKey, "/", name, "enter")
		p.sees(words)
	}
}
