package tui

import (
	"cmp"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/compare"
	"github.com/negotiation-gate/gate/tui/internal/decisionmap"
	"github.com/negotiation-gate/gate/tui/internal/history"
	"github.com/negotiation-gate/gate/tui/internal/playground"
	"github.com/negotiation-gate/gate/tui/internal/policytab"
	"github.com/negotiation-gate/gate/tui/internal/specimenlist"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// page is a tab and the message that titles it.
type page struct {
	title engine.Key
	tab   tab.Tab
}

// tabs lists the pages in order. The playground is the first.
func tabs(o Options, shared *tab.Shared) []page {
	pages := []page{
		{"screen.tab_playground", playground.New(shared, o.playground())},
		{"shelf.title", specimenlist.New(shared)},
		{"atlas.tab", decisionmap.New(shared)},
	}
	comparing, files := page{"compare.tab", compare.New(shared)}, shared.Design.Files
	// A design is not the person's own assistant, so their history has no place beside it.
	if files.Dir != "" {
		return append(pages, comparing, page{"rule.tab", policytab.New(shared)})
	}
	if pages = append(pages, page{"past.tab", history.New(shared, o.Journal)}); files.Policy != "" || files.Utterances != "" {
		pages = append(pages, comparing)
	}
	return pages
}

func (o Options) shared() *tab.Shared {
	shared := &tab.Shared{Policy: engine.DefaultPolicy(), Reader: o.Reader, Situation: o.Situation}
	if o.Reader == nil {
		shared.Reader = specimens.ReaderOf(infer.New())
	}
	if o.Policy != nil {
		shared.Policy = *o.Policy
	}
	files := o.Files
	if files.Specimens = cmp.Or(files.Specimens, o.Specimens); files.Dir+files.Policy+files.Intents+files.Situation == "" {
		files.Fixed = &shared.Policy
	}
	d, _ := design.Load(files) // The screen shows any mistake.
	shared.Adopt(d)
	return shared
}

func (o Options) playground() playground.Config {
	return playground.Config{Lang: o.Lang, Commands: o.Commands, Text: o.Text}
}
