package playground

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/situation"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/author"
)

// asJudged returns the present request as it was first judged, with the answers given since. Its policy is untuned.
func (s *conversation) asJudged() specimens.Turn {
	if len(s.kept.Answers) > 0 {
		return s.kept
	}
	tuned := s.tuning.Apply(s.shared.Scene)
	tuned.Facts.Policy = s.shared.Scene.Facts.Policy
	return specimens.Turn{Input: s.text, Actions: slices.Clone(tuned.Actions), Facts: tuned.Facts}
}

// keepScene opens the form that saves the conversation, or its last turn, as a specimen.
func (m *Model) keepScene() tea.Cmd {
	var turns []specimens.Turn
	for _, t := range append(slices.Clip(m.thread), m.thisTurn()) {
		if len(t.kept.Actions) > 0 {
			t.kept.Facts.Policy = m.shared.Tuning.Policy(t.kept.Facts.Policy)
			turns = append(turns, t.kept)
		}
	}
	if len(turns) == 0 {
		return complain(engine.Say("playground.no_scene"))
	}
	return author.Save(m.shared, turns)
}

// keepPolicy saves the tuned settings: into a design's own policy, or else as a new file.
func (m *Model) keepPolicy() tea.Cmd {
	if m.designing() {
		return m.shared.SaveTuning()
	}
	tuned := policy.Marshal(m.shared.Tuning.Policy(m.shared.Policy))
	if bytes.Equal(tuned, policy.Marshal(engine.DefaultPolicy())) {
		return complain(engine.Say("playground.no_settings"))
	}
	path, err := createNumbered("gate-policy", ".yaml", tuned)
	if err != nil {
		return complain(engine.Say("playground.not_kept").With("cause", i18n.Describe(err)))
	}
	return notify(i18n.Msg("playground.kept_policy", i18n.Arg("path", path)))
}

// keepSituation saves the situation as it is on screen: into a design's own file, or else as a new one.
func (m *Model) keepSituation() tea.Cmd {
	// A specimen's situation is not the design's, and must not replace it.
	if m.designing() && m.stagedSituation() == nil {
		path, err := m.shared.Design.ReviseSituation(*m.situation())
		if err != nil {
			return complain(engine.Say("playground.not_kept").With("cause", i18n.Describe(err)))
		}
		return m.shared.Wrote(i18n.Msg("design.wrote", i18n.Arg("file", path)))
	}
	path, err := createNumbered("gate-situation", ".yaml", situation.Marshal(*m.situation()))
	if err != nil {
		return complain(engine.Say("playground.not_kept").With("cause", i18n.Describe(err)))
	}
	return notify(i18n.Msg("playground.kept_situation", i18n.Arg("path", path)))
}

// createNumbered writes a new file. It never overwrites: a name in use gets a number.
func createNumbered(name, extension string, content []byte) (string, error) {
	for n, suffix := 2, ""; ; n, suffix = n+1, "-"+strconv.Itoa(n) {
		path := name + suffix + extension
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = file.Write(content)
		if err = errors.Join(err, file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path)) // Half a policy would be a looser one.
		}
		return path, nil
	}
}
