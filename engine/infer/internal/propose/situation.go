package propose

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// recognised gives an action the intent that the situation shows it to have: the hotel is a booking, and "the usual" is lunch.
func (p Proposer) recognised(a engine.Action) engine.Action {
	object := name(Card(a, engine.SlotObject).Value)
	titled := func(title engine.Text) bool { return slices.Contains(names(title), object) }
	about := Card(a, engine.SlotObject).Value
	isEvent := slices.ContainsFunc(p.Situation.Events, func(e engine.Event) bool { return titled(e.Title) })
	isBooking := slices.ContainsFunc(p.Situation.Bookings, func(b engine.Booking) bool { return shared(b.Title, about) > 0 })
	_, habitual := p.habit(a)
	intent := byMeans(a)
	switch lost := a.Unread || a.Intent == "CHAT" || a.Intent == "UNKNOWN_CHANGE"; {
	case isEvent && (a.Intent == "CANCEL_BOOKING" && !isBooking || a.Intent == "CANCEL_CONTRACT" || a.Intent == "CANCEL_REMINDER"):
		intent = "CANCEL_EVENT"
		if a.Confidence >= 50*engine.Percent {
			a.Confidence = max(a.Confidence, Settled) // The doubt was over what kind of thing it is, and the calendar says.
		}
	case isBooking && !isEvent && a.Intent == "CANCEL_EVENT":
		intent = "CANCEL_BOOKING"
	case habitual && a.Intent != "ORDER_FOOD" && (lost || a.Effects.Has(engine.EffectPurchase) && a.Domain == engine.Finance):
		intent, a.Confidence = "BUY_ITEM", max(a.Confidence, Settled)
	case lost && Says(Words(a), "usual") && len(p.Situation.Usuals) > 0:
		intent, a.Confidence = "ORDER_FOOD", unreferenced
	}
	if intent == a.Intent {
		return a
	}
	return p.As(intent, a)
}

// Titled reports whether words are the title of an event or a booking.
func (p Proposer) Titled(words string) bool {
	titled := func(title engine.Text) bool { return slices.Contains(names(title), name(words)) }
	return slices.ContainsFunc(p.Situation.Events, func(e engine.Event) bool { return titled(e.Title) }) ||
		slices.ContainsFunc(p.Situation.Bookings, func(b engine.Booking) bool { return titled(b.Title) })
}

// consult looks up what the action is about, and lets that set its scores.
func (d *draft) consult() {
	switch role, _ := d.entry.Role(engine.SlotObject); role.From {
	case catalog.Events:
		d.event()
	case catalog.NextMorning:
		if e, ok := d.NextMorning(); ok {
			d.aboutEvent(e, engine.BasisKnown)
			d.informed = false
		}
	case catalog.Bookings:
		d.booking()
	case catalog.Usuals:
		d.usual(role)
	}
	if card := d.roles[engine.SlotObject]; card.Basis == engine.BasisSaid && OnlyKind(card.Value) && d.entry.About == 0 &&
		(len(d.roles) == 1 || d.Intent == "MOVE_EVENT") {
		delete(d.roles, engine.SlotObject)
	}
	place, _ := d.entry.Role(engine.SlotPlace)
	if said := d.roles[engine.SlotPlace].Value; Says(said, "usual") {
		if delete(d.roles, engine.SlotPlace); len(place.Usual) == 0 {
			d.roles[engine.SlotPlace] = d.known(engine.SlotPlace, said, theirs(said), engine.BasisSaid, engine.Text{})
		} else if u, ok := d.usualNamed(place.Usual); ok {
			d.roles[engine.SlotPlace] = d.known(engine.SlotPlace, said, u.Is, engine.BasisKnown, engine.Say("role.note_usual"))
		}
	}
}

