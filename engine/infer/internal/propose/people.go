package propose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
)

var withoutJoins = strings.NewReplacer(" ", "", "-", "", "・", "")

// name folds words for comparing, without "my", さん or spaces.
func name(words string) string {
	return withoutJoins.Replace(Bare(lang.Normalize(words).Norm, "around-name", "around-name"))
}

func names(texts ...engine.Text) []string {
	var all []string
	for _, t := range texts {
		for _, wording := range t.Wordings() {
			all = append(all, name(wording))
		}
	}
	return all
}

// Called lists the people whom some words could mean. A full name means only its bearer.
func (p Proposer) Called(words string) (matches []engine.Person, inFull bool) {
	said := strings.TrimSuffix(name(words), "の")
	if said == "" {
		return nil, false
	}
	for _, person := range p.Situation.People {
		full, relations, short := names(person.Name), names(person.Relation), names(person.Also...)
		for _, wording := range person.Name.Wordings() {
			for part := range strings.FieldsSeq(wording) {
				short = append(short, name(part))
			}
		}
		qualified := func(short string) bool {
			return slices.ContainsFunc(relations, func(r string) bool { return said == r+short || said == r+"の"+short || said == short+r })
		}
		// A name written with no space has no parts, but is still called by its start or its end.
		unspaced := func(full string) bool {
			return len(said) >= len("佐藤") && lang.IsKanji(lang.First(said)) && (strings.HasPrefix(full, said) || strings.HasSuffix(full, said))
		}
		// 実家の母 is the mother, but 健の母 is somebody else's.
		related := func(relation string) bool {
			return lang.Cue("same-relation").Usual(strings.TrimPrefix(said, "実家の")) == lang.Cue("same-relation").Usual(relation)
		}
		switch {
		case slices.Contains(full, said):
			return []engine.Person{person}, true
		case slices.Contains(short, said), slices.ContainsFunc(relations, related),
			slices.ContainsFunc(slices.Concat(short, full), qualified), slices.ContainsFunc(full, unspaced):
			matches = append(matches, person)
		}
	}
	return matches, false
}

// Listed parts the words for some recipients into one name each.
func (p Proposer) Listed(parts []string) (each []string) {
	list := strings.NewReplacer(" and ", ",", " & ", ",", "、", ",").Replace(strings.Join(parts, ","))
	for words := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		names := strings.FieldsFunc(strings.TrimSpace(words), func(r rune) bool { return r == 'と' })
		// The と of さとう joins nobody, so it parts only plain names, or a list with someone known.
		known := func(name string) bool { matches, _ := p.Called(name); return len(matches) > 0 }
		if slices.ContainsFunc(names, func(name string) bool { return lang.IsHiragana(lang.First(name)) }) && !slices.ContainsFunc(names, known) {
			names = []string{strings.TrimSpace(words)}
		}
		each = append(each, names...)
	}
	return each
}

// people resolves one recipient or several.
func (d *draft) people(card engine.Assumption, parts []string) (engine.Assumption, bool) {
	if parts = slices.DeleteFunc(parts, func(words string) bool { return StandsIn(words) || OnlyKind(words) }); len(parts) == 0 {
		return card, false
	}
	each := d.Listed(parts)
	var shown []engine.Text
	var resolved []string
	for i, words := range each {
		matches, inFull := d.Called(words)
		if len(matches) == 0 {
			shown, resolved = append(shown, theirs(strings.TrimSpace(words))), append(resolved, strings.TrimSpace(words))
			continue
		}
		if len(matches) == 1 && slices.ContainsFunc(shown, matches[0].Name.Equal) {
			continue // "Sato, my colleague" is one person.
		}
		shown, resolved = append(shown, matches[0].Name), append(resolved, d.wording(matches[0].Name))
		if card.Resolved = strings.Join(resolved, ", "); len(each) == 1 {
			card.Note = matches[0].Relation
		}
		if !inFull && card.Basis == engine.BasisSaid {
			card.Basis = engine.BasisKnown
		}
		if len(matches) > 1 && len(d.rivals) == 0 {
			var rivals []engine.Assumption
			for _, other := range matches {
				rivals = append(rivals, Said(card.Slot, strings.Join(slices.Replace(slices.Clone(each), i, i+1, d.wording(other.Name)), ", ")))
			}
			card.Basis = engine.BasisAssumed
			d.torn(engine.Say("role.ask_which_person").With("name", engine.Verbatim(cmp.Or(strings.TrimSpace(words), card.Value))), rivals)
		}
	}
	if card.Value, card.Shown = strings.Join(parts, ", "), engine.List(shown...); len(shown) == 1 {
		card.Shown = shown[0]
	}
	if card.Resolved != "" {
		card.Resolved = strings.Join(resolved, ", ")
	}
	return card, true
}
