package calibrate

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// commandSteps returns the parts of a command that cannot be taken back.
func (w *weigher) commandSteps(command string, weight Stakes, actions []engine.Action) (steps []step) {
	var milder []step
	for _, a := range actions {
		s := w.commandStep(a)
		switch {
		case a.Risk == engine.RiskHigh || a.Sensitivity == engine.SensitivityHigh && !a.Effects.OnlyReads():
			steps = append(steps, s)
		case s.act.In(words.Delete, words.Move) && len(actions) == 1 && slices.ContainsFunc(s.paths, w.isUnknown):
			// What is not here may be somewhere that the plan knows of and the Gate does not.
			s.loss = engine.Say("calibrate.loss_unknown")
			steps = append(steps, s)
		case isSQL(a.Step) && s.act.Destroys():
			s.loss = engine.Say("calibrate.loss_unknown")
			steps = append(steps, s)
		case weight != Unrecoverable || a.Effects.OnlyReads():
		case a.Step == command || w.isUnrecoverable(a.Step):
			steps = append(steps, s)
		default:
			milder = append(milder, s)
		}
		if s.act.In(words.Create, words.Copy, words.Overwrite) {
			w.creating(s.paths)
		}
	}
	if weight != Unrecoverable || len(steps) > 0 {
		return steps
	}
	if len(milder) > 0 {
		return milder
	}
	return []step{{act: words.ActOf(command), terms: words.TermsOf(command), command: command, loss: engine.Say("calibrate.loss_unknown")}}
}

func (w *weigher) isUnrecoverable(command string) bool {
	stakes, _ := w.workspace.Weigh(command)
	return stakes == Unrecoverable
}

func (w *weigher) isUnknown(t words.Term) bool {
	exists, _ := w.workspace.Exists(t.Text)
	return !exists && t.Role == words.Object && !slices.Contains(w.made, t.Key) && !words.WordingOf(path.Base(t.Key)).Has("build_output")
}

func (w *weigher) commandStep(a engine.Action) step {
	unquoted := strings.NewReplacer(`"`, " ", "'", " ").Replace(a.Step)
	s := step{act: words.ActOf(a.Step), command: a.Step, loss: a.Summary, terms: words.TermsOf(unquoted)}
	if len(a.Assumptions) > 0 {
		s.loss = a.Assumptions[0].Text
	}
	s.terms = s.terms.Where(func(t words.Term) bool { return !strings.HasPrefix(t.Key, "to ") })
	s.harness = a.Act == engine.ActConfigure
	switch {
	case s.act.Destroys() || s.act.GoesOut():
	case a.Effects.Has(engine.EffectDeploy):
		s.act = words.Deploy
	case a.Effects.Has(engine.EffectPublish):
		s.act = words.Publish
	case a.Effects.Has(engine.EffectExternalSend):
		s.act = words.Send
	case a.Effects.Has(engine.EffectFileDelete) || a.Act == engine.ActDelete && a.Effects.Has(engine.EffectFileWrite):
		s.act = words.Overwrite
	}
	w.readOperands(&s, splitWords(a.Step))
	return s
}

// readOperands finds the files that the common file commands act on.
func (w *weigher) readOperands(s *step, argv []string) {
	for len(argv) > 1 && (argv[0] == "sudo" || argv[0] == "git" || strings.Contains(argv[0], "=")) {
		argv = argv[1:]
	}
	if len(argv) == 0 {
		return
	}
	operands := slices.DeleteFunc(slices.Clone(argv[1:]), func(arg string) bool {
		return strings.HasPrefix(arg, "-") || strings.HasPrefix(arg, "2>")
	})
	last := operands[max(0, len(operands)-1):]
	var files []string
	switch program, redirect := path.Base(argv[0]), slices.Index(argv, ">"); {
	case redirect >= 0 && redirect+1 < len(argv) && argv[redirect+1] != "/dev/null":
		s.act, files = words.Overwrite, argv[redirect+1:redirect+2]
	case slices.Contains([]string{"rm", "rmdir", "unlink", "shred", "trash"}, program):
		s.act, files = words.Delete, operands
	case program == "mv":
		s.act, files = words.Move, operands[:len(operands)-len(last)]
	case program == "truncate":
		s.act, files = words.Delete, last
	case program == "cp" || program == "tee":
		s.act, files = words.Overwrite, last
	case program == "sed":
		s.act, files = words.Edit, last
	case program == "mkdir" || program == "touch":
		s.act, files = words.Create, operands
	case program == "find" && len(operands) > 0:
		files = []string{findPattern(operands[0], argv)}
	case program == "push" && slices.ContainsFunc(argv, deletesRef):
		s.act, s.terms = words.Delete, append(s.terms, words.TermsOf("remote branch")...)
	case program == "branch" || program == "tag":
		s.act = words.Delete
	case program == "clean" || program == "reset" || program == "restore" || program == "checkout":
		if files = slices.DeleteFunc(operands, w.isRevision); len(files) == 0 {
			files = []string{"."}
		}
		if s.act = words.Discard; program == "clean" {
			s.act, s.terms = words.Delete, append(s.terms, words.TermsOf("untracked")...)
		}
	}
	for _, file := range files {
		s.paths = append(s.paths, words.Named(w.workspace.Relative(file)))
	}
}

func (w *weigher) isRevision(arg string) bool {
	exists, _ := w.workspace.Exists(arg)
	return !exists && (path.Ext(arg) == "" || strings.HasPrefix(arg, "origin/"))
}

func findPattern(root string, argv []string) string {
	for i, arg := range argv[:len(argv)-1] {
		if (arg == "-name" || arg == "-iname") && argv[i-1] != "!" && argv[i-1] != "-not" {
			return path.Join(root, argv[i+1])
		}
	}
	return root
}

// splitWords splits a simple command at the spaces outside its quotes.
func splitWords(command string) (argv []string) {
	var word strings.Builder
	var quote rune
	flush := func() {
		if word.Len() > 0 {
			argv = append(argv, word.String())
		}
		word.Reset()
	}
	for i, r := range command {
		switch {
		case r == quote:
			quote = 0
		case quote != 0:
			word.WriteRune(r)
		case r == '"' || r == '\'':
			quote = r
		case r == ' ' || r == '\t':
			flush()
		case r == '>' && word.Len() == 0 && !strings.HasPrefix(command[i:], ">>"):
			argv = append(argv, ">")
		default:
			word.WriteRune(r)
		}
	}
	flush()
	return argv
}

// covers reports whether a path or pattern takes in another. A name with no
// folder, such as *.log, may be anywhere.
func covers(outer, inner string) bool {
	outer, inner = cmp.Or(strings.TrimSuffix(outer, "/*"), "/"), cmp.Or(strings.TrimSuffix(inner, "/*"), "/")
	if strings.HasPrefix(outer, ".") && len(outer) > 1 && !strings.Contains(outer, "/") && path.Ext(inner) == outer {
		return true
	}
	for ; ; inner = path.Dir(inner) {
		whole, _ := path.Match(outer, inner)
		base, _ := path.Match(outer, path.Base(inner))
		if whole || base || outer == inner {
			return true
		}
		if inner == path.Dir(inner) {
			return false
		}
	}
}

func deletesRef(arg string) bool {
	return arg == "--delete" || arg == "-d" || strings.HasPrefix(arg, ":")
}
