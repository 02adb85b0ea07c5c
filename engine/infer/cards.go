package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/slot"
	"github.com/negotiation-gate/gate/internal/lang"
)

// value is one slot as the words fill it.
type value struct {
	slot engine.Slot
	span lang.Span
}

// values finds the slots of a finding, and the money that it would move.
func (s *sentence) values(f finding) (found []value, total engine.Money) {
	e, c := f.entry, f.clause
	wants := func(kind engine.Slot) bool { return slices.Contains(e.Slots, kind) }
	if len(e.Slots) == 0 && !e.Effects.Has(engine.Outward) {
		return nil, total
	}
	var taken []lang.Span
	add := func(kind engine.Slot, span lang.Span, ok bool) {
		if ok {
			found, taken = append(found, value{kind, span}), append(taken, span)
		}
	}
	when, timed := lang.FirstTime(s.Text, c.Span)
	commits := f.act != nil && f.act.Verb&(lang.Book|lang.Sign|lang.Accept) != 0
	if wants(engine.SlotAmount) || e.Effects.Has(engine.EffectPurchase) || commits {
		amounts := slices.DeleteFunc(slices.Clone(s.amounts), func(a lang.Amount) bool {
			return !c.Holds(a.Span) || a.Currency == "" && timed && a.Overlaps(when)
		})
		total, amounts = lang.Total(amounts, s.currency(f))
		for _, a := range amounts {
			add(engine.SlotAmount, a.Span, true)
		}
	}
	add(engine.SlotTime, when, timed && !slices.ContainsFunc(taken, when.Overlaps))
	if wants(engine.SlotRecipient) || e.Intent == "PAY_BILL" {
		span, ok := slot.Recipient(s.Text, c.Span, c.Hits, taken)
		add(engine.SlotRecipient, span, ok)
	}
	if span, ok := s.object(f, when); ok && (wants(engine.SlotObject) || e.Consequential() && s.unnamed(f, span)) {
		add(engine.SlotObject, span, !slices.ContainsFunc(found, func(v value) bool {
			return v.slot != engine.SlotTime && v.span.Overlaps(span) && v.span.End == span.End
		}))
	}
	if i := slices.IndexFunc(c.Hits, func(h lang.Hit) bool { return h.Thing&lang.All != 0 }); i >= 0 && e.Consequential() {
		add(engine.SlotScope, c.Hits[i].Span, true)
	}
	return found, total
}

// object finds the words for what a finding acts on, without a leading 明日.
func (s *sentence) object(f finding, when lang.Span) (lang.Span, bool) {
	act := actOf(f)
	if act == nil {
		return lang.Span{}, false
	}
	reach, precedes := act.Reach, act.Reach.End <= act.Start
	if precedes && when.Start == reach.Start && when.End < reach.End && lang.First(s.Norm[when.End:]) != 'の' {
		reach.Start = when.End
	}
	if precedes && reach.Holds(act.Object.Span) && act.Object.Thing != 0 && !strings.Contains(s.At(reach), "を") {
		reach.End = act.Object.End
	}
	if span, ok := slot.Object(s.Text, reach, precedes); ok {
		return span, true
	}
	return act.Object.Span, act.Object.Thing != 0
}

func actOf(f finding) *grammar.Act {
	if f.act == nil && len(f.clause.Acts) > 0 {
		return &f.clause.Acts[0]
	}
	return f.act
}

// currency is what a bare number is in. Only a payment's is taken for money.
func (s *sentence) currency(f finding) engine.Currency {
	if !named("TRANSFER_MONEY", "PAY_BILL")(f.entry) {
		return ""
	}
	return localCurrency(s.Norm)
}

func localCurrency(words string) engine.Currency {
	if strings.ContainsFunc(words, lang.IsJapanese) {
		return "JPY"
	}
	return "USD"
}

// unnamed reports whether an object is a pronoun with nothing before it to stand for.
func (s *sentence) unnamed(f finding, object lang.Span) bool {
	earlier := lang.Within(s.hits, lang.Span{End: object.Start})
	return lang.Cue("pronoun").Is(s.Kana[object.Start:object.End]) && lang.Things(earlier)&lang.Objects&^actOf(f).Thing == 0
}
