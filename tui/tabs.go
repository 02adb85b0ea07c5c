package tui

import (
	"cmp"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/playground"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// page is a tab and the message that titles it.
type page struct {
	title engine.Key
	tab   tab.Tab
}

// tabs lists the pages in order. The playground is the first.
func tabs(o Options) []page {
	shared := o.shared()
	shared.Specimens = specimens.BuiltIn()
	return []page{
		{"screen.tab_playground", playground.New(shared, o.playground())},
	}
}

func (o Options) shared() *tab.Shared {
	shared := &tab.Shared{Policy: engine.DefaultPolicy()}
	if o.Policy != nil {
		shared.Policy = *o.Policy
	}
	return shared
}

func (o Options) playground() playground.Config {
	return playground.Config{Reader: noReader{}, Consult: o.Consult, Text: o.Text, SpecimenDir: cmp.Or(o.Specimens, "specimens")}
}

type noReader struct{}

func (noReader) Read(string) playground.Reading     { return playground.Reading{} }
func (noReader) Revise(engine.Edit) []engine.Action { return nil }
