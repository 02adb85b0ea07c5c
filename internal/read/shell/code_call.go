package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

func (s *scanner) called(i int, args [][]token) {
	name, verb := s.tokens[i].text, ""
	if s.lang == langPython {
		args = positional(args)
	}
	for _, full := range s.fullNames(i) {
		if found, given := s.verb(full, i, args); found != "" {
			verb, args = found, given
			break
		}
	}
	switch k, isKind := kindNamed(verb); {
	case verb == "":
	case isKind && s.lang == langMongo:
		s.note(k)
	case isKind && !s.serves:
		s.add(finding{kind: k, card: about("shellcard.calls", strings.TrimPrefix(name, "."))})
	case !isKind && len(args) > 0:
		s.calledWith(verb, args)
	case verb == "delete" && s.lang == langPerl:
		s.remove([]word{unresolved("$_")})
	}
}

// tidiesUp reports whether a call that sounds grave only flushes a stream or closes a connection.
func (s *scanner) tidiesUp(name string, args [][]token) bool {
	return strings.HasSuffix(name, ".flush") && !strings.Contains(strings.ToLower(name), "cache") ||
		s.lang == langJS && len(args) == 0 && strings.HasSuffix(name, ".destroy") && !s.mentions("models sequelize")
}

// verb looks a call up. For a method of a path, it puts that path first among the arguments.
func (s *scanner) verb(name string, i int, args [][]token) (string, [][]token) {
	if s.lang == langMongo {
		return s.classify("calls/mongo", name), args
	}
	if s.lang == langGo {
		if strings.HasSuffix(name, "Context") && len(args) > 0 {
			args = args[1:]
		}
		return s.classify("calls/go", name), args
	}
	verb := s.classify("calls/code", name)
	withReceiver := func() [][]token { return append([][]token{s.receiver(i)}, args...) }
	makesPath := func(t token) bool { return t.is("*Path|*Path.home|Pathname*|path") }
	switch method, isMethod := strings.CutSuffix(verb, "_self"); {
	case isMethod && method != "put" && (method == "write" || method == "show" || slices.ContainsFunc(s.substituted(s.receiver(i)), makesPath)):
		return method, withReceiver()
	case isMethod && method == "put" && s.lang == langRuby && slices.ContainsFunc(s.receiver(i), makesPath):
		return "write", withReceiver()
	case isMethod && method == "open":
		return method, args
	case isMethod:
		return "", nil
	case verb == "" && s.typed && len(args) > 1 && knowledge.Fits("w|wb|w:*", strings.TrimPrefix(s.text(args[1]), placeholder)) && isFileName(args[0]):
		return "open", args // an archive or some other kind of file
	case knowledge.Fits("*.delete|*.put|*.patch", name) && len(args) > 0 && knowledge.Fits("http://*|https://*", s.text(args[0])):
		return kinds[changesRemote].name, args
	case verb == "eval" && name == "exec" && s.lang != langPython && s.lang != langJS:
		return "shell", args
	case name == "kill" && s.lang != langPerl:
		return "", nil
	case verb == "manage" && s.typed && !s.serves:
		return "shell", append([][]token{{{quoted, "django-admin"}}}, args...)
	case s.connects && strings.HasSuffix(name, ".sync") && strings.Contains(written(slices.Concat(args...)), "force:true"):
		return kinds[losesData].name, args
	case verb == "git" && s.typed:
		return "shell", append([][]token{{{quoted, "git"}}, {{quoted, name[strings.LastIndexByte(name, '.')+1:]}}}, args...)
	case verb == "delete" && strings.Contains(name, ".") && (len(args) == 0 || len(args[0]) > 1 && args[0][1].is("=")):
		return verb, withReceiver()
	case verb == "wipe" && len(args) == 0: // with arguments, it is a method of a map or a data frame
		return kinds[losesData].name, args
	case verb == "empty" && (len(args) > 0 && args[0][0].is("0") || len(args) == 0 && s.mentions("r+") && !s.mentions("write dump")):
		file := s.openedBy(s.receiver(i))
		delete(s.opened, s.path(file).text)
		return "write", [][]token{file}
	case s.connects && knowledge.Fits("|wipe|empty", verb) && !s.tidiesUp(name, args):
		if k, _ := soundsLike(name[strings.LastIndexByte(name, '.')+1:]); k == risky && (!strings.HasSuffix(name, ".remove") || len(args) == 0 || keyword(args, "force|v") != nil) {
			return kinds[risky].name, args
		}
	}
	return verb, args
}

