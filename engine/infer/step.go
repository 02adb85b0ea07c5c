package infer

import (
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// stepped returns the sum or count that a clause comes to by a step from the last request's: "double it", "one more is coming".
func (c *conversation) stepped(r remark, last engine.Action) (engine.Assumption, bool) {
	step, ok := lang.StepIn(lang.Normalize(propose.InDigits(r.words)))
	elsewhere := r.names(engine.SlotBody, engine.SlotPlace, engine.SlotRecipient) || r.things&^(lang.Money|lang.People) != 0 ||
		r.verbs&lang.Send != 0 || r.sure() && r.entry.Harmless() ||
		r.entry != nil && r.entry.Consequential() && r.Confidence >= likely && len(r.values) > 0 ||
		step.Currency != "" && r.chances[catalog.Again] >= doubtful
	if !ok || elsewhere || c.role(last, engine.SlotAmount).Level {
		return engine.Assumption{}, false
	}
	count, counted := propose.Number(propose.Card(last, engine.SlotCount).Value)
	if counted && step.Currency == "" {
		n := step.From(count)
		return propose.Said(engine.SlotCount, strconv.FormatFloat(n, 'f', -1, 64)), n >= 1 && n == float64(int(n))
	}
	sum, _ := strconv.ParseFloat(last.Amount.Value.String(), 64)
	n := step.From(sum)
	digits := strings.TrimSuffix(strconv.FormatFloat(n, 'f', 2, 64), ".00")
	return propose.Said(engine.SlotAmount, digits+" "+string(last.Amount.Currency)),
		sum > 0 && n > 0 && (step.Currency == "" || step.Currency == last.Amount.Currency)
}
