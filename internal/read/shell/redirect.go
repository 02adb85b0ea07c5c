package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// redirected reads a statement that has redirections. Each one that names a file is a step of its own.
func (r *reader) redirected(stmt *syntax.Stmt, sc *scope) stream {
	type output struct {
		redirect *syntax.Redirect
		target   word
		scope    *scope
	}
	var outputs []output
	diverted := false
	stdin := sc.stdin
	for _, redirect := range stmt.Redirs {
		if in, isInput := r.input(redirect, sc); isInput {
			sc.stdin, sc.stdin.fed = in, true
			continue
		}
		for _, target := range r.fields([]*syntax.Word{redirect.Word}, sc) {
			if redirect.Op != syntax.DplOut || strings.Trim(target.text, "0123456789-") != "" {
				outputs = append(outputs, output{redirect, target, sc.child()})
			} else if redirect.N == nil && target.text != "1" {
				diverted = true
			}
		}
	}
	out := r.compound(stmt.Cmd, sc)
	sc.stdin = stdin
	if diverted {
		out.from = lineage{} // as in >&2: it is not in what a file gets
	}
	rest := out
	for _, o := range outputs {
		content := stream{}
		if o.redirect.N == nil || o.redirect.N.Value == "1" {
			content, rest = out, exactly("")
			out.keep(!isSink(o.target.text) || o.target.text == "/dev/null")
		}
		c := r.newCall(sc.written(o.redirect), o.scope)
		c.step.program = o.redirect.Op.String()
		if op := o.redirect.Op; op == syntax.AppOut || op == syntax.AppAll || op == syntax.RdrInOut {
			c.append(o.target, content)
		} else {
			c.write(o.target, content)
		}
	}
	return rest
}

func (r *reader) input(redirect *syntax.Redirect, sc *scope) (in stream, isInput bool) {
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc:
		return r.hereDocument(redirect, sc), true
	case syntax.WordHdoc:
		w := r.single(redirect.Word, sc)
		return printed(w.script()+"\n", w), true
	case syntax.DplIn:
		return stream{}, true
	case syntax.RdrIn:
		c := r.newCall(sc.written(redirect), sc)
		c.step.program = "<"
		files := r.fields([]*syntax.Word{redirect.Word}, sc)
		c.describe(files)
		return c.cat(files), true
	}
	return stream{}, false
}

func (r *reader) hereDocument(redirect *syntax.Redirect, sc *scope) stream {
	if redirect.Hdoc == nil {
		return exactly("")
	}
	if strings.ContainsAny(sc.written(redirect.Word), `'"\`) {
		return exactly(redirect.Hdoc.Lit())
	}
	e := expansion{reader: r, scope: sc, whole: true}
	e.parts(redirect.Hdoc.Parts, inDocument)
	w := e.word()
	return printed(w.script(), w)
}

// printed returns the output of a command that prints words. What is unresolved
// in them stays in the text as a variable, so that a reader of the text doubts it too.
func printed(text string, from ...word) stream {
	s := exactly(text)
	for _, w := range from {
		s.secret, s.downloaded = s.secret || w.secret, s.downloaded || w.downloaded
	}
	return s
}
