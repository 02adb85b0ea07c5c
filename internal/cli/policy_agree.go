package cli

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

type agreeFlags struct {
	selector                      engine.Selector
	domain, amount, note, session string
	effects                       []string
	from, withdraw                string
}

func (a *app) agreeCommand() *cobra.Command {
	var f agreeFlags
	cmd := &cobra.Command{
		Use: "agree [never | ask | allow]", Short: "policyhelp.agree", Long: "policyhelp.agree_long", Example: "policyhelp.agree_example",
		Args: arguments(0, 1), ValidArgs: document.Names[engine.AgreementKind](),
		RunE: func(cmd *cobra.Command, args []string) error {
			loaded, err := a.policyHere()
			switch {
			case err != nil:
				return err
			case f.withdraw != "" && len(args) > 0:
				return arguments(0, 0)(cmd, args)
			case f.withdraw != "":
				return a.withdraw(cmd.Context(), loaded, f.withdraw)
			case len(args) > 0:
				return a.agree(cmd, loaded.Policy, args[0], f)
			case f.selects() || f.from != "":
				return arguments(1, 1)(cmd, args)
			}
			return a.listAgreements(loaded)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.selector.Pattern, "pattern", "", "policyhelp.pattern")
	flags.StringVar(&f.domain, "domain", "", "policyhelp.domain")
	flags.StringSliceVar(&f.effects, "effect", nil, "policyhelp.effect")
	flags.StringVar(&f.selector.Target, "target", "", "policyhelp.target")
	flags.StringVar(&f.selector.Step, "command", "", "policyhelp.command")
	flags.StringVar(&f.amount, "amount", "", "policyhelp.amount")
	flags.StringVar(&f.session, "session", "", "policyhelp.session")
	flags.StringVar(&f.note, "note", "", "policyhelp.note")
	flags.StringVar(&f.from, "from", "", "policyhelp.from")
	flags.StringVar(&f.withdraw, "withdraw", "", "policyhelp.withdraw")
	return cmd
}

func (f agreeFlags) selects() bool {
	return f.selector != engine.Selector{} || f.domain != "" || len(f.effects) > 0
}

func (a *app) agree(cmd *cobra.Command, p engine.Policy, kindName string, f agreeFlags) error {
	word := document.Scalar("agree", kindName)
	kind := document.Enum[engine.AgreementKind](word)
	var agreements []engine.Agreement
	var err error
	switch {
	case word.Err() != nil:
		return word.Err()
	case f.selects() == (f.from != ""):
		return misuse(cmd, engine.Say("settings.agree_what"))
	case f.amount != "" && (kind != engine.AgreeAllow || f.from != ""):
		return misuse(cmd, engine.Say("settings.amount_alone"))
	case f.from != "":
		agreements, err = a.agreementsFrom(f.from, kind)
	default:
		agreements, err = f.agreement(kind, p)
	}
	if err == nil && kind == engine.AgreeAllow && f.selector.Step != "" {
		err = a.tryAllowance(agreements[0])
	}
	if err != nil {
		return err
	}
	var changes []policy.Change
	question := []engine.Text{engine.Say("settings.allow")}
	for i := range agreements {
		g := &agreements[i]
		g.Session, g.Note = f.session, engine.Verbatim(f.note)
		changes, question = append(changes, policy.Know(g.Domain, p.Floors[g.Domain])), append(question, engine.Verbatim(policy.Describe(*g)))
	}
	if err := a.editPolicy(cmd.Context(), policy.Together(append(changes, policy.Agree(agreements...))...), question...); err != nil {
		return err
	}
	for _, terms := range question[1:] {
		a.say(engine.Say("settings.agreed").With("terms", terms))
	}
	return nil
}

func (f agreeFlags) agreement(kind engine.AgreementKind, p engine.Policy) ([]engine.Agreement, error) {
	var v values
	g := engine.Agreement{Kind: kind, Selector: f.selector, Amount: v.of("--amount", f.amount).Money()}
	g.Domain = v.of("--domain", f.domain).Domain(p.Domains())
	for _, name := range f.effects {
		g.Effects |= v.of("--effect", name).Effects()
	}
	if err := v.err(); err != nil || kind != engine.AgreeAllow {
		return []engine.Agreement{g}, err
	}
	if g.Domain == "" || g.Effects == 0 {
		return nil, i18n.Fail(engine.Say("policy.allow_needs"))
	}
	return []engine.Agreement{policy.Written(g)}, nil
}

// agreementsFrom returns agreements about the actions of a past decision.
func (a *app) agreementsFrom(id string, kind engine.AgreementKind) ([]engine.Agreement, error) {
	e, err := a.entry(id)
	if err != nil {
		return nil, err
	}
	changes := slices.ContainsFunc(e.Items, func(it engine.Item) bool { return !it.Original.Effects.OnlyReads() })
	var agreements []engine.Agreement
	for _, it := range e.Items {
		switch action := it.Original; {
		case kind == engine.AgreeAllow && journal.Liftable(it):
			agreements = append(agreements, engine.Allowance(action, it.Verdict.Scores, ""))
		// The reading around a command, such as a cd, is not what the person means.
		case kind != engine.AgreeAllow && (!changes || !action.Effects.OnlyReads()):
			agreements = append(agreements, engine.Agreement{Kind: kind,
				Selector: engine.Selector{Pattern: action.Kind(), DerivedKey: action.DerivedKey()}})
		}
	}
	if len(agreements) == 0 {
		return nil, i18n.Fail(i18n.Msg("settings.not_liftable", i18n.Arg("id", strconv.FormatInt(e.ID, 10))))
	}
	return agreements, nil
}

// heldAgreement is an agreement in force. One made at a prompt has its id in the journal.
type heldAgreement struct {
	engine.Agreement
	origin policy.Origin
	id     int64
}

func (a *app) heldAgreements(loaded *policy.Loaded) ([]heldAgreement, error) {
	var held []heldAgreement
	for i, g := range loaded.Policy.Agreements {
		held = append(held, heldAgreement{g, loaded.AgreementOrigin(i), 0})
	}
	remembered, err := a.journal().Agreements()
	for _, g := range remembered {
		held = append(held, heldAgreement{g.Agreement, a.journalOrigin(), g.ID})
	}
	return held, err
}

func (a *app) listAgreements(loaded *policy.Loaded) error {
	held, err := a.heldAgreements(loaded)
	if err != nil {
		return err
	}
	if len(held) == 0 {
		a.say(engine.Say("settings.no_agreements"))
		return nil
	}
	t, lines := a.theme(), make([]string, len(held))
	for i, g := range held {
		lines[i] = text.Pad(strconv.Itoa(i+1), 3) + " " + text.Safe(policy.Describe(g.Agreement)) + "  " + t.Muted.Paint(a.source(g.origin))
		if g.Unbound() && strings.Contains(g.Pattern, " @ ") {
			lines[i] += "  " + t.Muted.Paint(a.p.T("settings.unbound"))
		}
	}
	return a.print(lines)
}

func (a *app) withdraw(ctx context.Context, loaded *policy.Loaded, number string) error {
	held, err := a.heldAgreements(loaded)
	if err != nil {
		return err
	}
	n := document.Scalar("--withdraw", number).Count()
	if n < 1 || n > len(held) {
		return i18n.Fail(i18n.Msg("settings.no_agreement", i18n.Arg("number", number)))
	}
	g := held[n-1]
	terms := engine.Verbatim(policy.Describe(g.Agreement))
	switch {
	case g.origin.Layer != policy.Person:
		return i18n.Fail(i18n.Msg("settings.not_yours", i18n.Arg("place", g.origin.String())).With("layer", g.origin.Layer.Label()))
	case g.id != 0: // A prompt makes only allow agreements, so this tightens.
		err = a.journal().Withdraw(g.id)
	default:
		err = a.editPolicy(ctx, policy.Withdraw(g.Agreement), engine.Say("settings.withdraw"), terms)
	}
	if err == nil {
		a.say(engine.Say("settings.withdrawn").With("terms", terms))
	}
	return err
}
