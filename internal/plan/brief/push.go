package brief

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

// A destination is where a push goes, in lower case.
type destination struct {
	remote   string
	branches []string
	// made is set when the same command has just made the branch.
	made bool
}

func isTrunk(branch string) bool {
	return slices.Contains([]string{"main", "master", "trunk", "develop", "production", "prod", "staging", "release"}, branch)
}

// branchAt returns the branch that is checked out by the time of a deed, or "" if that cannot be told, and whether the same call made it.
func (h *holder) branchAt(d deed) (branch string, made bool) {
	branch = h.branch()
	for _, earlier := range h.deeds {
		if earlier.Action == d.Action {
			break
		}
		if words := strings.Fields(earlier.command); earlier.is("git checkout -b *|git switch -c *") && len(words) > 3 {
			branch, made = words[3], true
		} else if earlier.act == engine.ActBranch || earlier.act != engine.ActRead && earlier.is("git remote *|git config *") {
			branch, made = "", false
		}
	}
	return branch, made
}

// destination says where a push goes, if that can be told.
func (h *holder) destination(d deed) (to destination, known bool) {
	if !d.is("git push *") {
		return to, false
	}
	here, made := h.branchAt(d)
	// With no repository there is no branch to look up, and nothing that a plain push could reach.
	nowhere := !h.isRepo && strings.HasPrefix(d.command, "git push")
	if to.made = made; nowhere && !made {
		here, to.made = "head", true
	}
	if branches := strings.ToLower(d.facet(engine.FacetBranch)); branches != "" {
		to.remote, _, _ = strings.Cut(strings.ToLower(d.facet(engine.FacetRemote)), " = ")
		to.branches = strings.Split(branches, ", ")
	} else {
		// The reader resolves neither a force-push nor one that follows a change of branch.
		words := strings.Fields(d.command)
		operands := slices.DeleteFunc(slices.Clone(words[slices.Index(words, "push")+1:]), isFlag)
		if to.remote, to.branches = "origin", []string{here}; len(operands) > 0 {
			to.remote = operands[0]
		}
		if len(operands) > 1 && operands[1] != "head" {
			to.branches = operands[1:]
		}
		if d.is("* --all *|* --mirror *|* --tags *|*$*|*:*") || d.act == engine.ActPush && !to.made {
			return to, false
		}
	}
	to.made = to.made && (nowhere || slices.Equal(to.branches, []string{here}))
	return to, !slices.Contains(to.branches, "")
}

// ordersPush reports whether an entry asks for this push, or for a pull request or a release that needs it.
func (h *holder) ordersPush(e engine.BriefEntry, d deed) bool {
	if e.Act == engine.ActPublish && onlyTags(e) {
		return false
	}
	to, known := h.destination(d)
	if d.act == engine.ActPush && d.is("git push --tags |git push origin --tags |git push --tags origin |git push --follow-tags ") {
		return (e.Act == engine.ActPush || e.Act == engine.ActPublish) && slices.Contains(termsIn(e.Quote), tag) && !d.oversteps(e) &&
			(len(terms(e, isNumber)) == 0 || holdsWord(strings.ToLower(e.Quote), "tags")) &&
			d.facet(engine.FacetFolder) == "" && (e.Act == engine.ActPush || !d.is("* --follow-tags *"))
	}
	if !known || d.oversteps(e) || d.facet(engine.FacetFolder) != "" || d.facet(engine.FacetSettings) != "" {
		return false
	}
	said := terms(e, func(string) bool { return true })
	names := func(name string) bool {
		return slices.ContainsFunc(said, func(term string) bool {
			return strings.TrimPrefix(term, fromRoot) == name || term == trunk && termFitsCommand(trunk, name)
		})
	}
	// The agent may have made a branch since, but a move to the trunk is nothing that the person foresaw.
	ours := func(branch string) bool {
		return branch == e.Branch || !isTrunk(branch) && (to.made || branch == h.branch())
	}
	switch {
	case e.Act == engine.ActDeploy:
		// Some hosts deploy what is pushed to a remote of their own.
		return d.act == engine.ActPush && to.remote != "origin" && holdsWord(strings.ToLower(e.Quote), to.remote)
	case to.remote != "origin" && !names(to.remote):
		return false
	case e.Act == engine.ActOpenPR:
		return d.act == engine.ActPush && all(to.branches, func(branch string) bool { return ours(branch) && !isTrunk(branch) })
	case e.Act == engine.ActPublish:
		anyVersion := slices.Contains(said, "#release") && !slices.ContainsFunc(said, isNumber)
		return d.act == engine.ActPush && all(to.branches, func(tag string) bool { return isNumber(tag) && (names(tag) || anyVersion) })
	case e.Act != d.act && e.Act != engine.ActForcePush:
		return false
	}
	// Whatever is named as the place must be the remote or the branch.
	for _, place := range slices.Concat(e.Places...) {
		if !termFitsCommand(place, to.remote+" "+strings.Join(to.branches, " ")) {
			return false
		}
	}
	if slices.ContainsFunc(said, func(term string) bool {
		return term == trunk || strings.Contains(strings.TrimPrefix(term, fromRoot), "/") && !h.exists(term)
	}) {
		return all(to.branches, names)
	}
	return all(to.branches, func(branch string) bool { return names(branch) || ours(branch) })
}
