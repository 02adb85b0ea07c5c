// Package propose says a request back. It takes an action that holds only its intent and the words of its
// roles, and works out the sentence, the cards, what is missing, and what the situation has to add.
package propose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// Levels of confidence.
const (
	// Settled is that of a reading which the person has gone on from.
	Settled = 90 * engine.Percent
	// unreferenced is that of an "it" with nothing to stand for.
	unreferenced = 60 * engine.Percent
)

// Proposer completes actions against one situation.
type Proposer struct {
	Situation engine.Situation
	Now       engine.LocalTime
	// Entry finds a designer's intent or a built-in one, or returns nil.
	Entry func(intent string) *catalog.Entry
}

// Said is a role's card before it is resolved.
func Said(slot engine.Slot, words string) engine.Assumption {
	return engine.Assumption{Slot: slot, Value: words}
}

// Words returns the words that an action was read from.
func Words(a engine.Action) string { return a.Event.Args["words"].Words }

// Card returns an action's card for a slot. It has no Slot if there is none.
func Card(a engine.Action, slot engine.Slot) engine.Assumption {
	if i := slices.IndexFunc(a.Assumptions, func(c engine.Assumption) bool { return c.Slot == slot }); i >= 0 {
		return a.Assumptions[i]
	}
	return engine.Assumption{}
}

// As returns a's words and roles under an intent, with that intent's own scores.
func (p Proposer) As(intent string, a engine.Action) engine.Action {
	e := p.Entry(intent)
	next := e.Action
	next.ID, next.Pattern, next.Act, next.Claims, next.Amount = a.ID, intent, e.Effects.Act(), a.Claims, a.Amount
	next.Event = e.Event.With("words", engine.Verbatim(Words(a)))
	if e.Event.IsZero() {
		next.Event.Key = "read.event"
	}
	next.Confidence = min(a.Confidence, cmp.Or(e.Confidence, engine.Certain))
	next.Assumptions = slices.DeleteFunc(slices.Clone(a.Assumptions), func(c engine.Assumption) bool { return c.Slot == 0 })
	return next
}

// draft is an action while it is being completed.
type draft struct {
	Proposer
	engine.Action
	entry *catalog.Entry
	way   catalog.Way
	roles map[engine.Slot]engine.Assumption
	// facts are the system cards that the situation adds.
	facts []engine.Text
	// informed is set when the situation has settled what the entry's premises only suppose.
	informed bool
	// rivals are the values that the words for one role could mean.
	rivals []engine.Assumption
}

// Complete works out all that follows from an action's roles, and from those of its alternatives.
func (p Proposer) Complete(a engine.Action) engine.Action {
	if p.Entry(a.Intent) == nil || a.Act == engine.ActWithdraw || a.Offer != nil {
		return a
	}
	d := p.draft(a)
	done, others := d.finish(), slices.Clip(d.Alternatives)
	done.Alternatives = nil
	for _, rival := range d.rivals {
		other := p.As(d.Intent, a)
		other.Assumptions = append(slices.DeleteFunc(other.Assumptions, func(c engine.Assumption) bool { return c.Slot == rival.Slot }), rival)
		other.Confidence = done.Confidence
		others = append(others, engine.Alternative{Action: &other})
	}
	for _, intent := range d.entry.Others {
		other := p.As(intent, a)
		other.Confidence = min(other.Confidence, engine.Certain-done.Confidence)
		others = append(others, engine.Alternative{Action: &other})
	}
	for _, other := range others {
		if other.Action == nil || p.Entry(other.Action.Intent) == nil {
			continue
		}
		one := p.draft(*other.Action).whole()
		listed := slices.ContainsFunc(done.Alternatives, func(o engine.Alternative) bool { return o.Summary.Equal(one.Summary) })
		if !listed && (len(d.rivals) > 0 || !one.Summary.Equal(done.Summary)) {
			done.Alternatives = append(done.Alternatives, engine.Alternative{Summary: one.Summary, Confidence: one.Confidence, Action: &one})
		}
	}
	slices.SortStableFunc(done.Alternatives, func(a, b engine.Alternative) int { return cmp.Compare(b.Confidence, a.Confidence) })
	if !d.informed {
		done.Assumptions = append(done.Assumptions, d.premises(done, true)...)
	}
	done.Tension = d.tension(done)
	return done
}

func (p Proposer) draft(a engine.Action) *draft {
	a = p.recognised(a)
	d := &draft{Proposer: p, Action: a, entry: p.Entry(a.Intent), roles: map[engine.Slot]engine.Assumption{}}
	d.Missing, d.Question, d.Target, d.way = nil, engine.Text{}, "", wayOf(d.entry, a)
	for _, role := range d.entry.Roles {
		if card, ok := d.resolve(role); ok {
			d.roles[role.Slot] = card
		}
	}
	d.consult()
	d.informed = d.informed || d.Intent == "BOOK_TAXI" && d.origin() != "" // Its premise is about where it starts.
	for _, role := range d.entry.Roles {
		d.assume(role)
	}
	return d
}

