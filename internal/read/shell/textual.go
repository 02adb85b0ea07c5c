package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// namesBelow returns output that lists some of the files in or below the given paths.
func (c *call) namesBelow(roots []word) stream {
	if len(roots) == 0 {
		roots = []word{{text: "."}}
	}
	names := make([]word, len(roots))
	for i, root := range roots {
		switch path := c.locate(root, true); {
		case path == "":
			names[i] = unresolved(root.text + "/…")
		case c.disk.isDir(path) && c.name == "ls" && !c.has("-d"):
			// ls prints bare names, which the next command takes as relative to its own folder.
			names[i] = somewhereUnder(c.locate(word{text: "."}, true))
		case c.disk.isDir(path):
			names[i] = somewhereUnder(path)
		default:
			names[i] = root
		}
	}
	for i := range names {
		names[i].visible = c.name == "git" || knowledge.Fits("ls|rg|ag|fd|fdfind", c.name) && !c.has("-a|-A|--all|--almost-all|-H|--hidden|-u|-.")
	}
	return stream{names: func() []word { return names }}
}

// programText splits off the pattern or script that is the first operand, unless flags give it.
func (c *call) programText(textFlags, fileFlags string) (text word, files []word) {
	given, files := c.values(textFlags), c.operands()
	for _, file := range c.values(fileFlags) {
		content, _ := c.contents(c.cat([]word{file}))
		given = append(given, word{text: content})
	}
	if len(given) == 0 && len(files) > 0 {
		given, files = files[:1], files[1:]
	}
	scripts := make([]string, len(given))
	for i, w := range given {
		scripts[i] = w.script()
	}
	return word{text: strings.Join(scripts, "\n")}, files
}

// search reads grep and its kin.
func (c *call) search() {
	pattern, files := c.programText("-e|--regexp", "-f|--file")
	readsInput := len(files) == 0 && c.scope.stdin.fed
	switch {
	case c.has("--files"):
		c.out = c.namesBelow(c.operands())
	case c.has("-l|--files-with-matches|--files-without-match") || c.name == "grep" && c.has("-L"):
		c.out = c.namesBelow(files)
	case c.has("-q|--quiet|-c|--count"):
		c.out = stream{}
		if readsInput {
			c.scope.stdin.keep(true)
		}
	default:
		unmatched := func(w word) bool { return isSecretPath(w.text) && c.findsNothingIn(pattern, c.target(w, true)) }
		shown := slices.DeleteFunc(slices.Clone(files), unmatched)
		if c.out = (stream{}); len(shown) > 0 || len(files) == 0 {
			c.out = c.cat(shown)
		}
		for _, e := range c.out.exposed {
			e.lines = c.matches(pattern, e.lines)
		}
		c.out.sparse, c.out.from = true, c.out.from.through(c.searchFilter(pattern))
		if c.has("-o|--only-matching") || len(files) > 1 {
			c.out = c.out.tainted()
		}
		if c.has("-r|-R|--recursive|--dereference-recursive|-d=recurse") || knowledge.Fits("rg|ag|ack|git", c.name) && !readsInput {
			c.searchBelow(pattern, files)
		}
		c.searchAmong(pattern, files)
	}
}

func (c *call) sed() {
	own := *c
	// BSD's -i takes the next argument, usually ''.
	if at := slices.Index(texts(c.args), "-i"); at >= 0 && at+1 < len(c.args) && knowledge.Fits("|.bak|.orig", c.args[at+1].text) {
		own.args = slices.Delete(slices.Clone(c.args), at+1, at+2)
		own.split = knowledge.Lookup(c.name).Split(texts(own.args))
	}
	script, files := own.programText("-e|--expression", "-f|--file")
	changes, extended := own.sedScript(script.text), c.has("-E|-r|--regexp-extended")
	for i := range changes {
		changes[i].extended = extended
	}
	quiet := c.has("-n|--quiet|--silent")
	selection := sedSelection(script.text, extended, quiet)
	if quiet {
		script.text = "" // It prints only what it is told to.
	}
	c.printOrEdit("-i|--in-place", own.cat, files, c.unforeseen(script.text, selection), changes)
}

// jq reads jq and yq, whose first operand is a program.
func (c *call) jq() {
	own := *c
	var given []revision
	for {
		at := slices.IndexFunc(own.args, func(w word) bool { return knowledge.Fits("--arg|--argjson|--slurpfile|--rawfile", w.text) })
		if at < 0 || at+2 >= len(own.args) || !c.spend(entryCost*len(own.args)) {
			break
		}
		if value := own.args[at+2]; strings.HasSuffix(own.args[at].text, "file") {
			c.show(value)
		} else {
			given = append(given, revision{text: value.script()})
		}
		own.args = slices.Delete(slices.Clone(own.args), at, at+3)
		own.split = knowledge.Lookup(c.name).Split(texts(own.args))
		own.split.Match()
	}
	program, files := own.programText("", "-f|--from-file")
	if operands := own.operands(); len(operands) == 1 && c.name == "yq" && !strings.HasPrefix(program.text, ".") ||
		len(operands) == 1 && isSecretPath(program.text) && c.disk.exists(c.locate(program, true)) {
		program, files = word{text: "."}, operands
	}
	// An empty revision marks the file as edited in a way that was understood.
	changes := slices.Concat([]revision{{}}, given, stringsIn(script.Tokenize(program.text, script.JS)))
	leaves := c.unforeseen("", jqSelection(program.text))
	if c.has("-i|--inplace|--in-place") {
		c.editThrough(files, leaves, changes)
		return
	}
	c.out = own.cat(files).filtered(leaves, changes...)
	c.out.secret = c.out.secret || own.out.secret
}

