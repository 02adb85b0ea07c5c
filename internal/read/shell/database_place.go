package shell

import (
	"cmp"
	"io/fs"
	"maps"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// A site is where a database is, as one setting gives it.
type site struct {
	source  string // the variable, flag or file
	address string // host and name, with no password
	local   bool
}

// siteOf reads a URL, a connection string, a host or a file's name.
func siteOf(source, value string) site {
	s := site{source: source, address: "$" + strings.TrimLeft(source, "$")}
	value = strings.TrimPrefix(value, "jdbc:")
	if knowledge.Fits("file:*|sqlite*:*|:memory:|/*|./*", value) && !strings.Contains(value, "$") {
		s.address, _, _ = strings.Cut(value, "?")
		s.local = true
		return s
	}
	host, name := value, ""
	if _, rest, isURL := strings.Cut(value, "://"); isURL {
		rest, _, _ = strings.Cut(rest[strings.LastIndexByte(rest, '@')+1:], "?")
		host, name, _ = strings.Cut(rest, "/")
		host = cmp.Or(host, "localhost")
	}
	if field := hostField().FindStringSubmatch(value); field != nil {
		host = field[1]
	}
	if host == "" || strings.ContainsAny(host+name, "=;@ ") {
		return s
	}
	s.address = strings.TrimSuffix(host+"/"+name, "/")
	if bare, _, err := net.SplitHostPort(host); err == nil {
		host = bare
	}
	s.local = (isThisMachine(host) || strings.HasPrefix(host, "/") && !strings.Contains(host, "cloudsql")) && !namesStage(name)
	return s
}

var hostField = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|[?&; ])(?:host|server|data source)=([^&; ]+)`)
})

// namesStage reports whether a text names an environment that other people use.
func namesStage(text string) bool {
	return slices.ContainsFunc(nameParts(text), func(part string) bool {
		return knowledge.Fits("prod|production|prd|live|"+
			"staging|stg|uat|remote", part)
	})
}

// setting returns a variable as the command's programs would get it, or "".
func (c *call) setting(name string) string {
	if value, set := c.scope.lookup(name); set {
		return cmp.Or(c.sourcedAs(name, joined(value)), joined(value).text)
	}
	if c.scope.place != here {
		return ""
	}
	return c.inherited(name)
}

// sourcedAs returns the value behind a word that only names a variable, if the environment or a loaded file has it.
func (c *call) sourcedAs(name string, w word) string {
	if other := strings.Trim(w.text, "${}"); w.open && other != name {
		return cmp.Or(c.sourced[other], c.inherited(other))
	} else if w.open {
		return c.sourced[name]
	}
	return ""
}

// isDatabaseVariable leaves out the caches and the error trackers that are set in the same way.
func isDatabaseVariable(name string) bool {
	return knowledge.Fits("database|client", knowledge.Classify("names/steering", name)) &&
		!knowledge.Fits("redis*|*sentry*|*port|*_name|*database|*_db|pgservice", strings.ToLower(name))
}

// envFiles returns the variables of some .env files, here and in the folders above, with every value that each is given.
func (c *call) envFiles(names ...string) map[string][]string {
	found := map[string][]string{}
	for dir := c.scope.dir; c.scope.place == here && c.disk.inProject(dir); dir = filepath.Dir(dir) {
		for _, name := range names {
			path := c.disk.resolve(dir, name, true)
			text, _ := c.disk.readNow(path)
			for key, value := range dotenvOf(text) {
				found[key] = append(found[key], value)
			}
			if _, planned := c.disk.planned[path]; planned ||
				c.changedEarlier(func(changed string) bool { return changed == c.disk.display(path) }) {
				found["DATABASE_URL"] = append(found["DATABASE_URL"], "")
			}
		}
	}
	return found
}

// givenSites returns the databases that the command itself names, in its variables and its arguments.
func (c *call) givenSites() (sites []site) {
	for _, name := range slices.Sorted(maps.Keys(c.steering(c.scope))) {
		if isDatabaseVariable(name) || name == "…" {
			sites = append(sites, c.siteIn(name, c.setting(name)))
		}
	}
	isClient := c.caller != nil && c.caller.isClient()
	for i, w := range c.args {
		flag, value, attached := strings.Cut(w.text, "=")
		switch {
		case knowledge.Fits("--host|--hostname|--*url|-url|-D*datasource.url|--uri|--dsn|-database|--connection", flag) ||
			isClient && flag == "-h":
			if !attached && i+1 < len(c.args) {
				value = c.args[i+1].text
			}
			sites = append(sites, c.siteIn(flag, value))
		case isClient && strings.HasPrefix(w.text, "-h"):
			sites = append(sites, c.siteIn("-h", w.text[2:]))
		case strings.HasPrefix(w.text, "-"):
		case strings.Contains(w.text, "://") && !strings.Contains(w.text, " "), isClient && hostField().MatchString(w.text),
			w.open && isDatabaseVariable(strings.Trim(w.text, "${}")):
			sites = append(sites, c.siteIn(c.name, w.text))
		}
	}
	return sites
}

// siteIn is siteOf for a value that may only name a variable.
func (c *call) siteIn(source, value string) site {
	if name := strings.Trim(value, "${}"); name != value && syntax.ValidName(name) {
		return siteOf(name, cmp.Or(c.sourced[name], c.inherited(name)))
	}
	return siteOf(source, value)
}

// sites returns every database that the command may reach. Tools differ in which setting wins, so only a variable of the
// same name hides another.
func (c *call) sites() []site {
	sites := c.givenSites()
	isClient := c.caller != nil && c.caller.isClient()
	if isClient && len(sites) > 0 || c.scope.place != here {
		return sites
	}
	take := func(name string, values ...string) {
		given := slices.ContainsFunc(sites, func(s site) bool { return s.source == name })
		if !given && isDatabaseVariable(name) && isClient == (knowledge.Classify("names/steering", name) == "client") && !namesStage(name) {
			for _, value := range values {
				sites = append(sites, siteOf(name, value))
			}
		}
	}
	for _, line := range c.environ {
		name, value, _ := strings.Cut(line, "=")
		take(name, value)
	}
	if isClient && len(sites) == 0 && c.name == "createdb" && c.setting("PGSERVICE") == "" {
		return []site{{source: c.name, address: "localhost", local: true}} // With no host, it uses this machine's socket.
	} else if isClient {
		return sites
	}
	variables := c.envFiles(".env", ".env.local", ".env.development", ".env.development.local", "prisma/.env")
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		take(name, variables[name]...)
	}
	if len(sites) == 0 && slices.Equal(variables["DB_CONNECTION"], []string{"sqlite"}) {
		return []site{{source: "DB_CONNECTION", address: "SQLite", local: true}}
	}
	return append(sites, c.configuredSites()...)
}

// databaseFiles are where frameworks keep the address of their database.
const databaseFiles = "prisma/schema.prisma config/database.yml alembic.ini knexfile.js knexfile.ts drizzle.config.ts " +
	"config/dev.exs config/test.exs flyway.conf settings.py */settings.py */settings/base.py */settings/dev*.py */settings/local.py " +
	"appsettings.json appsettings.Development.json */appsettings.json */appsettings.Development.json " +
	"src/*/appsettings.json src/*/appsettings.Development.json"

var configured = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)\b((?:postgres|mysql|mariadb|mssql|mongodb|sqlite)[\w+]*://[^\s"']+|file:[^\s"']+)|` +
		`(?:^|[\s{"'])host(?:name)?["']?\s*:\s*["']?([^\s"',]+)|(?:adapter|client|engine)\W+[\w.-]*(sqlite)|` +
		`[";]\s*(?:host|server|data source)=([^;"]+)`)
})

