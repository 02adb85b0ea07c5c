package shell

import (
	"cmp"
	"path"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// A scanner looks through a script in another language for calls that are a sign of danger.
type scanner struct {
	*call
	*script.Source
	code   string
	opened map[string]bool // files that the code reads, so that writing them back is an edit
	// inline code is written for the occasion; a file of the project may hold much that this run never reaches.
	inline bool
	typed  bool // it is in the command itself, not in any file
	// connects means that typed code uses the client of a database or a cloud, whose methods go by their names.
	connects bool
	serves   bool // a server or a test, whose queries and requests are not this command's doing
	temps    bool // it makes temporary files
	blind    bool // it changes a file whose path could not be worked out
}

// Texts that are signs of what code is, with spaces between them.
const (
	clientSigns = "boto3 redis httpx aiohttp mongo psycopg mysql sqlalchemy kubernetes docker google.cloud azure aws-sdk " +
		"elasticsearch prisma github knex sequelize typeorm supabase firebase firestore stripe pika kafka alembic ftplib " +
		"paramiko psutil DBI PDO Redis Mongo Aws Sequel db.session /models /db' /db\""
	queueSigns  = "Sidekiq Resque bull rq celery SolidQueue GoodJob"
	serverSigns = ":memory: .listen( @app. @router. app.run( uvicorn.run( ListenAndServe"
	tempSigns   = "MkdirTemp CreateTemp TempDir TempFile tempfile mkdtemp tmpdir mktmpdir tmp_path Tempfile File::Temp tempnam"
)

// scan reads code, which is in the named file, or with no name in the command itself.
func (c *call) scan(code string, lang script.Language, file string, inline bool) {
	defer c.leave()
	if !c.enter() || !c.spend(4*len(code)) {
		return
	}
	s, before := c.newScanner(code, lang, file), len(c.step.findings)
	s.inline = inline
	s.readCalls()
	if lang == "other" {
		s.guessAtFiles(code, inline, knowledge.Fits("tclsh*|wish*", c.name))
	}
	c.consoleCommands(s.Tokens)
	if s.typed && !s.serves && s.mentions(queueSigns) {
		s.emptiedQueues()
	}
	if inline {
		c.printedVariables(code)
	}
	if s.blind && inline {
		s.guardMentioned()
	}
	if file != "" && len(c.step.findings) > before && c.step.script == "" {
		c.step.script = file
	}
	c.out.secret = c.out.secret || s.out.secret
}

func (c *call) newScanner(code string, lang script.Language, file string) *scanner {
	inner := *c
	inner.scope, inner.rate = c.scope.branch(), nil
	inner.scope.stdin, inner.scope.script = stream{}, cmp.Or(file, c.name)
	s := &scanner{call: &inner, Source: script.Parse(code, lang, c.spend), code: code, opened: map[string]bool{}}
	s.typed = file == "" && c.scope.script == ""
	s.serves = file != "" && isCheck(path.Base(file)) || containsAny(code, serverSigns)
	s.temps = containsAny(code, tempSigns)
	s.connects = s.typed && (containsAny(code, clientSigns) || knowledge.Fits("rails|artisan|manage.py|django-admin", c.name))
	return s
}

func (s *scanner) readCalls() {
	for found := range s.Calls() {
		t := s.Tokens[found.At]
		switch {
		case found.Use == script.Command:
			s.source(t.Text, s.scope.child())
		case found.Use == script.Symbol, found.Use == script.Passed && s.classify("calls/code", t.Text) == "delete":
			s.deleteFiles([][]script.Token{{t}})
		case found.Use == script.Called, s.CallsBare():
			s.called(found.At, found.Args)
		}
	}
}

// guardMentioned takes any settings that the code names, in one string or in parts, as what it changes.
func (s *scanner) guardMentioned() {
	previous := ""
	for _, t := range s.Tokens {
		if t.Class != script.Quoted || strings.ContainsAny(t.Text, " \n") || !s.spend(entryCost) {
			continue
		}
		name := strings.ReplaceAll(t.Text, placeholder, "…")
		for _, w := range []word{{text: s.disk.expandHome(name)}, {text: previous + "/" + name}} {
			if s.guard(w, s.locate(w, true), false) {
				return
			}
		}
		previous = name
	}
}

// mentions reports whether the code holds any of some texts. Each search counts as work.
func (s *scanner) mentions(texts string) bool {
	return s.spend(len(s.code)/4) && containsAny(s.code, texts)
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
