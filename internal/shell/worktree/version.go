package worktree

import (
	"context"
	"crypto/sha1" //nolint:gosec // It is how git names a file's content.
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"strings"
)

// Version returns git's name for what a file holds now, without running git. It is ""
// for anything but a readable file of a modest size.
func Version(path string) string {
	const largest = 8 << 20
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	digest := sha1.New() //nolint:gosec // As above.
	fmt.Fprintf(digest, "blob %d\x00", info.Size())
	if _, err := io.CopyN(digest, file, info.Size()); err != nil {
		return ""
	}
	return hex.EncodeToString(digest.Sum(nil))
}

// SavedVersion returns the [Version] of a file in the last commit, or "".
func SavedVersion(root, name string) string {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	out, err := git(ctx, root, "rev-parse", "--verify", "--quiet", "HEAD:"+name)
	if err != nil {
		return ""
	}
	return strings.TrimSpace(out)
}
