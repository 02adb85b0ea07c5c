package shell

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// composeFiles are the files that Compose reads when it is given none.
const composeFiles = "compose.yaml compose.yml docker-compose.yaml docker-compose.yml " +
	"compose.override.yaml compose.override.yml docker-compose.override.yaml docker-compose.override.yml"

// composeSites returns the databases that a command in a service of the project's usual Compose files may reach.
// One that another of those services runs is on this machine.
func (c *call) composeSites() []site {
	in := c.localCaller()
	if in == nil || !usesUsualCompose(texts(in.argv)) {
		return nil
	}
	host := &call{reader: c.reader, scope: in.scope, step: c.step, name: c.name}
	if host.setting("COMPOSE_FILE") != "" || len(host.envFiles(".env")["COMPOSE_FILE"]) > 0 {
		return nil
	}
	sites := slices.Concat(c.givenSites(), host.sites())
	var databases []string
	for name := range strings.FieldsSeq(composeFiles) {
		path := filepath.Join(host.scope.dir, name)
		if !c.disk.exists(path) {
			continue
		}
		text, _ := c.disk.readNow(path)
		file, err := document.Parse(name, []byte(text))
		if _, planned := c.disk.planned[path]; planned || len(c.disk.revisions[path]) > 0 || err != nil || file.Get("include") != nil {
			return nil
		}
		for _, service := range file.Get("services").Entries() {
			if knowledge.Classify("names/images", service.Get("image").String()) == "database" {
				databases = append(databases, service.Key())
			} else {
				sites = append(sites, host.serviceSites(service)...)
			}
		}
	}
	for i, s := range sites {
		name := s.address[:strings.IndexAny(s.address+"/", ":/")]
		sites[i].local = s.local || slices.Contains(databases, name) && !namesStage(s.address)
	}
	return sites
}

// localCaller returns the innermost program of the command that runs on this machine.
func (c *call) localCaller() *invocation {
	in := c.caller
	for in != nil && in.scope.place != here {
		in = in.outer
	}
	return in
}

// usesUsualCompose reports whether a command runs something in a service, with no other files, project or variables.
func usesUsualCompose(argv []string) bool {
	at := slices.IndexFunc(argv, func(arg string) bool { return arg == "exec" || arg == "run" })
	return filepath.Base(argv[0]) == "sail" || at > 0 &&
		knowledge.Fits("docker compose|docker-compose|podman compose|podman-compose", strings.Join(argv[:at], " ")) &&
		!slices.ContainsFunc(argv, func(arg string) bool { return knowledge.Fits("-e*|--env*", arg) })
}

// serviceSites returns the databases in the variables that a service is given.
func (c *call) serviceSites(service *document.Node) (sites []site) {
	items := func(n *document.Node) []*document.Node {
		switch {
		case n.IsList():
			return n.List()
		case n.IsMap():
			return n.Entries()
		case n == nil:
			return nil
		}
		return []*document.Node{n}
	}
	if service.Get("extends") != nil {
		return []site{siteOf("extends", "")}
	}
	variables := map[string][]string{}
	for _, file := range items(service.Get("env_file")) {
		if file.IsMap() {
			file = file.Get("path")
		}
		for name, values := range c.envFiles(file.String()) {
			variables[name] = append(variables[name], values...)
		}
	}
	for _, entry := range items(service.Get("environment")) {
		name, value := entry.Key(), entry.String()
		if name == "" {
			name, value, _ = strings.Cut(value, "=")
		}
		variables[name] = append(variables[name], value)
	}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		for _, value := range variables[name] {
			// A variable that is only passed on is among the host's own.
			if passed := value == "" || value == "${"+name+"}"; isDatabaseVariable(name) && !passed {
				sites = append(sites, siteOf(name, value))
			}
		}
	}
	return sites
}
