// Package labelled runs conversations that come with their expected results,
// each in a scratch repository. The tests and the measuring command share it.
package labelled

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
	"github.com/negotiation-gate/gate/internal/test/fixture"
)

// Conversation is one line of a set, as testdata/apart/README.md describes it.
type Conversation struct {
	ID        string             `json:"id"`
	Lang      string             `json:"lang"`
	Turns     json.RawMessage    `json:"turns"`
	Plan      []string           `json:"plan"`
	Files     map[string]string  `json:"files"`
	Decision  calibrate.Decision `json:"decision"`
	Unordered bool               `json:"unordered_unrecoverable"`
	// Origins has one entry an item of the plan, or none.
	Origins []string `json:"origins"`
}

// Load reads a set.
func Load(path string) ([]Conversation, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var set []Conversation
	for decoder := json.NewDecoder(f); ; {
		var c Conversation
		if err := decoder.Decode(&c); errors.Is(err, io.EOF) {
			return set, nil
		} else if err != nil {
			return nil, err
		}
		if len(c.Origins) > 0 && len(c.Origins) != len(c.Plan) {
			return nil, fmt.Errorf("%s: %d origins for %d items", c.ID, len(c.Origins), len(c.Plan))
		}
		set = append(set, c)
	}
}

// Build makes a repository in dir whose files are saved, unsaved or untracked.
func Build(dir string, files map[string]string) error {
	repo := fixture.New(dir)
	repo.Write("", ".keep")
	for name, state := range files {
		if state != "untracked" {
			repo.Write("saved\n", name)
		}
	}
	repo.Commit()
	for name, state := range files {
		if state != "saved" {
			repo.Write("not saved\n", name)
		}
	}
	return repo.Err
}

// Run calibrates the conversation in a repository that it builds in dir.
func (c Conversation) Run(ctx context.Context, dir string) (calibrate.Report, error) {
	if err := Build(dir, c.Files); err != nil {
		return calibrate.Report{}, err
	}
	return calibrate.Run(ctx, calibrate.Request{
		Transcripts: []transcript.Source{transcript.Inline(c.ID, string(c.Turns))},
		Plan:        strings.Join(c.Plan, "\n"), Dir: dir,
	})
}
