package script

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// Class is the kind of a token.
type Class uint8

// The classes.
const (
	Punctuation Class = iota + 1
	Identifier        // with the dots of a.b.c; it starts with one after a bracket
	Quoted            // text is the string's value, with a placeholder for each interpolation
	Backticks         // a shell command
)

// A Token is a piece of code in a language other than the shell's. One rough
// tokenizer serves them all, since its job is only to tell calls from strings and comments.
type Token struct {
	Class Class
	Text  string
}

// Is reports whether t is a name or a mark that fits one of some patterns.
func (t Token) Is(alternatives string) bool {
	if t.Class == Punctuation {
		return strings.Contains(alternatives, t.Text) && t.Text != "*" && knowledge.Fits(alternatives, t.Text)
	}
	return t.Class == Identifier && knowledge.Fits(alternatives, t.Text)
}

// Tokenize splits code, leaving out its comments.
func Tokenize(code string, lang Language) (tokens []Token) {
	slashComments := lang == JS || lang == Mongo || lang == PHP || lang == Go
	tokens = make([]Token, 0, len(code)) // one large allocation is cheaper than growing the slice
	for code != "" {
		switch b := code[0]; {
		case b == ' ' || b == '\t' || b == '\r':
			code = code[1:]
		case b == '#' && lang != JS && lang != Mongo || slashComments && strings.HasPrefix(code, "//"):
			code = code[LineEnd(code):]
		case slashComments && strings.HasPrefix(code, "/*"):
			_, code, _ = strings.Cut(code[2:], "*/")
		case b == '"' || b == '\'' || b == '`':
			var t Token
			tokens, t, code = cutString(tokens, code, lang)
			tokens = append(tokens, t)
		case lang == Go && strings.HasPrefix(code, ":="):
			code = code[1:]
		case (lang == Perl || lang == PHP) && strings.HasPrefix(code, "->") && len(code) > 2 && IsNameByte(code[2]):
			var name string
			name, code = CutName(code[2:])
			tokens = append(tokens, Token{Identifier, "." + name})
		case lang == JS && b == '/' && len(tokens) > 0 && tokens[len(tokens)-1].Is("(|,|=") && patternEnd(code) > 0:
			tokens, code = append(tokens, Token{Punctuation, "/"}), code[patternEnd(code):]
		case lang == JS && strings.HasPrefix(code, "?.("):
			code = code[2:]
		case (lang == Ruby || lang == Perl) && startsQuoteOperator(code):
			tokens, code = cutQuoteOperator(tokens, code)
		case strings.HasPrefix(code, Placeholder):
			tokens, code = append(tokens, Token{Identifier, Placeholder}), code[len(Placeholder):]
		case IsNameByte(b) || b == '.' && len(code) > 1 && IsNameByte(code[1]):
			var name string
			name, code = CutName(code)
			tokens = append(tokens, Token{Identifier, name})
		default:
			tokens, code = append(tokens, Token{Punctuation, code[:1]}), code[1:]
		}
	}
	return tokens
}

// patternEnd returns the length of a short regular expression between slashes, or 0.
func patternEnd(code string) int {
	const longest = 200
	line := code[:min(len(code), longest)]
	line = line[:LineEnd(line)]
	if rest := SkipDelimited(line[1:], '/'); rest != "" {
		return len(line) - len(rest)
	}
	return 0
}

// CutName takes a name, with its dots, from the front of code.
func CutName(code string) (name, rest string) {
	end := 1
	for end < len(code) {
		switch rest := code[end:]; {
		case IsNameByte(rest[0]) || rest[0] == '.' && len(rest) > 1 && IsNameByte(rest[1]):
			end++
		case strings.HasPrefix(rest, "::") || strings.HasPrefix(rest, "->") ||
			strings.HasPrefix(rest, "?.") && len(rest) > 2 && IsNameByte(rest[2]):
			end += 2
		default:
			code, rest = code[:end], code[end:]
			return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(code, "::", "."), "->", "."), "?.", "."), rest
		}
	}
	return code, ""
}

