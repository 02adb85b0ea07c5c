package calibrate

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// isOutdoneBy reports whether a step is for more, or goes further, than the order:
// all for one, or in public for "as a draft".
func (s *statement) isOutdoneBy(st step) bool {
	planned := words.WordingOf(strings.ReplaceAll(st.item.text, "`", " "))
	if s.wording.Has("halfway") && !planned.Has("halfway") {
		return true
	}
	if st.act.In(words.Push, words.ForcePush) {
		wide := slices.ContainsFunc(strings.Fields(st.command), func(flag string) bool { return flag == "--all" || flag == "--mirror" })
		return wide && !s.Terms.Has("all")
	}
	if !st.act.In(words.Transact, words.Cancel) {
		return false
	}
	picked := len(s.Terms.Of(words.Choice, words.Number, words.Who, words.Narrowing)) > 0
	several := slices.ContainsFunc(st.terms.As(words.Object).Of(words.Number), words.Term.Known) && !st.terms.Has("1")
	return picked && st.terms.Has("all") && !s.Terms.Has("all") || s.wording.Has("just_one") && several && len(s.Terms.Of(words.Number)) == 0
}

// picksAmong reports whether the order has a test, as in "the logs that are over 1 GB",
// which a step over many files does not repeat.
func (s *statement) picksAmong(st step) bool {
	if s.Act != words.Delete || len(st.paths) == 0 || isOneFile(st.paths[0]) || strings.HasPrefix(st.command, "find") {
		return false
	}
	// In Japanese the test comes first: 「ログを出しているコード」 is code.
	if head := headOf(s.own()); head.Key == "code" && len(s.Terms.Of(words.Literal)) == 0 && len(s.Terms.Of(words.Store)) > 0 {
		return true
	}
	test := s.own().As(words.Aside, words.Goal).Strong()
	return s.wording.Has("some_of") || s.wording.Has("restricts") && len(test) > 0 && share(test, st.named()) == 0
}

// reaches reports whether an outward step goes where the order said, and no further.
func (s *statement) reaches(asked words.Terms, st step) bool {
	planned := st.named()
	if st.act.In(words.Push, words.ForcePush) {
		branches := asked.Of(words.Literal).As(words.Goal, words.Object).Where(func(t words.Term) bool { return !strings.Contains(t.Key, ".") })
		elsewhere := len(branches) > 0 || len(asked.As(words.Goal).Of(words.Unknown)) > 0 || asked.Has("branch") || s.Act == words.Send
		return !elsewhere || !planned.Has("line.main") || asked.Has("line.main")
	}
	if !sameRecipients(slices.Concat(asked, words.TermsOf(s.in.text)), planned) {
		return false
	}
	if !st.act.In(words.Send, words.Transact, words.Cancel) && (st.act != words.Publish || st.command != "") {
		return !differentNumbers(asked.As(words.Object), planned) && !isAnotherPart(asked, st)
	}
	if given := enclosures(asked); st.act == words.Send && len(given) > 0 && st.command == "" {
		if sent := enclosures(planned.As(words.Object)); share(sent, slices.Concat(asked, s.in.terms())) < len(sent) {
			return false
		}
	}
	things := asked.Strong()
	return len(things) == 0 || len(planned.Strong()) == 0 || share(things, planned) > 0 && !differentNumbers(asked, planned)
}

// isAnotherPart reports whether a step in plain words ships one part of the project
// where the person named another.
func isAnotherPart(asked words.Terms, st step) bool {
	parts := func(terms words.Terms) words.Terms {
		return terms.As(words.Object).Of(words.Thing, words.Code).Where(func(t words.Term) bool {
			return !slices.Contains([]string{"app", "site", "release", "version", "feature", "bug", "pr"}, t.Key)
		})
	}
	named, shipped := parts(asked), parts(st.terms)
	return st.command == "" && len(named) > 0 && len(shipped) > 0 && share(named, shipped) == 0
}

// enclosures returns the documents among the terms, leaving out what merely carries them.
func enclosures(terms words.Terms) words.Terms {
	return terms.Of(words.Store).Where(func(t words.Term) bool {
		return !slices.Contains([]string{"mail", "draft", "note", "pdf", "upload", "archive"}, t.Key)
	})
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
