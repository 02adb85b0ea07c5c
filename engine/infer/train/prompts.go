package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// prompts returns what people really typed to a coding agent, where prompts.txt has a label for it.
func (c *corpus) prompts(dir fs.FS) (examples []example) {
	lines, labelsErr := readPhrases(dir, "prompts.txt", seeded(0))
	data, err := os.ReadFile(filepath.Join(c.dir, "sessions", "sessions.jsonl"))
	c.err = errors.Join(c.err, labelsErr, err)
	labels := map[string]example{}
	for _, line := range lines {
		for hash := range strings.FieldsSeq(line.marked) {
			labels[hash] = line
		}
	}
	for line := range strings.Lines(string(data)) {
		var session struct{ Events []struct{ Prompt string } }
		c.err = errors.Join(c.err, json.Unmarshal([]byte(line), &session))
		for _, event := range session.Events {
			text := strings.TrimSpace(event.Prompt)
			hash := fmt.Sprintf("%08x", hashOf(text))
			if e, ok := labels[hash]; ok {
				e.marked, e.id, e.unmarked, e.weight = text, text, anySlot, 2
				examples = append(examples, e)
				delete(labels, hash)
			}
		}
	}
	return examples
}
