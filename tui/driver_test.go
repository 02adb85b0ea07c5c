package tui

import (
	"io"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/playground"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// person uses the screen without a terminal.
type person struct {
	testing.TB
	*root
	// held are commands that have not been run, while holding is set.
	holding bool
	held    []tea.Cmd
}

func sit(t testing.TB, o Options, width, height int) *person {
	t.Chdir(t.TempDir()) // Work is saved here.
	p := &person{TB: t, root: newRoot(o, term.Look{})}
	colours := lipgloss.NewRenderer(io.Discard)
	colours.SetColorProfile(termenv.TrueColor)
	palette := draw.NewPalette(colours, draw.Dark)
	palette.RealCursor = true
	p.theme = draw.NewTheme(palette)
	p.send(tea.WindowSizeMsg{Width: width, Height: height})
	p.run(p.Init())
	return p
}

func (p *person) send(msg tea.Msg) {
	_, cmd := p.Update(msg)
	p.run(cmd)
}

func (p *person) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	if p.holding {
		p.held = append(p.held, cmd)
		return
	}
	msg := cmd()
	if batch, ok := msg.(tea.BatchMsg); ok {
		for _, cmd := range batch {
			p.run(cmd)
		}
	} else if msg != nil {
		p.send(msg)
	}
}

func keyNamed(name string) tea.KeyMsg {
	for kind := tea.KeyF20; kind <= tea.KeyBackspace; kind++ {
		if kind != tea.KeyRunes && kind.String() == name {
			return tea.KeyMsg{Type: kind}
		}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// press takes keys by name, and types anything else.
func (p *person) press(keys ...string) {
	for _, name := range keys {
		p.View() // A person sees a frame before every key.
		p.send(keyNamed(name))
	}
}

func (p *person) open(name string, step int) {
	p.Helper()
	all := specimens.BuiltIn()
	i := slices.IndexFunc(all, func(s specimens.Specimen) bool { return s.Name == name })
	if i < 0 {
		p.Fatalf("no specimen %s", name)
	}
	p.send(tab.Open{Specimen: all[i], Step: step})
}

// shelve gives the playground only these specimens, and returns the list that it reads.
func (p *person) shelve(all ...specimens.Specimen) []specimens.Specimen {
	shared := Options{}.shared()
	shared.Specimens = all
	p.pages[0].tab = playground.New(shared, Options{}.playground())
	return all
}

// click presses the left button so many cells to the right of where label starts.
func (p *person) click(label string, right int) {
	p.Helper()
	p.sees(label)
	at, _ := draw.FindCaret(strings.Replace(p.screen(), label, draw.Caret, 1))
	p.send(tea.MouseMsg{X: at.X + right, Y: at.Y, Action: tea.MouseActionPress, Button: tea.MouseButtonLeft})
}

func (p *person) screen() string { return ansi.Strip(p.View()) }

func (p *person) sees(texts ...string) {
	p.Helper()
	for _, want := range texts {
		if !strings.Contains(p.screen(), want) {
			p.Fatalf("no %q on the screen:\n%s", want, p.screen())
		}
	}
}

func (p *person) seesNo(unwanted string) {
	p.Helper()
	if strings.Contains(p.screen(), unwanted) {
		p.Fatalf("%q is on the screen:\n%s", unwanted, p.screen())
	}
}
