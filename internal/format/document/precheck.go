package document

import "bytes"

// precheck applies the limits by a quick scan, because the YAML library builds a
// whole document before any of it can be looked at.
func (b *builder) precheck(data []byte) error {
	for _, limit := range b.limits {
		if line := overlongList(data, limit); line > 0 {
			return b.tooManyItems(line, limit)
		}
	}
	if len(data) < maxValues {
		return nil
	}
	entries, inFlow := 0, false
	for line := range bytes.Lines(data) {
		opens := bytes.IndexByte(line, '[') >= 0 || bytes.IndexByte(line, '{') >= 0
		inFlow = inFlow || opens && !surelyCloses(line)
		if entries += entriesIn(line, inFlow || opens); entries > maxValues {
			if opensTooDeep(line) {
				return b.tooDeep(0)
			}
			return b.tooManyValues()
		}
	}
	return nil
}

// entriesIn counts the places on a line where a value could begin. It does not
// parse, so that nothing can hide from it, and the same marks in text count too.
// Commas divide values only where a bracket may be open.
func entriesIn(line []byte, inFlow bool) int {
	// A comment may really be the end of a quoted string, or hold a Unicode line break.
	if bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte("#")) && !bytes.ContainsAny(line, "\"'\u0085\u2028\u2029") {
		return 0
	}
	entries, awaitsColon := 0, false
	for i, c := range line {
		endsWord := i+1 == len(line) || line[i+1] <= ' ' || line[i+1] == 0xC2 || line[i+1] == 0xE2
		switch {
		case c == ',' && inFlow, c == '[', c == '{', endsWord && (c == '-' || c == '?'):
			entries, awaitsColon = entries+1, c != '-'
		case c == ':' && endsWord && awaitsColon:
			awaitsColon = false
		case c == ':' && endsWord:
			entries++
		}
	}
	return entries
}

// surelyCloses reports whether the line closes each bracket that it opens, with no
// string, comment or tag that a closing one could be part of.
func surelyCloses(line []byte) bool {
	depth := 0
	for _, c := range line {
		switch c {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		case '"', '\'', '#', '!':
			if depth > 0 {
				return false
			}
		}
	}
	return depth == 0
}

// opensTooDeep tells a run of brackets from a long list, to name the right limit.
func opensTooDeep(line []byte) bool {
	count := func(mark string) int { return bytes.Count(line, []byte(mark)) }
	return count("[")+count("{")-count("]")-count("}") > maxDepth
}

// overlongList returns the line of the first item past the limit, or 0.
func overlongList(data []byte, limit ListLimit) int {
	var number, items int
	var inside bool
	var bullet []byte
	for line := range bytes.Lines(data) {
		number++
		content := bytes.TrimLeft(line, " ")
		switch {
		case !inside:
			inside = bytes.HasPrefix(line, []byte(limit.Key+":"))
		case bullet == nil && bytes.HasPrefix(content, []byte("-")):
			bullet, items = line[:len(line)-len(content)+1], 1
		case bullet != nil && bytes.HasPrefix(line, bullet):
			if items++; items > limit.Max {
				return number
			}
		case len(content) == len(line) && line[0] != '#' && line[0] != '\n':
			return 0
		}
	}
	return 0
}
