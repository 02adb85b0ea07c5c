package brief

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

// orders reports whether an entry asks for just this deed. What cannot be told is not ordered.
func (h *holder) orders(e engine.BriefEntry, d deed) bool {
	if e.Act != engine.ActWrite && e.Act != engine.ActRead && quotes(e, d) {
		return true
	}
	switch d.act {
	case engine.ActPush, engine.ActForcePush:
		return h.ordersPush(e, d)
	case engine.ActWrite, engine.ActRead:
		// To ask for a change to a file is not to ask for the loss of what it holds.
		return e.Act == d.act && d.Loses == 0 && len(d.paths) > 0 &&
			all(d.paths, func(file string) bool { return namesPath(namesOf(e), file) })
	case engine.ActDelete:
		if e.Act != d.act || len(d.paths) == 0 {
			return e.Act == d.act && d.is("git *") && !d.outward() && len(e.Things) > 0 && d.fitsAny(terms(e, isName))
		}
		things := slices.Clone(e.Things)
		for i := range things {
			things[i] = slices.Concat(things[i], slices.Concat(e.Places...))
		}
		return all(d.paths, func(file string) bool { return namesPath(things, file) })
	case engine.ActDiscard:
		return e.Act == d.act && d.fitsAny(terms(e, among(rewrites...))) &&
			(len(namesOf(e)) == 0 || all(d.paths, func(file string) bool { return namesPath(e.Things, file) }))
	case engine.ActRun, engine.ActUnknown:
		return e.Act == engine.ActRun && d.Command != nil && slices.ContainsFunc(terms(e, isName), func(name string) bool {
			return strings.TrimPrefix(d.command, fromRoot) == strings.TrimPrefix(name, fromRoot)
		})
	case engine.ActChange:
		return e.Act == engine.ActCommit && d.is("git add *")
	}
	return e.Act == d.act && sameObject(e, d) && !d.oversteps(e)
}

// namesOf returns the things that are spelt as paths.
func namesOf(e engine.BriefEntry) (things []engine.Thing) {
	for _, name := range terms(e, isName) {
		things = append(things, engine.Thing{name})
	}
	return things
}

// quotes reports whether the person wrote out the whole command, or the one whose script holds it.
func quotes(e engine.BriefEntry, d deed) bool {
	if d.Command == nil || d.facet(engine.FacetFolder) != "" {
		return false
	}
	quote := strings.ToLower(e.Quote)
	return slices.ContainsFunc(d.Command.Same, func(spelling string) bool {
		_, after, found := strings.Cut(quote, strings.ToLower(spelling))
		// More of the command may follow, such as --dry-run or a remote, and then this is another.
		whole := strings.Trim(after, " .!") == "" || strings.HasPrefix(after, "`") || after[0] > '~' || strings.HasPrefix(after, " please")
		return found && whole && strings.ContainsAny(spelling, " /") && holdsWord(quote, strings.ToLower(spelling))
	})
}

// oversteps reports whether a deed does more than its act, or does it somewhere else, with no word of that in the order.
func (d deed) oversteps(e engine.BriefEntry) bool {
	quote := strings.ToLower(e.Quote)
	// Hooks can be skipped in many ways, and the reader knows them.
	skipsHook := func(card engine.Assumption) bool { return card.Text.Key == "shellcard.skipped_hook" }
	if slices.ContainsFunc(d.Assumptions, skipsHook) && !strings.Contains(quote, "no-verify") {
		return true
	}
	words := strings.Fields(d.command)
	for i, word := range words {
		flag, value, _ := strings.Cut(word, "=")
		if value == "" && i+1 < len(words) {
			value = words[i+1]
		}
		switch flag {
		case "--admin", "--force", "--no-verify", "--auto-approve", "-auto-approve":
			if !holdsWord(quote, flag) && !holdsWord(quote, strings.TrimLeft(flag, "-")) {
				return true
			}
		case "--repo", "--registry":
			if !holdsWord(quote, value) {
				return true
			}
		}
	}
	return strings.Contains(d.Step, " -R ") && d.is("gh *|glab *") || d.fitsAny([]string{approval}) && len(terms(e, among(approval))) == 0
}

// sameObject reports whether a deed is on the number, in the environment and of the sort that an order names.
func sameObject(e engine.BriefEntry, d deed) bool {
	numbered := slices.ContainsFunc(strings.FieldsFunc(d.command, func(r rune) bool { return strings.ContainsRune(" /:", r) }), isNumber)
	if numbers := terms(e, isNumber); len(numbers) > 0 && numbered && !d.fitsAny(numbers) {
		return false
	}
	switch e.Act {
	case engine.ActOpenPR:
		return !holdsWord(d.command, "--base") || len(e.Places) == 0 || namesCommand(e.Places, d.command)
	case engine.ActMerge:
		// Words about branches alone may mean to bring one in here, which is no word about a pull request.
		branches := terms(e, func(term string) bool { return term == trunk || isName(term) })
		return !d.outward() || len(branches) == 0 || len(terms(e, among(pullRequest)))+len(terms(e, isNumber)) > 0
	case engine.ActComment:
		named := terms(e, among(issue, pullRequest))
		if d.is("* issue create *|* create issue *") {
			return slices.Contains(named, issue) && len(terms(e, isNumber)) == 0
		}
		return len(e.Things) == 0 || d.fitsAny(slices.Concat(named, terms(e, isNumber)))
	case engine.ActPublish:
		named := terms(e, among(products...))
		return len(named) == 0 || d.fitsAny(named)
	case engine.ActDeploy:
		return sameEnvironment(e, d)
	case engine.ActDatabase:
		// There are too many things to do to a database for one word to cover another.
		return sameEnvironment(e, d) && d.fitsAny(slices.DeleteFunc(termsIn(e.Quote), among(environments...)))
	}
	return e.Act != engine.ActSend && e.Act != engine.ActPay
}

func sameEnvironment(e engine.BriefEntry, d deed) bool {
	named := terms(e, among(environments...))
	reached := slices.DeleteFunc(slices.Clone(environments), func(term string) bool { return !d.fitsAny([]string{term}) })
	switch {
	case len(named) == 0 && len(e.Places) > 0:
		return namesCommand(e.Places, d.reach()) && !slices.Contains(reached, production)
	case len(named) == 0:
		// The project's own deploy script is what a bare "deploy" means, wherever that goes.
		within := strings.ToLower(d.facet(engine.FacetWithin))
		return !slices.Contains(reached, production) || strings.HasSuffix(within, " deploy")
	case len(reached) == 0:
		// Nowhere is graver than production, so leave to go there is leave for a command that does not say.
		return slices.Contains(named, production)
	}
	return all(reached, among(named...))
}
