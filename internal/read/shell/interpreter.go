package shell

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// shellText reads a word as shell commands.
func (c *call) shellText(w word, sc *scope) stream {
	switch {
	case w.downloaded:
		c.unseen(stream{downloaded: true})
		return stream{}
	case w.open && strings.TrimSpace(w.reread) == placeholder:
		if knowledge.Classify("names/setups", strings.Trim(w.text, "$()` ")) == "setup" {
			c.note(changesLocal)
		} else {
			c.hidden(w)
		}
		return stream{}
	}
	return c.source(w.script(), sc)
}

// unseen notes that code is run which cannot be read beforehand.
func (c *call) unseen(code stream) {
	card := engine.Say("shellcard.unseen")
	if code.downloaded {
		card = engine.Say("shellcard.downloaded")
	}
	c.add(finding{kind: opaque, card: card})
}

// input returns the code that arrives on standard input, having noted it if that cannot be read.
func (c *call) input() (string, bool) {
	in := c.scope.stdin
	text, ok := c.contents(in)
	if ok = ok && !in.downloaded; !ok && in.fed {
		c.unseen(in)
	}
	return text, ok
}

func (c *call) shellInput(sc *scope) {
	if text, ok := c.input(); ok {
		sc.stdin = stream{}
		c.out = c.source(text, sc)
	}
}

func (c *call) sh() {
	if at := slices.IndexFunc(c.args, func(w word) bool { return !strings.HasPrefix(w.text, "-") }); at >= 0 &&
		strings.HasPrefix(c.args[at].text, "+") {
		c.args = slices.Clone(c.args)
		c.args[at].text = "-" + c.args[at].text[1:] // +x is an option, as -x is
		c.split = knowledge.Lookup("sh").Split(texts(c.args))
	}
	sc := c.scope.process()
	switch operands := c.tail(); {
	case c.has("-c") && len(operands) > 0:
		sc.params = append([]word{{text: c.name}}, operands[min(2, len(operands)):]...)
		if len(operands) > 1 {
			sc.params[0] = operands[1]
		}
		c.out = c.shellText(operands[0], sc)
	case len(operands) > 0 && !c.has("-s") && operands[0].text != "-" && operands[0].text != "/dev/stdin":
		c.runFile(operands[0], operands[1:], script.Shell)
	case c.scope.stdin.fed:
		sc.params = append([]word{{text: c.name}}, operands...)
		c.shellInput(sc)
	default:
		c.unknownProgram() // an interactive shell
	}
}

// include reads "source FILE", which runs in the present shell.
func (c *call) include() {
	if len(c.args) == 0 {
		return
	}
	file := c.args[0]
	switch {
	case knowledge.Classify("names/setups", "/"+file.text) == "setup" && !c.disk.planned[c.locate(file, true)].made:
		c.note(changesLocal, file.text)
		if path := c.locate(file, false); path != "" && strings.HasPrefix(filepath.Base(path), "activate") {
			c.scope.set("VIRTUAL_ENV", word{text: filepath.Dir(filepath.Dir(path))})
		}
		c.out = exactly("")
	case isSecretPath(file.text) && c.scope.script == "":
		c.loadSecrets(file)
	case file.text == "/dev/stdin":
		c.shellInput(c.scope)
	default:
		c.runFile(file, c.args[1:], script.Shell)
	}
}

// runFile reads a script or a program that is named by its path.
func (c *call) runFile(file word, args []word, lang script.Language) {
	path := c.target(file, true)
	name := c.nameOf(file, path)
	planned, isPlanned := c.disk.planned[path]
	if file.piped != nil {
		planned.content, isPlanned = *file.piped, true
	}
	if lang != "" && file.piped == nil {
		c.step.program += " " + shorten(name)
	} else if file.piped == nil && c.split == nil {
		c.step.program = shorten(name)
	}
	text, readable := c.disk.read(path)
	if path == "" && file.open && c.scope.script == "" {
		c.add(finding{kind: unknown, card: c.doubt(file)})
	}
	if file.piped != nil {
		text, readable = c.contents(planned.content)
	}
	if isPlanned && !planned.built && (planned.content.downloaded ||
		!readable && !planned.isDir && planned.link == "" && len(planned.origins) == 0) {
		c.unseen(planned.content)
		return
	}
	if c.scope.place == here && !c.disk.isWork(path) && !isPlanned && !c.disk.sessionMade(path) && !c.disk.isVacantScratch(path) {
		c.add(finding{kind: unknown, card: about("shellcard.foreign_script", name)})
		if path != "" && lang == "" {
			c.step.readings = c.readings(-1, false)
		}
	}
	if c.explained {
		c.note(runs)
	} else {
		c.describe(args)
		c.named(name, args)
	}
	if path != "" && !c.disk.exists(path) && !isPlanned && !c.explained {
		c.step.inert = true
	}
	if (readable || len(c.disk.revisions[path]) > 0) && !c.running[path] {
		c.running[path] = true
		defer delete(c.running, path)
		lang = cmp.Or(lang, languageOf(path, text))
		for _, version := range append(c.revisedScripts(path, text, lang), text) {
			c.readScript(version, lang, name, slices.Concat([]word{file}, args), isPlanned && planned.made)
		}
	}
}

