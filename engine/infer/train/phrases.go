package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
)

var (
	heading  = regexp.MustCompile(`^\[([A-Z_|*]+)(?: ([a-z_|]+))?\]$`)
	speeches = strings.Fields("order prohibition question report condition hint assent correction take_back anger")
)

// ownPhrases returns the project's phrases: those with only an intent, and those with a speech act and roles too.
func ownPhrases(dir fs.FS, random *rand.Rand) ([]example, error) {
	plain, err := readPhrases(dir, "phrases/*.txt", random)
	marked, markedErr := readPhrases(dir, "labelled/*.txt", random)
	return append(plain, marked...), errors.Join(err, markedErr)
}

// readPhrases reads the project's own model-written phrases: a line each, under an [INTENT speech] heading, with {a|b}
// for a choice and <slot:words> for a role. Under a heading with no speech act, roles are not marked.
func readPhrases(dir fs.FS, pattern string, random *rand.Rand) ([]example, error) {
	names, err := fs.Glob(dir, pattern)
	if err != nil {
		return nil, err
	}
	var examples []example
	for _, name := range names {
		data, err := fs.ReadFile(dir, name)
		if err != nil {
			return nil, err
		}
		var e example
		for i, line := range strings.Split(string(data), "\n") {
			switch line = strings.TrimSpace(line); {
			case line == "" || line[0] == '#':
			case heading.MatchString(line):
				if e, err = headed(heading.FindStringSubmatch(line)); err != nil {
					return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
				}
			case e.intents == nil || strings.Count(line, "{") != strings.Count(line, "}"):
				return nil, fmt.Errorf("%s:%d: a phrase needs an [INTENT] above it and matching braces", name, i+1)
			default:
				texts := expand(line, random)
				for _, text := range texts {
					one := e
					one.marked, one.id, one.weight = text, line, e.weight*(1+0.25*float64(len(texts)-1))/float64(len(texts))
					examples = append(examples, one)
				}
			}
		}
	}
	return examples, nil
}

func headed(match []string) (example, error) {
	e := example{intents: strings.Split(match[1], "|"), speeches: strings.Split(match[2], "|"), source: labelled, weight: 1.3}
	if match[2] == "" {
		e.speeches, e.unmarked, e.source, e.weight = usualSpeech(e.intents[0]), anySlot, phrases, 1.1
	}
	if slices.ContainsFunc(e.intents, func(intent string) bool { return intent != "*" && catalog.For(intent) == nil }) ||
		slices.ContainsFunc(e.speeches, func(speech string) bool { return !slices.Contains(speeches, speech) }) {
		return e, fmt.Errorf("%s names an unknown intent or speech act", match[0])
	}
	return e, nil
}

// usualSpeech is the speech act of a sentence that is labelled only with its intent.
func usualSpeech(intent string) []string {
	switch e := catalog.For(intent); {
	case e == nil || e.Pool == catalog.Emergency || slices.Contains([]string{"CHAT", "VAGUE", "UNKNOWN"}, intent):
		return nil
	case e.Pool == catalog.Hint:
		return []string{"hint"}
	}
	return []string{"order"}
}

var choice = regexp.MustCompile(`\{[^{}]*\}`)

// expand steps through each choice from a random start, so that every option is used.
func expand(line string, random *rand.Rand) []string {
	texts := make([]string, min(max(4, strings.Count(line, "|")), 20)) // more choices stand for more sentences
	var seed uint64
	for i := range texts {
		if i%4 == 0 {
			seed = random.Uint64()
		}
		starts := rand.New(rand.NewPCG(seed, 0))
		for texts[i] = line; choice.MatchString(texts[i]); {
			texts[i] = choice.ReplaceAllStringFunc(texts[i], func(braced string) string {
				options := strings.Split(braced[1:len(braced)-1], "|")
				return options[(starts.IntN(len(options))+i)%len(options)]
			})
		}
		texts[i] = strings.Join(strings.Fields(texts[i]), " ")
	}
	slices.Sort(texts)
	return slices.DeleteFunc(slices.Compact(texts), func(text string) bool { return text == "" })
}
