package i18n

import (
	"cmp"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// Printer writes texts in one language. The zero Printer writes English.
type Printer struct {
	lang Lang
	raw  bool
}

// New returns a printer for a terminal: control and direction characters in
// words from outside come out as visible marks.
func New(lang Lang) Printer { return Printer{lang: lang} }

// Raw returns a printer that leaves words from outside as they are, for output
// that does its own escaping, such as JSON, and for text about to be edited.
func (p Printer) Raw() Printer { return Printer{lang: p.lang, raw: true} }

// Lang returns the printer's language.
func (p Printer) Lang() Lang {
	if p.lang == Japanese {
		return Japanese
	}
	return English
}

// Param fills one placeholder of a message.
type Param struct {
	name  string
	value engine.Text
}

// Arg fills the placeholder {name} with words from outside.
func Arg(name, words string) Param { return Param{name, engine.Verbatim(words)} }

// N fills the placeholder {n}, and picks the singular or the plural.
func N(n int) Param { return Param{"n", engine.Count(n)} }

// Msg returns the message with the given key and arguments, to be printed later.
func Msg(key engine.Key, params ...Param) engine.Text {
	t := engine.Say(key)
	for _, param := range params {
		t = t.With(param.name, param.value)
	}
	return t
}

// T prints the message with the given key.
func (p Printer) T(key engine.Key, params ...Param) string { return p.Text(Msg(key, params...)) }

// Text prints t. Wording authored in one language only is shown in that one.
func (p Printer) Text(t engine.Text) string {
	switch {
	case t.Key != "":
		return p.fill(lookup(form{p.Lang(), t.Key, t.Args["n"].Words == "1"}), t.Args)
	case len(t.Forms) > 0:
		wording := strings.TrimSpace(cmp.Or(t.Forms[string(p.Lang())], t.Forms[string(p.Lang().Other())]))
		if !p.raw {
			wording = text.SafeLines(wording)
		}
		return p.fill(wording, t.Args)
	case len(t.Items) > 0:
		return p.join(t.Items, p.T("name.list_separator"))
	case p.raw:
		return t.Words
	}
	return text.Safe(t.Words)
}

// Sentences prints whole sentences as one paragraph.
func (p Printer) Sentences(texts []engine.Text) string {
	if p.Lang() == Japanese {
		return p.join(texts, "")
	}
	return p.join(texts, " ")
}

func (p Printer) join(texts []engine.Text, separator string) string {
	parts := make([]string, len(texts))
	for i, t := range texts {
		parts[i] = p.Text(t)
	}
	return strings.Join(parts, separator)
}

// fill makes one pass, so braces inside an argument are never taken for a placeholder.
func (p Printer) fill(wording string, args map[string]engine.Text) string {
	if len(args) == 0 {
		return wording
	}
	var b strings.Builder
	for {
		before, rest, opened := strings.Cut(wording, "{")
		b.WriteString(before)
		if !opened {
			return b.String()
		}
		name, after, closed := strings.Cut(rest, "}")
		if value, known := args[name]; known && closed {
			b.WriteString(p.Text(value))
			wording = after
		} else {
			b.WriteByte('{')
			wording = rest
		}
	}
}
