package transcript

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// rows reads JSON rows and messages, and emits those that are the person's.
type rows struct {
	scanner
	emit func([]byte) error
	// said gathers the present row's words, and name a short value such as a role.
	said, name words
	// known is set once any row has had the shape of a message or a log entry.
	known bool
	codex codexLog
}

// row is what has been learnt about one row so far. Fields come in any order.
type row struct {
	person, machine bool
	// attached rows are the person's only when they hold words typed mid-turn.
	attached, queued bool
	hasContent       bool
	// badRole is the error for a role that is neither the person's nor a machine's.
	badRole error
}

func (r row) isPersons() bool {
	return !r.machine && (r.person && !r.attached || r.attached && r.queued)
}

func (r *rows) all() error {
	for first := true; ; first = false {
		c, ok := r.token()
		if !ok {
			break
		}
		start := r.line
		err := errSyntax
		if c == '{' || c == '[' {
			err = r.value(0)
		}
		if errors.Is(err, errSyntax) && !first && r.isLastLine(start) {
			break
		}
		if err != nil {
			return err
		}
	}
	if !r.known {
		return errNoRows
	}
	return r.codex.flush(r.emit)
}

// isLastLine reports whether nothing follows the line on which a broken row began.
func (r *rows) isLastLine(start int) bool {
	if r.line == start {
		r.takeLine(nil)
	}
	_, more := r.token()
	r.line = start
	return !more
}

// value reads a row or a list of rows.
func (r *rows) value(depth int) error {
	if r.at('[') {
		return r.sequence(']', depth, func() error { return r.value(depth + 1) })
	}
	var present row
	start := r.line
	r.said.reset()
	if err := r.fields(&present, depth, true); err != nil {
		return err
	}
	if err := present.fault(); err != nil {
		r.line = start
		return err
	}
	if !present.isPersons() {
		return nil
	}
	return r.emit(r.said.bytes)
}

func (r *rows) fields(present *row, depth int, outer bool) error {
	return r.object(depth, func(key []byte) error {
		switch string(key) {
		case "type":
			return r.kind(present, depth+1, outer)
		case "role":
			name, err := r.short(depth + 1)
			r.known, present.person = true, isPerson(name)
			if present.machine = present.machine || !present.person && isMachine(name); !present.person && !present.machine {
				present.badRole = unknownRole(name)
			}
			return err
		case "message", "attachment":
			return r.fields(present, depth+1, false)
		case "content", "parts", "prompt":
			present.hasContent = true
			return r.content(present, depth+1)
		case "payload":
			if outer && !present.person && !present.hasContent {
				return r.payload(depth + 1)
			}
		case "origin":
			return r.origin(present, depth+1)
		case "commandMode":
			mode, err := r.short(depth + 1)
			present.machine = present.machine || string(mode) != "prompt"
			return err
		case "isMeta", "isCompactSummary", "isSidechain", "isVisibleInTranscriptOnly", "isSynthetic":
			present.machine = present.machine || r.at('t')
		case "toolUseResult", "tool_use_result", "tool_call_id", "parent_tool_use_id":
			present.machine = present.machine || !r.at('n')
		case "messages":
			if outer && r.at('[') && !present.machine {
				present.machine = true
				return r.value(depth + 1)
			}
		}
		return r.skip(depth + 1)
	})
}

func (r *rows) kind(present *row, depth int, outer bool) error {
	name, err := r.short(depth)
	switch {
	case !outer:
		present.queued = present.queued || string(name) == "queued_command"
		return err
	case isPerson(name):
		present.person = true
	case string(name) == "attachment":
		present.attached = true
	case string(name) != "message":
		present.machine = true
	}
	r.known = true
	return err
}

// origin reads {"kind": …}, or the kind alone.
func (r *rows) origin(present *row, depth int) error {
	kind := func(depth int) error {
		name, err := r.short(depth)
		present.machine = present.machine || string(name) != "human"
		return err
	}
	if r.at('"') {
		return kind(depth)
	}
	return r.object(depth, func(key []byte) error {
		if string(key) == "kind" {
			return kind(depth + 1)
		}
		return r.skip(depth + 1)
	})
}

// content reads a string, a block or a list of either.
func (r *rows) content(present *row, depth int) error {
	switch {
	case present.machine:
		return r.skip(depth)
	case r.at('['):
		return r.sequence(']', depth, func() error { return r.content(present, depth+1) })
	case r.at('"'):
		if len(r.said.bytes) > 0 {
			r.said.addRune('\n')
		}
		return r.quoted(&r.said)
	}
	return r.block(present, depth)
}

func (r *rows) block(present *row, depth int) error {
	before, typed := len(r.said.bytes), true
	err := r.object(depth, func(key []byte) error {
		switch string(key) {
		case "text":
			return r.content(present, depth+1)
		case "type":
			name, err := r.short(depth + 1)
			typed = string(name) == "text" || string(name) == "input_text"
			present.machine = present.machine || bytes.HasSuffix(name, []byte("tool_result"))
			return err
		}
		return r.skip(depth + 1)
	})
	if !typed {
		r.said.bytes = r.said.bytes[:min(before, len(r.said.bytes))]
	}
	return err
}

// short reads a name in lower case. It is valid until the next call.
func (r *rows) short(depth int) ([]byte, error) {
	if !r.at('"') {
		return nil, r.skip(depth)
	}
	err := r.quoted(r.name.reset())
	const longest = 64
	if name := r.name.bytes; len(name) <= longest && utf8.RuneCount(name) < len(name) {
		return bytes.TrimSpace([]byte(text.Fold(string(name)))), err
	}
	for i, c := range r.name.bytes {
		if c >= 'A' && c <= 'Z' {
			r.name.bytes[i] += 'a' - 'A'
		}
	}
	return bytes.TrimSpace(r.name.bytes), err
}
