package align

import (
	"maps"
	"path/filepath"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
)

const (
	formatVersion = 1
	// maxValues bounds a plan, and maxValue one value of it, in bytes.
	maxValues = 1000
	maxValue  = 16 << 10
)

// Plan is the part of one person's plan that they share.
type Plan struct {
	name   engine.Text
	fields []field
	values int
}

type field struct {
	// key is the name folded for comparing.
	key, name string
	label     engine.Text
	values    []engine.Text
}

// Parse reads a plan file. Its errors never repeat a value that is not shared.
func Parse(file string, data []byte) (Plan, error) {
	root, err := document.Parse(file, data)
	if err != nil {
		return Plan{}, withoutContent(err)
	}
	plan := Decode(root, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	return plan, root.Err()
}

// withoutContent drops what a parser's message quotes from the file.
func withoutContent(err error) error {
	t := i18n.Describe(err)
	if problem := t.Args["problem"].Key; problem != "input.syntax" && problem != "input.duplicate" {
		return err
	}
	if t.Args = maps.Clone(t.Args); t.Key == "input.at_field" {
		t.Key = "input.at"
	}
	delete(t.Args, "field")
	return i18n.Fail(t.With("problem", engine.Say("align.malformed")))
}

// Decode reads a plan from a document. It goes by name unless it gives its own.
func Decode(n *document.Node, name string) Plan {
	p := Plan{name: engine.Verbatim(name)}
	if !isMap(n) {
		return p
	}
	n.Version(formatVersion)
	n.Fields("version", "name", "shared", "private", "fields")
	if own := n.Get("name").Text(); !own.IsZero() {
		p.name = own
	}
	shared, listed := n.Get("shared"), map[string]*document.Node{}
	if shared == nil && n.Get("fields") == nil && n.Get("private") == nil {
		n.Need("shared")
	}
	if shared.IsMap() {
		for _, entry := range shared.Entries() {
			p.add("", entry, true)
		}
	} else {
		for _, item := range shared.List() {
			listed[text.FoldName(item.String())] = item
		}
	}
	if fields := n.Get("fields"); isMap(fields) {
		for _, entry := range fields.Entries() {
			key := text.FoldName(entry.Key())
			p.add("", entry, listed[key] != nil)
			delete(listed, key)
		}
	}
	if !shared.IsMap() {
		for _, item := range shared.List() {
			if listed[text.FoldName(item.String())] != nil {
				item.Fail(i18n.Msg("align.no_such_field", i18n.Arg("name", item.String())))
			}
		}
	}
	return p
}

// isMap is like IsMap, and reports anything else without quoting it.
func isMap(n *document.Node) bool {
	if n != nil && !n.IsMap() {
		n.Fail(engine.Say("align.want_fields"))
	}
	return n.IsMap()
}

// add takes a field if it is shared. Its own mark outweighs where it stands.
func (p *Plan) add(prefix string, n *document.Node, shared bool) {
	name, value := prefix+n.Key(), n
	label := engine.Verbatim(name)
	if n.IsMap() && n.Get("shared") != nil {
		shared = n.Get("shared").Bool()
	}
	if n.IsMap() && n.Get("value") == nil && n.Get("en") == nil && n.Get("ja") == nil {
		for _, entry := range n.Entries() {
			if text.FoldName(entry.Key()) != "shared" {
				p.add(name+".", entry, shared)
			}
		}
		return
	}
	if !shared {
		return
	}
	if n.IsMap() && n.Get("value") != nil {
		value = n.Fields("value", "currency", "shared", "label").Get("value")
		if own := n.Get("label").Text(); !own.IsZero() {
			label = own
		}
	}
	f := field{key: text.FoldName(name), name: name, label: label, values: p.valuesOf(value)}
	if n.IsMap() && n.Get("currency") != nil && len(f.values) == 1 {
		f.values[0] = engine.Verbatim(value.String() + " " + n.Get("currency").String())
	}
	if len(f.values) > 0 {
		p.fields = append(p.fields, f)
	}
}

func (p *Plan) valuesOf(n *document.Node) (values []engine.Text) {
	items := []*document.Node{n}
	if n.IsList() {
		items = n.List()
	}
	for _, item := range items {
		value := item.Text()
		if p.values++; p.values > maxValues || len(value.Words)+len(value.Forms["en"])+len(value.Forms["ja"]) > maxValue {
			n.Fail(engine.Say("align.too_large"))
			return nil
		}
		if !value.IsZero() {
			values = append(values, value)
		}
	}
	return values
}
