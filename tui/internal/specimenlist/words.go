package specimenlist

import (
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// said prints a message, or the file's own word where there is no such message.
func (g page) said(key engine.Key, word string) string {
	if said := g.p.T(key); said != string(key) {
		return said
	}
	return draw.Clean(word)
}

func (g page) field(name string) string { return g.said("shelf.field_"+engine.Key(name), name) }

// value turns the names that a file uses into the words that the screen does.
func (g page) value(field, value string) string {
	switch value {
	case "true", "false", "none":
		return g.p.T("measure." + engine.Key(value))
	}
	switch field {
	case "outcome":
		return translated[engine.Outcome](g.p, value)
	case "primitive":
		return translated[engine.Primitive](g.p, value)
	case "trigger":
		return translated[engine.Trigger](g.p, value)
	case "ceiling", "effective":
		return translated[engine.Autonomy](g.p, value)
	case "bound_by":
		return translated[engine.Term](g.p, value)
	case "status":
		return translated[engine.Status](g.p, value)
	case "decision":
		return g.said("spec.decision_"+engine.Key(value), value)
	case "stakes":
		return g.said("spec.stakes_"+engine.Key(value), value)
	case "route", "adjustments", "origins":
		names := strings.Fields(strings.ReplaceAll(value, ",", " "))
		for i, name := range names {
			names[i] = g.said("measure."+engine.Key(field+"_"+name), name)
		}
		return strings.Join(names, g.p.T("name.list_separator"))
	}
	return draw.Clean(value)
}

func translated[E engine.Enum](p i18n.Printer, names string) string {
	var words []engine.Text
	for name := range strings.FieldsSeq(names) {
		word := engine.Verbatim(name)
		if value, ok := engine.Parse[E](name); ok {
			word = i18n.Name(value)
		}
		words = append(words, word)
	}
	return draw.Words(p, engine.List(words...))
}
