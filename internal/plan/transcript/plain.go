package transcript

import (
	"bytes"
	"strings"
)

// plainTurns reads one turn a line. A line may name its speaker ("User: …"). In
// a file that labels the person's lines, a line with no label goes on from the
// one before it.
func plainTurns(in *input, emit func([]byte) error) error {
	var line words
	var labelled, machine bool
	for ; in.fill(); in.line++ {
		in.takeLine(line.reset())
		label, said := cutLabel(line.bytes)
		switch label {
		case "user", "human", "me", "person", "ユーザー", "ユーザ", "私", "人間":
			labelled, machine = true, false
		case "assistant", "ai", "agent", "claude", "bot", "system", "tool", "アシスタント", "エージェント", "システム", "ツール":
			machine = true
		default:
			said, machine = line.bytes, machine && labelled
		}
		if machine {
			continue
		}
		if err := emit(said); err != nil {
			return err
		}
	}
	return nil
}

func cutLabel(line []byte) (label string, said []byte) {
	const longest = 24
	head := line[:min(len(line), longest)]
	i, size := bytes.IndexByte(head, ':'), 1
	if i < 0 && bytes.IndexByte(head, "："[0]) >= 0 {
		i, size = bytes.Index(head, []byte("：")), len("：")
	}
	if i <= 0 {
		return "", line
	}
	return strings.ToLower(strings.TrimSpace(string(head[:i]))), line[i+size:]
}
