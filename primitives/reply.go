package primitives

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// Reply is what a line typed at a question means.
type Reply uint8

// The meanings of a line. Only ReplyYes approves.
const (
	// ReplyEmpty is a line with nothing on it, which answers nothing.
	ReplyEmpty Reply = iota
	// ReplyYes is y, yes or はい, alone.
	ReplyYes
	// ReplyShortYes is a bare y where the question takes the whole word.
	ReplyShortYes
	// ReplyNo is n, no or いいえ, alone.
	ReplyNo
	// ReplyWords is anything else: the person's own words, which are never a yes and never a command to run.
	ReplyWords
)

// ReadReply reads a line, whatever its width and case. A deliberate question takes the whole word
// for a yes. Either language's words count, since the keyboard may be in the other.
func ReadReply(line string, deliberate bool) Reply {
	switch strings.TrimSpace(text.Fold(line)) {
	case "":
		return ReplyEmpty
	case "y":
		if deliberate {
			return ReplyShortYes
		}
		return ReplyYes
	case "yes", "はい":
		return ReplyYes
	case "n", "no", "いいえ":
		return ReplyNo
	}
	return ReplyWords
}
