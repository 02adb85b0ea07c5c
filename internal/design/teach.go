package design

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/yamledit"
)

// Lesson says that a phrase means an intent, or does not.
type Lesson struct {
	Phrase, Intent string
	Not            bool
	// New, if set, defines the intent.
	New *Definition
}

// Definition is a new intent, as far as the screen asks about it.
type Definition struct {
	Label, Summary string
	Domain         engine.Domain
	// Floor, if set, makes Domain a new one.
	Floor         engine.Sensitivity
	Risk          engine.Risk
	Reversibility engine.Reversibility
	Effects       engine.Effects
	// Role is a value that the intent needs, and Ask the question when it is missing.
	Role    engine.Slot
	Ask     string
	Premise string
}

// Teach writes a lesson into the intents file, keeping its comments.
func (d *Design) Teach(l Lesson) error {
	path, err := d.Files.writable(d.Files.Intents, intentsFile)
	if err != nil {
		return err
	}
	data, err := document.ReadFile(path)
	if err != nil {
		return err
	}
	words, err := infer.Load(path, data)
	if err != nil {
		return err
	}
	named := func(known infer.Intent) bool { return text.FoldName(known.Name) == text.FoldName(l.Intent) }
	if l.New != nil && slices.ContainsFunc(words.Intents(), named) {
		return i18n.Fail(i18n.Msg("design.name_taken", i18n.Arg("name", l.Intent)))
	}
	file, err := yamledit.New(path, data)
	if err != nil {
		return err
	}
	if l.Phrase = strings.TrimSpace(l.Phrase); l.New != nil {
		err = l.define(file)
	}
	if err == nil {
		err = l.write(file)
	}
	if err != nil {
		return err
	}
	if _, err := infer.Load(path, file.Text); err != nil {
		return i18n.Wrap(i18n.Msg("design.would_break", i18n.Arg("file", path)), err)
	}
	return file.Save()
}

func (l Lesson) define(file *yamledit.File) error {
	d, entry := l.New, yamledit.Map()
	if d.Floor != 0 {
		err := file.Rewrite(func(domains *yaml.Node) {
			yamledit.Child(domains, string(d.Domain), yamledit.Word(d.Floor.String()))
		}, "domains", string(d.Domain))
		if err != nil {
			return err
		}
	}
	for _, field := range [][2]string{
		{"label", d.Label}, {"summary", d.Summary}, {"domain", string(d.Domain)},
		{"risk", d.Risk.String()}, {"reversibility", d.Reversibility.String()}, {"effects", d.Effects.OrChange().String()},
	} {
		yamledit.Put(entry, field[0], yamledit.Words(field[1]))
	}
	// A role that the sentence names is the intent's, whether or not it is needed.
	roles := yamledit.Map()
	for _, slot := range engine.Values[engine.Slot]() {
		switch {
		case slot == d.Role && d.Ask != "":
			yamledit.Put(yamledit.Child(roles, slot.String(), yamledit.Map()), "ask", yamledit.Words(d.Ask))
		case slot == d.Role:
			yamledit.Put(roles, slot.String(), yamledit.Word("required"))
		case strings.Contains(d.Summary, "{"+slot.String()+"}"):
			yamledit.Put(roles, slot.String(), yamledit.Word("optional"))
		}
	}
	if len(roles.Content) > 0 {
		yamledit.Put(entry, "roles", roles)
	}
	if d.Premise != "" {
		yamledit.ListIn(entry, "assumptions").Content = []*yaml.Node{yamledit.Words(d.Premise)}
	}
	return file.Rewrite(func(intents *yaml.Node) { yamledit.Put(intents, l.Intent, entry) }, "intents", l.Intent)
}

// write lists the phrase under its intent, and takes it from wherever the file says the opposite.
func (l Lesson) write(file *yamledit.File) error {
	root, err := document.Parse(file.Path, file.Text)
	if err != nil {
		return err
	}
	same := func(phrase string) bool { return text.Fold(strings.TrimSpace(phrase)) == text.Fold(l.Phrase) }
	field, opposite := "examples", "not"
	if l.Not {
		field, opposite = opposite, field
	}
	for _, entry := range root.Get("intents").Entries() {
		from := opposite
		if entry.Key() != l.Intent {
			from = "examples"
		}
		phrases := document.Each(entry.Get(from), (*document.Node).String)
		if !slices.ContainsFunc(phrases, same) || entry.Key() != l.Intent && l.Not {
			continue
		}
		if from == "examples" && len(phrases) == 1 {
			return i18n.Fail(i18n.Msg("design.only_example", i18n.Arg("name", entry.Key()), i18n.Arg("file", file.Path)))
		}
		err := file.Rewrite(func(entry *yaml.Node) {
			list := yamledit.ListIn(entry, from)
			list.Content = slices.DeleteFunc(list.Content, func(n *yaml.Node) bool { return same(n.Value) })
		}, "intents", entry.Key(), from)
		if err != nil {
			return err
		}
	}
	return file.Rewrite(func(entry *yaml.Node) {
		if list := yamledit.ListIn(entry, field); !slices.ContainsFunc(list.Content, func(n *yaml.Node) bool { return same(n.Value) }) {
			list.Content = append(list.Content, yamledit.Words(l.Phrase))
		}
	}, "intents", l.Intent, field)
}
