package claude

import (
	"cmp"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/host/settings"
)

// anchors are the folders that a rule's paths start from. With no project, the rule is the person's own.
type anchors struct{ home, settings, project string }

// rules returns a file's deny and ask rules. Allow rules would loosen, and are left out.
func rules(f *settings.File, home, project string) (all []settings.Rule) {
	folder, _ := filepath.Abs(filepath.Dir(f.Path))
	at := anchors{filepath.ToSlash(home), filepath.ToSlash(folder), filepath.ToSlash(project)}
	for _, list := range []struct {
		name string
		kind engine.AgreementKind
	}{{"deny", engine.AgreeNever}, {"ask", engine.AgreeAsk}} {
		texts := f.Texts("permissions", list.name)
		for _, text := range texts {
			rule := settings.Rule{Kind: list.kind, Text: strings.TrimSpace(text)}
			// An agreement has no exceptions, so it would be wider than a rule that has some.
			tool, _, _ := strings.Cut(rule.Text, "(")
			if !slices.ContainsFunc(texts, func(other string) bool { return tool != "Bash" && strings.HasPrefix(other, tool+"(!") }) {
				for _, s := range selectors(rule, at) {
					note := engine.Verbatim("Claude Code: " + list.name + " " + rule.Text)
					rule.Agreements = append(rule.Agreements, engine.Agreement{Kind: list.kind, Selector: s, Note: note})
				}
			}
			all = append(all, rule)
		}
	}
	return all
}

func selectors(rule settings.Rule, at anchors) []engine.Selector {
	name, specifier, hasSpecifier := strings.Cut(rule.Text, "(")
	specifier, closed := strings.CutSuffix(specifier, ")")
	if hasSpecifier && !closed || specifier == "*" || namesParameter(specifier) {
		return nil
	}
	// Only the patterns of commands and files name their project.
	within := ""
	if at.project != "" {
		within = "* @ " + filepath.FromSlash(at.project)
	}
	steps := func(patterns []string, verbs ...string) (all []engine.Selector) {
		for _, verb := range verbs {
			for _, step := range patterns {
				s := engine.Selector{Pattern: within, Step: verb + step}
				if s.Glob = verb != "" && strings.Contains(strings.ReplaceAll(step, "**", ""), "*"); verb != "" && !s.Glob {
					s.Step = strings.ReplaceAll(s.Step, "**", "*")
				}
				all = append(all, s)
			}
		}
		return all
	}
	isServer := strings.HasPrefix(name, "mcp__") && strings.Count(name, "__") == 1
	domain, isDomain := strings.CutPrefix(specifier, "domain:")
	switch {
	case name == "Bash" && specifier != "":
		return steps(commandPatterns(specifier), "")
	case name == "Read" && specifier != "" && rule.Kind == engine.AgreeNever:
		// What may not be read may not be changed either.
		return steps(at.pathPatterns(specifier), "read ", "edit ", "write ")
	case name == "Read" && specifier != "":
		return steps(at.pathPatterns(specifier), "read ")
	case (name == "Edit" || name == "Write") && specifier != "":
		return steps(at.pathPatterns(specifier), "edit ", "write ")
	case at.project != "":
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

// namesParameter tells "run_in_background:true", which no agreement can say, from a command's prefix such as "ls:*".
func namesParameter(specifier string) bool {
	const parameters = `command|description|timeout|run_in_background|dangerouslyDisableSandbox`
	isPair := regexp.MustCompile(`^\w\w+\s*:`).MatchString(specifier) && !strings.HasPrefix(specifier, "domain:")
	return isPair && (!strings.HasSuffix(specifier, ":*") || regexp.MustCompile(`^(`+parameters+`)\s*:`).MatchString(specifier))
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

// pathPatterns turns a gitignore pattern into patterns over absolute paths. As in gitignore, a
// name also covers all that a folder of that name holds.
func (at anchors) pathPatterns(specifier string) (patterns []string) {
	if strings.ContainsAny(specifier, `?[\`) {
		return nil
	}
	var base string
	specifier = strings.TrimPrefix(specifier, "./")
	folder, onlyInside := strings.CutSuffix(strings.TrimSuffix(specifier, "**"), "/")
	if !onlyInside {
		folder = specifier
	}
	switch {
	case strings.HasPrefix(specifier, "//"):
		base = "/"
	case strings.HasPrefix(specifier, "~/"):
		base, folder = at.home, folder[1:]
	case strings.HasPrefix(specifier, "/"):
		base = cmp.Or(at.project, at.settings)
	case strings.Contains(folder, "/") && at.project != "":
		base = at.project
	default:
		base, folder = "**", strings.TrimPrefix(folder, "**/")
	}
	// "**/" is no folder, or any number of them.
	whole := path.Join(base, folder)
	for _, p := range slices.Compact([]string{strings.ReplaceAll(whole, "/**/", "/"), whole}) {
		if !onlyInside {
			patterns = append(patterns, p)
		}
		if !strings.HasSuffix(p, "**") || onlyInside {
			patterns = append(patterns, path.Join(p, "**"))
		}
	}
	return patterns
}
