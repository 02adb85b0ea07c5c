package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// isOrdinaryTool notes a well-known tool that checks or builds the project, and reports whether this is such a use.
func (c *call) isOrdinaryTool() bool {
	class, rest := knowledge.Classify("names/tools", c.name), c.args
	if class == "" || c.split != nil {
		return false
	}
	if class == "builds" {
		words := knowledge.FormOf(texts(c.args)).Words
		switch {
		case asksToSee(texts(c.args)):
		case len(c.args) > 0 && knowledge.Classify("names/subcommands", c.args[0].text) == "works":
			rest = c.args[1:]
		case len(words) > 1 && isTopic(words[0]) && knowledge.Fits("validate|check|lint", words[1]):
		default:
			return false
		}
	}
	// What these flags do is not known, and neither is an argument that is unresolved.
	if slices.ContainsFunc(rest, func(w word) bool {
		return knowledge.Fits("--force*|--overwrite*|--clean|--exec*|--broadcast", w.text) || w.open && class == "builds"
	}) {
		return false
	}
	c.note(runs)
	c.judgeByWords(rest)
	for i, w := range rest {
		flag, value, attached := strings.Cut(w.text, "=")
		kind := knowledge.Classify("names/flags", flag)
		if w = w.with(value); !attached && i+1 < len(rest) {
			w = rest[i+1]
		}
		// The name of a format may be a switch, with an input after it.
		isReport := kind == "report" || kind == "format" && (attached || strings.EqualFold(filepath.Ext(w.text), "."+flag[2:]))
		if isReport && filepath.Ext(w.text) != "" ||
			(flag == "-o" || kind == "output") && (filepath.Ext(w.text) != "" || c.disk.exists(c.locate(w, true))) {
			c.generate(w)
		}
	}
	return true
}

// asksToSee reports whether arguments start as "list" or "dags list" do.
func asksToSee(args []string) bool {
	form := knowledge.FormOf(args)
	if slices.ContainsFunc(form.Flags, func(flag string) bool { return flag != "--all" && knowledge.Classify("names/cautions", flag) != "" }) {
		return false
	}
	for i, word := range form.Words[:min(len(form.Words), 3)] {
		if knowledge.Classify("names/subcommands", word) == "reads" {
			return word != "version" || i == len(args)-1 // Given one, it may set the version.
		}
		if !isTopic(word) {
			break
		}
	}
	return false
}

// isTopic reports whether a subcommand only names what the next one is about, and that is nothing secret.
func isTopic(word string) bool {
	return !slices.ContainsFunc(nameParts(word), func(part string) bool {
		w := lang.InName(part)
		return w.Sense != "" && w.Sense != lang.NameReads && !w.Noun || knowledge.Classify("names/topics", part) != ""
	})
}

// uninstall notes that Python packages are removed, which is the project's own business only in its virtual environment.
func (c *call) uninstall() {
	inProject := func(path string) bool { return path != "" && c.disk.isWork(c.locate(word{text: path}, false)) }
	own := c.name != "pipx" && inProject(c.setting("VIRTUAL_ENV"))
	for in := c.caller; in != nil && c.name != "pipx"; in = in.outer {
		program := in.argv[0].text
		own = own || knowledge.Fits("uv|poetry|pipenv|pdm|hatch", in.name()) || strings.Contains(program, "venv") && inProject(program)
	}
	if own {
		c.note(installs)
	} else {
		c.note(changesSystem)
	}
}
