// Package doctor checks the path from an agent's tool call to a person's answer, and
// says how to mend what is broken.
package doctor

import (
	"context"
	"errors"
	"os/exec"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/inbox"
	"github.com/negotiation-gate/gate/internal/host/settings"
)

// State is how one check came out.
type State string

// The states. A warning is something that works, though not as well as it could.
const (
	OK      State = "ok"
	Warning State = "warning"
	Broken  State = "broken"
)

// Finding is the result of one check.
type Finding struct {
	// Check is one of policy, journal, git, settings, hook and inbox.
	Check string
	State State
	Found engine.Text
	// Mend is empty when there is nothing to do.
	Mend engine.Text
	// Host is the name of the host that was checked, if one was.
	Host string
	// Update is the file that would be mended by installing there again.
	Update *settings.File
}

func fault(check string, state State, found, mend engine.Text) Finding {
	return Finding{Check: check, State: state, Found: found, Mend: mend}
}

// Setup is the installation to examine.
type Setup struct {
	Service host.Service
	// Dir is where the agent works, and Project the top of its project.
	Dir, Project string
	Hosts        []settings.Host
	// Also lists more files of settings, such as an administrator's.
	Also []string
}

// Examine runs every check.
func (p Setup) Examine(ctx context.Context) []Finding {
	return slices.Concat([]Finding{p.policy(), p.journal(), git()}, p.hooks(ctx), []Finding{p.inbox()})
}

// IsSound reports whether nothing is broken.
func IsSound(findings []Finding) bool {
	return !slices.ContainsFunc(findings, func(f Finding) bool { return f.State == Broken })
}

func (p Setup) policy() Finding {
	g, _, err := p.Service.Open(p.Dir)
	switch {
	case err != nil:
		return fault("policy", Broken, i18n.Describe(err), engine.Say("doctor.mend_policy"))
	case len(g.Notices) > 0:
		return fault("policy", Warning, g.Notices[0], engine.Say("doctor.mend_ignored"))
	}
	return Finding{Check: "policy", State: OK, Found: engine.Say("doctor.policy_ok")}
}

func (p Setup) journal() Finding {
	path := i18n.Arg("path", p.Service.Journal.Path())
	lost, err := "", p.Service.Journal.Check()
	if err == nil {
		lost, err = p.Service.Journal.LostKey()
	}
	switch {
	case err != nil:
		return fault("journal", Broken, i18n.Describe(err), engine.Say("doctor.mend_journal"))
	case lost != "":
		return fault("journal", Warning, engine.Say("doctor.lost_key"), i18n.Msg("doctor.mend_key", i18n.Arg("path", lost)))
	}
	return Finding{Check: "journal", State: OK, Found: i18n.Msg("doctor.journal_ok", path)}
}

func git() Finding {
	if _, err := exec.LookPath("git"); err != nil {
		return fault("git", Warning, engine.Say("doctor.no_git"), engine.Say("doctor.mend_git"))
	}
	return Finding{Check: "git", State: OK, Found: engine.Say("doctor.git_ok")}
}

func (p Setup) inbox() Finding {
	if p.Service.Inbox.Responds() {
		return Finding{Check: "inbox", State: OK, Found: engine.Say("doctor.inbox_ok")}
	}
	server, err := p.Service.Inbox.Open()
	if errors.Is(err, inbox.ErrAlreadyOpen) {
		return fault("inbox", Broken, engine.Say("doctor.inbox_silent"), engine.Say("doctor.mend_silent"))
	}
	if err != nil {
		return fault("inbox", Broken, i18n.Describe(err), i18n.Msg("doctor.mend_socket", i18n.Arg("path", string(p.Service.Inbox))))
	}
	server.Close()
	return fault("inbox", Warning, engine.Say("doctor.no_inbox"), engine.Say("doctor.mend_inbox"))
}
