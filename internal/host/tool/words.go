package tool

import (
	"slices"
	"strings"
	"unicode"
)

// A sense is the words that suggest one deed.
type sense struct {
	deed  deed
	words string
}

// verbs can only be verbs, so they settle what a name means wherever they stand.
var verbs = [...]sense{
	{reads, "get list read search find fetch describe show view lookup look inspect count browse retrieve analyze analyse " +
		"explain summarize summarise compare validate verify grep glob ls cat peek scan crawl scrape extract calculate compute " +
		"convert translate think thinking sequentialthinking whoami ping wait estimate suggest recommend explore discover geocode"},
	{works, "navigate click hover scroll resize press fill drag select lint compile render generate download emulate"},
	{remembers, "remember memorize"},
	{changes, "create add update edit modify set put write insert upsert append rename move assign unassign mark save store " +
		"enable apply replace restore reopen attach manage configure register submit toggle transition clone install"},
	{sends, "send reply forward notify invite upload tweet broadcast respond dispatch"},
	{publishes, "publish push merge share approve"},
	{deploys, "deploy promote rollback redeploy provision scale migrate"},
	{disrupts, "cancel kill stop restart reboot shutdown disable revoke grant ban kick suspend deactivate unpublish " +
		"archive revert rotate unlock uninstall drain evict"},
	{pays, "pay buy sell withdraw donate subscribe"},
	{destroys, "delete del remove rm rmdir unlink drop destroy purge wipe erase truncate terminate reset clear prune flush " +
		"overwrite nuke discard trash forget"},
}

// nouns may be the verb or its object, as in "email_user" and "get_email".
var nouns = [...]sense{
	{reads, "status info details docs documentation help log logs diff history stats metrics schema preview screenshot " +
		"snapshot query check resolve blame tree exists version time weather forecast diagnostics definition references " +
		"overview summary outline me"},
	{works, "test tests build format open"},
	{changes, "commit patch schedule label fork sync import close lock"},
	{sends, "post email mail message sms dm comment"},
	{publishes, "release"},
	{deploys, "deployment migration rollout"},
	{pays, "payment purchase order charge refund transfer payout checkout book booking reserve reservation subscription trade"},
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

func senseOf(senses []sense, word string) deed {
	for _, s := range senses {
		if listed(s.words, word) {
			return s.deed
		}
	}
	return 0
}

// wordsOf splits a name at punctuation and where its case changes, in lower case.
func wordsOf(name string) []string {
	const longestName = 256
	runes := []rune(name[:min(len(name), longestName)])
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
		switch d := senseOf(verbs[:], word); {
		case d == destroys:
			return d
		case d == 0:
			if d = senseOf(nouns[:], word); i == 0 {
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
