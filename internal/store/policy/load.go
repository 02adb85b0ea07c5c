package policy

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// ProjectFile is the name of a project's policy.
const ProjectFile = ".gate.yaml"

// Sources says where each layer is. An empty field is a layer left out.
type Sources struct {
	// System and Person may be absent. Added, more outside rules, and Service were
	// named on purpose, so they must be there.
	System, Added, Person, Service string
	// Dir is where the search for project files starts.
	Dir string
	// Domains are those of an intents file. Any layer may name them, or set their floors.
	Domains map[engine.Domain]engine.Sensitivity
}

// Find returns the sources for a person's file, a service's file and a directory.
// The environment can add outside rules, but not replace the system's.
func Find(person, service, dir string) Sources {
	return Sources{System: systemFile(), Added: os.Getenv("GATE_OUTSIDE_POLICY"), Person: person, Service: service, Dir: dir}
}

// Load reads every layer. One that is broken is an error, never a gap.
func Load(s Sources) (*Loaded, error) {
	m, err := mergeAll(s)
	if err != nil {
		return nil, err
	}
	return m.finish(), nil
}

func mergeAll(s Sources) (*merger, error) {
	system, systemErr := spelling(s.System)
	person, personErr := spelling(s.Person)
	projects, projectErr := projectFiles(s.Dir)
	if err := cmp.Or(systemErr, personErr, projectErr); err != nil {
		return nil, err
	}
	files := []Origin{
		{Layer: Outside, File: ifPresent(system)}, {Layer: Outside, File: s.Added},
		{Layer: Person, File: ifPresent(person)}, {Layer: Service, File: s.Service},
	}
	for _, path := range projects {
		files = append(files, Origin{Layer: Project, File: path})
	}
	m := newMerger()
	maps.Copy(m.Policy.Floors, s.Domains)
	for _, file := range files {
		if file.File == "" {
			continue
		}
		data, err := read(file)
		if err != nil {
			return nil, err
		}
		if err := m.add(file, data); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// Parse reads one file over the defaults, with no other layer.
func Parse(name string, data []byte) (*Loaded, error) { return ParseKnowing(nil, name, data) }

// ParseKnowing is [Parse] for a file that may name the domains of an intents file.
func ParseKnowing(domains map[engine.Domain]engine.Sensitivity, name string, data []byte) (*Loaded, error) {
	m := newMerger()
	maps.Copy(m.Policy.Floors, domains)
	if err := m.add(Origin{Layer: Service, File: name}, data); err != nil {
		return nil, err
	}
	return m.finish(), nil
}

// Overlay returns base with a fragment of a scene applied, written as a policy
// file is. Mistakes are left in the node's document.
func Overlay(base engine.Policy, fragment *document.Node) engine.Policy {
	m := newMerger()
	m.Policy, m.file, m.staged = base.Clone(), Origin{Layer: Service}, true
	m.ceilings = make([]Origin, len(base.Ceilings))
	m.merge(fragment)
	return m.finish().Policy
}

func read(file Origin) ([]byte, error) {
	// Nobody named a project's file, so it must not be a pipe that never ends.
	if info, err := os.Stat(file.File); err == nil && file.Layer == Project && !info.Mode().IsRegular() {
		return nil, i18n.Fail(i18n.Msg("policy.not_a_file", i18n.Arg("file", file.File)))
	}
	return document.ReadFile(file.File)
}

// ifPresent keeps a path that cannot be examined, or is a dangling link, so that
// reading it reports why.
func ifPresent(path string) string {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return ""
	}
	return path
}

// spelling returns the path of a .yaml file, or of its .yml twin if that is the one
// that exists. With both, rules in either would be ignored, so that is an error.
func spelling(path string) (string, error) {
	stem, isYAML := strings.CutSuffix(path, ".yaml")
	short := stem + ".yml"
	if !isYAML || ifPresent(short) == "" {
		return path, nil
	}
	if ifPresent(path) == "" {
		return short, nil
	}
	// One may be a link to the other.
	long, longErr := os.Stat(path)
	if twin, err := os.Stat(short); err == nil && longErr == nil && os.SameFile(long, twin) {
		return path, nil
	}
	return "", i18n.Fail(i18n.Msg("policy.both_spellings", i18n.Arg("file", path), i18n.Arg("other", short)))
}

// IsProjectFile reports whether a path has either name of a project's policy.
func IsProjectFile(path string) bool {
	return filepath.Base(path) == ProjectFile || filepath.Base(path) == ".gate.yml"
}

// projectFiles finds every project file from dir upward. Stopping at the nearest
// would let an empty one hide those above it.
func projectFiles(dir string) ([]string, error) {
	if dir == "" {
		return nil, nil
	}
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	var found []string
	for below := ""; dir != below; below, dir = dir, filepath.Dir(dir) {
		path, err := spelling(filepath.Join(dir, ProjectFile))
		if err != nil {
			return nil, err
		}
		if _, err := os.Lstat(path); err == nil {
			found = append(found, path)
		}
	}
	return found, nil
}
