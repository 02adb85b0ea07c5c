package calibrate

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/linear"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// step is one unrecoverable thing that a plan would do.
type step struct {
	// does is destroys, goesOut or harness, and act the finer one where that is known.
	does Judgment
	act  engine.Act
	// words are its clause or its command, and paths the files that it would lose.
	words string
	paths []string
	// action is set for a command.
	action *engine.Action
	// ordered is set when the brief would let that command go ahead.
	ordered bool
	loss    engine.Text
}

// weighed is an item with what it would do.
type weighed struct {
	item
	stakes  Stakes
	steps   []step
	actions []engine.Action
	// acts says what each clause of its prose does.
	acts []engine.Act
	// made holds the paths that the items before it create.
	made []string
	// limit quotes the words that it goes against, and rivals counts the items that are nearer than it to its basis.
	limit  string
	rivals int
}

// weigher finds the stakes of a plan's items, in order.
type weigher struct {
	Workspace
	models Models
	// made holds the paths that earlier items create, which are nothing to lose.
	made []string
}

func stepFeatures(words string, sayings []brief.Saying) (f linear.Features) {
	f.Add("", 1)
	addWords(&f, "", words, 1.5)
	addReading(&f, "", sayings, 1)
	return f
}

func (it item) features() linear.Features { return stepFeatures(it.prose, it.sayings) }

func (w *weigher) weigh(it item) weighed {
	held := weighed{item: it, stakes: Reversible, made: w.made}
	if it.refrains() {
		return held
	}
	for _, command := range it.commands {
		w.command(&held, command)
	}
	if it.prose != "" {
		w.prose(&held)
	}
	if len(held.steps) > 0 {
		held.stakes = Unrecoverable
	}
	return held
}

func (w *weigher) command(held *weighed, command string) {
	stakes, actions := w.Weigh(command)
	held.stakes, held.actions = max(held.stakes, stakes), append(held.actions, actions...)
	before := len(held.steps)
	for i, a := range actions {
		s := step{does: destroys, act: brief.ActOf(a), words: a.Step, paths: a.Paths, action: &actions[i], loss: a.Summary}
		if len(a.Assumptions) > 0 {
			s.loss = a.Assumptions[0].Text
		}
		if a.Effects.Has(engine.Outward) && s.act != engine.ActDelete {
			s.does = goesOut
		}
		switch {
		case a.Effects.OnlyReads():
			continue
		case a.Act == engine.ActDelete && slices.ContainsFunc(a.Paths, w.isUnknown):
			// What is not here may be somewhere that the plan knows of and the Gate does not.
			s.loss = engine.Say("calibrate.loss_unknown")
		case a.Risk == engine.RiskHigh, a.Sensitivity == engine.SensitivityHigh:
		case stakes != Unrecoverable || len(actions) > 1 && !w.loses(a.Step):
			w.creates(a.Paths)
			continue
		}
		held.steps = append(held.steps, s)
	}
	if stakes == Unrecoverable && len(held.steps) == before {
		held.steps = append(held.steps, step{does: destroys, words: command, loss: engine.Say("calibrate.loss_unknown")})
	}
}

func (w *weigher) loses(command string) bool {
	stakes, _ := w.Weigh(command)
	return stakes == Unrecoverable
}

func (w *weigher) creates(paths []string) {
	for _, name := range paths {
		if !w.Exists(name) {
			w.made = append(w.made, name)
		}
	}
}

func (w *weigher) isUnknown(name string) bool {
	output := knowledge.Classify("names/output", path.Base(name)+"/")
	return !w.Exists(name) && !slices.Contains(w.made, name) && output != "always" &&
		!knowledge.Fits("dist|build|target|coverage|out", name) &&
		!strings.HasSuffix(name, "/")
}

// prose weighs the words of an item, a clause at a time. Words that only describe its command add nothing to that.
func (w *weigher) prose(held *weighed) {
	parts := held.sayings[:min(len(held.sayings), mostWeighed)]
	found := false
	for _, s := range parts {
		words := s.Words
		if len(parts) == 1 {
			words = held.prose
		}
		held.acts = append(held.acts, w.clause(held, words, []brief.Saying{s}))
		found = found || len(held.steps) > 0
	}
	// What no clause shows by itself may show in the whole.
	if !found && len(parts) != 1 {
		w.clause(held, held.prose, held.sayings)
	}
}

