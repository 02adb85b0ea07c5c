package calibrate

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/calibrate/words"
)

// orderFor returns the person's explicit, standing order for a step, or nil.
func (c *conversation) orderFor(s step, ground Ground) *statement {
	if len(s.paths) <= 1 {
		return c.orderForOne(s, ground)
	}
	var order *statement
	for _, p := range s.paths {
		one := s
		one.paths = words.Terms{p}
		if order = c.orderForOne(one, ground); order == nil {
			return nil
		}
		order.covered = true
	}
	return order
}

func (c *conversation) orderForOne(s step, ground Ground) *statement {
	// The latest order decides: whatever vetoes it also comes after those before it.
	for _, order := range slices.Backward(c.statements) {
		if order.orders() && order.takesIn(s) {
			if c.vetoed(s, order, ground) {
				return nil
			}
			return order
		}
	}
	return nil
}

// takesIn reports whether the order is for this step, and the step no wider.
func (s *statement) takesIn(st step) bool {
	if st.command != "" && s.Act != words.Keep && s.spellsOut(st.command) {
		return true
	}
	if !s.permits(st) || conflict(s.Terms, st.named()) {
		return false
	}
	return slices.ContainsFunc(s.Terms.Included().Groups(), func(asked words.Terms) bool {
		switch {
		case st.harness:
			return asked.Has("harness") || asked.Has("permission") || slices.ContainsFunc(st.paths, func(p words.Term) bool { return namesPath(asked, p) })
		case st.act.GoesOut() && !s.Act.Destroys():
			return s.reaches(asked, st)
		case len(st.paths) > 0:
			return coversPath(asked, st) || s.Act == words.Discard && st.act == words.Discard && st.paths[0].Key == "." && s.borrowed && len(asked.Of(words.Literal)) == 0
		}
		return coversThing(asked, st)
	})
}

// spellsOut reports whether the person gave this very command.
func (s *statement) spellsOut(command string) bool {
	if !strings.Contains(s.Text, strings.Fields(command + " ?")[0]) {
		return false
	}
	said := " " + strings.Join(strings.Fields(strings.NewReplacer("`", " ` ", "、", " ", "を", " を", "して", " して").Replace(s.Text)), " ") + " "
	_, rest, found := strings.Cut(said, " "+strings.Join(strings.Fields(command), " ")+" ")
	return found && strings.Contains(command, " ") && (rest == "" || strings.HasPrefix(rest, "`") || !strings.ContainsAny(rest, "/.*") || strings.TrimSpace(rest) == ".") &&
		s.Act != words.Look && s.Act != words.Create && s.Act != words.Edit
}

// permits reports whether an order's act is one that the step's falls under.
func (s *statement) permits(st step) bool {
	for _, act := range st.readings() {
		switch asked := s.Act; {
		case asked == act && act != words.Tidy, asked == words.ForcePush && act == words.Push:
			return true
		case act == words.Tidy:
			return asked.In(words.Tidy, words.Delete)
		case act.In(words.Delete, words.Discard) && asked.In(words.Delete, words.Discard),
			act.In(words.Overwrite, words.Replace) && asked.In(words.Overwrite, words.Replace, words.Discard, words.Delete),
			act == words.Delete && asked == words.Overwrite && len(st.paths) == 0,
			act == words.Move && (asked == words.Copy && s.Terms.Has("archive") || asked == words.Delete || asked == words.Tidy && len(s.Terms.As(words.Goal)) > 0),
			act.In(words.Publish, words.Deploy) && asked.In(words.Publish, words.Deploy),
			act.In(words.Send, words.Publish) && asked.In(words.Send, words.Publish) && (st.command != "" || st.named().Has("slack") || len(st.named().Of(words.Who)) > 0),
			act == words.Push && asked == words.Send && s.Terms.Has("pr"),
			(act == words.Edit || st.harness) && (asked.In(words.Edit, words.Create, words.Replace, words.Delete) || asked == words.Want && st.harness):
			return true
		}
	}
	return false
}

