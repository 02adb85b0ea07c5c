package workspace

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
)

// Branch returns the branch that is checked out in the work tree at root, or "". It does not run git.
func Branch(root string) string {
	if root == "" {
		return ""
	}
	head := small(filepath.Join(gitDir(root), "HEAD"))
	if branch, ok := strings.CutPrefix(head, "ref: refs/heads/"); ok {
		return branch
	}
	return ""
}

// Files lists the tracked files of the work tree at root. What git does not tell is left out.
func Files(root string) []string {
	if root == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	index, _ := git(ctx, root, "ls-files", "-z")
	return slices.Collect(records(index))
}
