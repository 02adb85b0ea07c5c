package powershell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell/posix"
)

// Other is a command that has no like in POSIX.
type Other struct {
	Name string
	Sort Sort
	// Method is GET, POST or DELETE, for a request.
	Method string
}

// Sort says how much can be told of an [Other].
type Sort uint8

// The sorts.
const (
	Cmdlet  Sort = iota + 1 // its name says what it does
	Method                  // of .NET
	Hidden                  // it runs code that is not in the script
	Request                 // over HTTP
)

func listed(words, word string) bool { return slices.Contains(strings.Fields(words), word) }

// POSIX returns the programs and the cmdlets that handle files as a POSIX script, and whatever else does more than read.
func (p *Script) POSIX() (script string, others []Other) {
	var lines []string
	for _, s := range p.Statements {
		words, written := redirections(s.Words)
		line, other := translate(words, s.Piped)
		if lines = append(append(lines, written...), line); other.Sort != 0 {
			others = append(others, other)
		}
	}
	for _, method := range p.Methods {
		const harmless = "tostring tolower toupper trim trimstart trimend split substring contains startswith endswith " +
			"indexof join round equals gettype padleft padright adddays addhours isnullorempty " +
			"isnullorwhitespace getfullpath getfilename getextension getdirectoryname gettemppath combine exists floor ceiling"
		if !listed(harmless, strings.ToLower(method)) {
			others = append(others, Other{Name: method + "()", Sort: Method})
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n")), others
}

func translate(words []Word, piped bool) (line string, other Other) {
	start := slices.IndexFunc(words, StartsCommand)
	if start < 0 {
		return "", other
	}
	if words = words[start:]; words[0].Text == "&" || words[0].Text == "." {
		if words = words[1:]; len(words) == 0 || words[0].Computed {
			return "", Other{Name: "&", Sort: Hidden}
		}
	}
	name, args := strings.ToLower(words[0].Text), words[1:]
	if _, cmdlet, qualified := strings.Cut(name, `\`); qualified && strings.HasPrefix(name, "microsoft.powershell.") {
		name = cmdlet
	}
	verb, _, hasVerb := strings.Cut(name, "-")
	other.Name = words[0].Text
	switch line = fileCommand(name, args, piped); {
	case line != "", onlyReads(name, verb, hasVerb, args):
	case name == "function":
		other.Sort = Method // Its body is among the statements, but it may take the name of anything.
	case words[0].Computed, listed("iex invoke-expression invoke-command icm start-process saps start set-alias new-alias sal add-type "+
		"% foreach foreach-object", name):
		other.Sort = Hidden
	case listed("iwr irm invoke-webrequest invoke-restmethod", name):
		other.Sort, other.Method = Request, methodOf(args)
	case hasVerb && !strings.Contains(name, ".") && isVerb(verb):
		other.Sort = Cmdlet
	default:
		program := strings.TrimSuffix(strings.ReplaceAll(words[0].Text, `\`, "/"), ".exe")
		if line = posix.Quote([]string{program}) + arguments(args); piped {
			line = "echo " + posix.Unresolved + " | " + line
		}
	}
	return line, other
}

// isVerb tells a cmdlet from a program such as docker-compose.
func isVerb(word string) bool {
	w := lang.InName(word)
	return listed("format initialize set new invoke start import export out copy", word) || w.Sense != "" && !w.Noun
}

func onlyReads(name, verb string, hasVerb bool, args []Word) bool {
	const aliases = "ls dir gci gi gl pwd gps ps gcm gm select where ? sort measure group ft fl fw echo write sleep cls " +
		"write-host write-output write-error write-warning write-verbose out-string out-null out-host start-sleep clear-host " +
		"format-table format-list format-wide format-hex set-strictmode"
	const verbs = "get test select where sort measure group compare resolve split join convertto convertfrom find wait"
	if listed("% foreach foreach-object", name) {
		return !slices.ContainsFunc(args, func(w Word) bool { return !w.Computed }) // A plain word is a method to call.
	}
	secret := strings.Contains(name, "secret") || strings.Contains(name, "credential")
	return listed(aliases, name) || hasVerb && listed(verbs, verb) && !secret
}

func methodOf(args []Word) string {
	method := "GET"
	for i, w := range args {
		switch flag := strings.ToLower(w.Text); {
		case flag == "delete":
			return "DELETE"
		case strings.HasPrefix(flag, "-me") && i+1 < len(args) && strings.EqualFold(args[i+1].Text, "get"):
		case strings.HasPrefix(flag, "-") && !listed("-uri -usebasicparsing -headers -timeoutsec", flag), w.Computed && w.Text != "@":
			method = "POST"
		}
	}
	return method
}
