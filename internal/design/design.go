// Package design is a designer's folder: a policy, intents, a situation and specimens, read
// together. It starts a new one, reads it again when a file is saved, and writes lessons into it.
package design

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/situation"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/read"
	"github.com/negotiation-gate/gate/internal/store/home"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/specimens"
)

// Design is what the files said when they were last read. It is never changed.
type Design struct {
	// Files has the paths that were found.
	Files Files
	// Title and About come from the folder's README.md. With none, the title is the folder's name.
	Title, About string

	Words     *infer.Reader
	Policy    engine.Policy
	Situation *engine.Situation
	Specimens []specimens.File
	// Others are the other policies in the folder, to compare with.
	Others     []Other
	Utterances []Utterance

	// Mistakes has an entry for each file that could not be read. Its last good version is kept.
	Mistakes []Mistake

	named Files
	// sources holds the text of each file, to tell which have changed.
	sources map[string]string
}

// Other is a policy that is not in force.
type Other struct {
	Path   string
	Policy engine.Policy
}

// Mistake is why a file could not be read.
type Mistake struct {
	Path string
	Err  error
	// Kept is set when an earlier version of the file stands in for it.
	Kept bool
}

// Load reads the files. A mistake in a specimen is left in [Design.Mistakes]; any other is the error.
func Load(files Files) (*Design, error) {
	d := (&Design{named: files, Words: infer.New(), Policy: engine.DefaultPolicy()}).Reload()
	for _, m := range d.Mistakes {
		if !slices.ContainsFunc(d.Specimens, func(f specimens.File) bool { return f.Path == m.Path }) {
			return d, m.Err
		}
	}
	return d, nil
}

// Reload reads the files again. One with a mistake keeps what it said in d.
func (d *Design) Reload() *Design {
	next := *d
	next.Files, next.Mistakes, next.sources = d.named.Found(), nil, map[string]string{}
	r, f := reading{last: d, next: &next}, next.Files
	keep(r, f.Intents, &next.Words, r.intents)
	if !keep(r, f.Policy, &next.Policy, r.policy) {
		next.Policy = d.Policy.Clone()
		read.AddDomains(&next.Policy, next.Words)
	}
	keep(r, f.Situation, &next.Situation, situation.Load)
	keep(r, f.Utterances, &next.Utterances, LoadUtterances)
	r.specimens()
	r.others()
	r.readme()
	return &next
}

// Changed returns the path of a file that was in earlier and now says something else, or "".
func (d *Design) Changed(earlier *Design) string {
	for path, source := range d.sources {
		if was, known := earlier.sources[path]; known && was != source {
			return path
		}
	}
	return ""
}

// Same reports whether the files said the same in both readings.
func (d *Design) Same(other *Design) bool {
	return maps.Equal(d.sources, other.sources) && len(d.Mistakes) == len(other.Mistakes)
}

// JudgesLike reports whether the policy, the intents and the situation said the same in both readings.
func (d *Design) JudgesLike(other *Design) bool {
	said := func(d *Design) [3]string {
		return [...]string{d.sources[d.Files.Policy], d.sources[d.Files.Intents], d.sources[d.Files.Situation]}
	}
	return said(d) == said(other)
}

// Reader reads words by the design's intents and situation, and consults no model.
func (d *Design) Reader() *read.Reader { return &read.Reader{Words: d.Words, Situation: d.Situation} }

// Runner plays specimens under the design's policy.
func (d *Design) Runner(lang i18n.Lang) specimens.Runner {
	return specimens.Runner{Policy: d.Policy, Reader: d.Reader(), Lang: lang}
}

// Scenes returns the design's specimens. Loose files have the built-in ones after theirs.
func (d *Design) Scenes() []specimens.Specimen {
	var all []specimens.Specimen
	for _, file := range d.Specimens {
		all = append(all, file.Specimens...)
	}
	if d.Files.Dir == "" {
		all = append(all, specimens.BuiltIn()...)
	}
	return all
}

// Revise makes the policy file say what change makes of it.
func (d *Design) Revise(change func(engine.Policy) engine.Policy) error {
	path, err := d.Files.writable(d.Files.Policy, policyFile)
	if err != nil {
		return err
	}
	return policy.Revise(path, d.Words.Domains(), change)
}

