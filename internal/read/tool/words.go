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
	first := ""
	for i, word := range words {
		w, isLast := lang.InName(word), i == len(words)-1
		switch d := deeds[w.Sense]; {
		case verb == reads && listed(plainReads, first) && !isLast:
		case d == destroys:
			return d
		case d == 0 || w.Noun:
			if i == 0 {
				leadingNoun = d
			}
			noun = max(noun, d)
		case verb == 0 && d == reads && !isLast:
			// In "post_search_results" the first word was the verb after all.
			verb, first = max(d, leadingNoun), word
		case verb == 0:
			verb, first = d, word
		// In "compute_vm_create" and "list_item_add", what looked like the verb only names a service or a thing.
		case verb <= works && d > verb && !listed(plainReads, first) && (isLast || first != "list"):
			verb, first = d, word
		}
	}
	return combine(verb, noun, words)
}

// plainReads can only be verbs, so what follows them is their object.
const plainReads = "get describe retrieve fetch show inspect explain"

func combine(verb, noun deed, words []string) deed {
	const reports = "status logs log history info details stats metrics summary usage health overview"
	makes := verb == 0 || verb == changes || verb == works
	switch {
	case len(words) == 0:
		return 0
	case (verb == 0 || verb == deploys) && listed(reports, words[len(words)-1]) && !listed("post email", words[0]) && !hasOtherVerb(words):
		return reads
	case makes && isDraft(words):
		return drafts
	case verb == 0 && noun <= works && hasOtherVerb(words):
		return 0
	case verb == works && anyListed("disk volume partition cluster instance vm node key token secret password order", words):
		return changes
	case makes, verb == sends && noun == pays && !anyListed("email mail message sms", words):
		return max(verb, noun)
	}
	return verb
}

// hasOtherVerb reports whether a name starts something, which its nouns alone do not say. Running a query is still reading.
func hasOtherVerb(words []string) bool {
	return anyListed("execute exec", words) || anyListed("run", words) && !listed("query report status details logs", words[len(words)-1])
}

// isDraft reports whether what is made is a draft that only its author sees.
func isDraft(words []string) bool {
	const shared = "pull pr merge mr release issue order invoice state status mark convert toggle apply submit"
	return anyListed("draft drafts", words) && !anyListed(shared, words)
}
