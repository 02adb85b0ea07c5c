package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

func (a *app) dialCommand() *cobra.Command {
	var domain, pattern string
	positions := slices.Concat(document.Names[engine.Autonomy](), document.Names[engine.Disclosure]())
	cmd := &cobra.Command{
		Use: "dial [[DOMAIN] LEVEL]", Short: "policyhelp.dial", Long: "policyhelp.dial_long", Example: "policyhelp.dial_example",
		Args: arguments(0, 2), ValidArgs: positions,
		RunE: func(cmd *cobra.Command, args []string) error {
			loaded, err := a.policyHere()
			switch {
			case err != nil:
				return err
			case len(args) == 0:
				return a.showDials(loaded)
			case len(args) == 2 && domain != "":
				return arguments(0, 1)(cmd, args)
			case len(args) == 2:
				domain = args[0]
			}
			var v values
			s := engine.Selector{Pattern: pattern, Domain: v.of("DOMAIN", domain).Domain(append(loaded.Policy.Domains(), "all"))}
			if s.Domain == "all" {
				s.Domain = ""
			}
			level := document.Scalar("LEVEL", args[len(args)-1])
			position := level.OneOf(positions...)
			if err := cmp.Or(v.err(), level.Err()); err != nil {
				return err
			}
			return a.turnDial(cmd.Context(), loaded.Policy, s, position)
		},
	}
	cmd.Flags().StringVar(&domain, "domain", "", "policyhelp.domain")
	cmd.Flags().StringVar(&pattern, "pattern", "", "policyhelp.pattern")
	return cmd
}

func (a *app) showDials(loaded *policy.Loaded) error {
	return a.print(a.settingRows(slices.DeleteFunc(loaded.Settings(), func(s policy.Setting) bool {
		section, _, _ := strings.Cut(s.Key, ".")
		return section != "autonomy" && section != "disclosure" && section != "ceilings"
	})))
}

// turnDial tells the two dials apart by the position, since they share no name.
func (a *app) turnDial(ctx context.Context, p engine.Policy, s engine.Selector, position string) error {
	var change policy.Change
	var setting engine.Text
	level, isAutonomy := engine.Parse[engine.Autonomy](position)
	disclosure, _ := engine.Parse[engine.Disclosure](position)
	switch {
	case isAutonomy:
		change, setting = policy.Dial(s, level), engine.Say("settings.autonomy").With("level", i18n.Name(level))
	case s.Pattern != "":
		return i18n.Fail(engine.Say("settings.disclosure_by_domain"))
	default:
		change, setting = policy.Disclose(s.Domain, disclosure), engine.Say("settings.disclosure").With("level", i18n.Name(disclosure))
	}
	setting = setting.With("what", selection(s))
	change = policy.Together(policy.Know(s.Domain, p.Floors[s.Domain]), change)
	if err := a.editPolicy(ctx, change, engine.Say("settings.raise_dial").With("setting", setting)); err != nil {
		return err
	}
	a.say(engine.Say("settings.set").With("setting", setting))
	return a.noteLowerDials(s, level, disclosure)
}

// noteLowerDials says so when the dial just set is not the one that decides.
func (a *app) noteLowerDials(s engine.Selector, level engine.Autonomy, disclosure engine.Disclosure) error {
	loaded, err := a.policyHere()
	if err != nil {
		return err
	}
	for _, d := range slices.Compact([]engine.Domain{"", s.Domain}) {
		if held, set := loaded.Policy.Disclosure[d]; set && held < disclosure {
			a.say(engine.Say("settings.still_hidden").With("level", i18n.Name(held)).With("what", selection(engine.Selector{Domain: d})))
		}
	}
	like := engine.Action{Domain: s.Domain, Pattern: s.Pattern}
	for _, c := range loaded.Policy.Ceilings {
		if c.Level < level && c.Effects == 0 && c.Matches(like) {
			a.say(engine.Say("settings.still_lower").With("term", i18n.Name(c.Term)).With("level", i18n.Name(c.Level)).
				With("what", selection(c.Selector)))
		}
	}
	return nil
}

func selection(s engine.Selector) engine.Text {
	var parts []engine.Text
	if s.Domain != "" {
		parts = append(parts, s.Domain.Label())
	}
	if s.Pattern != "" {
		parts = append(parts, engine.Verbatim(s.Pattern))
	}
	if len(parts) == 0 {
		return engine.Say("settings.everything")
	}
	return engine.List(parts...)
}
