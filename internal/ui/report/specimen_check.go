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

// Tested is the result of a test, as JSON.
type Tested struct {
	Hold      int              `json:"hold"`
	Differ    int              `json:"differ"`
	Specimens []testedSpecimen `json:"specimens"`
}

type testedSpecimen struct {
	Name        string       `json:"name"`
	File        string       `json:"file,omitempty"`
	Holds       bool         `json:"holds"`
	Checks      int          `json:"checks"`
	Differences []difference `json:"differences"`
}

type difference struct {
	Step int `json:"step"`
	specimens.Check
}

// SpecimenTestJSON returns a test's outside form.
func SpecimenTestJSON(runs []specimens.Run) Tested {
	all := Tested{Hold: holding(runs), Differ: len(runs) - holding(runs)}
	for _, run := range runs {
		s := testedSpecimen{Name: run.Specimen.Name, File: run.Specimen.File, Holds: run.Holds(), Checks: checks(run),
			Differences: []difference{}}
		for step, result := range run.Results {
			for _, check := range failed(result) {
				s.Differences = append(s.Differences, difference{step + 1, check})
			}
		}
		all.Specimens = append(all.Specimens, s)
	}
	return all
}

func holding(runs []specimens.Run) int {
	n := 0
	for _, run := range runs {
		if run.Holds() {
			n++
		}
	}
	return n
}

func checks(run specimens.Run) int {
	n := 0
	for _, result := range run.Results {
		n += len(result.Checks)
	}
	return n
}

func failed(r specimens.Result) []specimens.Check {
	return slices.DeleteFunc(slices.Clone(r.Checks), specimens.Check.Holds)
}

// SpecimenTest draws a line a specimen, each difference beneath its own, and the count.
func SpecimenTest(page Page, runs []specimens.Run) []string {
	t, p, names := page.Theme, page.Printer, nameWidth(runs)
	var lines []string
	for _, run := range runs {
		mark, note := t.Proceed.Paint(t.Check), draw.Words(p, run.Specimen.Title)
		if !run.Holds() {
			mark = t.Block.Paint(t.Cross)
		} else if checks(run) == 0 {
			mark, note = t.Muted.Paint(t.Dot), p.T("handover.unchecked")
		}
		lines = append(lines, mark+" "+text.Pad(draw.Clean(run.Specimen.Name), names)+"  "+t.Muted.Paint(note))
		lines = append(lines, draw.Indent("    ", differences(page, run))...)
	}
	total := t.Proceed.Paint(p.T("handover.all_hold", i18n.N(len(runs))))
	if differ := len(runs) - holding(runs); differ > 0 {
		total = t.Block.Paint(p.T("handover.some_differ", i18n.N(differ), i18n.Arg("total", strconv.Itoa(len(runs)))))
	}
	return append(lines, "", total)
}

// differences tells once what a repeated step got wrong each time.
func differences(page Page, run specimens.Run) []string {
	var lines []string
	for step := 0; step < len(run.Results); step++ {
		result, steps := run.Results[step], spanOf(step, run)
		wrong := failed(result)
		if len(wrong) == 0 {
			continue
		}
		for step+1 < len(run.Results) && slices.Equal(failed(run.Results[step+1]), wrong) {
			step++
			steps.extend(spanOf(step, run))
		}
		for _, check := range wrong {
			lines = append(lines, differenceLines(page, run.Specimen.File, steps, check)...)
		}
		lines = append(lines, because(page, result, wrong[0])...)
	}
	return lines
}

func differenceLines(page Page, file string, steps span, c specimens.Check) []string {
	t, p := page.Theme, page.Printer
	subject := slices.DeleteFunc([]string{steps.words(p), CheckSubject(p, c), c.Field}, func(s string) bool { return s == "" })
	line := p.T("handover.difference", i18n.Arg("subject", strings.Join(subject, p.T("name.list_separator"))), i18n.Arg("want", c.Want),
		i18n.Arg("got", c.Got))
	if file != "" && c.Line > 0 {
		return []string{t.Muted.Paint(draw.Clean(file)+":"+strconv.Itoa(c.Line)+": ") + line}
	}
	return []string{line}
}

// CheckSubject says which action and moment a check speaks of, where a step has several.
func CheckSubject(p i18n.Printer, c specimens.Check) string {
	var parts []engine.Text
	if c.Action != "" {
		parts = append(parts, engine.Verbatim(c.Action))
	}
	if c.Answer > 0 {
		parts = append(parts, i18n.Msg("handover.after_answer", i18n.N(c.Answer)))
	}
	if c.Lang != "" {
		parts = append(parts, engine.Say("handover.read_"+engine.Key(c.Lang)))
	}
	return draw.Words(p, engine.List(parts...))
}

// because gives the Gate's own reasons for the verdict that a check disputes.
func because(page Page, r specimens.Result, c specimens.Check) []string {
	if len(r.Items) == 0 || c.Answer > 0 || c.Lang != "" {
		return nil
	}
	it := r.Items[r.Deciding()]
	for i, other := range r.Items {
		if c.Action == specimens.ActionName(other.Action, i) {
			it = other
		}
	}
	reasons := page.Printer.Sentences(it.Verdict.Reasons(it.Action))
	if reasons == "" {
		return nil
	}
	t := page.Theme
	return draw.Hang(t.Faint.Paint(t.LastBranch)+" ", t.Muted.Wrap(reasons, page.Width-6))
}
