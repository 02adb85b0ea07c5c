package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// misuse returns the error for a wrong command line, with where to find help.
func misuse(cmd *cobra.Command, problem engine.Text) error {
	return i18n.Fail(i18n.Msg("cli.misuse", i18n.Arg("command", cmd.CommandPath())).With("problem", problem))
}

// anyNumber is the upper bound of a command that takes any number of arguments.
const anyNumber = -1

// arguments accepts from least to most arguments. For a command with
// subcommands, one too many is taken for a mistyped subcommand.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return misuse(cmd, i18n.Msg("cli.too_few", i18n.Arg("usage", usageLine(cmd))))
		case most == anyNumber || len(args) <= most:
			return nil
		case cmd.HasSubCommands():
			nearest, _ := text.Nearest(args[0], subcommandNames(cmd))
			return unknownCommand(cmd, args[0], nearest)
		}
		return misuse(cmd, i18n.Msg("cli.too_many", i18n.Arg("argument", args[most])))
	}
}

func subcommandNames(cmd *cobra.Command) []string {
	var names []string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			names = append(names, sub.Name())
		}
	}
	return names
}

func unknownCommand(cmd *cobra.Command, word, nearest string) error {
	return misuse(cmd, i18n.Msg("cli.unknown_command", i18n.Arg("name", word), i18n.Arg("nearest", cmd.CommandPath()+" "+nearest)))
}

// notAMistypedCommand keeps "gate evl" from opening the playground on the text
// "evl". A sentence in loose words, or anything after --, is text.
func notAMistypedCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 || len(args) > 2 || root.ArgsLenAtDash() == 0 || strings.ContainsAny(args[0], " \u3000") {
		return nil
	}
	word := args[0]
	for _, name := range subcommandNames(root) {
		if _, edits := text.Nearest(word, []string{name}); edits <= 1+len(name)/6 && len(word) <= len(name)+2 || sameLetters(word, name) {
			return unknownCommand(root, word, name)
		}
	}
	return nil
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// flagError tells the parser's errors in the person's language.
func flagError(cmd *cobra.Command, err error) error {
	if !cmd.HasParent() {
		if mistyped := notAMistypedCommand(cmd, cmd.Flags().Args()); mistyped != nil {
			return mistyped
		}
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		nearest, _ := text.Nearest(unknown.GetSpecifiedName(), names)
		name := "--" + unknown.GetSpecifiedName()
		if unknown.GetSpecifiedShortnames() != "" {
			name = name[1:]
		}
		return misuse(cmd, i18n.Msg("cli.unknown_flag", i18n.Arg("name", name), i18n.Arg("nearest", "--"+nearest)))
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return misuse(cmd, i18n.Msg("cli.needs_value", i18n.Arg("name", "--"+bare.GetFlag().Name)))
	}
	return misuse(cmd, i18n.Describe(err))
}
