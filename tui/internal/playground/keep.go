package playground

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// keepScene saves the scene as a specimen that expects what the engine says of it now.
func (m *Model) keepScene(f tab.Frame) tea.Cmd {
	tuned := m.tuning.Apply(m.shared.Scene)
	if len(tuned.Actions) == 0 {
		return complain(engine.Say("playground.no_scene"))
	}
	draft := specimens.Draft{Turns: []specimens.Turn{{Input: m.text, Actions: tuned.Actions, Facts: tuned.Facts}}}
	draft.Runner.Policy = m.shared.Tuning.Policy(m.shared.Policy)
	path, err := draft.Save(m.config.SpecimenDir, f.Printer.Lang())
	return saved("playground.kept_scene", path, err)
}

// keepPolicy saves the tuned settings.
func (m *Model) keepPolicy() tea.Cmd {
	tuned := policy.Marshal(m.shared.Tuning.Policy(m.shared.Policy))
	if bytes.Equal(tuned, policy.Marshal(engine.DefaultPolicy())) {
		return complain(engine.Say("playground.no_settings"))
	}
	path, err := createNumbered("gate-policy", ".yaml", tuned)
	return saved("playground.kept_policy", path, err)
}

func saved(message engine.Key, path string, err error) tea.Cmd {
	if err != nil {
		return complain(engine.Say("playground.not_kept").With("cause", i18n.Describe(err)))
	}
	return notify(i18n.Msg(message, i18n.Arg("path", path)))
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
