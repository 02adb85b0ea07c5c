// Package inbox carries questions from processes that have no terminal to the one
// that does, and the answers back.
//
// Each question has a connection of its own, on a Unix socket in a folder that only
// its owner can enter. So an answer cannot reach the wrong asker, and either side
// learns at once when the other has gone.
package inbox

import (
	"encoding/json"
	"io"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// Where is the [engine.Reply] place of an answer given in the inbox.
const Where = "inbox"

const (
	version = 1
	// maxMessage leaves room for the longest command, escaped, several times over.
	maxMessage = 64 << 20
)

// Question is a prompt as it waits in the inbox.
type Question struct {
	engine.Prompt
	// Thread is shared by the questions of one request, and Since is when its first was asked.
	Thread string    `json:"thread"`
	Since  time.Time `json:"since"`
	// Expires is when the asker stops waiting.
	Expires time.Time `json:"expires"`
}

// message is what either side sends. A side that cannot read the other's version
// sends its own and nothing else.
type message struct {
	Version  int           `json:"version"`
	Question *Question     `json:"question,omitempty"`
	Reply    *engine.Reply `json:"reply,omitempty"`
}

func send(w io.Writer, m message) error {
	m.Version = version
	return json.NewEncoder(w).Encode(m)
}

// receive returns only the version of a message from another version.
func receive(r io.Reader) (message, error) {
	var raw json.RawMessage
	if err := json.NewDecoder(io.LimitReader(r, maxMessage)).Decode(&raw); err != nil {
		return message{}, err
	}
	var m message
	err := json.Unmarshal(raw, &m)
	if m.Version != version {
		return message{Version: m.Version}, nil
	}
	return m, err
}
