// Package surface composes the primitives into one whole question: the editable preview,
// the verdict's primitive, the agent's packet, why the Gate is asking, and the answers.
// Give it an [engine.Question], and it emits an [AnswerMsg].
//
// Nothing approves by accident. Letters go to a reply line and do nothing until Enter, and
// Yes is never preselected. Text that was pasted, or begun before the question could be
// seen, is never a yes. An action that is harmful and final takes the whole word.
package surface

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/primitives/cards"
	"github.com/negotiation-gate/gate/primitives/preview"
	"github.com/negotiation-gate/gate/primitives/toggle"
)

// DefaultGrace is how long a new question takes no answer but a no.
const DefaultGrace = draw.Settling

// AnswerMsg is the person's answer to the question.
type AnswerMsg struct {
	Answer engine.Answer
	// Passphrase comes with a yes to a question that names an approver. The caller
	// verifies it, and only then sets Answer.Approver.
	Passphrase string

	serial int
}

// part is a section of the surface that the cursor can be in, in the order they are drawn.
type part uint8

const (
	inPreview part = iota
	inToggle
	inCards
	inReply
	inButtons
)

// Model is a surface. Its exported fields may be changed at any time.
type Model struct {
	Printer i18n.Printer
	Styles  primitives.Styles
	KeyMap  KeyMap
	// Width is exact. Height is a maximum, beyond which the body scrolls; 0 sets none.
	Width, Height int
	// Grace is how long a new question takes no answer but a no.
	Grace time.Duration
	// OfferSession and OfferAlways offer a standing yes, where one would lift the question.
	OfferSession, OfferAlways bool
	// OwnWords says that the action comes from the person's own words, so what they reply
	// is an edit of it. Otherwise an agent stands behind it, and their words come with a no.
	OwnWords bool
	// Detail is styled lines to show after the reasons, such as a diff. They are
	// trusted as they are, and should be at most Width-8 cells wide.
	Detail []string

	focused bool
	serial  int
	shown
}

// shown is the state that belongs to one question.
type shown struct {
	question engine.Question
	status   engine.Status
	since    time.Time
	answered bool
	notice   engine.Text

	preview preview.Model
	toggle  toggle.Model
	cards   cards.Model
	part    part
	button  int
	clicked time.Time // When Yes had its first click.

	reply      replyLine
	passphrase *draw.Field     // Set while an approver's yes waits for it.
	standing   engine.Standing // Set during the second step of a standing yes.

	pane draw.Pane
	seen int // Lines of the body that have been on the screen.
}

// New returns a surface that shows nothing until [Model.Ask] or [Model.Show].
func New(p i18n.Printer) Model {
	return Model{Printer: p, Styles: primitives.DefaultStyles(), KeyMap: DefaultKeyMap(), Width: 80, Grace: DefaultGrace}
}

// Ask puts a new question, forgetting everything about the last.
func (m *Model) Ask(q engine.Question) { m.reset(q, engine.Waiting) }

// Show draws an action that needs no answer: it goes ahead, is blocked, or has been settled.
func (m *Model) Show(item engine.Item) {
	m.reset(engine.Question{
		Action: item.Action, Verdict: item.Verdict, Revised: item.Revised, Reasons: item.Verdict.Reasons(item.Action),
	}, item.Status)
	m.answered = true
}

func (m *Model) reset(q engine.Question, status engine.Status) {
	m.serial++
	m.shown = shown{
		question: q, status: status, since: time.Now(), part: inReply, reply: newReplyLine(),
		preview: preview.New(m.Printer, q.Action, q.Verdict),
		cards:   cards.New(m.Printer, shownCards(q)),
	}
	if q.Action.Tension != nil {
		m.toggle = toggle.New(m.Printer, *q.Action.Tension)
	}
}

// shownCards returns all the cards or none, since an answer names a card by its index.
// Where they are not the primitive, they are shown only if they add to the preview.
func shownCards(q engine.Question) []engine.Card {
	switch {
	case (q.Stage == engine.StagePriority || q.Action.Choosing() && q.Action.Incomplete()) && len(q.Action.Claims) == 0:
		return nil
	case q.Primitive == engine.AssumptionCards, slices.ContainsFunc(q.Cards, addsToPreview):
		return q.Cards
	}
	return nil
}

func addsToPreview(c engine.Card) bool { return c.Text.Key != "card.domain" }

// Awaits reports whether msg answers the question now shown. One that does not was
// overtaken by another question, and must be dropped.
func (m Model) Awaits(msg AnswerMsg) bool { return msg.serial == m.serial }

// Notify shows one line under the question until the next key.
func (m *Model) Notify(line string) { m.notice = engine.Verbatim(line) }

// Focus lets the surface take keys.
func (m *Model) Focus() { m.focused = true }

// Blur stops it taking keys.
func (m *Model) Blur() { m.focused = false }

// Focused reports whether the surface takes keys.
func (m Model) Focused() bool { return m.focused }

// Typing reports whether letters are text, as they are while a question waits.
func (m Model) Typing() bool { return m.asking() && !m.answered }

// Editing reports whether a field or a step beyond the reply line is open, which Esc closes.
func (m Model) Editing() bool {
	return m.preview.Typing() || m.cards.Typing() || m.passphrase != nil || m.standing != 0 && !m.answered
}

// Edit opens the reading, or the command, for the person to change.
func (m *Model) Edit() {
	m.preview.SetCursor(0)
	m.forward(inPreview, tea.KeyMsg{Type: tea.KeyEnter})
}

func (m Model) asking() bool { return m.status == engine.Waiting && m.question.Stage != 0 }

func (m Model) choosing() bool {
	return m.question.Stage == engine.StagePriority && m.question.Action.Tension != nil
}

// wantsValue reports whether the question is for a missing role. Until it has one, there is nothing to weigh.
func (m Model) wantsValue() bool { return m.asking() && len(m.question.Action.Missing) > 0 }

// picking reports whether the question is which of the alternatives is meant.
func (m Model) picking() bool { return m.asking() && !m.choosing() && m.question.Action.Choosing() }

// arrange passes the surface's settings and focus down to its parts.
func (m *Model) arrange(width int) {
	const operationShare = 4 // A long operation starts with a quarter of the height.
	m.preview.Printer, m.preview.Styles, m.preview.KeyMap, m.preview.Width = m.Printer, m.Styles, m.KeyMap.Preview, width
	m.toggle.Printer, m.toggle.Styles, m.toggle.KeyMap, m.toggle.Width = m.Printer, m.Styles, m.KeyMap.Toggle, width-2
	m.cards.Printer, m.cards.Styles, m.cards.KeyMap, m.cards.Width = m.Printer, m.Styles, m.KeyMap.Cards, width
	m.preview.ReadOnly, m.preview.HideFacts = !m.asking(), m.question.Verdict.ShowsSignal() || m.wantsValue()
	m.preview.OperationRows = max(m.Height/operationShare, 4)

	m.preview.Blur()
	m.toggle.Blur()
	m.cards.Blur()
	switch {
	case !m.focused || m.passphrase != nil:
	case m.part == inPreview:
		m.preview.Focus()
	case m.part == inToggle:
		m.toggle.Focus()
	case m.part == inCards:
		m.cards.Focus()
	}
}
