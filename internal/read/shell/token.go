package shell

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

type tokenClass uint8

const (
	punctuation tokenClass = iota + 1
	identifier             // with the dots of a.b.c; it starts with one after a bracket
	quoted                 // text is the string's value, with a placeholder for each interpolation
	backticks              // a shell command
)

// A token is a piece of code in a language other than the shell's. One rough
// tokenizer serves them all, since its job is only to tell calls from strings and comments.
type token struct {
	class tokenClass
	text  string
}

func (t token) is(alternatives string) bool {
	if t.class == punctuation {
		return strings.Contains(alternatives, t.text) && t.text != "*" && knowledge.Fits(alternatives, t.text)
	}
	return t.class == identifier && knowledge.Fits(alternatives, t.text)
}

func isNameByte(b byte) bool {
	return b == '_' || b == '$' || b >= 0x80 || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}

func tokenize(code string, lang language) (tokens []token) {
	slashComments := lang == langJS || lang == langMongo || lang == langPHP || lang == langGo
	tokens = make([]token, 0, len(code)) // pages that stay untouched cost less than growing does
	for code != "" {
		switch b := code[0]; {
		case b == ' ' || b == '\t' || b == '\r':
			code = code[1:]
		case b == '#' && lang != langJS && lang != langMongo || slashComments && strings.HasPrefix(code, "//"):
			code = code[lineEnd(code):]
		case slashComments && strings.HasPrefix(code, "/*"):
			_, code, _ = strings.Cut(code[2:], "*/")
		case b == '"' || b == '\'' || b == '`':
			var t token
			tokens, t, code = cutString(tokens, code, lang)
			tokens = append(tokens, t)
		case lang == langGo && strings.HasPrefix(code, ":="):
			code = code[1:]
		case (lang == langPerl || lang == langPHP) && strings.HasPrefix(code, "->") && len(code) > 2 && isNameByte(code[2]):
			var name string
			name, code = cutName(code[2:])
			tokens = append(tokens, token{identifier, "." + name})
		case lang == langJS && b == '/' && len(tokens) > 0 && tokens[len(tokens)-1].is("(|,|=") && patternEnd(code) > 0:
			tokens, code = append(tokens, token{punctuation, "/"}), code[patternEnd(code):]
		case lang == langJS && strings.HasPrefix(code, "?.("):
			code = code[2:]
		case (lang == langRuby || lang == langPerl) && startsQuoteOperator(code):
			tokens, code = cutQuoteOperator(tokens, code)
		case strings.HasPrefix(code, placeholder):
			tokens, code = append(tokens, token{identifier, placeholder}), code[len(placeholder):]
		case isNameByte(b) || b == '.' && len(code) > 1 && isNameByte(code[1]):
			var name string
			name, code = cutName(code)
			tokens = append(tokens, token{identifier, name})
		default:
			tokens, code = append(tokens, token{punctuation, code[:1]}), code[1:]
		}
	}
	return tokens
}

// patternEnd returns the length of a short regular expression between slashes, or 0.
func patternEnd(code string) int {
	const longest = 200
	line := code[:min(len(code), longest)]
	line = line[:lineEnd(line)]
	if rest := skipDelimited(line[1:], '/'); rest != "" {
		return len(line) - len(rest)
	}
	return 0
}

func lineEnd(text string) int {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return end
	}
	return len(text)
}

func cutName(code string) (name, rest string) {
	end := 1
	for end < len(code) {
		switch rest := code[end:]; {
		case isNameByte(rest[0]) || rest[0] == '.' && len(rest) > 1 && isNameByte(rest[1]):
			end++
		case strings.HasPrefix(rest, "::") || strings.HasPrefix(rest, "->") || strings.HasPrefix(rest, "?.") && len(rest) > 2 && isNameByte(rest[2]):
			end += 2
		default:
			code, rest = code[:end], code[end:]
			return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(code, "::", "."), "->", "."), "?.", "."), rest
		}
	}
	return code, ""
}

