package surface

import (
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// Outline is what a surface says, part by part, for a page that is not a terminal.
type Outline struct {
	State, Primitive string
	// Reading is the action said back, and Signal the line on how sure that is.
	Reading, Signal string
	// Others are the other readings, and Sides the values to choose between.
	Others, Sides []Option
	Cards         []Option
	// Packet is what the agent gave, a field an option.
	Packet []Option
	// Why heads the Reasons.
	Why     string
	Reasons []string
	// Question, Hint and Buttons are empty when nothing is asked.
	Question, Hint string
	Buttons        []string
}

// Option is an entry of a list, with a word about it.
type Option struct{ Text, Note string }

// Outline returns the surface's words.
func (m Model) Outline() Outline {
	p, q := m.Printer, m.question
	o := Outline{
		State: m.state(), Primitive: m.primitiveName(), Reading: draw.Title(p, q.Action), Signal: m.signal(0).Plain(),
		Why: m.reasonsHeading(), Reasons: append(m.reasons(), m.also()...),
	}
	if !m.asking() {
		return o
	}
	o.Question, o.Hint = m.questionLine(), p.T(m.replyHint())
	for _, b := range m.buttons() {
		o.Buttons = append(o.Buttons, p.T(b.label))
	}
	for _, other := range q.Action.Alternatives {
		o.Others = append(o.Others, Option{draw.Words(p, other.Summary), draw.Percent(other.Confidence)})
	}
	for i := 0; m.choosing() && i < len(q.Action.Tension.Sides); i++ {
		side := q.Action.Tension.Sides[i]
		o.Sides = append(o.Sides, Option{draw.Words(p, side.Value), draw.Words(p, side.Consequence)})
	}
	for i := range m.cards.Len() {
		name, value, note := m.cards.Face(i)
		if name != "" {
			value = p.T("surface.plain_field", i18n.Arg("label", name), i18n.Arg("value", value))
		}
		o.Cards = append(o.Cards, Option{value, note})
	}
	for _, f := range m.packetFields() {
		o.Packet = append(o.Packet, Option{f.value, f.label})
	}
	return o
}
