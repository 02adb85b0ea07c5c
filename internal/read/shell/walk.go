package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/internal/format/bash"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

func (r *reader) statements(list []*syntax.Stmt, sc *scope) stream {
	outputs := make([]stream, 0, len(list))
	for _, stmt := range list {
		outputs = append(outputs, r.statement(stmt, sc))
		if sc.ifNoDir != "" {
			// After a failed cd with no &&, the rest of the list runs in the old folder.
			sc.dir, sc.ifNoDir = sc.ifNoDir, ""
		}
	}
	return concat(outputs)
}

func (r *reader) statement(stmt *syntax.Stmt, sc *scope) stream {
	defer r.leave()
	if !r.enter() {
		return stream{}
	}
	if stmt.Background {
		sc = sc.child()
		sc.background = true
	}
	if len(stmt.Redirs) == 0 {
		return r.compound(stmt.Cmd, sc)
	}
	return r.redirected(stmt, sc)
}

func (r *reader) compound(cmd syntax.Command, sc *scope) stream {
	switch cmd := cmd.(type) {
	case nil:
	case *syntax.CallExpr:
		return r.simple(cmd, sc)
	case *syntax.BinaryCmd:
		return r.chain(cmd, sc)
	case *syntax.Block:
		return r.statements(cmd.Stmts, sc)
	case *syntax.Subshell:
		return r.statements(cmd.Stmts, sc.child())
	case *syntax.IfClause:
		return r.conditional(cmd, sc)
	case *syntax.CaseClause:
		return r.cases(cmd, sc)
	case *syntax.ForClause:
		return r.forLoop(cmd, sc)
	case *syntax.WhileClause:
		return r.whileLoop(cmd, sc)
	case *syntax.DeclClause:
		return r.declare(cmd, sc)
	case *syntax.FuncDecl:
		if cmd.Name != nil {
			sc.define(cmd.Name.Value, function{cmd.Body, sc.text})
		}
	case *syntax.TimeClause:
		if cmd.Stmt != nil {
			return r.statement(cmd.Stmt, sc)
		}
	case *syntax.CoprocClause:
		r.statement(cmd.Stmt, sc.child())
	default:
		r.substitutions(cmd, sc)
	}
	return exactly("")
}

// substitutions reads the commands inside a node whose own value is not worked out.
func (r *reader) substitutions(node syntax.Node, sc *scope) {
	depth := 0
	syntax.Walk(node, func(node syntax.Node) bool {
		switch node := node.(type) {
		case nil: // the end of a node that was entered
			depth--
		case *syntax.CmdSubst:
			r.statements(node.Stmts, sc.child())
		case *syntax.ProcSubst:
			r.statements(node.Stmts, sc.child())
		default:
			if depth++; depth > bash.MaxFrames {
				r.budget = -1
			}
			return r.spend(1)
		}
		return false
	})
}

func isPipe(op syntax.BinCmdOperator) bool { return op == syntax.Pipe || op == syntax.PipeAll }

// chain reads a pipeline or an and-or list. Both nest to the left, and may be far longer than the nesting limit.
func (r *reader) chain(cmd *syntax.BinaryCmd, sc *scope) stream {
	links := []*syntax.BinaryCmd{cmd}
	for {
		left, ok := cmd.X.Cmd.(*syntax.BinaryCmd)
		if !ok || len(cmd.X.Redirs) > 0 || isPipe(left.Op) != isPipe(cmd.Op) {
			break
		}
		links, cmd = append(links, left), left
	}
	slices.Reverse(links)
	if isPipe(cmd.Op) {
		return r.pipeline(links, sc)
	}
	return r.andOr(links, sc)
}

func (r *reader) pipeline(links []*syntax.BinaryCmd, sc *scope) stream {
	out := r.statement(links[0].X, sc.child())
	for _, link := range links {
		next := sc.child()
		next.stdin, next.stdin.fed = out, true
		out = r.statement(link.Y, next)
	}
	return out
}