// configuredSites returns the databases that a framework's own file spells out, short of its section for production.
func (c *call) configuredSites() []site {
	files := remembered(c.reader, "databases", c.scope.dir, func() (files [][2]string) {
		for pattern := range strings.FieldsSeq(databaseFiles) {
			names, _ := fs.Glob(os.DirFS(c.scope.dir), pattern) // The patterns are sound.
			for _, name := range names {
				text, _ := c.disk.readNow(filepath.Join(c.scope.dir, name))
				if development, _, _ := strings.Cut(text, "production:"); strings.Contains(development, "development:") {
					text = development
				}
				files = append(files, [2]string{name, text})
			}
		}
		return files
	})
	var sites []site
	for _, file := range files {
		if c.spend(len(file[1])) {
			sites = append(sites, sitesIn(file[0], c.withHostsLookedUp(file[1]))...)
		}
	}
	return sites
}

// A hostLookUp takes a host from a variable or else a default, as in "HOST": os.getenv("DB_HOST", "localhost").
var hostLookUp = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(host(?:name)?["']?\s*:\s*)(?:<%=\s*)?[\w.]*(?:env|config)[\w.]*?[(\[.]["']?([A-Z_]*HOST\w*)["']?[)\]]?` +
		`\s*(?:,|\|\||\?\?|\{|or)\s*(?:default=)?["']([\w.:-]+)["']`)
})

