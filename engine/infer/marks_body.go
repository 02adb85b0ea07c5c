package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// body makes one message of its pieces, or of the last quotation. Whatever is inside it is only words.
func (m *marked) body(message bool) {
	var whole lang.Span
	for _, one := range m.marks {
		if one.slot == engine.SlotBody {
			if whole.End == 0 {
				whole = one.Span
			}
			whole.End = one.End
		}
	}
	if message {
		whole = m.wholeMessage(whole)
	}
	for _, pair := range [...][2]string{{"「", "」"}, {"“", "”"}, {`"`, `"`}, {"『", "』"}} {
		end := strings.LastIndex(m.Norm, pair[1])
		if start := strings.LastIndex(m.Norm[:max(end, 0)], pair[0]); start >= 0 && start+len(pair[0]) < end {
			whole = lang.Span{Start: start + len(pair[0]), End: end}
			break
		}
	}
	if whole.End > 0 {
		m.marks = slices.DeleteFunc(m.marks, func(o mark) bool { return o.slot == engine.SlotBody })
		m.claim(mark{whole, engine.SlotBody}, engine.Values[engine.Slot]()...)
	}
}

// wholeMessage widens the words of a message to what the grammar shows: all after "Dana that", or before って伝えて. A time or
// a name inside a message is easily marked as the request's own, which would cut the message short.
func (m *marked) wholeMessage(body lang.Span) lang.Span {
	from, last := 0, 0
	for _, o := range m.marks {
		if last = max(last, o.End); o.slot == engine.SlotRecipient && (body.End == 0 || o.End <= body.Start) && from == 0 {
			from = o.End
		}
	}
	if closes, ok := lang.Cue("quotes-message").Find(m.Text, m.Whole()); ok {
		if body.End > 0 || m.in(lang.Span{Start: from, End: max(from, closes.Start)}, engine.SlotChannel, engine.SlotObject) {
			return body
		}
		if from > 0 {
			from += lang.Cue("particle").Prefix(m.Norm[from:])
		}
		if from < closes.Start {
			return m.Trim(lang.Span{Start: from, End: closes.Start})
		}
		return body
	}
	rest := m.Trim(lang.Span{Start: from, End: len(m.Norm)})
	if n := lang.Cue("opens-message").Prefix(m.At(rest)); from > 0 && n > 0 && strings.Count(m.At(rest), " ") > 2 {
		return m.Trim(lang.Span{Start: rest.Start + n, End: rest.End})
	}
	unmarked := propose.Bare("x "+m.Norm[last:], "", "after-value") != "x"
	dangles := lang.Cue("dangles").Suffix(m.At(body)) > 0 || lang.Cue("preposition").Suffix(m.At(body)) > 0
	if body.End > 0 && from > 0 && !strings.ContainsFunc(m.Norm, lang.IsJapanese) && (dangles || unmarked) {
		body.End = rest.End
	}
	return body
}
