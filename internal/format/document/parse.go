package document

import (
	"bytes"
	"errors"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
)

const (
	maxDepth = 100
	// Far more than a thousand full actions need; a YAML field costs about 450 bytes.
	maxValues      = 200_000
	maxAliasValues = 50_000
	// longestName bounds what is folded, since folding can make text many times longer.
	longestName = 256
)

// ErrEmpty is matched by the error for a file with nothing but space and comments.
var ErrEmpty = errors.New("empty document")

// ListLimit caps the length of a top-level list, so that an overlong one is
// refused before it is built.
type ListLimit struct {
	Key string
	Max int
}

// Parse reads a file that holds one JSON or YAML document.
func Parse(name string, data []byte, limits ...ListLimit) (*Node, error) {
	docs, err := ParseAll(name, data, limits...)
	switch {
	case err != nil:
		return nil, err
	case len(docs) == 0:
		return nil, i18n.Wrap(i18n.Describe(located(name, 0, "", engine.Say("input.empty"))), ErrEmpty)
	case len(docs) > 1:
		return nil, located(name, docs[1].line, "", engine.Say("input.trailing"))
	}
	return docs[0], nil
}

// ParseAll reads a JSON file, or a YAML file of any number of documents.
func ParseAll(name string, data []byte, limits ...ListLimit) ([]*Node, error) {
	if len(data) > MaxSize {
		return nil, TooLarge(name)
	}
	data, err := text.Decode(data)
	if err != nil {
		return nil, BadEncoding(name)
	}
	data, isJSON := asJSON(Unfence(data))
	if !isJSON {
		return newBuilder(name, limits).yaml(data)
	}
	b := newBuilder(name, limits)
	root, err := b.json(data, 1)
	if err == nil {
		return []*Node{root}, nil
	}
	// YAML's flow style looks like JSON, but needs no quotes.
	if b.malformed {
		if docs, yamlErr := newBuilder(name, limits).yaml(data); yamlErr == nil {
			return docs, nil
		} else if !bytes.Contains(data, []byte(`":`)) {
			return nil, yamlErr
		}
	}
	return nil, err
}

// ParseLine reads one line of JSON, which stands at the given line of its file.
func ParseLine(name string, line int, data []byte, limits ...ListLimit) (*Node, error) {
	return newBuilder(name, limits).json(data, line)
}

// builder makes the tree of one file, within the limits.
type builder struct {
	source    *source
	limits    []ListLimit
	values    int
	malformed bool
}

func newBuilder(name string, limits []ListLimit) *builder {
	return &builder{source: &source{name: name}, limits: limits}
}

func (b *builder) fail(line int, problem engine.Text) error {
	return located(b.source.name, line, "", problem)
}

func (b *builder) syntax(line int, format, detail string) error {
	b.malformed = true
	return b.fail(line, i18n.Msg("input.syntax", i18n.Arg("format", format), i18n.Arg("detail", text.Clip(detail, 200))))
}

func (b *builder) tooDeep(line int) error {
	return b.fail(line, i18n.Msg("input.too_deep", i18n.N(maxDepth)))
}

func (b *builder) tooManyValues() error {
	return b.fail(0, i18n.Msg("input.too_many_values", i18n.Arg("limit", grouped(maxValues))))
}

func (b *builder) tooManyItems(line int, limit ListLimit) error {
	return b.fail(line, i18n.Msg("input.too_many_items", i18n.Arg("key", limit.Key), i18n.Arg("limit", grouped(limit.Max))))
}

func grouped(n int) string {
	return strings.TrimSpace(engine.Money{Value: engine.Decimal(n) * engine.Unit}.String())
}

// add makes a node under parent, which is nil for a root.
func (b *builder) add(parent *Node, key string, line, depth int) (*Node, error) {
	if b.values++; b.values > maxValues {
		return nil, b.tooManyValues()
	}
	if depth > maxDepth {
		return nil, b.tooDeep(line)
	}
	n := &Node{source: b.source, parent: parent, line: line, key: strings.TrimSpace(key), name: key}
	if len(n.key) <= longestName {
		n.name = text.FoldName(n.key)
	}
	if parent == nil {
		return n, nil
	}
	parent.children = append(parent.children, n)
	for _, limit := range b.limits {
		if depth == 2 && parent.name == limit.Key && len(parent.children) > limit.Max {
			return nil, b.tooManyItems(line, limit)
		}
	}
	return n, nil
}

// checkKeys compares folded names, since "Risk" and "risk" are read as one field.
func checkKeys(n *Node) error {
	seen := make(map[string]int, len(n.children))
	for _, child := range n.children {
		if first, ok := seen[child.name]; ok {
			child.Fail(i18n.Msg("input.duplicate", i18n.Arg("key", clip(child.key))).With("line", engine.Count(first)))
			break
		}
		seen[child.name] = child.line
	}
	return n.Err()
}
