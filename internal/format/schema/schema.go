// Package schema describes the Gate's files as JSON Schemas, so
// that editors complete and check them. Nothing is built until one is asked for.
//
// A schema says what a file may hold; the Gate's own decoders have the last word.
// They take more spellings of a field's name, and know which fields go together.
package schema

import (
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// Kind is a kind of file that has a schema.
type Kind string

// The kinds of file.
const (
	Request   Kind = "request"
	Policy    Kind = "policy"
	Specimen  Kind = "specimen"
	Situation Kind = "situation"
	Intents   Kind = "intents"
)

// Kinds lists the names of the kinds.
func Kinds() []string {
	return []string{string(Request), string(Policy), string(Specimen), string(Situation), string(Intents)}
}

// draft is the one that most editors read.
const draft = "http://json-schema.org/draft-07/schema#"

type schema = jsonschema.Schema

// Of returns a kind's schema, described in the printer's language.
func Of(kind Kind, p i18n.Printer) *jsonschema.Schema {
	b := builder{p: p.Raw(), definitions: map[string]*schema{}}
	var root *schema
	switch kind {
	case Request:
		root = b.request()
	case Policy:
		root = b.policy()
	case Specimen:
		root = b.specimen()
	case Situation:
		root = b.situation()
	case Intents:
		root = b.intents()
	default:
		return nil
	}
	root.Schema, root.Title, root.Definitions = draft, "gate "+string(kind), b.definitions
	return root
}

// builder gathers the definitions that one schema refers to.
type builder struct {
	p           i18n.Printer
	definitions map[string]*schema
}

// named refers to a definition, which is built on first use and may refer to itself.
func (b builder) named(name string, build func() *schema) *schema {
	if _, begun := b.definitions[name]; !begun {
		b.definitions[name] = nil
		b.definitions[name] = build()
	}
	return &schema{Ref: "#/definitions/" + name}
}

// fields are the fields of an object, by name.
type fields map[string]*schema

// described gives each field the message whose key is the prefix and its name.
func (b builder) described(prefix engine.Key, own fields) fields {
	for name, field := range own {
		field.Description = b.p.T(prefix + engine.Key(name))
	}
	return own
}

// header returns the fields that may open any file.
func (b builder) header() fields {
	address := &schema{Type: "string", Description: b.p.T("requestschema.address")}
	return fields{"$schema": address, "version": {Enum: []any{1}, Description: b.p.T("requestschema.version")}}
}
