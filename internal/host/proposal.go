package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/gate"
	"github.com/negotiation-gate/gate/internal/read/tool"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// proposalLasts is how long a packet, and a yes to it, wait for their call.
const proposalLasts = 30 * time.Minute

// proposal is what an agent said of a call ahead of making it, and what it was answered.
type proposal struct {
	Stated wire.Stated `json:"stated"`
	// The rest is set only by a yes.
	Session   string    `json:"session,omitempty"`
	Arguments string    `json:"arguments,omitempty"`
	Binding   string    `json:"binding,omitempty"`
	Seen      []grounds `json:"seen,omitempty"`
}

// grounds are the reasons for which one action was asked about.
type grounds struct {
	Rules      engine.Rules   `json:"rules"`
	Causes     []engine.Cause `json:"causes,omitempty"`
	OutOfScope bool           `json:"out_of_scope,omitempty"`
	Agreed     bool           `json:"agreed,omitempty"`
	Approvers  []string       `json:"approvers,omitempty"`
}

func groundsOf(v engine.Verdict) grounds {
	g := grounds{Rules: v.Rules, OutOfScope: v.OutOfScope, Approvers: v.Approvers}
	g.Agreed = v.Agreement != nil && v.Agreement.Kind != engine.AgreeAllow
	for _, a := range v.Adjustments {
		g.Causes = append(g.Causes, a.Cause)
	}
	return g
}

func (g grounds) covers(now grounds) bool {
	return now.Rules&^g.Rules == 0 && (g.OutOfScope || !now.OutOfScope) && (g.Agreed || !now.Agreed) &&
		containsAll(g.Causes, now.Causes) && containsAll(g.Approvers, now.Approvers)
}

func containsAll[T comparable](all, some []T) bool {
	return !slices.ContainsFunc(some, func(item T) bool { return !slices.Contains(all, item) })
}

// proposalSlip is found by the command, or for any other call by the tool.
func (d Desk) proposalSlip(dir string, call tool.Call) slip[proposal] {
	return slipAt[proposal](d, "proposal", realDir(dir), cmp.Or(strings.TrimSpace(call.Command()), call.Name))
}

// argumentsOf digests what a binding leaves out, such as the content to be written.
func argumentsOf(call tool.Call) string {
	if call.Command() != "" {
		return ""
	}
	sum := sha256.Sum256([]byte(call.Input.String()))
	return hex.EncodeToString(sum[:])
}

// KeepPacket keeps what an agent says of its next call of a tool, to be judged with it.
func (d Desk) KeepPacket(ctx context.Context, dir string, call tool.Call, stated wire.Stated) error {
	return d.proposalSlip(dir, call).leave(ctx, proposal{Stated: journal.Mask(stated, "")}, proposalLasts)
}

// Propose decides a call ahead of time. Unless it is refused, its packet and any yes
// are kept for [Desk.Meet].
func (d Desk) Propose(ctx context.Context, g gate.Gate, r gate.Request, call tool.Call) (gate.Decision, error) {
	// What is kept must be masked, and a yes holds only for the same packet.
	r.Stated = journal.Mask(r.Stated, r.Command)
	kept, p := d.proposalSlip(r.Cwd, call), proposal{Stated: r.Stated}
	// The latest answer is the one that counts.
	kept.take(ctx)
	decision, err := d.Decide(ctx, g, r, call)
	d.Expect(decision)
	if err != nil || decision.Ending != gate.GoAhead && decision.Ending != gate.Nobody {
		return decision, err
	}
	for _, it := range decision.Items {
		if it.Status == engine.Approved && decision.Ending == gate.GoAhead {
			p.Seen = append(p.Seen, groundsOf(it.Verdict))
			p.Session, p.Arguments, p.Binding = r.Context.Session, argumentsOf(call), decision.Binding
		}
	}
	return decision, kept.leave(ctx, p, proposalLasts)
}

// Meet decides a call that is about to be made, with what was proposed for it if anything.
func (d Desk) Meet(ctx context.Context, g gate.Gate, r gate.Request, call tool.Call) (gate.Decision, error) {
	g.Asker = d.asker(call)
	p, proposed := d.proposalSlip(r.Cwd, call).take(ctx)
	switch purpose := call.Purpose(); {
	case proposed:
		r.Stated = p.Stated
	case purpose != "":
		const longest = 500
		r.Stated.Assumptions = []engine.Assumption{{Text: i18n.Msg("relay.purpose", i18n.Arg("words", text.Clip(purpose, longest)))}}
	}
	if p.Binding != "" && p.Arguments == argumentsOf(call) && (p.Session == r.Context.Session || IsOwnSession(p.Session)) {
		g = p.answering(g)
	}
	return decide(ctx, g, r, call)
}

// answering returns a gate in which the yes answers whatever the person has already seen.
func (p proposal) answering(g gate.Gate) gate.Gate {
	// An approver's passphrase was checked when it was typed, and is not kept.
	token, verify, person := rand.Text(), g.Verify, g.Asker
	g.Verify = func(approver, passphrase string) bool {
		return passphrase == token || verify != nil && verify(approver, passphrase)
	}
	g.Asker = askerFunc(func(ctx context.Context, prompt gate.Prompt) (gate.Reply, error) {
		now := groundsOf(prompt.Question.Verdict)
		seen := slices.ContainsFunc(p.Seen, func(g grounds) bool { return g.covers(now) })
		if !seen || prompt.Binding != p.Binding || prompt.Question.Revised || prompt.Question.Stage == engine.StagePriority {
			return person.Ask(ctx, prompt)
		}
		return gate.Reply{Answer: firmYes(), Passphrase: token, Where: "proposal"}, nil
	})
	return g
}

func firmYes() engine.Answer {
	return engine.Answer{Kind: engine.AnswerYes, Deliberate: true, Informed: true}
}

const ownSessionPrefix = "mcp-"

// NewSession names the session of an MCP client that no hook has introduced.
func NewSession() string { return ownSessionPrefix + strings.ToLower(rand.Text()[:12]) }

// IsOwnSession reports whether a session was named by [NewSession].
func IsOwnSession(session string) bool { return strings.HasPrefix(session, ownSessionPrefix) }
