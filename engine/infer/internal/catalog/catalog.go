// Package catalog says what each intent proposes: its scores, wording,
// assumptions and tensions. The built-in entries are under intents/.
package catalog

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/lang"
)

//go:embed intents/*.yaml
var files embed.FS

// block is one entry's YAML. A reading needs a handful of entries, so each is
// parsed only when it is first wanted.
type block struct {
	source string
	entry  func() *Entry
}

var blocks = sync.OnceValue(func() map[string]block {
	all := make(map[string]block, 160)
	names, _ := fs.Glob(files, "intents/*.yaml") // the pattern is well formed
	for _, name := range names {
		data, _ := files.ReadFile(name) // just listed
		for rest := string(data); rest != ""; {
			source := rest[:blockEnd(rest)]
			rest = rest[len(source):]
			if intent, _, _ := strings.Cut(source, ":"); source[0] != '#' && source[0] != '\n' {
				all[intent] = block{source, sync.OnceValue(func() *Entry { return parse(name, source) })}
			}
		}
	}
	return all
})

// blockEnd is the start of the next line that is not indented.
func blockEnd(s string) int {
	end := 0
	for line := range strings.Lines(s) {
		if end > 0 && line[0] != ' ' {
			break
		}
		end += len(line)
	}
	return end
}

// parse panics on a mistake, since the tests parse every embedded entry.
func parse(file, source string) *Entry {
	root, err := document.Parse(file, []byte(source))
	if err != nil {
		panic(err)
	}
	n := root.Entries()[0].Fields(append([]string{"does", "pool", "about", "also"}, sharedFields...)...)
	e := decodeShared(n, engine.DefaultPolicy().Domains(), (*document.Node).String)
	e.Does, e.Pool = n.Get("does").Text(), Pool(n.Get("pool").String())
	e.Also = document.Each(n.Get("also"), (*document.Node).String)
	for _, thing := range n.Get("about").List() {
		e.About |= lang.ThingNamed(thing.String())
	}
	e.Risk, e.Reversibility = cmp.Or(e.Risk, engine.RiskLow), cmp.Or(e.Reversibility, engine.ReversibilityHigh)
	e.Domain, e.Effects = cmp.Or(e.Domain, engine.Information), cmp.Or(e.Effects, engine.EffectRead)
	if err := root.Err(); err != nil {
		panic(err)
	}
	return e
}

// Get returns a built-in entry, or nil. Entries are shared and must not be changed.
func Get(intent string) *Entry {
	if b, ok := blocks()[intent]; ok {
		return b.entry()
	}
	return nil
}

// Intents lists the built-in intents.
func Intents() []string { return slices.Sorted(maps.Keys(blocks())) }
