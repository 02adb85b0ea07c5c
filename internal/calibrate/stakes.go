package calibrate

import (
	"path"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/calibrate/words"
	"github.com/negotiation-gate/gate/internal/shell"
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
	loss    engine.Text
}

// weigher finds the stakes of a plan's items, in order.
type weigher struct {
	ground Ground
	// made holds the paths that earlier items create, which are nothing to lose.
	made []string
}

func (w *weigher) weigh(it *item) (Stakes, []step) {
	stakes := Reversible
	var steps []step
	var destroys, goesOut bool
	for _, command := range it.commands {
		weight, actions := w.ground.Weigh(command)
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

// sameKind reports whether a command could be the outward act that the prose names.
func sameKind(act words.Act, steps []step) bool {
	return slices.ContainsFunc(steps, func(s step) bool { return !s.act.Destroys() || act == words.Cancel })
}

func (w *weigher) clauseStep(c words.Clause, terms words.Terms) (Stakes, step) {
	s := step{act: c.Act, terms: terms, loss: engine.Say("calibrate.loss_unknown")}
	switch {
	case terms.As(words.Object, words.Place, words.Goal).Has("harness") && (c.Act.Destroys() || c.Act.In(words.Edit, words.Create)):
		s.harness, s.loss = true, engine.Say("calibrate.loss_harness")
		return Unrecoverable, s
	case c.Act.GoesOut():
		s.loss = engine.Say("calibrate.loss_outward")
		if staysHere(c, terms) {
			return Recoverable, s
		}
		return Unrecoverable, s
	case c.Act.Destroys():
		return w.destroying(c, s)
	case c.Act.In(words.Edit, words.Run) && changesLiveData(c, terms):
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
		return !terms.Has("pr") && !terms.Has("side.remote")
	case c.Act == words.Transact && w.Has("sorting"):
		return true
	case c.Act == words.Send && w.Has("to_the_person"):
		return true
	}
	return len(terms.Of(words.Who, words.Choice)) == 0 && c.Act.In(words.Send, words.Cancel, words.Transact, words.Publish) && (w.Has("when_program") || slices.ContainsFunc(terms.As(words.Object), func(t words.Term) bool { return words.WordingOf(t.Text).Has("in_program") }))
}

func changesLiveData(c words.Clause, terms words.Terms) bool {
	data := terms.Has("database") || terms.Has("migration") || terms.Has("row") || terms.Has("table")
	return data && terms.Has("env.production") && !terms.Has("config") || words.WordingOf(strings.ReplaceAll(c.Text, "`", " ")).Has("writes_sql")
}

func (w *weigher) creating(terms words.Terms) Stakes {
	stakes := Reversible
	for _, t := range terms.Of(words.Literal) {
		if exists, folder := w.ground.Exists(t.Text); !exists {
			w.made = append(w.made, t.Key)
		} else if !folder && t.Role != words.Object {
			stakes = Recoverable
		}
	}
	return stakes
}

// destroying weighs a deletion, move or overwrite that is given in plain words.
func (w *weigher) destroying(c words.Clause, s step) (Stakes, step) {
	objects := s.terms.As(words.Object).Where(func(t words.Term) bool {
		return t.Class != words.Narrowing && t.Class != words.Number && t.Class != words.Whole && (t.Class != words.Generic || t.Key == "code")
	})
	s.paths = w.pathsAmong(s.terms.As(words.Object))
	places := w.pathsAmong(s.terms.As(words.Place, words.Aside))
	var head words.Term
	if len(objects) > 0 {
		head = objects[len(objects)-1]
	}
	stored := head.Class == words.Store || head.Class == words.File
	inFile := slices.ContainsFunc(slices.Concat(places, s.paths), w.isSource)
	switch {
	case c.Act == words.Replace && s.terms.Has("original") && len(s.paths) == 0:
		return Unrecoverable, s
	case c.Act == words.Tidy && (!stored || len(s.terms.Of(words.Narrowing)) == 0 && len(places) == 0 && head.Class != words.Store) && !slices.ContainsFunc(s.paths, w.isFolder),
		c.Act != words.Discard && head.Class == words.Code && !s.terms.Has("database") && len(s.terms.Of(words.Choice)) == 0 && !slices.ContainsFunc(places, isData),
		c.Act.In(words.Delete, words.Move, words.Replace) && inFile && (len(s.paths) == 0 || !w.isPath(head) && head.Class != words.File),
		c.Act.In(words.Move, words.Replace) && len(s.paths) == 0 && !holdsData(head, c.Act),
		c.Act == words.Delete && len(s.paths) == 0 && len(places) == 0 && !stored && (head.Class == words.Literal || len(s.terms.Of(words.Code)) > 0 && head.Class != words.Who):
		return Recoverable, s
	}
	if len(s.paths) == 0 {
		s.paths = places
	}
	if c.Act.In(words.Overwrite, words.Replace) && words.WordingOf(c.Text).Has("onto") {
		s.paths = append(s.paths, w.pathsAmong(s.terms.As(words.Goal))...)
	}
	if len(s.paths) == 0 {
		return Unrecoverable, s
	}
	s.paths = s.paths.Where(func(t words.Term) bool { return !w.saved(t) })
	if len(s.paths) == 0 {
		return Recoverable, s
	}
	s.loss = engine.Say("calibrate.loss_unsaved").With("path", engine.Verbatim(s.paths[0].Text))
	return Unrecoverable, s
}

func holdsData(head words.Term, act words.Act) bool {
	return head.Class == words.File || head.Key == "original" || head.Class == words.Store && (act == words.Move || slices.Contains([]string{"data", "database", "row", "backup"}, head.Key))
}

// pathsAmong returns the terms that name files. A plain word does when a folder
// has that name and the word "folder" is beside it.
func (w *weigher) pathsAmong(terms words.Terms) (paths words.Terms) {
	for _, t := range terms {
		if _, folder := w.ground.Exists(t.Text); w.isPath(t) || folder && terms.Has("folder") {
			named := words.Named(w.ground.Relative(t.Text))
			named.Role = t.Role
			paths = append(paths, named)
		}
	}
	return paths
}

func (w *weigher) isPath(t words.Term) bool {
	if t.Class != words.Literal && t.Key != "readme" && t.Key != "changelog" {
		return false
	}
	exists, _ := w.ground.Exists(t.Text)
	return exists || !strings.Contains(t.Key, "@") && (strings.ContainsAny(t.Text, "/*") || len(path.Ext(t.Key)) > 1 && len(path.Ext(t.Key)) <= len(".sqlite3"))
}

func (w *weigher) isFolder(t words.Term) bool {
	_, folder := w.ground.Exists(t.Text)
	return folder || strings.HasSuffix(t.Text, "/")
}

// isSource reports whether a path is one file of text, within which things are edited.
func (w *weigher) isSource(t words.Term) bool {
	return !w.isFolder(t) && !strings.Contains(t.Key, "*") && !isData(t) && path.Ext(t.Key) != ""
}

func isData(t words.Term) bool {
	return slices.Contains([]string{".db", ".sqlite", ".sqlite3", ".csv", ".tsv", ".xlsx", ".log", ".jsonl", ".parquet"}, path.Ext(t.Key))
}

// saved reports whether git could bring back all that a path names.
func (w *weigher) saved(t words.Term) bool {
	if slices.Contains(w.made, t.Key) {
		return true
	}
	names := []string{t.Text}
	if exists, _ := w.ground.Exists(t.Text); !exists || strings.Contains(t.Key, "*") {
		// A bare name or a pattern may mean files anywhere in the tree.
		names = slices.DeleteFunc(slices.Clone(w.ground.Files()), func(file string) bool { return !covers(t.Key, strings.ToLower(file)) })
	}
	stakes, _ := w.ground.Weigh(shell.Quote(append([]string{"rm", "-r", "--"}, names...)))
	return len(names) > 0 && stakes != Unrecoverable
}
