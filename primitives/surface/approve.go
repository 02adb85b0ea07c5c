package surface

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/draw"
	"github.com/negotiation-gate/gate/internal/text"
)

// button is one of the plain answers.
type button struct {
	key      key.Binding
	label    engine.Key
	kind     engine.AnswerKind
	standing engine.Standing
}

func (m Model) buttons() []button {
	k, q := m.KeyMap, m.question
	no := button{k.No, "surface.no", engine.AnswerNo, 0}
	if m.choosing() {
		return []button{no}
	}
	buttons := []button{{k.Yes, "surface.yes", engine.AnswerYes, 0}, no}
	lifts := q.Liftable && q.Stage == engine.StageOperation
	if lifts && m.OfferSession {
		buttons = append(buttons, button{k.Session, "surface.yes_session", engine.AnswerYes, engine.ForSession})
	}
	if lifts && m.OfferAlways {
		buttons = append(buttons, button{k.Always, "surface.yes_always", engine.AnswerYes, engine.ForGood})
	}
	return buttons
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

// entryKind is what a yes must still be followed by.
type entryKind uint8

const (
	typedYes entryKind = iota + 1
	passphrase
)

// entry is the field that stands between a press and a yes.
type entry struct {
	kind     entryKind
	standing engine.Standing
	field    draw.Field
}

func (e entry) open() bool { return e.kind != 0 }

func (m *Model) openEntry(kind entryKind, standing engine.Standing, typed string) {
	m.entry = entry{kind, standing, draw.NewField(typed)}
	m.entry.field.Masked = kind == passphrase
}

// push acts on a button; typed is the letter that pushed it, if one did.
func (m *Model) push(b button, typed string) tea.Cmd {
	switch {
	case b.kind != engine.AnswerYes:
		return m.emit(engine.Answer{Kind: b.kind})
	case m.question.Approver != "":
		m.openEntry(passphrase, b.standing, "")
	case m.question.Deliberate:
		m.openEntry(typedYes, b.standing, typed)
	default:
		return m.emit(m.yes(b.standing, false))
	}
	return nil
}

func (m *Model) enter(msg tea.KeyMsg) tea.Cmd {
	switch {
	case draw.Pressed(msg, m.KeyMap.Cancel):
		m.entry = entry{}
	case draw.Pressed(msg, m.KeyMap.Choose):
		return m.submit()
	case msg.Paste && m.entry.kind == typedYes:
		m.notice = engine.Say("surface.pasted")
	default:
		m.entry.field = m.entry.field.Update(msg)
	}
	return nil
}

func (m *Model) submit() tea.Cmd {
	typed, standing := m.entry.field.Value(), m.entry.standing
	switch {
	case m.entry.kind == passphrase:
		if typed != "" {
			return m.send(AnswerMsg{Answer: m.yes(standing, true), Passphrase: typed})
		}
	case isNo(typed):
		return m.emit(engine.Answer{Kind: engine.AnswerNo})
	case !isYes(typed):
		m.notice = engine.Say("surface.in_full")
	case m.question.Approver != "":
		m.openEntry(passphrase, standing, "")
	default:
		return m.emit(m.yes(standing, true))
	}
	return nil
}

func (m Model) yes(standing engine.Standing, deliberate bool) engine.Answer {
	informed := m.seen >= m.layout().essential && !m.preview.Shortened()
	return engine.Answer{Kind: engine.AnswerYes, Standing: standing, Deliberate: deliberate, Informed: informed}
}

// Either language's word counts whichever is shown, since the keyboard may be in the other.
const yesEnglish, yesJapanese, noEnglish, noJapanese = "yes", "はい", "no", "いいえ"

func fold(typed string) string { return strings.TrimSpace(text.Fold(typed)) }

func isYes(typed string) bool { return fold(typed) == yesEnglish || fold(typed) == yesJapanese }

func isNo(typed string) bool {
	return slices.Contains([]string{"n", noEnglish, noJapanese}, fold(typed))
}

func startsYes(typed string) bool {
	typed = fold(typed)
	return typed != "" && (strings.HasPrefix(yesEnglish, typed) || strings.HasPrefix(yesJapanese, typed))
}