// cutString takes a string from the front of code, and its prefix (as in f"…") from the end of the tokens.
func cutString(tokens []token, code string, lang language) ([]token, token, string) {
	quote, prefix := code[:1], ""
	if last := len(tokens) - 1; lang == langPython && last >= 0 && tokens[last].is("f|r|b|u|rf|fr|rb|br") {
		prefix, tokens = tokens[last].text, tokens[:last]
	}
	if lang == langGo && quote == "`" {
		body, rest, _ := strings.Cut(code[1:], quote)
		return tokens, token{quoted, body}, rest
	}
	if triple := strings.Repeat(quote, 3); lang == langPython && strings.HasPrefix(code, triple) {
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
		body = unescape(body)
	}
	t := token{quoted, body}
	switch {
	case strings.Contains(prefix, "f"):
		t.text = interpolated(body, "{")
	case lang == langRuby && quote != "'":
		t.text = interpolated(body, "#{")
	case quote == "`" && (lang == langJS || lang == langMongo):
		if t.text = interpolated(body, "${"); len(tokens) > 0 && tokens[len(tokens)-1].is("$|Bun.$") {
			t.class = backticks
		}
		return tokens, t, rest
	case (lang == langPerl || lang == langPHP) && quote == `"` && strings.Contains(body, "$"):
		t.text += placeholder
	}
	if quote == "`" && lang != langPython {
		t.class = backticks
	}
	return tokens, t, rest
}

const openers, closers = "([{<!|/'\"", ")]}>!|/'\""

func startsQuoteOperator(code string) bool {
	return len(code) > 2 && knowledge.Fits("%x|%w|%q|%Q|qx|qw|qq", code[:2]) && strings.IndexByte(openers, code[2]) >= 0
}

// cutQuoteOperator takes Ruby's and Perl's other ways to write a command, a list of words or a string.
func cutQuoteOperator(tokens []token, code string) ([]token, string) {
	at := strings.IndexByte(openers, code[2])
	body, rest, _ := strings.Cut(code[3:], closers[at:at+1])
	switch body = interpolated(body, "#{"); code[1] {
	case 'x':
		return append(tokens, token{backticks, body}), rest
	case 'w':
		if last := len(tokens) - 1; last >= 0 && tokens[last].text == "*" {
			tokens = tokens[:last]
		}
		for i, field := range strings.Fields(body) {
			if i > 0 {
				tokens = append(tokens, token{punctuation, ","})
			}
			tokens = append(tokens, token{quoted, field})
		}
		return tokens, rest
	}
	return append(tokens, token{quoted, body}), rest
}

func interpolated(text, opener string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, opener)
		if out.WriteString(before); !found {
			return out.String()
		}
		out.WriteString(placeholder)
		_, text, _ = strings.Cut(rest, "}")
	}
}

// maxExpression bounds the tokens looked at for one call, which keeps nested calls linear.
const maxExpression = 200

// argument returns the tokens up to the next comma, closing bracket or end of statement.
func argument(tokens []token) []token {
	depth := 0
	for i, t := range tokens {
		switch {
		case i == maxExpression:
			return append(tokens[:i:i], token{identifier, placeholder})
		case t.class != punctuation:
		case strings.Contains("([{", t.text):
			depth++
		case depth == 0 && (strings.Contains(",;)]}", t.text) || t.text == "\n" && i > 0):
			return tokens[:i]
		case strings.Contains(")]}", t.text):
			depth--
		}
	}
	return tokens
}

// arguments splits what follows an opening bracket at its commas.
func arguments(tokens []token) (args [][]token) {
	for len(tokens) > 0 && len(args) < maxExpression/4 {
		for len(tokens) > 0 && tokens[0].is("\n") {
			tokens = tokens[1:]
		}
		arg := argument(tokens)
		if len(arg) > 0 {
			args = append(args, arg)
		}
		if len(arg) >= len(tokens) || !tokens[len(arg)].is(",") {
			break
		}
		tokens = tokens[len(arg)+1:]
	}
	return args
}
