package demo

import (
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	// The stage is never wider than a line that can be read from the back of a room.
	stageCells, asideCells, contentsCells, gap = 92, 58, 34, 4
	leastStage, leastAside                     = 68, 44
	// From airy rows there is room for blank lines, and from tall for the story.
	ordinary, airy, tall = 21, 26, 34
)

// View draws the scene, with the rules and then the list of scenes beside it as room allows.
func (m *Model) View(f tab.Frame) []string {
	t, top := f.Theme, max(f.Height-tall, 0)/2
	if f.Height >= airy {
		top++
	}
	stage := min(f.Width, stageCells)
	var before, after []draw.Column
	if aside := min(f.Width-leastStage-gap, asideCells); aside >= leastAside {
		stage = min(stage, f.Width-aside-gap)
		after = []draw.Column{{Lines: m.aside(f, aside, f.Height-top), Width: aside}}
	}
	if f.Width >= stageCells+asideCells+contentsCells+2*gap {
		before = []draw.Column{{Lines: m.contents(f), Width: contentsCells}}
	}
	lines := t.Columns(gap, slices.Concat(before, []draw.Column{{Lines: m.scene(f, stage, f.Height-top), Width: stage}}, after)...)
	return append(make([]string, top), draw.Indent(text.Spaces((f.Width-text.Width(lines[0]))/2), lines)...)
}

func (m *Model) scene(f tab.Frame, width, height int) []string {
	t, p, s := f.Theme, f.Printer, m.slide()
	head := append([]string{t.Spread(t.Selected.Paint(draw.Words(p, s.title())), m.progress(f, width), width)},
		t.Text.Wrap(draw.Words(p, s.caption()), width)...)
	// A scene that asks nothing leaves room for its story in any ordinary window.
	quiet := m.run.Results[s.step].Outcome == engine.Proceed && f.Height >= ordinary
	if f.Height >= tall || quiet {
		head = draw.Stack(head, draw.Indent(t.Faint.Paint(t.Quote)+" ", t.Muted.Wrap(draw.Words(p, m.run.Specimen.Story), width-2)))
	}
	input := draw.Hang(t.Accent.Paint(t.Prompt)+" ", t.Strong.Wrap(draw.Words(p, m.run.Specimen.Steps[m.step].Input), width-2))
	between := append(m.actions(f, width), m.total(f, width)...)
	lines := draw.Stack(head, slices.Concat(input, between))
	if f.Height >= airy {
		lines = append(draw.Stack(head, input, between), "")
	} else if s.replay && f.Height >= ordinary {
		lines = append(lines, "")
	}
	const leastSurface = 6
	lines = lines[max(len(lines)+leastSurface-height, 0):]
	m.surface.Printer, m.surface.Styles = p, primitives.Styles(t.Palette)
	m.surface.Width, m.surface.Height = width, height-len(lines)
	return append(lines, draw.Area(zoneSurface, draw.Split(m.surface.View()))...)
}

func (m *Model) progress(f tab.Frame, width int) string {
	const roomForDots = 64
	t, line := f.Theme, ""
	for i := range m.slides {
		dot := t.Faint.Paint(t.Off)
		if i == m.at {
			dot = t.Accent.Paint(t.On)
		}
		line += draw.Zone(zoneSlide, i, dot+" ")
	}
	if width < roomForDots {
		line = ""
	}
	if m.auto {
		line = t.Muted.Paint(f.Printer.T("demo.playing")) + "  " + line
	}
	return line + t.Muted.Paint(strconv.Itoa(m.at+1)+"/"+strconv.Itoa(len(m.slides)))
}

// actions lists what one sentence proposed, when that is several things.
func (m *Model) actions(f tab.Frame, width int) []string {
	const badgeCells = 12
	t, p, items := f.Theme, f.Printer, m.session.Items()
	if len(items) == 1 {
		return nil
	}
	lines := make([]string, len(items))
	for i, it := range items {
		ink, badge := t.Text, t.Badge(p, it.Verdict.Outcome)
		if i == m.selected {
			ink = t.Selected
		}
		switch it.Status {
		case engine.Approved:
			badge = t.Proceed.Paint(t.Check + " " + draw.Name(p, it.Status))
		case engine.Declined:
			badge = t.Muted.Paint(t.Cross + " " + draw.Name(p, it.Status))
		}
		line := t.Cursor(i == m.selected, true) + text.Pad(badge, badgeCells) + ink.Paint(draw.Label(p, it.Action))
		lines[i] = draw.Zone(zoneAction, i, t.Spread(line, t.Muted.Paint(draw.RuleNames(it.Verdict.Rules)), width))
	}
	return lines
}

