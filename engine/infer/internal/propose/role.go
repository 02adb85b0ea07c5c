package propose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// said lists the action's cards for a slot that hold words.
func (d *draft) said(slot engine.Slot) []engine.Assumption {
	return slices.DeleteFunc(slices.Clone(d.Assumptions), func(c engine.Assumption) bool { return c.Slot != slot || c.Value == "" })
}

// resolve works out what the words for a role come to. It reports false if they come to nothing.
func (d *draft) resolve(role catalog.Role) (card engine.Assumption, ok bool) {
	said := d.said(role.Slot)
	if len(said) == 0 {
		return card, false
	}
	var parts []string
	for _, c := range said {
		if role.Slot == engine.SlotPlace {
			c.Value = WithoutOrigin(c.Value, d.origin())
		}
		if c.Value == "" || slices.ContainsFunc(role.Vague, func(vague string) bool { return name(vague) == name(c.Value) }) {
			continue
		}
		if !slices.Contains(parts, c.Value) && (len(said) == 1 || !StandsIn(c.Value)) || role.Slot == engine.SlotAmount ||
			role.Counter == party {
			parts = append(parts, c.Value)
		}
	}
	words := strings.Join(parts, " ")
	if words == "" {
		return card, false
	}
	card = engine.Assumption{Slot: role.Slot, Value: words, Basis: engine.BasisSaid, Shown: theirs(words)}
	switch role.Slot {
	case engine.SlotTime:
		// "Another day" is no answer to when.
		card = d.moment(role, said)
		ok = !Says(card.Value, "some-time")
	case engine.SlotAmount:
		if ok = role.Level; !ok {
			card, ok = d.amount(card, parts)
		}
	case engine.SlotCount:
		card, ok = count(card, role.Counter), true
	case engine.SlotBody:
		card.Shown, ok = engine.Verbatim(words), true
	case engine.SlotRecipient:
		card, ok = d.people(card, parts)
	case engine.SlotObject, engine.SlotPlace:
		if ok = !StandsIn(words); !ok && d.entry.Consequential() && !role.Required {
			d.Confidence = min(d.Confidence, unreferenced)
		}
		// Nor does "the weather" add anything to checking the weather.
		ok = ok && (role.From != "" || !slices.ContainsFunc(d.entry.Does.Wordings(), func(does string) bool {
			return lang.WordIndex(does, name(words)) >= 0 && (!d.entry.Consequential() || role.Required)
		}))
		// "A table" says nothing of which, and "a message" nothing of what. "The meeting" may yet be found in the calendar.
		ok = ok && (role.From == catalog.Events || role.From == catalog.Bookings || !OnlyKind(words) ||
			!role.Required && lang.Things(lang.Scan(lang.Normalize(words), nil))&d.entry.About != 0)
		ok = ok && (role.Slot != engine.SlotPlace || lang.Cue("no-place").Suffix(strings.ToLower(words)) == 0 &&
			(!slices.Contains(d.entry.Slots, engine.SlotObject) || !lang.Cue("lodging").Is(name(words))))
	default:
		ok = true
	}
	card.Was = said[len(said)-1].Was
	return card, ok
}

// StandsIn reports whether words are only a pronoun.
func StandsIn(words string) bool {
	folded := strings.TrimSuffix(lang.Normalize(words).Norm, " for me")
	return lang.Cue("stands-for-thing").Is(folded) || Indefinite(words) || lang.Cue("stands-for-person").Is(folded)
}

// Indefinite reports whether words leave open who or what is meant: "something for me".
func Indefinite(words string) bool {
	return lang.Cue("indefinite").Prefix(lang.Normalize(words).Norm) > 0
}

// OnlyKind reports whether words name a kind of thing, such as "a table", and not which.
func OnlyKind(words string) bool {
	folded := lang.Normalize(words).Norm
	folded = Bare(folded[lang.Cue("pointing").Prefix(folded):], "around-name", "around-name")
	kind := lang.Cue("only-a-kind").Is
	// Kinds together are still no more than a kind: "a food delivery order".
	return kind(name(folded)) || strings.Count(folded, " ") > 1 &&
		!slices.ContainsFunc(strings.Fields(folded), func(word string) bool { return !kind(word) })
}

