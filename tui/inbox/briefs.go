package inbox

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	pages "github.com/negotiation-gate/gate/internal/ui/report"
)

const zoneBriefs, zoneEntry = "briefs", "entry"

// briefPage shows every session's brief, and lets the person lift, reword or add an entry.
type briefPage struct {
	pane draw.Pane
	// at is what the cursor is on. It goes by names, since the briefs change while the page is open.
	at briefRow
	// doing is the change that waits for Enter, and field its words.
	doing   briefChange
	field   draw.Field
	problem engine.Text
}

// briefRow is an entry of a session's brief; entry zero is the session itself.
type briefRow struct {
	session string
	entry   int
}

type briefChange string

const (
	lifting   briefChange = "lift"
	rewording briefChange = "reword"
	adding    briefChange = "add"
)

func (m *model) openBriefs() {
	m.page, m.briefs = nil, &briefPage{}
	rows := m.briefRows()
	if len(rows) > 0 {
		m.briefs.at = rows[0]
	}
	if m.current != nil && slices.Contains(rows, briefRow{session: m.current.Session}) {
		m.briefs.at = briefRow{session: m.current.Session}
	}
}

func (m *model) briefRows() (rows []briefRow) {
	for _, s := range m.latest.briefs {
		rows = append(rows, briefRow{session: s.Session})
		for _, e := range brief.Standing(s.Brief, s.Task) {
			rows = append(rows, briefRow{s.Session, e.ID})
		}
	}
	return rows
}

type briefKeys struct{ move, lift, reword, add, back, do, cancel key.Binding }

func (m *model) briefKeys() briefKeys {
	p := m.printer
	return briefKeys{
		move: draw.Bind("↑↓", p.T("brief.key_move"), "up", "down"), lift: draw.Bind("x", p.T("brief.key_lift"), "x", "delete"),
		reword: draw.Bind("e", p.T("brief.key_reword"), "e"), add: draw.Bind("a", p.T("brief.key_add"), "a"),
		back: draw.Bind("esc", p.T("screen.key_close"), "esc", "b", "ctrl+g"), cancel: draw.Bind("esc", p.T("brief.key_cancel"), "esc"),
		do: draw.Bind("enter", p.T("brief.key_"+engine.Key(cmp.Or(m.briefs.doing, adding))), "enter"),
	}
}

func (m *model) briefHelp() []key.Binding {
	switch k := m.briefKeys(); {
	case m.briefs.doing != "":
		return []key.Binding{k.do, k.cancel}
	case m.briefs.at.entry != 0:
		return []key.Binding{k.move, k.lift, k.reword, k.add, k.back}
	case len(m.latest.briefs) > 0:
		return []key.Binding{k.move, k.add, k.back}
	default:
		return []key.Binding{k.back}
	}
}

func (m *model) pressInBriefs(msg tea.KeyMsg) {
	b, k, rows := m.briefs, m.briefKeys(), m.briefRows()
	at := slices.Index(rows, b.at)
	switch b.problem = (engine.Text{}); {
	case b.doing != "" && draw.Pressed(msg, k.do):
		if err := m.changeBrief(); err != nil {
			b.problem = i18n.Describe(err)
		}
	case b.doing == lifting, b.doing != "" && draw.Pressed(msg, k.cancel):
		b.doing = ""
	case b.doing != "":
		b.field = b.field.Update(msg)
	case draw.Pressed(msg, k.back):
		// A question may have come to the front unseen.
		m.briefs, m.guard = nil, m.graceGuard()
	case len(rows) == 0:
	case at < 0:
		b.at = rows[0]
	case draw.Pressed(msg, k.add):
		b.doing, b.field = adding, draw.NewField("")
	case draw.Pressed(msg, k.lift) && b.at.entry != 0:
		b.doing = lifting
	case draw.Pressed(msg, k.reword) && b.at.entry != 0:
		entries := m.briefOf(b.at.session).Brief.Entries
		i := slices.IndexFunc(entries, func(e engine.BriefEntry) bool { return e.ID == b.at.entry })
		b.doing, b.field = rewording, draw.NewField(entries[i].Quote)
	default:
		b.at = rows[min(max(at+draw.Travel(msg, len(rows), len(rows)), 0), len(rows)-1)]
	}
}

func (m *model) briefOf(session string) journal.Briefed {
	if i := slices.IndexFunc(m.latest.briefs, func(s journal.Briefed) bool { return s.Session == session }); i >= 0 {
		return m.latest.briefs[i]
	}
	return journal.Briefed{}
}