// total draws the small amounts of a replayed scene filling up their limit, a block each.
func (m *Model) total(f tab.Frame, width int) []string {
	if !m.slide().replay {
		return nil
	}
	t, results := f.Theme, m.run.Results
	sum := engine.Money{Currency: results[0].Actions[0].Amount.Currency}
	block, bar := max((width-24)/len(results)-1, 1), ""
	for i, r := range results {
		if i > m.step {
			bar += t.Faint.Paint(draw.Repeat(t.Empty, block)) + " "
			continue
		}
		sum.Value += r.Actions[0].Amount.Value
		bar += t.OutcomeInk(r.Outcome).Paint(draw.Repeat(t.Full, block)) + " "
	}
	limit := engine.Money{Value: results[0].Facts.Policy.Money[sum.Currency], Currency: sum.Currency}
	return []string{t.Cut("  "+bar+" "+t.Strong.Paint(sum.String())+t.Muted.Paint(" / "+limit.String()), width)}
}

func (m *Model) contents(f tab.Frame) []string {
	t := f.Theme
	var lines []string
	for i, s := range m.slides {
		ink := t.Muted
		if i == m.at {
			ink = t.Selected
		}
		title := draw.Hang(t.Cursor(i == m.at, true)+ink.Paint(strconv.Itoa(i+1))+" ",
			ink.Wrap(draw.Words(f.Printer, s.title()), contentsCells-4))
		for _, line := range title {
			lines = append(lines, draw.Zone(zoneSlide, i, line))
		}
		lines = append(lines, "")
	}
	return lines
}

// aside shows the engine's working for the action in view.
func (m *Model) aside(f tab.Frame, width, height int) []string {
	const labelCells = 17
	t, p, items := f.Theme, f.Printer, m.session.Items()
	v := items[m.selected].Verdict
	row := func(label engine.Key, value string) string {
		return "  " + text.Pad(t.Muted.Paint(p.T(label)), labelCells+4) + value
	}
	scores := []string{
		t.Heading(p.T("demo.scores"), t.Badge(p, v.Outcome), width, false),
		row("knob.label_confidence", t.Meter(v.Scores.Confidence.Percent(), 100, 12,
			t.OutcomeInk(v.Outcome))+" "+draw.Percent(v.Scores.Confidence)),
		row("knob.label_risk", draw.Name(p, v.Scores.Risk)),
		row("knob.label_reversibility", draw.Name(p, v.Scores.Reversibility)),
		row("knob.label_sensitivity", draw.Name(p, v.Scores.Sensitivity)),
	}
	scene := whatif.Scene{Facts: m.session.Facts(), Selected: m.selected}
	for _, it := range items {
		scene.Actions = append(scene.Actions, it.Action)
	}
	rules, rungs := []string{t.Heading(p.T("demo.rules"), "", width, false)}, whatif.Ladder(scene)
	for _, rung := range rungs {
		name := text.Pad(rung.Rule.String(), 4) + text.Pad(draw.Words(p, rung.Name), labelCells)
		if rung.Matched {
			rules = append(rules, draw.Hang(t.Accent.Paint(t.On)+" "+t.Strong.Paint(name),
				t.Text.Wrap(draw.Words(p, rung.Why), width-labelCells-6))...)
		} else if height >= 2*len(rungs)+2 {
			rules = append(rules, t.Faint.Paint(t.Off)+" "+t.Muted.Paint(name))
		}
	}
	lever := draw.Indent("  ", t.Text.Wrap(draw.Words(p, whatif.Levers(scene)[0].Text), width-2))
	lines := draw.Stack(scores, rules, append([]string{t.Heading(p.T("demo.lever"), "", width, false)}, lever...))
	return lines[:min(len(lines), height)]
}
