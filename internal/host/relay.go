package host

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

// mostExplained is how many actions of one request are spelt out.
const mostExplained = 5

// Refusal tells an agent why its request must not go ahead, and what to do now.
// Whatever the person typed is quoted as they typed it.
func Refusal(p i18n.Printer, d engine.Decision) string {
	lines := []string{p.T("relay.ended_" + engine.Key(d.Ending))}
	if i := slices.IndexFunc(d.Items, func(it engine.Item) bool { return it.Action.Bearing.SendsBack() }); i >= 0 {
		if lines[0] = p.T("relay.sent_back"); d.Items[i].Action.Bearing.Limit == "" {
			lines[0] = p.T("relay.keeps_failing")
		}
	}
	for _, words := range d.Words() {
		lines = append(lines, text.SafeLines(p.Raw().T("relay.words", i18n.Arg("words", words))))
	}
	isRelay := func(it engine.Item) bool { return it.Action.Act == engine.ActRelay }
	if revision := wire.Revision(d, p.Raw()); revision != "" && !slices.ContainsFunc(d.Items, isRelay) &&
		!slices.Contains(d.Words(), revision) {
		lines = append(lines, text.SafeLines(p.Raw().T("relay.revision", i18n.Arg("revision", revision))))
	}
	if len(d.Words()) == 0 && d.Ending != engine.EndRevised {
		lines = append(lines, explain(p, d)...)
	}
	if slices.ContainsFunc(d.Items, func(it engine.Item) bool { return it.Verdict.NeedsPacket }) {
		lines = append(lines, p.T("relay.give_packet", i18n.Arg("tool", ProposeTool), i18n.Arg("dir", d.Request.Cwd)))
	}
	if d.AdviseCalibrate {
		lines = append(lines, p.T("relay.calibrate"))
	}
	return strings.Join(lines, "\n")
}

// Premise puts a waiting question into words, for a prompt that is not the Gate's own.
func Premise(p i18n.Printer, d engine.Decision) string {
	asks := engine.Say("relay.asks")
	if slices.ContainsFunc(d.Items, func(it engine.Item) bool { return it.Action.Bearing.Unasked && !it.Status.GoesAhead() }) {
		asks = engine.Say("relay.asks_unasked")
	}
	lines := append([]string{p.Text(asks)}, explain(p, d)...)
	// No hook runs between the answer at a host's prompt and the call.
	if d.Checkpoint != "" && slices.ContainsFunc(d.Items, func(it engine.Item) bool { return it.Action.Loses&engine.LossFiles != 0 }) {
		lines = append(lines, p.T("relay.copied_now"))
	}
	return strings.Join(lines, "\n")
}

// Ordered tells the person what went ahead on their word alone, if anything did.
func Ordered(p i18n.Printer, d engine.Decision) string {
	for _, it := range d.Items {
		if it.Verdict.Ordered && it.Verdict.Lifted != 0 {
			what := cmp.Or(text.Clip(it.Action.Step, 80), p.Text(it.Action.Summary))
			return p.T("relay.ordered", i18n.Arg("what", what), i18n.Arg("words", it.Action.Bearing.Order))
		}
	}
	return ""
}

// explain describes the actions that stopped a request.
func explain(p i18n.Printer, d engine.Decision) []string {
	stopped := slices.DeleteFunc(slices.Clone(d.Items), func(it engine.Item) bool {
		return it.Status.GoesAhead() || d.Ending == engine.EndBlocked && it.Status != engine.Blocked
	})
	// The gravest come first, since only the first few are shown.
	slices.SortStableFunc(stopped, func(a, b engine.Item) int { return cmp.Compare(b.Verdict.Scores.Risk, a.Verdict.Scores.Risk) })
	var lines []string
	for _, it := range stopped[:min(len(stopped), mostExplained)] {
		lines = append(lines, cmp.Or(p.Text(it.Action.Summary), text.Safe(cmp.Or(it.Action.Kind(), it.Action.ID))))
		for _, point := range points(it) {
			lines = append(lines, "- "+p.Text(point))
		}
		why := p.Sentences(it.Verdict.Reasons(it.Action))
		lines = append(lines, "- "+p.T("relay.why", i18n.Arg("reasons", why), i18n.Arg("rules", ruleNames(it.Verdict))))
	}
	if more := len(stopped) - mostExplained; more > 0 {
		lines = append(lines, p.T("relay.more", i18n.N(more)))
	}
	return lines
}

func ruleNames(v engine.Verdict) string {
	var names []string
	for _, rule := range v.Rules.List() {
		names = append(names, rule.String())
	}
	if v.Trigger == engine.TriggerScope || v.Trigger == engine.TriggerAgreement {
		names = append(names, v.Trigger.String())
	}
	return strings.Join(names, " ")
}

// points lists an action's premises and its packet.
func points(it engine.Item) []engine.Text {
	var all []engine.Text
	add := func(key engine.Key, value engine.Text) {
		if !value.IsZero() {
			all = append(all, engine.Say(key).With("text", value))
		}
	}
	for _, a := range it.Action.Assumptions {
		if !a.Rejected {
			all = append(all, a.Text)
		}
	}
	for _, claim := range it.Action.Claims {
		all = append(all, claim.Card().Text)
	}
	packet := it.Action.Packet
	if packet == nil {
		for _, card := range it.Action.Bearing.Cards() {
			all = append(all, card.Text)
		}
		if it.Verdict.Route == engine.RouteHeavy && len(all) == 0 {
			all = append(all, engine.Say("surface.no_packet"))
		}
		return all
	}
	var evidence []engine.Text
	for _, e := range packet.Evidence {
		evidence = append(evidence, engine.Say("surface.packet_source").With("source", e.Source).With("strength", i18n.Name(e.Strength)))
	}
	add("relay.objective", packet.Objective)
	add("relay.assumption", packet.Assumption)
	add("relay.evidence", engine.List(evidence...))
	add("relay.scope", engine.List(packet.Scope.Writes...))
	add("relay.rollback", packet.Rollback)
	add("relay.memory", packet.Memory)
	return all
}
