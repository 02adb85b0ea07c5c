package term

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// burst gathers text that arrives faster than anyone types, as an unmarked paste does.
// Bubble Tea would deliver it a word at a time, with each line break as an Enter.
type burst struct {
	// open is set after text, and ready is when the screen last became free for a key.
	open  bool
	ready time.Time
	held  []tea.KeyMsg
}

type burstOverMsg struct{}

func awaitBurst() tea.Cmd {
	return tea.Tick(draw.KeyGap, func(time.Time) tea.Msg { return burstOverMsg{} })
}

func (b *burst) goesOn() bool { return b.open && time.Since(b.ready) < draw.KeyGap }

// hold takes a key that follows text at once. The first text is let through, so typing never waits.
func (b *burst) hold(key tea.KeyMsg) bool {
	isText := !key.Alt && (key.Type == tea.KeyRunes || key.Type == tea.KeySpace)
	if !key.Paste && b.goesOn() && (isText || isEnter(key) || key.Type == tea.KeyTab) {
		b.held, b.ready = append(b.held, key), time.Now()
		return true
	}
	b.open = isText
	return false
}

// release returns what was held as one piece of text, marked as a paste if an Enter came with it.
// Only an Enter at the very end stays a key.
func (b *burst) release() []tea.KeyMsg {
	keys := b.held
	if b.held = nil; len(keys) == 0 {
		return nil
	}
	whole := tea.KeyMsg{Type: tea.KeyRunes, Paste: slices.ContainsFunc(keys, isEnter)}
	var last []tea.KeyMsg
	for len(keys) > 0 && isEnter(keys[len(keys)-1]) {
		keys, last = keys[:len(keys)-1], []tea.KeyMsg{{Type: tea.KeyEnter}}
	}
	for _, key := range keys {
		if key.Type != tea.KeyRunes {
			key.Runes = []rune{' '}
		}
		whole.Runes = append(whole.Runes, key.Runes...)
	}
	if len(keys) == 1 && last == nil {
		return keys
	}
	return append([]tea.KeyMsg{whole}, last...)
}

func isEnter(key tea.KeyMsg) bool { return key.Type == tea.KeyEnter || key.Type == tea.KeyCtrlJ }
