package workspace

import (
	"crypto/sha1" //nolint:gosec // It is how git names a file's content.
	"encoding/hex"
	"fmt"
	"os"
	"strings"
)

// Folder is the [Version] of every folder, as each file in one answers for itself.
const Folder = "folder"

// Version names what is at a path now, or is "" if nothing is. For a readable file of a modest
// size it is git's name for the content, found without running git; for any other, its size and time.
func Version(path string) string {
	const largest = 8 << 20
	info, err := os.Lstat(path)
	switch {
	case err != nil:
		return ""
	case info.IsDir():
		return Folder
	case info.Mode().IsRegular() && info.Size() <= largest:
		if content, err := os.ReadFile(path); err == nil {
			return VersionOf(string(content))
		}
	}
	return fmt.Sprintf("%d@%d", info.Size(), info.ModTime().UnixNano())
}

// VersionOf returns the [Version] of a file with the given content.
func VersionOf(content string) string {
	digest := sha1.New() //nolint:gosec // As above.
	fmt.Fprintf(digest, "blob %d\x00%s", len(content), content)
	return hex.EncodeToString(digest.Sum(nil))
}

// SavedVersion returns the [Version] of a file in the last commit, or "".
func SavedVersion(root, name string) string {
	out, err := gitOnce(root, "rev-parse", "--verify", "--quiet", "HEAD:"+name)
	if err != nil {
		return ""
	}
	return strings.TrimSpace(out)
}

// FromNothing is the first of the versions of a path that a session created.
const FromNothing = "-"
