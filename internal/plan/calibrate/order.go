package calibrate

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// orderFor returns the person's explicit, standing order for a step, or nil.
func (c *conversation) orderFor(s step, workspace Workspace) *statement {
	if len(s.paths) <= 1 {
		return c.orderForOne(s, workspace)
	}
	var order *statement
	for _, p := range s.paths {
		one := s
		one.paths = words.Terms{p}
		if order = c.orderForOne(one, workspace); order == nil {
			return nil
		}
		order.covered = true
	}
	return order
}

func (c *conversation) orderForOne(s step, workspace Workspace) *statement {
	// The latest order decides: whatever vetoes it also comes after those before it.
	for _, order := range slices.Backward(c.statements) {
		if order.orders() && order.takesIn(s) {
			if c.vetoed(s, order, workspace) {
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
	if !s.permits(st) || conflict(s.Terms, st.named()) || s.picksAmong(st) || s.isOutdoneBy(st) {
		return false
	}
	// Nobody means production without saying so.
	if st.act.Destroys() && flat(st.named()).Has("env.production") && !flat(s.in.terms()).Has("env.production") && len(st.paths) == 0 &&
		len(s.Terms.Of(words.Literal)) == 0 {
		return false
	}
	return slices.ContainsFunc(s.Terms.Included().Groups(), func(asked words.Terms) bool {
		switch {
		case st.harness:
			return asked.Has("harness") || asked.Has("permission") ||
				slices.ContainsFunc(st.paths, func(p words.Term) bool { return namesPath(asked, p) })
		case st.act.GoesOut() && !s.Act.Destroys():
			return s.reaches(asked, st)
		case len(st.paths) > 0:
			return coversPath(asked, st) || s.Act == words.Discard && st.act == words.Discard && st.paths[0].Key == "." && s.borrowed &&
				len(asked.Of(words.Literal)) == 0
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
	return found && strings.Contains(command, " ") &&
		(rest == "" || strings.HasPrefix(rest, "`") || !strings.ContainsAny(rest, "/.*") || strings.TrimSpace(rest) == ".") &&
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
		if c.Mood != words.Forbid && (c.Act.GoesOut() ||
			len(s.paths) == 0 && c.Act != "" && c.Act != words.Look && !s.act.In(words.Deploy, words.Publish)) {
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
