package shell

import "mvdan.cc/sh/v3/syntax"

func (r *reader) forLoop(clause *syntax.ForClause, sc *scope) stream {
	iter, ok := clause.Loop.(*syntax.WordIter)
	if !ok {
		r.substitutions(clause.Loop, sc)
		return r.repeat(nil, clause.Do, sc)
	}
	items := r.fields(iter.Items, sc)
	if !iter.InPos.IsValid() {
		items = sc.arguments()
	}
	return r.iterate(iter.Name.Value, items, clause.Do, sc)
}

func (r *reader) whileLoop(clause *syntax.WhileClause, sc *scope) stream {
	if name := lineVariable(clause); name != "" {
		if items, ok := r.items(sc.stdin, lines); ok {
			return r.iterate(name, items, clause.Do, sc)
		}
	}
	return r.repeat(clause.Cond, clause.Do, sc)
}

// lineVariable returns NAME from a loop of the form "while read -r NAME".
func lineVariable(clause *syntax.WhileClause) string {
	if len(clause.Cond) != 1 || programOf(clause.Cond[0]) != "read" || len(clause.Cond[0].Redirs) > 0 {
		return ""
	}
	name := ""
	for _, arg := range clause.Cond[0].Cmd.(*syntax.CallExpr).Args[1:] {
		switch text := arg.Lit(); {
		case syntax.ValidName(text) && name == "":
			name = text
		case text != "-r" && text != "-d" && !isEmptyQuote(arg):
			return ""
		}
	}
	return name
}

func isEmptyQuote(w *syntax.Word) bool {
	quoted, ok := w.Parts[0].(*syntax.SglQuoted)
	return ok && len(w.Parts) == 1 && (quoted.Value == "" || quoted.Value == `\0`)
}

// iterate reads a loop's body once for each item.
func (r *reader) iterate(name string, items []word, body []*syntax.Stmt, sc *scope) stream {
	var outputs []stream
	loop := sc.branch()
	for _, item := range r.disk.representatives(items, sc.dir) {
		loop.set(name, item)
		outputs = append(outputs, r.statements(body, loop))
	}
	sc.join(loop)
	return concat(outputs)
}

// repeat reads a loop of unknown length: once, and again if the first round changes what the next would see.
func (r *reader) repeat(condition, body []*syntax.Stmt, sc *scope) stream {
	var out stream
	for range 2 {
		round := sc.branch()
		r.statements(condition, round)
		out = r.statements(body, round)
		if !sc.join(round) {
			break
		}
	}
	return out.tainted()
}