func (m *model) changeBrief() error {
	b := m.briefs
	var edit brief.Edit
	if b.doing != adding {
		edit.Lift = b.at.entry
	}
	if b.doing != lifting {
		turn := brief.Read(infer.New(), strings.TrimSpace(b.field.Value()), m.briefOf(b.at.session).Brief.Project)
		edit.Add = &turn
	}
	var refused error
	err := m.journal.Rebrief(context.Background(), b.at.session, func(held *engine.Brief, task *engine.TaskState) {
		*held, refused = edit.Apply(*held, *task, m.now())
	})
	if err = cmp.Or(err, refused); err != nil {
		return err
	}
	b.doing, b.at.entry = "", 0
	m.latest.briefs, err = m.recentBriefs()
	return err
}

func (m *model) briefsView(width, height int) []string {
	t, p, b := m.theme, m.printer, m.briefs
	page := pages.Page{Theme: t, Printer: p, Width: width - draw.PaneInset - 2}
	var blocks [][]string
	rows := m.briefRows()
	item := func(row briefRow, lines []string) []string {
		if row == b.at && b.doing == lifting {
			lines = append(lines, t.Ask.Wrap(p.T("brief.confirm_lift"), page.Width)...)
		} else if row == b.at && b.doing != "" {
			lines = append(lines, draw.Hang(t.Accent.Paint("+ "), b.field.View(t, page.Width-2, 3, true))...)
		}
		if row == b.at && !b.problem.IsZero() {
			lines = append(lines, t.Block.Wrap(draw.Words(p, b.problem), page.Width)...)
		}
		return draw.Item(zoneEntry, slices.Index(rows, row), draw.Hang(t.Cursor(row == b.at, true), lines))
	}
	for _, s := range m.latest.briefs {
		block := item(briefRow{session: s.Session}, pages.BriefHeading(page, s))
		for _, e := range brief.Standing(s.Brief, s.Task) {
			block = append(block, item(briefRow{s.Session, e.ID}, pages.BriefEntry(page, e))...)
		}
		blocks = append(blocks, block, draw.Indent("  ", pages.BriefHeld(page, s.Brief)))
	}
	if len(blocks) == 0 {
		return t.Muted.Wrap(p.T("brief.none_yet"), width)
	}
	lines := draw.Stack(blocks...)
	first, last := draw.Extent(lines, zoneEntry, slices.Index(rows, b.at))
	b.pane.Reveal(first, last, height)
	return b.pane.View(t, lines, width, height)
}

// briefDigest gives a line to each thing that is held for the person, and to each entry in force, as far as they fit.
func (m *model) briefDigest(width, height int) []string {
	t, p := m.theme, m.printer
	lines := []string{t.Heading(p.T("brief.title"), "", width, false)}
	// Few lines fit, so the session that is asking comes first.
	sessions := slices.Clone(m.latest.briefs)
	if i := slices.IndexFunc(sessions, func(s journal.Briefed) bool { return m.current != nil && s.Session == m.current.Session }); i > 0 {
		sessions[0], sessions[i] = sessions[i], sessions[0]
	}
	for _, s := range sessions {
		project := t.Muted.Paint(projectOf(s.Brief.Project)) + "  "
		for _, what := range s.Brief.Held {
			lines = append(lines, t.Cut(t.Ask.Paint(t.Shut+" "+p.T("brief.kind_held"))+"  "+project+draw.Words(p, what), width))
		}
		for _, e := range brief.Standing(s.Brief, s.Task) {
			ink, mark := pages.BriefMark(t, e.Kind)
			quote := draw.Words(p, i18n.Msg("brief.quote", i18n.Arg("words", e.Quote)))
			lines = append(lines, t.Cut(ink.Paint(mark+" "+p.T("brief.kind_"+engine.Key(e.Kind)))+"  "+project+quote, width))
		}
	}
	if len(lines) == 1 || height < 2 {
		return nil
	}
	return draw.Area(zoneBriefs, lines[:min(len(lines), height)])
}

// briefNews tells, for a screen reader, the entries that are new since an earlier report.
func briefNews(before, after []journal.Briefed) (texts []engine.Text) {
	for _, s := range after {
		var last int
		if i := slices.IndexFunc(before, func(old journal.Briefed) bool { return old.Session == s.Session }); i >= 0 {
			last = before[i].Brief.LastID
		}
		for _, e := range brief.Standing(s.Brief, s.Task) {
			if e.ID > last {
				texts = append(texts, i18n.Msg("brief.plain_entry", i18n.Arg("project", projectOf(s.Brief.Project)), i18n.N(e.ID),
					i18n.Arg("words", e.Quote)).With("kind", engine.Say("brief.kind_"+engine.Key(e.Kind))).With("meaning", brief.Describe(e)))
			}
		}
	}
	return texts
}
