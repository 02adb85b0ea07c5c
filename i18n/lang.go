// Package i18n turns the engine's reason codes, and every other message of the
// Gate, into English or Japanese sentences.
package i18n

import "strings"

// Lang is a language that the Gate speaks.
type Lang string

// The languages.
const (
	English  Lang = "en"
	Japanese Lang = "ja"
)

// Parse reads a language tag or locale name such as "ja", "en-GB" or "ja_JP.UTF-8".
func Parse(locale string) (Lang, bool) {
	tag := strings.ToLower(strings.TrimSpace(locale))
	if i := strings.IndexAny(tag, "_-.@"); i >= 0 {
		tag = tag[:i]
	}
	if lang := Lang(tag); lang == English || lang == Japanese {
		return lang, true
	}
	return English, false
}

// Detect picks the language from the first of GATE_LANG, LC_ALL, LC_MESSAGES and
// LANG that is set. A locale that the Gate does not speak gives English.
func Detect(getenv func(string) string) Lang {
	for _, name := range []string{"GATE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := getenv(name); locale != "" {
			lang, _ := Parse(locale)
			return lang
		}
	}
	return English
}

// Other returns the language that a switch leads to.
func (l Lang) Other() Lang {
	if l == Japanese {
		return English
	}
	return Japanese
}
