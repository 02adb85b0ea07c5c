package cli

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/settings"
	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/ui/term"
)

type installFlags struct {
	settingsFlags
	hook               hookFlags
	importRules, skill bool
}

func (a *app) installCommand() *cobra.Command {
	var flags installFlags
	cmd := forHost(0, &cobra.Command{
		Use:     "install [HOST]",
		Short:   "hosts.install",
		Long:    "hosts.install_long",
		Example: "hosts.install_example",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.listHosts()
			}
			return a.install(cmd, hostsIn(args)[0], flags)
		},
	})
	flags.addTo(cmd)
	flags.hook.addTo(cmd)
	cmd.Flags().BoolVar(&flags.importRules, "import-rules", false, "hosts.import_rules")
	cmd.Flags().BoolVar(&flags.skill, "skill", false, "hosts.skill")
	return cmd
}

func (a *app) install(cmd *cobra.Command, h settings.Host, flags installFlags) error {
	if flags.hook.approve && !h.Approves || flags.importRules && h.Rules == nil || flags.skill && !h.Skills {
		return misuse(cmd, i18n.Msg("hosts.not_for_host", i18n.Arg("host", h.Title)))
	}
	file, project, err := flags.load(cmd, h)
	if err != nil {
		return err
	}
	command, err := a.hookCommandLine(cmd, h, flags)
	if err != nil {
		return err
	}
	if err := file.Install(command); err != nil {
		return err
	}
	if err := a.applyInstall(cmd.Context(), file, flags); err != nil || flags.dryRun {
		return err
	}
	dir, _ := os.Getwd() // With none, only what holds everywhere is said.
	for _, o := range h.Obstacles([]*settings.File{file}, dir) {
		if !o.Unsure {
			a.warn(o.Found)
		}
	}
	if err := a.offerRules(cmd.Context(), file, project, flags); err != nil {
		return err
	}
	if _, err := a.offerBans(cmd.Context(), flags, false); err != nil {
		return err
	}
	if err := a.offerSkill(cmd.Context(), file, flags); err != nil {
		return err
	}
	a.say(i18n.Msg("install.hint_mcp", i18n.Arg("command", h.AddMCP)))
	a.say(i18n.Msg(h.Next, i18n.Arg("host", h.Title)))
	return nil
}

func (a *app) applyInstall(ctx context.Context, file *settings.File, flags installFlags) error {
	if !file.Changed() {
		a.say(i18n.Msg("install.already", i18n.Arg("path", file.Path)))
		if flags.dryRun {
			return nil
		}
		return a.keepProgram()
	}
	if err := a.showChange(file); err != nil || flags.dryRun {
		return err
	}
	var question, refusal engine.Key = "install.ask_install", ""
	// It raises the agent's autonomy, which no flag can do.
	if flags.hook.approve {
		question, refusal = "install.ask_approve", "install.approve_needs_person"
	}
	if err := a.consent(ctx, flags.settingsFlags, question, refusal); err != nil {
		return err
	}
	if err := a.keepProgram(); err != nil {
		return err
	}
	return a.saveSettings(file, "install.installed")
}

// hookProgram names the program in full, since a hook that is not found lets every
// call through. A project's file is shared, so it takes the bare name if that works.
func (a *app) hookProgram(shared bool) (string, error) {
	_, program, err := a.lastingProgram()
	if onPath, missing := exec.LookPath("gate"); missing == nil && sameFile(onPath, program) {
		// A package manager's link outlives the version that it points to.
		if program = onPath; shared {
			program = "gate"
		}
	}
	return filepath.ToSlash(program), err
}

func (a *app) hookCommandLine(cmd *cobra.Command, h settings.Host, flags installFlags) (string, error) {
	program, err := a.hookProgram(flags.project)
	if err != nil {
		return "", err
	}
	words := []string{program, "hook", h.Name}
	add := func(wanted bool, more ...string) {
		if wanted {
			words = append(words, more...)
		}
	}
	policyFile, policyErr := filepath.Abs(a.policyFile)
	intentsFile, intentsErr := filepath.Abs(a.intentsFile)
	add(flags.hook.approve, "--approve")
	add(flags.hook.popup, "--popup")
	add(cmd.Flags().Changed("lang"), "--lang", string(a.p.Lang()))
	add(a.timeout != 0 && a.timeout != host.DefaultTimeout, "--timeout", a.timeout.String())
	add(a.policyFile != "", "--policy", policyFile)
	add(a.intentsFile != "", "--intents", intentsFile)
	// A hook that cannot load its policy would deny every call.
	_, _, err = a.gateIn("")
	return shell.Quote(words), errors.Join(policyErr, intentsErr, err)
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, secondErr := os.Stat(b)
	return err == nil && secondErr == nil && os.SameFile(first, second)
}

// offer reports whether to do something optional: it was asked for by a flag, or is
// agreed to now. Where nobody is asked, hint names the flag.
func (a *app) offer(ctx context.Context, flags installFlags, flagged bool, question, hint engine.Key) (yes bool, err error) {
	if flagged {
		return true, nil
	}
	if err = term.ErrNoTerminal; !flags.yes {
		yes, err = a.agrees(ctx, engine.Say(question))
	}
	if errors.Is(err, term.ErrNoTerminal) {
		a.say(engine.Say(hint))
		return false, nil
	}
	return yes, err
}

func calibrateSkill(file *settings.File) settings.Skill {
	return file.Skill(calibrate.SkillName, calibrate.Skill())
}

func (a *app) offerSkill(ctx context.Context, file *settings.File, flags installFlags) error {
	if !file.Host.Skills {
		return nil
	}
	skill := calibrateSkill(file)
	path := i18n.Arg("path", skill.Path)
	if present, same := skill.State(); present {
		if !same {
			a.say(i18n.Msg("install.skill_differs", path))
		}
		return nil
	}
	if yes, err := a.offer(ctx, flags, flags.skill, "install.ask_skill", "install.hint_skill"); !yes {
		return err
	}
	if err := skill.Write(); err != nil {
		return err
	}
	a.say(i18n.Msg("install.skill_added", path))
	return nil
}

func (a *app) offerRules(ctx context.Context, file *settings.File, project string, flags installFlags) error {
	loaded, err := a.policyHere()
	if err != nil || file.Host.Rules == nil {
		return err
	}
	isHeld := func(g engine.Agreement) bool {
		return slices.ContainsFunc(loaded.Policy.Agreements,
			func(h engine.Agreement) bool { return h.Kind == g.Kind && h.Selector == g.Selector })
	}
	home, _ := os.UserHomeDir() // With none, a rule under ~ matches nothing.
	var fresh []engine.Agreement
	lines := []string{"", a.p.T("install.rules")}
	for _, rule := range file.Host.Rules(file, home, project) {
		note := ""
		if len(rule.Agreements) == 0 {
			note = "  " + a.theme().Muted.Paint(a.p.T("install.rule_stays"))
		}
		lines = append(lines, "  "+text.Pad(rule.Kind.String(), len("never  "))+text.Safe(rule.Text)+note)
		fresh = append(fresh, slices.DeleteFunc(rule.Agreements, isHeld)...)
	}
	if len(fresh) == 0 {
		return nil
	}
	if err := a.print(lines); err != nil {
		return err
	}
	if yes, err := a.offer(ctx, flags, flags.importRules, "install.ask_rules", "install.hint_rules"); !yes {
		return err
	}
	if err := policy.Edit(a.home.Policy(), policy.Agree(fresh...), false); err != nil {
		return err
	}
	a.say(i18n.Msg("install.imported", i18n.Arg("path", a.home.Policy())))
	return nil
}
