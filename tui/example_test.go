package tui_test

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/tui"
)

// The screen is an ordinary Bubble Tea model, which another program can host.
func ExampleNew() {
	screen := tui.New(tui.Options{Text: "I'm tired"})
	screen, _ = screen.Update(tea.WindowSizeMsg{Width: 120, Height: 40})
	fmt.Println(strings.Contains(screen.View(), "LOG_WELLBEING"))
	// Output: true
}
