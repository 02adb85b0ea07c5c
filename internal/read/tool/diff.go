package tool

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// longestDiffed is the size of the largest file that a diff is made of.
const longestDiffed = 1 << 20

// Diff returns what a file tool would change, as a unified diff, or "" for any other call.
func (c Call) Diff(dir string) string {
	path := c.Input.Text("file_path")
	switch c.Name {
	case "Write":
		return unified(path, current(dir, path), c.Input.Text("content"))
	case "Edit":
		return edited(path, current(dir, path), []Input{c.Input})
	case "MultiEdit":
		var edits []Input
		_ = json.Unmarshal(c.Input["edits"], &edits) // The tool will refuse what is no list of edits.
		return edited(path, current(dir, path), edits)
	case "NotebookEdit":
		return unified(c.Input.Text("notebook_path"), "", c.Input.Text("new_source"))
	}
	return ""
}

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
func edited(path, before string, edits []Input) string {
	after, placed := before, true
	var removed, added strings.Builder
	for _, edit := range edits {
		old, replacement, times := edit.Text("old_string"), edit.Text("new_string"), 1
		if string(edit["replace_all"]) == "true" {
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
