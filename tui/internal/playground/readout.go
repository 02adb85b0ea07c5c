package playground

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// fact is one line of the readout. An adjusted score also has the value that it started as.
type fact struct{ label, stated, value string }

func (s *conversation) facts(p i18n.Printer, item engine.Item, words []string) []fact {
	a, scores := item.Action, item.Verdict.Scores
	all := []fact{
		{label: p.T("readout.intent"), value: s.intentName(p, a)},
		{label: p.T("readout.domain"), value: draw.Words(p, a.Domain.Label())},
		score(p, "readout.risk", a.Risk, scores.Risk),
		score(p, "readout.reversibility", a.Reversibility, scores.Reversibility),
		score(p, "readout.sensitivity", a.Sensitivity, scores.Sensitivity),
		score(p, "readout.awareness", a.Awareness, a.Awareness),
		{label: p.T("readout.effects"), value: draw.Effects(p, a.Effects)},
		{label: p.T("readout.amount"), value: draw.Words(p, a.Amount.Text())},
		{label: p.T("readout.target"), value: draw.Clean(a.Target)},
		{label: p.T("readout.event"), value: draw.Words(p, a.Event)},
		{label: p.T("readout.constraint"), value: draw.Words(p, a.Constraint)},
		{label: p.T("readout.words"), value: draw.Clean(strings.Join(words, p.T("name.list_separator")))},
	}
	if a.Event.Key == "read.event" { // It only repeats the input line.
		all = slices.DeleteFunc(all, func(f fact) bool { return f.label == p.T("readout.event") })
	}
	return slices.DeleteFunc(all, func(f fact) bool { return f.value == "" })
}

func score[E engine.Enum](p i18n.Printer, label engine.Key, stated, adjusted E) fact {
	f := fact{label: p.T(label)}
	if adjusted != 0 {
		f.value = draw.Name(p, adjusted)
	}
	if stated != 0 && stated != adjusted {
		f.stated = draw.Name(p, stated)
	}
	return f
}

func (m *Model) readoutSection(f tab.Frame, item engine.Item) *section {
	t, p, width := f.Theme, f.Printer, f.Width-2
	var lines []string
	if gist := draw.Words(p, m.gist()); gist != "" {
		if lines = t.Text.Wrap(gist, width); f.Height >= airy {
			lines = append(lines, "")
		}
	}
	lines = append(lines, meter(f, item, m.session.Facts().Policy, width)...)
	lines = append(lines, factTable(f, m.facts(p, item, m.evidenceWords()), width)...)

	brief := []string{draw.Percent(item.Verdict.Scores.Confidence), cmp.Or(m.intentName(p, item.Action), draw.Clean(item.Action.ID)),
		p.T("surface.risk", i18n.Arg("level", draw.Name(p, item.Verdict.Scores.Risk))), origin(p, item.Action)}
	return &section{
		title: p.T("readout.title"), note: t.Muted.Paint(origin(p, item.Action)),
		brief: t.Muted.Paint(strings.Join(slices.DeleteFunc(brief, func(s string) bool { return s == "" }), " "+t.Dot+" ")),
		lines: draw.Indent("  ", lines), least: 4, usual: len(lines),
	}
}

func origin(p i18n.Printer, a engine.Action) string {
	return draw.Name(p, cmp.Or(a.Origin, engine.OriginAuthored))
}

const factLabels = 15

// factTable draws the facts as a tree, or as two side by side where there is room.
func factTable(f tab.Frame, all []fact, width int) []string {
	const sideBySide, gap = 72, 2
	if width < sideBySide {
		return factTree(f, all, width)
	}
	half, width := (len(all)+1)/2, (width-gap)/2
	return f.Theme.Columns(gap,
		draw.Column{Lines: factTree(f, all[:half], width), Width: width},
		draw.Column{Lines: factTree(f, all[half:], width), Width: width})
}

func factTree(f tab.Frame, all []fact, width int) []string {
	t, wordsLabel := f.Theme, f.Printer.T("readout.words")
	var lines []string
	for i, fact := range all {
		branch, stem, ink, value := t.Branch, t.Vertical, t.Text, fact.value
		if i == len(all)-1 {
			branch, stem = t.LastBranch, " "
		}
		switch {
		case fact.stated != "":
			ink, value = t.Ask, fact.stated+" "+t.Arrow+" "+value
		case fact.label == wordsLabel:
			ink = t.Accent
		}
		head := t.Faint.Paint(branch) + " " + t.Muted.Paint(text.Pad(fact.label, factLabels))
		for _, line := range ink.Wrap(value, width-factLabels-2) {
			lines = append(lines, head+line)
			head = t.Faint.Paint(stem) + text.Spaces(factLabels+1)
		}
	}
	return lines
}

// meter draws the confidence against the policy's two thresholds.
func meter(f tab.Frame, item engine.Item, policy engine.Policy, width int) []string {
	const longest = 30
	t, confidence := f.Theme, item.Verdict.Scores.Confidence
	figure := t.Strong.Paint(draw.Percent(confidence))
	if item.Verdict.Rules.Has(engine.R41) {
		figure = t.Ask.Paint(draw.Percent(item.Action.Confidence)+t.Arrow) + figure
	}
	label := t.Muted.Paint(text.Pad(f.Printer.T("readout.confidence"), factLabels+2))
	cells := max(min(width-text.Width(label)-max(text.Width(figure), 4)-1, longest)/5*5, 5)

	ticks := ""
	for _, threshold := range []engine.Confidence{policy.Doubtful, policy.Confident} {
		at := min(int(threshold)*cells/int(engine.Certain), cells-1)
		ticks = text.Pad(ticks, at) + t.Tick + threshold.String()
	}
	bar := t.Meter(int(confidence), int(engine.Certain), cells, t.OutcomeInk(item.Verdict.Outcome))
	return draw.Hang(label, []string{bar + " " + figure, t.Muted.Paint(ticks)})
}
