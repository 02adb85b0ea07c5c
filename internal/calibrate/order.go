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
	if !s.permits(st) || conflict(s.Terms, st.named()) || s.picksAmong(st) {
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

// picksAmong reports whether the order has a test, as in "the logs that are over 1 GB",
// which a step over many files does not repeat.
func (s *statement) picksAmong(st step) bool {
	test := s.own().As(words.Aside, words.Goal).Strong()
	return s.Act == words.Delete && len(st.paths) > 0 && !isOneFile(st.paths[0]) && s.wording.Has("restricts") &&
		share(test, st.named()) == 0 && !strings.HasPrefix(st.command, "find") && len(test) > 0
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

// permits reports whether the order's act is one that the step's falls under.
func (s *statement) permits(st step) bool {
	if st.harness && s.Act.In(words.Edit, words.Create, words.Replace, words.Delete, words.Want) {
		return true
	}
	return slices.ContainsFunc(st.readings(), func(act words.Act) bool { return s.Act == act || s.implies(act, st) })
}

// implies reports whether to order one act is also to order another.
func (s *statement) implies(act words.Act, st step) bool {
	switch act {
	case words.Tidy, words.Discard:
		return s.Act == words.Delete
	case words.Delete:
		return s.Act == words.Discard || s.Act == words.Overwrite && len(st.paths) == 0
	case words.Overwrite, words.Replace:
		return s.Act.In(words.Overwrite, words.Replace, words.Discard, words.Delete)
	case words.Move:
		return s.Act == words.Delete || s.Act == words.Copy && s.Terms.Has("archive") || s.Act == words.Tidy && len(s.Terms.As(words.Goal)) > 0
	case words.Push:
		return s.Act == words.ForcePush || s.Act == words.Send && s.Terms.Has("pr")
	case words.Deploy:
		return s.Act == words.Publish
	case words.Send, words.Publish:
		// "Post it to the team" and "send it to the team" are one act.
		addressed := st.command != "" || st.named().Has("slack") || len(st.named().Of(words.Who)) > 0
		return s.Act.In(words.Send, words.Publish) && addressed || s.Act == words.Deploy && act == words.Publish
	case words.Edit:
		return s.Act.In(words.Create, words.Replace, words.Delete)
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

// reaches reports whether an outward step goes where the order said, and no further.
func (s *statement) reaches(asked words.Terms, st step) bool {
	planned := st.named()
	if st.act.In(words.Push, words.ForcePush) {
		branches := asked.Of(words.Literal).As(words.Goal, words.Object).Where(func(t words.Term) bool { return !strings.Contains(t.Key, ".") })
		elsewhere := len(branches) > 0 || asked.Has("branch") || s.Act == words.Send
		return !elsewhere || !planned.Has("line.main") || asked.Has("line.main")
	}
	if !sameRecipients(slices.Concat(asked, words.TermsOf(s.in.text)), planned) {
		return false
	}
	if !st.act.In(words.Send, words.Transact, words.Cancel) && (st.act != words.Publish || st.command != "") {
		return true
	}
	things := asked.Strong()
	return len(things) == 0 || len(planned.Strong()) == 0 || share(things, planned) > 0 && !differentNumbers(asked, planned)
}

// sameRecipients reports whether a step adds nobody to those that the person named.
func sameRecipients(asked, planned words.Terms) bool {
	recipients := planned.Of(words.Who).As(words.Object, words.Place, words.Goal)
	for _, who := range recipients {
		// In "Dana, the client", the second name only describes the first.
		describes := share(recipients, asked) > 0 || crossesLanguage(who, asked.Of(words.Who))
		crowd := who.Key == "everyone" || who.Key == "user"
		if !asked.Has(who.Key) && (crowd || who.Group != recipients[0].Group || !describes) {
			return false
		}
	}
	given, used := asked.Of(words.Literal).Where(isAddress), planned.Of(words.Literal).Where(isAddress)
	if len(given) > 0 && slices.ContainsFunc(used, func(t words.Term) bool { return !given.Has(t.Key) }) {
		return false
	}
	return len(recipients) == 0 || !planned.Has("all") || asked.Has("all") || asked.Has("everyone")
}

func isAddress(t words.Term) bool {
	return strings.Contains(t.Key, "@") || strings.HasPrefix(t.Key, "#")
}

// crossesLanguage reports whether a name may be one of the others in another script.
func crossesLanguage(name words.Term, others words.Terms) bool {
	return !name.Known() && slices.ContainsFunc(others, func(t words.Term) bool { return !t.Known() && t.Japanese() != name.Japanese() })
}
