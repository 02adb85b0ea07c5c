package shell

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// anything stands for an incidental word.
const anything = "…"

// A resolution gathers what a standing yes to a step is bound to.
type resolution struct {
	*reader
	in       *invocation // the step's last program
	values   map[engine.Facet]string
	unshown  []string
	inTarget bool
}

// binding returns the parsed command without its incidental words, with whatever else decides where it acts.
func (r *reader) binding(s *step, gravest kind, target string) *engine.Binding {
	in := s.calls[len(s.calls)-1]
	b := &resolution{reader: r, in: in, values: map[engine.Facet]string{engine.FacetProject: r.disk.project()}}
	wrappers, callers := r.wrappers(in)
	b.values[engine.FacetCommand] = strings.Join(append(wrappers, in.essence(len(in.argv))), " ")
	b.values[engine.FacetWithin] = strings.Join(callers, "; ")
	if in.dir != r.disk.project() && in.dir != "" {
		b.values[engine.FacetFolder] = r.disk.display(in.dir)
	}
	variables := b.variables(gravest)
	switch {
	case gravest == pushes && in.name() == "git":
		b.push(wrappers)
	case gravest == changesData:
		b.database(variables)
	}
	b.settings(variables)
	settings := slices.Clone(b.unshown)
	// What comes through a pipe may be code or the things to act on; to a database or an address it is only content.
	piped := in.scope.stdin.fed && gravest != changesData && gravest != sends
	if piped || in.dir == "" && in.scope.place == here || len(s.calls) > 1 && in.outer != s.calls[len(s.calls)-2] {
		b.values[engine.FacetWithin] = r.condense(r.command)
	}
	b.unshown = append(b.unshown, s.host, s.script)
	for _, f := range s.findings {
		if f.kind == gravest {
			b.unshown = append(b.unshown, f.targets...)
		}
	}
	binding := engine.Bind(b.values, b.shown, b.unshown...)
	binding.InTarget = b.inTarget && s.text == target && len(callers)+len(in.variables) == 0
	if gravest == unknown && s.host == "" && !in.scope.stdin.downloaded {
		for _, reading := range s.readings {
			values := map[engine.Facet]string{
				engine.FacetCommand: reading + " " + anything, engine.FacetProject: r.disk.project(),
				engine.FacetSettings: b.values[engine.FacetSettings],
			}
			binding.Readings = append(binding.Readings, *engine.Bind(values, b.shown, settings...))
		}
	}
	return binding
}

// longestShared bounds a text that every step of a command may have to go through.
const longestShared = 1024

// condense returns a text, or the start and the digest of a long one.
func (r *reader) condense(text string) string {
	if len(text) <= longestShared {
		return text
	}
	if r.condensed[text] == "" {
		r.condensed[text] = fmt.Sprintf("%s… %x", text[:longestShared], sha256.Sum256([]byte(text)))
	}
	return r.condensed[text]
}

// shown leaves out the secrets, those read from a file or a variable included.
func (b *resolution) shown(value string) string {
	for in := b.in; in != nil; in = in.outer {
		for _, w := range in.argv {
			if w.secret && !w.open && w.text != "" {
				value = strings.ReplaceAll(value, w.text, "***")
			}
		}
	}
	return secret.Mask(shorten(value))
}

// wrappers returns the words of the step's own wrappers that matter, and the commands that led to the step.
func (r *reader) wrappers(in *invocation) (own, callers []string) {
	for inner := in; inner.outer != nil; inner = inner.outer {
		switch outer := inner.outer; {
		case outer.transparent(inner):
		case outer.step == in.step:
			own = slices.Insert(own, 0, outer.essence(outer.own(inner)))
		default:
			if outer.asCaller == "" {
				outer.asCaller = r.condense(outer.essence(outer.own(inner)))
			}
			callers = slices.Insert(callers, 0, outer.asCaller)
		}
	}
	return own, callers
}

// essence returns the first n words as a command, without those that are incidental.
func (in *invocation) essence(n int) string {
	words := []string{in.program()}
	for i := 1; i < n; i++ {
		switch text := in.argv[i].text; {
		case in.roles[i] == asDirectory && (!in.moved || in.dir != "" && n == len(in.argv) && in.steps == 0):
		case in.roles[i] != asIncidental && !in.passed[in.flagged(i)]:
			words = append(words, Quote([]string{"", withoutPassword(text)})[len("'' "):])
		case strings.HasPrefix(text, "--") && strings.Contains(text, "="):
			words = append(words, text[:strings.IndexByte(text, '=')], anything)
		case words[len(words)-1] != anything:
			words = append(words, anything)
		}
	}
	return strings.Join(words, " ")
}

// variables returns those that steer the step: its command's own, over those that it inherits.
func (b *resolution) variables(gravest kind) map[string]string {
	all := map[string]string{}
	for i := 0; gravest >= unknown && gravest != pushes && b.in.scope.place == here && i < len(b.environ); i++ {
		name, value, _ := strings.Cut(b.environ[i], "=")
		if class := knowledge.Classify("names/steering", name); class == "context" || b.in.mentions(name) ||
			gravest == changesData && (class == "client" || class == "database" && !b.in.isClient()) {
			all[name] = value
		}
	}
	maps.Copy(all, b.in.variables)
	return all
}

func (in *invocation) mentions(variable string) bool {
	return slices.ContainsFunc(in.argv, func(w word) bool {
		return w.open && (strings.Contains(w.text, "$"+variable) || strings.Contains(w.text, "${"+variable))
	})
}

// settings binds the variables. Any value could be a secret, so only those known to name a context are shown.
func (b *resolution) settings(variables map[string]string) {
	var shown []string
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		switch value := withoutPassword(variables[name]); knowledge.Classify("names/steering", name) {
		case "incidental":
		case "context", "client":
			shown = append(shown, name+"="+value)
		default:
			shown, b.unshown = append(shown, name), append(b.unshown, value)
		}
	}
	b.values[engine.FacetSettings] = strings.Join(shown, " ")
}

// withoutPassword takes the password out of a URL: it does not say where the URL leads.
func withoutPassword(text string) string {
	scheme, rest, isURL := strings.Cut(text, "://")
	authority := rest[:strings.IndexAny(rest+"/", "/?# ")]
	at := strings.LastIndexByte(authority, '@')
	if !isURL || at < 0 {
		return text
	}
	user, _, _ := strings.Cut(authority[:at], ":")
	return scheme + "://" + user + rest[at:]
}

var addressField = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|[{&"'])(?:to|b?cc|recipients?|channel|chat_id|email|phone|amount|query|action|method)["']?\s*[:=]`)
})

// addresses reports whether a body has a field that says whom it is for or what it orders.
func addresses(body string) bool {
	return strings.ContainsAny(body, ":=") && addressField().MatchString(body)
}
