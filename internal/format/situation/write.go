package situation

import (
	"bytes"
	"maps"
	"slices"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/yamledit"
)

// Marshal writes a situation as a new file.
func Marshal(s engine.Situation) []byte { return yamledit.Encode(nodeOf(s)) }

// Revise makes the file at path say what s does. Entries that have not changed keep their layout and comments.
func Revise(path string, s engine.Situation) error {
	data, err := document.ReadFile(path)
	if err != nil {
		return err
	}
	held, err := Parse(path, data)
	if err != nil {
		return err
	}
	file, err := yamledit.New(path, data)
	if err != nil {
		return err
	}
	before, after := nodeOf(*held), nodeOf(s)
	for _, name := range []string{"now", "people", "events", "bookings", "usuals"} {
		was, fresh := yamledit.Child(before, name, yamledit.List()), yamledit.Child(after, name, yamledit.List())
		if same(was, fresh) {
			continue
		}
		if err := file.Rewrite(func(root *yaml.Node) { assign(root, name, was, fresh) }, name); err != nil {
			return err
		}
	}
	if _, err := Parse(path, file.Text); err != nil || !file.Changed {
		return err
	}
	return file.Save()
}

func same(a, b *yaml.Node) bool { return bytes.Equal(yamledit.Encode(a), yamledit.Encode(b)) }

// assign gives a field a fresh value, or removes it for an empty one. was is what the field says now.
func assign(root *yaml.Node, name string, was, fresh *yaml.Node) {
	field := yamledit.Child(root, name, yamledit.List())
	if fresh.Value == "" && len(fresh.Content) == 0 {
		i := yamledit.Find(root, name)
		yamledit.Assign(root.Content[i], &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"})
		return
	}
	for i, entry := range fresh.Content {
		at := slices.IndexFunc(was.Content, func(old *yaml.Node) bool { return same(old, entry) })
		if at >= 0 && field.Kind == yaml.SequenceNode && len(field.Content) == len(was.Content) {
			fresh.Content[i] = field.Content[at]
		}
	}
	yamledit.Assign(field, fresh)
}

func nodeOf(s engine.Situation) *yaml.Node {
	root := yamledit.Map()
	yamledit.Put(root, "version", yamledit.Word("1"))
	if !s.Now.IsZero() {
		yamledit.Put(root, "now", yamledit.Word(s.Now.Format(time.RFC3339)))
	}
	add := func(list string, fields ...field) {
		entry := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
		for _, f := range fields {
			if f.value.Value != "" || len(f.value.Content) > 0 {
				yamledit.Put(entry, f.name, f.value)
			}
		}
		entries := yamledit.ListIn(root, list)
		entries.Content = append(entries.Content, entry)
	}
	at := func(t engine.LocalTime) *yaml.Node { return yamledit.Word(string(t)) }
	for _, p := range s.People {
		add("people", field{"name", textNode(p.Name)}, field{"also", textsNode(p.Also)}, field{"relation", textNode(p.Relation)})
	}
	for _, e := range s.Events {
		add("events", field{"title", textNode(e.Title)}, field{"at", at(e.At)}, field{"with", textsNode(e.With)})
	}
	for _, b := range s.Bookings {
		add("bookings", field{"title", textNode(b.Title)}, field{"at", at(b.At)}, field{"amount", yamledit.Word(sum(b.Amount))},
			field{"free_until", at(b.FreeUntil)})
	}
	for _, u := range s.Usuals {
		available := yamledit.Word("")
		if u.Unavailable {
			available.Value = "false"
		}
		add("usuals", field{"name", textNode(u.Name)}, field{"is", textNode(u.Is)}, field{"amount", yamledit.Word(sum(u.Amount))},
			field{"available", available})
	}
	return root
}

type field struct {
	name  string
	value *yaml.Node
}

func textNode(t engine.Text) *yaml.Node {
	if len(t.Forms) == 0 {
		return yamledit.Words(t.Words)
	}
	forms := yamledit.Map()
	for _, tag := range slices.Sorted(maps.Keys(t.Forms)) {
		yamledit.Put(forms, tag, yamledit.Words(t.Forms[tag]))
	}
	return forms
}

func textsNode(texts []engine.Text) *yaml.Node {
	list := yamledit.List()
	for _, t := range texts {
		list.Content = append(list.Content, textNode(t))
	}
	return list
}

// sum writes an amount as a file has it, or nothing for none.
func sum(m engine.Money) string {
	switch {
	case m.IsZero():
		return ""
	case m.Currency == "":
		return m.Value.String()
	}
	return m.Value.String() + " " + string(m.Currency)
}
