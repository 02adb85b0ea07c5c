package workspace

import (
	"bytes"
	"crypto/sha1" //nolint:gosec // It is how git sums its index.
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// This file reads git's own records, since starting git costs a hook more than all its judging.
// Each function knows only the usual form, and leaves any other to git.

func isObjectID(s string) bool {
	id, err := hex.DecodeString(s)
	return err == nil && (len(id) == sha1.Size || len(id) == sha256.Size)
}

// readRecord does not wait on a pipe that has taken a file's place.
func readRecord(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fs.ErrInvalid
	}
	return os.ReadFile(path)
}

// recordedHead returns the commit that is checked out, or "" if the records do not plainly say.
func recordedHead(root string) string {
	head := small(filepath.Join(gitDir(root), "HEAD"))
	if name, ok := strings.CutPrefix(head, "ref: "); ok && strings.HasPrefix(name, "refs/heads/") && filepath.IsLocal(name) {
		if refs, _ := recordedRefs(root, name); len(refs) > 0 && refs[0].Name == name {
			return refs[0].Commit
		}
	}
	if isObjectID(head) {
		return head
	}
	return ""
}

// recordedRefs lists the refs that have one of some names, or lie below one, in order.
func recordedRefs(root string, names ...string) (refs []Ref, ok bool) {
	dir := commonDir(root)
	if !isAbsent(filepath.Join(dir, "reftable")) || isAbsent(filepath.Join(dir, "refs")) {
		return nil, false
	}
	// Git packs a ref before it removes its file, so in this order none is missed.
	commits := map[string]string{}
	for _, name := range names {
		if looseRefs(dir, name, commits) != nil {
			return nil, false
		}
	}
	packed, err := readRecord(filepath.Join(dir, "packed-refs"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, false
	}
	for line := range strings.Lines(string(packed)) {
		commit, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		isWanted := slices.ContainsFunc(names, func(top string) bool {
			rest, ok := strings.CutPrefix(name, top)
			return ok && (rest == "" || rest[0] == '/')
		})
		if isWanted && commits[name] == "" && isObjectID(commit) {
			commits[name] = commit
		}
	}
	for name, commit := range commits {
		refs = append(refs, Ref{Name: name, Commit: commit})
	}
	slices.SortFunc(refs, func(a, b Ref) int { return strings.Compare(a.Name, b.Name) })
	return refs, true
}

// looseRefs adds the refs at or below top that have a file each. It fails on one that names another ref.
func looseRefs(dir, top string, commits map[string]string) error {
	return filepath.WalkDir(filepath.Join(dir, top), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil, entry.IsDir(), strings.HasSuffix(path, ".lock"):
			return err
		}
		name, err := filepath.Rel(dir, path)
		commit := small(path)
		if commits[filepath.ToSlash(name)] = commit; !isObjectID(commit) {
			return fs.ErrInvalid
		}
		return err
	})
}

// recordedIndex lists the files of an index of version 2, if none is in conflict or hidden from git's status.
// The format is in gitformat-index(5).
func recordedIndex(root string) (names []string, ok bool) {
	const (
		signature       = "DIRC\x00\x00\x00\x02"
		header          = len(signature) + 4
		flagsAt, nameAt = 60, 62
		unusualFlags    = 0xf0
		extensionHeader = 8
	)
	data, _ := readRecord(filepath.Join(gitDir(root), "index"))
	end := len(data) - sha1.Size
	if end < header || !bytes.HasPrefix(data, []byte(signature)) {
		return nil, false
	}
	if sum := sha1.Sum(data[:end]); !bytes.Equal(sum[:], data[end:]) { //nolint:gosec // As above.
		return nil, false
	}
	at := header
	for range binary.BigEndian.Uint32(data[len(signature):]) {
		if at+nameAt > end || data[at+flagsAt]&unusualFlags != 0 {
			return nil, false
		}
		name, _, _ := bytes.Cut(data[at+nameAt:end], []byte{0})
		names = append(names, string(name))
		at += (nameAt + len(name) + 8) &^ 7 // Zeros pad an entry to a multiple of eight bytes.
	}
	// An extension may be passed over only if its name starts with a capital.
	for at >= header && at+extensionHeader <= end && 'A' <= data[at] && data[at] <= 'Z' {
		at += extensionHeader + int(binary.BigEndian.Uint32(data[at+4:]))
	}
	return names, at == end
}

// indexSum returns the end of the sum of the index's content, or zeros if there is none.
func indexSum(root string) (sum [sha1.Size]byte) {
	path := filepath.Join(gitDir(root), "index")
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return sum
	}
	f, err := os.Open(path)
	if err != nil {
		return sum
	}
	defer f.Close()
	if _, err := f.Seek(-sha1.Size, io.SeekEnd); err == nil {
		_, _ = f.Read(sum[:]) // It stays zeros.
	}
	return sum
}
