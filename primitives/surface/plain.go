package surface

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
)

// Plain returns the whole surface as lines for a screen reader. The values of a
// priority, the alternatives, the cards and the other choices are numbered, in that order.
func (m Model) Plain() []string {
	if m.status == 0 {
		return nil
	}
	m.arrange(m.Width)
	p := m.Printer
	m.preview.ReadOnly = m.preview.ReadOnly || m.takesNumber()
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
	first := m.sides() + m.preview.Len()
	if m.takesNumber() {
		first = 0
	}
	add(p.T("surface.assumptions"), m.cards.Plain(first)...)
	add(p.T("surface.also"), draw.Indent("- ", m.also())...)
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

// takesNumber reports whether a number is the missing value, and so cannot pick an item.
func (m Model) takesNumber() bool {
	return m.wantsValue() && !m.picking() && !m.choosing() &&
		slices.Contains([]engine.Slot{engine.SlotAmount, engine.SlotCount, engine.SlotTime}, m.question.Action.Missing[0])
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
	for m.asking() {
		m.since = time.Now()
		line, err := c.Ask(ctx, m.plainPrompt())
		var stray engine.Key
		switch {
		case errors.Is(err, primitives.ErrStray), err == nil && m.tooSoon():
			stray = "surface.plain_stray"
		case err != nil:
			return AnswerMsg{}, err
		}
		msg, err := m.interpret(ctx, c, strings.TrimSpace(line), stray)
		if err != nil {
			return AnswerMsg{}, err
		}
		if msg.Answer.Kind != 0 {
			msg.serial = m.serial
			return msg, nil
		}
	}
	return AnswerMsg{}, nil
}

// items counts what [Model.Plain] numbers. The edit and the standing yeses come next.
func (m Model) items() int { return m.sides() + m.preview.Len() - 1 + m.cards.Len() }

func (m Model) plainPrompt() string {
	p := m.Printer
	choices := []string{p.T(m.replyHint())}
	if m.standing == 0 && !m.takesNumber() {
		if m.items() > m.sides() {
			choices = append(choices, p.T("surface.plain_pick"))
		}
		for i, b := range append([]button{{label: "surface.key_edit"}}, m.standingOffers()...) {
			choices = append(choices, strconv.Itoa(m.items()+1+i)+" = "+p.T(b.label))
		}
	}
	return m.questionLine() + " (" + strings.Join(choices, p.T("surface.plain_separator")) + ") "
}

// interpret acts on one line. An answer with no kind means that the question stands.
func (m *Model) interpret(ctx context.Context, c primitives.Console, line string, stray engine.Key) (AnswerMsg, error) {
	reply := primitives.ReadReply(line, m.question.Deliberate && m.question.Approver == "")
	switch {
	case reply == primitives.ReplyEmpty:
		return AnswerMsg{}, nil
	case reply == primitives.ReplyNo && m.standing != 0:
		m.standing = 0
		return AnswerMsg{}, nil
	case reply == primitives.ReplyNo:
		return AnswerMsg{Answer: engine.Answer{Kind: engine.AnswerNo}}, nil
	case reply == primitives.ReplyWords && m.tooSoon():
		return AnswerMsg{}, c.Say(m.Printer.T("surface.too_soon"))
	case reply == primitives.ReplyWords:
		answer, err := m.plainChoice(ctx, c, line)
		return AnswerMsg{Answer: answer}, err
	}
	if refusal := m.refusal(reply, stray); refusal != "" {
		return AnswerMsg{}, c.Say(m.Printer.T(refusal))
	}
	yes := engine.Answer{Kind: engine.AnswerYes, Standing: m.standing, Informed: true}
	if m.question.Approver == "" {
		yes.Deliberate = primitives.ReadReply(line, true) == primitives.ReplyYes
		return AnswerMsg{Answer: yes}, nil
	}
	secret, err := c.AskSecret(ctx, m.passphrasePrompt()+" ")
	if yes.Deliberate = true; secret == "" {
		return AnswerMsg{}, err
	}
	return AnswerMsg{Answer: yes, Passphrase: secret}, err
}

// plainChoice takes a number for the item that has it, and anything else as the person's words.
func (m *Model) plainChoice(ctx context.Context, c primitives.Console, line string) (engine.Answer, error) {
	n, _ := strconv.Atoi(text.Fold(line))
	row, offers := n-m.sides(), m.standingOffers()
	var (
		answer  engine.Answer
		changed bool
		err     error
	)
	switch edit := m.items() + 1; {
	case row < 1, n > edit+len(offers), m.standing != 0, m.takesNumber():
		return m.inWords(line), nil
	case n > edit:
		m.standing = offers[n-edit-1].standing
	case n == edit:
		answer, changed, err = m.preview.Prompt(ctx, c, 0)
	case row < m.preview.Len():
		answer, changed, err = m.preview.Prompt(ctx, c, row)
	default:
		answer, changed, err = m.cards.Prompt(ctx, c, row-m.preview.Len())
	}
	if !changed {
		return engine.Answer{}, err
	}
	return answer, err
}
