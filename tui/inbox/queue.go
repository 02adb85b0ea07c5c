package inbox

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	transport "github.com/negotiation-gate/gate/internal/host/inbox"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives/surface"
)

const (
	// followUpWait is how long a request keeps the screen for its next question.
	followUpWait = time.Second
	// summonsWait is how long an inbox opened for a question waits for it.
	summonsWait = 10 * time.Second
)

// source is where questions and news come from.
type source struct {
	arrivals <-chan *transport.Waiting
	journal  *journal.Journal
	bounds   engine.Retention
}

// question is one waiting question.
type question struct {
	transport.Question
	// request is what the person last said to the agent that asks.
	request string
	gone    <-chan struct{}
	reply   func(engine.Reply) error
}

func (s source) receive(w *transport.Waiting) *question {
	// Without the journal the question can still be answered.
	session, _ := s.journal.Session(w.Session)
	// The request stands above the question here, so it needs no card too.
	if q := &w.Prompt.Question; session.Request != "" && len(q.Cards) > 1 {
		q.Cards = slices.DeleteFunc(q.Cards, func(c engine.Card) bool { return c.Text.Key == "card.request" })
	}
	return &question{Question: w.Question, request: oneLine(session.Request), gone: w.Gone(), reply: w.Answer}
}

func oneLine(s string) string { return draw.Clean(strings.Join(strings.Fields(s), " ")) }

func projectOf(dir string) string { return draw.Clean(filepath.Base(dir)) }

func (q *question) title(p i18n.Printer) string { return draw.Label(p, q.Prompt.Question.Action) }

// answer sends the person's answer, and returns what became of the question.
func (q *question) answer(msg surface.AnswerMsg) news {
	switch kind := msg.Answer.Kind; {
	case q.reply(engine.Reply{Answer: msg.Answer, Passphrase: msg.Passphrase}) != nil:
		return q.vanished()
	case kind == engine.AnswerYes && q.Prompt.Question.Final && q.Prompt.Question.Approver == "":
		return q.news(approved)
	case kind == engine.AnswerNo:
		return q.news(declined)
	}
	return q.news(continued)
}

func (q *question) vanished() news {
	if time.Until(q.Expires) < time.Second {
		return q.news(expired)
	}
	return q.news(withdrawn)
}

func (q *question) news(f fate) news {
	return news{at: time.Now(), fate: f, dir: q.Cwd, action: q.Prompt.Question.Action}
}

// goesOn reports whether another question of the same request is likely to follow.
func (q *question) goesOn(f fate) bool { return f == continued || f == approved && q.More > 0 }

// put shows the question on a surface, with the answers that make sense for it.
func (q *question) put(s *surface.Model) {
	s.OfferSession, s.OfferAlways, s.OwnWords = q.Session != "", true, q.OwnWords
	s.Ask(q.Prompt.Question)
}

// queue holds the waiting questions, oldest request first.
type queue []*question

func (all *queue) add(q *question) {
	i := len(*all)
	for i > 0 && (*all)[i-1].Since.After(q.Since) {
		i--
	}
	*all = slices.Insert(*all, i, q)
}

// remove reports whether q was waiting.
func (all *queue) remove(q *question) bool {
	i := slices.Index(*all, q)
	if i >= 0 {
		*all = slices.Delete(*all, i, i+1)
	}
	return i >= 0
}

// span says roughly how long a time is.
func span(p i18n.Printer, d time.Duration) string {
	switch {
	case d < time.Minute:
		return p.T("inbox.seconds", i18n.N(int(max(d, 0).Seconds())))
	case d < time.Hour:
		return p.T("inbox.minutes", i18n.N(int(d.Minutes())))
	}
	return p.T("inbox.hours", i18n.N(int(d.Hours())))
}
