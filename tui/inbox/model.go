package inbox

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/tui/internal/undo"
)

// model is the full screen. The question in front changes only when it is settled or
// the person picks another, never because one has arrived.
type model struct {
	source
	bell          *bell
	once, begun   bool
	look          term.Look
	theme         *draw.Theme
	printer       i18n.Printer
	width, height int
	now           func() time.Time

	queue   queue
	current *question
	surface surface.Model
	// diffWidth is the width that the surface's detail was drawn for.
	diffWidth int
	// awaited is a question that was answered, while its request's next is expected.
	awaited *question
	guard   guard
	// notice says why the question in front is not the one that was there.
	notice engine.Text
	// aside stays above everything until the next answer: a pointer to help, or words that were not sent.
	aside engine.Text

	feed   feed
	latest report
	// page is the whole feed, while it is open.
	page *draw.Pane
	// picked is the decision that the cursor is on there, and undo the page that covers everything while it is open.
	picked int64
	undo   *undo.Model
	// briefs is set while they are open.
	briefs *briefPage
}

// guard keeps keys meant for one question from the one that takes its place.
type guard struct {
	until time.Time
	// renewal is set if the person was typing, so that it lasts until they pause.
	renewal time.Duration
}

func (g *guard) stops(now time.Time) bool {
	if !now.Before(g.until) {
		return false
	}
	if g.renewal > 0 {
		g.until = now.Add(g.renewal)
	}
	return true
}

type (
	arrivedMsg struct{ *question }
	goneMsg    struct{ *question }
	// waitedMsg ends the wait for what might follow a question, or for the first if nil.
	waitedMsg struct{ *question }
)

func newModel(from source, b *bell, look term.Look, o Options) *model {
	m := &model{source: from, bell: b, once: o.Once, printer: i18n.New(o.Lang), now: time.Now}
	m.surface = surface.New(m.printer)
	m.surface.Focus()
	m.wear(look)
	return m
}

func (m *model) wear(look term.Look) {
	m.look, m.theme, m.diffWidth = look, look.Theme(), 0
	m.surface.Styles = primitives.Styles(m.theme.Palette)
}

func (m *model) Init() tea.Cmd {
	return tea.Batch(m.listen, func() tea.Msg { return m.poll(0) }, after(summonsWait, waitedMsg{}))
}

func after(d time.Duration, msg tea.Msg) tea.Cmd {
	return tea.Tick(d, func(time.Time) tea.Msg { return msg })
}

func (m *model) listen() tea.Msg {
	if w, open := <-m.arrivals; open {
		return arrivedMsg{m.receive(w)}
	}
	return nil
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case term.BackgroundMsg:
		m.look.Background = draw.Background(msg)
		m.wear(m.look)
	case tea.KeyMsg:
		cmd = m.press(msg)
	case tea.MouseMsg:
		cmd = m.point(draw.Locate(m.marked(), msg))
	case arrivedMsg:
		cmd = m.arrive(msg.question)
	case goneMsg:
		cmd = m.lose(msg.question)
	case surface.AnswerMsg:
		cmd = m.answer(msg)
	case undo.Msg:
		cmd = m.toUndo(msg)
	case waitedMsg:
		cmd = m.stopWaiting(msg.question)
	case report:
		// Being regular, this also keeps the ages on the screen current.
		m.latest = msg
		m.feed.add(msg.news...)
		cmd = tea.Tick(feedInterval, func(time.Time) tea.Msg { return m.poll(msg.next) })
	}
	m.fit()
	return m, cmd
}

func (m *model) arrive(q *question) tea.Cmd {
	m.queue.add(q)
	follows := m.awaited != nil && m.awaited.Thread == q.Thread
	if !follows {
		m.bell.ring(m.printer, q)
	}
	if m.once && !m.begun {
		// A popup opens under the hands of someone who may be typing to their agent.
		m.begun, m.guard = true, m.untilPause(time.Second)
	}
	if follows || m.current == nil && m.awaited == nil {
		m.show(q)
	}
	return tea.Batch(m.listen, func() tea.Msg {
		<-q.gone
		return goneMsg{q}
	})
}

func (m *model) show(q *question) {
	m.current, m.awaited, m.diffWidth = q, nil, 0
	q.put(&m.surface)
}

// advance brings the oldest question to the front, if there is one.
func (m *model) advance(g guard) {
	if m.current, m.awaited = nil, nil; len(m.queue) > 0 {
		m.show(m.queue[0])
		m.guard = g
	}
}

func (m *model) graceGuard() guard { return guard{until: m.now().Add(surface.DefaultGrace)} }

func (m *model) untilPause(pause time.Duration) guard { return guard{m.now().Add(pause), pause} }

func (m *model) answer(msg surface.AnswerMsg) tea.Cmd {
	q := m.current
	if q == nil || !m.surface.Awaits(msg) {
		return nil
	}
	m.aside = infer.Help(msg.Answer.Text)
	n := q.answer(msg)
	m.queue.remove(q)
	if m.feed.add(n); q.goesOn(n.fate) {
		m.current, m.awaited = nil, q
		return after(followUpWait, waitedMsg{q})
	}
	m.advance(m.graceGuard())
	// A yes is checked once more before it is used, which may yet bring a question.
	return after(followUpWait/3, waitedMsg{q})
}

func (m *model) lose(q *question) tea.Cmd {
	if !m.queue.remove(q) {
		return nil
	}
	n := q.vanished()
	if m.feed.add(n); q == m.current {
		// Nothing warned the person of this, so they need longer than the usual grace.
		g := guard{until: m.now().Add(2 * surface.DefaultGrace)}
		if m.midReply() {
			g = m.untilPause(2 * time.Second)
		}
		m.keep(m.surface.Draft())
		m.advance(g)
		m.guard, m.notice = g, engine.Say("inbox.was_"+engine.Key(n.fate))
	}
	return after(followUpWait, waitedMsg{q})
}

// keep shows the words that were being typed at a question which has gone.
func (m *model) keep(unsent string) {
	if m.aside = infer.Help(unsent); m.aside.IsZero() && unsent != "" {
		m.aside = i18n.Msg("prompt.unsent", i18n.Arg("words", unsent))
	}
}

func (m *model) stopWaiting(q *question) tea.Cmd {
	if q != nil && m.awaited == q {
		m.advance(m.graceGuard())
	}
	if m.current == nil {
		m.notice = engine.Text{}
	}
	if m.once && m.undo == nil && m.awaited == nil && len(m.queue) == 0 && m.aside.IsZero() {
		return tea.Quit
	}
	return nil
}

// turn moves to another waiting question.
func (m *model) turn(by int) {
	if len(m.queue) > 0 {
		m.pick(m.queue[(max(slices.Index(m.queue, m.current)+by, -1)+len(m.queue))%len(m.queue)])
	}
}

func (m *model) pick(q *question) {
	if m.page, m.briefs, m.guard, m.notice = nil, nil, (guard{}), (engine.Text{}); q != m.current {
		m.show(q)
	}
}