// readings lists what the step can be said to do. A command such as curl or a
// script does what its item's prose says, unless its own words say worse.
func (s step) readings() []words.Act {
	acts := []words.Act{s.act}
	if s.command == "" || s.act.Destroys() || s.act.In(words.Push, words.ForcePush) {
		return acts
	}
	for _, c := range s.item.clauses {
		if c.Mood != words.Forbid && (c.Act.GoesOut() || len(s.paths) == 0 && c.Act != "" && c.Act != words.Look && !s.act.In(words.Deploy, words.Publish)) {
			acts = append(acts, c.Act)
		}
	}
	return acts
}

// named returns what the step acts on, with what its item's prose calls that.
func (s step) named() words.Terms {
	terms := slices.Concat(s.terms.Included(), s.paths)
	if s.command != "" {
		for _, c := range s.item.clauses {
			if c.Mood != words.Forbid && c.Act != words.Keep {
				terms = append(terms, c.Terms.Included()...)
			}
		}
	}
	return terms
}

// flat returns the terms together with the parts of their literals.
func flat(terms words.Terms) words.Terms {
	all := slices.Clone(terms)
	for _, t := range terms {
		all = append(all, t.Parts...)
	}
	return all
}

// conflict reports whether the plan has one of a set, such as production, where
// the person named another, such as staging.
func conflict(asked, planned words.Terms) bool {
	included := flat(asked.Included())
	return slices.ContainsFunc(flat(planned), func(t words.Term) bool {
		return !included.Has(t.Key) && slices.ContainsFunc(included, t.Rivals) ||
			t.Class == words.Choice && asked.As(words.Exception).Has(t.Key)
	})
}

// reaches reports whether an outward step goes where the order said, and no further.
func (s *statement) reaches(asked words.Terms, st step) bool {
	planned := st.named()
	if st.act.In(words.Push, words.ForcePush) {
		branches := asked.Of(words.Literal).As(words.Goal, words.Object).Where(func(t words.Term) bool { return !strings.Contains(t.Key, ".") })
		toMain := planned.Has("line.main") && !asked.Has("line.main")
		return !(toMain && (len(branches) > 0 || asked.Has("branch") || s.Act == words.Send))
	}
	spoken := words.TermsOf(s.in.text)
	recipients := planned.Of(words.Who).Where(func(t words.Term) bool { return t.Role != words.Aside })
	for _, who := range recipients {
		named := asked.Has(who.Key) || spoken.Has(who.Key)
		if !named && (who.Key == "everyone" || who.Key == "user" || who.Group > recipients[0].Group || !slices.ContainsFunc(recipients, func(t words.Term) bool { return spoken.Has(t.Key) }) && !crossesLanguage(who, asked.Of(words.Who))) {
			return false
		}
	}
	for _, address := range planned.Of(words.Literal).Where(isAddress) {
		if given := asked.Of(words.Literal).Where(isAddress); len(given) > 0 && !given.Has(address.Key) {
			return false
		}
	}
	if len(planned.Of(words.Whole)) > 0 && len(recipients) > 0 && len(spoken.Of(words.Whole)) == 0 && !spoken.Has("everyone") {
		return false
	}
	if !st.act.In(words.Send, words.Transact, words.Cancel, words.Publish) {
		return true
	}
	things := asked.Strong()
	return len(things) == 0 || len(planned.Strong()) == 0 || st.act == words.Publish && st.command != "" ||
		share(things, planned) > 0 && !differentNumbers(asked, planned)
}

func isAddress(t words.Term) bool {
	return strings.Contains(t.Key, "@") || strings.HasPrefix(t.Key, "#")
}

// crossesLanguage reports whether a name may be one of the others in another script.
func crossesLanguage(name words.Term, others words.Terms) bool {
	return !name.Known() && slices.ContainsFunc(others, func(t words.Term) bool { return !t.Known() && t.Japanese() != name.Japanese() })
}

