package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// A codeCall is a call in a script, with the verb that the knowledge files give it, if any.
type codeCall struct {
	name, verb string
	at         int
	args       [][]script.Token
}

func (c codeCall) as(verb string) codeCall {
	c.verb = verb
	return c
}

// before puts more arguments in front.
func (c codeCall) before(args ...[]script.Token) codeCall {
	c.args = append(args, c.args...)
	return c
}

func (c codeCall) method() string { return c.name[strings.LastIndexByte(c.name, '.')+1:] }

func stringOf(text string) []script.Token { return []script.Token{{Class: script.Quoted, Text: text}} }

func (s *scanner) called(at int, args [][]script.Token) {
	if s.Lang == script.Python {
		args = script.Positional(args)
	}
	if s.replacesDataset(codeCall{name: s.Tokens[at].Text, at: at, args: args}) {
		return
	}
	for _, name := range s.FullNames(at) {
		if c := s.lookUp(codeCall{name: name, at: at, args: args}); c.verb != "" {
			s.carryOut(c)
			return
		}
	}
}

func (s *scanner) carryOut(c codeCall) {
	switch k, isKind := kindNamed(c.verb); {
	case isKind && s.Lang == script.Mongo:
		s.note(k)
	case k == sends && s.isTrialCall(c.args):
	case isKind && !s.serves:
		s.add(finding{kind: k, card: about("shellcard.calls", strings.TrimPrefix(s.Tokens[c.at].Text, "."))})
	case !isKind && len(c.args) > 0:
		s.onFiles(c.verb, c.args)
		s.onOthers(c.verb, c.args)
	case c.verb == "delete" && s.Lang == script.Perl:
		s.remove([]word{unresolved("$_")})
	}
}

// lookUp gives a call its verb. For a method of a path, it puts that path first among the arguments.
func (s *scanner) lookUp(c codeCall) codeCall {
	switch s.Lang {
	case script.Mongo:
		return c.as(s.classify("calls/mongo", c.name))
	case script.Go:
		if strings.HasSuffix(c.name, "Context") && len(c.args) > 0 {
			c.args = c.args[1:]
		}
		return c.as(s.classify("calls/go", c.name))
	}
	c.verb = s.classify("calls/code", c.name)
	if verb, isMethod := strings.CutSuffix(c.verb, "_self"); isMethod {
		return s.pathMethod(c.as(verb))
	}
	for _, refine := range []func(codeCall) (codeCall, bool){s.byArguments, s.asCommand, s.byReceiver, s.byName} {
		if refined, ok := refine(c); ok {
			return refined
		}
	}
	return c
}

// pathMethod reads a method that means something only on a path.
func (s *scanner) pathMethod(c codeCall) codeCall {
	receiver := s.Receiver(c.at)
	makesPath := func(t script.Token) bool { return t.Is("*Path|*Path.home|Pathname*|path") }
	switch {
	case c.verb == "put" && s.Lang == script.Ruby && slices.ContainsFunc(receiver, makesPath):
		return c.as("write").before(receiver)
	case c.verb == "put":
	case c.verb == "write", c.verb == "show", slices.ContainsFunc(s.Value(receiver), makesPath):
		return c.before(receiver)
	case c.verb == "open":
		return c
	}
	return c.as("")
}

// byArguments reads the calls that their arguments give away.
func (s *scanner) byArguments(c codeCall) (codeCall, bool) {
	switch {
	case len(c.args) == 0:
	case c.verb == "" && s.typed && s.opensToWrite(c.args): // an archive or some other kind of file
		return c.as("open"), true
	case knowledge.Fits("*.delete|*.put|*.patch", c.name) && knowledge.Fits("http://*|https://*", s.Text(c.args[0])):
		return c.as(kinds[changesRemote].name), true
	case s.connects && strings.HasSuffix(c.name, ".sync") && strings.Contains(written(slices.Concat(c.args...)), "force:true"):
		return c.as(kinds[losesData].name), true
	}
	return c, false
}

func (s *scanner) opensToWrite(args [][]script.Token) bool {
	name := args[0]
	isFileName := len(name) == 1 && name[0].Class == script.Quoted && strings.Contains(name[0].Text, ".")
	return isFileName && len(args) > 1 && knowledge.Fits("w|wb|w:*", strings.TrimPrefix(s.Text(args[1]), placeholder))
}

