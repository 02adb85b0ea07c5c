package workspace

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Branch returns the branch that is checked out in the work tree at root, or "". It does not run git.
func Branch(root string) string {
	if root == "" {
		return ""
	}
	records := filepath.Join(root, ".git")
	// In a linked work tree, .git is a file that says where the records are.
	if link, err := os.ReadFile(records); err == nil {
		if records = strings.TrimSpace(strings.TrimPrefix(string(link), "gitdir:")); !filepath.IsAbs(records) {
			records = filepath.Join(root, records)
		}
	}
	head, _ := os.ReadFile(filepath.Join(records, "HEAD"))
	if branch, ok := strings.CutPrefix(strings.TrimSpace(string(head)), "ref: refs/heads/"); ok {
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
