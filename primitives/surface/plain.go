package surface

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/draw"
	"github.com/negotiation-gate/gate/primitives"
)

// Plain returns the whole surface as lines for a screen reader. The values of a
// priority, the alternatives and the cards are numbered, in that order.
func (m Model) Plain() []string {
	if m.status == 0 {
		return nil
	}
	m.arrange(m.Width)
	p := m.Printer
	lines := append([]string{m.state()}, m.preview.Plain(1+m.sides())...)
	add := func(heading string, block ...string) {
		if len(block) > 0 {
			lines = append(append(lines, heading), block...)
		}
	}
	if m.question.Verdict.ShowsSignal() {
		lines = append(lines, m.signal(0).Plain())
	}
	lines = append(lines, m.chosen())
	if m.choosing() {
		add(m.questionLine(), m.toggle.Plain(1)...)
	}
	add(p.T("surface.assumptions"), m.cards.Plain(m.sides()+m.preview.Len())...)
	for _, f := range m.packetFields() {
		lines = append(lines, p.T("surface.plain_field", i18n.Arg("label", f.label), i18n.Arg("value", f.value)))
	}
	if m.lacksPacket() {
		lines = append(lines, p.T("surface.no_packet"))
	}
	add(m.reasonsHeading(), draw.Indent("- ", m.reasons())...)
	for _, line := range m.Detail {
		lines = append(lines, ansi.Strip(line))
	}
	return slices.DeleteFunc(append(lines, draw.Words(p, m.notice)), func(line string) bool { return line == "" })
}

func (m Model) sides() int {
	if m.choosing() {
		return m.toggle.Len()
	}
	return 0
}

// Prompt puts the question as plain lines, and asks until it has an answer. An empty
// line is no answer, and an error from the console is never a yes.
func (m Model) Prompt(ctx context.Context, c primitives.Console) (AnswerMsg, error) {
	for _, line := range m.Plain() {
		if err := c.Say(line); err != nil {
			return AnswerMsg{}, err
		}
	}
	m.arrange(m.Width)
	m.since = time.Now()
	for m.asking() {
		line, err := c.Ask(ctx, m.plainPrompt())
		if err != nil {
			return AnswerMsg{}, err
		}
		msg, answered, err := m.interpret(ctx, c, fold(line))
		if err != nil {
			return AnswerMsg{}, err
		}
		if answered {
			msg.serial = m.serial
			return msg, nil
		}
		m.since = time.Now() // A yes hard on another line is part of a paste.
	}
	return AnswerMsg{}, nil
}

func (m Model) plainPrompt() string {
	p := m.Printer
	var choices []string
	offer := func(typed string, does engine.Key) {
		choices = append(choices, typed+" = "+p.T(does))
	}
	if m.choosing() {
		offer("1/2", "surface.key_prefer")
	}
	for _, b := range m.buttons() {
		if b.kind == engine.AnswerYes && m.question.Deliberate {
			offer(yesEnglish, b.label)
		} else {
			offer(b.key.Help().Key, b.label)
		}
	}
	offer(m.KeyMap.Preview.Edit.Help().Key, "surface.key_edit")
	if m.preview.Len()+m.cards.Len() > 1 {
		offer(p.T("surface.plain_number"), "surface.plain_pick")
	}
	return m.questionLine() + " (" + strings.Join(choices, p.T("name.list_separator")) + ") "
}

func (m Model) interpret(ctx context.Context, c primitives.Console, typed string) (AnswerMsg, bool, error) {
	if isNo(typed) {
		return AnswerMsg{Answer: engine.Answer{Kind: engine.AnswerNo}}, true, nil
	}
	if m.tooSoon() {
		return AnswerMsg{}, false, c.Say(m.Printer.T("surface.too_soon"))
	}
	for _, b := range m.buttons() {
		if b.kind == engine.AnswerYes && (isYes(typed) || slices.Contains(b.key.Keys(), typed)) {
			return m.plainYes(ctx, c, b.standing, isYes(typed))
		}
	}
	answer, answered, err := m.plainChoice(ctx, c, typed)
	return AnswerMsg{Answer: answer}, answered, err
}

func (m Model) plainYes(ctx context.Context, c primitives.Console, standing engine.Standing, spelt bool) (AnswerMsg, bool, error) {
	msg := AnswerMsg{Answer: engine.Answer{Kind: engine.AnswerYes, Standing: standing, Deliberate: spelt, Informed: true}}
	switch {
	case m.question.Approver != "":
		m.entry.kind = passphrase
		secret, err := c.AskSecret(ctx, m.entryPrompt()+" ")
		msg.Passphrase, msg.Answer.Deliberate = secret, true
		return msg, secret != "", err
	case m.question.Deliberate && !spelt:
		return AnswerMsg{}, false, c.Say(m.Printer.T("surface.in_full"))
	}
	return msg, true, nil
}

func (m Model) plainChoice(ctx context.Context, c primitives.Console, typed string) (engine.Answer, bool, error) {
	if slices.Contains(m.KeyMap.Preview.Edit.Keys(), typed) {
		return m.preview.Prompt(ctx, c, 0)
	}
	n, _ := strconv.Atoi(typed) // What is no number matches no choice.
	switch row := n - m.sides(); {
	case n < 1 || row >= m.preview.Len()+m.cards.Len():
		return engine.Answer{}, false, c.Say(m.Printer.T("surface.plain_again"))
	case row < 1:
		return engine.Answer{Kind: engine.AnswerPriority, Index: n - 1}, true, nil
	case row < m.preview.Len():
		return m.preview.Prompt(ctx, c, row)
	default:
		return m.cards.Prompt(ctx, c, row-m.preview.Len())
	}
}
