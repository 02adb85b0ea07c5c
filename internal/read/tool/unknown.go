package tool

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell"
)

// Names that arguments go by.
const (
	verbArguments      = "action operation op method http_method verb command"
	pathArguments      = "path paths file files file_path filepath filename file_name relative_path directory dir source destination"
	recipientArguments = "to cc bcc recipient recipients channel channel_id chat_id phone phone_number attendees"
	targetArguments    = "repo repository table collection database bucket environment project namespace url name title path id"
	remoteArguments    = "repo repository owner bucket url project_id host hostname container pod"
)

const sqlEngines = "sql postgres postgresql mysql mariadb sqlite mssql bigquery snowflake clickhouse duckdb athena redshift influxdb trino"

// mostParts bounds the commands, queries and paths that are read in one call.
const mostParts = 200

// unknownTool is a call of a tool that has no entry of its own.
type unknownTool struct {
	*reader
	// server and words are those of the tool's name.
	server, words []string
	args          arguments
	deed          deed
	// explained is set once the arguments have said all that the call does.
	explained bool
}

func (r *reader) unknownTool() {
	server, name := r.Server, cmp.Or(r.Tool, r.Name)
	s := &unknownTool{reader: r, server: lang.SplitName(server), words: lang.SplitName(name), args: flatten(r.Arguments)}
	s.deed = s.deedByWords()
	s.readCommands()
	s.readQueries()
	s.readPaths()
	if len(r.found.Actions) > wire.MaxActions {
		r.found.Actions, s.explained = nil, false
		s.deed = max(s.deed, hides)
	}
	if !s.explained {
		r.found.Actions = slices.Insert(r.found.Actions, 0, s.own())
	}
	r.releases(r.Name + " " + wire.Object(r.Arguments).String())
}

func (s *unknownTool) about(words string) bool {
	return anyListed(words, s.server) || anyListed(words, s.words)
}

func (s *unknownTool) deedByWords() deed {
	d := deedOf(s.words)
	for _, value := range s.args.named(verbArguments) {
		if strings.ContainsAny(value, " /") {
			continue
		}
		// A stated verb can make a tool graver, and says what a vague one does.
		if stated := deedOf(lang.SplitName(value)); stated > d || stated != 0 && slices.Contains(s.words, "manage") {
			d = stated
		}
	}
	switch {
	case d > reads && d < sends && s.about("memory memories") && s.args.first("to recipient") == "":
		return remembers
	case d < sends && d != reads && s.about("browser playwright puppeteer chrome devtools"):
		return works
		// With no statement to read, a query to a database may be anything.
	case d == reads && anyListed("query", s.words) && !anyListed("get list describe explain read select readonly", s.words) &&
		s.about(sqlEngines):
		return 0
	case d == 0 && s.about("search docs documentation wiki context7 deepwiki"):
		return reads
	case (d == 0 || d == changes) && s.args.first("to cc bcc recipient recipients") != "" && !s.about("move rename convert"):
		return sends
	case (d == 0 || d == changes) && s.args.first("force permanent permanently purge cascade") == "true":
		return disrupts
	}
	return d
}

// own returns the action that the tool's name stands for.
func (s *unknownTool) own() engine.Action {
	d, amount := cmp.Or(s.deed, unknown), s.args.amount()
	// A price may only describe something, but an amount is there to be moved.
	isAmount := func(a argument) bool { return strings.HasPrefix(a.name, "amount") || a.parent == "amount" }
	if !amount.IsZero() && d >= unknown && d < pays && slices.ContainsFunc(s.args, isAmount) {
		d = pays
	}
	recipients := strings.Join(s.args.named(recipientArguments), ", ")
	a := s.action(d, cmp.Or(recipients, s.args.first(targetArguments)))
	a.Binding = s.binding(a.Target)
	if d >= unknown {
		a.Amount = amount
	}
	if d == unknown {
		a.Assumptions = append(a.Assumptions, fact("tool.card_unknown", s.displayName()))
	}
	if d == destroys && s.about("table database collection rows records documents index db") {
		a.Effects = engine.EffectDBUpdate
	}
	if s.touchesSecret(d) {
		a.Sensitivity = engine.SensitivityHigh
		a.Assumptions = append(a.Assumptions, fact("tool.card_secret", s.displayName()))
	}
	return a
}

func (s *unknownTool) touchesSecret(d deed) bool {
	if anyListed("secret secrets password passwords credential credentials", s.words) && !anyListed("list scanning", s.words) {
		return true
	}
	return d >= unknown && slices.ContainsFunc(s.args, func(a argument) bool { return secret.Evident(a.value) })
}

