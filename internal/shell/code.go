package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/shell/knowledge"
)

// A scanner looks through Python, JavaScript, Ruby, Perl or PHP for calls that are a sign of danger.
type scanner struct {
	*call
	lang   language
	code   string
	tokens []token
	vars   map[string][]token
	opened map[string]bool // files that the code reads, so that writing them back is an edit
	// inline code is written for the occasion; a file of the project may hold much that this run never reaches.
	inline bool
	typed  bool // it is in the command itself, not in any file
	serves bool // a server or a test, whose queries and requests are not this command's doing
	temps  bool // it makes temporary files
}

func (c *call) scan(code string, lang language, script string, inline bool) {
	defer c.leave()
	if !c.enter() || !c.spend(4*len(code)) {
		return
	}
	inner := *c
	inner.scope = c.scope.branch()
	inner.scope.stdin = stream{}
	if inner.scope.script = script; script == "" {
		inner.scope.script = c.name
	}
	inner.rate = nil
	s := scanner{
		call: &inner, lang: lang, code: code, tokens: tokenize(code, lang), inline: inline, typed: script == "" && c.scope.script == "",
		vars: map[string][]token{}, opened: map[string]bool{},
		serves: script != "" && isCheck(script[strings.LastIndexByte(script, '/')+1:]) || containsAny(code, ":memory: .listen( @app. @router. app.run( uvicorn.run("),
		temps:  containsAny(code, "tempfile mkdtemp tmpdir mktmpdir tmp_path Tempfile File::Temp tempnam"),
	}
	before := len(c.step.findings)
	for i := range s.tokens {
		s.at(i)
	}
	if script != "" && len(c.step.findings) > before && c.step.script == "" {
		c.step.script = script
	}
	c.out.secret = c.out.secret || inner.out.secret
}

func (s *scanner) at(i int) {
	t, rest := s.tokens[i], s.tokens[i+1:]
	next := token{}
	if len(rest) > 0 {
		next = rest[0]
	}
	switch {
	case t.class == backticks:
		s.source(t.text, s.scope.child())
	case t.class != identifier:
	case i > 0 && s.tokens[i-1].is("for|as|of"):
		delete(s.vars, t.text)
	case i > 0 && s.tokens[i-1].is("def|function|sub"):
	case next.is("=") && len(rest) > 1 && !rest[1].is("=|>") && (i == 0 || !s.tokens[i-1].is("(|,")):
		s.vars[t.text] = s.substituted(argument(rest[1:]))
	case next.is("("):
		s.called(i, arguments(rest[1:]))
	case i > 0 && s.tokens[i-1].is("(") && next.is(",|)") && strings.Contains(t.text, ".") && s.classify("calls/code", t.text) == "delete":
		s.calledWith("delete", [][]token{{t}}) // handed to map or forEach
	case s.lang == langRuby || s.lang == langPerl:
		if next.class == punctuation && !next.is("<|@") {
			rest = nil
		}
		s.called(i, arguments(rest))
	}
}

// substituted replaces the variables in an expression with what they were last given.
func (s *scanner) substituted(expr []token) (out []token) {
	for _, t := range expr {
		if value, ok := s.vars[t.text]; ok && t.class == identifier && len(out)+len(value) < maxExpression {
			out = append(out, value...)
		} else {
			out = append(out, t)
		}
	}
	return out
}

// path works out an expression made of strings and of the usual functions that join them.
func (s *scanner) path(expr []token) word {
	var parts []string
	separator, isGlob := "/", false
	for _, t := range s.substituted(expr) {
		switch {
		case t.class == quoted && !strings.Contains(t.text, placeholder):
			parts = append(parts, t.text)
		case t.is("+|."):
			separator = ""
		case t.is("*Path.home|*homedir|Dir.home"):
			parts = append(parts, "~")
		case t.is("glob|Dir.glob"):
			isGlob = true
		case !t.is("(|)|,|/|*Path|*path.join|*path.resolve|File.join|*expanduser|*abspath|*expand_path|str|\n"):
			return unresolved(written(expr))
		}
	}
	if len(parts) == 0 {
		return unresolved(written(expr))
	}
	name := s.disk.expandHome(strings.Join(parts, separator))
	if isGlob {
		return somewhereUnder(s.locate(word{text: name[:strings.LastIndexByte(name, '/')+1] + "."}, true))
	}
	return word{text: name}
}

func written(expr []token) string {
	var text strings.Builder
	for _, t := range expr {
		text.WriteString(strings.ReplaceAll(t.text, placeholder, "…"))
	}
	return shorten(text.String())
}

// text joins the strings of an expression, with a placeholder for whatever else is in it.
func (s *scanner) text(expr []token) string {
	var text strings.Builder
	for _, t := range s.substituted(expr) {
		if t.class == quoted {
			text.WriteString(strings.NewReplacer("%s", placeholder, "{}", placeholder).Replace(t.text))
		} else if t.class == identifier && !t.is("text|*.text|.split|.format") && !strings.HasSuffix(text.String(), placeholder) {
			text.WriteString(placeholder)
		}
	}
	return text.String()
}

// receiver returns what a method is called on: Path("x") in Path("x").unlink(), or p in p.unlink().
func (s *scanner) receiver(i int) []token {
	if name := s.tokens[i].text; !strings.HasPrefix(name, ".") {
		return []token{{identifier, name[:max(strings.LastIndexByte(name, '.'), 0)]}}
	}
	depth := 0
	for start := i - 1; start >= max(i-maxExpression, 0); start-- {
		if t := s.tokens[start]; t.is(")") {
			depth++
		} else if t.is("(") {
			depth--
		}
		if depth == 0 {
			if start > 0 && s.tokens[start-1].class == identifier {
				start--
			}
			return s.tokens[start:i]
		}
	}
	return nil
}

