package tui

import (
	"cmp"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/decisionmap"
	"github.com/negotiation-gate/gate/tui/internal/history"
	"github.com/negotiation-gate/gate/tui/internal/playground"
	"github.com/negotiation-gate/gate/tui/internal/specimenlist"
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
		{"shelf.title", specimenlist.New(shared, o.Specimens)},
		{"atlas.tab", decisionmap.New(shared)},
		{"past.tab", history.New(shared, o.Journal)},
	}
}

func (o Options) shared() *tab.Shared {
	shared := &tab.Shared{Policy: engine.DefaultPolicy(), Reader: o.Reader, Situation: o.Situation}
	if o.Reader == nil {
		shared.Reader = specimens.ReaderOf(infer.New())
	}
	if o.Policy != nil {
		shared.Policy = *o.Policy
	}
	return shared
}

func (o Options) playground() playground.Config {
	return playground.Config{Lang: o.Lang, Commands: o.Commands, Text: o.Text, SpecimenDir: cmp.Or(o.Specimens, "gate-specimens")}
}
