package specimens

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/doc"
	"github.com/negotiation-gate/gate/internal/wire"
)

// The files are numbered for their order; the rest of a file's name is the specimen's.
//
//go:embed scenes/*.yaml
var scenes embed.FS

var builtIn = sync.OnceValue(func() []Specimen {
	var all []Specimen
	entries, err := scenes.ReadDir("scenes")
	for _, entry := range entries {
		data, readErr := scenes.ReadFile("scenes/" + entry.Name())
		_, name, _ := strings.Cut(entry.Name(), "-")
		found, parseErr := Parse(name, data, engine.DefaultPolicy())
		all, err = append(all, found...), errors.Join(err, readErr, parseErr)
	}
	if err != nil {
		panic(err) // The tests load every one, so no input can bring this about.
	}
	for i := range all {
		all[i].File = ""
	}
	return all
})

// BuiltIn returns the specimens that come with the Gate.
func BuiltIn() []Specimen { return slices.Clone(builtIn()) }

// Parse reads the specimens of one file, a YAML document each. Their actions
// may name any domain of p. A mistake is reported with its line.
func Parse(file string, data []byte, p engine.Policy) ([]Specimen, error) {
	roots, err := doc.ParseAll(file, data, wire.ActionLimit)
	if err != nil {
		return nil, err
	}
	if len(roots) == 0 {
		return nil, inFile(file, engine.Say("input.empty"))
	}
	all := make([]Specimen, len(roots))
	for i, root := range roots {
		name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		if i > 0 {
			name += "-" + strconv.Itoa(i+1)
		}
		all[i] = decode(root, name, p)
		if all[i].File = file; root.Err() != nil {
			return nil, root.Err()
		}
	}
	return all, nil
}

// Load reads files, and the specimen files in folders and their sub-folders.
// It returns what it could read together with every mistake, joined.
func Load(p engine.Policy, paths ...string) ([]Specimen, error) {
	var all []Specimen
	var mistakes []error
	seen := map[string]bool{}
	for _, path := range paths {
		files, err := Files(path)
		if err == nil && len(files) == 0 {
			err = inFile(path, engine.Say("specimen.none"))
		}
		mistakes = append(mistakes, err)
		for _, file := range files {
			if absolute, _ := filepath.Abs(file); !seen[absolute] {
				seen[absolute] = true
				found, err := loadFile(file, p)
				all, mistakes = append(all, found...), append(mistakes, err)
			}
		}
	}
	return all, errors.Join(mistakes...)
}

func loadFile(file string, p engine.Policy) ([]Specimen, error) {
	data, err := doc.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return Parse(file, data, p)
}

// Files lists the files that [Load] reads for one path. In a folder those are
// the .yaml, .yml and .json files, other than hidden ones and editors' locks.
func Files(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, doc.Unreadable(path, err)
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	var files []string
	// os.DirFS follows a link at the root, which filepath.WalkDir does not.
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(path, name)
		if err != nil {
			return doc.Unreadable(file, err)
		}
		hidden := name != "." && strings.ContainsAny(entry.Name()[:1], ".~#")
		readable := entry.Type()&^fs.ModeSymlink == 0
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && readable && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))):
			files = append(files, file)
		}
		return nil
	})
	return files, err
}

func inFile(file string, problem engine.Text) error {
	return i18n.Fail(i18n.Msg("input.in_file", i18n.Arg("file", file)).With("problem", problem))
}
