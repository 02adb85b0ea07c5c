package shell

import (
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// placeholder stands for an unresolved value in text that is read again.
const placeholder = "${unresolved}"

// A word is one argument after expansion.
type word struct {
	text string
	// open means that a part is unresolved; text then shows that part as it was written.
	open bool
	// reread is the text of an open word with a placeholder for each unresolved part.
	reread string
	// under is set for an open word that names something in or below this absolute path.
	under      string
	stamp      bool // only a date or a random value is unresolved
	secret     bool
	downloaded bool
	piped      *stream // the output behind <(…)
}

func unresolved(written string) word { return word{text: written, open: true, reread: placeholder} }

// somewhereUnder returns a word for any of the files in or below a path.
func somewhereUnder(path string) word {
	w := unresolved(path + "/…")
	w.under = path
	return w
}

// script returns the word as text for a shell or another language to read.
func (w word) script() string {
	if w.open {
		return w.reread
	}
	return w.text
}

// with returns a word for a part of w's text.
func (w word) with(text string) word {
	if text != w.text {
		w.under, w.piped = "", nil
		if w.open {
			prefix := strings.TrimSuffix(w.text, text)
			w.reread = strings.TrimPrefix(w.reread, prefix)
		}
	}
	w.text = text
	return w
}

func literals(texts []string) []word {
	words := make([]word, len(texts))
	for i, text := range texts {
		words[i] = literal(text)
	}
	return words
}

// literal returns a word for text, which is open if an earlier reading left a placeholder in it.
func literal(text string) word {
	if strings.Contains(text, placeholder) {
		return word{text: strings.ReplaceAll(text, placeholder, "…"), open: true, reread: text}
	}
	return word{text: text}
}

func texts(words []word) []string {
	list := make([]string, len(words))
	for i, w := range words {
		list[i] = w.text
	}
	return list
}

// joined returns the words as one, with spaces between them.
func joined(words []word) word {
	if len(words) == 1 {
		return words[0]
	}
	var all word
	scripts := make([]string, len(words))
	for i, w := range words {
		scripts[i] = w.script()
		all.open, all.secret, all.downloaded = all.open || w.open, all.secret || w.secret, all.downloaded || w.downloaded
	}
	all.text, all.reread = strings.Join(texts(words), " "), strings.Join(scripts, " ")
	return all
}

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
				e.add(literal(unescape(part.Value)), false)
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

// unescape interprets backslash escapes, as $'…' and printf do.
func unescape(text string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		if out.WriteString(before); !found {
			return out.String()
		}
		value, multibyte, rest, err := strconv.UnquoteChar(text[len(before):], '\'')
		switch {
		case err != nil && strings.HasPrefix(after, "0"):
			value, rest = 0, after[1:]
		case err != nil && strings.HasPrefix(after, `"`):
			value, rest = '"', after[1:]
		case err != nil:
			value, rest = '\\', after
		}
		if multibyte {
			out.WriteRune(value)
		} else {
			out.WriteByte(byte(value))
		}
		text = rest
	}
}
