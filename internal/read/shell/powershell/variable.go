package powershell

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

var (
	// A setting is whatever may give a variable a value: an assignment, a loop, a parameter or a reference.
	setting = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\$\{?(?:(?:script|global|local):)?([\w:]+)\}?\s*(?:[-+*/%?]*=|,[\s$\w,]*=|in\b|\+\+|--\B)|\]\s*\$(\w+)`)
	})
	// Some commands set a variable by its name, and a function's parameters hide others.
	setsByName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)variable|\b(?:sv|nv|set|function|filter)\s|\s-(?:ov|ev|pv|outv\w*)\b|\bparam\s*\(`)
	})
)

// presetVariables notes the variables that PowerShell sets itself, and counts the places that set each.
func (p *Script) presetVariables(script, dir string) {
	p.values = map[string]string{"home": "~", "env:userprofile": "~", "env:home": "~", "env:temp": os.TempDir(), "env:tmp": os.TempDir()}
	if dir != "" {
		p.values["psscriptroot"] = dir
	}
	settings := map[string]int{}
	for _, match := range setting().FindAllStringSubmatch(script, -1) {
		name := strings.ToLower(match[1] + match[2])
		settings[name]++
		delete(p.values, name)
	}
	if !setsByName().MatchString(script) {
		p.settings = settings
	}
}

// remember keeps the value of a variable that is set once, outside any block, to a string or a joined path.
func (p *Script) remember(target, value []Word) {
	if len(target) != 1 || len(value) == 0 || p.depth > 1 || slices.ContainsFunc(value, func(w Word) bool { return w.Computed }) {
		return
	}
	name := strings.ToLower(strings.TrimPrefix(target[0].Text, "$"))
	switch {
	case p.settings[name] != 1:
	case len(value) == 1 && !value[0].Bare && !strings.HasPrefix(value[0].Text, "["):
		p.values[name] = value[0].Text
	case len(value) == 3 && strings.EqualFold(value[0].Text, "join-path") && !strings.HasPrefix(value[1].Text, "-"):
		p.values[name] = value[1].Text + "/" + value[2].Text
	}
}

// variable passes a variable whose value is known, and writes that value.
func (p *Script) variable(text *strings.Builder, quoted bool) bool {
	const longest = 4096
	end := 1
	for p.rest[0] == '$' && end < len(p.rest) &&
		(unicode.IsLetter(p.rest[end]) || unicode.IsDigit(p.rest[end]) || p.rest[end] == '_' || p.rest[end] == ':') {
		end++
	}
	value, known := p.values[strings.ToLower(string(p.rest[1:end]))]
	isMember := !quoted && end < len(p.rest) && strings.ContainsRune(".[(", p.rest[end])
	if !known || isMember || text.Len() > longest {
		return false
	}
	text.WriteString(value)
	p.rest = p.rest[end:]
	return true
}
