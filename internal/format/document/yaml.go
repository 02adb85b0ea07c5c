package document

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
	data = respace(data)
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
		return b.tooDeep(line)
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
		if number++; number >= line-1 && number <= line+1 && unseenCause(content) != "" {
			return b.fail(number, engine.Say(unseenCause(content)))
		}
	}
	return b.syntax(line, "YAML", detail)
}

// unseenCause names a fault of the line that is hard to see, if it has one.
func unseenCause(line []byte) engine.Key {
	switch {
	case bytes.ContainsRune(leading(line, " \t"), '\t'):
		return "input.syntax_tab"
	case bytes.Contains(line, []byte("：")) && !bytes.Contains(line, []byte(":")):
		return "input.syntax_wide"
	case bytes.ContainsRune(line, '"') && hasYenByte(line):
		return "input.syntax_yen"
	}
	return ""
}

// hasYenByte finds a backslash before a digit. Shift_JIS has one byte for \ and ¥.
func hasYenByte(line []byte) bool {
	_, after, _ := bytes.Cut(line, []byte(`\`))
	return len(after) > 0 && after[0] >= '1' && after[0] <= '9'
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
