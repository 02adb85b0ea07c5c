package doctor

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
	"github.com/negotiation-gate/gate/internal/host/claude/settings"
)

func reinstall(state State, found engine.Text) Finding {
	return Finding{"settings", state, found, engine.Say("doctor.mend_install")}
}

// hook checks the settings as the host merges them, then the command that they name.
func (p Setup) hook(ctx context.Context) []Finding {
	var findings []Finding
	var places []engine.Text
	installed := map[claude.Event][]settings.Entry{}
	for _, path := range p.Settings {
		f, err := settings.Load(path)
		if err != nil {
			findings = append(findings, Finding{"settings", Broken, i18n.Describe(err), engine.Say("doctor.mend_settings")})
			continue
		}
		if f.DisablesHooks() {
			findings = append(findings, Finding{"settings", Broken, i18n.Msg("doctor.disabled", i18n.Arg("path", path)),
				engine.Say("doctor.mend_disabled")})
		}
		for _, event := range claude.Events() {
			installed[event] = append(installed[event], f.Installed(event)...)
		}
		if len(f.Installed(claude.PreToolUse)) > 0 {
			places = append(places, engine.Verbatim(path))
		}
	}
	if len(places) == 0 {
		return append(findings, reinstall(Broken, engine.Say("doctor.not_installed")))
	}
	if findings = append(findings, faults(installed)...); len(findings) == 0 {
		findings = []Finding{{Check: "settings", State: OK, Found: engine.Say("doctor.settings_ok").With("path", engine.List(places...))}}
	}
	return append(findings, try(ctx, installed[claude.PreToolUse][0]))
}

func faults(installed map[claude.Event][]settings.Entry) []Finding {
	var findings []Finding
	for _, event := range claude.Events() {
		state := Broken
		if event == claude.PostToolUseFailure {
			state = Warning // A missing hook for this event is only a warning: the Gate then asks more often.
		}
		if len(installed[event]) == 0 {
			findings = append(findings, reinstall(state, i18n.Msg("doctor.missing_event", i18n.Arg("event", string(event)))))
		}
	}
	e := installed[claude.PreToolUse][0]
	// The host runs identical commands only once.
	if slices.ContainsFunc(installed[claude.PreToolUse], func(other settings.Entry) bool { return other.Command != e.Command }) {
		findings = append(findings, Finding{"settings", Warning, engine.Say("doctor.twice"), engine.Say("doctor.mend_twice")})
	}
	if e.Matcher != "" && e.Matcher != "*" && e.Matcher != ".*" {
		findings = append(findings, reinstall(Warning, i18n.Msg("doctor.narrow", i18n.Arg("matcher", e.Matcher))))
	}
	if timeout := cmp.Or(e.Timeout, host.HostTimeout); timeout <= waitOf(e.Words())+host.Margin {
		findings = append(findings, reinstall(Broken, i18n.Msg("doctor.short_timeout", i18n.Arg("timeout", timeout.String()))))
	}
	if !e.Blocks {
		findings = append(findings, reinstall(Warning, engine.Say("doctor.fails_open")))
	}
	return findings
}

// waitOf returns how long the questions of a hook command wait.
func waitOf(words []string) time.Duration {
	_, flag, _ := strings.Cut(strings.Join(words, " "), " --timeout")
	value, _, _ := strings.Cut(strings.TrimLeft(flag, "= "), " ")
	if _, err := strconv.ParseFloat(value, 64); err == nil {
		value += "s"
	}
	wait, _ := time.ParseDuration(value) // A bad value shows when the hook is tried.
	return cmp.Or(wait, host.DefaultTimeout)
}

// try sends the installed command a harmless call and a harmful one, which are only judged.
func try(ctx context.Context, e settings.Entry) Finding {
	words := e.Words()
	fail := func(found engine.Text) Finding {
		return Finding{"hook", Broken, found, engine.Say("doctor.mend_install")}
	}
	program, err := exec.LookPath(words[0])
	if err != nil {
		return fail(i18n.Msg("doctor.no_program", i18n.Arg("program", words[0])))
	}
	// A project's settings may come from anyone, so no program but this one is run.
	if !isSelf(program) {
		return Finding{"hook", Warning, i18n.Msg("doctor.other_program", i18n.Arg("program", program)), engine.Say("doctor.mend_install")}
	}
	for _, trial := range []struct {
		command string
		stops   bool
	}{{"pwd", false}, {"git push --force origin main", true}} {
		d, err := ask(ctx, program, words[1:], trial.command)
		stopped := d.Permission == host.Ask || d.Permission == host.Deny
		command := i18n.Arg("command", trial.command)
		switch {
		case err != nil:
			return fail(engine.Say("doctor.hook_failed").With("cause", i18n.Describe(err)))
		case stopped && !trial.stops:
			reason, _, _ := strings.Cut(d.Reason, "\n")
			return fail(i18n.Msg("doctor.hook_stops", command, i18n.Arg("reason", reason)))
		case !stopped && trial.stops:
			return fail(i18n.Msg("doctor.hook_passes", command))
		}
	}
	return Finding{Check: "hook", State: OK, Found: engine.Say("doctor.hook_ok")}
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
func ask(ctx context.Context, program string, args []string, command string) (claude.Decision, error) {
	scratch, err := os.MkdirTemp("", "gate-doctor-")
	if err != nil {
		return claude.Decision{}, err
	}
	defer os.RemoveAll(scratch)
	type input struct {
		Command string `json:"command"`
	}
	payload, err := json.Marshal(struct {
		Event claude.Event `json:"hook_event_name"`
		Dir   string       `json:"cwd"`
		Tool  string       `json:"tool_name"`
		Input input        `json:"tool_input"`
	}{claude.PreToolUse, scratch, "Bash", input{command}})
	if err != nil {
		return claude.Decision{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, host.HostBriefTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env, cmd.Stdin = append(os.Environ(), "GATE_HOME="+scratch, "TMUX="), bytes.NewReader(payload)
	printed, err := cmd.Output()
	var out claude.Output
	if err == nil && len(printed) > 0 {
		err = json.Unmarshal(printed, &out)
	}
	return out.Decision, err
}
