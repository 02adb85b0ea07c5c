package surface

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
)

// button is an answer that the arrows or the mouse can reach.
type button struct {
	label    engine.Key
	kind     engine.AnswerKind
	standing engine.Standing
}

func (m Model) buttons() []button {
	no := button{label: "surface.no", kind: engine.AnswerNo}
	// "No" answers only a question of yes or no.
	if m.choosing() || m.question.Unread || m.picking() && m.standing == 0 {
		return []button{{label: "surface.drop", kind: engine.AnswerNo}}
	}
	buttons := []button{{label: "surface.yes", kind: engine.AnswerYes}, no}
	if m.standing != 0 {
		buttons[1].label = "surface.back"
		return buttons
	}
	return append(buttons, m.standingOffers()...)
}

func (m Model) standingOffers() []button {
	var offers []button
	lifts := m.question.Liftable && m.question.Stage == engine.StageOperation && !m.question.Unread
	if lifts && m.OfferSession {
		offers = append(offers, button{"surface.yes_session", engine.AnswerYes, engine.ForSession})
	}
	if lifts && m.OfferAlways {
		offers = append(offers, button{"surface.yes_always", engine.AnswerYes, engine.ForGood})
	}
	return offers
}

func (m Model) noButton() int {
	return slices.IndexFunc(m.buttons(), func(b button) bool { return b.kind == engine.AnswerNo })
}

// selectedButton falls back on No if the caller has since withdrawn the selected offer.
func (m Model) selectedButton() int {
	if m.button >= len(m.buttons()) {
		return m.noButton()
	}
	return m.button
}

func (m *Model) push(b button) tea.Cmd {
	switch {
	case b.kind == engine.AnswerNo:
		return m.decline()
	case b.standing != 0:
		m.secondStep(b.standing)
	case m.question.Deliberate && m.question.Approver == "":
		m.part, m.notice = inReply, engine.Say("surface.in_full")
	default:
		return m.approve(false)
	}
	return nil
}

// secondStep asks again, with a sentence that says what the standing yes covers. Zero goes back.
func (m *Model) secondStep(standing engine.Standing) {
	m.standing, m.part, m.since, m.clicked = standing, inReply, time.Now(), time.Time{}
}

// click takes two clicks for a yes. A terminal passes on the click that gives it the focus,
// and few of them say that it was one.
func (m *Model) click(i int) tea.Cmd {
	const forgotten = 5 * time.Second
	b, since := m.buttons()[i], time.Since(m.clicked)
	again := since >= m.Grace && since < forgotten
	if b.kind == engine.AnswerNo || b.standing != 0 || again {
		m.notice = engine.Text{}
		return m.push(b)
	}
	// The cursor stays away from Yes, where a stray Enter would press it.
	m.clicked, m.notice = time.Now(), engine.Say("surface.click_again")
	return nil
}
