package shell

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// A scanner looks through Python, JavaScript, Ruby, Perl or PHP for calls that are a sign of danger.
type scanner struct {
	*call
	lang   language
	code   string
	tokens []token
	vars   map[string][]token
	lists  map[string][][]token // what each loop variable runs over, if that is written out
	// aliases holds what "import a as b" and "const {a: b}" renamed.
	aliases map[string]string
	opened  map[string]bool // files that the code reads, so that writing them back is an edit
	// inline code is written for the occasion; a file of the project may hold much that this run never reaches.
	inline bool
	typed  bool // it is in the command itself, not in any file
	// connects means that typed code uses the client of a database or a cloud, whose methods go by their names.
	connects bool
	serves   bool // a server or a test, whose queries and requests are not this command's doing
	temps    bool // it makes temporary files
	blind    bool // it changes a file whose path could not be worked out
}

// clients are the signs that code reaches a database, a cloud or other processes.
const clients = "boto3 redis httpx aiohttp mongo psycopg mysql sqlalchemy kubernetes docker google.cloud azure aws-sdk elasticsearch prisma github " +
	"knex sequelize typeorm supabase firebase firestore stripe pika kafka alembic ftplib paramiko psutil " +
	"DBI PDO Redis Mongo Aws Sequel db.session /models /db' /db\""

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
		vars: map[string][]token{}, lists: map[string][][]token{}, aliases: map[string]string{}, opened: map[string]bool{},
		serves: script != "" && isCheck(script[strings.LastIndexByte(script, '/')+1:]) || containsAny(code, ":memory: .listen( @app. @router. app.run( uvicorn.run( ListenAndServe"),
		temps:  containsAny(code, "MkdirTemp CreateTemp TempDir TempFile tempfile mkdtemp tmpdir mktmpdir tmp_path Tempfile File::Temp tempnam"),
	}
	s.connects = s.typed && (containsAny(code, clients) || knowledge.Fits("rails|artisan|manage.py|django-admin", c.name))
	before := len(c.step.findings)
	for i := 0; i < len(s.tokens) && c.spend(1); i++ {
		s.at(i)
	}
	if inline {
		c.printedVariables(code)
	}
	if s.blind && inline {
		s.guardMentioned()
	}
	if script != "" && len(c.step.findings) > before && c.step.script == "" {
		c.step.script = script
	}
	c.out.secret = c.out.secret || inner.out.secret
}

// guardMentioned takes any settings that the code names, in one string or in parts, as what it changes.
func (s *scanner) guardMentioned() {
	previous := ""
	for _, t := range s.tokens {
		if t.class != quoted || strings.ContainsAny(t.text, " \n") || !s.spend(entryCost) {
			continue
		}
		name := strings.ReplaceAll(t.text, placeholder, "…")
		for _, w := range []word{{text: s.disk.expandHome(name)}, {text: previous + "/" + name}} {
			if s.guard(w, s.locate(w, true), false) {
				return
			}
		}
		previous = name
	}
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
	case t.class == quoted && i > 0 && s.tokens[i-1].is("[") && next.is("]") && len(rest) > 1 && rest[1].is("("):
		s.tokens[i] = token{identifier, "." + t.text} // a["b"]() is a.b()
		s.called(i, arguments(rest[2:]))
	case t.class == quoted && i > 3 && s.tokens[i-4].is("getattr") && next.is(")") && len(rest) > 1 && rest[1].is("("):
		s.tokens[i] = token{identifier, s.tokens[i-2].text + "." + t.text}
		s.called(i, arguments(rest[2:]))
	case t.class != identifier:
	case s.lang == langJS && t.is("const|let|var|import") && next.is("{"):
		s.destructured(rest[1:])
	case s.lang == langPython && t.text == "from" && len(rest) > 2 && rest[1].is("import"):
		s.imported(next.text, rest[2:])
	case s.lang == langRuby && i > 1 && s.tokens[i-1].is(":") && (s.tokens[i-2].is("&") && t.is("unlink|rmtree") || i > 2 && s.tokens[i-3].is("File*.method") && t.is("delete|unlink|rm*")):
		s.calledWith("delete", [][]token{{t}}) // handed to each
	case s.connects && i > 1 && s.tokens[i-1].is(":") && s.tokens[i-2].is("&"):
		s.called(i, nil)
	case next.is("as") && len(rest) > 1, s.lang == langJS && next.is(":") && len(rest) > 2 && rest[1].class == identifier && rest[2].is(",|}"):
		s.aliases[rest[1].text] = t.text
	case i > 0 && s.tokens[i-1].is("/") && (s.lang == langPerl || t.text == ".exec"): // in or of a regular expression
	case i > 0 && s.tokens[i-1].is("for|as|of") || s.lang == langJS && next.is("of"):
		if delete(s.vars, t.text); next.is("in|of") && len(rest) > 1 && rest[1].is("[") {
			s.lists[t.text] = arguments(rest[2:])
		}
	case i > 0 && s.tokens[i-1].is("def|function|sub|func"):
	case s.lang == langGo && next.is(",") && len(rest) > 3 && rest[1].is("_|err") && rest[2].is("="):
		s.vars[t.text] = s.substituted(argument(rest[3:]))
	case next.is("=") && len(rest) > 1 && !rest[1].is("=|>") && (i == 0 || !s.tokens[i-1].is("(|,")):
		value := s.substituted(argument(rest[1:]))
		if s.vars[t.text] = value; len(value) == 1 && value[0].class == identifier {
			s.aliases[t.text] = value[0].text
		} else if module := required(value); module != "" {
			s.aliases[t.text] = module
		}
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