// asCommand reads the calls that stand for a command in some languages.
func (s *scanner) asCommand(c codeCall) (codeCall, bool) {
	switch {
	case c.name == "exec" && s.Lang != script.Python && s.Lang != script.JS:
		return c.as("shell"), true
	case c.name == "kill" && s.Lang != script.Perl:
		return c.as(""), true
	case c.verb == "manage" && s.typed && !s.serves:
		return c.as("shell").before(stringOf("django-admin")), true
	case c.verb == "git" && s.typed:
		return c.as("shell").before(stringOf("git"), stringOf(c.method())), true
	}
	return c, false
}

// byReceiver reads the calls that act on what they are called on.
func (s *scanner) byReceiver(c codeCall) (codeCall, bool) {
	bare := len(c.args) == 0
	switch c.verb {
	case "delete":
		onlyOptions := bare || len(c.args[0]) > 1 && c.args[0][1].Is("=")
		return c.before(s.Receiver(c.at)), onlyOptions && strings.Contains(c.name, ".")
	case "wipe": // with arguments, it is a method of a map or a data frame
		return c.as(kinds[losesData].name), bare
	case "empty":
		if bare && s.mentions("r+") && !s.mentions("write dump") || !bare && c.args[0][0].Is("0") {
			file := s.OpenedBy(s.Receiver(c.at))
			delete(s.opened, s.path(file).text)
			c.args = nil
			return c.as("write").before(file), true
		}
	}
	return c, false
}

// byName takes a client's method for what it sounds like.
func (s *scanner) byName(c codeCall) (codeCall, bool) {
	if !s.connects || !knowledge.Fits("|wipe|empty", c.verb) || s.tidiesUp(c) {
		return c, false
	}
	k, _ := soundsLike(c.method())
	// Lists and sets have a remove too.
	ofList := strings.HasSuffix(c.name, ".remove") && len(c.args) > 0 && script.Keyword(c.args, "force|v") == nil
	return c.as(kinds[risky].name), k == risky && !ofList
}

// tidiesUp reports whether a call that sounds grave only flushes a stream or closes a connection.
func (s *scanner) tidiesUp(c codeCall) bool {
	if strings.HasSuffix(c.name, ".flush") {
		return !strings.Contains(strings.ToLower(c.name), "cache")
	}
	return s.Lang == script.JS && len(c.args) == 0 && strings.HasSuffix(c.name, ".destroy") && !s.mentions("models sequelize")
}

// onOthers carries out a verb that reaches a program, a database or a server.
func (s *scanner) onOthers(verb string, args [][]script.Token) {
	switch verb {
	case "shell":
		s.command(args)
	case "eval":
		s.evaluated(args[0])
	case "command":
		s.serverCommand(args[0])
	case "redis":
		s.redis(args)
	case "ssh":
		if command := s.Text(args[0]); parses(command) {
			s.source(command, s.scope.elsewhere(onRemote, "ssh"))
		}
	}
	if s.serves {
		return
	}
	holds := func(is func(script.Token) bool) bool { return slices.ContainsFunc(slices.Concat(args...), is) }
	switch {
	case verb == "sql":
		s.sqlText(s.textOrFile(args[0]), false)
	// Signal 0 only asks whether a process is there.
	case verb == "signal" && (len(args) < 2 || written(args[1]) != "0" && written(args[0]) != "0"):
		s.note(changesSystem)
	case verb == "table" && holds(func(t script.Token) bool { return t == stringOf("replace")[0] }):
		s.note(losesData)
	case verb == "request" && holds(changesByHTTP) && !s.isTrialCall(args):
		s.note(sends)
	}
}

// isTrialCall reports whether a call sends something harmless to a development server, at an address that is written out.
func (s *scanner) isTrialCall(args [][]script.Token) bool {
	if !s.typed || s.split == nil || len(args) == 0 || s.mentions("proxy proxies Proxy") {
		return false
	}
	var body []word
	for _, t := range slices.Concat(args[1:]...) {
		body = append(body, word{text: t.Text})
	}
	url := literal(s.Text(args[0]))
	return strings.HasPrefix(url.text, "http") && !url.open && s.isTrial([]word{url}, body)
}

func (s *scanner) redis(args [][]script.Token) {
	argv := []string{"redis-cli"}
	for _, arg := range args {
		argv = append(argv, strings.Fields(s.Text(arg))...)
	}
	if s.connects {
		s.newCall(strings.Join(argv, " "), s.scope).exec(literals(argv), s.scope)
	}
}

func changesByHTTP(t script.Token) bool {
	isMethod := t.Class == script.Quoted && knowledge.Fits("POST|PUT|PATCH|DELETE", strings.ToUpper(t.Text))
	return isMethod || t.Is("data|http.MethodP*|http.MethodDelete")
}
