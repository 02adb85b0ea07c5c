package wire

import (
	"bytes"
	"encoding/json"
	"strings"
)

// Object is a JSON object from a host, such as a call's arguments. Names are matched exactly, as the host will match them.
type Object map[string]json.RawMessage

// Text returns an argument that is a string, or "".
func (in Object) Text(name string) string {
	var s string
	_ = json.Unmarshal(in[name], &s) // Anything else is no text.
	return s
}

// String writes the arguments as JSON that is the same however they were spelt.
func (in Object) String() string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(in.Values()) // It was decoded from JSON, so it can be encoded.
	return strings.TrimSpace(out.String())
}

// Values decodes every member, keeping numbers as they were written.
func (in Object) Values() map[string]any {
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