// theirs says a person's words back to them: "my wife" is "your wife".
func theirs(words string) engine.Text {
	parts := strings.Split(words, " ")
	for i, part := range parts {
		parts[i] = cmp.Or(map[string]string{"my": "your", "our": "your", "me": "you", "myself": "yourself"}[strings.ToLower(part)], part)
	}
	return engine.Verbatim(strings.Join(parts, " "))
}

// Sum reads an amount of money. A bare number is in fallback.
func Sum(words string, fallback engine.Currency) (engine.Money, bool) {
	t := lang.Normalize(words)
	total, used := lang.Total(lang.Amounts(t, t.Whole()), fallback)
	return total, len(used) > 0
}

// Currency is what a bare number is in: that of the amount so far, the situation's, or the language's.
func (p Proposer) Currency(a engine.Action) engine.Currency {
	known := a.Amount.Currency
	for _, b := range p.Situation.Bookings {
		known = cmp.Or(known, b.Amount.Currency)
	}
	for _, u := range p.Situation.Usuals {
		known = cmp.Or(known, u.Amount.Currency)
	}
	if a.Amount.IsZero() && strings.ContainsFunc(Words(a), lang.IsJapanese) {
		return "JPY"
	}
	return cmp.Or(known, "USD")
}

func (d *draft) amount(card engine.Assumption, parts []string) (engine.Assumption, bool) {
	fallback := d.Currency(d.Action)
	total, counted := Sum(strings.Join(parts, " + "), fallback)
	if d.Amount = total; !counted {
		return card, Says(card.Value, "no-limit")
	}
	card.Shown, card.Resolved = total.Text(), total.Value.String()+" "+string(total.Currency)
	return card, true
}

// InDigits writes in digits the counts that are words of their own.
func InDigits(words string) string {
	return strings.NewReplacer("ひとり", "1人", "ふたり", "2人", "ひとつ", "1つ", "ふたつ", "2つ", "a dozen", "12").Replace(words)
}

// Number reads a count.
func Number(words string) (float64, bool) {
	t := lang.Normalize(InDigits(words))
	numbers := lang.Numbers(t, t.Whole())
	if len(numbers) == 0 {
		return 0, false
	}
	return numbers[0].Value, true
}

// party is the counter of a role that counts people.
const party = "名"

// count resolves a count. In Japanese it keeps the counter that was said, or else takes the role's.
func count(card engine.Assumption, counter string) engine.Assumption {
	t := lang.Normalize(InDigits(card.Value))
	numbers := lang.Numbers(t, t.Whole())
	if len(numbers) == 0 {
		return card
	}
	total, last := numbers[0].Value, numbers[0]
	if counter == party { // "Two adults and a child" are three.
		for _, last = range numbers[1:] {
			total += last.Value
		}
		total += float64(strings.Count(t.Norm, " and a "))
	}
	card.Resolved = strconv.FormatFloat(total, 'f', -1, 64)
	card.Shown = engine.Verbatim(card.Resolved)
	if said := t.Words(lang.Span{Start: last.End, End: len(t.Norm)}); lang.IsJapanese(lang.First(said)) {
		counter = said
	}
	if counter != "" {
		card.Shown = engine.Authored(map[string]string{"en": "{n}", "ja": "{n}{counter}"}).
			With("n", card.Shown).With("counter", engine.Verbatim(counter))
	}
	return card
}

// known is the card for a value that came from the situation or the catalog.
func (d *draft) known(slot engine.Slot, words string, value engine.Text, basis engine.Basis, note engine.Text) engine.Assumption {
	return engine.Assumption{
		Slot: slot, Value: words, Resolved: d.wording(value), Shown: value, Basis: basis, Note: note, Was: d.roles[slot].Was,
	}
}

// wording is a text in the language of the request.
func (d *draft) wording(t engine.Text) string {
	if strings.ContainsFunc(Words(d.Action), lang.IsJapanese) {
		return cmp.Or(t.Words, t.Forms["ja"], t.Forms["en"])
	}
	return cmp.Or(t.Words, t.Forms["en"], t.Forms["ja"])
}

// torn lowers the confidence for a role with several matches, and asks which is meant.
func (d *draft) torn(question engine.Text, rivals []engine.Assumption) {
	const most = 5
	d.Alternatives = nil
	d.Question, d.rivals = question, rivals[:min(len(rivals), most)]
	d.Confidence = min(d.Confidence, engine.Certain/engine.Confidence(len(rivals))/engine.Percent*engine.Percent)
}
