package script

import "strings"

// Value replaces the variables in an expression with what they were last given.
func (s *Source) Value(expr []Token) (out []Token) {
	for _, t := range expr {
		if value, ok := s.vars[t.Text]; ok && t.Class == Identifier && len(out)+len(value) < maxExpression {
			out = append(out, value...)
		} else {
			out = append(out, t)
		}
	}
	s.spend(len(out))
	return out
}

// Written returns an expression as it stands, without spaces.
func Written(expr []Token) string {
	var text strings.Builder
	for _, t := range expr {
		text.WriteString(strings.ReplaceAll(t.Text, Placeholder, "…"))
	}
	return text.String()
}

// Text joins the strings of an expression, with a placeholder for whatever else is in it.
func (s *Source) Text(expr []Token) string {
	var text strings.Builder
	for _, t := range s.Value(expr) {
		if t.Class == Quoted {
			s.spend(len(t.Text))
			text.WriteString(strings.ReplaceAll(strings.ReplaceAll(t.Text, "%s", Placeholder), "{}", Placeholder))
		} else if t.Class == Identifier && !t.Is("text|*.text|.split|shlex.split|.format|.encode") &&
			!strings.HasSuffix(text.String(), Placeholder) {
			text.WriteString(Placeholder)
		}
	}
	return text.String()
}

// FileRead returns the name of the file whose content an expression is, or "".
func (s *Source) FileRead(expr []Token) string {
	expr = s.Value(expr)
	if len(expr) > 3 && expr[0].Is("open|*Path|*readFileSync|File.read|file_get_contents") && expr[2].Class == Quoted && expr[3].Is(")|,") {
		return expr[2].Text
	}
	return ""
}

// Receiver returns what a method is called on: Path("x") in Path("x").unlink(), or p in p.unlink().
func (s *Source) Receiver(i int) []Token {
	if name := s.Tokens[i].Text; !strings.HasPrefix(name, ".") {
		return []Token{{Identifier, name[:max(strings.LastIndexByte(name, '.'), 0)]}}
	}
	depth := 0
	for start := i - 1; start >= max(i-maxExpression, 0); start-- {
		if t := s.Tokens[start]; t.Is(")") {
			depth++
		} else if t.Is("(") {
			depth--
		}
		if depth == 0 {
			if start > 0 && s.Tokens[start-1].Class == Identifier {
				start--
			}
			return s.Tokens[start:i]
		}
	}
	return nil
}

// Chain returns all the calls that lead up to a method: a.b(1).c(2) in a.b(1).c(2).d().
func (s *Source) Chain(i int) []Token {
	start := i
	for start > max(i-maxExpression, 0) && strings.HasPrefix(s.Tokens[start].Text, ".") {
		start -= max(len(s.Receiver(start)), 1)
	}
	return s.Tokens[start:i]
}

// OpenedBy returns the first argument of the call to open that an expression stands for.
func (s *Source) OpenedBy(expr []Token) []Token {
	if expr = s.Value(expr); len(expr) > 2 && expr[0].Is("open") {
		return Argument(expr[2:])
	}
	return expr
}

// Elements returns the text of each item of a list, and of the lists that are added to it.
func (s *Source) Elements(list []Token) (items []string) {
	for i, t := range list {
		if i == 0 || t.Is("[") && list[i-1].Is("+") {
			for _, element := range Arguments(list[i+1:]) {
				items = append(items, s.Text(element))
			}
		}
	}
	return items
}
