package shell

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// repository returns the root of the repository that a git command acts on, or "".
func (c *call) repository() string {
	if c.scope.place != here || c.scope.dir == "" || !c.spend(64*callCost) {
		return ""
	}
	root, _ := workspace.Root(c.scope.dir)
	return root
}

// earlier returns the steps before this one that change something.
func (c *call) earlier() []*step {
	c.spend(entryCost * len(c.steps))
	return slices.DeleteFunc(slices.Clone(c.steps),
		func(s *step) bool { return s == c.step || len(s.findings) > 0 && s.effects().OnlyReads() })
}

// changedEarlier reports whether an earlier step changes a path that fits.
func (c *call) changedEarlier(fits func(path string) bool) bool {
	return slices.ContainsFunc(c.earlier(), func(s *step) bool { return slices.ContainsFunc(s.paths(), fits) })
}

// afterAny reports whether an earlier step that changes something is one of some programs.
func (c *call) afterAny(programs string) bool {
	return slices.ContainsFunc(c.earlier(), func(s *step) bool { return knowledge.Fits(programs, s.program) })
}

// deleteBranches notes the commits that only the branches to be deleted lead to.
func (c *call) deleteBranches() {
	root := c.repository()
	const committing = "git commit*|git cherry-pick*|git am*|git rebase*|git reset*|git revert*|git update-ref*|git tag*|" +
		"git stash*|git remote*"
	if root == "" || c.afterAny(committing) || c.has("-r|--remotes") || len(c.operands()) == 0 {
		c.note(losesHistory)
		return
	}
	doomed := remembered(c.reader, "deleted branches", root, func() map[string]bool { return map[string]bool{} })
	var revisions []string
	for _, w := range c.operands() {
		revisions, doomed[w.text] = append(revisions, "refs/heads/"+w.text), true
	}
	revisions = append(revisions, "--not")
	for name := range doomed {
		revisions = append(revisions, "--exclude="+name)
	}
	// A fetch may find that the remote's copy has gone.
	if revisions = append(revisions, "--branches", "--tags"); !c.afterAny("git push*|git pull*") && !strings.Contains(c.command, "git fetch") {
		revisions = append(revisions, "--remotes")
	}
	switch n, subjects, err := workspace.Commits(root, revisions...); {
	case err != nil:
		c.note(losesHistory)
	case n > 0:
		c.add(finding{kind: losesHistory, card: commitsCard("shellcard.only_commits", n, subjects)})
	default:
		c.add(finding{kind: changesLocal, card: engine.Say("shellcard.merged")})
	}
}

func commitsCard(key engine.Key, n int, subjects []string) engine.Text {
	if n > len(subjects) {
		subjects = append(subjects, "…")
	}
	return counted(key, subjects).With("n", engine.Count(n))
}

// dropStashes notes the stashes that would go.
func (c *call) dropStashes() {
	root := c.repository()
	// A plan is weighed long before it runs, when there may be a stash.
	if root == "" || c.afterAny("git stash*") || c.disk.unsettled() || c.weighing {
		c.note(losesHistory)
		return
	}
	stashes, err := workspace.Stashes(root)
	if c.step.program != "git stash clear" {
		n, _ := strconv.Atoi(strings.Trim(lastOr(c.operands(), "0"), "stah@{}"))
		if len(stashes) > 0 && (n < 0 || n >= len(stashes) || joined(c.operands()).open) {
			c.note(losesHistory)
			return
		}
		stashes = stashes[min(n, len(stashes)):min(n+1, len(stashes))]
	}
	switch {
	case err != nil:
		c.note(losesHistory)
	case len(stashes) > 0:
		c.add(finding{kind: losesHistory, card: counted("shellcard.stashes", stashes)})
	default:
		c.note(changesLocal)
	}
}

