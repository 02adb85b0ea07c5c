package infer

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/lang"
)

// change is how a person edited some wording: removed gave way to added.
type change struct{ before, after, removed, added string }

// changeOf compares an edit with the wording it began from, in whichever
// language is nearer.
func changeOf(wording engine.Text, after string) change {
	var best change
	for i, lang := range [...]i18n.Lang{i18n.English, i18n.Japanese} {
		c := difference(i18n.New(lang).Raw().Text(wording), after)
		if i == 0 || c.kept() > best.kept() {
			best = c
		}
	}
	return best
}

// difference strips the words that two texts share at each end.
func difference(before, after string) change {
	old, edited := words(before), words(after)
	for len(old) > 0 && len(edited) > 0 && strings.EqualFold(old[0], edited[0]) {
		old, edited = old[1:], edited[1:]
	}
	for len(old) > 0 && len(edited) > 0 && strings.EqualFold(old[len(old)-1], edited[len(edited)-1]) {
		old, edited = old[:len(old)-1], edited[:len(edited)-1]
	}
	trim := func(parts []string) string { return strings.Trim(strings.Join(parts, ""), " .。") }
	return change{before, after, trim(old), trim(edited)}
}

// words cuts text wherever the script changes, and keeps a number whole.
func words(text string) []string {
	var parts []string
	start, previous := 0, 0
	for at, r := range text {
		kind := script(r)
		if (r == ',' || r == '.') && unicode.IsDigit(lang.First(text[at+1:])) {
			kind = previous
		}
		if at > 0 && (kind != previous || kind == 0) {
			parts, start = append(parts, text[start:at]), at
		}
		previous = kind
	}
	return append(parts, text[start:])
}

// script numbers the kinds of character that run together as a word; the rest are zero.
func script(r rune) int {
	switch {
	case lang.IsKanji(r):
		return 1
	case lang.IsKatakana(r):
		return 2
	case !lang.IsHiragana(r) && (unicode.IsLetter(r) || unicode.IsDigit(r)):
		return 3
	}
	return 0
}

// kept is the share of the shorter text's words that the other has too.
func (c change) kept() float64 {
	content := func(text string) map[string]bool {
		set := map[string]bool{}
		for _, word := range words(strings.ToLower(text)) {
			if script(lang.First(word)) != 0 {
				set[word] = true
			}
		}
		return set
	}
	old, edited := content(c.before), content(c.after)
	shared := 0
	for word := range edited {
		if old[word] {
			shared++
		}
	}
	return float64(shared) / float64(max(1, min(len(old), len(edited))))
}

// slight reports whether the edit left most of the wording alone.
func (c change) slight() bool { return c.kept() >= 0.5 }

// apply makes the same change in other words, if they hold what was removed.
func (c change) apply(s string) (string, bool) {
	if c.removed == "" {
		return s, false
	}
	at := lang.WordIndex(s, c.removed)
	if at < 0 {
		return s, false
	}
	return s[:at] + c.added + s[at+len(c.removed):], true
}

// target follows an edit that replaced the target's words, or some of them.
func (c change) target(target string) string {
	if edited, ok := c.apply(target); ok {
		return edited
	}
	holds := func(s string) bool { return strings.Contains(strings.ToLower(s), strings.ToLower(target)) }
	if target != "" && c.added != "" && holds(c.removed) && !holds(c.after) {
		return c.added
	}
	return target
}

// text makes the change in wording, in each language that holds the removed words.
// A language that does not would go on saying the old thing, so it is dropped.
func (c change) text(t engine.Text) (engine.Text, bool) {
	changed := false
	if edited, ok := c.apply(t.Words); ok {
		t.Words, changed = edited, true
	}
	forms := map[string]string{}
	for lang, form := range t.Forms {
		if edited, ok := c.apply(form); ok {
			forms[lang] = edited
		}
	}
	if len(forms) > 0 {
		t.Forms, changed = forms, true
	}
	for _, name := range slices.Sorted(maps.Keys(t.Args)) {
		if edited, ok := c.apply(t.Args[name].Words); ok {
			t, changed = t.With(name, engine.Verbatim(edited)), true
		}
	}
	return t, changed
}

// summary keeps a summary true to a reworded card, by the same change or else by
// adding the new words.
func (c change) summary(t engine.Text) engine.Text {
	if edited, ok := c.text(t); ok || c.added == c.removed {
		return edited
	}
	note := c.after
	if note == "" {
		note = c.added
	}
	if quoted, ok := t.Args["words"]; ok {
		return t.With("words", engine.Verbatim(quoted.Words+" ("+note+")"))
	}
	return engine.Say("read.summary_amended").With("summary", t).With("note", engine.Verbatim(note))
}

// cards makes the change in every card that the person could edit.
func (c change) cards(cards []engine.Assumption) []engine.Assumption {
	cards = slices.Clone(cards)
	for i, card := range cards {
		if !card.System {
			cards[i].Text, _ = c.text(card.Text)
			cards[i].Value, _ = c.apply(card.Value)
		}
	}
	return cards
}
