package tool

import (
	"slices"
	"strings"
	"unicode"
)

// psWord is one word of a PowerShell statement.
type psWord struct {
	text string
	// bare is set if it begins unquoted, and computed if its value is known only when it runs.
	bare, computed bool
}

// psStatement is one command of a pipeline, or an expression.
type psStatement struct {
	words []psWord
	piped bool
}

// psParser finds every statement of a script, at any depth. It knows PowerShell's
// quoting and nesting, which is enough to tell what is run from what is only data.
type psParser struct {
	rest       []rune
	statements []psStatement
	// methods are the names of the .NET methods that are called.
	methods []string
	depth   int
	// broken is set if some of the script could not be followed.
	broken bool
}

const deepestNesting = 100

func parsePowerShell(script string) *psParser {
	p := &psParser{rest: []rune(script)}
	// PowerShell takes these for quotes and dashes, and a reader of the question might not.
	p.broken = strings.ContainsAny(script, "‘’‚‛“”„–—―")
	p.block(0)
	return p
}

func (p *psParser) take(prefix string) bool {
	n := len(prefix) // Every prefix is ASCII.
	if len(p.rest) < n || string(p.rest[:n]) != prefix {
		return false
	}
	p.rest = p.rest[n:]
	return true
}

func (p *psParser) next() rune {
	r := p.rest[0]
	p.rest = p.rest[1:]
	return r
}

// until returns the text before end, and passes end.
func (p *psParser) until(end string) string {
	var text strings.Builder
	for !p.take(end) {
		if len(p.rest) == 0 {
			p.broken = true
			break
		}
		text.WriteRune(p.next())
	}
	return text.String()
}

// block reads statements up to a closing bracket, or to the end if that is zero.
func (p *psParser) block(closing rune) {
	if p.depth++; p.depth > deepestNesting {
		p.broken, p.rest = true, nil
	}
	defer func() { p.depth-- }()
	var s psStatement
	end := func(piped bool) {
		if len(s.words) > 0 {
			p.statements = append(p.statements, s)
		}
		s = psStatement{piped: piped || s.piped && len(s.words) == 0}
	}
	defer end(false)
	for len(p.rest) > 0 {
		switch r := p.rest[0]; {
		case r == ')' || r == '}':
			p.broken = p.next() != closing || p.broken
			return
		case p.take("<#"):
			p.until("#>")
		case r == '#':
			for len(p.rest) > 0 && p.rest[0] != '\n' && p.rest[0] != '\r' {
				p.next()
			}
		case p.take("&&"), p.take("||"), p.take(";"), p.take("\n"), p.take("\r"):
			end(false)
		case p.take("|"):
			end(true)
		case p.take("`\r\n"), p.take("`\n"), p.take(","), p.take("2>&1"), p.take("*>&1"):
		case unicode.IsSpace(r):
			p.next()
		case p.take(">>"), p.take("2>>"), p.take("*>>"):
			s.words = append(s.words, psWord{text: ">>", bare: true})
		case p.take(">"), p.take("2>"), p.take("*>"):
			s.words = append(s.words, psWord{text: ">", bare: true})
		case p.take("&"):
			end(false)
			s.words = append(s.words, psWord{text: "&", bare: true})
		case (len(s.words) == 1 || !slices.ContainsFunc(s.words, startsCommand)) && p.take("="):
			p.assign(s.words)
			// What follows an assignment is a statement of its own.
			s.words = nil
		default:
			s.words = append(s.words, p.word(len(s.words) == 0))
		}
	}
	p.broken = p.broken || closing != 0
}

// assign notes the setting of a property, which can change whatever the object stands for.
func (p *psParser) assign(target []psWord) {
	for _, w := range target {
		if _, property, ok := strings.Cut(w.text, "."); ok {
			p.methods = append(p.methods, "set_"+property)
		}
	}
}

func (p *psParser) word(first bool) psWord {
	w := psWord{bare: !strings.ContainsRune(`'"$@({[`, p.rest[0])}
	var text strings.Builder
	for len(p.rest) > 0 {
		r := p.rest[0]
		if unicode.IsSpace(r) || strings.ContainsRune(";|&,>)}", r) || r == '=' && first && text.Len() > 0 {
			break
		}
		switch {
		case p.take("@'"):
			text.WriteString(p.until("\n'@"))
		case p.take(`@"`):
			w.computed = p.quoted(&text, "\n\"@") || w.computed
		case p.take("'"):
			text.WriteString(p.until("'"))
		case p.take(`"`):
			w.computed = p.quoted(&text, `"`) || w.computed
		case p.take("${"):
			text.WriteString("$" + p.until("}"))
			w.computed = true
		case r == '(' || r == '{':
			p.nested(&w, text.String())
			return w
		case p.take("`") && len(p.rest) == 0:
		default:
			w.computed = w.computed || r == '$' || r == '@' && text.Len() == 0
			text.WriteRune(p.next())
		}
	}
	w.text = text.String()
	return w
}

// nested reads the brackets that end a word, which make it a call of a method if it has a dot.
func (p *psParser) nested(w *psWord, before string) {
	if i := strings.LastIndexAny(before, ".:"); i >= 0 {
		p.methods = append(p.methods, before[i+1:])
		w.bare = false
	}
	w.text, w.computed = before, !w.bare || before == ""
	if p.next() == '(' {
		p.block(')')
	} else {
		p.block('}')
	}
}

// quoted reads a string that expands variables, and reports whether it holds one.
func (p *psParser) quoted(text *strings.Builder, end string) (computed bool) {
	for !p.take(end) {
		switch {
		case len(p.rest) == 0:
			p.broken = true
			return computed
		case p.take("$("):
			computed = true
			p.block(')')
		case p.take("`"):
			if len(p.rest) > 0 {
				text.WriteRune(p.next())
			}
		default:
			computed = computed || p.rest[0] == '$'
			text.WriteRune(p.next())
		}
	}
	return computed
}
