package specimenlist

import (
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// page draws the parts of one step at one width.
type page struct {
	*draw.Theme
	p     i18n.Printer
	width int
}

// detail draws the story and the present step. The question as the person would
// meet it comes last, and only if all of it fits.
func (m *Model) detail(f tab.Frame, l layout) []string {
	run, ok := m.selected()
	switch {
	case !ok:
		return nil
	case m.showSource:
		return m.source(f, l.detail)
	}
	g, step, result := page{f.Theme, f.Printer, l.detail - draw.PaneInset}, run.Specimen.Steps[m.step], run.Results[m.step]
	lines := draw.Stack(
		g.prose(g.Text, run.Specimen.Story),
		slices.Concat(g.steps(run, m.step), g.prose(g.Muted, step.Note), g.input(step.Input), g.actions(result)),
		g.shown(result.Shown),
		g.checks(result.Checks),
	)
	if questions := g.questions(result, l.rows-len(lines)-1); len(questions) > 0 {
		return draw.Stack(lines, draw.Area(zoneQuestion, questions))
	}
	return draw.Stack(lines, g.reasons(result))
}

func (g page) prose(ink draw.Ink, t engine.Text) []string {
	if t.IsZero() {
		return nil
	}
	return ink.Wrap(draw.CleanLines(g.p.Text(t)), g.width)
}

// steps draws one mark a step, in the shape of its outcome, around the present one.
func (g page) steps(run specimens.Run, at int) []string {
	total := len(run.Results)
	if total == 1 {
		return nil
	}
	label := g.Strong.Paint(g.p.T("shelf.step", i18n.N(at+1), i18n.Arg("total", strconv.Itoa(total)))) + " "
	fit := max((g.width-text.Width(label))/3, 1)
	first := max(min(at-fit/2, total-fit), 0)
	for i := first; i < min(first+fit, total); i++ {
		r := run.Results[i]
		left, mark, right := " ", g.OutcomeInk(r.Outcome).Paint(g.OutcomeMark(r.Outcome)), " "
		if !r.Holds() {
			right = g.Block.Paint("!")
		}
		if i == at {
			left, right = g.Selected.Paint("["), g.Selected.Paint("]")
		}
		label += draw.Zone(zoneStep, i, left+mark+right)
	}
	return []string{label}
}

func (g page) input(t engine.Text) []string {
	if t.IsZero() {
		return nil
	}
	return draw.Hang(g.Accent.Paint(g.Prompt)+" ", g.Strong.Wrap(draw.Words(g.p, t), g.width-2))
}

func (g page) actions(r specimens.Result) []string {
	badges := 0
	for _, it := range r.Items {
		badges = max(badges, text.Width(g.Badge(g.p, it.Verdict.Outcome))+2)
	}
	var lines []string
	for _, it := range r.Items {
		title := g.Text.Wrap(draw.Label(g.p, it.Action), g.width-badges)
		lines = append(lines, draw.Hang(text.Pad(g.Badge(g.p, it.Verdict.Outcome), badges), title)...)
	}
	return lines
}

func (g page) reasons(r specimens.Result) []string {
	if len(r.Items) == 0 {
		return nil
	}
	it := r.Items[r.Deciding()]
	return g.Muted.Wrap(draw.Clean(g.p.Sentences(it.Verdict.Reasons(it.Action))), g.width)
}

func (g page) shown(shown []specimens.Line) []string {
	labels := 0
	for _, line := range shown {
		if !line.Value.IsZero() {
			labels = max(labels, min(text.Width(draw.Words(g.p, line.Label))+2, g.width/3))
		}
	}
	var lines []string
	for _, line := range shown {
		label, value := draw.Words(g.p, line.Label), draw.Words(g.p, line.Value)
		switch {
		case value == "":
			lines = draw.Stack(lines, g.Strong.Wrap(label, g.width))
		case text.Width(label) >= labels:
			lines = append(lines, g.Muted.Wrap(label, g.width)...)
			label = ""
			fallthrough
		default:
			lines = append(lines, draw.Hang(text.Pad(g.Muted.Paint(label), labels), g.Text.Wrap(value, g.width-labels))...)
		}
	}
	return lines
}

// checks draws expected beside actual.
func (g page) checks(checks []specimens.Check) []string {
	if len(checks) == 0 {
		return g.Muted.Wrap(g.p.T("shelf.no_checks"), g.width)
	}
	labels := min(max(g.width/5, 11), 16)
	cells := min((g.width-2-labels-gap)/2, 26)
	row := func(mark string, label []string, want, got []string) []string {
		return draw.Hang(mark+" ", g.Columns(0, draw.Column{Lines: label, Width: labels},
			draw.Column{Lines: want, Width: cells + gap}, draw.Column{Lines: got, Width: cells}))
	}
	heading := func(key engine.Key) []string { return []string{g.Muted.With(g.Underline).Paint(g.p.T(key))} }
	lines, subject := row(" ", nil, heading("shelf.expected"), heading("shelf.actual")), ""
	for _, c := range checks {
		if about := report.CheckSubject(g.p, c); about != subject {
			subject = about
			lines = append(lines, "  "+g.Strong.Paint(g.Cut(about, g.width-2)))
		}
		ink := g.Text
		if !c.Holds() {
			ink = g.Strong.With(g.Block)
		}
		lines = append(lines, row(holdMark(g.Theme, c.Holds()), g.Muted.Wrap(g.field(c.Field), labels-1),
			g.Text.Wrap(g.value(c.Field, c.Want), cells), ink.Wrap(g.value(c.Field, c.Got), cells))...)
	}
	return lines
}

// questions draws the deciding action's surface, then as many of the others' as fit.
func (g page) questions(r specimens.Result, room int) []string {
	const leastSurface = 5
	if len(r.Items) == 0 || room < leastSurface {
		return nil
	}
	session, s := gate.Rehearse(engine.Request{Actions: r.Actions}, r.Facts, nil), surface.New(g.p)
	s.Styles, s.Width, s.OwnWords = primitives.Styles(g.Palette), g.width, true
	view := func(i int) []string {
		if prompt, asked := session.Prompt(i); asked {
			s.Ask(prompt.Question)
		} else {
			s.Show(r.Items[i])
		}
		return draw.Split(s.View())
	}
	lines := view(r.Deciding())
	if len(lines) > room {
		return nil
	}
	for i := range r.Items {
		if i == r.Deciding() {
			continue
		}
		next := view(i)
		if len(lines)+len(next) > room {
			break
		}
		lines = append(lines, next...)
	}
	return lines
}
