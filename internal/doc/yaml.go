package doc

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// yamlReader copies the library's tree, expanding aliases within a budget.
type yamlReader struct {
	*builder
	inAlias                 int
	aliasValues, aliasBytes int
}

func (b *builder) yaml(data []byte) ([]*Node, error) {
	if err := b.precheck(data); err != nil {
		return nil, err
	}
	parsed, err := parseYAML(data)
	if err != nil {
		return nil, b.yamlSyntax(data, err)
	}
	r := yamlReader{builder: b}
	var docs []*Node
	for _, y := range parsed {
		root, err := r.value(nil, "", y.Line, y, 0)
		if err != nil {
			return nil, err
		}
		if root.kind != nullKind {
			docs = append(docs, root)
		}
	}
	return docs, nil
}

func parseYAML(data []byte) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	var roots []*yaml.Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		roots = append(roots, document.Content...)
	}
}

// precheck applies the limits by a quick scan, because the library builds a
// whole document before any of it can be looked at.
func (b *builder) precheck(data []byte) error {
	for _, limit := range b.limits {
		if line := overlongList(data, limit); line > 0 {
			return b.tooManyItems(line, limit)
		}
	}
	marks := 0
	for _, mark := range []string{",", ": ", ":\n", "- ", "-\n"} {
		marks += bytes.Count(data, []byte(mark))
	}
	// Prose has such marks too, hence the margin.
	if marks > 2*maxValues {
		return b.tooManyValues()
	}
	return nil
}

// overlongList returns the line of the first item past the limit, or 0.
func overlongList(data []byte, limit ListLimit) int {
	var number, items int
	var inside bool
	var bullet []byte
	for line := range bytes.Lines(data) {
		number++
		content := bytes.TrimLeft(line, " ")
		switch {
		case !inside:
			inside = bytes.HasPrefix(line, []byte(limit.Key+":"))
		case bullet == nil && bytes.HasPrefix(content, []byte("-")):
			bullet, items = line[:len(line)-len(content)+1], 1
		case bullet != nil && bytes.HasPrefix(line, bullet):
			if items++; items > limit.Max {
				return number
			}
		case len(content) == len(line) && line[0] != '#' && line[0] != '\n':
			return 0
		}
	}
	return 0
}

// yamlSyntax finds the line at fault. The library names where the enclosing
// block began, so this looks on from there for the line that brings the error.
func (b *builder) yamlSyntax(data []byte, err error) error {
	const searchBytes = 2 << 20
	detail, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if where, rest, ok := strings.Cut(detail, ": "); ok && strings.HasPrefix(where, "line ") {
		line, _ = strconv.Atoi(strings.TrimPrefix(where, "line "))
		detail = rest
	}
	if strings.Contains(detail, "max depth") {
		return b.fail(line, i18n.Msg("input.too_deep", i18n.N(maxDepth)))
	}
	var number, end, searched int
	for content := range bytes.Lines(data) {
		if number, end = number+1, end+len(content); number < line {
			continue
		}
		if searched += end; searched > searchBytes {
			break
		}
		if _, sofar := parseYAML(data[:end]); sofar != nil && sofar.Error() == err.Error() {
			line = number
			break
		}
	}
	number = 0
	for content := range bytes.Lines(data) {
		number++
		wide := bytes.HasPrefix(bytes.TrimLeft(content, " "), []byte("\u3000")) ||
			bytes.Contains(content, []byte("：")) && !bytes.Contains(content, []byte(":"))
		if wide && (number == line || number == line-1) {
			return b.fail(number, engine.Say("input.syntax_wide"))
		}
	}
	return b.syntax(line, "YAML", detail)
}

func (r *yamlReader) value(parent *Node, key string, line int, y *yaml.Node, depth int) (*Node, error) {
	if y.Kind == yaml.AliasNode {
		r.inAlias++
		defer func() { r.inAlias-- }()
		y = y.Alias
	}
	if r.inAlias > 0 {
		r.aliasValues, r.aliasBytes = r.aliasValues+1, r.aliasBytes+len(key)+len(y.Value)
		if r.aliasValues > maxAliasValues || r.aliasBytes > MaxSize {
			return nil, r.fail(line, i18n.Msg("input.aliases", i18n.Arg("limit", grouped(maxAliasValues))))
		}
	}
	n, err := r.add(parent, key, line, depth)
	if err != nil {
		return nil, err
	}
	switch {
	case y.Kind == yaml.MappingNode:
		return n, r.mapping(n, y, depth)
	case y.Kind == yaml.SequenceNode:
		n.kind = listKind
		for _, item := range y.Content {
			if _, err := r.value(n, "", item.Line, item, depth+1); err != nil {
				return nil, err
			}
		}
	case y.ShortTag() != "!!null":
		n.kind, n.value = scalarKind, y.Value
	}
	return n, nil
}

func (r *yamlReader) mapping(n *Node, y *yaml.Node, depth int) error {
	n.kind = mapKind
	for pair := range slices.Chunk(y.Content, 2) {
		if _, err := r.value(n, pair[0].Value, pair[0].Line, pair[1], depth+1); err != nil {
			return err
		}
	}
	if err := checkKeys(n); err != nil {
		return err
	}
	return merge(n)
}

// merge applies YAML's << key: fields that the map lacks come from the maps it names.
func merge(n *Node) error {
	i := slices.IndexFunc(n.children, func(child *Node) bool { return child.key == "<<" })
	if i < 0 {
		return nil
	}
	bases := []*Node{n.children[i]}
	if bases[0].IsList() {
		bases = bases[0].children
	}
	n.children = slices.Delete(n.children, i, i+1)
	has := map[string]bool{}
	for _, child := range n.children {
		has[child.name] = true
	}
	for _, base := range bases {
		for _, field := range base.Entries() {
			if !has[field.name] {
				has[field.name], field.parent = true, n
				n.children = append(n.children, field)
			}
		}
	}
	return n.Err()
}
