package document

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// Scalar returns a value given outside any file, such as a flag's, so that it is
// read by the same rules. Mistakes are reported under name.
func Scalar(name, value string) *Node {
	return &Node{source: &source{name: name}, kind: scalarKind, value: value}
}

// Raw returns a single value exactly as written.
func (n *Node) Raw() string {
	if !n.is(scalarKind, "input.want_value") {
		return ""
	}
	return n.value
}

// String returns a single value without the space around it.
func (n *Node) String() string { return strings.TrimSpace(n.Raw()) }

// word returns a value that is to be read as a name or a number.
func (n *Node) word() string { return text.Clip(n.String(), longestName) }

func (n *Node) reject(problem engine.Key) {
	n.Fail(i18n.Msg(problem, i18n.Arg("value", clip(n.value))))
}

// Text returns plain words, or wording given as {en: …, ja: …} in one language or both.
func (n *Node) Text() engine.Text {
	if !n.IsMap() {
		return engine.Verbatim(n.String())
	}
	forms := map[string]string{}
	for _, form := range n.Fields("en", "ja").Entries() {
		if form.kind != nullKind {
			forms[form.name] = form.String()
		}
	}
	return engine.Authored(forms)
}

// Bool returns true or false; an absent value is false.
func (n *Node) Bool() bool {
	if n == nil {
		return false
	}
	switch text.FoldName(n.word()) {
	case "true", "yes", "on", "はい":
		return true
	case "false", "no", "off", "いいえ":
	default:
		n.reject("input.want_bool")
	}
	return false
}

// Count returns a whole number of zero or more.
func (n *Node) Count() int {
	if n == nil {
		return 0
	}
	digits, _ := ungroup(n.numeral())
	// A spreadsheet may write 40 as 40.0.
	if whole, fraction, _ := strings.Cut(digits, "."); len(fraction) < 3 && strings.Trim(fraction, "0") == "" {
		digits = whole
	}
	count, err := strconv.ParseUint(digits, 10, 31)
	if err != nil {
		n.reject("input.want_count")
	}
	return int(count)
}

// Duration returns a length of time such as 90s, 10m, 24h or 7d.
func (n *Node) Duration() time.Duration {
	if n == nil {
		return 0
	}
	s, scale := n.numeral(), time.Duration(1)
	if days, ok := strings.CutSuffix(s, "d"); ok {
		s, scale = days+"h", 24
	}
	d, err := time.ParseDuration(s)
	if err != nil || d < 0 || d*scale/scale != d {
		n.reject("input.want_duration")
	}
	return d * scale
}

// OneOf returns the valid name that the value spells, or "" if it is absent.
func (n *Node) OneOf(valid ...string) string { return n.labelled(valid, nil) }

// labelled is OneOf that also takes what the screen calls the i-th name, in either language.
func (n *Node) labelled(valid []string, label func(i int) engine.Text) string {
	if n == nil {
		return ""
	}
	value := n.Raw()
	if slices.Contains(valid, value) {
		return value
	}
	spellings := slices.Clone(valid)
	for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
		for i := 0; label != nil && i < len(valid); i++ {
			spellings = append(spellings, i18n.New(lang).Text(label(i)))
		}
	}
	folded := text.FoldName(n.word())
	if i := slices.IndexFunc(spellings, func(name string) bool { return text.FoldName(name) == folded }); i >= 0 {
		return valid[i%len(valid)]
	}
	problem := i18n.Msg("input.strange_value", i18n.Arg("value", clip(value)), i18n.Arg("valid", strings.Join(valid, ", ")))
	// A guess that shares little with the value would lead to the wrong setting.
	nearest, edits := text.Nearest(value, spellings)
	if length := utf8.RuneCountInString(folded); 2*edits <= length || len(folded) == length && edits <= 2 && length > 2 {
		problem = problem.With("nearest", engine.Verbatim(nearest))
		problem.Key = "input.unknown_value"
	}
	n.Fail(problem)
	return ""
}

// Names lists the names of a scale's values.
func Names[E engine.Enum]() []string {
	var names []string
	for _, value := range engine.Values[E]() {
		names = append(names, value.String())
	}
	return names
}

// Enum returns a value of one of the engine's scales, or zero if it is absent.
func Enum[E engine.Enum](n *Node) E {
	if n == nil {
		return 0
	}
	value, _ := engine.Parse[E](n.labelled(Names[E](), func(i int) engine.Text { return i18n.Name(engine.Values[E]()[i]) }))
	return value
}

// Domain returns one of the known domains.
func (n *Node) Domain(known []engine.Domain) engine.Domain {
	names := make([]string, len(known))
	for i, d := range known {
		names[i] = string(d)
	}
	return engine.Domain(n.labelled(names, func(i int) engine.Text { return known[i].Label() }))
}

// Effects returns a list of effects as a set.
func (n *Node) Effects() engine.Effects {
	var set engine.Effects
	names := engine.AllEffects.Names()
	for _, item := range n.List() {
		one, _ := engine.ParseEffect(item.labelled(names, func(i int) engine.Text { return engine.Say("knob.effect_" + engine.Key(names[i])) }))
		set |= one
	}
	return set
}

// Version checks a map's version field against the newest that the caller
// reads, and returns it. A file that gives none is at version 1. Call it before
// Fields, since a newer format's fields are not the real mistake.
func (n *Node) Version(newest int) int {
	field := n.Get("version")
	version := max(field.Count(), 1)
	if version > newest {
		field.Fail(engine.Say("input.newer").With("found", engine.Count(version)).With("known", engine.Count(newest)))
	}
	return version
}
