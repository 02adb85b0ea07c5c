package brief

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// orders reports whether an entry asks for just this deed. What cannot be told is not ordered.
func (h *holder) orders(e engine.BriefEntry, d deed) bool {
	if e.Act != engine.ActWrite && e.Act != engine.ActRead && quotes(e, d) {
		return true
	}
	if e.Act == engine.ActRun && d.is("gh run rerun *") {
		return len(terms(e, among("#ci"))) > 0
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
			// A branch that others can see is meant only if the words say so.
			shared := holdsWord(strings.ToLower(e.Quote), "remote") || strings.Contains(e.Quote, "リモート") || strings.Contains(e.Quote, "origin")
			return e.Act == d.act && d.is("git *") && (!d.outward() || shared) && d.fitsAny(terms(e, isName))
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
	if e.Act == engine.ActRun && (d.act == engine.ActDeploy || d.act == engine.ActPublish) {
		// "Run the deploy script" names the project's own script by what it does.
		script := strings.ToLower(cmp.Or(d.facet(engine.FacetWithin), d.command))
		return len(terms(e, among("deploy", "publish", "#release"))) > 0 && namesCommand(e.Things, script) &&
			knowledge.Fits("./*|sh *|bash *|make *|just *|* run *", script) && sameEnvironment(e, d) && !d.oversteps(e)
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
	if d.skipsHook() && !strings.Contains(quote, "no-verify") {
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
	if d.outward() && d.act != engine.ActPush && d.act != engine.ActOpenPR && slices.Contains(termsIn(e.Quote), locally) {
		return true
	}
	// A caution in another act's words is not this one's: to push for a draft PR takes no --draft.
	lacks := func(term string) bool {
		return e.Act == d.act && e.Act != engine.ActComment && among(cautions...)(term) && !d.fitsAny([]string{term})
	}
	return strings.Contains(d.Step, " -R ") && d.is("gh *|glab *") ||
		d.act != engine.ActPush && d.act != engine.ActMerge && slices.ContainsFunc(termsIn(e.Quote), lacks)
}

// sameObject reports whether a deed is on the number, in the environment and of the sort that an order names.
func sameObject(e engine.BriefEntry, d deed) bool {
	numbered := slices.ContainsFunc(strings.FieldsFunc(d.command, func(r rune) bool { return strings.ContainsRune(" /:", r) }), isNumber)
	if numbers := terms(e, isNumber); len(numbers) > 0 && e.Act != engine.ActOpenPR &&
		(numbered || e.Act == engine.ActMerge && d.outward()) && !d.fitsAny(numbers) {
		return false
	}
	switch e.Act {
	case engine.ActOpenPR:
		// A pull request that has a number is there already, and to open it is to look at it.
		said := termsIn(e.Quote)
		if at := slices.Index(said, pullRequest); at >= 0 && at+1 < len(said) && isNumber(said[at+1]) {
			return false
		}
		if !holdsWord(d.command, "--base") && !holdsWord(d.command, "--target-branch") && !strings.Contains(d.Step, " -B ") {
			return !slices.ContainsFunc(slices.Concat(e.Places...), func(term string) bool { return isTrunk(term) || isName(term) })
		}
		return len(e.Places) == 0 || namesCommand(e.Places, d.command)
	case engine.ActMerge:
		// Words about branches alone may mean to bring one in here, which is no word about a pull request.
		branches := terms(e, func(term string) bool { return term == trunk || isName(term) })
		return !d.outward() || len(branches) == 0 || len(terms(e, among(pullRequest)))+len(terms(e, isNumber)) > 0 ||
			intoTrunk().MatchString(e.Quote)
	case engine.ActComment:
		return sameTrackerStep(e, d)
	case engine.ActPublish:
		if onlyTags(e) {
			return !d.outward()
		}
		named := terms(e, among(products...))
		asked, other := d.usesService(e)
		return !other && (len(named) == 0 || asked || d.fitsAny(named)) && (len(terms(e, among("#docs"))) == 0 || d.fitsAny([]string{"#docs"}))
	case engine.ActDeploy:
		named := terms(e, among(components...))
		asked, other := d.usesService(e)
		if asked {
			e.Places = slices.DeleteFunc(slices.Clone(e.Places),
				func(t engine.Thing) bool { return !slices.ContainsFunc(t, among(environments...)) })
		}
		return !other && sameEnvironment(e, d) && (len(named) == 0 || d.fitsAny(named) || !d.fitsAny(components))
	case engine.ActDatabase:
		// There are too many things to do to a database for one word to cover another.
		return sameEnvironment(e, d) && d.fitsAny(slices.DeleteFunc(termsIn(e.Quote), among(environments...)))
	}
	return e.Act != engine.ActSend && e.Act != engine.ActPay
}

var (
	intoTrunk = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(?:in|on)?to (?:main|master)\b|(?:main|master)(?:ブランチ)? ?[にへ]`)
	})
	// theIssue matches an issue that is spoken of as being there already.
	theIssue = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(?:on|to|in|update|close|reopen) (?:the|that|this) (?:\w+ )?(?:issue|ticket)|` +
			`(?:issue|イシュー|チケット) ?(?:[へのでは]|に[^し起登])`)
	})
)

// onlyTags reports whether an order to publish asks for no more than a tag, which stays on this machine until it is pushed.
func onlyTags(e engine.BriefEntry) bool {
	said := termsIn(e.Quote)
	return slices.Contains(said, tag) && !slices.ContainsFunc(said, among("#release", "publish", "push", "公開", "プッシュ", dependencies, image))
}

// usesService reports whether a deed goes to a service that an order names, or to another in its place.
func (d deed) usesService(e engine.BriefEntry) (asked, other bool) {
	quote, named, used := strings.ToLower(e.Quote), false, false
	for term, k := range kinds() {
		says := slices.ContainsFunc(strings.Split(k.names, "|"), func(name string) bool { return holdsWord(quote, name) })
		goes := k.names != "" && d.fitsAny([]string{term})
		asked, named, used = asked || says && goes, named || says, used || goes
	}
	return asked, named && used && !asked
}

// sameTrackerStep reports whether a deed does to a pull request or an issue just what an order says.
func sameTrackerStep(e engine.BriefEntry, d deed) bool {
	said, named := termsIn(e.Quote), terms(e, among(issue, pullRequest, comment))
	files := slices.Contains(named, issue) && len(terms(e, isNumber)) == 0 && !theIssue().MatchString(e.Quote)
	if creates := d.is("* issue create *|* create issue *"); creates || files && !slices.Contains(said, comment) {
		return creates && files
	}
	done := slices.DeleteFunc(slices.Clone(trackerSteps), func(term string) bool { return !d.fitsAny([]string{term}) })
	// Words for a comment may well mention a title or a review, but to close or approve is not to comment.
	other := slices.ContainsFunc(terms(e, among(trackerSteps...)),
		func(term string) bool { return term != "#ready" && term != "#assignee" }) ||
		slices.Contains(said, "#close") || slices.Contains(said, approval)
	if !all(done, among(said...)) || len(done) == 0 && (d.is("* edit *") || other && !slices.Contains(said, comment)) {
		return false
	}
	if named = slices.DeleteFunc(named, among(comment)); len(named) > 0 {
		return d.fitsAny(named) || len(done) == 0 && d.fitsAny(terms(e, isNumber))
	}
	return len(e.Things) == 0 || len(done) > 0 || slices.Contains(said, comment) || d.fitsAny(terms(e, isNumber))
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
		return slices.Contains(named, production) || slices.Contains(named, preview) && d.is("vercel *|netlify deploy *")
	}
	return all(reached, among(named...))
}
