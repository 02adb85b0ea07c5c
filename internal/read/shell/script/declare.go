package script

// declares takes note of a name that is being imported, bound or defined, and reports whether it is.
func (s *Source) declares(c cursor) bool {
	inPattern := c.is(-1, "/") && (s.Lang == Perl || c.at(0).Text == ".exec")
	return s.imports(c) || inPattern || s.loops(c) || c.is(-1, "def|function|sub|func") || s.assigns(c)
}

func (s *Source) imports(c cursor) bool {
	renamesInJS := s.Lang == JS && c.is(1, ":") && c.at(2).Class == Identifier && c.is(3, ",|}")
	switch {
	case s.Lang == JS && c.is(0, "const|let|var|import") && c.is(1, "{"):
		s.destructured(c.from(2))
	case s.Lang == Python && c.is(0, "from") && c.is(2, "import"):
		s.imported(c.at(1).Text, c.from(3))
	case c.is(1, "as") && c.at(2).Class != 0, renamesInJS:
		s.aliases[c.at(2).Text] = c.at(0).Text
	default:
		return false
	}
	return true
}

func (s *Source) loops(c cursor) bool {
	if !c.is(-1, "for|as|of") && (s.Lang != JS || !c.is(1, "of")) {
		return false
	}
	name := c.at(0).Text
	if delete(s.vars, name); c.is(1, "in|of") && c.is(2, "[") {
		s.lists[name] = Arguments(c.from(3))
	}
	return true
}

func (s *Source) assigns(c cursor) bool {
	name := c.at(0).Text
	if s.Lang == Go && c.is(1, ",") && c.is(2, "_|err") && c.is(3, "=") {
		s.vars[name] = s.Value(Argument(c.from(4)))
		return true
	}
	// Not a comparison, an arrow, or an argument given by name.
	if !c.is(1, "=") || c.at(2).Class == 0 || c.is(2, "=|>") || c.is(-1, "(|,") {
		return false
	}
	value := s.Value(Argument(c.from(2)))
	if s.vars[name] = value; len(value) == 1 && value[0].Class == Identifier {
		s.aliases[name] = value[0].Text
	} else if module := required(value); module != "" {
		s.aliases[name] = module
	}
	return true
}

// Each calls visit for every item of the list that a loop variable runs over, and reports whether expr is one.
func (s *Source) Each(expr []Token, visit func(item []Token)) bool {
	name := Written(expr)
	list := s.lists[name]
	if list == nil {
		return false
	}
	// An item may name the variable again.
	delete(s.lists, name)
	for _, item := range list {
		visit(item)
	}
	s.lists[name] = list
	return true
}
