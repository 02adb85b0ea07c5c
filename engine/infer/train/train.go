package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

const (
	// One sentence in this many is held back, to calibrate on.
	calibrationPart = 25
	framedExamples  = 40_000
	joinedExamples  = 40_000
)

// seeded returns one of a run's fixed streams of random numbers.
func seeded(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(1, stream)) }

func (o options) folder() string { return filepath.Join(o.root, "engine", "infer", "train") }

func (o options) train(out io.Writer) error {
	if o.work == "" {
		return errors.New("-work must name a folder for the prepared examples")
	}
	s, err := newSpeller()
	if err != nil {
		return err
	}
	python := func(script string, args ...string) error {
		command := exec.Command(o.python, append([]string{filepath.Join(o.folder(), "learn", script), o.work}, args...)...)
		command.Stdout, command.Stderr = out, os.Stderr
		return command.Run()
	}
	if err := errors.Join(o.refreshReadings(s), os.MkdirAll(o.work, 0o755)); err != nil {
		return err
	}
	if err := python("teacher.py"); err != nil {
		return fmt.Errorf("making the vocabulary: %w", err)
	}
	if err := o.prepare(s); err != nil {
		return err
	}
	return python("main.py", append([]string{filepath.Join(o.root, "internal", "lang", "model")}, o.learn...)...)
}

// prepare writes everything to learn from, to calibrate on and to compare students on, already cut into tokens.
func (o options) prepare(s speller) error {
	c, a := corpus{dir: o.data}, augmenter{s, seeded(1)}
	words, err := os.ReadFile(filepath.Join(o.work, "words.u32"))
	rarities, raritiesErr := os.ReadFile(filepath.Join(o.work, "rarities.u8"))
	own, ownErr := ownPhrases(os.DirFS(o.folder()), a.random)
	products, productsErr := readProducts(os.DirFS(o.folder()))
	frames, framesErr := readPhrases(os.DirFS(o.folder()), "frames.txt", a.random)
	written := slices.Concat(c.training(), c.prompts(os.DirFS(o.folder())), own)
	if err := errors.Join(err, raritiesErr, ownErr, productsErr, framesErr, c.err); err != nil {
		return err
	}
	prepared := prepared{words: model.Vocabulary{Keys: model.Keys(words), Rarities: string(rarities)}}
	heldBack := func(e example) bool { return e.inPart(calibrationPart) }
	prepared.add("calibrate", slices.DeleteFunc(slices.Clone(written), func(e example) bool { return !heldBack(e) }))
	written = slices.DeleteFunc(written, heldBack)
	framed := a.framed(written, frames, framedExamples)
	single := slices.Concat(written, framed[:len(framed)/5])
	prepared.add("train", a.respelt(slices.Concat(written, a.revalued(written), a.refilled(written), framed,
		a.joined(single, joinedExamples))))
	prepared.add("train", paraphrasesOf(products, false))
	prepared.add("match", paraphrasesOf(products, true))
	for _, from := range []source{star, asdc} {
		searches, transactions := c.unseen(from)
		prepared.add(string(from), slices.Concat(searches, transactions))
	}
	prepared.add("massive.en", c.mapped(massive, "dev.en"))
	prepared.add("massive.ja", c.mapped(massive, "dev.ja"))
	write := func(name string, data []byte) error { return os.WriteFile(filepath.Join(o.work, name), data, 0o644) }
	return errors.Join(c.err, write("examples.jsonl", prepared.rows.Bytes()), write("tokens.i32", prepared.tokens),
		write("features.u32", prepared.features))
}

// prepared is examples as learn/data.py reads them: a line each, five numbers for each token, and the tokens' features.
type prepared struct {
	words            model.Vocabulary
	rows             bytes.Buffer
	tokens, features []byte
}

func (b *prepared) add(part string, examples []example) {
	for _, e := range examples {
		text, marks := e.parse()
		t := lang.Normalize(text)
		tokens := model.Tokens(t, t.Trim(t.Whole()), b.words)
		if len(tokens) == 0 {
			continue
		}
		previous, previousEnd := 0, 0
		for _, token := range tokens {
			at := t.Origin(token.Span)
			roles, joint := e.unmarked.tags()|1, model.Inside
			for _, m := range marks {
				slot, isRole := engine.Parse[engine.Slot](m.name)
				switch {
				case isRole && m.Overlaps(at):
					// A labeller who did not look for some slots may have marked a part of one.
					roles = e.unmarked.tags() | 1<<model.TagOf(int(slot), previousEnd <= m.Start)
				case !isRole && m.Holds(at):
					joint = model.Between
				case !isRole && previous < m.End && m.End <= at.Start:
					joint = model.Opens
				}
			}
			previous, previousEnd = at.Start, at.End
			for _, n := range []int{token.Word, len(token.Features), int(roles), int(joint), count(token.Glued)} {
				b.tokens = binary.LittleEndian.AppendUint32(b.tokens, uint32(n))
			}
			b.features, _ = binary.Append(b.features, binary.LittleEndian, token.Features) // a slice of numbers always encodes
		}
		_ = json.NewEncoder(&b.rows).Encode(map[string]any{ // as do strings and numbers
			"part": part, "source": e.source, "text": text, "tokens": len(tokens), "weight": e.weight, "variant": e.variant,
			"id":      e.id,
			"intents": alike(e.intents), "speeches": e.speeches, "acts": e.acts(), "stakes": e.stakes(),
		})
	}
}

// alike lets an assistant's intent about work be met by the coding agent's that it stands in for, since the same words are both.
func alike(intents []string) []string {
	twins := map[string]string{
		"EDIT_WORK": "DEV_EDIT DEV_RUN DEV_COMMIT DEV_BRANCH DEV_INSTALL", "SUMMARIZE": "DEV_LOOK", "DELETE_DATA": "DEV_DELETE DEV_DISCARD",
		"DEPLOY_CHANGE": "DEV_DEPLOY DEV_PUSH DEV_FORCE_PUSH DEV_MERGE DEV_PUBLISH DEV_DATABASE", "VAGUE": catalog.None + " " + catalog.Again,
	}
	if len(intents) != 1 {
		return intents
	}
	return append(strings.Fields(twins[intents[0]]), intents[0])
}

// refreshReadings keeps the kana spellings in step with the word lists. They are
// compiled into this program, so a change takes a second run.
func (o options) refreshReadings(s speller) error {
	path := filepath.Join(o.root, "internal", "lang", "words", "ja-readings.txt")
	old, err := os.ReadFile(path)
	if err != nil || string(old) == s.readings() {
		return err
	}
	if err := os.WriteFile(path, []byte(s.readings()), 0o644); err != nil {
		return err
	}
	return fmt.Errorf("%s was out of date and is rewritten; run again to train with it", path)
}
