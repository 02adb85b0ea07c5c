package cli

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
)

func (a *app) addCommonFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.Var(languageFlag{a}, "lang", "usage.lang")
	flags.Var(designFlag{a}, "design", "design.flag")
	flags.StringVar(&a.policyFile, "policy", "", "usage.policy")
	flags.StringVar(&a.intentsFile, "intents", "", "usage.intents")
	flags.StringVar(&a.situationFile, "situation", "", "usage.situation")
	flags.Var(timeoutFlag{&a.timeout}, "timeout", "usage.timeout")
	flags.BoolP("help", "h", false, "usage.help_flag")
	// These fail only for a flag that does not exist.
	_ = root.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{"en", "ja"}, cobra.ShellCompDirectiveNoFileComp))
	_ = root.MarkPersistentFlagDirname("design")
	_ = root.MarkPersistentFlagFilename("policy", "yaml", "yml", "json")
}

type languageFlag struct{ *app }

func (languageFlag) Type() string   { return "en|ja" }
func (languageFlag) String() string { return "" }

func (f languageFlag) Set(value string) error {
	lang, ok := i18n.Parse(value)
	if !ok {
		return i18n.Fail(i18n.Msg("cli.bad_lang", i18n.Arg("value", value)))
	}
	f.p = i18n.New(lang)
	return nil
}

// timeoutFlag takes a duration, or a bare number of seconds as timeout(1) does.
type timeoutFlag struct{ *time.Duration }

func (timeoutFlag) Type() string   { return "TIME" }
func (timeoutFlag) String() string { return "" }

func (f timeoutFlag) Set(value string) error {
	if _, err := strconv.ParseFloat(value, 64); err == nil {
		value += "s"
	}
	n := document.Scalar("--timeout", value)
	if *f.Duration = n.Duration(); *f.Duration == 0 {
		n.Fail(engine.Say("cli.zero_timeout"))
	}
	return n.Err()
}
