package demo

import (
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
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
	// From airy rows there is room for blank lines, and from tall for the story and the list of scenes.
	airy, tall = 26, 34
)

// columns returns the widths of the stage and of the rules beside it, if there is room for those.
func columns(f tab.Frame) (stage, aside int) {
	if aside = min(f.Width-leastStage-gap, asideCells); aside < leastAside {
		return min(f.Width, stageCells), 0
	}
	return min(stageCells, f.Width-aside-gap), aside
}

// View draws the scene, with the rules and then the list of scenes beside it as room allows.
func (m *Model) View(f tab.Frame) []string {
	if m.frame = f; m.onCover() {
		return m.coverView(f)
	}
	t, top := f.Theme, max(f.Height-tall-6, 0)/2
	stage, aside := columns(f)
	var before, after []draw.Column
	var foot []string
	if f.Width >= stageCells+asideCells+contentsCells+2*gap {
		before = []draw.Column{{Lines: m.contents(f, f.Height-top), Width: contentsCells}}
	} else if strip := m.strip(f, f.Width); f.Height >= tall && len(strip) <= 4 {
		foot = append([]string{t.Faint.Paint(draw.Repeat(t.Horizontal, f.Width))}, strip...)
	}
	height := f.Height - top - len(foot)
	if aside > 0 && !m.storyAlone() {
		after = []draw.Column{{Lines: m.aside(f, aside, height), Width: aside}}
	}
	lines := t.Columns(gap, slices.Concat(before, []draw.Column{{Lines: m.scene(f, stage, height), Width: stage}}, after)...)
	lines = draw.Indent(text.Spaces((f.Width-text.Width(lines[0]))/2), lines)
	return slices.Concat(make([]string, top), t.Box(lines, f.Width, height), foot)
}

func (m *Model) story(f tab.Frame, ink draw.Ink, width int) []string {
	return quoted(f, ink, m.slide().run.Specimen.Story, width)
}

// prose wraps a text, which takes no line if it is empty.
func prose(f tab.Frame, ink draw.Ink, t engine.Text, width int) []string {
	if words := draw.Words(f.Printer, t); words != "" {
		return ink.Wrap(words, width)
	}
	return nil
}

func quoted(f tab.Frame, ink draw.Ink, t engine.Text, width int) []string {
	return draw.Indent(f.Theme.Faint.Paint(f.Theme.Quote)+" ", prose(f, ink, t, width-2))
}

// storyFits reports whether the story can stay in view above the question.
func (m *Model) storyFits(f tab.Frame) bool {
	const captionLines, longest, ordinary = 3, 8, 21
	stage, aside := columns(f)
	s, lines := m.slide(), len(m.story(f, f.Theme.Muted, stage))
	// A design's scene has no caption, and a short story takes its place.
	quiet := s.run.Outcome() == engine.Proceed && !s.autonomy && f.Height >= ordinary || aside > 0 && f.Height >= airy
	return lines == 0 || s.caption.IsZero() && lines <= captionLines && f.Height >= ordinary ||
		(quiet || f.Height >= tall) && lines <= longest
}

func (m *Model) scene(f tab.Frame, width, height int) []string {
	const leastSurface = 6
	t, p, s := f.Theme, f.Printer, m.slide()
	head := []string{t.Spread(t.Selected.Paint(draw.Words(p, s.title)), m.progress(f, width), width)}
	if m.storyAlone() {
		told := draw.Stack(m.story(f, t.Text, width), m.said(f, s.beats[0].step, width))
		return slices.Concat(head, make([]string, max(height-len(told)-2, 3)/2), told)
	}
	head = append(head, prose(f, t.Text, s.caption, width)...)
	if story := m.story(f, t.Muted, width); s.caption.IsZero() && m.storyFits(f) {
		head = append(head, story...)
	} else if m.storyFits(f) {
		head = draw.Stack(head, story)
	}
	input, between := m.steps(f, width), append(m.actions(f, width), m.total(f, width)...)
	lines := draw.Stack(head, slices.Concat(input, between))
	if f.Height >= airy {
		lines = append(draw.Stack(head, input, between), "")
	}
	lines = slices.Delete(lines, 1, min(max(1+len(lines)+leastSurface-height, 1), len(lines)))
	m.surface.Printer, m.surface.Styles = p, primitives.Styles(t.Palette)
	m.surface.Width, m.surface.Height = width, max(height-len(lines), 1)
	lines = append(lines, draw.Area(zoneSurface, draw.Split(m.surface.View()))...)
	if _, aside := columns(f); aside == 0 {
		if terms := m.autonomy(f, width); len(lines)+len(terms) <= height {
			lines = append(lines, terms...)
		}
	}
	return lines
}