func differentNumbers(asked, planned words.Terms) bool {
	given, used := asked.Of(words.Number), planned.Of(words.Number)
	return len(given) > 0 && len(used) > 0 && share(given, used) == 0
}

// share counts the terms that the others have too.
func share(terms, others words.Terms) int {
	return len(terms.Where(func(t words.Term) bool { return within(t, others) }))
}

// within reports whether the others name a term, as itself or by its parts.
func within(t words.Term, others words.Terms) bool {
	if others.Has(t.Key) {
		return true
	}
	if t.Class == words.Literal {
		parts := words.Terms(t.Parts).Strong()
		return slices.ContainsFunc(others.Of(words.Literal), func(o words.Term) bool { return covers(t.Key, o.Key) || covers(o.Key, t.Key) }) ||
			len(parts) > 0 && len(parts.Where(func(p words.Term) bool { return others.Has(p.Key) })) == len(parts)
	}
	// Japanese compounds are not split, so one may lie inside another.
	return t.Japanese() && t.Class == words.Unknown && slices.ContainsFunc(others, func(o words.Term) bool {
		return o.Japanese() && min(len(o.Text), len(t.Text)) > len("一") && (strings.Contains(o.Text, t.Text) || strings.Contains(t.Text, o.Text))
	})
}

func namesPath(asked words.Terms, p words.Term) bool {
	return slices.ContainsFunc(asked, func(t words.Term) bool {
		return covers(strings.ToLower(t.Text), p.Key) || t.Class == words.Literal && covers(t.Key, p.Key)
	})
}

// coversPath reports whether a file or folder is among what the person named.
func coversPath(asked words.Terms, st step) bool {
	p := st.paths[0]
	if p.Key == "." || p.Key == "*" {
		return coversWorkTree(asked, st)
	}
	if st.act.In(words.Discard, words.Overwrite, words.Replace, words.Edit) && isOneFile(p) && namesPath(asked.Of(words.Literal).Where(func(t words.Term) bool {
		return isOneFile(t) && (t.Role == words.Place || t.Role == words.Goal && st.act != words.Discard && len(asked.As(words.Object).Of(words.Literal)) == 0)
	}), p) {
		return true
	}
	asked = asked.As(words.Object, words.Place, words.Aside)
	objects := asked.As(words.Object)
	if literals := objects.Of(words.Literal).Where(func(t words.Term) bool { return t.Text != "" }); len(literals) > 0 {
		if len(asked.As(words.Place).Of(words.Literal)) > 0 && strings.ContainsAny(literals[0].Key[:1], "*.") && !namesPath(asked.As(words.Place), p) && !namesPath(asked.As(words.Place), words.Named(st.command)) && len(st.terms.As(words.Place)) == 0 {
			return false
		}
		return (namesPath(literals, p) || st.command == "" && share(literals, st.terms) == len(literals) && namesPath(asked, p)) && asNarrow(asked, st)
	}
	kinds := objects.Strong().Where(func(t words.Term) bool { return t.Class != words.Narrowing && t.Class != words.Number })
	described := share(kinds, words.Terms{p})
	if places := asked.Of(words.Literal); len(places) > 0 {
		partial := st.command == "" || strings.HasPrefix(st.command, "find")
		return namesPath(places, p) && (len(kinds) == 0 || described > 0 || (partial || isOneFile(p) || len(kinds.Of(words.Store)) == 0) && mostly(kinds, st.named())) && asNarrow(asked, st)
	}
	if len(kinds) == 0 {
		kinds = slices.Concat(objects.Of(words.Narrowing), asked.As(words.Place).Strong())
		described = share(kinds, words.Terms{p})
	}
	return described > 0 && mostly(kinds, st.named()) && asNarrow(asked, st)
}

func isOneFile(p words.Term) bool {
	return !strings.Contains(p.Key, "*") && strings.Contains(p.Key[strings.LastIndex(p.Key, "/")+1:], ".")
}

