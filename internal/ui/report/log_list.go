package report

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// The least room for a subject, before other columns give way.
const subjectRoom = 28

const widestProject = 12

// ProjectOf returns the top of the repository that holds a folder, or else the folder.
func ProjectOf(dir string) string {
	if root, ok := workspace.Root(dir); ok && dir != "" {
		return root
	}
	return dir
}

// LogRows draws one line an entry, in columns. Times are given in now's zone.
func LogRows(page Page, entries []journal.Entry, now time.Time) []string {
	t, p := page.Theme, page.Printer
	column := func(cell func(e *journal.Entry) string) []string {
		cells := make([]string, len(entries))
		for i := range entries {
			cells[i] = cell(&entries[i])
		}
		return cells
	}
	ids := column(func(e *journal.Entry) string { return strconv.FormatInt(e.ID, 10) })
	times := column(func(e *journal.Entry) string { return clock(e.At, now) })
	reasons := column(func(e *journal.Entry) string { return shortReasons(page, e) })

	idWidth, timeWidth := widest(ids), widest(times)
	badgeWidth, endWidth, groundWidth := outcomeWidth(page), endingWidth(page), max(page.Width/7, 12)
	room := page.Width - idWidth - timeWidth - badgeWidth - endWidth - len("  ")*4 - len(" m")
	names := map[string]string{"": ""}
	projects := column(func(e *journal.Entry) string {
		if _, known := names[e.Request.Cwd]; !known {
			names[e.Request.Cwd] = draw.Clean(filepath.Base(ProjectOf(e.Request.Cwd)))
		}
		return names[e.Request.Cwd]
	})
	projectWidth := min(widest(projects), widestProject, room-subjectRoom/2-2)
	if projectWidth > 0 {
		room -= projectWidth + 2
	}
	withGrounds := room-groundWidth-2 >= subjectRoom
	if withGrounds {
		room -= groundWidth + 2
	}
	lines := make([]string, len(entries))
	for i := range entries {
		e := &entries[i]
		ink := t.Text
		if e.Outcome == engine.Proceed && !e.Notifies() {
			ink = t.Muted
		}
		cells := []string{
			t.Muted.Paint(padLeft(ids[i], idWidth) + "  " + padLeft(times[i], timeWidth)),
			t.Fit(t.Badge(p, e.Outcome), badgeWidth), ink.Paint(t.Fit(LogSubject(page, e), max(room, 1))),
		}
		if projectWidth > 0 {
			cells = slices.Insert(cells, 1, t.Muted.Paint(t.Fit(projects[i], projectWidth)))
		}
		if withGrounds {
			cells = append(cells, t.Muted.Paint(t.Fit(reasons[i], groundWidth)))
		}
		lines[i] = strings.Join(append(cells, t.Fit(ending(page, e), endWidth)), "  ") + " " + markGlyph(t, e.Mark)
	}
	return lines
}

func widest(cells []string) int {
	width := 0
	for _, cell := range cells {
		width = max(width, text.Width(cell))
	}
	return width
}

func padLeft(s string, width int) string { return text.Spaces(width-text.Width(s)) + s }

func outcomeWidth(page Page) int {
	width := 0
	for _, o := range engine.Values[engine.Outcome]() {
		width = max(width, text.Width(page.Theme.Badge(page.Printer, o)))
	}
	return width
}

// Endings lists the ways in which a decision can end.
func Endings() []engine.Ending {
	return []engine.Ending{engine.EndGoAhead, engine.EndRevised, engine.EndDeclined, engine.EndBlocked, engine.EndNobody,
		engine.EndTimedOut, engine.EndInterrupted}
}

func endingWidth(page Page) int {
	width := 0
	for _, e := range Endings() {
		width = max(width, text.Width(page.Printer.T("history.ending_"+engine.Key(e))))
	}
	return width
}

// ending says what came of a question. With no question, the badge has said it all.
func ending(page Page, e *journal.Entry) string {
	t, p := page.Theme, page.Printer
	switch {
	case e.Outcome == engine.Proceed && e.Notifies():
		return t.Muted.Paint(p.T("history.notified"))
	case e.Outcome == engine.Proceed && e.Ending == engine.EndGoAhead, e.Outcome == engine.Block:
		return ""
	}
	ink := t.Muted
	switch e.Ending {
	case engine.EndGoAhead:
		ink = t.Proceed
	case engine.EndRevised:
		ink = t.Preview
	case engine.EndDeclined, engine.EndBlocked:
		ink = t.Block
	}
	return ink.Paint(p.T("history.ending_" + engine.Key(e.Ending)))
}

func markGlyph(t *draw.Theme, m journal.Mark) string {
	switch m {
	case journal.Good:
		return t.Proceed.Paint(t.Check)
	case journal.Bad:
		return t.Block.Paint(t.Cross)
	}
	return " "
}

func clock(at, now time.Time) string {
	switch at = at.In(now.Location()); {
	case at.Year() != now.Year():
		return at.Format(time.DateOnly)
	case at.YearDay() != now.YearDay():
		return at.Format("01-02 15:04")
	}
	return at.Format("15:04")
}

func shortReasons(page Page, e *journal.Entry) string {
	if e.Outcome == engine.Proceed {
		return ""
	}
	var names []string
	for _, g := range e.Reasons() {
		names = append(names, reasonName(page, g))
	}
	return strings.Join(names, " ")
}

func isRule(g journal.Reason) bool {
	_, ok := engine.Parse[engine.Rule](string(g))
	return ok
}

func reasonName(page Page, g journal.Reason) string {
	if isRule(g) {
		return string(g)
	}
	return page.Printer.T("history.name_" + engine.Key(g))
}

// LogSubject says on one line what a decision was about.
func LogSubject(page Page, e *journal.Entry) string {
	const longest = 300
	if asked := cmp.Or(e.Request.Command, e.Request.Text); asked != "" || len(e.Items) == 0 {
		return draw.Clean(strings.Join(strings.Fields(text.Clip(asked, longest)), " "))
	}
	strictest := slices.MaxFunc(e.Items, func(a, b engine.Item) int { return cmp.Compare(a.Verdict.Outcome, b.Verdict.Outcome) })
	subject := text.Clip(draw.Label(page.Printer, strictest.Original), longest)
	if more := len(e.Items) - 1; more > 0 {
		subject += " (+" + strconv.Itoa(more) + ")"
	}
	return subject
}
