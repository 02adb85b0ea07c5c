package propose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// tension is the entry's own two values, if it has them.
func (d *draft) tension(done engine.Action) *engine.Tension {
	var t engine.Tension
	if len(d.entry.Sides) != len(t.Sides) {
		return nil
	}
	for i, side := range d.entry.Sides {
		a := done
		if a.Alternatives = nil; side.Intent != "" {
			a = d.reached(side.Intent, done)
		}
		if !side.Summary.IsZero() {
			a.Summary, a.Label = catalog.Fill(side.Summary, d.values()), engine.Text{}
		}
		t.Sides[i] = engine.Side{Value: side.Value, Consequence: a.Summary, Action: &a}
	}
	return &t
}

// wish is a value that some words ask for.
type wish struct {
	lang.Span
	value int
}

// wishes lists the values that a text names, in order. The longest word wins, so 安全 is not 安.
func wishes(t *lang.Text) []wish {
	var all []wish
	for i, value := range catalog.Values() {
		for _, word := range value.Words {
			if at := lang.WordIndex(t.Norm, word); at >= 0 {
				all = append(all, wish{lang.Span{Start: at, End: at + len(word)}, i})
			}
		}
	}
	slices.SortFunc(all, func(a, b wish) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	return slices.CompactFunc(all, func(a, b wish) bool { return a.Start == b.Start })
}

// OnlyWish reports whether words only name a value, as "central" does, and so are no place or thing.
func OnlyWish(words string) bool {
	t := lang.Normalize(words)
	return slices.ContainsFunc(wishes(t), func(w wish) bool { return w.Start == 0 && w.End+len("く") >= len(t.Norm) })
}

// Conflict finds a wish for two things that cost each other. "A cheap place nearby" is an ordinary
// search, so it takes a "but", or the price of a trip.
func Conflict(text string, travel bool) (values [2]engine.Text, ok bool) {
	const price = 0
	t := lang.Normalize(text)
	against, opposed := lang.Cue("against").Find(t, t.Whole())
	if !opposed && !travel {
		return values, false
	}
	all := wishes(t)
	for i, first := range all {
		for _, second := range all[i+1:] {
			apart := lang.Cue("against").In(t, lang.Span{Start: first.Start, End: second.End}) || opposed && against.End <= first.Start
			if first.value != second.value && (apart || travel && (first.value == price || second.value == price)) {
				return [2]engine.Text{catalog.Values()[first.value].Name, catalog.Values()[second.value].Name}, true
			}
		}
	}
	// Two wishes set against each other are a conflict, whatever they are for.
	sides := [2]lang.Span{t.Trim(lang.Span{End: against.Start}), t.Trim(lang.Span{Start: against.End, End: len(t.Norm)})}
	for i, side := range sides {
		if !opposed || !lang.Cue("wishes").In(t, side) {
			return values, false
		}
		values[i] = engine.Say("role.quoted").With("words", engine.Verbatim(t.Words(side)))
	}
	return values, true
}

// Torn returns a with two values for the person to choose between.
func Torn(a engine.Action, values [2]engine.Text) engine.Action {
	var t engine.Tension
	for i, value := range values {
		side := a
		side.Alternatives, side.Tension = nil, nil
		side.Summary = engine.Say("read.put_first").With("summary", a.Summary).With("value", value)
		t.Sides[i] = engine.Side{
			Value: value, Consequence: engine.Say("read.trade_off").With("value", value).With("other", values[1-i]), Action: &side,
		}
	}
	a.Tension = &t
	return a
}

// Preferred returns the side of a tension that some words name.
func Preferred(t engine.Tension, words string) (engine.Side, bool) {
	var asked []engine.Text
	for _, w := range wishes(lang.Normalize(words)) {
		asked = append(asked, catalog.Values()[w.value].Name)
	}
	named := slices.DeleteFunc(t.Sides[:], func(side engine.Side) bool {
		return !slices.ContainsFunc(asked, side.Value.Equal) && shared(side.Value, words) == 0
	})
	if len(named) != 1 {
		return engine.Side{}, false
	}
	return named[0], true
}

// CloseToWhat reports whether words ask for somewhere close, and do not say to what. A café "nearby" is near here; a hotel need not be.
func CloseToWhat(words, place string, lodging bool) bool {
	const distance = 1
	near := func(words string) bool {
		return slices.ContainsFunc(wishes(lang.Normalize(words)), func(w wish) bool { return w.value == distance })
	}
	landmark := strings.Contains(strings.ToLower(words), "near ") && !Says(words, "near-unsaid")
	return (Says(words, "near-unsaid") || lodging && near(words)) && !Says(words, "near-said") && !landmark &&
		(place == "" || near(place) && (Says(place, "near-unsaid") || len(place) <= len("close by")))
}

// Nearby proposes the likeliest place to be close to, and asks.
func (p Proposer) Nearby(a engine.Action) engine.Action {
	const first, rest = 55 * engine.Percent, 20 * engine.Percent
	near := func(place engine.Key, confidence engine.Confidence, basis engine.Basis) engine.Action {
		d := p.draft(a)
		d.Missing = slices.DeleteFunc(d.Missing, func(s engine.Slot) bool { return s == engine.SlotPlace })
		d.roles[engine.SlotPlace] = engine.Assumption{Slot: engine.SlotPlace, Shown: engine.Say(place), Basis: basis}
		d.Confidence = min(a.Confidence, confidence)
		return d.finish()
	}
	here := near("read.place_here", first, engine.BasisAssumed)
	here.Question, here.Alternatives = engine.Say("role.ask_near"), nil
	for i, place := range []engine.Key{"read.place_here", "read.place_station", "read.place_home"} {
		other := near(place, []engine.Confidence{first, rest, rest}[i], engine.BasisSaid)
		here.Alternatives = append(here.Alternatives, engine.Alternative{Summary: other.Summary, Confidence: other.Confidence, Action: &other})
	}
	return here
}
