package brief

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
)

// NoteFiles are where a project keeps its instructions to agents.
var NoteFiles = []string{"CLAUDE.md", "AGENTS.md", "GEMINI.md", ".claude/CLAUDE.md"}

// Ban is a line of a project's notes that plainly rules something out, with the agreements that would hold an agent to it.
type Ban struct {
	Quote      string
	Agreements []engine.Agreement
}

var codeSpan = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("`([^`\n]+)`") })

// bannedSteps are the commands by which an act is done.
var bannedSteps = map[engine.Act][]string{
	engine.ActPush: {"git push*"}, engine.ActForcePush: {"git push*--force*", "git push* -f", "git push* -f *"},
	engine.ActCommit: {"git commit*"}, engine.ActOpenPR: {"gh pr create*"}, engine.ActMerge: {"gh pr merge*"},
	engine.ActPublish: {"* publish", "* publish *", "gh release create*"},
}

// Bans finds the plain bans in the notes of the project at root. They are nobody's word until the person agrees to them.
func Bans(r Reader, notes, root string) (bans []Ban) {
	for line := range strings.Lines(markup().ReplaceAllString(pasted().ReplaceAllString(notes, "\n"), "")) {
		turn := Read(r, line, "")
		ban, kind := Ban{Quote: turn.request}, engine.AgreeNever
		if slices.Contains(termsIn(line), byLeave) {
			kind = engine.AgreeAsk
		}
		for _, e := range turn.Entries {
			for _, s := range selectorsOf(e) {
				s.Pattern = "* @ " + root
				ban.Agreements = append(ban.Agreements, engine.Agreement{Kind: kind, Selector: s, Note: engine.Verbatim(ban.Quote)})
			}
		}
		if len(ban.Agreements) > 0 {
			bans = append(bans, ban)
		}
	}
	return bans
}

// selectorsOf returns what picks out the actions that a limit rules out, where a pattern can say that.
func selectorsOf(e engine.BriefEntry) (selectors []engine.Selector) {
	if e.Kind != engine.BriefLimit || e.Except || len(e.Spared) > 0 || e.Act == engine.ActWrite && len(e.Places) > 0 ||
		e.Act == engine.ActRead {
		return nil
	}
	steps := func(patterns ...string) []engine.Selector {
		for _, pattern := range patterns {
			selectors = append(selectors, engine.Selector{Step: pattern})
		}
		return selectors
	}
	code, names := codeSpan().FindStringSubmatch(e.Quote), terms(e, isName)
	switch changes := engine.EffectFileDelete; {
	case code != nil && isFlag(code[1]) && e.Act != engine.ActForcePush:
		return steps("* "+code[1], "* "+code[1]+" *")
	case code != nil && (strings.Contains(code[1], " ") && e.Act != engine.ActWrite || e.Act == engine.ActRun):
		return steps(code[1], code[1]+" *")
	case e.Act == engine.ActWrite || e.Act == engine.ActDelete:
		if e.Act == engine.ActWrite {
			changes |= engine.EffectFileWrite
		}
		for _, name := range names {
			name = plainName(name)
			selectors = append(selectors, engine.Selector{Effects: changes, Target: name + "*"},
				engine.Selector{Effects: changes, Target: "*/" + name + "*"})
		}
		return selectors
	case e.Act == engine.ActDiscard:
		for _, term := range terms(e, among(rewrites...)) {
			for pattern := range strings.SplitSeq(kinds()[term].commands, "|") {
				steps(strings.Trim(pattern, "* ") + "*")
			}
		}
		return selectors
	case e.Act == engine.ActPush && len(terms(e, among(trunk))) > 0:
		return steps("git push * main", "git push * master", "git push *:main", "git push *:master")
	case len(e.Things)+len(e.Places) > 0 && e.Act != engine.ActForcePush:
		return nil
	case e.Act == engine.ActDeploy:
		return []engine.Selector{{Effects: engine.EffectDeploy}}
	}
	return steps(bannedSteps[e.Act]...)
}