// andOr takes an ordinary command to succeed, and a test to go either way.
func (r *reader) andOr(links []*syntax.BinaryCmd, sc *scope) stream {
	outputs := []stream{r.statement(links[0].X, sc)}
	current, previous := sc, links[0].X
	for _, link := range links {
		if link.Op == syntax.OrStmt {
			if current != sc {
				sc.join(current)
			}
			current = sc.branch()
			if sc.ifNoDir != "" {
				current.dir, current.ifNoDir = sc.ifNoDir, ""
			}
			if leaves(link.Y) {
				r.statement(link.Y, current)
				current, sc.ifNoDir = sc, ""
				continue
			}
		} else if current == sc && isTest(previous) {
			current = sc.branch()
		}
		read := func() { outputs = append(outputs, r.statement(link.Y, current)) }
		if link == links[0] {
			r.ifMissing(link.X, link.Op == syntax.AndStmt, sc, read)
		} else {
			read()
		}
		previous = link.Y
	}
	if current == sc {
		return concat(outputs)
	}
	sc.join(current)
	return concat(outputs).tainted()
}

func programOf(stmt *syntax.Stmt) string {
	if call, ok := stmt.Cmd.(*syntax.CallExpr); ok && len(call.Args) > 0 {
		return call.Args[0].Lit()
	}
	return ""
}

func isTest(stmt *syntax.Stmt) bool {
	_, isSimple := stmt.Cmd.(*syntax.CallExpr)
	_, isDeclaration := stmt.Cmd.(*syntax.DeclClause)
	return stmt.Negated || !isSimple && !isDeclaration ||
		knowledge.Fits("[|test|false|grep|rg|command|which|type|cmp|diff|ls|stat|pgrep", programOf(stmt))
}

// leaves reports whether nothing after a statement runs.
func leaves(stmt *syntax.Stmt) bool {
	if block, ok := stmt.Cmd.(*syntax.Block); ok && len(block.Stmts) > 0 {
		return leaves(block.Stmts[len(block.Stmts)-1])
	}
	return knowledge.Fits("exit|return|continue|break", programOf(stmt))
}

func (r *reader) conditional(clause *syntax.IfClause, sc *scope) stream {
	var branches []*scope
	var outputs []stream
	for ; clause != nil; clause = clause.Else {
		r.statements(clause.Cond, sc)
		branch := sc.branch()
		branches = append(branches, branch)
		read := func() { outputs = append(outputs, r.statements(clause.Then, branch)) }
		if len(clause.Cond) == 1 {
			r.ifMissing(clause.Cond[0], true, sc, read)
		} else {
			read()
		}
	}
	for _, branch := range branches {
		sc.join(branch)
	}
	return concat(outputs).tainted()
}

// cases reads only the arms that a known subject can reach.
func (r *reader) cases(clause *syntax.CaseClause, sc *scope) stream {
	subject := r.single(clause.Word, sc)
	var branches []*scope
	var outputs []stream
	for _, item := range clause.Items {
		reached := no
		for _, pattern := range item.Patterns {
			reached = max(reached, caseMatch(r.single(pattern, sc), subject))
		}
		if reached == no {
			continue
		}
		branch := sc.branch()
		branches, outputs = append(branches, branch), append(outputs, r.statements(item.Stmts, branch))
		if item.Op != syntax.Break {
			subject.open = true
		} else if reached == yes && !subject.open {
			break
		}
	}
	for _, branch := range branches {
		sc.join(branch)
	}
	return concat(outputs).tainted()
}

func caseMatch(pattern, subject word) truth {
	switch {
	case pattern.open || subject.open:
		return maybe
	case pattern.text == subject.text:
		return yes
	}
	// A quoted * is taken for a wildcard too, so a match is not certain.
	return min(matchText(pattern.text, subject.text), maybe)
}
