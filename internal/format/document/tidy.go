package document

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/tailscale/hujson"
)

// Spaces that YAML takes for letters, though people cannot tell them from its own.
const (
	ideographic = "\u3000"
	noBreak     = "\u00a0"
	oddSpaces   = ideographic + noBreak
	anySpaces   = " \t" + oddSpaces
)

// Unfence takes a document out of the Markdown fence that it was copied in.
// Its lines keep their numbers.
func Unfence(data []byte) []byte {
	fence := []byte("```")
	body, closed := bytes.CutSuffix(bytes.TrimRight(data, " \t\n"), []byte("\n```"))
	start := bytes.TrimLeft(body, " \t\n")
	_, inside, found := bytes.Cut(start, []byte("\n"))
	if !closed || !found || !bytes.HasPrefix(start, fence) {
		return data
	}
	above := bytes.Count(body[:len(body)-len(inside)], []byte("\n"))
	return append(append(bytes.Repeat([]byte("\n"), above), inside...), '\n')
}

// asJSON reports whether data opens as JSON does, and returns it with any comments blanked.
func asJSON(data []byte) ([]byte, bool) {
	// hujson recurses without a limit, and no file that a person has commented has this many brackets.
	const mostBrackets = 20_000
	if !json.Valid(data) && bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) <= mostBrackets {
		if standard, err := hujson.Standardize(append(slices.Clip(data), '\n')); err == nil {
			data = standard
		}
	}
	start := bytes.TrimSpace(data)
	return data, len(start) > 0 && (start[0] == '{' || start[0] == '[')
}

// Uncommented returns JSON with its comments and trailing commas blanked, as many tools allow them in their settings.
func Uncommented(source string) []byte {
	data, _ := asJSON([]byte(source))
	return data
}

// respace puts plain spaces where odd ones, or tabs, lay out a YAML file: in its
// indentation, after a dash or a key, and at the ends of lines. Block text keeps its own.
func respace(data []byte) []byte {
	if !bytes.Contains(data, []byte("\t")) && !bytes.Contains(data, []byte(ideographic)) && !bytes.Contains(data, []byte(noBreak)) {
		return data
	}
	s := respacer{out: make([]byte, 0, len(data)), tab: "  ", opener: -1}
	for line := range bytes.Lines(data) {
		// Beside lines that are indented by spaces, a tab could be any depth.
		if content := bytes.TrimSpace(line); line[0] == ' ' && len(content) > 0 && content[0] != '#' {
			s.tab = "\t"
			break
		}
	}
	for line := range bytes.Lines(data) {
		if !s.blockText(line) {
			s.structure(line)
		}
	}
	return s.out
}

type respacer struct {
	out []byte
	tab string
	// opener is the depth of the line that opened block text, or -1 outside it.
	// margin is how the text's first line is indented.
	opener int
	margin []byte
}

func (s *respacer) appendSpaces(to, spaces []byte) []byte {
	for _, r := range string(spaces) {
		switch r {
		case '\t':
			to = append(to, s.tab...)
		case '\u3000':
			to = append(to, "  "...)
		default:
			to = append(to, ' ')
		}
	}
	return to
}

func leading(line []byte, spaces string) []byte {
	return line[:len(line)-len(bytes.TrimLeft(line, spaces))]
}

// blockText copies the line if it belongs to a | or > value.
func (s *respacer) blockText(line []byte) bool {
	if s.opener < 0 || len(bytes.TrimSpace(line)) == 0 {
		return false
	}
	if s.margin == nil {
		// A Japanese paragraph may open with an ideographic space of its own.
		if s.margin = leading(line, " \t"); len(s.margin) == 0 {
			s.margin = leading(line, anySpaces)
		}
	}
	rest, inside := bytes.CutPrefix(line, s.margin)
	out := s.appendSpaces(s.out, s.margin)
	if !inside || len(out)-len(s.out) <= s.opener {
		s.opener = -1
		return false
	}
	s.out = append(out, rest...)
	return true
}

func (s *respacer) structure(line []byte) {
	content, start := bytes.Trim(line, anySpaces+"\n"), len(s.out)
	if len(content) > 0 {
		s.out = s.appendSpaces(s.out, leading(line, anySpaces))
		if last := bytes.TrimRight(content, "+-123456789"); bytes.HasSuffix(last, []byte("|")) || bytes.HasSuffix(last, []byte(">")) {
			s.opener, s.margin = len(s.out)-start, nil
		}
	}
	if item, ok := bytes.CutPrefix(content, []byte("-")); ok && len(leading(item, oddSpaces)) > 0 {
		s.out, content = append(s.out, "- "...), bytes.TrimLeft(item, anySpaces)
	}
	// With an odd number of quotes before it, the colon is inside a string.
	key, value, _ := bytes.Cut(content, []byte(":"))
	if len(leading(value, oddSpaces)) > 0 && bytes.Count(key, []byte(`"`))%2 == 0 && !bytes.ContainsAny(key, "'") {
		s.out, content = append(append(s.out, key...), ": "...), bytes.TrimLeft(value, anySpaces)
	}
	s.out = append(append(s.out, content...), '\n')
}
