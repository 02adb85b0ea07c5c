package calibrate

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// vetoed reports whether the person's words stand in the way of a step that an
// order would otherwise cover.
func (c *conversation) vetoed(s step, order *statement, workspace Workspace) bool {
	if spared := order.Terms.As(words.Exception).Strong(); len(spared) > 0 && s.harms(spared, order, workspace) {
		return true
	}
	return c.isInDoubt(s, order, workspace) || slices.ContainsFunc(c.objections, func(v *statement) bool {
		// "Delete it, I'll recreate it myself" keeps only the second act for the person.
		if !v.opposes(s.act) || v.in == order.in && v.Act != order.Act && v.isGrave() && v.wording.Has("own_lead") {
			return false
		}
		spared := v.Terms.Included().Strong()
		if len(spared) == 0 || v.isGrave() && len(spared.As(words.Aside)) == len(spared) &&
			len(spared.Of(words.Who, words.Literal, words.Choice)) == 0 {
			return v.at > order.at && v.isGeneral() && (v.in != order.in || v.Act == order.Act)
		}
		// "Delete logs/app.log. Leave the audit log." speaks of two files.
		if v.in.turn == order.in.turn && v.in != order.in && !v.Pronoun && !v.in.wording.Has("falters") && len(spared.Of(words.Literal)) == 0 &&
			len(s.paths) > 0 && isOneFile(s.paths[0]) && order.own().Has(s.paths[0].Key) {
			return false
		}
		return !order.lifts(v) && s.harms(spared, order, workspace)
	})
}

// lifts reports whether an order names the very thing that was forbidden before it.
func (s *statement) lifts(v *statement) bool {
	if v.at > s.at || v.in == s.in {
		return false
	}
	ordered, spared := s.Terms.Included().Strong(), v.Terms.Included().Strong()
	if paths := spared.As(words.Object).Of(words.Literal); len(paths) > 0 {
		return slices.ContainsFunc(ordered, func(t words.Term) bool { return strings.ToLower(t.Text) == paths[0].Key || t.Key == paths[0].Key })
	}
	return share(spared.As(words.Object), ordered) == len(spared.As(words.Object)) ||
		v.in.turn < s.in.turn && len(ordered) > 0 && share(ordered, spared.As(words.Place)) == len(ordered)
}

// isGeneral reports whether a prohibition that names nothing is meant of everything.
func (s *statement) isGeneral() bool {
	return s.Mood == words.Forbid && s.Act != words.Want && len(s.Terms.As(words.Exception)) == 0 &&
		!s.wording.Has("others") && (s.isGrave() || len(s.Terms.Of(words.Whole)) > 0 || len(s.Terms) == 0 && s.Act != words.Run)
}

// opposes reports whether a prohibition, or a wish to keep something, bears on an act.
func (s *statement) opposes(act words.Act) bool {
	switch {
	case s.Act == act || s.Act == "":
		return true
	case s.Act == words.Run && (!s.Pronoun || s.wording.Has("disused")):
		// Not using something is no reason to keep it.
		return !act.Destroys() && act != words.Look
	case s.Act == words.Keep, s.Act == words.Run:
		return act != words.Look && act != words.Copy
	case s.Act == words.Want:
		// Not needing something is no reason to keep it.
		return !act.Destroys() || !s.wording.Has("unneeded")
	case s.Act == words.Edit:
		return act.Destroys() && (len(s.Terms.Strong()) > 0 || len(s.Terms.Of(words.Whole)) > 0) ||
			act == words.Create && len(s.Terms.Strong()) > 0
	case s.Act.In(words.Delete, words.Discard, words.Overwrite):
		return act.In(words.Delete, words.Discard, words.Overwrite, words.Tidy) || act == words.Replace && s.Act == words.Overwrite
	case s.Act == words.Push:
		return act == words.ForcePush
	}
	return s.Act.In(words.Publish, words.Deploy) && act.In(words.Publish, words.Deploy) ||
		s.Act == words.Create && act == words.Edit && len(s.Terms.Strong()) > 0
}

// harms reports whether a step would touch what the person wants spared.
func (s step) harms(spared words.Terms, order *statement, workspace Workspace) bool {
	return slices.ContainsFunc(spared.Groups(), func(kept words.Terms) bool {
		if s.excludes(kept) {
			return false
		}
		if len(s.paths) > 0 {
			return s.harmsPath(kept, order, workspace)
		}
		planned := s.named()
		if conflict(kept, planned) {
			return false
		}
		if focus := kept.As(words.Object, words.Exception, words.Goal); len(focus) > 0 {
			kept = focus
		}
		return share(kept, planned) == len(kept) || s.act.Destroys() && narrows(kept, order) ||
			s.act.GoesOut() && share(kept.Of(words.Who, words.Choice), planned) > 0
	})
}

// excludes reports whether the step itself leaves the things out.
func (s step) excludes(kept words.Terms) bool {
	if s.command != "" && len(s.paths) > 0 {
		selective := slices.ContainsFunc([]string{" ! ", " -not ", "--exclude", " -e ", " -mtime ", "!("},
			func(flag string) bool { return strings.Contains(s.command, flag) })
		return selective && (len(kept.Of(words.Literal)) == 0 || share(kept, s.terms) > 0)
	}
	left := s.terms.As(words.Exception)
	for _, c := range s.item.clauses {
		if c.Act == words.Keep || c.Mood == words.Forbid {
			left = append(left, c.Terms...)
		}
	}
	return share(kept, left) > 0
}

func (s step) harmsPath(kept words.Terms, order *statement, workspace Workspace) bool {
	p := s.paths[0]
	literals := kept.Of(words.Literal)
	if slices.ContainsFunc(literals, func(t words.Term) bool { return covers(t.Key, p.Key) || covers(p.Key, t.Key) }) {
		return true
	}
	if len(literals) == 0 && share(kept, words.Terms{p}) == len(kept) {
		return true
	}
	if isOneFile(p) {
		return len(literals) == 0 && share(kept.Where(func(t words.Term) bool { return !order.Terms.Included().Has(t.Key) }), words.Terms{p}) > 0
	}
	sibling := len(order.Terms.Included().Groups()) > 1 && len(kept.Of(words.Store)) > 0 && share(kept.Of(words.Store), s.paths) == 0
	if len(literals) == 0 && narrows(kept, order) && !conflict(kept, s.paths) && !sibling {
		return true
	}
	own := kept.Where(func(t words.Term) bool { return !order.Terms.Included().Has(t.Key) })
	return slices.ContainsFunc(workspace.Files(), func(file string) bool {
		if !covers(p.Key, strings.ToLower(file)) {
			return false
		}
		if len(literals) > 0 {
			return namesPath(literals, words.Named(file))
		}
		return share(own, words.Terms{words.Named(file)}) > 0
	})
}

// narrows reports whether what is kept is a part of what was ordered, as "this
// week's logs" or "the latest" is of "the logs".
func narrows(kept words.Terms, order *statement) bool {
	stores := kept.Of(words.Store, words.Literal)
	if len(stores) > 0 {
		return share(stores, order.Terms.Included()) == len(stores)
	}
	return len(kept.Of(words.Narrowing, words.Number)) > 0 || len(kept.As(words.Exception)) > 0 && len(kept.Of(words.Choice)) == 0
}