// assume fills in a role that was not said, or else lists it as missing if it is required.
func (d *draft) assume(role catalog.Role) {
	card, filled := d.roles[role.Slot]
	switch usual, known := d.usualNamed(role.Usual); {
	case filled:
		if role.Required && (role.Exact && engine.LocalTime(card.Resolved).Clock() == "" || onlyAStay(card)) {
			d.Missing = append(d.Missing, role.Slot)
		}
	case known && role.Slot == engine.SlotPlace:
		d.roles[role.Slot] = d.known(role.Slot, "", usual.Is, engine.BasisAssumed, engine.Say("role.note_usual"))
	case !role.Assume.IsZero():
		card = d.known(role.Slot, "", role.Assume, engine.BasisAssumed, engine.Text{})
		if card.Resolved = ""; role.Slot == engine.SlotTime {
			if at := d.Moment(role, engine.Assumption{}, role.Assume.Wordings()[0]); at.Resolved != "" {
				card.Resolved, card.Shown = at.Resolved, at.Shown
			}
		}
		d.roles[role.Slot] = card
	case (role.Required || slices.Contains(d.way.Needs, role.Slot)) &&
		!slices.ContainsFunc(role.Or, func(s engine.Slot) bool { return d.roles[s].Value != "" }):
		d.Missing = append(d.Missing, role.Slot)
	}
}

// values are the roles as a sentence names them.
func (d *draft) values() map[string]engine.Text {
	values := map[string]engine.Text{"words": engine.Verbatim(Words(d.Action))}
	for slot, card := range d.roles {
		if slot != engine.SlotAmount || card.Basis != engine.BasisAssumed {
			values[slot.String()] = card.Shown
		}
	}
	if origin := d.origin(); origin != "" && !strings.Contains(d.roles[engine.SlotObject].Value, origin) {
		values["from"] = theirs(origin)
	}
	// A full name from the address book would be rude in Japanese with no さん.
	if card := d.roles[engine.SlotRecipient]; card.Resolved != "" && !strings.Contains(card.Resolved, ", ") &&
		lang.IsJapanese(lang.Last(card.Resolved)) && strings.Contains(card.Resolved, " ") {
		values["recipient"] = engine.Say("role.addressed").With("name", card.Shown)
	}
	// "All" or "Kyoto" is said once, though the object's words may hold it too.
	for _, slot := range []engine.Slot{engine.SlotScope, engine.SlotCount, engine.SlotPlace} {
		object := d.roles[engine.SlotObject]
		if said := d.roles[slot].Value; said != "" && lang.WordIndex(object.Value+" "+object.Resolved, said) >= 0 {
			delete(values, slot.String())
		}
	}
	// "All" stands before its object, but a whole phrase cannot.
	if scope, object := values["scope"], values["object"]; strings.Contains(scope.Words, " ") && !object.IsZero() {
		values["object"] = engine.Say("role.narrowed").With("object", object).With("scope", scope)
		delete(values, "scope")
	}
	if card := d.roles[engine.SlotCount]; card.Value != "" {
		values["number"] = engine.Verbatim(cmp.Or(card.Resolved, card.Value))
		if article, rest, _ := strings.Cut(values["object"].Words, " "); slices.Contains([]string{"a", "an", "some"}, article) &&
			d.countsObject() {
			values["object"] = engine.Verbatim(rest)
		}
	}
	if card, ok := d.roles[engine.SlotTime]; ok {
		values["when"] = adverbial(card)
	}
	return values
}

// countsObject reports whether the count stands just before the object, in place of its article.
func (d *draft) countsObject() bool {
	return strings.Contains(d.way.Summary.Forms["en"], "{count} {object}")
}

func (d *draft) finish() engine.Action {
	a, values := d.Action, d.values()
	a.Summary = catalog.Fill(d.way.Summary, values)
	if a.Summary.IsZero() {
		a.Summary = engine.Say("read.summary_named").With("intent", engine.Verbatim(a.Intent)).With("words", values["words"])
	}
	var cards []engine.Assumption
	for _, role := range d.entry.Roles {
		card, filled := d.roles[role.Slot]
		question := role.Slot.Question()
		if !role.Ask.IsZero() {
			question = catalog.Fill(role.Ask, values)
		}
		if filled && role.Exact {
			question = engine.Say("role.ask_hour").With("when", dayPhrase(card))
		}
		if len(a.Missing) > 0 && a.Missing[0] == role.Slot && a.Question.IsZero() {
			a.Question = question
		}
		switch {
		case filled:
			if card.Text = engine.Say("role.card_"+engine.Key(role.Slot.String())).With("value", card.Shown); role.Level {
				card.Text.Key = "role.card_level"
			}
			cards = append(cards, card)
		case slices.Contains(a.Missing, role.Slot):
			cards = append(cards, engine.Assumption{Slot: role.Slot, Text: question})
		}
	}
	// What the person did not say is what they most need to check.
	rank := func(c engine.Assumption) int {
		return slices.Index([]engine.Basis{0, engine.BasisAssumed, engine.BasisKnown, engine.BasisSaid}, c.Basis)
	}
	slices.SortStableFunc(cards, func(a, b engine.Assumption) int { return rank(a) - rank(b) })
	for _, fact := range d.facts {
		cards = append(cards, engine.Assumption{Text: fact, System: true})
	}
	a.Assumptions = append(cards, slices.DeleteFunc(slices.Clone(a.Assumptions), func(c engine.Assumption) bool { return c.Slot != 0 })...)
	d.weigh(&a)
	return a
}

