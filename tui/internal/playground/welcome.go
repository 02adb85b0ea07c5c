package playground

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// welcome says what the playground is, beside the wordmark where there is room.
func welcome(f tab.Frame, width int) []string {
	const markGap, leastWords = 4, 44
	t, p, mark := f.Theme, f.Printer, wordmark(f.Theme)
	words := func(width int) []string {
		return append(t.Strong.Wrap(p.T("start.headline"), width), t.Muted.Wrap(p.T("start.lead"), width)...)
	}
	markCells := text.Width(mark[0])
	room := width - 2 - markCells - markGap
	if room < leastWords || f.Height < short {
		return draw.Indent("  ", words(width-2))
	}
	said := words(room)
	if len(said) < len(mark) {
		said = append([]string{""}, said...)
	}
	return draw.Indent("  ", t.Columns(markGap, draw.Column{Lines: mark, Width: markCells}, draw.Column{Lines: said, Width: room}))
}

func wordmark(t *draw.Theme) []string {
	lines := []string{
		"▄▀▀▀▀ ▄▀▀▀▄ ▀▀█▀▀ █▀▀▀▀",
		"█  ▄▄ █▄▄▄█   █   █▄▄▄ ",
		"▀▄▄▄█ █   █   █   █▄▄▄▄",
	}
	if t.Palette.ASCII {
		lines = []string{
			` __   _  ___  __`,
			`/ _  /_\  |  |_ `,
			`\__| | |  |  |__`,
		}
	}
	for i, line := range lines {
		lines[i] = t.Accent.Paint(line)
	}
	return lines
}

// journey draws the way from a sentence to the four outcomes, spaced out if height allows.
func journey(f tab.Frame, width, height int) []string {
	const badges = 12
	t, p := f.Theme, f.Printer
	stem := t.Faint.Paint(t.Vertical)
	stop := func(mark string, name, meaning engine.Key) []string {
		return append([]string{t.Accent.Paint(mark) + " " + t.Strong.Paint(p.T(name))},
			draw.Indent(stem+" ", t.Muted.Wrap(p.T(meaning), width-4))...)
	}
	var fan []string
	for _, o := range engine.Values[engine.Outcome]() {
		branch, under := t.Branch, stem
		if o == engine.Block {
			branch, under = t.LastBranch, " "
		}
		head := t.Faint.Paint(branch) + " " + text.Pad(t.Badge(p, o), badges)
		for _, line := range t.Muted.Wrap(p.T("screen.outcome_"+engine.Key(o.String())), width-badges-4) {
			fan, head = append(fan, head+line), text.Pad(under, badges+2)
		}
	}
	words, gate := stop(t.Prompt, "start.words", "start.words_are"), stop(t.Logo, "start.gate", "start.gate_does")
	body := slices.Concat([]string{""}, words, []string{stem}, gate, []string{stem}, fan)
	if len(body) >= height {
		body = slices.Concat(words, gate, fan)
	}
	return append([]string{t.Heading(p.T("start.how"), "", width, false)}, draw.Indent("  ", body)...)
}
