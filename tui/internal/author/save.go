package author

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/form"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// Save asks for a conversation's title and story and for what should come of each turn, and keeps it as a specimen.
func Save(shared *tab.Shared, turns []specimens.Turn) tea.Cmd {
	const longestTitle = 60
	last := len(turns) - 1
	title, story := form.Text("keep.title_", text.Clip(turns[last].Input, longestTitle)), form.Text("keep.story_", "")
	scope, first := form.Choice("keep.scope_", []int{0, last}, 0, func(first int) engine.Text {
		if first == 0 {
			return i18n.Msg("keep.whole", i18n.N(len(turns)))
		}
		return engine.Say("keep.last")
	})
	scope.Shown = func() bool { return last > 0 }
	fields, wants := []*form.Field{title, story, scope}, make([]func() specimens.Want, len(turns))
	choices := []specimens.Want{
		{Outcome: engine.Proceed}, {Outcome: engine.Proceed, Notice: true}, {Outcome: engine.Preview}, {Outcome: engine.Ask},
		{Outcome: engine.Block},
	}
	for i, turn := range turns {
		var field *form.Field
		now := turn.Now()
		field, wants[i] = form.Choice("keep.want_", choices, now, func(w specimens.Want) engine.Text {
			name := engine.Say("storyboard.is_" + engine.Key(w.Outcome.String()))
			if w.Notice {
				name = engine.Say("storyboard.is_notify")
			}
			if w == now {
				return engine.Say("keep.today").With("outcome", name)
			}
			return name
		})
		if field.Shown = func() bool { return i >= first() }; last > 0 && turn.Input != "" {
			field.Label = engine.Say("spec.quoted").With("quote", engine.Verbatim(turn.Input))
		}
		fields = append(fields, field)
	}
	save := func(f tab.Frame) (tea.Cmd, error) {
		for i := range turns {
			turns[i].Want = wants[i]()
		}
		return keep(shared, specimens.Draft{Title: title.Value(), Story: story.Value(), Turns: turns[first():]}, f.Printer.Lang())
	}
	return form.Open(engine.Say("keep.heading"), engine.Text{}, save, fields...)
}

func keep(shared *tab.Shared, draft specimens.Draft, lang i18n.Lang) (tea.Cmd, error) {
	// Outside a design, nothing says which intents and situation it will be played with, so its actions are written out.
	if draft.Runner = shared.Runner(lang); shared.Design.Files.Dir == "" {
		draft.Runner.Reader = nil
	}
	path, err := draft.Save(shared.Design.Files.SpecimenFolder(), lang)
	if err != nil {
		return nil, err
	}
	return shared.Wrote(i18n.Msg("playground.kept_scene", i18n.Arg("path", path))), nil
}
