package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// idlePushFlags change neither what is pushed nor where.
const idlePushFlags = "-u|--set-upstream|-q|--quiet|-v|--verbose|--progress|--porcelain|--no-pager|--"

// push binds a git push to the remote and branches that it would reach, however it spells them.
// Where they cannot be told, it stays bound to its words and to the branch that is checked out.
func (b *resolution) push(wrappers []string) {
	in := b.in
	if in.dir == "" || in.scope.place != here {
		return
	}
	root, isRepo := workspace.Root(in.dir)
	if !isRepo {
		return
	}
	remotes := b.remotesOf(root)
	var operands, options []string
	known := true
	for i, w := range in.argv[1:] {
		known = known && !w.open
		switch role := in.roles[i+1]; {
		case role == asOperand:
			operands = append(operands, w.text)
		case role != asDirectory && !knowledge.Fits(idlePushFlags, w.text):
			options = append(options, w.text)
			known = known && knowledge.Fits("--no-verify|--follow-tags|--atomic", w.text)
		}
	}
	if len(operands) == 0 || operands[0] != "push" {
		known, operands = false, []string{"push"}
	}
	to, resolved := remotes.Destination(operands[1:])
	spelt := len(operands) > 2 && slices.Equal(to.Branches, operands[2:])
	var earlier []string
	for _, s := range b.steps[:min(in.first, len(b.steps))] {
		moves := knowledge.Classify("names/branching", strings.ReplaceAll(s.program, " ", "_"))
		if moves == "remote" && !s.effects().OnlyReads() || moves == "branch" && !spelt && !s.effects().OnlyReads() {
			earlier = append(earlier, s.text)
		}
	}
	if len(earlier) > 0 {
		b.values[engine.FacetWithin] = strings.Join(append(earlier, in.step.text), "; ")
	}
	if !known || !resolved || len(earlier) > 0 {
		b.unshown = append(b.unshown, remotes.Branch, to.Remote, withoutPassword(to.URL))
		return
	}
	b.values[engine.FacetCommand] = strings.Join(slices.Concat(wrappers, []string{in.program(), "push"}, options), " ")
	b.values[engine.FacetRemote], b.values[engine.FacetBranch] = withoutPassword(to.Remote), strings.Join(to.Branches, ", ")
	if to.URL != "" {
		b.values[engine.FacetRemote] += " = " + withoutPassword(to.URL)
	}
	if b.values[engine.FacetFolder], b.inTarget = "", spelt; root != b.disk.project() {
		b.values[engine.FacetFolder], b.inTarget = b.disk.display(root), false
	}
}
