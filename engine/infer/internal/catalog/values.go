package catalog

import (
	_ "embed" // for the values
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

//go:embed values.yaml
var valuesFile []byte

// Value is something that a person may want at the cost of something else.
type Value struct {
	Name  engine.Text
	Words []string
}

// Values lists the values. Price comes first, and distance second.
var Values = sync.OnceValue(func() []Value {
	root, err := document.Parse("values.yaml", valuesFile)
	if err != nil {
		panic(err) // a test reads the file
	}
	return document.Each(root, func(n *document.Node) Value {
		return Value{n.Get("name").Text(), document.Each(n.Get("words"), (*document.Node).String)}
	})
})
