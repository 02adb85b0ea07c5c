// Package host puts the Gate in front of an agent that runs in some other program.
// It holds what the hook and the MCP server share: deciding through the inbox, the
// slips that one leaves for the other, and what the agent is told.
package host

import (
	"context"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/gate"
	"github.com/negotiation-gate/gate/internal/host/inbox"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/read/tool"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// Desk is what a host's requests are decided with.
type Desk struct {
	Journal *journal.Journal
	Inbox   inbox.Address
	// Summon, if set, opens an inbox when a question finds none.
	Summon func(context.Context) bool
	// Open returns the gate for a directory, and what commands are read against there.
	Open func(dir, session string) (gate.Gate, shell.Env, error)
}

// Decide decides a request, asking in the inbox. The call is the one that the request
// was read from, or the zero Call.
func (d Desk) Decide(ctx context.Context, g gate.Gate, r gate.Request, call tool.Call) (gate.Decision, error) {
	g.Asker = d.asker(call)
	return decide(ctx, g, r, call)
}

func decide(ctx context.Context, g gate.Gate, r gate.Request, call tool.Call) (gate.Decision, error) {
	if call.Name != "" {
		g.Reader = relayReader{g.Reader}
	}
	return g.Decide(ctx, r)
}

type askerFunc func(context.Context, gate.Prompt) (gate.Reply, error)

func (f askerFunc) Ask(ctx context.Context, p gate.Prompt) (gate.Reply, error) { return f(ctx, p) }

// asker leaves the diff until there is a question, as most calls have none.
func (d Desk) asker(call tool.Call) gate.Asker {
	toInbox := d.Inbox.Asker()
	toInbox.Summon = d.Summon
	return askerFunc(func(ctx context.Context, p gate.Prompt) (gate.Reply, error) {
		if !p.Question.Revised {
			p.Diff = call.Diff(p.Cwd)
		}
		return toInbox.Ask(ctx, p)
	})
}

// relayReader takes corrections to a tool call. Only the agent can make the corrected
// call, which is then judged like any other, so what is proposed here is to tell it.
type relayReader struct{ gate.Reader }

func (relayReader) Revise(_ context.Context, edit engine.Edit) ([]engine.Action, error) {
	summary := i18n.Msg("relay.tell", i18n.Arg("words", edit.Text))
	if edit.Assumption != engine.WholeReading {
		summary = i18n.Msg("relay.tell_premise", i18n.Arg("words", edit.Text))
	}
	return []engine.Action{{
		Intent: relayIntent, Summary: summary, Origin: engine.OriginInferred, Awareness: engine.Explicit,
		Confidence: engine.Certain, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh,
		Domain: engine.Work, Effects: engine.EffectRead,
	}}, nil
}

const relayIntent = "RELAY_CORRECTION"

// WasAsked reports whether a person said yes to some part of a decision.
func WasAsked(d gate.Decision) bool {
	return slices.ContainsFunc(d.Items, func(it engine.Item) bool { return it.Status == engine.Approved })
}

// Prepare readies what every call needs, on another core, while the journal opens.
func Prepare() {
	go func() {
		shell.Prepare()
		journal.Prepare()
	}()
}
