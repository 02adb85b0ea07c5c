package tool

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
)

// Input is a call's arguments. Names are matched exactly, as the tool will match them.
type Input map[string]json.RawMessage

// Text returns an argument that is a string, or "".
func (in Input) Text(name string) string {
	var s string
	_ = json.Unmarshal(in[name], &s) // Anything else is no text.
	return s
}

// String writes the arguments as JSON that is the same however they were spelt.
func (in Input) String() string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(in.values()) // It was decoded from JSON, so it can be encoded.
	return strings.TrimSpace(out.String())
}

func (in Input) values() map[string]any {
	values := make(map[string]any, len(in))
	for name, raw := range in {
		decoder := json.NewDecoder(bytes.NewReader(raw))
		decoder.UseNumber()
		var value any
		_ = decoder.Decode(&value) // What cannot be decoded stays null.
		values[name] = value
	}
	return values
}

// argument is one plain value among a call's arguments, however deep.
type argument struct {
	// name is in snake case. An item of a list goes by the list's name.
	name, parent, value string
}

type arguments []argument

func (in Input) flatten() arguments {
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
	walk("", "", in.values())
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