// withHostsLookedUp writes out the hosts that a settings file takes from variables, with every value that each may have.
func (c *call) withHostsLookedUp(text string) string {
	return hostLookUp().ReplaceAllStringFunc(text, func(lookUp string) string {
		m := hostLookUp().FindStringSubmatch(lookUp)
		values := c.envFiles(".env", ".env.local", ".env.development")[m[2]]
		if value := c.setting(m[2]); value != "" || len(values) == 0 {
			values = append(values, cmp.Or(value, m[3]))
		}
		return m[1] + strings.Join(values, " host: ") + " "
	})
}

// sitesIn returns the databases that the text of a settings file spells out.
func sitesIn(name, text string) (sites []site) {
	for _, m := range configured().FindAllStringSubmatch(text, -1) {
		switch host, _, _ := strings.Cut(m[4], ","); {
		case m[3] != "", knowledge.Fits("*.db|*.sqlite|*.sqlite3", host):
			sites = append(sites, site{source: name, address: "SQLite", local: true})
		case knowledge.Fits(`(localdb)*|.|.\*`, strings.ToLower(host)):
			sites = append(sites, site{source: name, address: host, local: true})
		default:
			sites = append(sites, siteOf(name, m[1]+m[2]+host))
		}
	}
	// Without a host, Rails uses this machine's socket.
	if len(sites) == 0 && name == "config/database.yml" && strings.Contains(text, "adapter:") && !strings.Contains(text, "url:") {
		return []site{{source: name, address: "localhost", local: true}}
	}
	return sites
}

func addressesOf(sites []site) string {
	var all []string
	for _, s := range sites {
		if !slices.Contains(all, s.address) {
			all = append(all, s.address)
		}
	}
	return listed(all)
}

// migratesLocally notes a migration or a seed that only goes forward, on a database on this machine, and reports whether it is one.
func (c *call) migratesLocally(names []string) bool {
	names = append(c.stageNames(), names...)
	goesBack := func(part string) bool {
		return knowledge.Fits("down|undo|redo|fresh|refresh|revert|rollback|restore|reseed|replant|zero|force", part)
	}
	if c.scope.place == onRemote || c.tunnels() || c.hasOtherSettings() || slices.ContainsFunc(names, func(name string) bool {
		return namesStage(name) || slices.ContainsFunc(nameParts(name), goesBack)
	}) {
		return false
	}
	sites := c.sites()
	if c.scope.place == inContainer || c.caller != nil && c.caller.name() == "sail" {
		sites = c.composeSites()
	}
	if len(sites) == 0 || slices.ContainsFunc(sites, func(s site) bool { return !s.local || c.leadsElsewhere(s) }) {
		return false
	}
	c.add(finding{kind: runs, card: about("shellcard.local_database", addressesOf(sites)), effects: engine.EffectDBUpdate})
	return true
}

// migrate notes a migration or a seed.
func (c *call) migrate() {
	if !c.migratesLocally(nil) {
		c.note(changesData)
	}
}

