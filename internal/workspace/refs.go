package workspace

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// A Ref is a branch, a tag, an entry of the stash or a detached HEAD, with the commit that it leads to.
type Ref struct {
	// Name is whole, as in "refs/heads/main". Every entry of the stash is [Stash].
	Name   string `json:"name"`
	Commit string `json:"commit"`
	// Subject is set for an entry of the stash, and by [Orphaned].
	Subject string `json:"subject,omitempty"`
}

// Stash is the name of every entry of the stash.
const Stash = "refs/stash"

// Refs lists a repository's branches and its stash and, if asked, its tags.
func Refs(root string, tags bool) (refs []Ref, err error) {
	names := []string{"refs/heads", Stash}
	if tags {
		names = append(names, "refs/tags")
	}
	refs, ok := recordedRefs(root, names...)
	if !ok {
		var out string
		out, err = gitOnce(root, append([]string{"for-each-ref", "--format=%(refname) %(objectname)"}, names...)...)
		refs = parseRefs(out)
	}
	if at := slices.IndexFunc(refs, func(r Ref) bool { return r.Name == Stash }); at >= 0 {
		var entries []Ref
		entries, err = stashEntries(root, refs[at].Commit)
		refs = slices.Replace(refs, at, at+1, entries...)
	}
	return refs, err
}

// stashEntries lists the stash, newest first. It spares a process if git's log of the stash is a plain file that ends in newest.
func stashEntries(root, newest string) (entries []Ref, err error) {
	for line := range strings.Lines(small(filepath.Join(commonDir(root), "logs", Stash))) {
		about, subject, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		if fields := strings.Fields(about); len(fields) > 1 {
			entries = append(entries, Ref{Stash, fields[1], subject})
		}
	}
	if slices.Reverse(entries); len(entries) > 0 && entries[0].Commit == newest {
		return entries, nil
	}
	out, err := gitOnce(root, "log", "--no-show-signature", "--walk-reflogs", "--format="+Stash+" %H %gs", Stash, "--")
	return parseRefs(out), err
}

func parseRefs(out string) (refs []Ref) {
	for line := range strings.Lines(out) {
		name, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		commit, subject, _ := strings.Cut(rest, " ")
		refs = append(refs, Ref{name, commit, subject})
	}
	return refs
}

// Orphaned returns those of some earlier refs whose commits git still has, though nothing leads to them now.
// One whose name has been taken by another commit has none.
func Orphaned(root string, earlier []Ref) (orphans []Ref) {
	now, _ := Refs(root, true) // Without them, each is asked about below.
	seen := map[string]bool{Head(root): true}
	for _, r := range now {
		seen[r.Commit] = true
	}
	for _, r := range earlier {
		if seen[r.Commit] {
			continue
		}
		seen[r.Commit] = true
		if r.Name != Stash && slices.ContainsFunc(now, func(held Ref) bool { return held.Name == r.Name }) {
			r.Name = "" // It leads elsewhere now.
		}
		if out, err := query(root, "rev-list", "--max-count=1", "--format=%s", r.Commit, "--not", "--all", "--"); err == nil && out != "" {
			_, subject, _ := strings.Cut(out, "\n")
			r.Subject = cmp.Or(r.Subject, subject)
			orphans = append(orphans, r)
		}
	}
	return orphans
}