// NextMorning returns the first event before ten tomorrow that has guests.
func (p Proposer) NextMorning() (engine.Event, bool) {
	tomorrow := engine.LocalTimeOf(p.Now.Time().AddDate(0, 0, 1)).Date()
	i := slices.IndexFunc(p.Situation.Events, func(e engine.Event) bool {
		return e.At > tomorrow && e.At < tomorrow+"T10" && len(e.With) > 0
	})
	if i < 0 {
		return engine.Event{}, false
	}
	return p.Situation.Events[i], true
}

// shared counts the words of a title that some words have too.
func shared(title engine.Text, words string) (count int) {
	said := lang.Normalize(words).Norm
	for _, wording := range title.Wordings() {
		for _, word := range lang.Runs(lang.Normalize(wording).Norm) {
			if len(word) >= len("gym") && !lang.IsHiragana(lang.First(word)) && !lang.Cue("around-name").Is(word) &&
				!slices.Contains([]string{"with", "for", "and", "行"}, word) && lang.WordIndex(said, word) >= 0 {
				if count++; !lang.Cue("only-a-kind").Is(word) {
					count++
				}
			}
		}
	}
	return count
}

// matching lists the indexes of the entries that the action's words fit best. fits says whether an entry suits a bare "the meeting".
func (d *draft) matching(count int, entry func(i int) (title engine.Text, at engine.LocalTime, fits bool)) (best []int) {
	if d.unlimited() {
		return nil
	}
	object := d.roles[engine.SlotObject].Value
	role, _ := d.entry.Role(engine.SlotTime)
	when := engine.LocalTime(d.roles[engine.SlotTime].Resolved)
	m, _ := lang.Resolve(d.roles[engine.SlotTime].Value, d.Now, "", "")
	if role.Latest || when == "" { // Any time inside the object's own words is the old one.
		m, _ = lang.Resolve(object, d.Now, "", "")
		when = m.At
	}
	kind := lang.Normalize(object)
	rest := kind.Norm
	for _, w := range lang.Whens(kind, kind.Whole()) {
		rest = strings.Replace(rest, kind.At(w.Span), "", 1)
	}
	rest = name(strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(rest), "'s"), "の"))
	unnamed, most := rest == "" || lang.Cue("only-a-kind").Is(rest), 1
	for i := range count {
		title, at, fits := entry(i)
		score := shared(title, object)
		switch {
		case slices.Contains(names(title), name(object)):
			score += 10
		case score == 1 && !unnamed:
			score = 0
		case unnamed && fits:
			score = 1
		}
		sameHour := at.Time().Hour()%12 == when.Time().Hour()%12
		if at != "" && (m.Dated && when != "" && at.Date() != when.Date() || m.Timed && !sameHour || at.Date() < d.Now.Date()) {
			continue
		}
		if score > most {
			best, most = nil, score
		}
		if score == most {
			best = append(best, i)
		}
	}
	return best
}

// among settles on the first of some titles, and offers the rest.
func (d *draft) among(matches []int, title func(int) engine.Text) engine.Basis {
	if len(matches) == 1 {
		// Doubt between kinds of cancelling ends when the thing is found.
		verb, _, _ := strings.Cut(d.Intent, "_")
		if len(d.Alternatives) > 0 && !slices.ContainsFunc(d.Alternatives, func(o engine.Alternative) bool {
			return o.Action == nil || !strings.HasPrefix(o.Action.Intent, verb)
		}) {
			d.Confidence, d.Alternatives = max(d.Confidence, Settled), nil
		}
		return engine.BasisKnown
	}
	var rivals []engine.Assumption
	for _, i := range matches {
		rivals = append(rivals, Said(engine.SlotObject, d.wording(title(i))))
	}
	if d.torn(engine.SlotObject.Question(), rivals); d.roles[engine.SlotObject].Value == "" || OnlyKind(d.roles[engine.SlotObject].Value) {
		d.Missing = append(d.Missing, engine.SlotObject)
	}
	return engine.BasisAssumed
}

