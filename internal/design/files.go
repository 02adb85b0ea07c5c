package design

import (
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
)

const (
	policyFile      = "policy.yaml"
	intentsFile     = "intents.yaml"
	situationFile   = "situation.yaml"
	specimensFolder = "specimens"
)

// Files names a design's folder, or loose files, or both: a file that is named takes the place of the folder's.
type Files struct {
	Dir                                               string
	Policy, Intents, Situation, Specimens, Utterances string
	// Personal adds the person's own policy and intents, and the project's policy. A folder goes without
	// them, so that it is judged alike on every machine.
	Personal bool
	// Fixed, if set, is the policy, and none is read.
	Fixed *engine.Policy
}

// Found returns f with the paths of the folder's own files, where they exist and no other is named.
func (f Files) Found() Files {
	find := func(path *string, names ...string) {
		for _, name := range names {
			if own := filepath.Join(f.Dir, name); f.Dir != "" && *path == "" && !missing(own) {
				*path = own
			}
		}
	}
	find(&f.Policy, policyFile, "policy.yml")
	find(&f.Intents, intentsFile, "intents.yml")
	find(&f.Situation, situationFile, "situation.yml")
	find(&f.Specimens, specimensFolder)
	find(&f.Utterances, "utterances.csv", "utterances.tsv", "utterances.txt")
	return f
}

// SpecimenFolder returns where a new specimen is saved.
func (f Files) SpecimenFolder() string {
	if f.Dir == "" {
		return cmp.Or(f.Specimens, "gate-specimens")
	}
	return cmp.Or(f.Specimens, filepath.Join(f.Dir, specimensFolder))
}

// writable returns path, or else begins the folder's file of that name.
func (f Files) writable(path, name string) (string, error) {
	switch {
	case path != "":
		return path, nil
	case f.Dir == "":
		return "", i18n.Fail(engine.Say("design.needed"))
	}
	path = filepath.Join(f.Dir, name)
	if !missing(path) {
		return path, nil
	}
	return path, os.WriteFile(path, []byte("version: 1\n"), 0o644)
}

// At returns the files of the design in dir. A folder with none of them is a mistake.
func At(dir string) (Files, error) {
	if _, err := os.ReadDir(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Files{}, document.Unreadable(dir, err)
	}
	found := Files{Dir: dir}.Found()
	if cmp.Or(found.Policy, found.Intents, found.Situation, found.Specimens) == "" {
		return Files{}, i18n.Fail(i18n.Msg("design.none", i18n.Arg("dir", dir)))
	}
	return found, nil
}

//go:embed starter
var starters embed.FS

// Start writes a small working design into dir, which must be new or empty but for hidden files.
func Start(dir string, lang i18n.Lang) error { return start(dir, string(i18n.New(lang).Lang())) }

// StartBlank is [Start] with no example in the files.
func StartBlank(dir string, lang i18n.Lang) error {
	return start(dir, "blank-"+string(i18n.New(lang).Lang()))
}

func start(dir, name string) error {
	entries, _ := os.ReadDir(dir) // What cannot be listed cannot be written either, and is reported then.
	for _, entry := range entries {
		if entry.Name()[0] != '.' {
			return i18n.Fail(i18n.Msg("design.not_empty", i18n.Arg("dir", dir)))
		}
	}
	starter, err := fs.Sub(starters, "starter/"+name)
	if err == nil {
		err = errors.Join(os.CopyFS(dir, starter), os.MkdirAll(filepath.Join(dir, specimensFolder), 0o755))
	}
	if err != nil {
		return i18n.Wrap(i18n.Msg("specimen.unsaved", i18n.Arg("file", dir)), err)
	}
	return nil
}
