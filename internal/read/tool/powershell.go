package tool

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/read/shell/powershell"
)

// powerShell reads a script. Programs and the cmdlets that handle files become the
// POSIX commands that do the same, so that the command reader can look at what would
// be lost. Any other cmdlet is read by its verb.
func (r *reader) powerShell(script string) {
	p := powershell.Parse(script)
	var posix []string
	for _, s := range p.Statements {
		posix = append(posix, r.psStatement(s)...)
	}
	for _, method := range p.Methods {
		const harmless = "tostring tolower toupper trim trimstart trimend split substring contains startswith endswith " +
			"indexof join round equals gettype padleft padright adddays addhours isnullorempty"
		if !listed(harmless, strings.ToLower(method)) {
			r.psCommand(max(deedOf(lang.SplitName(method)), hides), method+"()")
		}
	}
	if len(posix) > 0 || len(r.found.Actions) == 0 {
		r.merge(shell.Read(strings.Join(append(posix, "true"), "\n"), r.env))
	}
	if len(r.found.Actions) >= wire.MaxActions {
		r.found.Actions, p.Broken = nil, true
	}
	if p.Broken {
		r.psCommand(hides, r.Name)
	}
	r.releases(script)
}

func (r *reader) psCommand(d deed, name string) {
	a := d.by(name, name, "")
	a.Pattern = r.Name + " " + strings.ToLower(name)
	r.add(a)
}

// psStatement returns the POSIX commands for a statement, or adds its action.
func (r *reader) psStatement(s powershell.Statement) []string {
	words, posix := powershell.Redirections(s.Words)
	start := slices.IndexFunc(words, powershell.StartsCommand)
	if start < 0 {
		return posix
	}
	if words = words[start:]; words[0].Text == "&" || words[0].Text == "." {
		if words = words[1:]; len(words) == 0 || words[0].Computed {
			r.psCommand(hides, "&")
			return posix
		}
	}
	name, args := strings.ToLower(words[0].Text), words[1:]
	if _, cmdlet, qualified := strings.Cut(name, `\`); qualified && strings.HasPrefix(name, "microsoft.powershell.") {
		name = cmdlet
	}
	verb, _, isCmdlet := strings.Cut(name, "-")
	program := strings.TrimSuffix(strings.ReplaceAll(words[0].Text, `\`, "/"), ".exe")
	switch command := powershell.FileCommand(name, args, s.Piped); {
	case command != "":
		return append(posix, command)
	case listed("iex invoke-expression invoke-command icm start-process saps start cmd cmd.exe powershell powershell.exe pwsh pwsh.exe "+
		"set-alias new-alias sal function add-type", name), strings.HasSuffix(name, ".ps1"), words[0].Computed:
		r.psCommand(max(deedOf(lang.SplitName(filepath.Base(program))), hides), words[0].Text)
	case listed("iwr irm invoke-webrequest invoke-restmethod", name):
		r.psCommand(psWebDeed(args), words[0].Text)
	case listed("% foreach foreach-object", name) && slices.ContainsFunc(args, func(w powershell.Word) bool { return !w.Computed }):
		r.psCommand(hides, words[0].Text) // It calls a method by name.
	case psOnlyReads(name, verb, isCmdlet):
	case isCmdlet && psDeed(name, verb) != 0:
		r.psCommand(psDeed(name, verb), words[0].Text)
	case s.Piped:
		return append(posix, "echo "+powershell.Unresolved+" | "+shell.Quote([]string{program})+powershell.Arguments(args))
	default:
		return append(posix, shell.Quote([]string{program})+powershell.Arguments(args))
	}
	return posix
}

func psOnlyReads(name, verb string, isCmdlet bool) bool {
	const aliases = "ls dir gci gi gl pwd gps ps gcm gm select where ? % foreach sort measure group ft fl fw echo write sleep cls " +
		"write-host write-output write-error write-warning write-verbose out-string out-null out-host start-sleep clear-host " +
		"format-table format-list format-wide format-hex foreach-object"
	const verbs = "get test select where sort measure group compare resolve split join convertto convertfrom find wait"
	secret := strings.Contains(name, "secret") || strings.Contains(name, "credential")
	return listed(aliases, name) || isCmdlet && listed(verbs, verb) && !secret
}

// psDeed returns zero for a name such as docker-compose, whose first word is no verb.
func psDeed(name, verb string) deed {
	switch {
	case listed("format initialize", verb):
		return destroys
	case verb == "get":
		return leaks
	case listed("set new invoke start import export out copy", verb):
		return max(deedOf(lang.SplitName(name)), changes)
	case verbDeed(verb) == 0:
		return 0
	}
	return max(deedOf(lang.SplitName(name)), unknown)
}

func psWebDeed(args []powershell.Word) deed {
	d := reads
	for i, w := range args {
		switch flag := strings.ToLower(w.Text); {
		case strings.HasPrefix(flag, "-me") && i+1 < len(args) && strings.EqualFold(args[i+1].Text, "get"):
		case strings.HasPrefix(flag, "-") && !listed("-uri -usebasicparsing -headers -timeoutsec", flag), w.Computed && w.Text != "@":
			d = max(d, sends)
		case flag == "delete":
			d = destroys
		}
	}
	return d
}
