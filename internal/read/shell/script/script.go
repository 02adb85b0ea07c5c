// Package script finds the calls in Python, JavaScript, Ruby, Perl, PHP and Go, with what their
// arguments come to. It is rough on purpose, and knows nothing of what a call does.
package script

import (
	"iter"
	"strings"
)

// Language is what a script is written in; "" if that is not known.
type Language string

// The languages, as the knowledge files name them.
const (
	Shell  Language = "sh"
	Python Language = "python"
	JS     Language = "js"
	Ruby   Language = "ruby"
	Perl   Language = "perl"
	PHP    Language = "php"
	Go     Language = "go"
	Mongo  Language = "mongo"
)

// Placeholder stands for an unresolved value in text that is read again.
const Placeholder = "${unresolved}"

// Source is a script while it is read. What its variables hold follows the reading.
type Source struct {
	Lang   Language
	Tokens []Token

	vars map[string][]Token
	// lists holds what each loop variable runs over, if that is written out.
	lists map[string][][]Token
	// aliases holds what "import a as b" and "const {a: b}" renamed.
	aliases map[string]string
	spend   func(work int) bool
}

// Parse prepares code for reading. spend is told of the work done, and ends the reading by returning false.
func Parse(code string, lang Language, spend func(work int) bool) *Source {
	return &Source{
		Lang: lang, Tokens: Tokenize(code, lang), spend: spend,
		vars: map[string][]Token{}, lists: map[string][][]Token{}, aliases: map[string]string{},
	}
}

// Use is how a name or a string comes to be run.
type Use uint8

// The uses.
const (
	Called  Use = iota + 1
	Passed      // handed to another function, as in map(os.remove, names)
	Symbol      // handed by name in Ruby, as in each(&:unlink) or File.method(:delete)
	Command     // a shell command in backticks
)

// Call is one such place.
type Call struct {
	Use Use
	// At is the index of its token.
	At   int
	Args [][]Token
}

// Calls yields the calls in order.
func (s *Source) Calls() iter.Seq[Call] {
	return func(yield func(Call) bool) {
		for i := 0; i < len(s.Tokens) && s.spend(1); i++ {
			if call, ok := s.callAt(i); ok && !yield(call) {
				return
			}
		}
	}
}

// cursor looks at the tokens around one.
type cursor struct {
	tokens []Token
	i      int
}

// at returns the token so many places on, or the zero Token beyond either end.
func (c cursor) at(offset int) Token {
	if i := c.i + offset; i >= 0 && i < len(c.tokens) {
		return c.tokens[i]
	}
	return Token{}
}

func (c cursor) is(offset int, alternatives string) bool { return c.at(offset).Is(alternatives) }

func (c cursor) from(offset int) []Token { return c.tokens[min(c.i+offset, len(c.tokens)):] }

func (s *Source) callAt(i int) (Call, bool) {
	c := cursor{s.Tokens, i}
	switch t := c.at(0); {
	case t.Class == Backticks:
		return Call{Use: Command, At: i}, true
	case t.Class == Quoted:
		return s.callByString(c)
	case t.Class != Identifier:
	case s.Lang == Ruby && isFileSymbol(c):
		return Call{Use: Symbol, At: i}, true
	case s.declares(c):
	case c.is(1, "("):
		return Call{Called, i, Arguments(c.from(2))}, true
	case c.is(-1, "(") && c.is(1, ",|)") && strings.Contains(t.Text, "."):
		return Call{Use: Passed, At: i}, true
	case s.CallsBare() && c.at(1).Class == Punctuation && !c.is(1, "<|@"):
		return Call{Use: Called, At: i}, true
	case s.CallsBare():
		return Call{Called, i, Arguments(c.from(1))}, true
	}
	return Call{}, false
}

// CallsBare reports whether a name with no brackets after it is a call.
func (s *Source) CallsBare() bool { return s.Lang == Ruby || s.Lang == Perl }

// callByString reads a["b"]() and getattr(a, "b")() as a.b().
func (s *Source) callByString(c cursor) (Call, bool) {
	var object string
	switch {
	case !c.is(2, "("):
		return Call{}, false
	case c.is(-1, "[") && c.is(1, "]"):
	case c.is(-4, "getattr") && c.is(1, ")"):
		object = c.at(-2).Text
	default:
		return Call{}, false
	}
	s.Tokens[c.i] = Token{Identifier, object + "." + c.at(0).Text}
	return Call{Called, c.i, Arguments(c.from(3))}, true
}

func isFileSymbol(c cursor) bool {
	byBlock := c.is(-2, "&") && c.is(0, "unlink|rmtree")
	byMethod := c.is(-3, "File*.method") && c.is(0, "delete|unlink|rm*")
	return c.is(-1, ":") && (byBlock || byMethod)
}
