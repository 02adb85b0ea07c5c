package shell

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

func (in *invocation) isClient() bool {
	return knowledge.Classify("names/clients", in.name()) == "client"
}

// database binds the databases that the variables name, and takes those out of variables.
// One that the arguments name is a part of the command already.
func (b *resolution) database(variables map[string]string) {
	for name, value := range b.dotenv() {
		if _, set := variables[name]; !set && (!b.in.isClient() || b.in.mentions(name)) {
			variables[name] = value
		}
	}
	var places []string
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		if knowledge.Classify("names/steering", name) != "database" {
			continue
		}
		value := withoutPassword(variables[name])
		b.unshown = append(b.unshown, name, value)
		// Only what is surely a place is shown: a connection string holds its password anywhere.
		address, _, _ := strings.Cut(value, "?")
		if _, rest, isURL := strings.Cut(address, "://"); isURL {
			address = rest[strings.LastIndexByte(rest, '@')+1:]
		}
		if strings.ContainsAny(address, "=;@ ") || strings.Contains(value[strings.IndexByte(value+"?", '?'):], "@") {
			address = "$" + name
		}
		places = append(places, address)
		delete(variables, name)
	}
	b.values[engine.FacetDatabase] = strings.Join(slices.Compact(places), ", ")
}

// dotenv returns the database variables of the files that tools load by themselves, the nearest first.
func (b *resolution) dotenv() map[string]string {
	found := map[string]string{}
	for dir := b.in.dir; b.in.scope.place == here && b.disk.inProject(dir); dir = filepath.Dir(dir) {
		for _, name := range []string{".env", ".env.local", "prisma/.env"} {
			path := filepath.Join(dir, name)
			if _, rewritten := b.disk.planned[path]; rewritten || len(b.disk.revisions[path]) > 0 {
				b.values[engine.FacetWithin] = b.condense(b.command)
			}
			content, _ := b.disk.readNow(b.disk.resolve(dir, name, true))
			inFile := dotenvOf(content)
			maps.DeleteFunc(inFile, func(key, _ string) bool { return knowledge.Classify("names/steering", key) != "database" })
			for _, key := range slices.Sorted(maps.Keys(inFile)) {
				if _, set := found[key]; !set {
					found[key] = inFile[key]
				} else { // Tools differ in which file wins.
					b.unshown = append(b.unshown, withoutPassword(inFile[key]))
				}
			}
		}
	}
	return found
}
