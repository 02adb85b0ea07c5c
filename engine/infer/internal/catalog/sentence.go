package catalog

import (
	"regexp"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
)

var (
	placeholder  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{([a-z]+)\}`) })
	optionalPart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[[^\[\]]*\{[a-z]+\}[^\[\]]*\]`) })
	// counted finds a count that the sentence gives its own counter, and which so takes the bare number.
	counted = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{count\}( ?[つ\p{Katakana}\p{Han}])`) })
)

// Fill puts values into a sentence such as "Send [{amount}|money][ to {recipient}]". Of the choices in brackets, the
// first whose values are all there is kept. A role outside brackets that has no value is left as a gap.
func Fill(sentence engine.Text, values map[string]engine.Text) engine.Text {
	filled := engine.Text{Forms: map[string]string{}, Args: map[string]engine.Text{}}
	choose := func(part string) string {
	choices:
		for choice := range strings.SplitSeq(part[1:len(part)-1], "|") {
			for _, name := range placeholder().FindAllStringSubmatch(choice, -1) {
				if values[name[1]].IsZero() {
					continue choices
				}
			}
			return choice
		}
		return ""
	}
	forms := sentence.Forms
	if sentence.Words != "" {
		forms = map[string]string{"en": sentence.Words}
	}
	for tag, form := range forms {
		filled.Forms[tag] = counted().ReplaceAllString(optionalPart().ReplaceAllStringFunc(form, choose), "{number}$1")
		for _, name := range placeholder().FindAllStringSubmatch(filled.Forms[tag], -1) {
			if value := values[name[1]]; !value.IsZero() {
				filled.Args[name[1]] = value
				if strings.HasPrefix(value.Words, "the ") || strings.HasPrefix(value.Words, "your ") { // One article is enough.
					filled.Forms[tag] = strings.Replace(filled.Forms[tag], " the "+name[0], " "+name[0], 1)
				}
			} else if _, isSlot := engine.Parse[engine.Slot](name[1]); isSlot || name[1] == "number" {
				filled.Args[name[1]] = engine.Verbatim("…")
			}
		}
	}
	if len(forms) == 0 {
		return sentence
	}
	return filled
}
