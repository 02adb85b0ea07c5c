package shell

import (
	"path/filepath"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

type quoting uint8

const (
	unquoted quoting = iota
	inQuotes
	inDocument
)

// An expansion turns one word of syntax into the words that the shell would make of it.
type expansion struct {
	*reader
	scope *scope
	whole bool // no splitting and no globs, as in an assignment

	done    []word
	pieces  []piece
	started bool
}

type piece struct {
	word
	wild bool // its glob characters count
}

// fields expands the words of a command.
func (r *reader) fields(words []*syntax.Word, sc *scope) []word {
	e := expansion{reader: r, scope: sc, done: make([]word, 0, len(words))}
	for _, w := range words {
		for _, parts := range r.braces(w) {
			e.parts(parts, unquoted)
			e.endField()
		}
	}
	return e.done
}

// single expands a word that stays one word.
func (r *reader) single(w *syntax.Word, sc *scope) word {
	e := expansion{reader: r, scope: sc, whole: true}
	if w != nil {
		e.parts(w.Parts, unquoted)
	}
	return e.word()
}

func (e *expansion) parts(parts []syntax.WordPart, q quoting) {
	for i, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			e.literal(part.Value, q, i == 0)
		case *syntax.SglQuoted:
			if part.Dollar {
				e.add(literal(script.Unescape(part.Value)), false)
			} else {
				e.add(literal(part.Value), false)
			}
		case *syntax.DblQuoted:
			e.started = e.started || len(part.Parts) == 0
			e.parts(part.Parts, inQuotes)
		case *syntax.ParamExp:
			e.values(e.parameter(part, e.scope), q)
		case *syntax.CmdSubst:
			e.values(e.output(part), q)
		case *syntax.ProcSubst:
			out := e.statements(part.Stmts, e.scope.child())
			e.add(word{text: "/dev/fd/63", piped: &out}, false)
		default:
			e.substitutions(part, e.scope)
			e.add(unresolved(e.scope.written(part)), false)
		}
	}
}

func (e *expansion) literal(text string, q quoting, first bool) {
	if first && q == unquoted && strings.HasPrefix(text, "~") {
		user, _, _ := strings.Cut(text, "/")
		if text = text[len(user):]; user == "~" && e.scope.place == here && e.disk.home != "" {
			e.add(e.variable("HOME", e.scope)[0], false)
		} else {
			e.add(unresolved(user), false)
		}
	}
	for text != "" {
		before, after, _ := strings.Cut(text, `\`)
		e.add(word{text: before}, q == unquoted)
		if after == "" {
			return
		}
		escaped := after[:1]
		if q == inQuotes && !strings.Contains("$`\"\\\n", escaped) || q == inDocument && !strings.Contains("$`\\\n", escaped) {
			escaped = `\` + escaped
		}
		e.add(word{text: strings.TrimPrefix(escaped, "\n")}, false)
		text = after[1:]
	}
}

func (e *expansion) output(subst *syntax.CmdSubst) []word {
	out := e.statements(subst.Stmts, e.scope.child())
	if out.names != nil && !e.whole {
		return out.names()
	}
	w := unresolved(e.scope.written(subst))
	if text, ok := e.contents(out); ok && !out.secret && !strings.Contains(text, placeholder) {
		w = word{text: strings.TrimRight(text, "\n")}
	} else if ok && !out.secret {
		w.reread = text
	}
	w.stamp, w.secret, w.downloaded = out.stamp, out.secret, out.downloaded
	return []word{w}
}

// values adds the result of a substitution, which is split at spaces unless it is quoted.
func (e *expansion) values(values []word, q quoting) {
	for i, value := range values {
		if i > 0 {
			e.endField()
		}
		if ifs, _ := e.scope.lookup("IFS"); q == unquoted && !e.whole && strings.ContainsAny(value.text, strings.TrimSpace(joined(ifs).text)) {
			value = unresolved(value.text)
		}
		if q != unquoted || e.whole || value.open {
			e.add(value, false)
			continue
		}
		for text := value.text; text != ""; {
			end := strings.IndexAny(text, " \t\n")
			if end < 0 {
				e.add(value.with(text), true)
				break
			}
			if end > 0 {
				e.add(value.with(text[:end]), true)
			}
			e.endField()
			text = text[end+1:]
		}
	}
}

func (e *expansion) add(w word, wild bool) {
	e.started = true
	if (w.text != "" || w.open) && e.spend(len(w.text)+16) {
		e.pieces = append(e.pieces, piece{w, wild && strings.ContainsAny(w.text, "*?[")})
	}
}

func (e *expansion) endField() {
	if e.whole {
		e.add(word{text: " "}, false)
		return
	}
	if e.started {
		e.done = append(e.done, e.matches(e.word())...)
	}
	e.pieces, e.started = e.pieces[:0], false
}

// word joins the pieces of the current field.
func (e *expansion) word() word {
	e.doubtGuesses()
	if len(e.pieces) == 1 {
		return e.pieces[0].word
	}
	var text, reread strings.Builder
	w := word{stamp: true}
	for _, p := range e.pieces {
		text.WriteString(p.text)
		reread.WriteString(p.script())
		w.open, w.secret, w.downloaded = w.open || p.open, w.secret || p.secret, w.downloaded || p.downloaded
		w.stamp = w.stamp && (p.stamp || !p.open)
	}
	w.text, w.reread, w.stamp = text.String(), reread.String(), w.stamp && w.open
	return w
}

// doubtGuesses keeps the guess at $TMPDIR only where the word would name nothing that exists if the variable were unset.
func (e *expansion) doubtGuesses() {
	for i, p := range e.pieces {
		if !p.guessed {
			continue
		}
		var rest strings.Builder
		for _, next := range e.pieces[i+1:] {
			rest.WriteString(next.text)
		}
		first, _, _ := strings.Cut(strings.TrimLeft(rest.String(), "/"), "/")
		if e.pieces[i].guessed = false; strings.ContainsAny(first, "*?[") || e.disk.exists(filepath.Join("/", first)) {
			e.pieces[i].word = unresolved("$TMPDIR")
		}
	}
}
