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
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/policy"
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
	roots, err := document.ParseAll(file, data, wire.ActionLimit)
	if err != nil {
		return nil, err
	}
	if len(roots) == 0 {
		return nil, inFile(file, engine.Say("input.empty"))
	}
	source, _ := text.Decode(data) // It was parsed, so it decodes.
	all, whole := make([]Specimen, len(roots)), string(source)
	for i, root := range roots {
		name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		if i > 0 {
			name += "-" + strconv.Itoa(i+1)
		}
		all[i] = decode(root, name, p)
		if all[i].File, all[i].Source = file, whole; root.Err() != nil {
			return nil, root.Err()
		}
	}
	return all, nil
}

// File is what one file holds, or why it could not be read.
type File struct {
	Path      string
	Specimens []Specimen
	Err       error
}

// Load reads a file, or the .yaml, .yml and .json files of a folder and its
// sub-folders. There it passes over hidden files, editors' locks, and files of
// policy or intents.
func Load(path string, p engine.Policy) []File {
	paths, err := list(path)
	if err != nil {
		return []File{{Path: path, Err: err}}
	}
	var files []File
	for _, found := range paths {
		file := File{Path: found}
		data, err := document.ReadFile(found)
		if file.Err = err; err == nil {
			file.Specimens, file.Err = Parse(found, data, p)
		}
		if file.Err == nil || found == path || !isSettings(data) {
			files = append(files, file)
		}
	}
	return files
}

// isSettings wants a setting, so that a specimen emptied by mistake is still reported.
func isSettings(data []byte) bool {
	root, err := document.Parse("", data)
	if err != nil || !slices.ContainsFunc(root.Entries(),
		func(n *document.Node) bool { return n.Key() != "version" && n.Key() != "$schema" }) {
		return false
	}
	if root.Get("intents") != nil {
		return true
	}
	policy.Overlay(engine.DefaultPolicy(), root)
	return root.Err() == nil
}

func list(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, document.Unreadable(path, err)
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	var files []string
	// os.DirFS follows a link at the root, which filepath.WalkDir does not.
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(path, name)
		if err != nil {
			return document.Unreadable(file, err)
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
