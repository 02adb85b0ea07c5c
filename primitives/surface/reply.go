package surface

import (
	"strconv"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
)

// replyLine is where letters go.
type replyLine struct {
	field draw.Field
	// stray says why the text may not have been typed for this question. Such text is never a yes.
	stray   engine.Key
	typedAt time.Time
}

func newReplyLine() replyLine { return replyLine{field: draw.NewField("")} }

// Draft returns what has been typed on the reply line and not yet sent.
func (m Model) Draft() string {
	if !m.asking() || m.answered {
		return ""
	}
	return strings.TrimSpace(m.reply.field.Value())
}

// Overhear takes a key that was probably meant for something else. Its text is kept on the
// reply line and is never a yes. Its Enter sends nothing, and lets the next letter replace the line.
func (m *Model) Overhear(msg tea.KeyMsg) {
	switch {
	case !m.Typing() || m.Editing():
	case draw.Pressed(msg, m.KeyMap.Choose):
		m.reply.field.Selected = true
	case len(msg.Runes) > 0:
		m.write(msg)
		m.reply.stray = "surface.too_soon"
	}
}

// write puts a key on the reply line, wherever the cursor was.
func (m *Model) write(msg tea.KeyMsg) {
	line := &m.reply
	edited := line.field.Update(msg)
	if len(edited.Value()) > draw.FieldLimit {
		m.notice = i18n.Msg("surface.too_long", i18n.N(draw.FieldLimit>>10))
		return
	}
	if edited.Value() == "" || line.field.Selected && len(msg.Runes) > 0 {
		line.stray = ""
	}
	m.part, line.field, line.typedAt = inReply, edited, time.Now()
	switch {
	case edited.Value() == "":
	case msg.Paste:
		line.stray = "surface.pasted"
	case m.tooSoon():
		line.stray = "surface.too_soon"
	}
}

// submit acts on the reply line.
func (m *Model) submit() tea.Cmd {
	line := m.reply
	if m.Grace > 0 && time.Since(line.typedAt) < draw.KeyGap {
		line.stray = "surface.pasted"
	}
	words := m.Draft()
	reply := primitives.ReadReply(words, m.question.Deliberate && m.question.Approver == "")
	if reply == primitives.ReplyEmpty || reply == primitives.ReplyWords && m.tooSoon() {
		m.Overhear(tea.KeyMsg{Type: tea.KeyEnter})
		return nil
	}
	m.reply = newReplyLine()
	switch reply {
	case primitives.ReplyNo:
		return m.decline()
	case primitives.ReplyWords:
		return m.emit(m.inWords(words))
	default:
	}
	if refusal := m.refusal(reply, line.stray); refusal != "" {
		m.notice = engine.Say(refusal)
		return nil
	}
	return m.approve(primitives.ReadReply(words, true) == primitives.ReplyYes)
}

// refusal says why a yes does not count, or is empty if it does.
func (m Model) refusal(reply primitives.Reply, stray engine.Key) engine.Key {
	switch {
	case m.wantsValue():
		return "surface.value_first"
	case m.question.Unread:
		return "surface.nothing_to_approve"
	case m.choosing():
		return "surface.choose_first"
	case stray != "":
		return stray
	case reply == primitives.ReplyShortYes:
		return "surface.in_full"
	}
	return ""
}

// inWords is the answer for a line that is neither yes nor no. It is never a command to run.
func (m Model) inWords(words string) engine.Answer {
	if side, _ := strconv.Atoi(text.Fold(words)); side > 0 && side <= m.sides() {
		return engine.Answer{Kind: engine.AnswerPriority, Index: side - 1}
	}
	if n, _ := strconv.Atoi(text.Fold(words)); m.picking() && n > 0 && n <= len(m.question.Action.Alternatives) {
		return engine.Answer{Kind: engine.AnswerSwap, Index: n - 1}
	}
	if m.corrects() {
		return engine.Answer{Kind: engine.AnswerEdit, Text: words}
	}
	return engine.Answer{Kind: engine.AnswerNo, Text: words}
}

// corrects reports whether words change the reading, and do not go back to an agent.
func (m Model) corrects() bool {
	return (m.OwnWords || m.wantsValue()) && m.question.Action.Operation == ""
}

// decline backs out of the second step, or else answers no with whatever was typed.
func (m *Model) decline() tea.Cmd {
	if m.standing != 0 {
		m.secondStep(0)
		return nil
	}
	answer := engine.Answer{Kind: engine.AnswerNo}
	if primitives.ReadReply(m.Draft(), false) == primitives.ReplyWords {
		answer.Text = m.Draft()
	}
	return m.emit(answer)
}

func (m *Model) approve(spelt bool) tea.Cmd {
	if m.question.Approver == "" {
		return m.emit(m.yes(spelt))
	}
	field := draw.NewField("")
	field.Masked = true
	m.passphrase = &field
	return nil
}

func (m *Model) enterPassphrase(msg tea.KeyMsg) tea.Cmd {
	switch typed := m.passphrase.Value(); {
	case draw.Pressed(msg, m.KeyMap.Cancel):
		m.passphrase = nil
	case !draw.Pressed(msg, m.KeyMap.Choose):
		field := m.passphrase.Update(msg)
		m.passphrase = &field
	case typed != "":
		return m.send(AnswerMsg{Answer: m.yes(true), Passphrase: typed})
	}
	return nil
}

func (m Model) yes(deliberate bool) engine.Answer {
	informed := m.seen >= m.layout().essential && !m.preview.Shortened()
	return engine.Answer{Kind: engine.AnswerYes, Standing: m.standing, Deliberate: deliberate, Informed: informed}
}
