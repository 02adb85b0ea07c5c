package playground

import (
	"maps"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// memorySection shows what the next request will be judged with, or else how to fill it.
func (m *Model) memorySection(f tab.Frame) *section {
	t, p := f.Theme, f.Printer
	entries := remembered(p, m.learnt(), m.session.Facts().Policy)
	s := &section{title: p.T("playground.memory"), least: 1, usual: 3}
	switch {
	case len(entries) > 0:
		s.lines = draw.Indent("  ", t.Bullets(t.Text, entries, f.Width-2))
		s.brief, s.note = t.Muted.Paint(entries[0]), t.Help([]key.Binding{keysFor(f).forget}, f.Width)
	default:
		s.lines = draw.Indent("  ", t.Muted.Wrap(p.T("playground.memory_empty"), f.Width-2))
	}
	return s
}

// remembered lists the standing yeses, corrections and running totals.
func remembered(p i18n.Printer, m engine.Memory, policy engine.Policy) []string {
	var entries []string
	for _, allowance := range m.Agreements {
		if allowance.Kind != engine.AgreeAllow {
			entries = append(entries, draw.Words(p, engine.Say("playground.memory_agreed").With("words", allowance.Note)))
			continue
		}
		what := strings.TrimSpace(allowance.Pattern + " " + allowance.Target)
		entries = append(entries, p.T("playground.memory_allowed", i18n.Arg("name", what)))
	}
	h := m.History
	for _, key := range slices.Sorted(maps.Keys(h.Corrections)) {
		kind, name, _ := strings.Cut(key, ":")
		if kind != "pattern" { // The other key of the same correction.
			continue
		}
		entries = append(entries, p.T("playground.memory_corrected", i18n.Arg("name", name), i18n.N(policy.CorrectionYeses-h.Corrections[key])))
	}
	for _, key := range slices.Sorted(maps.Keys(h.Totals)) {
		var sum int64
		for _, entry := range h.Totals[key] {
			sum += entry.Value
		}
		switch kind, name, _ := strings.Cut(key, ":"); kind {
		case "money":
			currency, _, _ := strings.Cut(name, ":")
			total := engine.Money{Value: engine.Decimal(sum), Currency: engine.Currency(currency)}
			entries = append(entries, p.T("playground.memory_spent", i18n.Arg("total", total.String())))
		case "count":
			entries = append(entries, p.T("playground.memory_counted", i18n.Arg("name", name), i18n.N(int(sum))))
		}
	}
	return entries
}