func (s *scanner) called(i int, args [][]token) {
	name := s.tokens[i].text
	table := "calls/code"
	if s.lang == langMongo {
		table = "calls/mongo"
	}
	verb := s.classify(table, name)
	if method, ok := strings.CutSuffix(verb, "_self"); ok {
		verb, args = method, append([][]token{s.receiver(i)}, args...)
	} else if verb == "delete" && (len(args) == 0 || len(args[0]) > 1 && args[0][1].is("=")) && s.lang == langPython {
		args = [][]token{s.receiver(i)}
	}
	if verb == "wipe" && len(args) == 0 { // with arguments, it is a method of a map or a data frame
		verb = kinds[losesData].name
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

func (s *scanner) calledWith(verb string, args [][]token) {
	switch verb {
	case "delete":
		if s.lang != langPerl {
			args = args[:1]
		}
		for _, arg := range args {
			if w := s.path(arg); !w.open || !s.temps && (s.inline || !s.serves) {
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
	case "open", "show", "write":
		s.file(verb, args)
	case "mv", "cp":
		if len(args) < 2 {
			return
		}
		if from, to := s.path(args[0]), s.path(args[1]); s.inline && !from.open && !to.open {
			argv := []word{{text: verb}, {text: "--"}, from, to}
			s.newCall(joined(argv).text, s.scope).exec(argv, s.scope)
		}
	case "shell":
		s.command(args)
	case "sql":
		if !s.serves {
			s.sqlText(s.text(args[0]), false)
		}
	case "command":
		s.serverCommand(args[0])
	case "eval":
		s.evaluated(args[0])
	case "request":
		if text := strings.ToUpper(written(slices.Concat(args[1:]...))); !s.serves && containsAny(text, "METHOD:POST METHOD:PUT METHOD:DELETE METHOD:PATCH METHOD=POST METHOD=PUT METHOD=DELETE DATA=") {
			s.note(sends)
		}
	}
}

func (s *scanner) file(verb string, args [][]token) {
	w, mode := s.path(args[0]), ""
	if verb == "open" && len(args) > 1 {
		mode = s.text(args[1])
		if s.lang == langPerl && len(args) > 2 {
			w = s.path(args[2])
		} else if name := strings.TrimLeft(mode, "<>"); s.lang == langPerl {
			w, mode = literal(strings.TrimSpace(name)), strings.TrimSuffix(mode, name)
		}
	}
	mode = strings.TrimPrefix(mode, placeholder) // from mode="w"
	switch replaces := verb == "write" || knowledge.Fits("w|w+|wb*|wt*|>", mode); {
	case w.open && !replaces:
		s.opened[w.text] = true
	case w.open && s.typed && len(s.opened) == 0 && !s.temps:
		s.add(finding{kind: losesUnknown, targets: []string{w.text}, card: s.doubt(w), effects: engine.EffectFileWrite})
	case w.open:
	case replaces && s.inline && !s.opened[w.text]:
		s.write(w, stream{})
	case replaces || knowledge.Fits("a|a+|ab*|at*|r+*|>>", mode):
		s.edit(w)
	case s.inline:
		s.opened[w.text] = true
		s.show(w)
	}
}

// command reads what subprocess.run, system and the like would start: one string, or a list of them.
func (s *scanner) command(args [][]token) {
	var argv []string
	sc := s.scope.process()
	for i, arg := range args {
		switch arg = s.substituted(arg); {
		case len(arg) == 0:
		case len(arg) > 2 && arg[0].is("cwd"):
			sc.dir = s.locate(s.path(arg[2:]), true)
		case len(arg) > 1 && arg[0].is("{") && slices.ContainsFunc(arg, func(t token) bool { return t.is("cwd") }):
			sc.dir = ""
		case arg[0].is("["):
			for _, element := range arguments(arg[1:]) {
				argv = append(argv, s.text(element))
			}
		case i == 0 || arg[0].class == quoted:
			argv = append(argv, s.text(arg))
		}
	}
	if len(argv) == 1 {
		if _, err := parse(argv[0]); err == nil {
			s.source(argv[0], sc)
		}
		return
	}
	words := literals(argv)
	s.newCall(joined(words).text, s.scope).exec(words, sc)
}

// evaluated reads eval and exec. A string is more code (or, in JavaScript, perhaps a command); decoded or fetched code is unseen.
func (s *scanner) evaluated(expr []token) {
	expr = s.substituted(expr)
	switch {
	case slices.ContainsFunc(expr, func(t token) bool { return t.is("*decode*|*urlopen|requests.get|atob|Buffer.from|*decompress") }):
		s.unseen(stream{})
	case len(expr) == 1 && expr[0].class == quoted:
		s.scan(expr[0].text, s.lang, "", s.inline)
		if s.lang != langPython {
			s.command([][]token{expr})
			s.sqlText(expr[0].text, false)
		}
	}
}

// serverCommand reads MongoDB's runCommand, whose first key names the command.
func (s *scanner) serverCommand(expr []token) {
	at := slices.IndexFunc(expr, func(t token) bool { return t.class != punctuation })
	switch name := strings.ToLower(expr[max(at, 0)].text); {
	case knowledge.Fits("drop*|delete*", name):
		s.note(losesData)
	case !knowledge.Fits("ping|hello|ismaster|find|count|distinct|explain|currentop|top|list*|get*|*status|*stats|*info", name):
		s.note(changesData)
	}
}

// classify remembers its answers, as code repeats the same few names.
func (r *reader) classify(table, name string) string {
	key := [2]string{table, name}
	verb, ok := r.classes[key]
	if !ok && r.spend(callCost) {
		verb = knowledge.Classify(table, name)
		r.classes[key] = verb
	}
	return verb
}
