package cli

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/read"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

// tryAllowance judges examples of an allow agreement's command under it, and returns the cause if it would cover none.
func (a *app) tryAllowance(g engine.Agreement) error {
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	loaded, err := a.policyIn(dir)
	if err != nil {
		return err
	}
	pattern := engine.PlainPattern(g.Step)
	if !shell.IsSimple(strings.ReplaceAll(pattern, "*", "x")) {
		return i18n.Fail(i18n.Msg("settings.allow_one_command", i18n.Arg("command", pattern)))
	}
	// No example can stand for any program, nor for an agent's tool.
	if program, _, _ := strings.Cut(pattern, " "); strings.HasPrefix(program, "*") || strings.HasPrefix(program, "mcp__") {
		return nil
	}
	var refusal error
	for _, filler := range []string{"", "x"} {
		example := strings.TrimSpace(strings.ReplaceAll(pattern, "*", filler))
		err := a.tryExample(g, example, shell.Read(example, read.PlaceOf(dir, a.home, loaded)).Actions, loaded)
		if err == nil {
			return nil
		}
		refusal = cmp.Or(refusal, err)
	}
	return refusal
}

func (a *app) tryExample(g engine.Agreement, example string, actions []engine.Action, loaded *policy.Loaded) error {
	if g.Session = ""; strings.Contains(engine.PlainPattern(g.Step), "*") {
		g.Target, g.Pattern = "", "" // They may well pick other examples than this one.
	}
	facts := engine.Facts{Policy: loaded.Policy}
	facts.Policy.Agreements = append(slices.Clip(facts.Policy.Agreements), g)
	// Where a wildcard stands for whole words, it is those that decide what the command does.
	words := strings.Fields(engine.PlainPattern(g.Step))
	open := slices.Contains(words, "*") || len(words) == 1 && g.Wild
	for i, v := range engine.Evaluate(actions, facts).Verdicts {
		action := actions[i]
		if action.Effects.OnlyReads() && len(actions) > 1 && v.Outcome == engine.Proceed {
			continue
		}
		fits := action.Domain == g.Domain && action.Effects.OrChange()&^g.Effects == 0
		vague := open && (v.Outcome == engine.Proceed || action.Act == engine.ActUnknown || len(words) <= 2)
		switch {
		case !fits && vague && action.Domain == g.Domain:
		case !fits && (i == 0 || v.Outcome != engine.Proceed):
			return i18n.Fail(i18n.Msg("settings.allow_read_as", i18n.Arg("command", example), i18n.Arg("flags", flagsFor(actions))))
		case v.Outcome != engine.Proceed:
			why := engine.Verbatim(a.p.Sentences(v.Reasons(action)))
			return i18n.Fail(i18n.Msg("settings.allow_still_stops", i18n.Arg("command", example)).With("why", why))
		}
	}
	return nil
}

// flagsFor returns the flags that would describe the actions.
func flagsFor(actions []engine.Action) string {
	var effects engine.Effects
	for _, action := range actions {
		effects |= action.Effects.OrChange()
	}
	if !effects.OnlyReads() {
		effects &^= engine.EffectRead
	}
	return "--domain " + string(actions[0].Domain) + " --effect " + strings.Join(effects.Names(), ",")
}
