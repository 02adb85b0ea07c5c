package playground

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const zoneThread = "thread"

// turn is one request of the thread: the words that began it, what was asked and answered, and how its actions stood at the end.
type turn struct {
	text      string
	exchanges []exchange
	items     []engine.Item
	// kept is the turn as a specimen would hold it.
	kept specimens.Turn
}

// exchange is a question, and a reply that was more than a yes or a no.
type exchange struct {
	question, reply engine.Text
	outcome         engine.Outcome
}

// thisTurn is the present request as the thread shows it.
func (s *conversation) thisTurn() turn {
	return turn{strings.TrimSpace(s.text), s.exchanges, s.session.Items(), s.asJudged()}
}

// log keeps a request that was sent.
func (s *conversation) log() {
	const most = 100
	if t := s.thisTurn(); s.sent && len(t.items) > 0 {
		s.thread = append(slices.Clip(s.thread[max(len(s.thread)-most+1, 0):]), t)
	}
}

// note keeps a reply for the thread, under what it answered.
func (s *conversation) note(item engine.Item, a engine.Answer) {
	e := exchange{question: item.Action.Asks(), reply: engine.Verbatim(a.Text), outcome: max(item.Verdict.Outcome, engine.Preview)}
	cards := item.Verdict.Cards(item.Action)
	switch a.Kind {
	case engine.AnswerSwap:
		e.reply = item.Action.Alternatives[a.Index].Summary
	case engine.AnswerPriority:
		e.question, e.reply = engine.Say("surface.ask_priority"), item.Action.Tension.Sides[a.Index].Value
	case engine.AnswerReject:
		e.reply = engine.Say("playground.rejected").With("premise", cards[a.Index].Text)
	case engine.AnswerEdit, engine.AnswerReword:
	default:
		return
	}
	if t := item.Action.Tension; e.question.IsZero() && t != nil && t.Chosen == nil {
		e.question = engine.Say("surface.ask_priority")
	} else if e.question.IsZero() {
		e.question = item.Action.Summary
	}
	s.exchanges = append(slices.Clip(s.exchanges), e)
}

// heard returns what the person has said in the thread, and the actions that it came to.
func (s *conversation) heard() (turns []string, actions []engine.Action) {
	actions = []engine.Action{}
	for _, t := range s.thread {
		if !strings.HasPrefix(t.text, commandMark+" ") {
			turns = append(turns, t.text)
			for _, e := range t.exchanges {
				if e.reply.Words != "" {
					turns = append(turns, e.reply.Words)
				}
			}
		}
		for _, item := range t.items {
			actions = append(actions, item.Action)
		}
	}
	return turns, actions
}

// threadLines draws the turns before the input line, oldest first.
func (m *Model) threadLines(f tab.Frame) (lines []string) {
	turns := m.thread
	if m.folded {
		turns = append(slices.Clip(turns), m.thisTurn())
	}
	for _, one := range turns {
		lines = slices.Concat(lines, spoken(f, one.text), exchangeLines(f, one.exchanges))
		for _, item := range one.items {
			lines = append(lines, resultLines(f, item)...)
		}
		if f.Height >= airy {
			lines = append(lines, "")
		}
	}
	return lines
}

// threadView shows the end of the thread in at most room lines, or further back if the person has scrolled.
func (m *Model) threadView(f tab.Frame, room int) []string {
	inner := f
	inner.Width -= draw.PaneInset
	lines := m.threadLines(inner)
	room = max(min(room, len(lines)), 0)
	m.back = max(min(m.back, len(lines)-room), 0)
	var pane draw.Pane
	pane.Scroll(len(lines)-room-m.back, len(lines), room)
	return draw.Area(zoneThread, pane.View(f.Theme, lines, f.Width, room))
}

func spoken(f tab.Frame, words string) []string {
	const most = 3
	t := f.Theme
	lines := t.Text.Wrap(draw.Clean(text.Clip(words, most*f.Width)), f.Width-2)
	if len(lines) > most {
		lines = append(lines[:most-1], t.Muted.Paint(t.Ellipsis))
	}
	return draw.Hang(t.Muted.Paint(t.Prompt)+" ", lines)
}

func exchangeLines(f tab.Frame, exchanges []exchange) (lines []string) {
	t := f.Theme
	for _, e := range exchanges {
		mark := "  " + t.OutcomeInk(e.outcome).Paint(t.OutcomeMark(e.outcome)) + " "
		lines = slices.Concat(lines, draw.Hang(mark, t.Muted.Wrap(draw.Words(f.Printer, e.question), f.Width-4)),
			spoken(f, f.Printer.Text(e.reply)))
	}
	return lines
}

// resultLines says how an action ended, and what a correction changed in it.
func resultLines(f tab.Frame, item engine.Item) []string {
	const badges = 11
	t, p := f.Theme, f.Printer
	words := draw.Title(p, item.Action)
	if question := item.Action.Asks(); item.Status == engine.Waiting && !question.IsZero() {
		words = draw.Words(p, question)
	}
	head := "  " + text.Pad(badge(f, item), badges) + " "
	lines := t.Muted.Wrap(words, f.Width-text.Width(head))
	for _, change := range changes(item.Action) {
		lines = append(lines, t.Accent.Wrap(draw.Words(p, change.With("arrow", engine.Verbatim(t.Arrow))), f.Width-text.Width(head))...)
	}
	return draw.Hang(head, lines)
}

// changes lists the values that the last correction replaced.
func changes(a engine.Action) (all []engine.Text) {
	for _, card := range a.Assumptions {
		if !card.Was.IsZero() && !card.Shown.IsZero() {
			all = append(all, engine.Say("playground.change").With("was", card.Was).With("now", card.Shown))
		}
	}
	return all
}
