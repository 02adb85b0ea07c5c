package cli

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/gate"
	"github.com/negotiation-gate/gate/internal/read/endpoint"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

// readers sends a request to the reader for its kind.
type readers struct {
	words *infer.Reader
	// env returns where a session's commands would run.
	env func(session string) shell.Env
}

// Read implements [gate.Reader].
func (r readers) Read(ctx context.Context, request gate.Request) (gate.Reading, error) {
	if request.Command != "" {
		read := shell.Read(request.Command, r.env(request.Context.Session))
		return gate.Reading{Actions: read.Actions, Files: read.Files, Creates: read.Creates, Borrows: read.Borrows}, nil
	}
	embedded := r.words.Read(request.Text)
	model, err := configuredModel()
	if model == nil {
		return gate.Reading{Actions: embedded.Actions}, err
	}
	merged, failure := model.Read(ctx, request.Text, embedded)
	reading := gate.Reading{Actions: merged.Actions}
	if failure != nil {
		reading.Notices = []engine.Text{engine.Say("endpoint.fell_back").With("cause", i18n.Describe(failure))}
	}
	return reading, nil
}

// Revise implements [gate.Reader].
func (r readers) Revise(_ context.Context, edit engine.Edit) ([]engine.Action, error) {
	actions := r.words.Revise(edit)
	if len(actions) == 0 {
		return nil, i18n.Fail(i18n.Msg("decide.unusable_edit", i18n.Arg("text", edit.Text)))
	}
	return actions, nil
}

// configuredModel returns the model that the environment names, or nil.
func configuredModel() (*endpoint.Client, error) { return endpoint.FromEnv(os.Getenv) }

// wordReader returns the reader of sentences, with the person's own intents if they have any.
func (a *app) wordReader() (*infer.Reader, error) {
	if a.words != nil {
		return a.words, nil
	}
	path := cmp.Or(a.intentsFile, a.home.Intents())
	data, err := document.ReadFile(path)
	switch {
	case err == nil:
		a.words, err = infer.Load(path, data)
	case a.intentsFile == "" && errors.Is(err, fs.ErrNotExist):
		a.words, err = infer.New(), nil
	}
	return a.words, err
}

// addDomains gives p the domains of an intents file. A floor that a policy set stays.
func addDomains(p *engine.Policy, words *infer.Reader) {
	for domain, floor := range words.Domains() {
		p.Floors[domain] = cmp.Or(p.Floors[domain], floor)
	}
}

// shellEnv returns where a session's commands and file tools would act.
func (a *app) shellEnv(dir, session string, loaded *policy.Loaded) shell.Env {
	// With no home, paths under ~ are unresolved, which the reader treats as doubt.
	home, _ := os.UserHomeDir()
	env := shell.Env{Dir: dir, Home: home, Protected: []string{a.home.Settings, a.home.Data}}
	env.Environ = os.Environ()
	if session != "" {
		env.Trail = a.journal().Trail(session)
	}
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
