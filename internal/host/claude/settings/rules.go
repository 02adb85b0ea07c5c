package settings

import (
	"path"
	"path/filepath"
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

// Rule is one of the host's deny or ask rules.
type Rule struct {
	Kind engine.AgreementKind
	Text string
	// Agreements say the same to the Gate. There are none if it cannot be said.
	Agreements []engine.Agreement
}

// Rules returns the file's deny and ask rules. Allow rules would loosen, and are left
// out. If project is set, they are that project's and hold only there.
func (f *File) Rules(home, project string) []Rule {
	var rules []Rule
	for _, list := range []struct {
		name string
		kind engine.AgreementKind
	}{{"deny", engine.AgreeNever}, {"ask", engine.AgreeAsk}} {
		for _, element := range elements(member(member(f.root, "permissions"), list.name)) {
			rule := Rule{Kind: list.kind, Text: strings.TrimSpace(textOf(element.Value))}
			for _, s := range selectors(rule.Text, home, project) {
				note := engine.Verbatim("Claude Code: " + list.name + " " + rule.Text)
				rule.Agreements = append(rule.Agreements, engine.Agreement{Kind: list.kind, Selector: s, Note: note})
			}
			rules = append(rules, rule)
		}
	}
	return rules
}

func selectors(rule, home, project string) []engine.Selector {
	name, specifier, hasSpecifier := strings.Cut(rule, "(")
	specifier, closed := strings.CutSuffix(specifier, ")")
	if hasSpecifier && !closed || specifier == "*" {
		return nil
	}
	// Only the patterns of commands and files name their project.
	within := ""
	if project != "" {
		within = "* @ " + project
	}
	steps := func(patterns ...string) (all []engine.Selector) {
		for _, step := range patterns {
			all = append(all, engine.Selector{Pattern: within, Step: step})
		}
		return all
	}
	isServer := strings.HasPrefix(name, "mcp__") && strings.Count(name, "__") == 1
	domain, isDomain := strings.CutPrefix(specifier, "domain:")
	switch {
	case name == "Bash" && specifier != "":
		return steps(commandPatterns(specifier)...)
	case name == "Read" && specifier != "":
		return steps("read " + pathPattern(specifier, home, project))
	case (name == "Edit" || name == "Write") && specifier != "":
		files := pathPattern(specifier, home, project)
		return steps("edit "+files, "write "+files)
	case project != "":
	case name == "WebFetch" && isDomain:
		return []engine.Selector{{Pattern: name, Target: domain}}
	case specifier != "":
	case isServer:
		return []engine.Selector{{Pattern: name + "__*"}}
	case name == "WebFetch", name == "WebSearch", strings.HasPrefix(name, "mcp__"):
		return []engine.Selector{{Pattern: name}}
	}
	return nil
}

// commandPatterns keeps the host's word boundary: "ls *" matches "ls" and not "lsof".
func commandPatterns(specifier string) []string {
	for _, suffix := range []string{":*", " *"} {
		if prefix, ok := strings.CutSuffix(specifier, suffix); ok {
			return []string{prefix, prefix + " *"}
		}
	}
	return []string{specifier}
}

// pathPattern turns the host's gitignore-like pattern into one over absolute paths.
func pathPattern(specifier, home, project string) string {
	specifier = strings.NewReplacer("**/", "*", "**", "*").Replace(specifier)
	if strings.HasSuffix(specifier, "/") {
		specifier += "*"
	}
	switch {
	case strings.HasPrefix(specifier, "//"):
		return specifier[1:]
	case strings.HasPrefix(specifier, "~/"):
		return path.Join(filepath.ToSlash(home), specifier[2:])
	case strings.HasPrefix(specifier, "/") && project != "":
		return path.Join(filepath.ToSlash(project), specifier)
	}
	return path.Join("*", specifier)
}