// sedScript finds the commands that write a file (w) or run a program (e), and returns the text that the others put in.
func (c *call) sedScript(program string) (changes []revision) {
	for program != "" {
		command, rest := program[0], program[1:]
		if command == 's' && rest != "" {
			if r, _, ok := cutSubstitution(program); ok {
				changes = append(changes, r)
			}
			rest = strings.TrimLeft(script.SkipDelimited(script.SkipDelimited(rest[1:], rest[0]), rest[0]), "gpiImM0123456789")
			if strings.HasPrefix(rest, "e") {
				c.unseen(stream{})
				return nil
			}
		}
		line, after := "", ""
		if strings.IndexByte("wWeaicrR#", command) >= 0 {
			line, after, _ = strings.Cut(rest, "\n")
			for strings.HasSuffix(line, `\`) && after != "" {
				line, after, _ = strings.Cut(after, "\n")
			}
			if strings.IndexByte("aic", command) >= 0 {
				text := strings.TrimLeft(rest[:len(rest)-len(after)], "\\ \n")
				changes = append(changes, revision{text: script.Unescape(strings.ReplaceAll(text, "\\\n", "\n"))})
			}
			rest = after
		}
		switch line = strings.TrimSpace(line); {
		case command == '/':
			rest = script.SkipDelimited(rest, '/')
		case command == '\\' && rest != "":
			rest = script.SkipDelimited(rest[1:], rest[0])
		case command == 'y' && rest != "":
			rest = script.SkipDelimited(script.SkipDelimited(rest[1:], rest[0]), rest[0])
		case command == '$' && strings.HasPrefix(program, placeholder):
			rest = program[len(placeholder):]
		case strings.IndexByte(":btT", command) >= 0:
			rest = strings.TrimLeftFunc(rest, func(r rune) bool { return r != ';' && r != '\n' })
		case command == 'w' || command == 'W':
			c.write(word{text: line}, stream{})
		case command == 'e' && line == "":
			c.unseen(stream{})
		case command == 'e':
			c.source(line, c.scope.branch())
		}
		program = rest
	}
	return changes
}

func (c *call) awk() {
	program, files := c.programText("-e|--source", "-f|--file")
	files = slices.DeleteFunc(files, func(w word) bool { _, _, isAssignment := cutAssignment(w); return isAssignment })
	tokens := script.Tokenize(program.text, script.JS)
	if leaves, changes := c.unforeseen("", awkSelection(program.text)), stringsIn(tokens); c.has("-i=inplace") {
		c.editThrough(files, leaves, changes)
	} else {
		c.out = c.cat(files).filtered(leaves, changes...)
	}
	printing, depth, names := false, 0, map[string]script.Token{}
	for _, given := range c.values("-v") {
		if name, value, ok := cutAssignment(given); ok && !value.open {
			names[name] = script.Token{Class: script.Quoted, Text: value.text}
		}
	}
	for i, t := range tokens {
		next := script.Token{}
		if i+1 < len(tokens) {
			next = tokens[i+1]
		}
		if t.Class == script.Identifier && next.Is("=") && i+3 < len(tokens) && tokens[i+2].Class == script.Quoted && tokens[i+3].Is(";|}|\n") {
			names[t.Text] = tokens[i+2]
		}
		if value, ok := names[next.Text]; ok && next.Class == script.Identifier {
			next = value
		}
		switch {
		case t.Is("print|printf"):
			printing, depth = true, 0
		case t.Is(";|}|\n"):
			printing = false
		case t.Is("("):
			depth++
		case t.Is(")"):
			depth--
		case t.Is("system") && next.Is("("):
			c.shellText(awkCommand(script.Argument(tokens[i+2:])), c.scope.branch())
		case t.Text == "|" && t.Class == script.Punctuation && next.Is("getline") && i > 0:
			c.shellText(awkCommand(tokens[i-1:i]), c.scope.branch())
		case t.Text == "|" && t.Class == script.Punctuation && next.Class == script.Quoted && printing && tokens[i-1].Text != "|":
			sc := c.scope.branch()
			sc.stdin = stream{fed: true}
			c.source(next.Text, sc)
		case t.Is(">") && printing && depth == 0 && next.Class == script.Quoted && tokens[i-1].Is(">"):
			c.append(word{text: next.Text}, stream{})
		case t.Is(">") && printing && depth == 0 && next.Class == script.Quoted:
			c.write(word{text: next.Text}, stream{})
		}
	}
}

// awkCommand joins the strings of an expression, with a placeholder for the rest.
func awkCommand(tokens []script.Token) word {
	w := unresolved("system(…)")
	w.reread = ""
	for _, t := range tokens {
		if t.Class == script.Quoted {
			w.reread += t.Text
		} else if !strings.HasSuffix(w.reread, placeholder) {
			w.reread += placeholder
		}
	}
	return w
}
