// Package read gives each request to the reader for its kind: words, a command or a tool call.
package read

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/read/endpoint"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/read/tool"
	"github.com/negotiation-gate/gate/internal/store/home"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

// Reader is the Gate's own reader. Only Words must be set.
type Reader struct {
	Words *infer.Reader
	// Situation is what words are read against, unless a request brings its own.
	Situation *engine.Situation
	// Getenv, if set, may name a model to give a second reading of words.
	Getenv func(string) string
	// Place is where commands and file tools act, unless a request names another directory.
	Place shell.Env
	// Trail, if set, tells a session's changes from anyone else's.
	Trail func(session string) shell.Trail
	// Started, if set, tells when a session started a server or a container.
	Started func(session, name string) (time.Time, bool)
}

// Read reads a request's command, call or text.
func (r *Reader) Read(ctx context.Context, request engine.Request) (engine.Reading, error) {
	switch {
	case request.Command != "":
		return shell.Read(request.Command, r.place(request)), nil
	case request.Call != nil:
		return tool.Read(*request.Call, r.place(request))
	}
	reading := r.Words.ReadIn(request.Text, infer.Setting{
		Situation: cmp.Or(request.Situation, r.Situation), Turns: request.Context.Turns, Earlier: request.Earlier,
	})
	if r.Getenv == nil {
		return reading, nil
	}
	model, err := endpoint.FromEnv(r.Getenv)
	if model == nil || request.Draft {
		reading.Provisional = model != nil
		return reading, err
	}
	if reading, err = model.Read(ctx, request.Text, reading); err != nil {
		reading.Notices = []engine.Text{engine.Say("endpoint.fell_back").With("cause", i18n.Describe(err))}
	}
	return reading, nil
}

// Revise applies a person's edit.
func (r *Reader) Revise(_ context.Context, request engine.Request, edit engine.Edit) ([]engine.Action, error) {
	if request.Call != nil {
		return []engine.Action{relay(edit)}, nil
	}
	actions := r.Words.ReviseIn(edit, cmp.Or(request.Situation, r.Situation))
	if len(actions) == 0 {
		return nil, i18n.Fail(i18n.Msg("decide.unusable_edit", i18n.Arg("text", edit.Text)))
	}
	return actions, nil
}

// relay proposes to tell the agent a correction, since only the agent can make the corrected call.
func relay(edit engine.Edit) engine.Action {
	summary := i18n.Msg("relay.tell", i18n.Arg("words", edit.Text))
	if edit.Assumption != engine.WholeReading {
		summary = i18n.Msg("relay.tell_premise", i18n.Arg("words", edit.Text))
	}
	return engine.Action{
		Intent: "RELAY_CORRECTION", Act: engine.ActRelay, Summary: summary, Origin: engine.OriginInferred, Awareness: engine.Explicit,
		Confidence: engine.Certain, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh,
		Domain: engine.Work, Effects: engine.EffectRead,
	}
}

func (r *Reader) place(request engine.Request) shell.Env {
	env := r.Place
	env.OpenInput = request.Call != nil && request.Call.OpenInput
	env.Dir, env.NoCopy = cmp.Or(request.Cwd, env.Dir), request.NoCopy
	env.Background = request.Call != nil && request.Call.Background
	if session := request.Context.Session; session != "" && r.Started != nil {
		env.Started = func(name string) (time.Time, bool) { return r.Started(session, name) }
	}
	if session := request.Context.Session; session != "" && r.Trail != nil {
		env.Trail = r.Trail(session)
	}
	return env
}

// PlaceOf returns where commands act in dir, under a policy.
func PlaceOf(dir string, folders home.Folders, loaded *policy.Loaded) shell.Env {
	// With no home, paths under ~ are unresolved, which the reader treats as doubt.
	userHome, _ := os.UserHomeDir()
	env := shell.Env{Dir: dir, Home: userHome, Environ: os.Environ(), Protected: []string{folders.Settings, folders.Data}}
	for _, file := range loaded.Files {
		env.Protected = append(env.Protected, file.File)
	}
	if program, err := os.Executable(); err == nil {
		env.Protected = append(env.Protected, program)
	}
	for _, c := range loaded.Commands {
		env.Custom = append(env.Custom, shell.Custom{
			Match: c.Match, Summary: c.Summary, Confidence: c.Confidence, Risk: c.Risk, Reversibility: c.Reversibility,
			Sensitivity: c.Sensitivity, Domain: c.Domain, Effects: c.Effects, OnlyTightens: c.OnlyTightens, Guarded: c.Guarded,
		})
	}
	return env
}

// Intents returns the reader of words with the intents of a named file, or else of the person's own if there is one.
func Intents(named, own string) (*infer.Reader, error) {
	path := cmp.Or(named, own)
	data, err := document.ReadFile(path)
	switch {
	case err == nil:
		return infer.Load(path, data)
	case named == "" && errors.Is(err, fs.ErrNotExist):
		return infer.New(), nil
	}
	return nil, err
}

// AddDomains gives p the domains of an intents file. A floor that a policy set stays.
func AddDomains(p *engine.Policy, words *infer.Reader) {
	for domain, floor := range words.Domains() {
		p.Floors[domain] = cmp.Or(p.Floors[domain], floor)
	}
}
