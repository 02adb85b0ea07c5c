// Package author has the forms that write to a design from the playground: a lesson for the reader, and a scene to keep.
package author

import (
	"cmp"
	"context"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/tui/internal/form"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// The lessons.
const (
	means engine.Key = "teach.means"
	isNot engine.Key = "teach.is_not"
	isNew engine.Key = "teach.is_new"
)

// Teach asks what a phrase should have been read as, and writes that to the intents file.
func Teach(shared *tab.Shared, phrase string, read engine.Action) tea.Cmd {
	if files := shared.Design.Files; files.Dir == "" && files.Intents == "" {
		return draw.Send(tab.Notice{Text: engine.Say("design.needed"), Bad: true})
	}
	intents := shared.Design.Words.Intents()
	labelOf := func(name string) engine.Text { return report.Selected(engine.Selector{Pattern: name}, intents) }
	var names []string
	for _, intent := range intents {
		names = append(names, intent.Name)
	}
	lessons := []engine.Key{means, isNot, isNew}
	if read.Unread || !slices.Contains(names, read.Intent) {
		lessons = []engine.Key{means, isNew}
	}
	lessonField, lesson := form.Choice("teach.lesson_", lessons, means, func(k engine.Key) engine.Text {
		return engine.Say(k).With("intent", labelOf(read.Intent))
	})
	intentField, intent := form.Choice("teach.intent_", names, read.Intent, labelOf)
	if !slices.ContainsFunc(intents, func(i infer.Intent) bool { return i.Own && i.Name == read.Intent }) {
		intentField.Chosen = 0
	}
	intentField.Shown = func() bool { return lesson() == means }
	phraseField := form.Text("teach.phrase_", phrase)
	phraseField.Required = true
	fields, define := definition(shared.Policy, intents[0], func() bool { return lesson() == isNew })

	save := func(tab.Frame) (tea.Cmd, error) {
		l := design.Lesson{Phrase: phraseField.Value(), Intent: intent()}
		switch lesson() {
		case isNot:
			l.Intent, l.Not = read.Intent, true
		case isNew:
			l.Intent, l.New = define()
		}
		if err := shared.Design.Teach(l); err != nil {
			return nil, err
		}
		return taught(shared, l), nil
	}
	about := i18n.Msg("teach.about", i18n.Arg("phrase", phrase)).With("intent", labelOf(read.Intent))
	return form.Open(engine.Say("teach.title"), about, save,
		slices.Concat([]*form.Field{lessonField, intentField}, fields, []*form.Field{phraseField})...)
}

// taught reads the phrase again, since a lesson can lose to the reader's own caution.
func taught(shared *tab.Shared, l design.Lesson) tea.Cmd {
	d := shared.Design.Reload()
	reading, _ := d.Reader().Read(context.Background(), engine.Request{Text: l.Phrase, Draft: true}) // Words are always read.
	done := engine.Key("teach.done")
	if slices.ContainsFunc(reading.Actions, func(a engine.Action) bool { return a.Intent == l.Intent }) == l.Not {
		done = "teach.unmoved"
	}
	return shared.Wrote(i18n.Msg(done, i18n.Arg("file", d.Files.Intents)))
}

// definition returns the fields of a new intent, and a function that gives its name and the rest. It begins in the domain of like.
func definition(p engine.Policy, like infer.Intent, shown func() bool) ([]*form.Field, func() (string, *design.Definition)) {
	const newDomain engine.Domain = ""
	label, summary := form.Text("teach.name_", ""), form.Text("teach.summary_", "")
	domains := append(report.Domains(p), newDomain)
	domainField, domain := form.Choice("teach.domain_", domains, like.Domain, func(d engine.Domain) engine.Text {
		if d == newDomain {
			return engine.Say("teach.a_new_domain")
		}
		return d.Label()
	})
	domainName := form.Text("teach.new_domain_", "")
	floorField, floor := form.Choice("teach.floor_", engine.Values[engine.Sensitivity](), engine.SensitivityMedium, i18n.Name)
	riskField, risk := form.Choice("teach.risk_", engine.Values[engine.Risk](), engine.RiskMedium, i18n.Name)
	undoField, undo := form.Choice("teach.undo_", engine.Values[engine.Reversibility](), engine.ReversibilityHigh,
		func(r engine.Reversibility) engine.Text { return engine.Say("surface.undo_" + engine.Key(r.String())) })
	effectField, effect := form.Choice("teach.effect_", []engine.Effects{
		engine.EffectChange, engine.EffectRead, engine.EffectExternalSend, engine.EffectPurchase, engine.EffectPublish, engine.EffectMemoryWrite,
	}, engine.EffectChange, func(e engine.Effects) engine.Text { return engine.Say("knob.effect_" + engine.Key(e.String())) })
	roleField, role := form.Choice("teach.role_", append([]engine.Slot{0}, engine.Values[engine.Slot]()...), 0,
		func(s engine.Slot) engine.Text {
			if s == 0 {
				return engine.Say("knob.no_money")
			}
			return engine.Say("teach.slot_" + engine.Key(s.String()))
		})
	ask, premise := form.Text("teach.ask_", ""), form.Text("teach.premise_", "")
	label.Required, summary.Required, domainName.Required = true, true, true
	fields := []*form.Field{label, summary, domainField, domainName, floorField, riskField, undoField, effectField, roleField, ask, premise}
	for _, field := range fields {
		field.Shown = shown
	}
	domainName.Shown = func() bool { return shown() && domain() == newDomain }
	floorField.Shown, ask.Shown = domainName.Shown, func() bool { return shown() && role() != 0 }
	return fields, func() (string, *design.Definition) {
		d := &design.Definition{
			Label: label.Value(), Summary: summary.Value(), Domain: cmp.Or(domain(), engine.Domain(text.FoldName(domainName.Value()))),
			Risk: risk(), Reversibility: undo(), Effects: effect(), Role: role(), Ask: ask.Value(), Premise: premise.Value(),
		}
		if p.Floors[d.Domain] == 0 {
			d.Floor = floor()
		}
		return strings.ToUpper(text.FoldName(d.Label)), d
	}
}
