package schema

import (
	"maps"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// object has the fields of all the groups, and no others.
func object(groups ...fields) *schema {
	all := fields{}
	for _, group := range groups {
		maps.Copy(all, group)
	}
	return &schema{Type: "object", Properties: all, AdditionalProperties: &schema{Not: &schema{}}}
}

func requiring(s *schema, names ...string) *schema {
	s.Required = names
	return s
}

func either(choices ...*schema) *schema { return &schema{AnyOf: choices} }

func list(item *schema) *schema { return &schema{Type: "array", Items: item} }

// oneOrMore is a list of plain values, where one may stand by itself.
func oneOrMore(item *schema) *schema { return either(list(item), item.CloneSchemas()) }

// table is a map whose keys are the writer's own. Editors offer the usual ones.
func table(value *schema, usual ...string) *schema {
	s := &schema{Type: "object", Properties: fields{}, AdditionalProperties: value}
	for _, key := range usual {
		s.Properties[key] = value.CloneSchemas()
	}
	return s
}

func word() *schema    { return &schema{Types: []string{"string", "number"}} }
func boolean() *schema { return &schema{Type: "boolean"} }

func matching(pattern string) *schema { return &schema{Type: "string", Pattern: pattern} }

func count(least float64) *schema { return &schema{Type: "integer", Minimum: &least} }

func duration() *schema { return matching(`^\s*([0-9.]+\s*(ms|[smhd])\s*)+$`) }

func sum() *schema {
	return either(&schema{Type: "number", Minimum: new(0.0)}, matching(`^[\s0-9０-９,，.．一二三四五六七八九十百千万億]+$`))
}

func exactly(names ...string) *schema {
	s := &schema{}
	for _, name := range names {
		s.Enum = append(s.Enum, name)
	}
	return s
}

// choice offers the names as they are, and lets "Medium-High" pass as well.
func choice(names ...string) *schema {
	var spellings strings.Builder
	for _, r := range strings.ToLower(strings.Join(names, "|")) {
		switch {
		case r >= 'a' && r <= 'z':
			spellings.WriteString("[" + string(r) + strings.ToUpper(string(r)) + "]")
		case r == '_':
			spellings.WriteString("[-_ ]")
		default:
			spellings.WriteRune(r)
		}
	}
	return either(exactly(names...), matching("^("+spellings.String()+")$"))
}

// scale is one of the engine's scales.
func scale[E engine.Enum](b builder, name string) *schema {
	return b.named(name, func() *schema { return choice(document.Names[E]()...) })
}

func (b builder) autonomy() *schema { return scale[engine.Autonomy](b, "autonomy") }

func (b builder) sensitivity() *schema { return scale[engine.Sensitivity](b, "sensitivity") }

// ceilingTerms are the terms that a file may lower; the last is the Gate's own.
func ceilingTerms() []string { return document.Names[engine.Term]()[:engine.TermGate-1] }

func (b builder) effects() *schema {
	return oneOrMore(b.named("effect", func() *schema { return choice(engine.AllEffects.Names()...) }))
}

func builtInDomains() []string {
	var names []string
	for _, d := range engine.DefaultPolicy().Domains() {
		names = append(names, string(d))
	}
	return names
}

// domain takes any name, since a policy may add its own.
func (b builder) domain() *schema {
	return b.named("domain", func() *schema { return either(exactly(builtInDomains()...), &schema{Type: "string"}) })
}

func (b builder) text() *schema {
	return b.named("text", func() *schema {
		return either(word(), object(b.described("requestschema.in_", fields{"en": word(), "ja": word()})))
	})
}

func (b builder) confidence() *schema {
	return b.named("confidence", func() *schema {
		return either(&schema{Type: "number", Minimum: new(0.0), Maximum: new(1.0)}, matching(`^[\s0-9０-９.．]+[%％]\s*$`))
	})
}

func (b builder) money() *schema {
	return b.named("money", func() *schema {
		parts := b.described("requestschema.money_", fields{"value": sum(), "currency": matching(`^[A-Za-z]{3}$`)})
		return either(requiring(object(parts), "value", "currency"), matching(`^[^-]*[0-9０-９十百千万億][^-]*$`))
	})
}
