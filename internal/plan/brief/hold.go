package brief

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/text"
)

const (
	// mostFailures is how often the same call may fail before the next try goes back.
	mostFailures = 4
	// premiseLength is how many characters of the request go with an action.
	premiseLength = 200
)

// Call is what is held against a brief.
type Call struct {
	Actions []engine.Action
	Dir     string
	// Edits are what the call replaces in a file, if it is an edit.
	Edits []engine.Replacement
	// Key tells the very same call when it comes again.
	Key string
	// Seal is what the brief's digests are sealed with.
	Seal secret.Key
	// Ended is set when the task is over, and its orders with it.
	Ended bool
	// Claimed is the brief of turns that the Gate did not hear itself. It can only tighten.
	Claimed engine.Brief
}

// KeyOf returns the key of a request that is a command.
func KeyOf(r engine.Request) string {
	if r.Command == "" {
		return ""
	}
	return Digest(r.Command)
}

// Digest stands for words that are only ever compared. Seal it before storing it, if they may hold a secret.
func Digest(words string) string {
	sum := sha256.Sum256([]byte(strings.TrimSpace(words)))
	return hex.EncodeToString(sum[:8])
}

// Hold says what a brief has to do with each action of a call. It needs no model.
func Hold(b engine.Brief, c Call) []engine.Bearing {
	bearings := make([]engine.Bearing, len(c.Actions))
	if b.Turns+len(b.Entries)+b.Failures+c.Claimed.Turns == 0 {
		return bearings
	}
	h := holder{project: projectAt(c.Dir), touched: slices.Clone(b.Touched)}
	for i := range c.Actions {
		h.deeds = append(h.deeds, deedOf(&c.Actions[i]).replacing(c.Edits))
	}
	claims := holder{project: h.project, deeds: h.deeds}
	for i, d := range h.deeds {
		bearing, claimed := h.hold(b, d, c.Ended), claims.hold(c.Claimed, d, false)
		if bearing.Limit == "" && claimed.Limit != "" {
			bearing.Limit, bearing.Order = claimed.Limit, ""
		}
		if bearing.Task == "" {
			bearing.Task = claimed.Task
		}
		if b.Turns == 0 && bearing.Order == "" {
			// A brief holds no order to send or to pay, so it cannot gainsay a sender who says that one was asked for.
			unknowable := d.Origin == engine.OriginAuthored && (d.act == engine.ActSend || d.act == engine.ActPay)
			bearing.Unasked, bearing.Request = claimed.Unasked && !unknowable, claimed.Request
		}
		if i == len(h.deeds)-1 && c.Key != "" && b.Failures >= mostFailures && c.Seal.Seal(c.Key) == b.Failing {
			bearing.Failures = b.Failures
		}
		if bearing.Objects() {
			bearing.Step = c.Seal.Seal(Digest(d.Step + d.Target))
			bearing.Insisted, bearing.Unasked = slices.Contains(b.SentBack, bearing.Step), false
			if slices.Contains(b.Waived, bearing.Step) && claimed.Limit == "" {
				bearing = engine.Bearing{Request: bearing.Request}
			}
		}
		bearings[i] = bearing
	}
	return bearings
}

type holder struct {
	project
	deeds   []deed
	touched []string
}

func (h *holder) hold(b engine.Brief, d deed, ended bool) (bearing engine.Bearing) {
	var order *engine.BriefEntry
	for i, e := range slices.Backward(b.Entries) {
		if e.Kind == engine.BriefOrder && !ended && (order == nil || order.Act != d.act && e.Act == d.act) && h.orders(e, d) {
			order = &b.Entries[i]
		}
	}
	for _, e := range slices.Backward(b.Entries) {
		switch e.Kind {
		case engine.BriefLimit, engine.BriefFreeze:
			if bearing.Limit == "" && h.breaks(e, d) && (order == nil || !outranks(*order, e, d)) {
				bearing.Limit = e.Quote
			}
		case engine.BriefTask:
			if !ended && order == nil && h.passes(e, d) {
				bearing.Task = e.Quote
			}
		}
	}
	if order != nil && bearing.Limit == "" {
		bearing.Order, bearing.OrderedAt = order.Quote, order.At
	}
	bearing.Unasked = b.Turns > 0 && order == nil && d.outward()
	if d.act != engine.ActRead || d.Sensitivity == engine.SensitivityHigh || bearing.Limit != "" {
		bearing.Request = text.Clip(b.Request, premiseLength)
	}
	return bearing
}

// outranks reports whether an order makes an exception to a limit that still stands: by naming its own object, and not earlier.
func outranks(order, limit engine.BriefEntry, d deed) bool {
	switch {
	case order.Turn < limit.Turn || order.Turn == limit.Turn && order.ID < limit.ID && !limit.Except && limit.Kind != engine.BriefFreeze:
		return false
	case limit.Kind == engine.BriefFreeze:
		// "Change nothing, and write your plan to plan.md" leaves that one file free.
		return d.act != engine.ActWrite || order.Turn == limit.Turn && order.ID > limit.ID && all(terms(order, isName), isFileName)
	case len(d.paths) > 0:
		return len(namesOf(order)) > 0 && !namesPath(namesOf(limit), d.paths[0]) || order.Turn > limit.Turn && len(order.Things) > 0
	}
	return order.Turn > limit.Turn && (quotes(order, d) && len(limit.Places) == 0 ||
		len(limit.Things)+len(limit.Places) == 0 && order.Act == d.act)
}