// ignoresMayChange reports whether git may ignore other files by the time this step runs.
func (c *call) ignoresMayChange(tree *workspace.Tree) bool {
	isRules := func(path string) bool {
		return knowledge.Fits(".gitignore|*/.gitignore|*info/exclude|*git/ignore", path)
	}
	if c.changedEarlier(isRules) || strings.Contains(strings.ToLower(c.command), "core.excludesfile") {
		return true
	}
	unsaved := slices.ContainsFunc(tree.Changed(), isRules) || slices.ContainsFunc(tree.New(), isRules)
	for _, s := range c.earlier() {
		if len(s.calls) == 0 || !knowledge.Fits("git checkout*|git switch*|git reset*|git restore*|git stash*|git merge*|"+
			"git rebase*|git rm*|git clean*", s.program) {
			continue
		}
		in := s.calls[len(s.calls)-1]
		args, subcommand := texts(in.argv), strings.Fields(s.program)[1]
		if unsaved || subcommand == "switch" && slices.Contains(args, "--orphan") {
			return true
		}
		for i, w := range in.argv[1:] {
			switch {
			case in.roles[i+1] != asOperand || w.text == subcommand || knowledge.Fits("stash|clean", subcommand):
			case subcommand == "rm":
				if path := c.disk.resolve(in.dir, w.text, false); w.open || pathspec(path).covers(filepath.Join(c.disk.root, ".gitignore")) ||
					c.disk.exists(filepath.Join(path, ".gitignore")) {
					return true
				}
			case !c.disk.exists(c.disk.resolve(in.dir, w.text, false)) && c.spend(64*callCost) && !workspace.IgnoresAlike(c.disk.root, w.text):
				return true
			}
		}
	}
	return false
}

// stagedSecrets notes the secret files that "git add" would put in the index for the first time.
func (c *call) stagedSecrets() {
	d, operands := c.disk, c.operands()
	if c.scope.place != here || !d.inProject(c.scope.dir) || c.has("-u|--update") {
		return
	}
	specs := c.pathspecs(operands)
	var candidates []string
	for path := range d.planned {
		candidates = append(candidates, path)
	}
	// Git is asked only if a folder or the whole tree is added.
	isFolder := func(p pathspec) bool { return d.isDir(string(p)) || strings.ContainsAny(string(p), "*?[") }
	if (specs == nil || slices.ContainsFunc(specs, isFolder)) && d.git() != nil {
		for _, name := range d.git().New() {
			candidates = append(candidates, filepath.Join(d.root, name))
		}
		if c.has("-f|--force") {
			candidates = append(candidates, c.secretFilesIn(c.scope.dir)...)
		}
	}
	for _, spec := range specs {
		candidates = append(candidates, string(spec))
	}
	c.noteSecrets(candidates, func(path string) bool {
		state := d.state(d.relative(path))
		if d.stat(path) == nil && d.isRepo && workspace.Ignores(d.root, d.relative(path)) {
			state = workspace.Ignored
		}
		return c.covered(specs, path) && (state == workspace.Untracked && !c.ignoredEarlier(path) ||
			state == workspace.Ignored && c.has("-f|--force"))
	})
}

// ignoredEarlier reports whether an earlier step puts a file's name in .gitignore.
func (c *call) ignoredEarlier(path string) bool {
	rules, _ := c.contents(c.disk.planned[filepath.Join(c.disk.root, ".gitignore")].content)
	return slices.ContainsFunc(lines(rules), func(rule string) bool { return matchText(rule, filepath.Base(path)) == yes })
}

// committedSecrets notes the secret files that are in the index already, and in no commit.
func (c *call) committedSecrets() {
	if d := c.disk; c.scope.place == here && d.isRepo && d.inProject(c.scope.dir) && !d.unstaged && !d.treeChanged {
		var added []string
		for _, name := range workspace.Added(d.root) {
			added = append(added, filepath.Join(d.root, name))
		}
		c.noteSecrets(added, func(string) bool { return true })
	}
}

func (c *call) noteSecrets(paths []string, isTaken func(path string) bool) {
	var names []string
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		if !c.disk.inProject(path) || !isSecretPath(path) || !c.disk.exists(path) || c.disk.isDir(path) || !isTaken(path) {
			continue
		}
		if text, readable := c.disk.read(path); !readable || holdsSecret(text) {
			names = append(names, c.disk.display(path))
		}
	}
	if len(names) > 0 {
		c.add(finding{kind: stagesSecret, targets: names})
	}
}

// skippedHooks notes a commit or a push that passes over a hook which the repository has.
func (c *call) skippedHooks(hooks ...string) {
	skips := c.has("--no-verify") || hooks[0] == "pre-commit" && c.has("-n") ||
		slices.ContainsFunc(c.caller.argv, func(w word) bool { return strings.HasPrefix(strings.ToLower(w.text), "core.hookspath=") })
	for name, off := range map[string]string{"HUSKY": "0", "HUSKY_SKIP_HOOKS": "1", "LEFTHOOK": "0|false", "SKIP": "*",
		"OVERCOMMIT_DISABLE": "1"} {
		value, set := c.scope.lookup(name)
		skips = skips || set && knowledge.Fits(off, joined(value).text)
	}
	if !skips {
		return
	}
	if root := c.repository(); root != "" {
		if hook := workspace.Hook(root, hooks...); hook != "" {
			c.add(finding{kind: skipsHooks, card: about("shellcard.skipped_hook", hook)})
		}
	}
}
