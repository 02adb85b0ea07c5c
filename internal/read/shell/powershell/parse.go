// Package powershell finds the statements of a PowerShell script, and puts those that handle files into POSIX.
package powershell

import (
	"slices"
	"strings"
	"unicode"
)

// Word is one word of a PowerShell statement.
type Word struct {
	Text string
	// Bare is set if it begins unquoted, and Computed if its value is known only when it runs.
	Bare, Computed bool
}

// Statement is one command of a pipeline, or an expression.
type Statement struct {
	Words []Word
	Piped bool
}

// Script is every statement of a script, at any depth. The parser knows PowerShell's
// quoting and nesting, which is enough to tell what is run from what is only data.
type Script struct {
	rest       []rune
	Statements []Statement
	// Methods are the names of the .NET methods that are called.
	Methods []string
	depth   int
	// values holds the variables whose value is known, and settings how often each may be set.
	values   map[string]string
	settings map[string]int
	// Broken is set if some of the script could not be followed.
	Broken bool
}

const deepestNesting = 100

// Parse reads a script, which lies in dir if that is not "".
func Parse(script, dir string) *Script {
	p := &Script{rest: []rune(script)}
	p.presetVariables(script, dir)
	// PowerShell takes these for quotes and dashes, and a reader of the question might not.
	p.Broken = strings.ContainsAny(script, "‘’‚‛“”„–—―")
	p.block(0)
	return p
}

func (p *Script) take(prefix string) bool {
	n := len(prefix) // Every prefix is ASCII.
	if len(p.rest) < n || string(p.rest[:n]) != prefix {
		return false
	}
	p.rest = p.rest[n:]
	return true
}

func (p *Script) next() rune {
	r := p.rest[0]
	p.rest = p.rest[1:]
	return r
}

// until returns the text before end, and passes end.
func (p *Script) until(end string) string {
	var text strings.Builder
	for !p.take(end) {
		if len(p.rest) == 0 {
			p.Broken = true
			break
		}
		text.WriteRune(p.next())
	}
	return text.String()
}

// block reads statements up to a closing bracket, or to the end if that is zero.
func (p *Script) block(closing rune) {
	if p.depth++; p.depth > deepestNesting {
		p.Broken, p.rest = true, nil
	}
	defer func() { p.depth-- }()
	var s Statement
	var assigned []Word
	end := func(piped bool) {
		if !piped {
			p.remember(assigned, s.Words)
		}
		assigned = nil
		if len(s.Words) > 0 {
			p.Statements = append(p.Statements, s)
		}
		s = Statement{Piped: piped || s.Piped && len(s.Words) == 0}
	}
	defer end(false)
	for len(p.rest) > 0 {
		switch r := p.rest[0]; {
		case r == ')' || r == '}':
			p.Broken = p.next() != closing || p.Broken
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
			s.Words = append(s.Words, Word{Text: ">>", Bare: true})
		case p.take(">"), p.take("2>"), p.take("*>"):
			s.Words = append(s.Words, Word{Text: ">", Bare: true})
		case p.take("&"):
			end(false)
			s.Words = append(s.Words, Word{Text: "&", Bare: true})
		case (len(s.Words) == 1 || !slices.ContainsFunc(s.Words, StartsCommand)) && p.take("="):
			p.assign(s.Words)
			// What follows an assignment is a statement of its own.
			assigned, s.Words = s.Words, nil
		default:
			s.Words = append(s.Words, p.word(len(s.Words) == 0))
		}
	}
	p.Broken = p.Broken || closing != 0
}

// assign notes the setting of a property, which can change whatever the object stands for.
func (p *Script) assign(target []Word) {
	for _, w := range target {
		if _, property, ok := strings.Cut(w.Text, "."); ok {
			p.Methods = append(p.Methods, "set_"+property)
		}
	}
}

func (p *Script) word(first bool) Word {
	w := Word{Bare: !strings.ContainsRune(`'"$@({[`, p.rest[0])}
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
			w.Computed = p.quoted(&text, "\n\"@") || w.Computed
		case p.take("'"):
			text.WriteString(p.until("'"))
		case p.take(`"`):
			w.Computed = p.quoted(&text, `"`) || w.Computed
		case r == '$' && p.variable(&text, false):
		case p.take("${"):
			text.WriteString("$" + p.until("}"))
			w.Computed = true
		case r == '(' || r == '{':
			p.nested(&w, text.String())
			return w
		case p.take("`") && len(p.rest) == 0:
		default:
			w.Computed = w.Computed || r == '$' || r == '@' && text.Len() == 0
			text.WriteRune(p.next())
		}
	}
	w.Text = text.String()
	return w
}

// nested reads the brackets that end a word, which make it a call of a method if it has a dot.
func (p *Script) nested(w *Word, before string) {
	if i := strings.LastIndexAny(before, ".:"); i >= 0 {
		p.Methods = append(p.Methods, before[i+1:])
		w.Bare = false
	}
	w.Text, w.Computed = before, !w.Bare || before == ""
	if p.next() == '(' {
		p.block(')')
	} else {
		p.block('}')
	}
}

// quoted reads a string that expands variables, and reports whether it holds one.
func (p *Script) quoted(text *strings.Builder, end string) (computed bool) {
	for !p.take(end) {
		switch {
		case len(p.rest) == 0:
			p.Broken = true
			return computed
		case p.variable(text, true):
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

// StartsCommand passes over values, operators and keywords.
func StartsCommand(w Word) bool {
	const keywords = "if elseif else for while do until switch try catch finally return param in exit throw break continue"
	if !w.Bare || w.Text == "" || slices.Contains(strings.Fields(keywords), strings.ToLower(w.Text)) {
		return false
	}
	first := []rune(w.Text)[0]
	isNumber := strings.Trim(strings.ToLower(w.Text), "0123456789.kmgb") == "" && unicode.IsDigit(first)
	isMember := first == '.' && len(w.Text) > 1 && !strings.ContainsAny(w.Text, `/\`)
	return !isNumber && !isMember && !strings.ContainsRune("-+*!", first) && w.Text != "/"
}
