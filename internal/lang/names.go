package lang

import (
	"strings"
	"sync"
	"unicode"
)

// NameSense is what a word suggests in the name of a program, a script or a tool.
type NameSense string

// The senses, as the verb lexicon labels them.
const (
	NameReads     NameSense = "read"
	NameWorks     NameSense = "work"
	NameRemembers NameSense = "remember"
	NameChanges   NameSense = "change"
	NameSends     NameSense = "send"
	NamePublishes NameSense = "publish"
	NameDeploys   NameSense = "deploy"
	NameMigrates  NameSense = "migrate"
	NameDisrupts  NameSense = "disrupt"
	NamePays      NameSense = "pay"
	NameDestroys  NameSense = "destroy"
)

// NameWord is what the lexicon says of one word of a name. It is zero for a word that is not listed.
type NameWord struct {
	Sense NameSense
	// Noun marks a word that may be the verb or its object, as in "email_user" and "get_email".
	Noun bool
	// Routine marks a word that is ordinary work in a project's own script, as in "clear-cache".
	Routine bool
	// Checks marks a word that says that a script only tests or builds.
	Checks bool
}

var nameWords = sync.OnceValue(func() map[string]NameWord {
	words := make(map[string]NameWord, 400)
	for sense, entry := range register("name", "en-verbs") {
		word := strings.Trim(entry, "~?!")
		if _, listed := words[word]; !listed {
			words[word] = NameWord{NameSense(sense), entry[0] == '~', Last(entry) == '?', Last(entry) == '!'}
		}
	}
	return words
})

// InName looks up one of the words that [SplitName] gives.
func InName(word string) NameWord { return nameWords()[word] }

// SplitName splits a name at punctuation and where its case changes, into words in lower case.
func SplitName(name string) []string {
	const longest = 256
	runes := []rune(name[:min(len(name), longest)])
	var spaced strings.Builder
	for i, r := range runes {
		endsAcronym := i+1 < len(runes) && unicode.IsLower(runes[i+1])
		if i > 0 && unicode.IsUpper(r) && (!unicode.IsUpper(runes[i-1]) || endsAcronym) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
