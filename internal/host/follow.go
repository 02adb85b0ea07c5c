package host

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// A Follower is an [Adapter] whose host puts in its transcript, one row a line, what it tells no hook.
type Follower interface {
	// Row says what a row has to do with the person. It must be quick for the usual row, which has nothing.
	Row(line []byte) (Row, bool)
	// Reason returns what the agent says in a row, and whether the row is one that begins a turn.
	Reason(line []byte) (words string, begins bool)
}

// Row is a sign of the person, or of a turn that goes on.
type Row struct {
	Words string
	Way   brief.Way
	// Acted is set when the person ran a command of their own, and GoesOn when another hook kept the agent going.
	Acted, GoesOn bool
}

const (
	// unmarked is how much of a transcript is read again on each call, rather than write down the place.
	unmarked = 64 << 10
	// mostFollowed bounds what is read at once. The latest rows are the ones that count.
	mostFollowed = 16 << 20
	reasonReach  = 256 << 10
	reasonLength = 300
)

// newRows returns the rows of note since a place, and the new offset. A transcript that is new to the hook is followed from
// its end, since its past may hold orders that have long expired.
func (h Hook) newRows(e Event, from journal.Place) (rows []Row, offset int64) {
	follower, follows := h.Adapter.(Follower)
	info, err := os.Stat(e.Transcript)
	switch known := from.Transcript == brief.Digest(e.Transcript); {
	case !follows || err != nil || !info.Mode().IsRegular():
		return nil, 0
	case !known || info.Size() < from.Offset:
		return nil, info.Size()
	}
	start := max(from.Offset, info.Size()-mostFollowed)
	data := readPart(e.Transcript, start, info.Size())
	for line := range bytes.Lines(data) {
		row, ok := follower.Row(line)
		if ok {
			rows = append(rows, row)
		}
		// A last line may be only half written.
		if ok || line[len(line)-1] == '\n' {
			start += int64(len(line))
		}
	}
	return rows, start
}

func readPart(path string, start, end int64) []byte {
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	data := make([]byte, end-start)
	n, _ := io.ReadFull(io.NewSectionReader(f, start, end-start), data)
	return data[:n]
}

// reason returns the agent's last stated reason for a call: what it last said in this turn, or else its note on the call.
func (h Hook) reason(e Event) string {
	words := e.Call.Purpose
	info, err := os.Stat(e.Transcript)
	if follower, follows := h.Adapter.(Follower); follows && err == nil && info.Mode().IsRegular() {
		lines := bytes.Split(readPart(e.Transcript, max(info.Size()-reasonReach, 0), info.Size()), []byte("\n"))
		for _, line := range slices.Backward(lines) {
			said, begins := follower.Reason(line)
			if said = strings.TrimSpace(said); said != "" {
				// The reason for the next step comes last.
				words = strings.TrimSpace(said[strings.LastIndex(said, "\n\n")+1:])
			}
			if said != "" || begins {
				break
			}
		}
	}
	if words == e.Call.Purpose {
		// The note is a card already.
		return ""
	}
	return text.Clip(strings.Join(strings.Fields(secret.Mask(words)), " "), reasonLength)
}
