package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// onFiles carries out a verb of a script that acts on files.
func (s *scanner) onFiles(verb string, args [][]script.Token) {
	switch verb {
	case "delete":
		s.deleteFiles(args)
	case "delete_named":
		if w := s.path(args[0]); !w.open {
			s.remove([]word{w})
		}
	case "cd":
		s.scope.dir = s.locate(s.path(args[0]), true)
	case "export":
		if !s.path(args[0]).open {
			s.file("write", args)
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
	}
	if len(args) > 1 {
		s.onTwo(verb, args)
	}
}

// onTwo carries out the verbs that mean nothing with one argument.
func (s *scanner) onTwo(verb string, args [][]script.Token) {
	switch {
	case verb == "map" && s.classify("calls/code", s.Text(args[0])) == "delete":
		s.deleteFiles(args[1:])
	case verb == "download":
		s.onFiles("export", args[1:])
	case verb == "unpack" && s.inline && !s.path(args[1]).open:
		s.extract(s.path(args[0]), []word{s.path(args[1])}, 0, false)
	case verb == "sysopen" && len(args) > 2 && strings.Contains(written(args[2]), "O_TRUNC"):
		s.file("write", args[1:])
	case verb == "mv", verb == "cp":
		s.transfer(verb, s.path(args[0]), s.path(args[1]))
	}
}

func (s *scanner) deleteFiles(args [][]script.Token) {
	if len(args) > 1 && strings.HasPrefix(s.Text(args[0]), "-") { // as in rm("-rf", dir)
		args = args[1:]
	} else if !s.CallsBare() {
		args = args[:1]
	}
	if len(args[0]) > 0 && args[0][0].Is("[") {
		args = script.Arguments(args[0][1:])
	}
	// An unknown name is most likely the script's own temporary file, if it has such things.
	unknownCounts := !s.temps && !s.partial && (s.inline || !s.serves)
	for _, arg := range args {
		if len(arg) > 1 && arg[1].Is(":") { // an option of Ruby's
			continue
		}
		w := s.path(arg)
		if s.Lang == script.JS {
			w = s.ownGlobs([]word{w})[0] // the packages that delete take patterns
		}
		if s.blind = s.blind || w.open; !w.open || unknownCounts {
			s.remove([]word{w})
		}
	}
}

func (s *scanner) transfer(verb string, from, to word) {
	followed := s.inline && !to.open
	if followed && from.open {
		// An unknown file matters only if it leaves the project.
		followed = verb == "mv" && s.typed && !s.temps && !s.disk.inProject(s.locate(to, true))
	}
	if !followed {
		s.blind = true
		return
	}
	argv := []word{{text: verb}, {text: "--"}, from, to}
	s.newCall(joined(argv).text, s.scope).exec(argv, s.scope)
}

// opening returns the file and the mode of a call to open.
func (s *scanner) opening(args [][]script.Token) (w word, mode string) {
	if w = s.path(args[0]); len(args) < 2 {
		return w, ""
	}
	switch flags := written(args[1]); {
	case strings.Contains(flags, "TRUNC"):
		mode = "w"
	case containsAny(flags, "O_WRONLY O_RDWR"):
		mode = "a"
	default:
		mode = s.Text(args[1])
	}
	if name := strings.TrimLeft(mode, "<>"); s.Lang == script.Perl && len(args) == 2 {
		return literal(strings.TrimSpace(name)), strings.TrimSuffix(mode, name)
	} else if s.Lang == script.Perl {
		w = s.path(args[2])
	}
	return w, strings.TrimPrefix(mode, placeholder) // from mode="w"
}

func (s *scanner) file(verb string, args [][]script.Token) {
	w, mode := s.path(args[0]), ""
	if verb == "open" {
		w, mode = s.opening(args)
	}
	if s.Lang == script.Perl && strings.HasPrefix(strings.TrimSpace(w.text), "|") {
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
	s.access(w, verb == "write" || knowledge.Fits("w|w+|wb*|wt*|w:*|>", mode), knowledge.Fits("a|a+|ab*|at*|r+*|>>", mode))
}

// access notes a file that is replaced, added to, or else read.
func (s *scanner) access(w word, replaces, adds bool) {
	s.blind = s.blind || w.open && (replaces || adds)
	switch {
	case w.open && !replaces:
		s.opened[w.text] = true
	case w.open && s.typed && len(s.opened) == 0 && !s.temps && !s.namesNewFile(w):
		s.add(finding{kind: losesUnknown, targets: []string{w.text}, card: s.doubt(w), effects: engine.EffectFileWrite})
	case w.open:
	case replaces && s.inline && !s.opened[w.text]:
		s.write(w, stream{})
	case replaces || adds:
		if s.edit(w); s.inline && s.spend(len(s.Tokens)) {
			s.disk.revise(s.locate(w, true), stringsIn(s.Tokens)...)
		}
	case s.inline:
		s.opened[w.text] = true
		s.show(w)
	}
}

// alter covers the calls that change a file and keep what it holds.
func (s *scanner) alter(verb string, args [][]script.Token) {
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

// writesNothing reports whether the code opens a file only to empty it.
func (s *scanner) writesNothing() bool {
	s.spend(len(s.code) / 16)
	writes := strings.Count(s.code, ".write")
	return writes == 1 && s.mentions(`.write("") .write('')`) || writes == 0 && s.mentions(`"w").close( 'w').close(`)
}

// readsBack reports whether what a call writes to a file is made by reading the same file.
func readsBack(args [][]script.Token) bool {
	file := written(args[0])
	reads := file + ".read_text( readFileSync(" + file + ", readFileSync(" + file + ")"
	readsFile := func(arg []script.Token) bool { return containsAny(written(arg), reads) }
	return !strings.Contains(file, " ") && slices.ContainsFunc(args[1:], readsFile)
}
