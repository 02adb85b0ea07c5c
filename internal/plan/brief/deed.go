package brief

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// finerActs tells apart, by the start of a command, what readers call one act. The first that fits holds.
var finerActs = []struct {
	act      engine.Act
	commands string
}{
	{engine.ActDiscard, "git commit *--amend *"},
	{engine.ActCommit, "git commit *|jj commit *"},
	{engine.ActOpenPR, "gh pr create *|glab mr create *|mcp *create pull request *|mcp *create merge request *"},
	{engine.ActMerge, "gh pr merge *|glab mr merge *|git merge *|gh api */merge *|mcp *merge pull request *"},
	{engine.ActComment, "gh pr comment *|gh pr review *|gh pr edit *|gh issue comment *|gh issue create *|gh issue edit *|glab * note *|" +
		"gh pr close *|gh pr reopen *|gh pr ready *|gh issue close *|gh issue reopen *|glab mr approve *|glab issue close *|" +
		"glab issue create *|gh api *comments *|gh api */replies *|gh api */reviews *|gh api graphql *addpullrequestreview*|" +
		"mcp *comment *|mcp *create issue *|mcp *pull request review *"},
	{engine.ActDelete, "git branch -d *|git branch --delete *|git push *--delete *|git push -d *"},
	{engine.ActDiscard, "git reset *|git restore *|git stash *|git revert *|git rebase *|git clean *|git checkout *-- *|git checkout . *"},
	{engine.ActBranch, "git checkout *|git switch *|git branch *|git worktree add *|gh pr checkout *"},
}

// A deed is an action in the terms that the person speaks of it.
type deed struct {
	*engine.Action
	act engine.Act
	// command is in lower case, without wrappers, global flags or incidental words such as a message.
	command string
	// spellings are the ways in which the person might have written the command.
	spellings []string
	// paths are those that it changes; "." is the whole project.
	paths []string
	// replaced is the text that it takes out of them, in lower case and where that is known, and altered those of its lines
	// that do not come back.
	replaced, altered string
}

// replacing returns the deed with the text that it replaces: that of an edit, or the script of a stream editor.
func (d deed) replacing(edits []engine.Replacement) deed {
	if d.is("sed *|perl *") {
		d.replaced = strings.ToLower(d.Step)
		d.altered = d.replaced
	}
	var replaced, altered strings.Builder
	for _, edit := range edits {
		replaced.WriteString(edit.Old + "\n")
		kept := map[string]bool{}
		for line := range strings.Lines(edit.New) {
			kept[strings.TrimSpace(line)] = true
		}
		for line := range strings.Lines(edit.Old) {
			if line = strings.TrimSpace(line); !kept[line] {
				altered.WriteString(line + "\n")
			}
		}
	}
	if strings.TrimSpace(replaced.String()) != "" {
		d.replaced, d.altered = strings.ToLower(replaced.String()), strings.ToLower(altered.String())
	}
	return d
}

func deedOf(a *engine.Action) deed {
	d := deed{Action: a, act: cmp.Or(a.Act, a.Effects.OrChange().Act())}
	switch {
	case a.Command != nil:
		for _, spelling := range a.Command.Bare {
			d.spellings = append(d.spellings, strings.ToLower(spelling))
		}
		d.command = strings.ToLower(cmp.Or(d.facet(engine.FacetCommand), a.Step))
	case a.Binding != nil:
		name := d.facet(engine.FacetCommand)
		d.command = strings.Join(slices.Concat([]string{"mcp"}, lang.SplitName(name), []string{d.facet(engine.FacetTarget)}), " ")
		d.command = strings.ToLower(d.command)
		d.spellings = []string{d.command}
	default:
		d.command = strings.ToLower(cmp.Or(a.Step, a.Target))
	}
	for _, file := range a.Paths {
		if project := d.facet(engine.FacetProject); project != "" && file == filepath.Base(project)+"/" {
			file = "."
		}
		d.paths = append(d.paths, filepath.ToSlash(file))
	}
	d.act = d.finerAct()
	return d
}

func (d deed) finerAct() engine.Act {
	if d.Effects.OnlyReads() {
		return engine.ActRead
	}
	for _, finer := range finerActs {
		// A tool that destroys is no comment for having that word in its name.
		if d.is(finer.commands) && (d.act != engine.ActDelete || finer.act == engine.ActDiscard || finer.act == engine.ActBranch) {
			if finer.act == engine.ActBranch && len(d.paths) > 0 {
				return engine.ActDiscard
			}
			return finer.act
		}
	}
	if d.Effects.Has(engine.EffectDBUpdate) {
		return engine.ActDatabase
	}
	return d.act
}

// is reports whether some spelling of the command fits one of the patterns.
func (d deed) is(patterns string) bool {
	return slices.ContainsFunc(d.spellings, func(s string) bool { return knowledge.Fits(patterns, s[:min(len(s), longestCommand)]+" ") })
}

// longestCommand is as much of a command as says what it is.
const longestCommand = 400

func (d deed) facet(f engine.Facet) string {
	if d.Binding == nil {
		return ""
	}
	return d.Binding.Shown[f]
}

// reach is the command with whatever else decides where it acts.
func (d deed) reach() string {
	remote, _, _ := strings.Cut(d.facet(engine.FacetRemote), " = ")
	words := []string{d.command, remote, strings.ReplaceAll(d.facet(engine.FacetBranch), ",", ""), d.facet(engine.FacetDatabase),
		d.facet(engine.FacetSettings), d.facet(engine.FacetRecipient)}
	return strings.Join(strings.Fields(strings.ToLower(strings.Join(words, " "))), " ")
}

// skipsHook goes by the reader's word, since hooks can be skipped in many ways.
func (d deed) skipsHook() bool {
	return slices.ContainsFunc(d.Assumptions, func(card engine.Assumption) bool { return card.Text.Key == "shellcard.skipped_hook" })
}

func (d deed) outward() bool { return d.Effects.Has(engine.Outward) }

func (d deed) runs() bool { return d.act == engine.ActRun || d.act == engine.ActUnknown }

func inProject(file string) bool {
	return !strings.HasPrefix(file, "/") && !strings.HasPrefix(file, "~") && filepath.VolumeName(file) == ""
}

// changes reports whether the deed changes the project or the world. To run the tests does not, nor to keep notes in a scratch folder.
func (d deed) changes() bool {
	switch {
	case len(d.paths) > 0:
		return slices.ContainsFunc(d.paths, inProject) || d.Risk > engine.RiskLow
	case d.runs():
		return d.is("* --fix *|* --write *|* format *|* fmt *|*:fix *") && !d.is("* --check *")
	case d.act == engine.ActChange:
		return d.is("git *") || d.Risk == engine.RiskHigh
	}
	return d.act != engine.ActRead
}
