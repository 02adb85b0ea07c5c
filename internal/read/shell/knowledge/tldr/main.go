// Command tldr makes the table of commands that only read, from the examples of tldr-pages. It takes lines of
// a command, a tab and a description on standard input, and keeps no more of them than each command's form.
package main

import (
	"bufio"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/shell"

	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

const header = "# The forms in which programs only read. Made by ./tldr from facts in tldr-pages, by its contributors (CC BY 4.0)."

const (
	readingVerbs = "list|show|display|print|view|get|search|check|count|describe|query|inspect|find|look|lookup|compare|" +
		"monitor|calculate|report|verify|validate"
	// A subcommand with one of these names reads, whatever follows it.
	readingWords = "list|ls|show|status|info|search|describe|view|logs|inspect|version|stats|list-*|describe-*|*:list"
)

var (
	changing = regexp.MustCompile(`\b(and (\w+ )?(fix|repair|correct|set|add|apply|start|open|copy|move|clean|format|` +
		`modify|resolve)|sav(e|ing)|writ(e|ing)|` +
		`download|interactive\w*|execut(e|ing)|runs?|running an?|of an? command|(to|into) an? (\w+ )?(file|directory)|` +
		`printer|print (an? )?(file|document|test)|` +
		`check (in|out)|set ?up|initiali[sz]e|debug\w*|verbose|progress|while|during|before|switch|` +
		`fix|repair|prompt|edit|replac(e|ing)|updat(e|ing)|upgrade|install|enable|disable|creat(e|ing)|in.place|exploit|` +
		`attack|brute|inject\w*)\b`)
	secrets = regexp.MustCompile(`passw|passphrase|secret|credential|token|private key|api key|decrypt|otp|2fa|keyring|` +
		`keychain|wallet|vault|environment variables|cookie`)
)

type example struct {
	form  knowledge.Form
	reads bool
}

func main() {
	programs, guarded := map[string][]example{}, map[string]bool{}
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		command, description, _ := strings.Cut(lines.Text(), "\t")
		if strings.Contains(command, "<(") || strings.Contains(command, ">(") {
			continue
		}
		argv, err := shell.Fields(strings.TrimPrefix(command, "sudo "), func(string) string { return "x" })
		if err != nil || len(argv) == 0 || strings.ContainsAny(argv[0], "=/<!%[$ ") {
			continue
		}
		description = strings.NewReplacer("[", "", "]", "").Replace(strings.ToLower(description))
		guarded[argv[0]] = guarded[argv[0]] || secrets.MatchString(description+" "+strings.ToLower(command))
		programs[argv[0]] = append(programs[argv[0]], example{knowledge.FormOf(argv[1:]), onlyReads(description, argv[1:])})
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(header)
	for _, name := range slices.Sorted(maps.Keys(programs)) {
		if forms := formsOf(programs[name], guarded[name]); len(forms) > 0 {
			fmt.Printf("%s\t%s\n", name, strings.Join(forms, "|"))
		}
	}
}

func onlyReads(description string, args []string) bool {
	verb, _, _ := strings.Cut(description, " ")
	alarms := func(word string) bool {
		w := lang.InName(word)
		return !w.Noun && !slices.Contains([]lang.NameSense{"", "none", lang.NameReads, lang.NameWorks, lang.NameChanges}, w.Sense)
	}
	runsAnother := func(arg string) bool {
		return knowledge.Fits("command*|program*|executable|*/executable|*/program|*script*|*output*_*|*/output*", arg)
	}
	return knowledge.Fits(readingVerbs, verb) && !changing.MatchString(description) && !secrets.MatchString(description) &&
		!slices.ContainsFunc(lang.SplitName(description), alarms) && !slices.ContainsFunc(args, runsAnother)
}

// formsOf keeps the forms that no example shows to do more than read. Of a program that handles secrets, only bare lists are kept.
func formsOf(examples []example, guarded bool) (forms []string) {
	changes := func(fits func(knowledge.Form) bool) bool {
		return slices.ContainsFunc(examples, func(e example) bool { return !e.reads && fits(e.form) })
	}
	var flags []string
	hasSubcommands := false
	for _, e := range examples {
		words := e.form.Words
		at := slices.IndexFunc(words, func(word string) bool { return knowledge.Fits(readingWords, word) })
		flags, hasSubcommands = append(flags, e.form.Flags...), hasSubcommands || len(words) > 0
		under := func(f knowledge.Form) bool { return len(f.Words) > at && slices.Equal(f.Words[:at+1], words[:at+1]) }
		if at >= 0 && e.reads && !guarded {
			forms = append(forms, knowledge.Subcommands)
		}
		switch {
		case !e.reads, knowledge.Fits("--help|--version", strings.Join(e.form.Flags, " ")): // any program is known to read then
		case guarded && (at < 0 || !knowledge.Fits("list|ls|status|version", words[at]) || len(e.form.Flags)+e.form.Operands > 0):
		case at >= 0 && !guarded && !changes(under):
			forms = append(forms, strings.Join(words[:at+1], " ")+" *")
		case !changes(func(f knowledge.Form) bool { return f.String() == e.form.String() }):
			forms = append(forms, e.form.String())
		}
	}
	if len(examples) > 1 && !guarded && !hasSubcommands && !changes(func(knowledge.Form) bool { return true }) {
		slices.Sort(flags)
		forms = []string{strings.Join(append(slices.Compact(flags), "+"), " ")}
	}
	slices.Sort(forms)
	return slices.Compact(slices.DeleteFunc(forms, func(form string) bool { return strings.Contains(form, "|") }))
}
