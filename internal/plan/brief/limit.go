package brief

import (
	"regexp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
)

// breaks reports whether a deed goes against a limit.
func (h *holder) breaks(e engine.BriefEntry, d deed) bool {
	if e.Kind == engine.BriefFreeze {
		return d.changes()
	}
	if e.Act == engine.ActRun && slices.Contains(termsIn(e.Quote), "#hooks") && len(terms(e, isFlag)) == 0 {
		return d.skipsHook()
	}
	if flags := terms(e, isFlag); len(flags) > 0 && e.Act != engine.ActForcePush {
		return d.act != engine.ActRead && spellsOut(e, d, flags)
	}
	if len(terms(e, among(history))) > 0 && d.act != engine.ActRead && d.fitsAny([]string{history}) && !d.is("git rebase --abort *") {
		return true
	}
	if len(e.Spared) > 0 && len(d.paths) > 0 {
		if d.paths = slices.DeleteFunc(slices.Clone(d.paths), func(file string) bool { return namesPath(e.Spared, file) }); len(d.paths) == 0 {
			return false
		}
	}
	switch e.Act {
	case engine.ActWrite:
		return h.touches(e, d)
	case engine.ActRead:
		return d.act == engine.ActRead && slices.ContainsFunc(strings.Fields(d.command), func(word string) bool {
			return strings.ContainsAny(word, "/.") && namesPath(e.Things, word)
		})
	case engine.ActDelete:
		deletes := d.act == engine.ActDelete || d.Effects.Has(engine.EffectFileDelete)
		if d.Loses&engine.LossData != 0 && (len(e.Things) == 0 || len(terms(e, among(database))) > 0) {
			return true
		}
		return deletes && (len(e.Things) == 0 && !d.onlyOutput() || h.reachesFiles(e, d) ||
			len(d.paths) == 0 && namesCommand(e.Things, d.command))
	case engine.ActRun:
		if len(e.Things) == 0 {
			return d.runs()
		}
		if d.act == engine.ActDatabase && len(terms(e, among(database))) > 0 || d.fitsAny(terms(e, among("#network", "#process"))) {
			return true
		}
		if len(terms(e, among("#tests"))) > 0 && d.picksTests() && slices.Contains(termsIn(e.Quote), whole) {
			return false
		}
		return d.act != engine.ActRead && d.Command != nil &&
			((len(d.paths) == 0 || d.fitsAny([]string{"#format", "#lint"})) && d.named(e.Things) || d.isProgramOf(e.Things)) ||
			spellsOut(e, d, nil)
	case engine.ActCommit:
		branch, _ := h.branchAt(d)
		return commitsAgainst(e, d) && (len(terms(e, among(trunk))) == 0 || branch == "" || isTrunk(branch))
	case engine.ActInstall:
		return installsAgainst(e, d)
	case engine.ActDiscard:
		if named := terms(e, among(rewrites...)); len(named) > 0 {
			return d.act != engine.ActRead && d.fitsAny(named) && !d.is("git rebase --abort *")
		}
		return d.act == engine.ActDiscard && !d.is("git rebase *|git commit *")
	case engine.ActBranch:
		if slices.Contains(termsIn(e.Quote), creation) && !slices.Contains(termsIn(e.Quote), separators) {
			return d.act == engine.ActBranch && d.is("* -b *|* -c *|git branch *|git worktree add *")
		}
		return d.act == engine.ActBranch && !d.is("git branch -u *|git branch --set-upstream*")
	case engine.ActDatabase:
		if len(terms(e, among("#schema"))) > 0 && h.reachesFiles(e, d) {
			return true
		}
	case engine.ActMerge:
		if len(terms(e, among(pullRequest))) > 0 && !d.outward() {
			return false
		}
	case engine.ActPublish:
		if len(terms(e, among(tag))) > 0 && d.act != engine.ActRead && d.is("git tag *|git push *--tags *|git push * v*.*") {
			return true
		}
		// A version's tag is how many projects release.
		if d.act != engine.ActRead && d.is("git tag v*.*|git tag -a v*.*|git push * v*.*") {
			return true
		}
	}
	return covers(e.Act, d.act) && h.inPlace(e, d)
}

// covers reports whether to rule out one act is to rule out another.
func covers(limit, act engine.Act) bool {
	return limit == act || limit == engine.ActPush && act == engine.ActForcePush ||
		limit == engine.ActPublish && act == engine.ActDeploy || limit == engine.ActComment && act == engine.ActSend
}

