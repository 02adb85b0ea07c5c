package transcript

import "bytes"

// codexLog is what has been learnt of a Codex session. Codex writes a turn twice: as an event, and as a
// message to the model, among others that it makes up in the person's name. Only the events are surely theirs.
type codexLog struct {
	hasEvents bool
	// messages are kept for a log that turns out to have no events.
	messages [][]byte
}

func (c *codexLog) flush(emit func([]byte) error) error {
	for _, message := range c.messages {
		if err := emit(message); err != nil {
			return err
		}
	}
	return nil
}

// payload reads the body of a row of Codex's.
func (r *rows) payload(depth int) error {
	var inner row
	isEvent := false
	var field func(depth int) func(key []byte) error
	field = func(depth int) func(key []byte) error {
		return func(key []byte) error {
			switch string(key) {
			case "type":
				name, err := r.short(depth)
				isEvent = isEvent || string(name) == "usermessage" || string(name) == "user_message"
				inner.machine = inner.machine || !isEvent && string(name) != "message" && string(name) != "item_completed"
				return err
			case "role":
				name, err := r.short(depth)
				inner.person = isPerson(name)
				inner.machine = inner.machine || !inner.person
				return err
			case "item":
				return r.object(depth, field(depth+1))
			case "content", "message":
				return r.content(&inner, depth)
			}
			return r.skip(depth)
		}
	}
	switch err := r.object(depth, field(depth+1)); {
	case err != nil || inner.machine:
		return err
	case isEvent:
		r.codex = codexLog{hasEvents: true}
		return r.emit(r.said.bytes)
	case inner.person && !r.codex.hasEvents:
		r.codex.messages = append(r.codex.messages, bytes.Clone(r.said.bytes))
	}
	return nil
}
