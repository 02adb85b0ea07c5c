package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/specimens"
)

// Listed is one specimen of the list, as JSON.
type Listed struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Story string `json:"story"`
	// Outcomes has one entry a step.
	Outcomes []engine.Outcome `json:"outcomes"`
}

// SpecimenListJSON returns the list's outside form.
func SpecimenListJSON(p i18n.Printer, runs []specimens.Run) []Listed {
	listed := make([]Listed, len(runs))
	for i, run := range runs {
		s := run.Specimen
		listed[i] = Listed{Name: s.Name, Title: p.Raw().Text(s.Title), Story: p.Raw().Text(s.Story)}
		for _, result := range run.Results {
			listed[i].Outcomes = append(listed[i].Outcomes, result.Outcome)
		}
	}
	return listed
}

// SpecimenList draws a specimen a line: its name, its title and what comes of it.
func SpecimenList(page Page, runs []specimens.Run) []string {
	t, p := page.Theme, page.Printer
	names, titles := nameWidth(runs), 0
	for _, run := range runs {
		titles = max(titles, text.Width(draw.Words(p, run.Specimen.Title)))
	}
	lines := make([]string, len(runs))
	for i, run := range runs {
		lines[i] = t.Strong.Paint(text.Pad(draw.Clean(run.Specimen.Name), names)) + "  " +
			text.Pad(draw.Words(p, run.Specimen.Title), titles) + "  " + Course(t, p, run)
	}
	return lines
}

// Course draws a specimen's outcomes in order, each once however often it repeats.
func Course(t *draw.Theme, p i18n.Printer, run specimens.Run) string {
	var badges []string
	for _, result := range run.Results {
		badges = append(badges, t.Badge(p, result.Outcome))
	}
	return strings.Join(slices.Compact(badges), " "+t.Muted.Paint(t.Arrow)+" ")
}

func nameWidth(runs []specimens.Run) int {
	const widest = 32
	width := 0
	for _, run := range runs {
		width = max(width, min(text.Width(draw.Clean(run.Specimen.Name)), widest))
	}
	return width
}

// span is a run of steps, counted from one, of which the same thing is said.
// It is zero for a specimen's only step.
type span struct{ first, last int }

func spanOf(step int, run specimens.Run) span {
	if len(run.Results) == 1 {
		return span{}
	}
	return span{step + 1, step + 1}
}

// extend takes in next if it is the step that follows.
func (s *span) extend(next span) bool {
	follows := s.last > 0 && next.first == s.last+1
	if follows {
		s.last = next.last
	}
	return follows
}

func (s span) words(p i18n.Printer) string {
	switch s.last {
	case 0:
		return ""
	case s.first:
		return p.T("handover.step", i18n.N(s.first))
	}
	return p.T("handover.steps", i18n.Arg("first", strconv.Itoa(s.first)), i18n.Arg("last", strconv.Itoa(s.last)))
}