// cutString takes a string from the front of code, and its prefix (as in f"…") from the end of the tokens.
func cutString(tokens []Token, code string, lang Language) ([]Token, Token, string) {
	quote, prefix := code[:1], ""
	if last := len(tokens) - 1; lang == Python && last >= 0 && tokens[last].Is("f|r|b|u|rf|fr|rb|br") {
		prefix, tokens = tokens[last].Text, tokens[:last]
	}
	if lang == Go && quote == "`" {
		body, rest, _ := strings.Cut(code[1:], quote)
		return tokens, Token{Quoted, body}, rest
	}
	if triple := strings.Repeat(quote, 3); lang == Python && strings.HasPrefix(code, triple) {
		quote = triple
	}
	body, rest := code[len(quote):], ""
	for i := 0; i < len(body); i++ {
		if body[i] == '\\' {
			i++
		} else if strings.HasPrefix(body[i:], quote) {
			body, rest = body[:i], body[i+len(quote):]
		} else if body[i] == '\n' && len(quote) == 1 && quote != "`" {
			body, rest = body[:i], body[i:] // a stray quote, as in a regular expression, hides one line at most
		}
	}
	if !strings.Contains(prefix, "r") {
		body = Unescape(body)
	}
	t := Token{Quoted, body}
	switch {
	case strings.Contains(prefix, "f"):
		t.Text = interpolated(body, "{")
	case lang == Ruby && quote != "'":
		t.Text = interpolated(body, "#{")
	case quote == "`" && (lang == JS || lang == Mongo):
		if t.Text = interpolated(body, "${"); len(tokens) > 0 && tokens[len(tokens)-1].Is("$|Bun.$") {
			t.Class = Backticks
		}
		return tokens, t, rest
	case (lang == Perl || lang == PHP) && quote == `"` && strings.Contains(body, "$"):
		t.Text += Placeholder
	}
	if quote == "`" && lang != Python {
		t.Class = Backticks
	}
	return tokens, t, rest
}

const openers, closers = "([{<!|/'\"", ")]}>!|/'\""

func startsQuoteOperator(code string) bool {
	return len(code) > 2 && knowledge.Fits("%x|%w|%q|%Q|qx|qw|qq", code[:2]) && strings.IndexByte(openers, code[2]) >= 0
}

// cutQuoteOperator takes Ruby's and Perl's other ways to write a command, a list of words or a string.
func cutQuoteOperator(tokens []Token, code string) ([]Token, string) {
	at := strings.IndexByte(openers, code[2])
	body, rest, _ := strings.Cut(code[3:], closers[at:at+1])
	switch body = interpolated(body, "#{"); code[1] {
	case 'x':
		return append(tokens, Token{Backticks, body}), rest
	case 'w':
		if last := len(tokens) - 1; last >= 0 && tokens[last].Text == "*" {
			tokens = tokens[:last]
		}
		for i, field := range strings.Fields(body) {
			if i > 0 {
				tokens = append(tokens, Token{Punctuation, ","})
			}
			tokens = append(tokens, Token{Quoted, field})
		}
		return tokens, rest
	}
	return append(tokens, Token{Quoted, body}), rest
}

func interpolated(text, opener string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, opener)
		if out.WriteString(before); !found {
			return out.String()
		}
		out.WriteString(Placeholder)
		_, text, _ = strings.Cut(rest, "}")
	}
}

// maxExpression bounds the tokens looked at for one call, which keeps nested calls linear.
const maxExpression = 200

// Argument returns the tokens up to the next comma, closing bracket or end of statement.
func Argument(tokens []Token) []Token {
	depth := 0
	for i, t := range tokens {
		switch {
		case i == maxExpression:
			return append(tokens[:i:i], Token{Identifier, Placeholder})
		case t.Class != Punctuation:
		case strings.Contains("([{", t.Text):
			depth++
		case depth == 0 && (strings.Contains(",;)]}", t.Text) || t.Text == "\n" && i > 0):
			return tokens[:i]
		case strings.Contains(")]}", t.Text):
			depth--
		}
	}
	return tokens
}

// Arguments splits what follows an opening bracket at its commas.
func Arguments(tokens []Token) (args [][]Token) {
	for len(tokens) > 0 && len(args) < maxExpression/4 {
		for len(tokens) > 0 && tokens[0].Is("\n") {
			tokens = tokens[1:]
		}
		arg := Argument(tokens)
		if len(arg) > 0 {
			args = append(args, arg)
		}
		if len(arg) >= len(tokens) || !tokens[len(arg)].Is(",") {
			break
		}
		tokens = tokens[len(arg)+1:]
	}
	return args
}
