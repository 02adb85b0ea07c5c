package tool

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
)

// deeds gives the deed that each sense of a word suggests.
var deeds = map[lang.NameSense]deed{
	lang.NameReads: reads, lang.NameWorks: works, lang.NameRemembers: remembers, lang.NameChanges: changes,
	lang.NameSends: sends, lang.NamePublishes: publishes, lang.NameDeploys: deploys, lang.NameMigrates: deploys,
	lang.NameDisrupts: disrupts, lang.NamePays: pays, lang.NameDestroys: destroys,
}

func listed(words, word string) bool {
	for w := range strings.SplitSeq(words, " ") {
		if w == word {
			return true
		}
	}
	return false
}

func anyListed(list string, words []string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return listed(list, w) })
}

// deedOf returns what the words of a name say, or zero if they say nothing.
func deedOf(words []string) deed {
	if i := slices.IndexFunc(words, func(w string) bool { return listed("and or then", w) }); i > 0 {
		second := deedOf(words[i+1:])
		if second == 0 && listed("run execute exec", strings.Join(words[i+1:min(i+2, len(words))], "")) {
			second = unknown
		}
		return max(deedOf(words[:i]), second)
	}
	var verb, noun, leadingNoun deed
	for i, word := range words {
		w := lang.InName(word)
		switch d := deeds[w.Sense]; {
		case d == destroys:
			return d
		case d == 0 || w.Noun:
			if i == 0 {
				leadingNoun = d
			}
			noun = max(noun, d)
		case verb == 0 && d == reads && i < len(words)-1:
			// In "post_search_results" the first word was the verb after all.
			verb = max(d, leadingNoun)
		case verb == 0:
			verb = d
		}
	}
	return combine(verb, noun, words)
}

func combine(verb, noun deed, words []string) deed {
	const reports = "status logs log history info details"
	makes := verb == 0 || verb == changes || verb == works
	switch {
	case len(words) == 0:
		return 0
	case (verb == 0 || verb == deploys) && listed(reports, words[len(words)-1]) && !listed("post email", words[0]):
		return reads
	case makes && anyListed("draft drafts", words):
		return drafts
	case verb == 0 && noun == reads && anyListed("run execute exec", words):
		return 0
	case makes, verb == sends && noun == pays && !anyListed("email mail message sms", words):
		return max(verb, noun)
	}
	return verb
}

// verbDeed returns what a word does if it can only be a verb, or zero.
func verbDeed(word string) deed {
	if w := lang.InName(word); !w.Noun {
		return deeds[w.Sense]
	}
	return 0
}