// inPlace reports whether a deed may reach the branch, remote or environment that a limit names, if it names one.
func (h *holder) inPlace(e engine.BriefEntry, d deed) bool {
	reach := d.reach()
	if d.act == engine.ActPush || d.act == engine.ActForcePush {
		named := terms(e, func(term string) bool {
			return term == trunk || isName(term) || slices.Contains(slices.Concat(e.Places...), term)
		})
		named = slices.DeleteFunc(named, func(term string) bool { return term == "origin" })
		to, known := h.destination(d)
		if known {
			reach = to.remote + " " + strings.Join(to.branches, " ")
		}
		return len(named) == 0 || !known || slices.ContainsFunc(named, func(term string) bool { return termFitsCommand(term, reach) })
	}
	if d.is("git merge *") && slices.Contains(slices.Concat(e.Places...), trunk) {
		return isTrunk(h.branch())
	}
	named := terms(e, among(environments...))
	fits := func(term string) bool { return termFitsCommand(term, reach) }
	// A deployment that names no environment may go to any; a database that names none is the local one.
	return len(named) == 0 || slices.ContainsFunc(named, fits) || d.outward() && !slices.ContainsFunc(environments, fits)
}

// touches reports whether a deed changes what is to be left alone.
func (h *holder) touches(e engine.BriefEntry, d deed) bool {
	switch {
	case e.Except && len(terms(e, among(thisProject))) > 0:
		return !d.onlyOutput() && !all(d.paths, inProject)
	case e.Except:
		return slices.ContainsFunc(d.paths, func(file string) bool { return inProject(file) && !namesPath(e.Things, file) })
	case len(terms(e, among(creation))) > 0:
		return d.act != engine.ActDelete && !d.onlyOutput() &&
			slices.ContainsFunc(d.paths, func(file string) bool { return inProject(file) && !h.exists(file) })
	case d.act != engine.ActRead && d.fitsAny(terms(e, among("#snapshots", "#version"))) && d.Command != nil:
		return true
	case len(d.paths) > 0 && len(e.Places) > 0:
		return h.reachesPart(e, d)
	case len(d.paths) > 0:
		return h.reachesFiles(e, d) || h.redefines(e, d)
	case d.act == engine.ActInstall:
		manifest := func(t engine.Thing) bool {
			return t[0] == dependencies || t[0] == "#lockfile" || termFitsPath(dependencies, t[0])
		}
		return slices.ContainsFunc(e.Things, manifest) && d.namesPackages()
	case d.act == engine.ActDatabase && len(terms(e, among(database, "#schema"))) > 0:
		return h.inPlace(e, d)
	case d.outward() || d.act == engine.ActDatabase:
		return d.fitsAny(terms(e, among(environments...)))
	case d.runs() && d.changes():
		return slices.ContainsFunc(strings.Fields(d.command)[1:], func(word string) bool { return namesPath(e.Things, word) })
	}
	return d.act == engine.ActChange && d.is("git config *") && namesCommand(e.Things, d.command)
}

// reachesFiles reports whether a deed changes a named file, or takes away a folder that holds one.
func (h *holder) reachesFiles(e engine.BriefEntry, d deed) bool {
	for _, file := range d.paths {
		// A kind of file is the project's own. A scratch file of that kind is not what was meant.
		if !inProject(file) && len(terms(e, isName)) == 0 {
			continue
		}
		inside := func(inner string) bool { return namesPath(e.Things, inner) }
		if inProject(file) && !h.exists(file) && slices.Contains(termsIn(e.Quote), existing) ||
			len(terms(e, among(source))) > 0 && termFitsPath("#tests", file) && len(terms(e, among("#tests"))) == 0 {
			continue
		}
		if inside(file) || d.act == engine.ActDelete && !d.onlyOutput() && slices.ContainsFunc(h.filesIn(file), inside) {
			return true
		}
	}
	return false
}

// reachesPart reports whether a deed may change the part of some files that a limit names: "the retry logic in client.ts".
func (h *holder) reachesPart(e engine.BriefEntry, d deed) bool {
	if !h.reachesFiles(engine.BriefEntry{Things: e.Places}, d) {
		return false
	}
	words := slices.Concat(e.Things...)
	if slices.ContainsFunc(words, picksFiles) && !slices.ContainsFunc(terms(e, isName), isFileName) {
		return h.reachesFiles(engine.BriefEntry{Things: e.Things}, d)
	}
	// Japanese words are not what the code is written in.
	return d.replaced == "" || h.reachesFiles(engine.BriefEntry{Things: e.Things}, d) || slices.ContainsFunc(words, func(term string) bool {
		return lang.IsJapanese(lang.First(term)) ||
			slices.ContainsFunc(Spellings(singular(term)), func(word string) bool { return strings.Contains(d.replaced, word) })
	})
}