func (d *draft) event() {
	events, meeting := d.Situation.Events, Says(Words(d.Action), "meeting")
	matches := d.matching(len(events), func(i int) (engine.Text, engine.LocalTime, bool) {
		return events[i].Title, events[i].At, !meeting || len(events[i].With) > 0
	})
	if len(matches) > 0 {
		d.aboutEvent(events[matches[0]], d.among(matches, func(i int) engine.Text { return events[i].Title }))
	}
}

// aboutEvent scores a change to an event: one with no guests can be put back.
func (d *draft) aboutEvent(e engine.Event, basis engine.Basis) {
	d.about(e.Title, e.At, basis, engine.Say("role.note_calendar"))
	if len(e.With) > 0 {
		d.Effects |= engine.EffectExternalSend
		d.facts = append(d.facts, engine.Say("situation.guests_told").With("guests", engine.List(e.With...)))
	} else {
		d.Risk, d.Reversibility, d.Effects = engine.RiskLow, engine.ReversibilityHigh, engine.EffectChange
		d.facts = append(d.facts, engine.Say("situation.no_guests"))
	}
	d.Act = d.Effects.Act()
}

func (d *draft) about(title engine.Text, at engine.LocalTime, basis engine.Basis, note engine.Text) {
	d.informed = true
	d.roles[engine.SlotObject] = d.known(engine.SlotObject, d.roles[engine.SlotObject].Value, title, basis, note)
	said, timed := d.roles[engine.SlotTime]
	switch role, _ := d.entry.Role(engine.SlotTime); {
	case at == "":
	case !role.Latest:
		card := d.known(engine.SlotTime, said.Value, at.Text(d.Now), engine.BasisKnown, note)
		card.Resolved = string(at)
		d.roles[engine.SlotTime] = card
	case timed:
		card := said
		// Once the new time has been worked out from the event's, later words change that.
		moved := slices.ContainsFunc(d.said(engine.SlotTime), func(c engine.Assumption) bool { return c.Note.Key == "role.note_moved" })
		if shift := d.shift(said.Value); shift != "" {
			card = d.Moment(role, engine.Assumption{Resolved: string(at)}, shift)
			card.Value, card.Was = said.Value, said.Was
		} else if m, _ := lang.Resolve(said.Value, d.Now, "", ""); !moved && said.Was.IsZero() && (!m.Dated || !m.Timed || m.Minutes > 0) {
			card = d.Moment(role, engine.Assumption{Resolved: string(at)}, said.Value)
		}
		card.Note = engine.Say("role.note_moved").With("time", at.Text(d.Now))
		d.roles[engine.SlotTime] = card
	}
}

// shift gives a bare length of time its direction, which the request says elsewhere: "push it back an hour". It is
// empty for any other words.
func (d *draft) shift(words string) string {
	t := lang.Normalize(words)
	if whens := lang.Whens(t, t.Whole()); len(whens) != 1 || whens[0].Kind != lang.Length || whens[0].Span != t.Whole() ||
		strings.HasSuffix(words, "後") {
		return ""
	}
	switch {
	case Says(Words(d.Action), "earlier"):
		return words + " earlier"
	case Says(Words(d.Action), "later"):
		return words + " later"
	}
	return ""
}

// booking scores a cancellation by its deadline.
func (d *draft) booking() {
	bookings := d.Situation.Bookings
	matches := d.matching(len(bookings), func(i int) (engine.Text, engine.LocalTime, bool) { return bookings[i].Title, bookings[i].At, true })
	if len(matches) == 0 {
		return
	}
	b := bookings[matches[0]]
	d.about(b.Title, b.At, d.among(matches, func(i int) engine.Text { return bookings[i].Title }), engine.Say("role.note_booking"))
	switch {
	case b.FreeUntil == "":
		d.informed = false
	case d.Now[:len(b.FreeUntil)] <= b.FreeUntil:
		d.Risk, d.Reversibility = engine.RiskMedium, engine.ReversibilityHigh
		d.facts = append(d.facts, engine.Say("situation.free_until").With("time", b.FreeUntil.Text(d.Now)))
	case b.Amount.IsZero():
		d.facts = append(d.facts, engine.Say("situation.past_deadline").With("time", b.FreeUntil.Text(d.Now)))
	default:
		d.facts = append(d.facts, engine.Say("situation.would_lose").With("time", b.FreeUntil.Text(d.Now)).
			With("amount", b.Amount.Text()))
	}
}

