package tool

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/lang"
)

// argument is one plain value among a call's arguments, however deep.
type argument struct {
	// name is in snake case. An item of a list goes by the list's name.
	name, parent, value string
}

type arguments []argument

func flatten(in wire.Object) arguments {
	var all arguments
	var walk func(name, parent string, value any)
	walk = func(name, parent string, value any) {
		switch v := value.(type) {
		case string:
			all = append(all, argument{name, parent, v})
		case json.Number:
			all = append(all, argument{name, parent, v.String()})
		case bool:
			if v {
				all = append(all, argument{name, parent, "true"})
			}
		case []any:
			for _, item := range v {
				walk(name, parent, item)
			}
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(v)) {
				walk(strings.Join(lang.SplitName(key), "_"), name, v[key])
			}
		}
	}
	walk("", "", in.Values())
	return all
}

// named returns the values that go by any of some names, which spaces separate.
func (args arguments) named(names string) []string {
	var values []string
	for _, a := range args {
		if a.value != "" && listed(names, a.name) {
			values = append(values, a.value)
		}
	}
	return values
}

func (args arguments) first(names string) string {
	if values := args.named(names); len(values) > 0 {
		return values[0]
	}
	return ""
}
