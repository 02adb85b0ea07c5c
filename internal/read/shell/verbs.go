package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// perform does one step of a rule. A verb is a kind, or one of those below; docs/contributing/command-rules.md lists them.
func (c *call) perform(s knowledge.Step) {
	if k, ok := kindNamed(s.Verb); ok {
		if k == unknown {
			c.unknownProgram()
			return
		}
		if k == installs {
			c.borrowManifests()
		}
		c.out.secret = c.out.secret || k == readsSecret
		c.note(k)
		return
	}
	on := c.words(c.split.Select(s.On))
	if !c.fileVerb(s.Verb, on) && !c.codeVerb(s, on) && !c.builtin(s.Verb, on) && !c.tool(s) && !c.runningVerb(s.Verb, on) {
		c.add(finding{kind: unreadable, card: about("shellcard.unknown", s.Verb)})
	}
}

func (c *call) fileVerb(verb string, files []word) bool {
	var each func(word)
	switch verb {
	case "show":
		each = c.show
	case "write":
		each = func(w word) { c.write(w, c.out) }
	case "soak":
		// Only the files that it opens itself wait for the input to end; a redirection does not.
		soaked := c.out
		soaked.from = c.out.from.and(c.scope.stdin.from).settled()
		each = func(w word) { c.write(w, soaked) }
	case "format":
		c.formats(files)
		each = func(w word) {
			path := c.locate(w, true)
			if c.guard(w, path, false); c.disk.exists(path) &&
				(c.has("-w|--write|--fix|-a|-A") || knowledge.Fits("*fmt*|black|isort|*format*", c.caller.name()+" "+c.args[0].text)) {
				c.step.touches = append(c.step.touches, c.disk.display(path))
			}
		}
	case "patch":
		c.patch(files)
	case "applypatch":
		c.applyPatch()
	case "append":
		each = func(w word) { c.append(w, c.out) }
	case "edit":
		each = c.edit
	case "compose":
		each = c.compose
	case "touch", "mkdir":
		each = func(w word) { c.create(w, verb == "mkdir") }
	case "build":
		each = c.build
	case "generate":
		each = c.generate
	case "upload":
		each = c.upload
	case "delete":
		c.remove(files)
	case "delete_matching":
		c.remove(c.ownGlobs(files))
	case "cat":
		c.out = c.cat(files)
		c.searchAmong(word{}, files)
	case "convert":
		c.out = c.cat(files).tainted()
	case "translate":
		c.out = c.cat(files).filtered(c.translateFilter())
		c.out.from.mixed = true
	case "excerpt":
		c.out = c.cat(files)
		c.out.sparse, c.out.from = true, c.out.from.through(c.excerpt())
		c.searchAmong(word{}, files)
	case "filter":
		c.out = c.cat(files)
		c.out.sparse = true
	case "names":
		c.out = c.namesBelow(files)
	default:
		return false
	}
	for i := 0; each != nil && i < len(files); i++ {
		each(files[i])
	}
	return true
}

