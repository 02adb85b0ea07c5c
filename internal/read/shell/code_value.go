package shell

import (
	"cmp"
	"strings"
)

// substituted replaces the variables in an expression with what they were last given.
func (s *scanner) substituted(expr []token) (out []token) {
	for _, t := range expr {
		if value, ok := s.vars[t.text]; ok && t.class == identifier && len(out)+len(value) < maxExpression {
			out = append(out, value...)
		} else {
			out = append(out, t)
		}
	}
	s.spend(len(out))
	return out
}

// path works out an expression made of strings and of the usual functions that join them.
func (s *scanner) path(expr []token) word {
	var parts []string
	separator, isGlob := "/", false
	for _, t := range s.substituted(expr) {
		switch {
		case t.class == quoted && !strings.Contains(t.text, placeholder):
			s.spend(len(t.text))
			parts = append(parts, t.text)
		case t.is("+|."):
			separator = ""
		case t.is("*Path.home|*homedir|Dir.home|os.UserHomeDir"):
			parts = append(parts, "~")
		case t.is("glob|Dir.glob"):
			isGlob = true
		case !t.is("(|)|,|/|*Path|*path.join|*path.resolve|File.join|*path.Join|*expanduser|*abspath|*expand_path|str|\n"):
			return unresolved(written(expr))
		}
	}
	if len(parts) == 0 {
		return unresolved(cmp.Or(written(expr), "…"))
	}
	name := s.disk.expandHome(strings.Join(parts, separator))
	if isGlob {
		return somewhereUnder(s.locate(word{text: name[:strings.LastIndexByte(name, '/')+1] + "."}, true))
	}
	return word{text: name}
}

func written(expr []token) string {
	var text strings.Builder
	for _, t := range expr {
		text.WriteString(strings.ReplaceAll(t.text, placeholder, "…"))
	}
	return shorten(text.String())
}

// text joins the strings of an expression, with a placeholder for whatever else is in it.
func (s *scanner) text(expr []token) string {
	var text strings.Builder
	for _, t := range s.substituted(expr) {
		if t.class == quoted {
			s.spend(len(t.text))
			text.WriteString(strings.ReplaceAll(strings.ReplaceAll(t.text, "%s", placeholder), "{}", placeholder))
		} else if t.class == identifier && !t.is("text|*.text|.split|shlex.split|.format|.encode") && !strings.HasSuffix(text.String(), placeholder) {
			text.WriteString(placeholder)
		}
	}
	return text.String()
}

// fileRead returns the name of the file whose content an expression is, or "".
func (s *scanner) fileRead(expr []token) string {
	expr = s.substituted(expr)
	if len(expr) > 3 && expr[0].is("open|*Path|*readFileSync|File.read|file_get_contents") && expr[2].class == quoted && expr[3].is(")|,") {
		return expr[2].text
	}
	return ""
}

// textOrFile is text, for an expression that may read a file.
func (s *scanner) textOrFile(expr []token) string {
	name := s.fileRead(expr)
	if name == "" {
		return s.text(expr)
	}
	text, _ := s.disk.read(s.locate(literal(name), true))
	return text
}

// receiver returns what a method is called on: Path("x") in Path("x").unlink(), or p in p.unlink().
func (s *scanner) receiver(i int) []token {
	if name := s.tokens[i].text; !strings.HasPrefix(name, ".") {
		return []token{{identifier, name[:max(strings.LastIndexByte(name, '.'), 0)]}}
	}
	depth := 0
	for start := i - 1; start >= max(i-maxExpression, 0); start-- {
		if t := s.tokens[start]; t.is(")") {
			depth++
		} else if t.is("(") {
			depth--
		}
		if depth == 0 {
			if start > 0 && s.tokens[start-1].class == identifier {
				start--
			}
			return s.tokens[start:i]
		}
	}
	return nil
}

// openedBy returns the first argument of the call to open that an expression stands for.
func (s *scanner) openedBy(expr []token) []token {
	if expr = s.substituted(expr); len(expr) > 2 && expr[0].is("open") {
		return argument(expr[2:])
	}
	return expr
}
