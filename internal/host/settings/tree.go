package settings

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// style is how a file is laid out, so that what is added looks like the rest.
type style struct{ newline, indent string }

func styleOf(root *hujson.Object, data []byte) style {
	s := style{"\n", "  "}
	if bytes.Contains(data, []byte("\r\n")) {
		s.newline = "\r\n"
	}
	if len(root.Members) == 0 {
		return s
	}
	before := string(root.Members[0].Name.BeforeExtra)
	if !strings.Contains(before, "\n") {
		return style{}
	}
	s.indent = before[strings.LastIndexByte(before, '\n')+1:]
	return s
}

func (s style) at(depth int) hujson.Extra {
	return hujson.Extra(s.newline + strings.Repeat(s.indent, depth))
}

// addMember appends a member to an object whose members are at the given depth.
func (s style) addMember(o *hujson.Object, depth int, name string, value hujson.ValueTrimmed) {
	if len(o.Members) == 0 && isBlank(o.AfterExtra) {
		o.AfterExtra = s.at(depth - 1)
	}
	m := hujson.ObjectMember{Name: hujson.Value{BeforeExtra: s.at(depth), Value: hujson.String(name)}, Value: hujson.Value{Value: value}}
	if s.newline != "" {
		m.Value.BeforeExtra = hujson.Extra(" ")
	}
	o.Members = append(o.Members, m)
}

func (s style) addElement(a *hujson.Array, depth int, value hujson.ValueTrimmed) {
	if len(a.Elements) == 0 && isBlank(a.AfterExtra) {
		a.AfterExtra = s.at(depth - 1)
	}
	a.Elements = append(a.Elements, hujson.Value{BeforeExtra: s.at(depth), Value: value})
}

// member returns the last member of that name, which is the one that the host reads.
func member(v hujson.ValueTrimmed, name string) hujson.ValueTrimmed {
	o, _ := v.(*hujson.Object)
	if o == nil {
		return nil
	}
	for _, m := range slices.Backward(o.Members) {
		if nameOf(m) == name {
			return m.Value.Value
		}
	}
	return nil
}

func nameOf(m hujson.ObjectMember) string { return textOf(m.Name.Value) }

func elements(v hujson.ValueTrimmed) []hujson.Value {
	if a, ok := v.(*hujson.Array); ok {
		return a.Elements
	}
	return nil
}

// literal returns the zero T for a value of any other type.
func literal[T string | float64](v hujson.ValueTrimmed) (value T) {
	if l, ok := v.(hujson.Literal); ok {
		_ = json.Unmarshal(l, &value)
	}
	return value
}

func textOf(v hujson.ValueTrimmed) string { return literal[string](v) }

// removeElements reports whether it removed any.
func removeElements(v hujson.ValueTrimmed, unwanted func(hujson.ValueTrimmed) bool) bool {
	a, ok := v.(*hujson.Array)
	if !ok {
		return false
	}
	before := len(a.Elements)
	a.Elements = slices.DeleteFunc(a.Elements, func(e hujson.Value) bool { return unwanted(e.Value) })
	if len(a.Elements) < before && len(a.Elements) > 0 {
		endAt(&a.Elements[len(a.Elements)-1], &a.AfterExtra)
	}
	return len(a.Elements) < before
}

func removeMember(o *hujson.Object, value hujson.ValueTrimmed) {
	o.Members = slices.DeleteFunc(o.Members, func(m hujson.ObjectMember) bool {
		_, isLiteral := m.Value.Value.(hujson.Literal)
		return !isLiteral && m.Value.Value == value
	})
	if len(o.Members) == 0 {
		if isBlank(o.AfterExtra) {
			o.AfterExtra = nil
		}
		return
	}
	endAt(&o.Members[len(o.Members)-1].Value, &o.AfterExtra)
}

// endAt makes a value the last. Anything after it would be written with a trailing comma, so a comment moves to the end.
func endAt(last *hujson.Value, end *hujson.Extra) {
	if !isBlank(last.AfterExtra) {
		*end = slices.Concat(last.AfterExtra, *end)
	}
	last.AfterExtra = nil
}

func isBlank(e hujson.Extra) bool { return len(bytes.TrimSpace(e)) == 0 }
