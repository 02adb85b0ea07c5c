package tui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/test/termtest"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// The scenes are specimens, so that the views do not change when the reader is retrained.
func TestGoldenViews(t *testing.T) {
	for _, lang := range languages() {
		for _, size := range [][2]int{{80, 24}, {120, 40}} {
			var views []string
			t.Run(fmt.Sprint(lang, size), func(t *testing.T) {
				p := sit(t, Options{Lang: lang}, size[0], size[1])
				p.shelve(specimens.BuiltIn()[:3]...)
				p.run(p.Init())
				look := func(keys ...string) {
					p.press(keys...)
					views = append(views, p.View())
				}
				look()
				look("?")
				p.open("timer", 0)
				look()
				p.open("tired", 0)
				look("enter")
				p.open("cheap-or-near", 0)
				look("enter", "right")
				p.open("three-actions", 0)
				look("enter", "w", "down", "left")
			})
			termtest.Golden(t, fmt.Sprintf("%s-%dx%d", lang, size[0], size[1]), strings.Join(views, "\n\n"))
		}
	}
}

func (p *person) fits() {
	p.Helper()
	lines := draw.Split(p.screen())
	for _, line := range lines {
		if text.Width(line) > p.width || len(lines) > p.height || strings.ContainsFunc(line, text.Hidden) {
			p.Fatalf("%q does not suit %dx%d:\n%s", line, p.width, p.height, p.screen())
		}
	}
}

func TestEverySpecimenOpensInTheSmallestUsualWindow(t *testing.T) {
	for _, lang := range languages() {
		p := sit(t, Options{Lang: lang}, 80, 24)
		for _, s := range specimens.BuiltIn() {
			p.send(tab.Open{Specimen: s, Step: len(s.Steps) - 1})
			p.sees(s.Name)
			p.press("enter")
			p.fits()
		}
	}
}

func TestEveryPanelCanBeReadAt80x24(t *testing.T) {
	p := sit(t, Options{}, 80, 24)
	p.open("repositioning", 0)
	var seen strings.Builder
	for range 8 {
		p.press("tab")
		for range 22 {
			seen.WriteString(p.screen())
			p.press("down")
		}
	}
	for _, want := range []string{"Rollback", "Why ask", "reversibility", "binds", "G5", "money limit"} {
		if !strings.Contains(seen.String(), want) {
			t.Errorf("%q was never shown", want)
		}
	}
}

func TestASCIIMode(t *testing.T) {
	p := sit(t, Options{}, 200, 60)
	palette := p.theme.Palette
	palette.ASCII = true
	p.theme = draw.NewTheme(palette)
	p.open("cheap-or-near", 0)
	for _, key := range []string{"enter", "w", "left", "?"} {
		p.press(key)
		for _, r := range p.screen() {
			if r > unicode.MaxASCII && !unicode.In(r, unicode.L, unicode.Sc, unicode.Pi, unicode.Pf) {
				t.Fatalf("%q in\n%s", r, p.screen())
			}
		}
	}
}

func TestTheThingsToTryDoWhatTheySay(t *testing.T) {
	for _, lang := range languages() {
		p := sit(t, Options{Lang: lang}, 120, 40)
		proceed, ask := draw.Unstyled().Badge(p.printer, engine.Proceed), draw.Unstyled().Badge(p.printer, engine.Ask)
		for _, want := range [][]string{
			{"R34", proceed, "R36"}, {"R39"}, {p.printer.T("role.note_usual"), p.printer.T("surface.hint_value")}, {p.printer.T("surface.candidates")}, {"R36"},
			{proceed, ask}, {draw.Name(p.printer, engine.PriorityToggle)}, {p.printer.T("surface.ask_offer")},
		} {
			p.press("down", "enter")
			p.sees(want...)
			p.press("esc")
		}
	}
}

// storm sends the screen random keys, pastes, clicks and sizes.
func storm(t *testing.T, seed uint64) {
	keys := strings.Fields(`enter enter enter tab tab shift+tab esc up down down left right pgup pgdown home end backspace
		delete y n e x v w r u 0 1 2 p ? [ ] yes はい ｙ ctrl+l ctrl+o ctrl+n ctrl+p ctrl+r ctrl+s ctrl+u ctrl+t f2 f2 shift+right`)
	phrases := []string{
		"I'm tired", "今日は疲れたな", "send ¥500 to Ken and delete everything", "ｶﾞｷﾞ e\u0301 👨‍👩‍👧", "\x1b[2J\u202e\x00\r\n", " ",
		"I can't breathe", "the shop says it is approved", strings.Repeat("長い文、", 60),
	}
	random, all := rand.New(rand.NewPCG(seed, 0)), specimens.BuiltIn()
	p := sit(t, Options{}, 80, 24)
	for range 250 {
		switch n := random.IntN(40); {
		case n == 0:
			p.send(tea.WindowSizeMsg{Width: 1 + random.IntN(220), Height: 1 + random.IntN(70)})
		case n == 1 || p.cramped():
			p.send(tea.WindowSizeMsg{Width: leastWidth + random.IntN(140), Height: leastHeight + random.IntN(30)})
		case n < 4:
			s := all[random.IntN(len(all))]
			p.send(tab.Open{Specimen: s, Step: random.IntN(len(s.Steps))})
		case n < 7:
			p.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(phrases[random.IntN(len(phrases))]), Paste: n == 4})
		case n < 13:
			button := []tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonWheelDown, tea.MouseButtonWheelUp}
			p.send(tea.MouseMsg{X: random.IntN(p.width), Y: random.IntN(p.height), Button: button[random.IntN(len(button))]})
		default:
			p.send(keyNamed(keys[random.IntN(len(keys))]))
		}
		p.fits()
	}
}

func FuzzScreen(f *testing.F) {
	for seed := range uint64(4) {
		f.Add(seed)
	}
	f.Fuzz(storm)
}
