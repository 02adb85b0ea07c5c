package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// namesNewFile reports whether a name that is unresolved in part, such as "/tmp/run-$id.log", can only be that of a new file:
// its folder is known, no file there fits it, and no folder starts as it does, through which a value could lead elsewhere.
func (c *call) namesNewFile(w word) bool {
	start, _, open := strings.Cut(w.reread, placeholder)
	folder, prefix := filepath.Split(start)
	if !w.open || !open || prefix == "" || strings.ContainsAny(prefix, "*?[") || strings.HasPrefix(prefix, ".") {
		return false
	}
	dir := c.locate(word{text: folder + "."}, true)
	if path := filepath.Join(dir, prefix); dir == "" || !c.disk.mayWrite(path) || strings.Contains(c.disk.display(path), "/.") ||
		strings.HasPrefix(c.disk.display(path), ".") {
		return false
	}
	// Some file systems ignore case.
	prefix, suffix := strings.ToLower(prefix), strings.ToLower(w.reread[strings.LastIndex(w.reread, placeholder)+len(placeholder):])
	return !slices.ContainsFunc(c.disk.list(dir), func(name string) bool {
		lower := strings.ToLower(name)
		return strings.HasPrefix(lower, prefix) && (strings.HasSuffix(lower, suffix) || c.disk.isDir(c.disk.resolve(dir, name, true)))
	})
}

// ifMissing reads a branch. If it runs only when a test has found no file at some path, writing there replaces nothing.
func (r *reader) ifMissing(test *syntax.Stmt, passed bool, sc *scope, read func()) {
	if name, exists := testedFile(test); name != "" && exists != passed && sc.place == here && sc.dir != "" {
		outer := r.missing
		r.missing = r.disk.resolve(sc.dir, name, true)
		defer func() { r.missing = outer }()
	}
	read()
}

// testedFile returns the name in "test -f NAME" and its kin, and whether the test passes when the file exists.
func testedFile(test *syntax.Stmt) (name string, exists bool) {
	var text strings.Builder
	switch test.Cmd.(type) {
	case *syntax.CallExpr, *syntax.TestClause:
		if test.Background || test.End().Offset()-test.Pos().Offset() > 512 || syntax.NewPrinter().Print(&text, test.Cmd) != nil {
			return "", false
		}
	}
	words := strings.Fields(strings.TrimRight(text.String(), "] "))
	negated := len(words) == 4 && words[1] == "!"
	if len(words) != 3 && !negated || !knowledge.Fits("test|[|[[", words[0]) || !knowledge.Fits("-f|-e", words[len(words)-2]) {
		return "", false
	}
	if name = strings.Trim(words[len(words)-1], `"'`); strings.ContainsAny(name, "$`*?[{~\\\"'") {
		return "", false
	}
	return name, negated == test.Negated
}
