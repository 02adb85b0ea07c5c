package playground

import (
	"reflect"
	"strconv"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// scene is one step of a specimen, open in the playground.
type scene struct {
	run  specimens.Run
	step int
	// input is the step's words as they stand in the field. Other words leave the scene.
	input string
}

func (s *scene) result() specimens.Result { return s.run.Results[s.step] }

// aboutPlans tells a calibrate or align scene, whose report is worth showing, from a request.
func (s *scene) aboutPlans() bool {
	step := s.run.Specimen.Steps[s.step]
	return len(step.Actions) == 0 && step.Input.IsZero()
}

func (m *Model) open(s specimens.Specimen, step int, f tab.Frame) {
	m.stage(s, step, f.Printer)
	m.focus, m.input = inputPanel, draw.NewField(m.text)
	if m.input.Selected = true; s.Steps[step].Situation == nil && m.side == situationPanel {
		m.side = whyPanel
	}
	m.begin()
}

func (m *Model) step(by int, f tab.Frame) {
	if step := m.scene.step + by; step >= 0 && step < len(m.scene.run.Results) {
		m.open(m.scene.run.Specimen, step, f)
	}
}

// reload opens a person's own specimen again when its file has been saved with a change.
func (m *Model) reload(f tab.Frame) {
	if !m.staged() {
		return
	}
	open := m.scene.run.Specimen
	for _, s := range m.shared.Specimens {
		if s.Name == open.Name && s.File == open.File && !reflect.DeepEqual(s, open) {
			m.open(s, min(m.scene.step, len(s.Steps)-1), f)
		}
	}
}

// translate shows a specimen's words in the new language, keeping every answer.
func (m *Model) translate(f tab.Frame) {
	if m.staged() {
		m.scene.input = inputOf(m.scene.run.Specimen, m.scene.step, f.Printer)
		m.text = m.scene.input
		if !m.folded {
			m.input.SetValue(m.text)
		}
	}
}

// inputOf returns a step's words as a field holds them; a step with none goes by its specimen's name.
func inputOf(s specimens.Specimen, step int, p i18n.Printer) string {
	if input := draw.NewField(p.Raw().Text(s.Steps[step].Input)).Value(); !blank(input) {
		return input
	}
	return draw.NewField(s.Name).Value()
}

func (m *Model) sceneSection(f tab.Frame) *section {
	if !m.staged() {
		return nil
	}
	t, p, width := f.Theme, f.Printer, f.Width-2
	specimen, result := m.scene.run.Specimen, m.scene.result()
	note := draw.Clean(specimen.Name)
	if steps := len(specimen.Steps); steps > 1 {
		note += " " + strconv.Itoa(m.scene.step+1) + "/" + strconv.Itoa(steps)
	}
	lines := t.Muted.Wrap(draw.Words(p, specimen.Story), width)
	if since := draw.Words(p, specimen.Steps[m.scene.step].Note); since != "" {
		lines = append(lines, t.Text.Wrap(since, width)...)
	}
	if m.scene.aboutPlans() {
		lines = draw.Stack(lines, shownLines(f, result.Shown, width))
	}
	usual := 5
	if m.scene.aboutPlans() {
		usual = len(lines)
	}
	return &section{
		title: t.Cut(draw.Words(p, specimen.Title), width-len(note)-4), note: t.Muted.Paint(note), brief: t.Muted.Paint(note),
		lines: draw.Indent("  ", lines), least: 2, usual: usual,
	}
}

func shownLines(f tab.Frame, shown []specimens.Line, width int) []string {
	t := f.Theme
	var lines []string
	for _, line := range shown {
		label, value := draw.Words(f.Printer, line.Label), draw.Words(f.Printer, line.Value)
		switch {
		case value == "":
			lines = draw.Stack(lines, t.Strong.Wrap(label, width))
		case label == "":
			lines = append(lines, t.Text.Wrap(value, width)...)
		default:
			head := t.Muted.Paint(t.Fit(label, min(factLabels+4, width/3))) + " "
			lines = append(lines, draw.Hang(head, t.Text.Wrap(value, width-min(factLabels+4, width/3)-1))...)
		}
	}
	return lines
}