// scratchDatabase notes a database that a tool empties for its own use.
func (c *call) scratchDatabase(urls []word) {
	for _, url := range urls {
		if s := c.siteIn("--shadow-database-url", url.text); !s.local ||
			!containsAny(strings.ToLower(s.address), "shadow_ _shadow /shadow test tmp temp") {
			c.add(finding{kind: losesData, card: about("shellcard.shadow_database", s.address)})
		}
	}
}

// noteTestDatabase notes tests, which empty the tables that they use, when they are pointed at a database elsewhere.
func (c *call) noteTestDatabase() {
	isTests := knowledge.Classify("names/tests", strings.ReplaceAll(c.step.program, " ", "_")) != "" ||
		c.split != nil && slices.ContainsFunc(c.args,
			func(w word) bool { return knowledge.Classify("names/test_tasks", c.name+"_"+w.text) != "" })
	c.step.tests = isTests
	if !isTests || c.scope.place != here || slices.ContainsFunc(c.step.findings, func(f finding) bool { return f.kind >= changesData }) {
		return
	}
	sites := slices.DeleteFunc(c.givenSites(), func(s site) bool { return !isDatabaseVariable(s.source) && !namesStage(s.source) })
	if len(sites) == 0 {
		for name, values := range c.envFiles(".env.test", ".env.testing", ".env.test.local") {
			if isDatabaseVariable(name) {
				sites = append(sites, siteOf(name, values[0]))
			}
		}
	}
	if len(sites) == 0 {
		// The usual settings count only if they are plainly for tests or plainly shared.
		sites = slices.DeleteFunc(c.sites(), func(s site) bool { return !strings.Contains(s.source, "TEST") && !namesStage(s.address) })
	}
	sites = slices.DeleteFunc(sites, func(s site) bool {
		isService := !strings.ContainsAny(s.address, ".$") && !namesStage(s.address) // a neighbour in a container's network
		if s.local {
			return !c.leadsElsewhere(s)
		}
		return isService || strings.HasPrefix(s.address, "$") && strings.Contains(s.address, "TEST")
	})
	if slices.SortFunc(sites, func(a, b site) int { return cmp.Compare(a.address, b.address) }); len(sites) > 0 {
		c.add(finding{kind: changesData, card: about("shellcard.test_database", addressesOf(sites))})
	}
}

// consoleCommands reads the code given to a framework's console, whose strings may be the framework's own commands.
func (c *call) consoleCommands(tokens []script.Token) {
	program := knowledge.Lookup(c.name)
	if knowledge.Classify("names/programs", c.name) != "frontend" || program == nil {
		return
	}
	for _, t := range tokens {
		if t.Class == script.Quoted && c.spend(callCost) && firstVerb(program.Split(strings.Fields(t.Text)).Match()) == kinds[losesData].name {
			c.add(finding{kind: losesData, card: about("shellcard.calls", t.Text)})
		}
	}
}

// hasOtherSettings reports whether a flag or a wrapper gives the command settings that are not read here.
func (c *call) hasOtherSettings() bool {
	for in := c.caller; in != nil; in = in.outer {
		for _, w := range in.argv {
			if flag, _, _ := strings.Cut(w.text, "="); knowledge.Classify("names/redirecting", flag) != "" && !in.isClient() {
				return true
			}
		}
	}
	return false
}

// stageNames returns the words and the values that may name the environment in which a command runs.
func (c *call) stageNames() (names []string) {
	for in := c.caller; in != nil; in = in.outer {
		for i, w := range in.argv {
			if !strings.Contains(w.text, " ") && in.roles[i] != asIncidental {
				names = append(names, filepath.Base(w.text))
			}
		}
	}
	for name, value := range c.steering(c.scope) {
		if knowledge.Fits("*ENV*|*STAGE*", name) {
			names = append(names, value)
		}
	}
	for _, name := range []string{"RAILS_ENV", "NODE_ENV", "APP_ENV", "MIX_ENV", "DJANGO_SETTINGS_MODULE"} {
		names = append(names, c.setting(name))
	}
	return names
}
