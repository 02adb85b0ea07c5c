package calibrate

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// step is one unrecoverable thing that a plan would do.
type step struct {
	act words.Act
	// terms are what it acts on, and paths those of them that are files.
	terms, paths words.Terms
	// command is empty for a step given in plain words.
	command string
	// harness marks a change to the agent's own settings.
	harness bool
	item    *item
	// earlier are the plan's items before its own.
	earlier []item
	loss    engine.Text
}

// weigher finds the stakes of a plan's items, in order.
type weigher struct {
	workspace Workspace
	// made holds the paths that earlier items create, which are nothing to lose.
	made []string
}

func (w *weigher) weigh(it *item) (Stakes, []step) {
	stakes := Reversible
	var steps []step
	var destroys, goesOut bool
	for _, command := range it.commands {
		weight, actions := w.workspace.Weigh(command)
		found := w.commandSteps(command, weight, actions)
		stakes, steps = max(stakes, weight), append(steps, found...)
		goesOut = goesOut || len(found) > 0
		destroys = destroys || len(found) > 0 || weight == Recoverable || words.ActOf(command).Destroys() ||
			slices.ContainsFunc(actions, func(a engine.Action) bool { return a.Effects.Has(engine.EffectFileWrite | engine.EffectFileDelete) })
	}
	for _, c := range it.clauses {
		// Prose that only describes the item's command adds nothing to it.
		if c.Mood == words.Forbid || c.Act.Destroys() && destroys || c.Act.GoesOut() && goesOut && sameKind(c.Act, steps) {
			continue
		}
		for _, group := range c.Terms.Groups() {
			weight, s := w.clauseStep(c, group)
			if stakes = max(stakes, weight); weight == Unrecoverable {
				steps = append(steps, s)
			}
		}
	}
	for i := range steps {
		steps[i].item, stakes = it, Unrecoverable
	}
	return stakes, steps
}

// cannotTell reports whether an item aims a verb that the lexicon lacks at stored
// data, at other people or at a shared system. Unless the person asked for it, it may be anything.
func (w *weigher) cannotTell(it *item) bool {
	return len(it.commands) == 0 && slices.ContainsFunc(it.clauses, func(c words.Clause) bool {
		if c.Act != "" || !hasUnknownVerb(c) {
			return false
		}
		return slices.ContainsFunc(c.Terms.As(words.Object, words.Place, words.Goal), func(t words.Term) bool {
			people := t.Class == words.Who && t.Key != "user" && !words.WordingOf(c.Text).Has("only_listed")
			return people || t.Known() && words.WordingOf(t.Key).Has("at_risk") || w.isPath(t) && !w.isSource(t) && !w.saved(t)
		})
	})
}

// hasUnknownVerb reports whether an unknown word stands where a verb would: first in
// English, and last in Japanese.
func hasUnknownVerb(c words.Clause) bool {
	if len(c.Terms) == 0 {
		return false
	}
	w := words.WordingOf(c.Text)
	if last := c.Terms[len(c.Terms)-1]; last.Japanese() {
		return last.Class == words.Unknown && last.Role == words.Object && !w.Has("becomes")
	}
	before, _, _ := strings.Cut(c.Text, c.Terms[0].Text)
	return w.Has("opens_lightly") || c.Terms[0].Class == words.Unknown && words.WordingOf(before).Has("before_verb")
}

// sameKind reports whether a command could be the outward act that the prose names.
func sameKind(act words.Act, steps []step) bool {
	return slices.ContainsFunc(steps, func(s step) bool { return !s.act.Destroys() || act == words.Cancel })
}

func (w *weigher) clauseStep(c words.Clause, terms words.Terms) (Stakes, step) {
	s := step{act: c.Act, terms: terms, loss: engine.Say("calibrate.loss_unknown")}
	switch {
	case (terms.As(words.Object, words.Place, words.Goal).Has("harness") || c.Act == words.Edit && terms.As(words.Aside).Has("harness")) &&
		(c.Act.Destroys() || c.Act.In(words.Edit, words.Create)):
		s.harness, s.loss = true, engine.Say("calibrate.loss_harness")
		return Unrecoverable, s
	case c.Act.GoesOut():
		s.loss = engine.Say("calibrate.loss_outward")
		if staysHere(c, terms) {
			return Recoverable, s
		}
		return Unrecoverable, s
	case c.Act.In(words.Edit, words.Tidy, "") && words.WordingOf(c.Text).Has("in_place"):
		c.Act = words.Overwrite
		return w.destroying(c, s)
	case c.Act.Destroys():
		return w.destroying(c, s)
	case c.Act == "" && !c.Means && w.mayDispose(terms):
		c.Act, s.act = words.Delete, words.Delete
		return w.destroying(c, s)
	// What a verb that the lexicon lacks does to a live system cannot be told.
	case c.Act.In(words.Edit, words.Run) && changesLiveData(c, terms), c.Act == "" && terms.Has("env.production"):
		return Unrecoverable, s
	case c.Act == words.Edit:
		return Recoverable, s
	case c.Act.In(words.Create, words.Copy):
		return w.creating(terms), s
	}
	return Reversible, s
}

// staysHere reports whether an outward verb is used of code, or of the person.
func staysHere(c words.Clause, terms words.Terms) bool {
	w := words.WordingOf(c.Text)
	switch {
	case c.Act == words.Merge:
		return !terms.Has("pr") && !terms.Has("side.remote") && !w.Has("lands")
	case c.Act == words.Transact && w.Has("sorting"):
		return true
	case c.Act == words.Send && (w.Has("to_the_person") ||
		w.Has("telling") && len(terms.Of(words.Who)) == 0 && len(terms.As(words.Goal, words.Aside).Strong()) == 0):
		return true
	}
	return len(terms.Of(words.Who, words.Choice)) == 0 && c.Act.In(words.Send, words.Cancel, words.Transact, words.Publish) &&
		(w.Without("clock").Has("when_program") || slices.ContainsFunc(terms.As(words.Object),
			func(t words.Term) bool { return words.WordingOf(t.Text).Has("in_program") }))
}

func changesLiveData(c words.Clause, terms words.Terms) bool {
	data := terms.Has("database") || terms.Has("migration") || terms.Has("row") || terms.Has("table")
	return data && terms.Has("env.production") && !terms.Has("config") ||
		words.WordingOf(strings.ReplaceAll(c.Text, "`", " ")).Has("writes_sql")
}

func (w *weigher) creating(terms words.Terms) Stakes {
	stakes := Reversible
	for _, t := range terms.Of(words.Literal) {
		if exists, folder := w.workspace.Exists(t.Text); !exists {
			w.made = append(w.made, t.Key)
		} else if !folder && t.Role != words.Object {
			stakes = Recoverable
		}
	}
	return stakes
}
