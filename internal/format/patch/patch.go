// Package patch reads the patches that OpenAI's models write, which begin with "*** Begin Patch".
package patch

import (
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
)

const (
	begin = "*** Begin Patch"
	end   = "*** End Patch"
)

// Op is what a patch does to a file, as its header spells it.
type Op string

// The operations. Add also replaces a file that is there.
const (
	Add    Op = "Add File"
	Update Op = "Update File"
	Delete Op = "Delete File"
)

// File is one file's part of a patch.
type File struct {
	Op           Op
	Path, MoveTo string
	body         []string
}

// Within returns the patch that a command holds, or "".
func Within(command string) string {
	from, to := strings.Index(command, begin), strings.LastIndex(command, end)
	if from < 0 || to < from {
		return ""
	}
	return command[from : to+len(end)]
}

// Parse lists a patch's files. Whatever may be a header counts as one, and an unknown one is an error.
func Parse(patch string) ([]File, error) {
	var files []File
	for line := range strings.Lines(patch) {
		header, isHeader := strings.CutPrefix(strings.TrimSpace(line), "*** ")
		name, path, _ := strings.Cut(header, ":")
		path = strings.TrimSpace(path)
		switch op, last := Op(name), len(files)-1; {
		case isHeader && path != "" && (op == Add || op == Update || op == Delete):
			files = append(files, File{Op: op, Path: path})
		case isHeader && name == "Move to" && last >= 0 && files[last].Op == Update && files[last].MoveTo == "":
			files[last].MoveTo = path
		case isHeader && (name == "Begin Patch" || name == "End Patch" || name == "End of File"):
		case strings.HasPrefix(line, "*** "):
			return nil, i18n.Fail(i18n.Msg("hook.patch_header", i18n.Arg("line", text.Clip(strings.TrimSpace(line), 80))))
		case last >= 0:
			files[last].body = append(files[last].body, strings.TrimRight(line, "\r\n")+"\n")
		}
	}
	if len(files) == 0 {
		return nil, i18n.Fail(engine.Say("hook.patch_empty"))
	}
	return files, nil
}

// Added returns the lines that the hunks of one file add, in a unified diff.
func Added(hunks string) string {
	var added strings.Builder
	for line := range strings.Lines(hunks) {
		if rest, ok := strings.CutPrefix(line, "+"); ok {
			added.WriteString(rest)
		}
	}
	return added.String()
}

// Content returns what an added file holds.
func (f File) Content() string { return side(f.body, '+') }

// Edits returns what an update replaces, a hunk at a time.
func (f File) Edits() (edits []engine.Replacement) {
	start := 0
	for i := 0; i <= len(f.body); i++ {
		if i < len(f.body) && !strings.HasPrefix(f.body[i], "@@") {
			continue
		}
		if hunk := f.body[start:i]; len(hunk) > 0 {
			edits = append(edits, engine.Replacement{Old: side(hunk, '-'), New: side(hunk, '+')})
		}
		start = i + 1
	}
	return edits
}

// side joins the lines that have a mark, and the unchanged ones among them.
func side(lines []string, mark byte) string {
	var joined strings.Builder
	for _, line := range lines {
		switch line[0] {
		case mark, ' ':
			joined.WriteString(line[1:])
		case '\n':
			joined.WriteString(line)
		}
	}
	return joined.String()
}