func (s *scanner) calledWith(verb string, args [][]token) {
	switch verb {
	case "delete":
		if len(args) > 1 && strings.HasPrefix(s.text(args[0]), "-") { // as in rm("-rf", dir)
			args = args[1:]
		} else if s.lang != langPerl && s.lang != langRuby {
			args = args[:1]
		}
		if len(args[0]) > 0 && args[0][0].is("[") {
			args = arguments(args[0][1:])
		}
		for _, arg := range args {
			if len(arg) > 1 && arg[1].is(":") { // an option of Ruby's
				continue
			}
			w := s.path(arg)
			if s.lang == langJS {
				w = s.ownGlobs([]word{w})[0] // the packages that delete take patterns
			}
			if s.blind = s.blind || w.open; !w.open || !s.temps && !s.partial && (s.inline || !s.serves) {
				s.remove([]word{w})
			}
		}
	case "delete_named":
		if w := s.path(args[0]); !w.open {
			s.remove([]word{w})
		}
	case "map":
		if name := s.text(args[0]); len(args) > 1 && s.classify("calls/code", name) == "delete" {
			s.calledWith("delete", args[1:])
		}
	case "cd":
		s.scope.dir = s.locate(s.path(args[0]), true)
	case "export":
		if w := s.path(args[0]); !w.open {
			s.file("write", args)
		}
	case "download":
		if len(args) > 1 {
			s.calledWith("export", args[1:])
		}
	case "unpack":
		if len(args) > 1 && s.inline && !s.path(args[1]).open {
			s.extract(s.path(args[0]), []word{s.path(args[1])}, 0, false)
		}
	case "redis":
		argv := []string{"redis-cli"}
		for _, arg := range args {
			argv = append(argv, strings.Fields(s.text(arg))...)
		}
		if s.typed && s.connects {
			s.newCall(strings.Join(argv, " "), s.scope).exec(literals(argv), s.scope)
		}
	case "ssh":
		if command := s.text(args[0]); parses(command) {
			s.source(command, s.scope.elsewhere(onRemote, "ssh"))
		}
	case "signal":
		if !s.serves && (len(args) < 2 || written(args[1]) != "0" && written(args[0]) != "0") {
			s.note(changesSystem)
		}
	case "sysopen":
		if len(args) > 2 && strings.Contains(written(args[2]), "O_TRUNC") {
			s.file("write", args[1:])
		}
	case "table":
		if slices.ContainsFunc(slices.Concat(args...), func(t token) bool { return t.class == quoted && t.text == "replace" }) && !s.serves {
			s.note(losesData)
		}
	case "in_place":
		if s.typed && s.mentions("inplace") && !s.mentions("print write") {
			s.file("write", args)
		}
		s.alter("alter", args)
	case "append", "alter", "permit":
		s.alter(verb, args)
	case "open", "show", "write":
		s.file(verb, args)
	case "mv", "cp":
		if len(args) < 2 {
			return
		}
		if from, to := s.path(args[0]), s.path(args[1]); s.inline && !to.open && (!from.open || verb == "mv" && s.typed && !s.temps && !s.disk.inProject(s.locate(to, true))) {
			argv := []word{{text: verb}, {text: "--"}, from, to}
			s.newCall(joined(argv).text, s.scope).exec(argv, s.scope)
		} else {
			s.blind = true
		}
	case "shell":
		s.command(args)
	case "sql":
		if !s.serves {
			s.sqlText(s.textOrFile(args[0]), false)
		}
	case "command":
		s.serverCommand(args[0])
	case "eval":
		s.evaluated(args[0])
	case "request":
		if !s.serves && slices.ContainsFunc(slices.Concat(args...), changesByHTTP) {
			s.note(sends)
		}
	}
}

