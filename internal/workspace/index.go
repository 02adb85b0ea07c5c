package workspace

import (
	"bufio"
	"context"
	"crypto/sha1" //nolint:gosec // Only its size is used.
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
)

// A Blob is one file as git holds it. One with no ID stands for a file that is not there.
type Blob struct{ Name, Mode, ID string }

// The modes of a [Blob] that is not an ordinary file.
const (
	ModeProgram   = "100755"
	ModeLink      = "120000"
	modeSubmodule = "160000"
)

// Head returns the commit that is checked out, or "" if there is none.
func Head(root string) string {
	if head := recordedHead(root); head != "" {
		return head
	}
	out, _ := gitOnce(root, "rev-parse", "--verify", "--quiet", "HEAD")
	return strings.TrimSpace(out)
}

// A staging is a commit and the content of an index, which together decide what is staged.
type staging struct {
	commit string
	index  [sha1.Size]byte
}

func (s staging) isKnown() bool { return s.commit != "" && s.index != staging{}.index }

// unstaged is the last staging in which [Load] found nothing. The checkpoint that follows a reading need not ask git again.
var unstaged atomic.Value

// StagedSince returns what the index holds in place of a commit's files, or of nothing if commit is "".
func StagedSince(root, commit string) ([]Blob, error) {
	if unstaged.Load() == (staging{commit, indexSum(root)}) {
		return nil, nil
	}
	if commit == "" {
		empty, err := gitOnce(root, "hash-object", "-t", "tree", "--stdin")
		if err != nil {
			return nil, err
		}
		commit = strings.TrimSpace(empty)
	}
	out, err := gitOnce(root, "diff-index", "--cached", "--ita-invisible-in-index", "--raw", "-z", "--no-renames", commit, "--")
	return sideOf(out, 1), err
}

// TouchedSince returns a commit's files, among those in or below names, that the work tree may no longer have
// as they were. It leaves out those with a content filter, since git holds something else for them.
func TouchedSince(root, commit string, names []string) ([]Blob, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	args, err := withoutFilters(ctx, root)
	if err != nil {
		return nil, err
	}
	args = append(args, "diff-index", "--raw", "-z", "--no-renames", "--ignore-submodules=all", "--diff-filter=DMT", commit, "--")
	for _, name := range names {
		args = append(args, ":(literal,attr:!filter)"+name)
	}
	out, err := git(ctx, root, args...)
	return sideOf(out, 0), err
}

// sideOf reads the old (0) or the new (1) side of a raw diff, without conflicts and submodules.
func sideOf(raw string, side int) (blobs []Blob) {
	var fields []string
	for record := range records(raw) {
		if fields == nil {
			fields = strings.Fields(strings.TrimPrefix(record, ":"))
			continue
		}
		if len(fields) == 5 && fields[4] != "U" && fields[0] != modeSubmodule && fields[1] != modeSubmodule {
			b := Blob{Name: record}
			if strings.Trim(fields[side], "0") != "" {
				b.Mode, b.ID = fields[side], fields[2+side]
			}
			blobs = append(blobs, b)
		}
		fields = nil
	}
	return blobs
}

// Index returns every file in the index by its name. One in conflict has no ID.
func Index(root string) (map[string]Blob, error) {
	out, err := gitOnce(root, "ls-files", "--stage", "-z")
	index := map[string]Blob{}
	for record := range records(out) {
		about, name, _ := strings.Cut(record, "\t")
		if fields := strings.Fields(about); len(fields) == 3 && fields[2] == "0" {
			index[name] = Blob{name, fields[0], fields[1]}
		} else {
			index[name] = Blob{Name: name, Mode: fields[0]}
		}
	}
	return index, err
}

// ReadBlobs gives each blob's content to visit, in order.
func ReadBlobs(root string, blobs []Blob, visit func(b Blob, size int64, content io.Reader) error) error {
	if len(blobs) == 0 {
		return nil
	}
	var ids strings.Builder
	for _, b := range blobs {
		ids.WriteString(b.ID + "\n")
	}
	ctx, cancel := context.WithTimeout(context.Background(), 8*patience)
	cmd := gitCommand(ctx, root, "cat-file", "--batch")
	cmd.Stdin = strings.NewReader(ids.String())
	pipe, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	defer func() {
		cancel()
		_ = cmd.Wait() // What matters of it has been read, or has failed already.
	}()
	for out, i := bufio.NewReader(pipe), 0; err == nil && i < len(blobs); i++ {
		err = readBlob(out, blobs[i], visit)
	}
	return err
}

func readBlob(out *bufio.Reader, b Blob, visit func(Blob, int64, io.Reader) error) error {
	var size int64
	header, _ := out.ReadString('\n')
	if _, err := fmt.Sscanf(header, "%s blob %d\n", new(string), &size); err != nil {
		return fmt.Errorf("git has no content for %q", b.Name)
	}
	content := io.LimitReader(out, size)
	if err := visit(b, size, content); err != nil {
		return err
	}
	_, unread := io.Copy(io.Discard, content)
	_, cut := out.Discard(1)
	return errors.Join(unread, cut)
}

// CheckedOut returns a blob's content with the line endings that a checkout would give it.
func CheckedOut(root string, b Blob) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	options, err := withoutFilters(ctx, root)
	if err != nil {
		return "", err
	}
	if b.Mode == ModeLink {
		return git(ctx, root, "cat-file", "blob", b.ID)
	}
	return git(ctx, root, append(options, "cat-file", "--filters", "--path="+b.Name, b.ID)...)
}

// Stage puts a blob with the given content in the index, or with no ID takes its name out.
// It is the only thing in this package that writes to a repository.
func Stage(root string, b Blob, content io.Reader) error {
	ctx, cancel := context.WithTimeout(context.Background(), 8*patience)
	defer cancel()
	options, err := withoutFilters(ctx, root)
	if err != nil {
		return err
	}
	change := []string{"--force-remove", "--", b.Name}
	if b.ID != "" {
		store := gitCommand(ctx, root, "hash-object", "-w", "--no-filters", "--stdin")
		store.Stdin = content
		id, err := store.Output()
		if err != nil {
			return err
		}
		change = []string{"--add", "--cacheinfo", b.Mode, strings.TrimSpace(string(id)), b.Name}
	}
	if out, err := gitCommand(ctx, root, append(append(options, "update-index"), change...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("git update-index: %w: %s", err, strings.TrimSpace(string(out)))
	}
	return nil
}

// Submodules lists the folders of a repository's submodules.
func Submodules(root string) (names []string) {
	list := filepath.Join(root, ".gitmodules")
	if info, err := os.Lstat(list); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	out, _ := gitOnce(root, "config", "-z", "--file", list, "--get-regexp", `^submodule\..*\.path$`)
	for record := range records(out) {
		if _, name, _ := strings.Cut(record, "\n"); filepath.IsLocal(name) && filepath.Clean(name) != "." {
			names = append(names, name)
		}
	}
	return names
}
