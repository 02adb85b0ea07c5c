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
	old, edited := lang.Runs(before), lang.Runs(after)
	for len(old) > 0 && len(edited) > 0 && strings.EqualFold(old[0], edited[0]) {
		old, edited = old[1:], edited[1:]
	}
	for len(old) > 0 && len(edited) > 0 && strings.EqualFold(old[len(old)-1], edited[len(edited)-1]) {
		old, edited = old[:len(old)-1], edited[:len(edited)-1]
	}
	trim := func(parts []string) string { return strings.Trim(strings.Join(parts, ""), " .。") }
	return change{before, after, trim(old), trim(edited)}
}

// kept is the share of the shorter text's words that the other has too.
func (c change) kept() float64 {
	content := func(text string) map[string]bool {
		set := map[string]bool{}
		for _, word := range lang.Runs(strings.ToLower(text)) {
			if r := lang.First(word); !lang.IsHiragana(r) && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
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

// inPlace reports whether the new text is the old with a part changed, rather than something said in reply.
func (c change) inPlace() bool {
	return 2*len(c.removed) <= len(c.before) && len(c.after) > len(c.added)+len("します。")
}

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

// retargets reports whether the edit only names another target for an action, and the new words are read as doing what it does.
func (c change) retargets(a, read engine.Action) bool {
	return a.Target != "" && c.removed == a.Target && c.slight() && read.Effects == a.Effects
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
