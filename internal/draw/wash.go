package draw

import (
	"github.com/charmbracelet/lipgloss"

	"github.com/negotiation-gate/gate/engine"
)

// Wash is an outcome's colour thinned into a background, so that marks can be drawn on it.
// On a screen with few colours or none, it has no background and only its inks remain.
type Wash struct {
	// Ground fills a region, and Lit picks out a part of one. Both letter quietly.
	Ground, Lit Ink
}

// Washes is what a map is painted with.
type Washes struct {
	// Over is the theme for marks on a wash, whose colours cannot be left to the terminal.
	Over                                 *Theme
	proceed, notify, preview, ask, block Wash
}

// tint is a wash on one background: its ground, its lit ground and its lettering.
type tint struct{ ground, lit, letter lipgloss.CompleteColor }

func tintOf(ground, ground256, lit, lit256, letter, basic string) tint {
	return tint{
		lipgloss.CompleteColor{TrueColor: ground, ANSI256: ground256},
		lipgloss.CompleteColor{TrueColor: lit, ANSI256: lit256},
		lipgloss.CompleteColor{TrueColor: letter, ANSI256: letter, ANSI: basic},
	}
}

// Washes prepares the washes. An unknown background gets the dark ones, which bring their own.
func (t *Theme) Washes() Washes {
	if t.Proceed == (Ink{}) {
		return Washes{Over: t}
	}
	bare, on := t.Palette.Strong.UnsetBold().UnsetForeground(), Dark
	tints := [...]tint{
		tintOf("#17402c", "22", "#266647", "28", "#58a87b", "2"),
		tintOf("#1b4a48", "23", "#2a706c", "30", "#5cb0a4", "2"),
		tintOf("#1a3652", "17", "#2a5680", "25", "#5a98c4", "6"),
		tintOf("#48361a", "58", "#735628", "94", "#b88e4c", "3"),
		tintOf("#4e2128", "52", "#7a343e", "88", "#c46a72", "1"),
	}
	if t.Background == Light {
		on, tints = Light, [...]tint{
			tintOf("#cdeed8", "194", "#9fdcb4", "157", "#3f8f63", "2"),
			tintOf("#c6ebe8", "195", "#94d6d1", "159", "#338a82", "2"),
			tintOf("#cfe4f7", "189", "#a0c9ee", "153", "#3f80b5", "6"),
			tintOf("#fae8c4", "230", "#f3cf88", "222", "#a87628", "3"),
			tintOf("#f9d6d9", "224", "#f0aab0", "217", "#c04c58", "1"),
		}
	}
	wash := func(c tint) Wash {
		letter := bare.Foreground(c.letter)
		return Wash{inkOf(letter.Background(c.ground)), inkOf(letter.Background(c.lit))}
	}
	palette := paletteOf(bare, on)
	palette.ASCII = t.Palette.ASCII
	palette.Strong = palette.Strong.Foreground(shade{[3]string{"", "#f2f2f6", "#1c1c24"}, ""}.colour(on))
	return Washes{NewTheme(palette), wash(tints[0]), wash(tints[1]), wash(tints[2]), wash(tints[3]), wash(tints[4])}
}

// Of returns a verdict's wash. A notice has its own, though it shares an outcome with silence.
func (w Washes) Of(v engine.Verdict) Wash {
	switch {
	case Notifies(v):
		return w.notify
	case v.Outcome == engine.Proceed:
		return w.proceed
	case v.Outcome == engine.Preview:
		return w.preview
	case v.Outcome == engine.Ask:
		return w.ask
	}
	return w.block
}

// Notifies reports whether an action goes ahead with a notice.
func Notifies(v engine.Verdict) bool {
	return v.Outcome == engine.Proceed && v.Autonomy.Effective == engine.Notify
}
