package policy

import (
	"cmp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/yamledit"
)

// The YAML editor's parts, by the short names that the functions below repeat.
var (
	word, words     = yamledit.Word, yamledit.Words
	newMap, newList = yamledit.Map, yamledit.List
	put, child      = yamledit.Put, yamledit.Child
	listIn, encode  = yamledit.ListIn, yamledit.Encode
)

func effectsNode(e engine.Effects) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for _, name := range e.Names() {
		list.Content = append(list.Content, word(name))
	}
	return list
}

func textNode(t engine.Text) *yaml.Node {
	if len(t.Forms) == 0 {
		return words(t.Words)
	}
	m := newMap()
	for _, lang := range sortedKeys(t.Forms) {
		put(m, lang, words(t.Forms[lang]))
	}
	return m
}

func putSelector(m *yaml.Node, s engine.Selector) {
	put(m, "pattern", words(s.Pattern))
	put(m, "domain", words(string(s.Domain)))
	if s.Effects != 0 {
		put(m, "effects", effectsNode(s.Effects))
	}
	put(m, "target", words(s.Target))
	put(m, "command", words(s.Step))
	if s.Glob {
		put(m, "glob", word("true"))
	}
	put(m, "key", words(s.DerivedKey))
}

func limitNode(l engine.Limit) *yaml.Node {
	m := newMap()
	putSelector(m, l.Selector)
	for _, c := range sortedKeys(l.Money) {
		put(child(m, "money", &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}), string(c), word(l.Money[c].String()))
	}
	if l.Count > 0 {
		put(m, "count", word(strconv.Itoa(l.Count)))
	}
	if l.Shared {
		put(m, "shared", word("true"))
	}
	return m
}

func ceilingNode(c engine.Ceiling, layer Layer) *yaml.Node {
	m := newMap()
	putSelector(m, c.Selector)
	put(m, "level", word(cmp.Or(c.Level, engine.Suggest).String()))
	if c.Term != layer.term() {
		put(m, "term", word(cmp.Or(c.Term, engine.TermOutside).String()))
	}
	put(m, "approver", words(c.Approver))
	return m
}

func agreementNode(g engine.Agreement) *yaml.Node {
	m := newMap()
	put(m, "kind", word(cmp.Or(g.Kind, engine.AgreeNever).String()))
	putSelector(m, g.Selector)
	if g.Kind == engine.AgreeAllow {
		if g.Binding != nil {
			put(m, "bound", bindingNode(g.Binding))
		}
		if !g.Amount.IsZero() {
			put(m, "amount", word(g.Amount.Value.String()+" "+string(g.Amount.Currency)))
		}
		putScores(m, g.Scores)
		if !g.Wild && hasWildcard(g.Selector) {
			put(m, "literal", word("true"))
		}
	}
	if !g.Over.IsZero() {
		put(m, "over", word(g.Over.Value.String()+" "+string(g.Over.Currency)))
	}
	put(m, "session", words(g.Session))
	put(m, "note", textNode(g.Note))
	return m
}

func bindingNode(b *engine.Binding) *yaml.Node {
	m := newMap()
	for _, facet := range engine.Facets() {
		put(m, string(facet), words(b.Shown[facet]))
	}
	put(m, "id", words(string(b.ID)))
	return m
}

func putScores(m *yaml.Node, s engine.Scores) {
	if s.Confidence > 0 {
		put(m, "confidence", word(s.Confidence.String()))
	}
	put(m, "risk", word(s.Risk.String()))
	put(m, "reversibility", word(s.Reversibility.String()))
	put(m, "sensitivity", word(s.Sensitivity.String()))
}

func commandNode(c Command) *yaml.Node {
	m := newMap()
	put(m, "match", words(c.Match))
	putScores(m, engine.Scores{Confidence: c.Confidence, Risk: c.Risk, Reversibility: c.Reversibility, Sensitivity: c.Sensitivity})
	put(m, "domain", words(string(c.Domain)))
	if c.Effects != 0 {
		put(m, "effects", effectsNode(c.Effects))
	}
	return m
}

// Describe returns an agreement on one line, as a policy file would hold it.
func Describe(g engine.Agreement) string { return inline(agreementNode(g)) }

func inline(n *yaml.Node) string {
	n.Style = yaml.FlowStyle
	return strings.TrimSpace(string(encode(n)))
}