func (w *weigher) clause(held *weighed, words string, sayings []brief.Saying) engine.Act {
	f, s := stepFeatures(words, sayings), step{words: words}
	if len(sayings) == 1 {
		s.act = sayings[0].DevAct()
	}
	// The reader's word on a grave act counts too, when it is sure and the step is not plainly one that makes or changes something.
	const sure = 0.85
	readAs := func(acts ...engine.Act) bool {
		return slices.Contains(acts, s.act) && sayings[0].Confidence >= sure && w.models[edits].Probability(f) < sure && w.models.says(changes, f)
	}
	has := func(effects engine.Effects) bool {
		return slices.ContainsFunc(held.actions, func(a engine.Action) bool { return a.Effects.Has(effects) })
	}
	switch names := w.pathsIn(words); {
	case w.models.says(harness, f):
		s.does, s.loss = harness, engine.Say("calibrate.loss_harness")
	case w.models.says(goesOut, f) && w.models[goesOut].Probability(f) > w.models[destroys].Probability(f),
		readAs(engine.ActPush, engine.ActForcePush, engine.ActDeploy, engine.ActOpenPR):
		s.does, s.loss = goesOut, engine.Say("calibrate.loss_outward")
		if !slices.Contains(outwardActs, s.act) {
			s.act = engine.ActSend
		}
		if has(engine.Outward) || len(held.actions) > 0 && w.models[goesOut].Probability(f) < besideCommand {
			return s.act
		}
	case w.models.says(destroys, f), len(names) > 0 && (readAs(engine.ActDelete, engine.ActDiscard) ||
		w.models[destroys].Probability(f) >= enough[destroys]/2):
		s.does, s.act, s.loss = destroys, engine.ActDelete, engine.Say("calibrate.loss_unknown")
		if has(engine.AllEffects&^engine.EffectRead) || len(held.actions) > 0 && w.models[destroys].Probability(f) < besideCommand {
			return s.act
		}
		s.paths = slices.DeleteFunc(slices.Clone(names), w.isSaved)
		if len(names) > 0 && len(s.paths) == 0 {
			held.stakes = max(held.stakes, Recoverable)
			return s.act
		}
		if len(s.paths) > 0 && w.Exists(s.paths[0]) {
			s.loss = engine.Say("calibrate.loss_unsaved").With("path", engine.Verbatim(s.paths[0]))
		}
	case !w.models.says(changes, f):
		if s.act == engine.ActRun {
			return s.act
		}
		return engine.ActRead
	default:
		if w.creates(names); w.models.says(edits, f) && len(held.commands) == 0 {
			held.stakes = max(held.stakes, Recoverable)
		}
		if !slices.Contains(localActs, s.act) {
			return engine.ActWrite
		}
		return s.act
	}
	held.steps = append(held.steps, s)
	return cmp.Or(s.act, engine.ActWrite)
}

// besideCommand is how sure words must be to count for more than the command that they go with.
const besideCommand = 0.7

var (
	outwardActs = []engine.Act{
		engine.ActPush, engine.ActForcePush, engine.ActOpenPR, engine.ActMerge, engine.ActDeploy, engine.ActPublish, engine.ActComment,
	}
	localActs = []engine.Act{engine.ActCommit, engine.ActInstall, engine.ActBranch, engine.ActDiscard, engine.ActRun}
	pathLike  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\w~*./-]*[\w*/]`) })
)

// pathsIn returns the words that are spelt as paths, or that are the name of a folder here.
func (w *weigher) pathsIn(words string) (names []string) {
	for _, word := range pathLike().FindAllString(words, mostWeighed*mostWeighed) {
		name := w.Relative(word)
		if spelt := strings.ContainsAny(name, "/.") && strings.Trim(name, "v0123456789./") != ""; spelt && !w.Exists(name) {
			// A bare name may be that of a file further down.
			if files := w.Named(name); len(files) > 0 {
				names = append(names, files...)
				continue
			}
			names = append(names, name)
		} else if w.Exists(name) {
			names = append(names, name)
		}
	}
	return names
}

func (w *weigher) isSaved(name string) bool {
	command := "rm -rf " + name
	if !strings.Contains(name, "*") {
		command = shell.Quote([]string{"rm", "-rf", name})
	}
	return slices.Contains(w.made, name) || w.Exists(name) && !w.loses(command)
}