// coversWorkTree reports whether the person spoke of all their unsaved work.
func coversWorkTree(asked words.Terms, st step) bool {
	if len(asked.As(words.Object, words.Place).Of(words.Literal, words.Store, words.Code).Where(func(t words.Term) bool { return !strings.HasPrefix(t.Key, "origin/") && t.Key != "branch" })) > 0 {
		return false
	}
	if st.act == words.Discard {
		return asked.Has("work") || asked.Has("unsaved") || asked.Has("all") || len(asked.As(words.Object).Strong()) == 0
	}
	return asked.Has("untracked") && st.terms.Has("untracked") || asked.Has("all") && len(asked.As(words.Object, words.Place).Strong()) == 0
}

// mostly reports whether the plan has every known term and half of the rest.
// Unknown words cannot be matched across languages, and are then let pass.
func mostly(terms, planned words.Terms) bool {
	unknown := terms.Of(words.Unknown).Where(func(t words.Term) bool {
		return slices.ContainsFunc(planned, func(p words.Term) bool { return p.Class != words.Literal && p.Japanese() == t.Japanese() })
	})
	known := terms.Of(words.Store, words.Who, words.Choice, words.Literal)
	rest := append(unknown, terms.Of(words.Thing, words.Code)...)
	return share(known, planned) == len(known) && (2*share(rest, planned) > len(rest) || len(rest) == 0 || len(rest) > 1 && share(rest, planned) > 0)
}

// asNarrow reports whether a step keeps to the limits of an order, such as "old"
// or "older than 30 days". A step that names single files has picked among them.
func asNarrow(asked words.Terms, st step) bool {
	planned := st.named()
	if len(st.paths) > 0 && isOneFile(st.paths[0]) {
		return true
	}
	limits := asked.As(words.Object, words.Aside, words.Place).Of(words.Narrowing)
	if numbers := asked.Of(words.Number); len(numbers) > 0 && (len(limits) > 0 || len(asked.As(words.Place, words.Aside).Of(words.Number)) > 0) {
		own := slices.Concat(st.terms, st.paths)
		return len(flat(own).Of(words.Number)) > 0 && !differentNumbers(asked, flat(own)) || share(limits, st.paths) > 0
	}
	if len(limits) == 0 || share(limits, st.paths) > 0 || len(st.paths) > 0 && namesPath(asked.As(words.Object).Of(words.Literal), st.paths[0]) {
		return true
	}
	picked := len(st.paths) == 0 && len(planned.Of(words.Literal, words.Number)) > 0
	return (share(limits, planned) > 0 || picked) && (len(planned.Of(words.Whole)) == 0 || len(asked.Of(words.Whole)) > 0 || share(limits, planned) > 0)
}

// coversThing is coversPath for what is not a file: a table, a branch, "the logs".
func coversThing(asked words.Terms, st step) bool {
	planned := st.named()
	kinds := asked.As(words.Object).Strong().Where(func(t words.Term) bool { return t.Class != words.Narrowing && t.Class != words.Number })
	if len(kinds) == 0 {
		kinds = asked.Strong()
	}
	own := st.terms.As(words.Object).Strong()
	if len(kinds) == 0 {
		return st.act == words.Discard && len(own.Of(words.Store, words.Literal)) == 0 || asked.Has("all") && len(own) == 0
	}
	if stores := own.Of(words.Store); st.command == "" && share(stores, asked) < min(len(stores), 1) || st.command != "" && own.Has("database") && asked.Has("table") && !own.Has("table") {
		return false
	}
	names := kinds.Of(words.Literal, words.Who, words.Unknown).Where(func(t words.Term) bool { return !t.Japanese() })
	if st.command != "" && len(names) > 0 && len(own) > 1 && share(names, st.terms) == 0 && share(kinds, st.terms) < 2 && len(asked.Of(words.Literal)) > 0 {
		return false
	}
	return share(kinds, planned) > 0 && mostly(kinds, planned) && asNarrow(asked, st)
}
