package report

import (
	"path/filepath"
	"strconv"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// BriefHeading names a session, and quotes the request that it serves.
func BriefHeading(page Page, s journal.Briefed) []string {
	const shortName, longestRequest = 8, 160
	t, p := page.Theme, page.Printer
	note := draw.Clean(text.Clip(s.Session, shortName)) + " " + t.Dot + " " + clock(s.At, time.Now())
	if s.Task == engine.TaskDone {
		note += " " + t.Dot + " " + p.T("brief.finished")
	}
	lines := []string{t.Heading(draw.Clean(filepath.Base(s.Brief.Project)), t.Muted.Paint(note), page.Width, false)}
	if request := draw.Clean(text.Clip(s.Brief.Request, longestRequest)); request != "" {
		lines = append(lines, draw.Hang(t.Accent.Paint(t.Prompt)+" ", t.Text.Wrap(request, page.Width-2))...)
	}
	return lines
}

// BriefMark returns the ink and the mark of a kind of entry.
func BriefMark(t *draw.Theme, kind engine.BriefKind) (draw.Ink, string) {
	switch kind {
	case engine.BriefOrder:
		return t.Proceed, t.Check
	case engine.BriefTask:
		return t.Muted, t.Dot
	default:
		return t.Block, t.Cross
	}
}

// BriefEntry draws one entry: what the Gate took it to mean, and under that the person's words.
func BriefEntry(page Page, e engine.BriefEntry) []string {
	t, p := page.Theme, page.Printer
	ink, mark := BriefMark(t, e.Kind)
	const kindWidth = 9
	head := t.Muted.Paint(padLeft(strconv.Itoa(e.ID), 2)) + " " + ink.Paint(mark+" "+text.Pad(p.T("brief.kind_"+engine.Key(e.Kind)),
		kindWidth)) + " "
	room := max(page.Width-text.Width(head), 1)
	quote := draw.Words(p, i18n.Msg("brief.quote", i18n.Arg("words", e.Quote)))
	return draw.Hang(head, append(t.Text.Wrap(draw.Words(p, brief.Describe(e)), room), t.Muted.Wrap(quote, room)...))
}

// BriefHeld lists what waited in vain for the person's answer.
func BriefHeld(page Page, b engine.Brief) []string {
	if len(b.Held) == 0 {
		return nil
	}
	var items []string
	for _, what := range b.Held {
		items = append(items, draw.Words(page.Printer, what))
	}
	t := page.Theme
	return append(t.Ask.Wrap(page.Printer.T("hook.held"), page.Width), t.Bullets(t.Text, items, page.Width)...)
}

// Brief draws a session's whole brief.
func Brief(page Page, s journal.Briefed) []string {
	var entries []string
	for _, e := range brief.Standing(s.Brief, s.Task) {
		entries = append(entries, BriefEntry(page, e)...)
	}
	if entries == nil {
		entries = page.Theme.Muted.Wrap(page.Printer.T("brief.no_entries"), page.Width)
	}
	return draw.Stack(append(BriefHeading(page, s), entries...), BriefHeld(page, s.Brief))
}

// BriefRecord is the outside form of a session's brief.
type BriefRecord struct {
	Session string             `json:"session"`
	Project string             `json:"project"`
	At      time.Time          `json:"at"`
	Task    engine.TaskState   `json:"task,omitzero"`
	Request string             `json:"request"`
	Entries []BriefEntryRecord `json:"entries"`
	Held    []string           `json:"held,omitempty"`
}

// BriefEntryRecord is one entry of a [BriefRecord].
type BriefEntryRecord struct {
	ID      int              `json:"id"`
	Kind    engine.BriefKind `json:"kind"`
	Act     engine.Act       `json:"act,omitempty"`
	Meaning string           `json:"meaning"`
	Quote   string           `json:"quote"`
}

// BriefRecordOf writes a brief's sentences in the printer's language.
func BriefRecordOf(s journal.Briefed, p i18n.Printer) BriefRecord {
	r := BriefRecord{s.Session, s.Brief.Project, s.At, s.Task, s.Brief.Request, []BriefEntryRecord{}, nil}
	for _, e := range brief.Standing(s.Brief, s.Task) {
		r.Entries = append(r.Entries, BriefEntryRecord{e.ID, e.Kind, e.Act, p.Raw().Text(brief.Describe(e)), e.Quote})
	}
	for _, what := range s.Brief.Held {
		r.Held = append(r.Held, p.Raw().Text(what))
	}
	return r
}
