package tab

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/read"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
)

// Dialog puts a form in front of the tabs, or with none takes it away.
type Dialog struct{ Form Tab }

// Adopt takes a new reading of the files.
func (s *Shared) Adopt(d *design.Design) {
	if s.Design, s.Specimens = d, d.Scenes(); d.Files.Fixed != nil {
		return
	}
	// A design with no situation knows nothing, and is not given the sample.
	if s.Policy = d.Policy; d.Files.Dir != "" || d.Situation != nil {
		s.Situation = cmp.Or(d.Situation, &engine.Situation{})
	}
	reader := d.Reader()
	// Another goroutine may be reading with the old one, so it is not changed in place.
	if old, ok := s.Reader.(*read.Reader); ok {
		*reader = *old
		reader.Words, reader.Situation = d.Words, d.Situation
	}
	s.Reader = reader
}

// Wrote reads the files again after the screen has changed one, and tells the tabs and the person.
func (s *Shared) Wrote(done engine.Text) tea.Cmd {
	s.Adopt(s.Design.Reload())
	return tea.Batch(draw.Send(Reloaded{}), draw.Send(Notice{Text: done}))
}

// Revise changes the design's policy file.
func (s *Shared) Revise(change func(engine.Policy) engine.Policy) (tea.Cmd, error) {
	if err := s.Design.Revise(change); err != nil {
		return nil, err
	}
	return s.Wrote(i18n.Msg("design.wrote", i18n.Arg("file", s.Design.Files.Found().Policy))), nil
}

// SaveTuning writes the settings that were changed on screen into the design's policy.
func (s *Shared) SaveTuning() tea.Cmd {
	switch {
	case s.Design.Files.Dir == "":
		return draw.Send(Notice{Text: engine.Say("design.needed"), Bad: true})
	case s.Tuning.ForNewScene().Len() == 0:
		return draw.Send(Notice{Text: engine.Say("design.untuned"), Bad: true})
	}
	cmd, err := s.Revise(s.Tuning.Policy)
	if err != nil {
		return draw.Send(Notice{Text: i18n.Describe(err), Bad: true})
	}
	s.Tuning = whatif.Tuning{}
	return cmd
}
