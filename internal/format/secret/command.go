package secret

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/internal/format/bash"
)

// These bound the search for commands inside the quoted words of others.
const deepest, mostReadings = 3, 12

// walk visits the nodes of a text, and reports whether all of it is shell.
func walk(text string, visit func(syntax.Node)) (whole bool) {
	defer func() { whole = recover() == nil && whole }() // A fault in the parser leaves the text to the other searches.
	file, err := bash.Parse(text)
	syntax.Walk(file, func(node syntax.Node) bool {
		visit(node)
		return true
	})
	return err == nil
}

func placeOf(node syntax.Node, within span) span {
	start := min(within.start+int(node.Pos().Offset()), within.end)
	return span{start, max(start, min(within.start+int(node.End().Offset()), within.end))}
}

// commands finds the secrets that programs take, in a part of the text. run says that a shell will run that part.
func (f *finder) commands(part span, depth int, run bool) {
	f.parsed += part.end - part.start
	if depth > deepest || f.parsed > mostReadings*len(f.text) || !strings.ContainsAny(f.at(part), " \t\n=") {
		return
	}
	argv := func(stmt *syntax.Stmt) (words []span) {
		if call, ok := stmt.Cmd.(*syntax.CallExpr); ok {
			for _, w := range call.Args {
				words = append(words, placeOf(w, part))
			}
		}
		return words
	}
	whole := walk(f.at(part), func(node syntax.Node) {
		switch node := node.(type) {
		case *syntax.Word, *syntax.CmdSubst, *syntax.ProcSubst:
			if s := placeOf(node, part); run {
				f.edges = append(f.edges, s.start, s.end)
			}
		case *syntax.SglQuoted, *syntax.DblQuoted:
			// The commands of a substitution are visited anyway.
			if s := placeOf(node, part); f.unquoted(s) != s && !strings.Contains(f.at(s), "$(") {
				f.commands(f.unquoted(s), depth+1, false)
			}
		case *syntax.Assign:
			if node.Name != nil && node.Value != nil && !listed(nonValues, node.Value.Lit()) {
				f.hideIf(placeOf(node.Value, part), labelOf(node.Name.Value))
			}
		case *syntax.BinaryCmd:
			source := node.X
			if chain, ok := source.Cmd.(*syntax.BinaryCmd); ok {
				source = chain.Y
			}
			if node.Op == syntax.Pipe && f.readsSecret(argv(node.Y)) {
				f.printed(argv(source))
				f.hideAll(f.inputs(source, part))
			}
		case *syntax.Stmt:
			words, inputs := argv(node), f.inputs(node, part)
			if f.arguments(words); len(inputs) > 0 && f.readsSecret(words) {
				f.hideAll(inputs)
			}
			isShell := f.holds(words, shells)
			for _, w := range slices.Concat(words, inputs) {
				if inner := f.unquoted(w); inner != w && isShell || inner == w && slices.Contains(inputs, w) {
					f.commands(inner, depth+1, run && isShell)
				}
			}
		}
	})
	if !whole {
		f.looseWords(part)
	}
}

// looseWords reads each line as a command, for prose that quotes one and for a command that was cut short.
func (f *finder) looseWords(part span) {
	var words []span
	for s := range runs(f.at(part), func(c byte) bool { return isVisible(c) && c != '`' }) {
		s = span{part.start + s.start, part.start + s.end}
		if f.at(s) == `\` {
			continue
		}
		words = append(words, s)
		if s.end == part.end || f.text[s.end] == '\n' || hasSuffix(f.at(s), "; | &&") {
			f.arguments(words)
			words = nil
		}
	}
	f.arguments(words)
}

// inputs returns a statement's here-strings and the bodies of its here-documents.
func (f *finder) inputs(stmt *syntax.Stmt, part span) (all []span) {
	for _, r := range stmt.Redirs {
		if r.Op == syntax.WordHdoc {
			all = append(all, placeOf(r.Word, part))
		} else if r.Hdoc != nil {
			all = append(all, documentOf(f.text, r, part))
		}
	}
	return all
}

// documentOf leaves out the closing line, which the parser counts in.
func documentOf(text string, r *syntax.Redirect, part span) span {
	s, mark := placeOf(r.Hdoc, part), placeOf(r.Word, part)
	body := strings.TrimSuffix(text[s.start:s.end], strings.Trim(text[mark.start:mark.end], `'"\`))
	return span{s.start, s.start + len(strings.TrimRight(body, "\t\r\n"))}
}

func (f *finder) hideAll(values []span) {
	for _, v := range values {
		f.hide(v)
	}
}

// printed hides what echo or printf prints.
func (f *finder) printed(words []span) {
	if len(words) == 0 || !listed("echo printf yes", f.at(words[0])) {
		return
	}
	for _, w := range words[1:] {
		if word := f.at(f.unquoted(w)); !listed("-n -e -ne -en", word) && !strings.HasPrefix(word, "%s") {
			f.hide(w)
		}
	}
}
