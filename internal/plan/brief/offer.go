package brief

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/lang"
)

// Offered returns what a bare yes to the agent's last message would order. That is nothing, unless the message
// ends in its only question, and the question offers steps with no choice among them: "Want me to push and open a PR?".
func Offered(r Reader, message, dir string) (orders []engine.BriefEntry) {
	message = strings.NewReplacer("？", "?", "**", "").Replace(strings.TrimSpace(message))
	if !strings.HasSuffix(message, "?") || strings.Count(message, "?") > 1 {
		return nil
	}
	for _, stop := range []string{"\n", ". ", "! ", "。", "！"} {
		if at := strings.LastIndex(message, stop); at >= 0 {
			message = message[at+len(stop):]
		}
	}
	question := secret.Mask(strings.TrimSpace(message))
	if len([]rune(question)) > quoteLength || lang.Cue("choice").InString(text.Fold(question)) {
		return nil
	}
	// As an imperative, it is read as the person's own order would be.
	steps, offers := text.Fold(strings.TrimSuffix(question, "?")), lang.Cue("offers")
	if n := offers.Prefix(steps); n > 0 {
		steps = steps[n:]
	} else if n := offers.Suffix(steps); n > 0 {
		steps = steps[:len(steps)-n] + "して"
	} else {
		return nil
	}
	for _, e := range Read(r, steps, dir).Entries {
		if e.Kind == engine.BriefOrder && e.Act != engine.ActWrite {
			e.Quote = question
			orders = append(orders, e)
		}
	}
	return orders
}

// accepted returns the orders of an offer, if a turn says yes to it and nothing else.
func accepted(offer []engine.BriefEntry, t Turn) []engine.BriefEntry {
	yes := func(s Saying) bool {
		return s.Speech == infer.Assent && s.SpeechConfidence >= sureOfOrder && s.Intent == noTopic
	}
	if t.Way != Typed || len(t.Sayings) == 0 || !all(t.Sayings, yes) {
		return nil
	}
	orders := slices.Clone(offer)
	for i := range orders {
		orders[i].Quote += " → " + text.Clip(t.request, quoteLength)
	}
	return orders
}
