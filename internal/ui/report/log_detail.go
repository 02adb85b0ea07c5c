package report

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// LogDetail explains one decision: what was asked for, each verdict, and what the
// person made of it.
func LogDetail(page Page, e journal.Entry, zone *time.Location) []string {
	t, p := page.Theme, page.Printer
	room := max(page.Width-labelWidth-2, 1)
	var lines []string
	row := func(label engine.Key, body ...string) {
		if len(body) > 0 && body[0] != "" {
			lines = append(lines, draw.Hang("  "+t.Muted.Paint(text.Pad(p.T(label), labelWidth)), body)...)
		}
	}
	wrap := func(s string) []string { return text.Wrap(s, room) }
	r := e.Request
	row("history.request", text.WrapCommand(draw.CleanLines(cmp.Or(r.Command, r.Text)), room)...)
	if e.Command != r.Command {
		row("history.revised_to", text.WrapCommand(draw.CleanLines(e.Command), room)...)
	}
	row("history.said", wrap(draw.Clean(requestBehind(e)))...)
	row("history.ended", wrap(endedAs(p, e))...)
	row("history.answers", answers(page, e.Answers, room)...)
	if e.Mark != "" {
		row("history.mark", markGlyph(t, e.Mark)+" "+p.T("history.marked_"+engine.Key(e.Mark)))
	}
	if e.Checkpoint != "" {
		row("undo.label", "gate undo "+draw.Clean(e.Checkpoint))
	}
	row("history.when", e.At.In(zone).Format(time.DateTime))
	where := slices.DeleteFunc([]string{draw.Clean(string(r.Via)), draw.Clean(r.Cwd), draw.Clean(r.Context.Session)},
		func(s string) bool { return s == "" })
	row("history.where", wrap(strings.Join(where, " "+t.Dot+" "))...)
	e.AdviseCalibrate = false // That advice was for the moment.
	return draw.Stack(lines, Decision(page, e.Decision))
}

func endedAs(p i18n.Printer, e journal.Entry) string {
	if e.Ending == engine.EndGoAhead && len(e.Answers) == 0 {
		return p.T("history.unasked")
	}
	return p.T("history.ended_" + engine.Key(e.Ending))
}

func answers(page Page, all []engine.Answered, width int) []string {
	t, p := page.Theme, page.Printer
	var lines []string
	for _, a := range all {
		parts := []string{p.T("history.answer_"+engine.Key(a.Kind.String()), i18n.Arg("words", a.Text))}
		if a.Standing != 0 {
			parts = append(parts, p.T("history.standing_"+engine.Key(a.Standing.String())))
		}
		if a.Approver != "" {
			parts = append(parts, p.T("history.by", i18n.Arg("name", a.Approver)))
		}
		if a.Where == "terminal" || a.Where == "inbox" {
			parts = append(parts, p.T("history.place_"+engine.Key(a.Where)))
		} else if a.Where != "" {
			parts = append(parts, draw.Clean(a.Where))
		}
		lines = append(lines, text.Wrap(strings.Join(parts, " "+t.Dot+" "), width)...)
	}
	return lines
}

// requestBehind returns what the person had asked of the agent that made a call.
func requestBehind(e journal.Entry) (request string) {
	for _, a := range e.Proposed {
		request = cmp.Or(request, a.Bearing.Request)
	}
	return request
}
