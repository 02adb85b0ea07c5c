package report

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives/signal"
)

// Record is the one line that a question leaves in the scroll-back.
func Record(page Page, d engine.Decision) string {
	t, p := page.Theme, page.Printer
	ink, mark := t.Block, t.Cross
	if d.Ending.Releases() {
		ink, mark = t.Proceed, t.Check
	}
	head := ink.Paint(mark+" "+p.T("ending.record_"+engine.Key(d.Ending))) + "  "
	tail := ""
	if d.ID > 0 {
		tail = t.Muted.Paint("  gate log show " + strconv.FormatInt(d.ID, 10))
	}
	what := cmp.Or(draw.Clean(d.Command), draw.Title(p, strictest(d).Action))
	return head + t.Cut(what, max(page.Width-1-text.Width(head+tail), 10)) + tail
}

// Ending returns what standard error should say of a decision, a line a point:
// nothing at auto, one line at notify, and the reasons for a stop unless the
// person has just seen them.
func Ending(page Page, d engine.Decision, seen bool) []string {
	t, p := page.Theme, page.Printer
	it := strictest(d)
	var message engine.Text
	switch {
	case d.Notifies() && len(d.Answers) == 0:
		message = engine.Say("ending.notify").With("signal", engine.Verbatim(signal.New(p, it.Action, it.Verdict).Plain()))
	case !seen && d.Abandoned():
		message = engine.Say("ending.said_closed")
	case d.Ending == engine.EndBlocked, !seen && !d.Ending.Releases():
		message = engine.Say("ending.said_" + engine.Key(d.Ending))
	}
	var lines []string
	if !message.IsZero() {
		what := engine.Verbatim(text.Clip(draw.Title(p, it.Action), longestTitle))
		why := engine.Verbatim(p.Sentences(it.Verdict.Reasons(it.Action)))
		lines = append(lines, p.Text(message.With("what", what).With("why", why)))
	}
	if d.Ending == engine.EndNobody && len(it.Action.Missing) > 0 {
		lines = append(lines, p.Text(engine.Say("ending.how_to_complete").With("question", it.Action.Asks())))
	} else if d.Ending == engine.EndNobody {
		for _, premise := range it.Action.Assumptions {
			lines = append(lines, draw.Words(p, premise.Text))
		}
		lines = append(lines, p.T("ending.how_to_answer"))
	}
	if !d.Ending.Releases() {
		for _, words := range d.Words() {
			lines = append(lines, p.Text(engine.Say("relay.words").With("words", engine.Verbatim(words))))
		}
	}
	for _, notice := range notices(d, len(d.Answers) > 0) {
		lines = append(lines, draw.Words(p, notice))
	}
	for i, line := range lines {
		lines[i] = t.Muted.Paint("gate:") + " " + line
	}
	return lines
}

const longestTitle = 200

// strictest returns the item that best explains how a decision ended.
func strictest(d engine.Decision) engine.Item {
	return slices.MaxFunc(d.Items, func(a, b engine.Item) int {
		return cmp.Or(
			cmp.Compare(a.Status, b.Status),
			cmp.Compare(b.Verdict.Autonomy.Effective, a.Verdict.Autonomy.Effective),
			cmp.Compare(a.Verdict.Scores.Risk, b.Verdict.Scores.Risk),
		)
	})
}

func notices(d engine.Decision, withAdvice bool) []engine.Text {
	if withAdvice && d.AdviseCalibrate {
		return append(slices.Clip(d.Notices), engine.Say("report.calibrate"))
	}
	return d.Notices
}
