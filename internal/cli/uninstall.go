package cli

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/host/settings"
)

func (a *app) uninstallCommand() *cobra.Command {
	var flags settingsFlags
	cmd := forHost(1, &cobra.Command{
		Use:   "uninstall HOST",
		Short: "hosts.uninstall",
		Long:  "hosts.uninstall_long",
		RunE:  func(cmd *cobra.Command, args []string) error { return a.uninstall(cmd, hostsIn(args)[0], flags) },
	})
	flags.addTo(cmd)
	return cmd
}

func (a *app) uninstall(cmd *cobra.Command, h settings.Host, flags settingsFlags) error {
	file, _, err := flags.load(cmd, h)
	if err != nil {
		return err
	}
	if file.Uninstall(); !file.Changed() {
		a.say(i18n.Msg("install.absent", i18n.Arg("path", file.Path)))
		return nil
	}
	if err := a.showChange(file); err != nil || flags.dryRun {
		return err
	}
	// The hook stops this command where it can see it. This covers a script that hid it.
	var refusal engine.Key
	if slices.ContainsFunc(hosts(), func(h settings.Host) bool { return os.Getenv(h.Inside) != "" }) {
		refusal = "install.uninstall_needs_person"
	}
	if err := a.consent(cmd.Context(), flags, "install.ask_uninstall", refusal); err != nil {
		return err
	}
	if err := a.saveSettings(file, "install.uninstalled"); err != nil {
		return err
	}
	// A skill that the person has edited is theirs.
	skill := calibrateSkill(file)
	if _, same := skill.State(); !same {
		return nil
	}
	if err := skill.Remove(); err != nil {
		return err
	}
	a.say(i18n.Msg("install.skill_removed", i18n.Arg("path", skill.Path)))
	return nil
}
