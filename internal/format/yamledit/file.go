// Package yamledit changes a YAML file that a person also edits. It writes afresh only the
// lines of the field that changes, so that their comments and layout stay.
package yamledit

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/durable"
)

// File is a file while it is being changed.
type File struct {
	Path    string
	Text    []byte
	Changed bool
	crlf    bool
}

// New begins to change a file that holds data.
func New(path string, data []byte) (*File, error) {
	decoded, err := text.Decode(data)
	return &File{Path: path, Text: decoded, crlf: bytes.Contains(data, []byte("\r\n"))}, err
}

// Rewrite changes the field that names lead to. change gets the map that holds the field, or would.
func (f *File) Rewrite(change func(parent *yaml.Node), names ...string) error {
	lines := slices.Collect(bytes.Lines(f.Text))
	if len(lines) > 0 && !bytes.HasSuffix(f.Text, []byte("\n")) {
		lines[len(lines)-1] = append(slices.Clip(lines[len(lines)-1]), '\n')
	}
	s := sectionOf(f.Text, lines, names)
	var own []byte
	for _, line := range lines[s.first:s.end] {
		own = append(own, bytes.TrimPrefix(line, s.indent)...)
	}
	var document yaml.Node
	// An alias would carry the change to places that nobody asked for.
	if err := yaml.Unmarshal(own, &document); err != nil || hasAnchor(&document) {
		return i18n.Fail(i18n.Msg("policy.by_hand", i18n.Arg("file", f.Path), i18n.Arg("key", strings.Join(names, "."))))
	}
	if document.Kind == 0 {
		document = yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{Map()}}
	}
	parent := document.Content[0]
	for _, name := range names[s.depth : len(names)-1] {
		if parent = Child(parent, name, Map()); len(parent.Content) == 0 {
			parent.Style = 0
		}
	}
	change(parent)
	var fresh [][]byte
	for line := range bytes.Lines(Encode(&document)) {
		if len(line) > 1 {
			line = slices.Concat(s.indent, line)
		}
		fresh = append(fresh, line)
	}
	f.Text, f.Changed = bytes.Join(slices.Concat(lines[:s.first], fresh, lines[s.end:]), nil), true
	return nil
}

// section is the lines that a field takes up, or would. depth counts the names that lead to its map.
type section struct {
	first, end, depth int
	indent            []byte
}

// sectionOf follows the names for as long as the maps are laid out a field to a line.
func sectionOf(data []byte, lines [][]byte, names []string) section {
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil || len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return section{first: len(lines), end: len(lines)}
	}
	s, m := section{end: len(lines)}, document.Content[0]
	for depth, name := range names {
		if m.Kind != yaml.MappingNode || m.Style&yaml.FlowStyle != 0 || m.Anchor != "" || depth == 0 && m.Content[0].Column != 1 {
			break
		}
		s.depth, s.indent = depth, []byte(text.Spaces(m.Content[0].Column-1))
		i := Find(m, name)
		if i < 0 {
			s.first = s.end
			break
		}
		if s.first = min(m.Content[i-1].Line-1, s.end); i+1 < len(m.Content) {
			s.end = min(m.Content[i+1].Line-1, s.end)
		}
		// The comments just above the next field are that field's.
		for s.end > s.first+1 && (len(bytes.TrimSpace(lines[s.end-1])) == 0 || bytes.TrimPrefix(lines[s.end-1], s.indent)[0] == '#') {
			s.end--
		}
		m = m.Content[i]
	}
	return s
}

func hasAnchor(n *yaml.Node) bool { return n.Anchor != "" || slices.ContainsFunc(n.Content, hasAnchor) }

// Save replaces the file in one step, keeping its mode and line ends, and any link to it.
func (f *File) Save() error {
	path, mode, data := f.Path, fs.FileMode(0o600), f.Text
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	if f.crlf {
		data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	// A rename would get round the mode, which the person may have set on purpose.
	err := fs.ErrPermission
	if mode&0o200 != 0 {
		err = durable.Replace(path, bytes.NewReader(data), mode)
	}
	if err != nil {
		return i18n.Wrap(i18n.Msg("policy.unwritable", i18n.Arg("file", path)), err)
	}
	return nil
}
