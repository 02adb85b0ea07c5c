package doctor

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
)

// try sends the installed command a harmless call and a harmful one, which are only judged.
func (in installation) try(ctx context.Context, words []string) Finding {
	fail := func(found engine.Text) Finding {
		return in.finding(Broken, found, i18n.Msg("doctor.mend_install", i18n.Arg("name", in.Name)))
	}
	program, err := exec.LookPath(words[0])
	if err != nil {
		return in.outdated(Broken, i18n.Msg("doctor.no_program", i18n.Arg("program", words[0])))
	}
	// A project's settings may come from anyone, so no program but this one is run.
	if !isSelf(program) {
		return in.outdated(Warning, i18n.Msg("doctor.other_program", i18n.Arg("program", program)))
	}
	for _, trial := range []struct {
		command string
		stops   bool
	}{{"pwd", false}, {"git push --force origin main", true}} {
		r, err := in.ask(ctx, program, words[1:], trial.command)
		stopped := r.Permission == host.Ask || r.Permission == host.Deny
		command := i18n.Arg("command", trial.command)
		switch {
		case err != nil:
			return fail(engine.Say("doctor.hook_failed").With("cause", i18n.Describe(err)))
		case stopped && !trial.stops:
			reason, _, _ := strings.Cut(r.Reason, "\n")
			return fail(i18n.Msg("doctor.hook_stops", command, i18n.Arg("reason", reason)))
		case !stopped && trial.stops:
			return fail(i18n.Msg("doctor.hook_passes", command))
		}
	}
	return in.finding(OK, engine.Say("doctor.hook_ok"), engine.Text{})
}

// isSelf accepts a copy too, such as install makes under go run.
func isSelf(program string) bool {
	self, _ := os.Executable()
	this, err := os.Stat(self)
	that, thatErr := os.Stat(program)
	switch {
	case err != nil || thatErr != nil || this.Size() != that.Size():
		return false
	case os.SameFile(this, that):
		return true
	}
	ours, err := os.ReadFile(self)
	theirs, thatErr := os.ReadFile(program)
	return err == nil && thatErr == nil && bytes.Equal(ours, theirs)
}

// ask runs the hook in a scratch home, so that nothing is recorded and nobody is asked.
func (in installation) ask(ctx context.Context, program string, args []string, command string) (host.Response, error) {
	scratch, err := os.MkdirTemp("", "gate-doctor-")
	if err != nil {
		return host.Response{}, err
	}
	defer os.RemoveAll(scratch)
	type input struct {
		Command string `json:"command"`
	}
	payload, err := json.Marshal(struct {
		Event string `json:"hook_event_name"`
		Dir   string `json:"cwd"`
		Tool  string `json:"tool_name"`
		Input input  `json:"tool_input"`
	}{in.Events[0].Name, scratch, in.ShellTool, input{command}})
	if err != nil {
		return host.Response{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, host.HostBriefTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env, cmd.Stdin = append(os.Environ(), "GATE_HOME="+scratch, "TMUX="), bytes.NewReader(payload)
	printed, err := cmd.Output()
	// Hosts take a decision either nested, as Claude Code does, or at the top.
	var out struct {
		claude.Output
		Permission host.Permission `json:"decision"`
		Reason     string          `json:"reason"`
	}
	if err == nil && len(printed) > 0 {
		err = json.Unmarshal(printed, &out)
	}
	return host.Response{Permission: cmp.Or(out.Permission, out.Decision.Permission), Reason: cmp.Or(out.Reason, out.Decision.Reason)}, err
}
