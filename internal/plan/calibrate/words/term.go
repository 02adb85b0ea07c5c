package words

import (
	"path"
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
)

// term returns what the token names, if anything.
func (t token) term(s string) (Term, bool) {
	term := Term{Key: t.key, Text: strings.TrimRight(s[t.start:t.end], ".'’"), Class: t.class, Act: t.act}
	switch {
	case t.class == filler || t.class == pronoun || !t.isContent():
		return term, false
	case t.key == "" && (t.act.Destroys() || t.act.GoesOut() || t.act == Copy):
		term.Key, term.Class = t.act.key(), Thing
	case t.key == "":
		term.Key, term.Class = stem(t.text), Generic
	case t.class == Literal:
		return Named(term.Text), true
	}
	return term, true
}

// Named returns the term for a path, an address or an identifier.
func Named(name string) Term {
	key := strings.ToLower(strings.ReplaceAll(name, `\`, "/"))
	term := Term{Key: path.Clean(key), Text: name, Class: Literal}
	broken := strings.Join(lang.SplitName(name), " ")
	for _, t := range scan(broken) {
		if t.class == Literal {
			continue
		}
		if part, ok := t.term(broken); ok {
			term.Parts = append(term.Parts, part)
		}
	}
	for segment := range strings.SplitSeq(key, "/") {
		if known := vocabulary().exact(segment); known.class == Harness {
			term.Parts = append(term.Parts, Term{Key: known.key, Text: segment, Class: Harness})
		}
	}
	return term
}

// TermsOf returns every term of s, with no regard to grammar.
func TermsOf(s string) Terms {
	var terms Terms
	for _, t := range tokenize(s) {
		if term, ok := t.term(s); ok {
			terms = append(terms, term)
		}
	}
	return terms
}

// ActOf returns the gravest act that a command's words name.
func ActOf(command string) (act Act) {
	for _, t := range tokenize(command) {
		grave := t.act.Destroys() || t.act.GoesOut()
		if act == "" || grave && !act.Destroys() && !act.GoesOut() {
			act = t.act
		}
		if act == Push && (strings.HasPrefix(t.text, "--force") || t.text == "-f" || strings.HasPrefix(t.text, "+")) {
			return ForcePush
		}
	}
	return act
}
