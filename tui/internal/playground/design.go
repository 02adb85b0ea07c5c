package playground

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/author"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

func (s *conversation) designing() bool { return s.shared.Design.Files.Dir != "" }

// teach opens the form for what the words of the selected action should have been read as.
func (m *Model) teach() tea.Cmd {
	if m.starting() || !m.ownWords() || len(m.reading.Actions) == 0 {
		return complain(engine.Say("teach.nothing"))
	}
	i, phrase := min(m.selected(), len(m.reading.Actions)-1), m.text
	if clauses := m.reading.Clauses; len(slices.Compact(slices.Clone(clauses))) > 1 && i < len(clauses) && clauses[i].End <= len(phrase) {
		phrase = phrase[clauses[i].Start:clauses[i].End]
	}
	return author.Teach(m.shared, phrase, m.reading.Actions[i])
}

// rejudge judges the present words again if the policy, the intents or the situation have been saved with a change.
func (m *Model) rejudge(f tab.Frame) {
	before := m.design
	if m.design = m.shared.Design; m.design.JudgesLike(before) {
		return
	}
	for i := range m.thread {
		kept := &m.thread[i].kept.Facts.Policy
		agreed := kept.Agreements[min(len(before.Policy.Agreements), len(kept.Agreements)):]
		*kept = m.shared.Policy
		kept.Agreements = slices.Concat(kept.Agreements, agreed)
	}
	// What was answered was answered about another reading, so it is neither kept nor learnt from.
	m.known, m.sent = nil, false
	clear(m.start.read)
	if m.staged() {
		m.open(m.scene.run.Specimen, m.scene.step, f)
		return
	}
	if m.reread(); m.focus == questionPanel {
		m.focus = inputPanel
	}
}

// ownTries offers a phrase of each of a design's first intents, in place of the built-in sentences.
func (m *Model) ownTries(f tab.Frame) []choice {
	const most = 8
	var all []choice
	for _, intent := range m.shared.Design.Words.OwnIntents() {
		if m.designing() && len(all) < most {
			all = append(all, choice{label: draw.Clean(intent.Example), note: text.Clip(draw.Words(f.Printer, intent.Label), 24)})
		}
	}
	return all
}

// intentName is the label that a designer gave an intent, or else its name.
func (s *conversation) intentName(p i18n.Printer, a engine.Action) string {
	for _, intent := range s.shared.Design.Words.OwnIntents() {
		if intent.Name == a.Intent {
			return draw.Words(p, intent.Label)
		}
	}
	return draw.Clean(cmp.Or(a.Intent, a.Pattern))
}