// weigh gives an action its target and label, and the risk that its roles bring: high for "all", and for a payment of no stated size.
func (d *draft) weigh(a *engine.Action) {
	var target engine.Text
	for _, slot := range []engine.Slot{engine.SlotRecipient, engine.SlotObject} {
		if card, ok := d.roles[slot]; ok && a.Target == "" && (card.Value != "" || card.Resolved != "") {
			if a.Target, target = cmp.Or(card.Resolved, card.Value), card.Shown; len(d.rivals) > 0 {
				target = theirs(card.Value) // Which one is still the question.
			}
		}
	}
	a.Label = label(d.entry, target)
	if _, priced := d.entry.Role(engine.SlotAmount); priced && a.Amount.IsZero() && a.Domain == engine.Finance && d.entry.Consequential() {
		a.Risk = engine.RiskHigh
	}
	if d.entry.Consequential() && d.unlimited() {
		a.Risk = engine.RiskHigh
	}
}

func (d *draft) unlimited() bool {
	return slices.ContainsFunc([]engine.Slot{engine.SlotScope, engine.SlotAmount, engine.SlotObject, engine.SlotRecipient},
		func(slot engine.Slot) bool { return Says(d.roles[slot].Value, "no-limit") })
}

// label is the entry's own, or else what it does without its qualifying clause.
func label(e *catalog.Entry, target engine.Text) engine.Text {
	short := e.Label
	if short.IsZero() && !e.Does.IsZero() {
		english, _, _ := strings.Cut(e.Does.Forms["en"], ", without")
		japanese := e.Does.Forms["ja"]
		if _, rest, ok := strings.Cut(japanese, "、"); ok {
			japanese = rest
		}
		short = engine.Authored(map[string]string{"en": strings.ToUpper(english[:1]) + english[1:], "ja": japanese + "ます"})
	}
	if short.IsZero() || target.IsZero() {
		return short
	}
	return engine.Say("read.label_target").With("label", short).With("target", target)
}

// premises lists the entry's premises, each with what follows if it is false.
func (d *draft) premises(done engine.Action, deep bool) []engine.Assumption {
	var cards []engine.Assumption
	for _, premise := range d.entry.Premises {
		otherwise := done.Withdrawn()
		if deep && premise.Otherwise != "" {
			otherwise = d.reached(premise.Otherwise, done)
		}
		cards = append(cards, engine.Assumption{Text: catalog.Fill(premise.Text, d.values()), Otherwise: &otherwise})
	}
	return cards
}

// whole finishes an action that is reached by a choice, and so leads to no other.
func (d *draft) whole() engine.Action {
	a := d.finish()
	if !d.informed {
		a.Assumptions = append(a.Assumptions, d.premises(a, false)...)
	}
	return a
}

// reached is the action of another intent, which a choice leads to.
func (d *draft) reached(intent string, from engine.Action) engine.Action {
	a := d.draft(d.As(intent, from)).whole()
	a.Awareness, a.Target = from.Awareness, cmp.Or(a.Target, from.Target)
	return a
}

// Says reports whether words hold one of a cue's.
func Says(words string, cue lang.Cue) bool {
	t := lang.Normalize(words)
	return cue.In(t, t.Whole())
}

// Bare returns words without any of the given cues at their ends, and without quotation marks.
func Bare(words string, before, after lang.Cue) string {
	const marks = " 　\n,、。.!！\"'“”「」『』"
	for {
		rest := strings.Trim(words, marks)
		if lower := strings.ToLower(rest); len(lower) == len(rest) {
			start, end := before.Prefix(lower), len(rest)-after.Suffix(lower)
			// A short Japanese cue may be the start of a name, so it must be set off.
			if start > 0 && start <= len("いや") && lang.IsJapanese(lang.First(rest)) && !strings.ContainsRune(marks, lang.First(rest[start:])) {
				start = 0
			}
			if start < end {
				rest = rest[start:end]
			}
		}
		if rest == words {
			return rest
		}
		words = rest
	}
}

// Label returns an intent's short name, which may be empty.
func Label(e *catalog.Entry) engine.Text { return label(e, engine.Text{}) }