func (m *Model) said(f tab.Frame, step, width int) []string {
	t, s := f.Theme, m.slide().run.Specimen.Steps[step]
	return draw.Hang(t.Accent.Paint(t.Prompt)+" ", t.Strong.Wrap(draw.Words(f.Printer, s.Input), width-2))
}

// steps draws what was said. Of a scene with several steps it lists those around the present one, each with its outcome.
func (m *Model) steps(f tab.Frame, width int) []string {
	const listed = 3
	t, p, s := f.Theme, f.Printer, m.slide()
	var lines []string
	first := max(min(m.beat-1, len(s.beats)-listed), 0)
	for i := first; i < min(first+listed, len(s.beats)); i++ {
		b := s.beats[i]
		step, result := s.run.Specimen.Steps[b.step], s.run.Results[b.step]
		v, tag := result.Items[result.Deciding()].Verdict, ""
		if b.times > 1 {
			tag = t.Muted.Paint(p.T("survey.times", i18n.N(b.times))) + " "
		}
		if len(s.beats) > 1 {
			tag += t.OutcomeInk(v.Outcome).Paint(t.OutcomeMark(v.Outcome) + " " + draw.Region(p, v))
		}
		block := []string{t.Spread("  "+t.Muted.Paint(draw.Words(p, step.Input)), tag, width)}
		if i == m.beat {
			if block = draw.Hang(t.Accent.Paint(t.Prompt)+" ", t.Tagged(t.Strong, draw.Words(p, step.Input), tag, width-2)); s.caption.IsZero() {
				block = append(quoted(f, t.Muted, step.Note, width), block...)
			}
		}
		lines = append(lines, draw.Item(zoneBeat, i, block)...)
	}
	return lines
}

func (m *Model) autonomy(f tab.Frame, width int) []string {
	t, v := f.Theme, m.session.Items()[m.selected].Verdict
	level := t.OutcomeInk(v.Outcome).Paint(draw.Name(f.Printer, v.Autonomy.Effective))
	return append([]string{t.Heading(f.Printer.T("playground.autonomy"), level, width, false)}, t.Autonomy(f.Printer, v, width)...)
}

// strip lists the scenes across the window.
func (m *Model) strip(f tab.Frame, width int) []string {
	var items []string
	for i, s := range m.slides {
		ink := f.Theme.Muted
		if i == m.at {
			ink = f.Theme.Selected
		}
		items = append(items, draw.Zone(zoneSlide, i, f.Theme.Cut(ink.Paint(strconv.Itoa(i+1)+" "+draw.Words(f.Printer, s.title)), width)))
	}
	return f.Theme.Flow(items, "   ", width)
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
	if width < roomForDots || len(m.slides) > width/6 {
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
	t, results := f.Theme, m.slide().run.Results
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

func (m *Model) contents(f tab.Frame, height int) []string {
	t := f.Theme
	var lines []string
	for i, s := range m.slides {
		ink := t.Muted
		if i == m.at {
			ink = t.Selected
		}
		title := draw.Hang(t.Cursor(i == m.at, true)+ink.Paint(text.PadLeft(strconv.Itoa(i+1), 2))+" ",
			ink.Wrap(draw.Words(f.Printer, s.title), contentsCells-5))
		for _, line := range title {
			lines = append(lines, draw.Zone(zoneSlide, i, line))
		}
		lines = append(lines, "")
	}
	_, last := draw.Extent(lines, zoneSlide, m.at)
	return lines[max(last+1-height, 0):]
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
		} else if height >= len(rungs)+20 {
			rules = append(rules, t.Faint.Paint(t.Off)+" "+t.Muted.Paint(name))
		}
	}
	lever := draw.Indent("  ", t.Text.Wrap(draw.Words(p, whatif.Levers(scene)[0].Text), width-2))
	lines := draw.Stack(scores, m.autonomy(f, width), rules, append([]string{t.Heading(p.T("demo.lever"), "", width, false)}, lever...))
	return lines[:min(len(lines), height)]
}
