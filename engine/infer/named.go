package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// roleNames are what people call the roles.
var roleNames = []struct {
	slot engine.Slot
	cue  lang.Cue
}{
	{engine.SlotBody, "names-body"}, {engine.SlotAmount, "names-amount"}, {engine.SlotCount, "names-count"},
	{engine.SlotTime, "names-time"}, {engine.SlotPlace, "names-place"}, {engine.SlotRecipient, "names-recipient"},
}

// plainValue returns the one value that a clause gives the last request, where the words leave no doubt of its role.
func (c *conversation) plainValue(r remark, last engine.Action) (engine.Assumption, bool) {
	if lang.Cue("half-of-day").Is(strings.ToLower(r.value)) && propose.Card(last, engine.SlotTime).Value != "" {
		return propose.Said(engine.SlotTime, r.value), true
	}
	for _, read := range []func(remark, engine.Action) (engine.Assumption, bool){
		c.oldToNewTime, c.byRoleName, c.stepped, c.inOtherCurrency, c.namesake,
	} {
		if value, ok := read(r, last); ok && c.own(last) {
			return value, true
		}
	}
	return engine.Assumption{}, false
}

// byRoleName reads a clause that opens with the name of a role: "change the destination to the airport", 人数は4人で.
func (c *conversation) byRoleName(r remark, last engine.Action) (engine.Assumption, bool) {
	t := lang.Normalize(r.words)
	for _, role := range roleNames {
		at, ok := role.cue.Find(t, t.Whole())
		if !ok || !slices.Contains(c.slotsOf(last), role.slot) || r.Speech == Question {
			continue
		}
		// "Wrong amount" gives no value, so the role is asked for again.
		if rest := t.Norm[:at.Start] + " " + t.Norm[at.End:]; propose.Says(rest, "wrong") && !strings.ContainsAny(rest, ",、") &&
			len(rest) <= len("no that's the wrong ") && len(spelt(rest)) == 0 && role.slot != engine.SlotTime && c.role(last, role.slot).Required {
			return propose.Said(role.slot, ""), true
		}
		lead := propose.Bare(propose.Bare(t.Norm[:at.Start]+" x", "before-value", ""), "before-role", "")
		rest := strings.TrimSpace(r.words[t.Origin(at).End:])
		link := lang.Cue("after-role").Prefix(strings.ToLower(rest))
		if lead != "x" || link == 0 && role.slot != engine.SlotBody {
			continue
		}
		if role.slot == engine.SlotBody {
			value := propose.Bare(rest[link:], "", "after-message")
			return propose.Said(role.slot, value), value != "" && (link > 0 || strings.HasSuffix(t.At(at), "say"))
		}
		value := lone(rest[link:])
		_, number := propose.Number(value)
		fits := role.slot == engine.SlotTime && len(spelt(value)) > 0 || role.slot == engine.SlotPlace ||
			number == slices.Contains(numeric, role.slot)
		alone := len(spelt(value)) <= 1 || role.slot == engine.SlotTime
		return propose.Said(role.slot, value), value != "" && fits && alone && !hasVerb(value) && !strings.ContainsAny(value, ",、")
	}
	return engine.Assumption{}, false
}

// oldToNewTime reads a clause that names the request's time and then its new one, and so no range: "from 7 to 8", 木曜を土曜に.
func (c *conversation) oldToNewTime(r remark, last engine.Action) (engine.Assumption, bool) {
	t, was := lang.Normalize(r.words), propose.Card(last, engine.SlotTime)
	var spans []lang.Span
	for _, w := range lang.Whens(t, t.Whole()) {
		spans = append(spans, w.Span)
	}
	for _, n := range lang.Numbers(t, t.Whole()) {
		if n.Currency == "" && !slices.ContainsFunc(spans, n.Overlaps) {
			spans = append(spans, n.Span)
		}
	}
	slices.SortFunc(spans, func(a, b lang.Span) int { return a.Start - b.Start })
	if len(spans) != 2 || was.Resolved == "" || r.sure() && r.Speech != Correction ||
		!lang.Cue("becomes").Is(strings.TrimSpace(t.Norm[spans[0].End:spans[1].Start])) {
		return engine.Assumption{}, false
	}
	from := t.Words(spans[0])
	same := c.Moment(c.role(last, engine.SlotTime), was, from).Resolved == was.Resolved
	return propose.Said(engine.SlotTime, t.Words(spans[1])), same && from != propose.Card(last, engine.SlotCount).Resolved
}

// inOtherCurrency reads a clause that names only a currency: "that's in euros".
func (*conversation) inOtherCurrency(r remark, last engine.Action) (engine.Assumption, bool) {
	words := last.Amount.Value.String() + " " + r.value
	t := lang.Normalize(words)
	sums := lang.Amounts(t, t.Whole())
	return propose.Said(engine.SlotAmount, words), !last.Amount.IsZero() && r.value != "" && len(sums) == 1 && sums[0].Currency != "" &&
		sums[0].Span == t.Whole()
}

// namesake reads "the other Ken", where the situation has just one other.
func (c *conversation) namesake(r remark, last engine.Action) (engine.Assumption, bool) {
	chosen := propose.Card(last, engine.SlotRecipient)
	if !propose.Says(r.words, "other-one") || chosen.Resolved == "" || r.verbs&^vagueVerbs != 0 {
		return engine.Assumption{}, false
	}
	for name := range strings.FieldsSeq(chosen.Resolved) {
		matches, _ := c.Called(name)
		matches = slices.DeleteFunc(matches, func(p engine.Person) bool { return p.Name.Equal(chosen.Shown) })
		if len(matches) == 1 {
			return propose.Said(engine.SlotRecipient, matches[0].Name.Wordings()[0]), true
		}
	}
	return engine.Assumption{}, false
}