func (p Proposer) usualNamed(wanted []string) (engine.Usual, bool) {
	i := slices.IndexFunc(p.Situation.Usuals, func(u engine.Usual) bool {
		return slices.ContainsFunc(names(u.Name), func(n string) bool { return slices.Contains(wanted, n) })
	})
	if i < 0 {
		return engine.Usual{}, false
	}
	return p.Situation.Usuals[i], true
}

func mentions(words string, t engine.Text) bool {
	said := strings.ReplaceAll(lang.Normalize(words).Norm, "-", " ")
	return slices.ContainsFunc(t.Wordings(), func(n string) bool {
		n = strings.ReplaceAll(lang.Normalize(n).Norm, "-", " ")
		return n != "" && !lang.Cue("only-a-kind").Is(n) && (lang.WordIndex(said, n) >= 0 || lang.WordIndex(said, name(n)) >= 0)
	})
}

// habit finds the usual that an action names, for no more than it usually costs and for nobody else.
func (p Proposer) habit(a engine.Action) (engine.Usual, bool) {
	sum, priced := Sum(Card(a, engine.SlotAmount).Value, p.Currency(a))
	i := slices.IndexFunc(p.Situation.Usuals, func(u engine.Usual) bool {
		within := u.Amount.IsZero() || sum.Currency == u.Amount.Currency && sum.Value <= u.Amount.Value
		return priced && within && mentions(Words(a), u.Name)
	})
	if i < 0 || Card(a, engine.SlotRecipient).Value != "" {
		return engine.Usual{}, false
	}
	return p.Situation.Usuals[i], true
}

// usual fills in "the usual". Buying it as ever is routine, unless it is sold out.
func (d *draft) usual(role catalog.Role) {
	said, usuals := d.roles[engine.SlotObject].Value, d.Situation.Usuals
	u, found := d.habit(d.Action)
	asked := Says(said, "usual") || said == "" && Says(Words(d.Action), "usual")
	if i := slices.IndexFunc(usuals, func(u engine.Usual) bool { return asked && mentions(Words(d.Action), u.Name) }); i >= 0 {
		u, found = usuals[i], true
	} else if asked && !found {
		if u, found = d.usualNamed(role.Usual); !found && len(usuals) == 1 {
			u, found = usuals[0], true
		}
	}
	if !found {
		if asked {
			delete(d.roles, engine.SlotObject)
			d.Question = engine.Say("role.ask_usual")
		}
		return
	}
	if asked || said == "" || mentions(said, u.Name) {
		d.roles[engine.SlotObject] = d.known(engine.SlotObject, said, u.Is, engine.BasisKnown, engine.Say("role.note_usual"))
	}
	if u.Unavailable {
		d.Missing, d.Question, d.informed = append(d.Missing, engine.SlotObject), engine.Say("role.ask_instead").With("usual", u.Is), true
		d.facts = append(d.facts, engine.Say("situation.sold_out").With("usual", u.Is))
		return
	}
	_, priced := d.roles[engine.SlotAmount]
	_, several := d.roles[engine.SlotCount]
	if !priced && !several && !u.Amount.IsZero() {
		d.Amount = u.Amount
		d.roles[engine.SlotAmount] = d.known(engine.SlotAmount, "", u.Amount.Text(), engine.BasisKnown, engine.Text{})
	}
	if !several && !d.Amount.IsZero() && (u.Amount.IsZero() || d.Amount.Currency == u.Amount.Currency && d.Amount.Value <= u.Amount.Value) {
		d.Risk, d.Reversibility, d.Domain, d.informed = engine.RiskLow, engine.ReversibilityHigh, engine.Entertainment, true
	}
}
