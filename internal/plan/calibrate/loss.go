package calibrate

import (
	"path"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
	"github.com/negotiation-gate/gate/internal/read/shell"
)

// destroying weighs a deletion, move or overwrite that is given in plain words.
func (w *weigher) destroying(c words.Clause, s step) (Stakes, step) {
	s.paths = w.pathsAmong(s.terms.As(words.Object))
	places := w.pathsAmong(s.terms.As(words.Place, words.Aside))
	if w.isEdit(c, s, places) {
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

// mayDispose reports whether a verb that the lexicon lacks is aimed at what people
// throw away, such as "the stale backups".
func (w *weigher) mayDispose(terms words.Terms) bool {
	objects := terms.As(words.Object)
	head := headOf(objects.Where(func(t words.Term) bool { return t.Class != words.Unknown }))
	unwanted := objects.Has("age.old") || objects.Has("unused") || objects.Has("temporary") || objects.Has("original")
	return len(objects.Of(words.Unknown)) > 0 &&
		(unwanted && (head.Class == words.Store || head.Class == words.File) ||
			head.Class == words.Literal && w.isFolder(head) && len(objects) <= 3)
}

// isEdit reports whether a destructive verb only changes what is inside a file,
// as in "remove the unused imports".
func (w *weigher) isEdit(c words.Clause, s step, places words.Terms) bool {
	head, named := headOf(s.terms), len(s.paths) > 0
	stored := head.Class == words.Store || head.Class == words.File
	inCode := head.Class == words.Code && !s.terms.Has("database") && len(s.terms.Of(words.Choice)) == 0 &&
		!slices.ContainsFunc(places, isData)
	inFile := slices.ContainsFunc(slices.Concat(places, s.paths), w.isSource) && (!named || !w.isPath(head) && head.Class != words.File)
	switch c.Act {
	case words.Tidy:
		picksFiles := head.Class == words.File && (len(s.terms.Of(words.Narrowing)) > 0 || len(places) > 0)
		return head.Class != words.Store && !picksFiles && !slices.ContainsFunc(s.paths, w.isFolder)
	case words.Move, words.Replace:
		return !s.terms.Has("original") && (inCode || inFile || !named && !holdsData(head, c.Act))
	case words.Delete:
		identifier := !stored && (head.Class == words.Literal || len(s.terms.Of(words.Code)) > 0 && head.Class != words.Who)
		return inCode || inFile || !named && len(places) == 0 && (identifier || words.WordingOf(c.Text).Has("in_own_work"))
	}
	// To rebuild a page or a flow is to edit it.
	rebuilt := !named && !stored && len(s.terms.Of(words.Store, words.Choice, words.Literal)) == 0 && words.WordingOf(c.Text).Has("rebuilds")
	return c.Act == words.Overwrite && (inCode || rebuilt)
}

// headOf returns the noun that a clause's object comes down to. It is the last in
// both languages: "log statements" are code, and "test logs" are data.
func headOf(terms words.Terms) (head words.Term) {
	for _, t := range terms.As(words.Object) {
		if t.Class != words.Narrowing && t.Class != words.Number && t.Class != words.Whole && (t.Class != words.Generic || t.Key == "code") {
			head = t
		}
	}
	return head
}

func holdsData(head words.Term, act words.Act) bool {
	return head.Class == words.File || head.Class == words.Store &&
		(act == words.Move || slices.Contains([]string{"data", "database", "row", "backup"}, head.Key))
}

// pathsAmong returns the terms that name files. A plain word does when a folder
// has that name and the word "folder" is beside it.
func (w *weigher) pathsAmong(terms words.Terms) (paths words.Terms) {
	for _, t := range terms {
		if _, folder := w.workspace.Exists(t.Text); w.isPath(t) || folder && terms.Has("folder") {
			named := words.Named(w.workspace.Relative(t.Text))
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
	exists, _ := w.workspace.Exists(t.Text)
	return exists || !strings.Contains(t.Key, "@") &&
		(strings.ContainsAny(t.Text, "/*") || len(path.Ext(t.Key)) > 1 && len(path.Ext(t.Key)) <= len(".sqlite3"))
}

func (w *weigher) isFolder(t words.Term) bool {
	_, folder := w.workspace.Exists(t.Text)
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
	if exists, _ := w.workspace.Exists(t.Text); !exists || strings.Contains(t.Key, "*") {
		// A bare name or a pattern may mean files anywhere in the tree.
		names = slices.DeleteFunc(slices.Clone(w.workspace.Files()), func(file string) bool { return !covers(t.Key, strings.ToLower(file)) })
	}
	stakes, _ := w.workspace.Weigh(shell.Quote(append([]string{"rm", "-r", "--"}, names...)))
	return len(names) > 0 && stakes != Unrecoverable
}