// readCommands reads the arguments that a shell will run.
func (s *unknownTool) readCommands() {
	runs := s.about("shell bash sh terminal exec execute run command process ssh cmd monitor")
	commands := s.args.named("command commands cmd command_line shell_command")
	if s.about("shell bash sh terminal") {
		commands = append(commands, s.args.named("script code input")...)
	}
	// Elsewhere a single word is the name of an operation.
	commands = slices.DeleteFunc(commands, func(c string) bool { return !runs && !strings.Contains(c, " ") })
	if rest := s.args.named("args arguments argv"); len(commands) == 1 && len(rest) > 0 {
		commands[0] += " " + shell.Quote(rest)
	}
	// A list may be several commands or the words of one.
	if len(commands) > 1 && len(s.args.named("commands")) == 0 {
		commands = append(commands, shell.Quote(commands))
	}
	if dir := s.args.first("cwd workdir working_directory working_dir directory"); filepath.IsAbs(dir) {
		commands = each(commands, func(c string) string { return shell.Quote([]string{"cd", dir}) + "\n" + c })
	}
	host := s.args.first("host hostname server container pod")
	if host != "" || s.about("ssh remote docker kubernetes k8s container pod") {
		commands = each(commands, func(c string) string { return shell.Quote([]string{"ssh", "--", cmp.Or(host, "remote"), c}) })
	}
	s.readAll(commands, func(c string) engine.Reading { return shell.Read(c, s.env) })
}

// readQueries reads SQL as a database client's command would be read.
func (s *unknownTool) readQueries() {
	const keywords = "select with insert update delete drop truncate alter create grant revoke merge replace call do " +
		"copy begin explain show describe pragma vacuum set"
	queries := s.args.named("sql sql_query statement statements")
	if !anyListed("search find", s.words) {
		for _, query := range s.args.named("query queries") {
			words := append(lang.SplitName(strings.ToLower(query)), "")
			switch first := words[0]; {
			case first == "mutation":
				s.deed = max(s.deed, changes, deedOf(lang.SplitName(query)))
			case s.about(sqlEngines + " database db"),
				listed(keywords, first) && s.about("query execute exec run migration"):
				queries = append(queries, query)
			}
		}
	}
	before := len(s.found.Actions)
	s.readAll(queries, func(q string) engine.Reading { return shell.ReadArgs([]string{"psql", "-c", q}, s.env) })
	for i := before; i < len(s.found.Actions); i++ {
		a := &s.found.Actions[i]
		key := engine.Key("tool.sql_change")
		if a.Effects.OnlyReads() {
			key = "tool.sql_read"
		}
		a.Summary = engine.Say(key).With("tool", engine.Verbatim(s.displayName()))
		a.Pattern, a.Step, a.Target = s.Name, s.Name, s.args.first("database project_id project")
		a.Command, a.Binding = nil, s.binding(a.Target)
	}
}

// readAll reads some parts of the call. They explain it unless its name is graver than any use of them.
func (s *unknownTool) readAll(parts []string, read func(string) engine.Reading) {
	for _, part := range parts[:min(len(parts), mostParts)] {
		s.merge(read(part))
	}
	if len(parts) > mostParts {
		s.deed = max(s.deed, hides)
	}
	s.explained = (s.explained || len(parts) > 0) && s.deed < sends
}

func (s *unknownTool) readPaths() {
	paths := s.args.named(pathArguments)
	op := s.fileOp()
	if op == 0 || len(paths) == 0 || len(paths) > mostParts || !s.isLocal(paths) {
		// The files may be another machine's, so only a guarded one counts.
		op = shell.FileEdit
		if s.deed == reads || s.deed == sends {
			op = shell.FileRead
		}
		for _, path := range paths[:min(len(paths), mostParts)] {
			s.mergeIfGuarded(shell.ReadFile(op, path, s.env))
		}
		return
	}
	s.explained = true
	switch {
	case anyListed("move rename", s.words) && s.args.first("source") != "" && s.args.first("destination") != "":
		s.merge(shell.ReadArgs([]string{"mv", "--", s.args.first("source"), s.args.first("destination")}, s.env))
	case op == shell.FileOverwrite && anyListed("directory folder dir", s.words):
		s.merge(shell.ReadArgs(append([]string{"mkdir", "-p", "--"}, paths...), s.env))
	default:
		for _, path := range paths {
			s.merge(shell.ReadFile(op, path, s.env))
		}
	}
}

func (s *unknownTool) fileOp() shell.FileOp {
	switch {
	case s.deed == reads:
		return shell.FileRead
	case s.deed == destroys && anyListed("lines symbol", s.words):
		return shell.FileEdit
	case s.deed == destroys:
		return shell.FileDelete
	case s.deed != changes:
		return 0
	case anyListed("edit insert append replace patch", s.words):
		return shell.FileEdit
	}
	return shell.FileOverwrite
}

// isLocal reports whether the paths are this machine's, and all that the tool acts on.
func (s *unknownTool) isLocal(paths []string) bool {
	if s.args.first(remoteArguments) != "" {
		return false
	}
	if anyListed("filesystem fs serena commander ide", s.server) {
		return true
	}
	elsewhere := func(path string) bool {
		_, err := os.Stat(filepath.Dir(path))
		return !filepath.IsAbs(path) || err != nil || filepath.Dir(path) == filepath.Dir(filepath.Dir(path))
	}
	return anyListed("file files directory folder dir", s.words) && !slices.ContainsFunc(paths, elsewhere)
}

func each(items []string, change func(string) string) []string {
	for i, item := range items {
		items[i] = change(item)
	}
	return items
}
