package draw

import (
	"iter"

	"github.com/charmbracelet/lipgloss"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// Tint is an outcome's colour thinned into a background, so that marks can be drawn on it.
// On a screen with few colours or none, it has no background and only its inks remain.
type Tint struct {
	// Fill fills a region, and Lit picks out a part of one. Both letter quietly.
	Fill, Lit Ink
}

// Tints is what a map is painted with.
type Tints struct {
	// Over is the theme for marks on a tint, whose colours cannot be left to the terminal.
	Over                                 *Theme
	proceed, notify, preview, ask, block Tint
}

// tintColours is a tint on one background. Each part is a true colour and its stand-in among the 256,
// chosen by eye because the nearest is often grey.
type tintColours struct {
	fill, lit, letter [2]string
	basic             string // The letter among the basic sixteen.
}

// tints returns the tints of proceed, notify, preview, ask and block.
func tints(b Background) [5]tintColours {
	type c = [2]string
	if b == Light {
		return [...]tintColours{
			{c{"#cdeed8", "194"}, c{"#9fdcb4", "157"}, c{"#3f8f63", "29"}, "2"},
			{c{"#c6ebe8", "195"}, c{"#94d6d1", "159"}, c{"#338a82", "30"}, "2"},
			{c{"#cfe4f7", "189"}, c{"#a0c9ee", "153"}, c{"#3f80b5", "25"}, "6"},
			{c{"#fae8c4", "230"}, c{"#f3cf88", "222"}, c{"#a87628", "130"}, "3"},
			{c{"#f9d6d9", "224"}, c{"#f0aab0", "217"}, c{"#c04c58", "124"}, "1"},
		}
	}
	return [...]tintColours{
		{c{"#17402c", "22"}, c{"#266647", "28"}, c{"#58a87b", "114"}, "2"},
		{c{"#1b4a48", "23"}, c{"#2a706c", "30"}, c{"#5cb0a4", "116"}, "2"},
		{c{"#1a3652", "17"}, c{"#2a5680", "25"}, c{"#5a98c4", "74"}, "6"},
		{c{"#48361a", "94"}, c{"#735628", "130"}, c{"#b88e4c", "222"}, "3"},
		{c{"#4e2128", "52"}, c{"#7a343e", "88"}, c{"#c46a72", "174"}, "1"},
	}
}

// Tints prepares the tints. An unknown background gets the dark ones, which bring their own.
func (t *Theme) Tints() Tints {
	if t.Proceed == (Ink{}) {
		return Tints{Over: t}
	}
	bare, on := t.Palette.Strong.UnsetBold().UnsetForeground(), max(t.Background, Dark)
	colour := func(c [2]string, basic string) lipgloss.CompleteColor {
		return lipgloss.CompleteColor{TrueColor: c[0], ANSI256: c[1], ANSI: basic}
	}
	var all [5]Tint
	for i, c := range tints(on) {
		letter := bare.Foreground(colour(c.letter, c.basic))
		all[i] = Tint{inkOf(letter.Background(colour(c.fill, ""))), inkOf(letter.Background(colour(c.lit, "")))}
	}
	palette := paletteOf(bare, on)
	palette.ASCII = t.Palette.ASCII
	palette.Strong = palette.Strong.Foreground(shade{[3]string{"", "#f2f2f6", "#1c1c24"}, ""}.colour(on))
	return Tints{NewTheme(palette), all[0], all[1], all[2], all[3], all[4]}
}

// Of returns a verdict's tint. A notice has its own, though it shares an outcome with silence.
func (w Tints) Of(v engine.Verdict) Tint {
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

// Region names a verdict as a map does, where a notice is apart from silence.
func Region(p i18n.Printer, v engine.Verdict) string {
	if Notifies(v) {
		return Name(p, engine.Notify)
	}
	return Name(p, v.Outcome)
}

// Alike reports whether two verdicts lie in one region.
func Alike(a, b engine.Verdict) bool { return a.Outcome == b.Outcome && Notifies(a) == Notifies(b) }

// Regions yields where each run of like verdicts in a row starts and ends.
func Regions(row []engine.Verdict) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for start, end := 0, 0; start < len(row); start = end {
			for end < len(row) && Alike(row[end], row[start]) {
				end++
			}
			if !yield(start, end) {
				return
			}
		}
	}
}
