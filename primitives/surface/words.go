package surface

import (
	"cmp"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// This file holds what the surface says, for both its drawn and its plain form.

func (m Model) state() string {
	v := m.question.Verdict
	switch {
	case m.status == engine.Proceeding && v.Autonomy.Effective == engine.Notify:
		return m.Printer.T("surface.state_notify")
	case m.status == engine.Blocked && m.question.Action.Bearing.SendsBack():
		return m.Printer.T("surface.state_sent_back")
	case m.status == engine.Waiting && v.Outcome <= engine.Preview:
		return m.Printer.T("surface.state_preview")
	}
	return m.Printer.T("surface.state_" + engine.Key(m.status.String()))
}

func (m Model) primitiveName() string {
	switch {
	case m.asking():
		return draw.Name(m.Printer, m.question.Primitive)
	case m.status == engine.Proceeding && m.question.Verdict.ShowsSignal():
		return m.Printer.T("surface.signal")
	}
	return ""
}

func (m Model) chosen() string {
	tension := m.question.Action.Tension
	if tension == nil || tension.Chosen == nil {
		return ""
	}
	return draw.Words(m.Printer, engine.Say("surface.chosen").With("value", tension.Chosen.Value))
}

func (m Model) reasonsHeading() string {
	switch m.status {
	case engine.Waiting:
		return m.Printer.T("surface.why_ask")
	case engine.Proceeding:
		if m.question.Verdict.Autonomy.Effective == engine.Notify {
			return m.Printer.T("surface.why_notify")
		}
		return m.Printer.T("surface.why_open")
	case engine.Blocked:
		if m.question.Action.Bearing.SendsBack() {
			return m.Printer.T("surface.why_sent_back")
		}
		return m.Printer.T("surface.why_block")
	default:
		return m.Printer.T("surface.why_asked")
	}
}

func (m Model) reasons() []string {
	var reasons []string
	for _, reason := range m.question.Reasons {
		// The other reasons are given once there is something to say yes to.
		if !m.wantsValue() {
			reasons = append(reasons, draw.Words(m.Printer, reason))
		}
	}
	return reasons
}

func (m Model) questionLine() string {
	switch q := m.question; {
	case m.standing != 0:
		return draw.Words(m.Printer, engine.Say("surface.ask_"+engine.Key(m.standing.String())).With("covers", q.Covers()))
	case q.Action.Unread:
		return m.Printer.T("surface.ask_unread")
	case q.Stage == engine.StagePriority:
		return m.Printer.T("surface.ask_priority")
	case m.wantsValue(), m.picking():
		return draw.Words(m.Printer, q.Action.Asks())
	case q.Action.Offer != nil:
		return m.Printer.T("surface.ask_offer")
	case q.Stage == engine.StagePremise:
		return m.Printer.T("surface.ask_premise")
	case q.Approver != "":
		return m.Printer.T("surface.ask_approver", i18n.Arg("name", q.Approver))
	case q.Stage == engine.StageHypothesis && q.Final:
		return m.Printer.T("surface.ask_hypothesis_final")
	case q.Stage == engine.StageHypothesis:
		return m.Printer.T("surface.ask_hypothesis")
	case q.Deliberate && !q.Undoable():
		return m.Printer.T("surface.ask_deliberate")
	}
	return m.Printer.T("surface.ask_operation")
}

// also says what else the command does, each with the cards and reasons that are its own.
func (m Model) also() []string {
	var lines []string
	for _, f := range m.question.Also {
		sentences := []engine.Text{engine.Verbatim(draw.Title(m.Printer, f.Action))}
		for _, card := range f.Cards {
			same := func(c engine.Card) bool { return c.Text.Equal(card.Text) }
			if addsToPreview(card) && !slices.ContainsFunc(m.question.Cards, same) {
				sentences = append(sentences, card.Text)
			}
		}
		lines = append(lines, draw.Clean(m.Printer.Sentences(append(sentences, f.Reasons...))))
	}
	return lines
}

func (m Model) rules() engine.Rules {
	rules := m.question.Verdict.Rules
	for _, f := range m.question.Also {
		rules |= f.Verdict.Rules
	}
	return rules
}

func (m Model) lacksPacket() bool {
	return m.asking() && !m.choosing() && !m.OwnWords && m.question.Action.Packet == nil && m.question.Verdict.Route == engine.RouteHeavy &&
		len(m.question.Action.Bearing.Cards()) == 0
}

type field struct{ label, value string }

// packetFields returns all six fields, so that one the agent left out is seen to be missing.
func (m Model) packetFields() []field {
	packet, p := m.question.Action.Packet, m.Printer
	if packet == nil || !m.asking() {
		return nil
	}
	of := func(label engine.Key, value engine.Text) field {
		return field{p.T(label), cmp.Or(draw.Words(p, value), p.T("surface.packet_missing"))}
	}
	fields := []field{
		of("surface.packet_objective", packet.Objective),
		of("surface.packet_assumption", packet.Assumption),
		of("surface.packet_evidence", evidence(packet.Evidence)),
		of("surface.packet_scope", scope(packet.Scope)),
		of("surface.packet_rollback", packet.Rollback),
		of("surface.packet_memory", packet.Memory),
	}
	// The premise is said once: as its card, where it has one.
	if slices.ContainsFunc(shownCards(m.question), func(c engine.Card) bool { return c.Text.Equal(packet.Assumption) }) {
		return slices.Delete(fields, 1, 2)
	}
	return fields
}

func evidence(all []engine.Evidence) engine.Text {
	var items []engine.Text
	for _, e := range all {
		items = append(items, engine.Say("surface.packet_source").With("source", e.Source).With("strength", i18n.Name(e.Strength)))
	}
	return engine.List(items...)
}

func scope(s engine.PacketScope) engine.Text {
	items := append([]engine.Text(nil), s.Writes...)
	add := func(applies bool, key engine.Key) {
		if applies {
			items = append(items, engine.Say(key))
		}
	}
	add(s.Irreversible, "surface.undo_low")
	add(s.ReframesIdentity, "surface.packet_reframes")
	add(s.StaleContext, "surface.packet_stale")
	return engine.List(items...)
}