// ReviseSituation makes the design's situation file say what s does, and returns the file's path.
func (d *Design) ReviseSituation(s engine.Situation) (string, error) {
	path, err := d.Files.writable(d.Files.Situation, situationFile)
	if err != nil {
		return "", err
	}
	return path, situation.Revise(path, s)
}

// reading is one pass over the files.
type reading struct{ last, next *Design }

// keep replaces *value with what the file says, unless it has a mistake.
func keep[T any](r reading, path string, value *T, load func(string) (T, error)) bool {
	r.remember(path)
	loaded, err := load(path)
	if err != nil {
		r.next.Mistakes = append(r.next.Mistakes, Mistake{path, err, true})
		return false
	}
	*value = loaded
	return true
}

func (r reading) remember(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, _ := document.ReadFile(path) // Whoever reads it for its meaning reports a failure.
	r.next.sources[path] = string(data)
	return data
}

func (r reading) intents(path string) (*infer.Reader, error) {
	switch {
	case r.next.Files.Personal:
		return read.Intents(path, home.Find().Intents())
	case path == "":
		return infer.New(), nil
	}
	return read.Intents(path, "")
}

func (r reading) policy(path string) (engine.Policy, error) {
	if fixed := r.next.Files.Fixed; fixed != nil {
		return *fixed, nil
	}
	sources := policy.Sources{Service: path}
	if r.next.Files.Personal {
		sources = policy.Find(home.Find().Policy(), path, ".")
	}
	sources.Domains = r.next.Words.Domains()
	loaded, err := policy.Load(sources)
	if err != nil {
		return engine.Policy{}, err
	}
	return loaded.Policy, nil
}

func (r reading) specimens() {
	d := r.next
	if d.Specimens = nil; d.Files.Specimens != "" {
		d.Specimens = specimens.Load(d.Files.Specimens, d.Policy)
	}
	for i := range d.Specimens {
		file := &d.Specimens[i]
		if file.Err == nil {
			d.sources[file.Path] = file.Specimens[0].Source
			continue
		}
		if at := slices.IndexFunc(r.last.Specimens, func(old specimens.File) bool { return old.Path == file.Path }); at >= 0 {
			file.Specimens = r.last.Specimens[at].Specimens
		}
		d.sources[file.Path] = file.Err.Error()
		d.Mistakes = append(d.Mistakes, Mistake{file.Path, file.Err, len(file.Specimens) > 0})
	}
}

// others takes every other YAML file at the top of the folder that reads as a policy, or once did.
func (r reading) others() {
	d := r.next
	d.Others = nil
	entries, _ := os.ReadDir(d.Files.Dir) // Loose files have no folder, and so no others.
	for _, entry := range entries {
		path := filepath.Join(d.Files.Dir, entry.Name())
		if !slices.Contains([]string{".yaml", ".yml"}, filepath.Ext(path)) || strings.HasPrefix(entry.Name(), ".") ||
			slices.Contains([]string{d.Files.Policy, d.Files.Intents, d.Files.Situation}, path) {
			continue
		}
		loaded, err := policy.ParseKnowing(d.Words.Domains(), path, r.remember(path))
		at := slices.IndexFunc(r.last.Others, func(o Other) bool { return o.Path == path })
		if err == nil {
			d.Others = append(d.Others, Other{path, loaded.Policy})
		} else if at >= 0 {
			d.Others, d.Mistakes = append(d.Others, r.last.Others[at]), append(d.Mistakes, Mistake{path, err, true})
		}
	}
}

func (r reading) readme() {
	d := r.next
	if d.Files.Dir == "" {
		return
	}
	data, _ := text.Decode(r.remember(filepath.Join(d.Files.Dir, "README.md")))
	heading, rest, _ := strings.Cut(strings.TrimSpace(string(data)), "\n")
	about, _, _ := strings.Cut(strings.TrimSpace(rest), "\n\n")
	folder, _ := filepath.Abs(d.Files.Dir)
	if d.Title, d.About = cmp.Or(strings.Trim(heading, "# "), filepath.Base(folder)), ""; !strings.HasPrefix(about, "#") {
		d.About = strings.Join(strings.Fields(about), " ")
	}
}

func missing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}
