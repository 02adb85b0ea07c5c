package tool

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/patch"
)

// longestDiffed is the size of the largest file that a diff is made of.
const longestDiffed = 1 << 20

func current(dir, path string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > longestDiffed {
		return ""
	}
	content, _ := os.ReadFile(path) // Without it the diff still shows all that is written.
	return string(content)
}

// edited shows the edits in their place, or by themselves if one has none in the file.
func edited(path, before string, edits []engine.Replacement) string {
	after, placed := before, true
	var removed, added strings.Builder
	for _, edit := range edits {
		old, replacement, times := edit.Old, edit.New, 1
		if edit.All {
			times = -1
		}
		if placed = placed && old != "" && strings.Contains(after, old) && len(after) <= longestDiffed; placed {
			after = strings.Replace(after, old, replacement, times)
		}
		removed.WriteString(old + "\n")
		added.WriteString(replacement + "\n")
	}
	if !placed {
		return unified(path, removed.String(), added.String())
	}
	return unified(path, before, after)
}

func unified(path, before, after string) string { return udiff.Unified(path, path, before, after) }

// patched shows what a patch does to each of its files.
func patched(dir string, files []patch.File) string {
	var diff strings.Builder
	for _, f := range files {
		if before := current(dir, f.Path); f.Op == patch.Update {
			diff.WriteString(edited(f.Path, before, f.Edits()))
		} else {
			diff.WriteString(unified(f.Path, before, f.Content()))
		}
	}
	return diff.String()
}