// mentions reports whether the code holds any of some texts. Each search counts as work.
func (s *scanner) mentions(texts string) bool {
	return s.spend(len(s.code)/4) && containsAny(s.code, texts)
}

// writesNothing reports whether the code opens a file only to empty it.
func (s *scanner) writesNothing() bool {
	s.spend(len(s.code) / 16)
	writes := strings.Count(s.code, ".write")
	return writes == 1 && s.mentions(`.write("") .write('')`) || writes == 0 && s.mentions(`"w").close( 'w').close(`)
}

func isFileName(expr []token) bool {
	return len(expr) == 1 && expr[0].class == quoted && strings.Contains(expr[0].text, ".")
}

func changesByHTTP(t token) bool {
	return t.class == quoted && knowledge.Fits("POST|PUT|PATCH|DELETE", strings.ToUpper(t.text)) || t.is("data|http.MethodP*|http.MethodDelete")
}

func (s *scanner) file(verb string, args [][]token) {
	w, mode := s.path(args[0]), ""
	if verb == "open" && len(args) > 1 {
		mode = s.text(args[1])
		if flags := written(args[1]); strings.Contains(flags, "TRUNC") {
			mode = "w"
		} else if containsAny(flags, "O_WRONLY O_RDWR") {
			mode = "a"
		}
		if s.lang == langPerl && len(args) > 2 {
			w = s.path(args[2])
		} else if name := strings.TrimLeft(mode, "<>"); s.lang == langPerl {
			w, mode = literal(strings.TrimSpace(name)), strings.TrimSuffix(mode, name)
		}
	}
	if s.lang == langPerl && strings.HasPrefix(strings.TrimSpace(w.text), "|") {
		sc := s.scope.process()
		sc.stdin = stream{fed: true}
		s.source(strings.TrimLeft(w.script(), "| "), sc)
		return
	}
	if verb == "write" && readsBack(args) {
		s.opened[w.text] = true
	}
	if s.typed && s.opened[w.text] && s.writesNothing() {
		delete(s.opened, w.text) // whatever was read is not written back
	}
	mode = strings.TrimPrefix(mode, placeholder) // from mode="w"
	replaces, adds := verb == "write" || knowledge.Fits("w|w+|wb*|wt*|w:*|>", mode), knowledge.Fits("a|a+|ab*|at*|r+*|>>", mode)
	s.blind = s.blind || w.open && (replaces || adds)
	switch {
	case w.open && !replaces:
		s.opened[w.text] = true
	case w.open && s.typed && len(s.opened) == 0 && !s.temps:
		s.add(finding{kind: losesUnknown, targets: []string{w.text}, card: s.doubt(w), effects: engine.EffectFileWrite})
	case w.open:
	case replaces && s.inline && !s.opened[w.text]:
		s.write(w, stream{})
	case replaces || adds:
		if s.edit(w); s.inline && s.spend(len(s.tokens)) {
			s.disk.revise(s.locate(w, true), stringsIn(s.tokens)...)
		}
	case s.inline:
		s.opened[w.text] = true
		s.show(w)
	}
}

// alter covers the calls that change a file and keep what it holds.
func (s *scanner) alter(verb string, args [][]token) {
	if verb != "alter" {
		args = args[:1]
	}
	for _, arg := range args[:min(len(args), 2)] {
		switch w := s.path(arg); {
		case w.open:
			s.blind = true
		case verb == "append" || verb == "permit" && s.typed:
			s.edit(w)
		default:
			s.guard(w, s.locate(w, true), false)
		}
	}
}

// readsBack reports whether what a call writes to a file is made by reading the same file.
func readsBack(args [][]token) bool {
	file := written(args[0])
	return slices.ContainsFunc(args[1:], func(arg []token) bool {
		return containsAny(written(arg), file+".read_text( readFileSync("+file+", readFileSync("+file+")") && !strings.Contains(file, " ")
	})
}