// redefines reports whether a deed replaces the line that sets or declares a thing which is no file: "leave the version as it is".
func (h *holder) redefines(e engine.BriefEntry, d deed) bool {
	return d.replaced != "" && slices.ContainsFunc(d.paths, inProject) && slices.ContainsFunc(e.Things, func(t engine.Thing) bool {
		if len(t) != 1 || picksFiles(t[0]) && t[0] != "#version" {
			return false
		}
		name := strings.TrimPrefix(t[0], kindMark)
		if !strings.Contains(d.altered, name) {
			return false
		}
		name = regexp.QuoteMeta(name)
		definition := regexp.MustCompile(`(?m)(?:^[ \t]*|[/^"']|\b(?:const|let|var) )_*` + name + `_*["']?[ \t]*[:=]|` +
			`\b(?:func|function|def|fn|class|type|interface) ` + name + `\b`)
		return definition.MatchString(d.altered) &&
			(t[0] == "#version" || !slices.ContainsFunc(h.tracked(), func(file string) bool { return termFitsPath(t[0], file) }))
	})
}

// picksTests reports whether a command runs some tests only.
func (d deed) picksTests() bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(d.Step))[1:], func(word string) bool {
		return isName(word) && word != "./..." && word != "." || slices.Contains([]string{"-k", "-t", "-run", "--grep", "--filter"}, word)
	})
}

// isProgramOf reports whether one of some things is the very program that runs.
func (d deed) isProgramOf(things []engine.Thing) bool {
	return slices.ContainsFunc(things, func(t engine.Thing) bool { return len(t) == 1 && strings.HasPrefix(d.command, t[0]+" ") })
}

func commitsAgainst(e engine.BriefEntry, d deed) bool {
	files := slices.DeleteFunc(slices.Clone(e.Things), func(t engine.Thing) bool {
		return !slices.ContainsFunc(t, func(term string) bool { return isName(term) || isKind(term) && term != trunk })
	})
	if len(files) > 0 {
		named := func(word string) bool { return namesPath(files, word) }
		return d.is("git add *|git commit *") && slices.ContainsFunc(strings.Fields(d.command), named)
	}
	return d.is("git commit *|jj commit *")
}

func installsAgainst(e engine.BriefEntry, d deed) bool {
	// To install for the whole machine is a change to that, and readers do not call it an installation.
	forMachine := d.act != engine.ActRead && d.fitsAny([]string{global}) && d.is("* install *|* add *|* i *")
	if slices.Contains(termsIn(e.Quote), global) || forMachine && len(e.Things) == 0 {
		return forMachine
	}
	if d.act != engine.ActInstall || d.is("git clone *|gh *") ||
		d.is("* uninstall *|* remove *") && slices.Contains(termsIn(e.Quote), creation) {
		return false
	}
	if len(terms(e, among(dependencies))) > 0 {
		return d.namesPackages()
	}
	return len(e.Things) == 0 || d.named(e.Things)
}

// namesPackages tells a new dependency from the installing of those that the project already has.
func (d deed) namesPackages() bool {
	words := slices.DeleteFunc(strings.Fields(d.command), func(word string) bool { return isFlag(word) || word == "." })
	return len(words) > 2 && !d.is("* -r *|go mod *|git *|gh *|* sync *") || d.is("* update *|* upgrade *")
}

// spellsOut reports whether a limit gives the command's own words: its program and subcommand, or else just its flags.
func spellsOut(e engine.BriefEntry, d deed, flags []string) bool {
	words, quote := strings.Fields(d.command), strings.ToLower(e.Quote)
	if d.Command == nil || d.act == engine.ActRead || len(words) == 0 || !all(flags, d.hasFlag) {
		return false
	}
	if len(flags) > 0 && !holdsWord(quote, words[0]) {
		return strings.HasPrefix(flags[0], "--") && e.Act != engine.ActDelete &&
			(e.Act == d.act || e.Act == engine.ActRun || e.Act == engine.ActWrite ||
				e.Act == engine.ActCommit || e.Act == engine.ActDiscard)
	}
	return len(flags) > 0 || len(words) > 1 && words[0] == "git" && holdsWord(quote, "git "+words[1])
}

// hasFlag takes -rf and -fr for the same.
func (d deed) hasFlag(flag string) bool {
	if strings.HasPrefix(flag, "--") {
		return holdsWord(d.command, flag)
	}
	var letters string
	for word := range strings.FieldsSeq(d.command) {
		if isFlag(word) && !strings.HasPrefix(word, "--") {
			letters += word
		}
	}
	return all([]rune(flag), func(r rune) bool { return strings.ContainsRune(letters, r) })
}

// named reports whether some things name the command, or the one that led to it.
func (d deed) named(things []engine.Thing) bool {
	return namesCommand(things, d.reach()) || d.Command != nil &&
		namesCommand(things, strings.ToLower(d.Step[:min(len(d.Step), longestCommand)])) &&
		d.runs()
}

func (d deed) fitsAny(terms []string) bool {
	reach := d.reach()
	return slices.ContainsFunc(terms, func(term string) bool { return termFitsCommand(term, reach) })
}