// readScript looks for signs of danger in a script. One that this command wrote is read as closely as inline code.
func (c *call) readScript(text string, lang script.Language, name string, params []word, isNew bool) {
	switch {
	case lang == script.Shell && (c.name == "source" || c.name == "."):
		sc, script, outer := c.scope, c.scope.script, c.scope.params
		sc.script, sc.params = name, params
		c.source(text, sc)
		sc.script, sc.params = script, outer
	case lang == script.Shell:
		sc := c.scope.process()
		sc.script, sc.params = name, params
		c.source(text, sc)
	case lang == "powershell" || lang == "batch":
		sc := c.scope.process()
		sc.script, sc.params = name, nil
		c.windows(text, lang == "batch", filepath.Dir(c.locate(params[0], true)), sc)
	case lang != "":
		c.scan(text, lang, name, isNew)
	}
}

func languageOf(path, text string) script.Language {
	cue := filepath.Ext(path)
	if line, ok := strings.CutPrefix(text, "#!"); ok {
		line, _, _ = strings.Cut(line, "\n")
		for _, field := range strings.Fields(line) {
			if cue = programName(field); cue != "env" && !strings.HasPrefix(cue, "-") {
				break
			}
		}
	} else if cue == "" && !strings.Contains(text, "\x00") {
		return script.Shell
	}
	return script.Language(knowledge.Classify("names/languages", cue))
}

// interpret reads python, node and the like: code in a flag, a module, a file, or standard input.
func (c *call) interpret(lang script.Language) {
	operands := c.tail()
	codeFlags := "-e|-E|-p|--eval|--print"
	switch lang {
	case script.Python:
		codeFlags = "-c"
	case script.PHP:
		codeFlags = "-r"
	}
	switch code, module := c.values(codeFlags), c.values("-m"); {
	case len(code) > 0:
		c.step.object = ""
		for _, w := range code {
			c.inline(w, lang)
		}
		c.filterFiles(lang, operands)
	case lang == script.Python && len(module) > 0:
		c.module(module[0], operands)
	case len(operands) > 0 && operands[0].text != "-":
		if name := filepath.Base(operands[0].text); knowledge.Classify("names/programs", name) == "frontend" {
			operands = slices.Clone(operands)
			operands[0].text = name
			c.wrapped(operands, c.scope)
		} else {
			c.runFile(operands[0], operands[1:], lang)
		}
	default:
		c.note(runs)
		if text, ok := c.input(); ok {
			c.scan(text, lang, "", true)
		} else if c.openInput && !c.scope.stdin.fed && !c.has("-V|-v|--version|-h|--help") {
			c.unknownProgram() // an interactive session
		}
	}
}

// filterFiles covers the files given to a one-liner, which perl -i and ruby -i edit.
func (c *call) filterFiles(lang script.Language, files []word) {
	if lang != script.Perl && lang != script.Ruby || !c.has("-i|-p|-n") {
		c.suspect(files)
		return
	}
	code := joined(c.values("-e|-E")).script()
	changes := append(substitutionsIn(code), stringsIn(script.Tokenize(code, lang))...)
	selection := perlSelection(code, c.has("-p"))
	if !c.has("-p") {
		code = "" // It prints only what it is told to.
	}
	c.printOrEdit("-i", c.cat, files, c.unforeseen(code, selection), changes)
}

func (c *call) inline(code word, lang script.Language) {
	c.note(runs)
	if code.downloaded || code.open && strings.TrimSpace(code.reread) == placeholder && c.scope.script == "" {
		c.unseen(stream{downloaded: code.downloaded})
		return
	}
	c.scan(code.script(), lang, "", true)
}

// module reads "python -m NAME".
func (c *call) module(name word, args []word) {
	if knowledge.Lookup(name.text) != nil && !name.open {
		c.wrapped(append([]word{name}, args...), c.scope)
		return
	}
	base := strings.ReplaceAll(name.text, ".", "/")
	for _, file := range []word{name.with(base + ".py"), name.with(base + "/__main__.py")} {
		if c.disk.exists(c.locate(file, true)) {
			c.named(name.text, args)
			c.runFile(file, args, script.Python)
			return
		}
	}
	c.step.program += " -m " + shorten(name.text)
	c.named(name.text, args)
}
