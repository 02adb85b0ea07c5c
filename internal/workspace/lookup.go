package workspace

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

func query(root string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	out, err := git(ctx, root, args...)
	return strings.TrimSpace(out), err
}

// Commits returns how many commits some revisions select, and the subjects of the newest few.
func Commits(root string, revisions ...string) (n int, subjects []string, err error) {
	const shown = 3
	count, err := query(root, slices.Concat([]string{"rev-list", "--count"}, revisions, []string{"--"})...)
	if n, _ = strconv.Atoi(count); err != nil || n == 0 {
		return 0, nil, err
	}
	out, err := query(root, slices.Concat([]string{"rev-list", "--format=%s", "-n", strconv.Itoa(shown)}, revisions, []string{"--"})...)
	for i, line := range strings.Split(out, "\n") {
		if i%2 == 1 {
			subjects = append(subjects, line)
		}
	}
	return n, subjects, err
}

// Stashes lists the stashes, newest first.
func Stashes(root string) ([]string, error) {
	out, err := query(root, "stash", "list", "--no-show-signature", "--format=%gs")
	return strings.FieldsFunc(out, func(r rune) bool { return r == '\n' }), err
}

// DefaultBranch returns the branch that a remote is known to check out first, or "".
func DefaultBranch(root, remote string) string {
	prefix := "refs/remotes/" + remote + "/"
	out, _ := query(root, "for-each-ref", "--format=%(if)%(symref)%(then)%(symref)%(else)%(refname)%(end)", prefix+"HEAD", prefix+"main",
		prefix+"master")
	first, _, _ := strings.Cut(out, "\n")
	return strings.TrimPrefix(first, prefix)
}

// IgnoresAlike reports whether a commit has the same .gitignore files as the one that is checked out.
func IgnoresAlike(root, commit string) bool {
	out, err := query(root, "diff-tree", "-r", "--name-only", "--end-of-options", "HEAD", commit, "--", ".gitignore", "*/.gitignore")
	return err == nil && out == ""
}

// Hook returns the first of some hooks that git would run, or "".
func Hook(root string, names ...string) string {
	dir := filepath.Join(commonDir(root), "hooks")
	// The last value is the one with which hooks are switched off here.
	out, _ := query(root, "config", "--path", "--get-all", "core.hooksPath")
	if paths := strings.Split(out, "\n"); len(paths) > 1 {
		dir = from(root, paths[len(paths)-2])
	}
	for _, name := range names {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && (info.Mode()&0o100 != 0 || runtime.GOOS == "windows") {
			return name
		}
	}
	return ""
}

// Worktrees returns the roots of all the work trees of a repository, without running git.
func Worktrees(root string) (roots []string) {
	common := commonDir(root)
	if filepath.Base(common) == ".git" {
		roots = append(roots, filepath.Dir(common))
	}
	entries, _ := os.ReadDir(filepath.Join(common, "worktrees")) // Most repositories have none.
	for _, entry := range entries {
		dir := filepath.Join(common, "worktrees", entry.Name())
		if link := pointer(dir, "gitdir"); link != "" && commonDir(filepath.Dir(link)) == common {
			roots = append(roots, filepath.Dir(link))
		}
	}
	return roots
}

// gitDir returns where a work tree's records are. In a linked one, .git is a file that says so.
func gitDir(root string) string { return cmp.Or(pointer(root, ".git"), filepath.Join(root, ".git")) }

func commonDir(root string) string {
	dir := gitDir(root)
	return cmp.Or(pointer(dir, "commondir"), dir)
}

// pointer returns the path that one of git's small files holds, or "".
func pointer(dir, name string) string {
	content := small(filepath.Join(dir, name))
	if content == "" {
		return ""
	}
	target, _ := filepath.EvalSymlinks(from(dir, strings.TrimSpace(strings.TrimPrefix(content, "gitdir:"))))
	return target
}

// small returns what one of git's small files holds, or "".
func small(path string) string {
	const longest = 4096
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > longest {
		return ""
	}
	data, _ := os.ReadFile(path)
	return strings.TrimSpace(string(data))
}

func from(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// Added lists the files that the index has and the last commit does not.
func Added(root string) []string {
	out, _ := query(root, "diff-index", "--cached", "--name-only", "--diff-filter=A", "-z", "HEAD", "--")
	return slices.Collect(records(out))
}

// Ignores reports whether git would ignore a file, which need not exist.
func Ignores(root, name string) bool {
	_, err := query(root, "check-ignore", "--quiet", "--", name)
	return err == nil
}
