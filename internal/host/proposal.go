package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// proposalLasts is how long a packet, and a yes to it, wait for their call.
const proposalLasts = 30 * time.Minute

// proposal is what an agent said of a call ahead of making it, and what it was answered.
type proposal struct {
	Stated engine.Stated `json:"stated"`
	// The rest is set only by a yes.
	Approval  *engine.Approval `json:"approval,omitempty"`
	Session   string           `json:"session,omitempty"`
	Arguments string           `json:"arguments,omitempty"`
}

// proposalMailbox is found by the command, or for any other call by the tool.
func (s Service) proposalMailbox(r engine.Request) mailbox[proposal] {
	return mailboxAt[proposal](s, "proposal", realDir(r.Cwd), cmp.Or(strings.TrimSpace(r.Command), r.Call.Name))
}

// argumentsOf digests what a binding leaves out, such as the content to be written.
func (s Service) argumentsOf(r engine.Request) string {
	if r.Command != "" {
		return ""
	}
	return s.Journal.Key().Seal(Digest(wire.Object(r.Call.Arguments).String()))
}

// KeepPacket keeps what an agent says of its next call of a tool, to be judged with it.
func (s Service) KeepPacket(ctx context.Context, r engine.Request) error {
	return s.proposalMailbox(r).put(ctx, proposal{Stated: journal.Mask(r.Stated, "")}, proposalLasts)
}

// Propose decides a call ahead of time. Unless it is refused, its packet and any yes
// are kept for [Service.DecideCall].
func (s Service) Propose(ctx context.Context, g *gate.Gate, r engine.Request) (engine.Decision, error) {
	// What is kept must be masked, and a yes holds only for the same packet.
	r.Stated = journal.Mask(r.Stated, r.Command)
	kept, p := s.proposalMailbox(r), proposal{Stated: r.Stated}
	// The latest answer is the one that counts.
	kept.take(ctx)
	d, err := s.Decide(ctx, g, r)
	s.Expect(d)
	if err != nil || d.Ending != engine.EndGoAhead && d.Ending != engine.EndNobody {
		return d, err
	}
	if p.Approval = d.Approval("proposal"); p.Approval != nil {
		p.Approval.Seen, p.Session, p.Arguments = journal.Mask(p.Approval.Seen, r.Command), r.Context.Session, s.argumentsOf(r)
	}
	return d, kept.put(ctx, p, proposalLasts)
}

// DecideCall decides a call that is about to be made, with what was proposed for it if anything.
func (s Service) DecideCall(ctx context.Context, g *gate.Gate, r engine.Request) (engine.Decision, error) {
	p, proposed := s.proposalMailbox(r).take(ctx)
	switch purpose := r.Call.Purpose; {
	case proposed:
		r.Stated = p.Stated
	case purpose != "":
		const longest = 500
		r.Stated.Assumptions = []engine.Assumption{
			{Text: i18n.Msg("relay.purpose", i18n.Arg("words", text.Clip(purpose, longest))), Basis: engine.BasisAssumed},
		}
	}
	if p.Approval != nil && p.Arguments == s.argumentsOf(r) && (p.Session == r.Context.Session || IsOwnSession(p.Session)) {
		r.Approval = p.Approval
	}
	return s.Decide(ctx, g, r)
}

const ownSessionPrefix = "mcp-"

// NewSession names the session of an MCP client that no hook has introduced.
func NewSession() string { return ownSessionPrefix + strings.ToLower(rand.Text()[:12]) }

// IsOwnSession reports whether a session was named by [NewSession].
func IsOwnSession(session string) bool { return strings.HasPrefix(session, ownSessionPrefix) }
