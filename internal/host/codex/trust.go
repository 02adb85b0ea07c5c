package codex

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host/settings"
	"github.com/negotiation-gate/gate/internal/lang"
)

// config is what Codex's TOML files say of hooks. The Gate never writes them: trust is the person's to give.
type config struct {
	Features struct {
		Hooks *bool
	}
	Hooks struct {
		State map[string]hookState
	}
	ManagedOnly bool `toml:"allow_managed_hooks_only"`
}

type hookState struct {
	Enabled *bool
	Hash    string `toml:"trusted_hash"`
}

func isOff(setting *bool) bool { return setting != nil && !*setting }

func load(path string) (c config, err error) {
	data, err := document.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return c, nil
	}
	if err == nil {
		err = toml.Unmarshal(data, &c)
	}
	return c, err
}

func obstacles(files []*settings.File, _ string) (found []settings.Obstacle) {
	var own config
	for _, path := range []string{filepath.Join(system(), "requirements.toml"), filepath.Join(home(), "config.toml")} {
		var err error
		switch own, err = load(path); {
		case err != nil:
			problem := engine.Say("input.in_file").With("file", engine.Verbatim(path)).With("problem", i18n.Describe(err))
			return append(found, settings.Obstacle{Found: problem, Mend: engine.Say("doctor.mend_settings")})
		case isOff(own.Features.Hooks):
			found = append(found, settings.Disabled(path, "features.hooks"))
		case own.ManagedOnly && !settings.HasManagedHook(files):
			found = append(found, settings.ManagedOnly(path, "allow_managed_hooks_only"))
		}
	}
	for _, f := range files {
		if events := own.untrusted(f); len(events) > 0 && !f.Managed {
			said := i18n.Msg("doctor.untrusted", i18n.Arg("path", f.Path), i18n.Arg("events", strings.Join(events, ", ")))
			found = append(found, settings.Obstacle{Found: said, Mend: engine.Say("doctor.mend_untrusted")})
		}
	}
	return found
}

// untrusted lists the events for which Codex would skip the Gate's hook without a word.
func (c config) untrusted(f *settings.File) (events []string) {
	resolved, _ := filepath.EvalSymlinks(f.Path)
	folder, _ := filepath.EvalSymlinks(filepath.Dir(f.Path))
	for _, event := range f.Host.Events {
		for _, e := range f.Installed(event.Name) {
			name := strings.Join(lang.SplitName(e.Event), "_")
			state := func(path string) hookState {
				return c.Hooks.State[fmt.Sprintf("%s:%s:%d:%d", path, name, e.Group, e.Handler)]
			}
			s := cmp.Or(state(f.Path), state(filepath.Join(folder, filepath.Base(f.Path))), state(resolved))
			if isOff(s.Enabled) || s.Hash != hash(name, e.Entry) {
				events = append(events, e.Event)
			}
		}
	}
	return events
}

// hash is Codex's own digest of a hook, which is of its JSON with the keys in order. Any change to the hook ends the trust.
func hash(event string, e settings.Entry) string {
	type handler struct {
		Async     bool   `json:"async"`
		Command   string `json:"command"`
		OnFailure string `json:"onFailure,omitempty"`
		Timeout   int64  `json:"timeout"`
		Type      string `json:"type"`
	}
	h := handler{Command: e.Command, Timeout: int64(cmp.Or(e.Timeout, Host().Patience) / time.Second), Type: "command"}
	if e.Blocks {
		h.OnFailure = "block"
	}
	var encoded bytes.Buffer
	_ = wire.WriteLine(&encoded, struct { // Plain fields always encode.
		Event   string    `json:"event_name"`
		Hooks   []handler `json:"hooks"`
		Matcher string    `json:"matcher,omitempty"`
	}{event, []handler{h}, e.Matcher})
	return fmt.Sprintf("sha256:%x", sha256.Sum256(bytes.TrimSpace(encoded.Bytes())))
}
