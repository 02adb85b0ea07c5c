package main

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
)

// A line with choices stands for up to this many sentences.
const expansions = 4

// readPhrases reads the project's own model-written phrases: a line each, under
// an [INTENT] heading, with {a|b} for a choice.
func readPhrases(dir fs.FS, random *rand.Rand) ([]example, error) {
	names, err := fs.Glob(dir, "*.txt")
	if err != nil {
		return nil, err
	}
	var examples []example
	for _, name := range names {
		data, err := fs.ReadFile(dir, name)
		if err != nil {
			return nil, err
		}
		intent := ""
		for i, line := range strings.Split(string(data), "\n") {
			switch line = strings.TrimSpace(line); {
			case line == "" || line[0] == '#':
			case line[0] == '[':
				intent = strings.Trim(line, "[]")
			case intent == "" || strings.Count(line, "{") != strings.Count(line, "}"):
				return nil, fmt.Errorf("%s:%d: a phrase needs an [INTENT] above it and matching braces", name, i+1)
			default:
				for _, text := range expand(line, random) {
					examples = append(examples, example{text: text, intents: []string{intent}, source: phrases, id: line})
				}
			}
		}
	}
	return examples, nil
}

// expand steps through each choice from a random start, so that every option is used.
func expand(line string, random *rand.Rand) []string {
	texts := make([]string, expansions)
	for line != "" {
		before, rest, _ := strings.Cut(line, "{")
		choice, after, _ := strings.Cut(rest, "}")
		options := strings.Split(choice, "|")
		start := random.IntN(len(options))
		for i := range texts {
			texts[i] += before + options[(start+i)%len(options)]
		}
		line = after
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}