// codeVerb covers the verbs that hand arguments to another program or language.
func (c *call) codeVerb(s knowledge.Step, on []word) bool {
	switch s.Verb {
	case "as":
		inner := *c
		inner.args = c.args[c.split.Rest():]
		inner.apply(knowledge.Lookup(s.On))
		c.out = inner.out
	case "exec":
		c.wrapped(c.tail(), c.scope)
	case "flake":
		if source, name, _ := strings.Cut(c.destination(), "#"); source == "nixpkgs" {
			c.wrapped(append([]word{{text: name}}, c.operands()...), c.scope)
		} else {
			c.named(name, c.operands())
		}
	case "exec_from":
		if values := c.split.Select(s.On); len(values) > 0 {
			c.wrapped(slices.Concat(on[:1], c.args[values[0].Index+1:]), c.scope)
		}
	case "tool":
		c.projectTool(c.tail())
	case "own_tool":
		inner := *c
		inner.scope = c.scope.child()
		inner.scope.ownTools = true
		inner.projectTool(c.tail())
		c.out = inner.out
	case "shell":
		if len(on) > 0 {
			c.out = c.shellText(joined(on), c.scope.process())
		}
	case "on":
		c.onHost(s.On)
	case "in":
		c.inContainer(s.On)
	case "script":
		if len(on) > 0 {
			c.runFile(on[0], c.tail()[1:], "")
		}
	case "task":
		for _, task := range on {
			c.named(task.text, nil)
		}
		c.note(runs)
	case "goals":
		for _, goal := range on {
			c.goal(goal.text)
		}
		c.note(runs)
	case "as_named":
		argv := c.args[max(c.split.Rest()-1, 0):]
		if s.On != "" {
			argv = slices.Concat([]word{{text: s.On}}, argv)
		}
		c.wrapped(argv, c.scope)
	case "load_test":
		if c.isTrial(slices.DeleteFunc(slices.Clone(c.args), func(w word) bool { return !w.open && !strings.Contains(w.text, "://") }), c.args) {
			c.note(runs)
		} else {
			c.note(sends)
		}
	case "own_jobs":
		c.note(reads)
		c.out = exactly(ownJob + "\n")
	case "uninstall":
		c.uninstall()
	case "go_run":
		c.goRun(c.tail())
	case "set_scripts":
		c.setScripts(on)
	case "arguments":
		c.named(c.name, on)
	case "elsewhere":
		sc := c.scope.branch()
		sc.dir = ""
		c.shellText(joined(on), sc)
	case "interpret":
		c.interpret(script.Language(s.On))
	case "python", "js", "ruby", "php", "other":
		for _, code := range on {
			c.inline(code, script.Language(s.Verb))
		}
	case "sql", "mongo":
		c.query(s.Verb, on)
	case "sql_file", "mongo_file":
		c.queryFiles(s.Verb[:len(s.Verb)-len("_file")], on)
	case "away":
		for _, name := range []string{"DOCKER_CONTEXT", "DOCKER_HOST"} {
			if value := c.setting(name); value != "" {
				on = append(on, word{text: value})
			}
		}
		if len(on) > 0 && c.scope.place != onRemote &&
			!knowledge.Fits("default|desktop-linux|rancher-desktop|colima|orbstack|rootless|unix:*|npipe:*", on[0].text) {
			c.scope = c.scope.elsewhere(onRemote, on[0].text)
		}
	case "migrate":
		c.migrate()
	case "scratch_database":
		c.scratchDatabase(on)
	case "console":
		if c.scope.stdin.fed {
			c.interpret(script.Language(s.On))
		} else {
			c.unknownProgram()
		}
	case "member":
		c.inMembers([]word{{text: c.destination()}}, func(c *call) { c.perform(knowledge.Step{Verb: "as", On: s.On}) })
	case "member_tasks":
		c.memberTasks(on)
	case "member_exec":
		c.inMembers(c.values("--scope"), func(c *call) { c.shellText(joined(on), c.scope.process()) })
	case "package_hooks":
		c.packageHooks()
	case "package_scripts":
		for _, name := range on {
			c.packageScripts(name)
		}
	case "package_script":
		c.packageScript(on)
	default:
		return false
	}
	return true
}

// tool covers the programs whose arguments are a language of their own.
func (c *call) tool(s knowledge.Step) bool {
	switch s.Verb {
	case "cp":
		c.cp()
	case "mv":
		c.mv()
	case "ln":
		c.ln()
	case "compress":
		c.compress(s.On)
	case "tar":
		c.tar()
	case "unzip":
		c.unzip()
	case "find":
		c.find()
	case "fd":
		c.fd()
	case "xargs":
		c.xargs()
	case "parallel":
		c.parallel()
	case "sed":
		c.sed()
	case "jq":
		c.jq()
	case "awk":
		c.awk()
	case "search":
		c.search()
	case "sh":
		c.sh()
	case "make":
		c.make()
	case "just":
		c.just()
	case "curl":
		c.curl()
	case "wget":
		c.wget()
	case "httpie":
		c.httpie()
	case "sync":
		c.sync()
	case "powershell":
		c.powerShell()
	case "cmd":
		c.cmd()
	case "sqlite":
		c.sqlite()
	case "redis":
		c.redis()
	case "git":
		return c.gitVerb(s.On)
	default:
		return false
	}
	return true
}
