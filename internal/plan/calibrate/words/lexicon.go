// Package words reads English and Japanese sentences by rule: what each clause
// would have done, to what, and whether it orders, forbids or only mentions it.
// Both languages come out in the same terms, so one can be held against the
// other. Its verbs are those of package lang; the rest is data under lexicon/.
package words

import (
	_ "embed"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/lang"
)

var (
	//go:embed lexicon/things.txt
	thingsFile string
	//go:embed lexicon/cues.txt
	cuesFile string
	//go:embed lexicon/respellings.txt
	respellingsFile string
)

// sense is what one spelling can mean: an act, a thing or both.
type sense struct {
	act Act
	// nounlike marks an English verb that is as often a noun.
	nounlike bool
	// inflected marks a form of a Japanese verb, which cannot be a noun.
	inflected bool
	key       string
	class     Class
}

type lexicon struct {
	// written holds spellings as they are, and stems the English ones by stem. Both
	// index senses, since many spellings share each.
	written, stems map[string]uint16
	senses         []sense
	// keys are those of the things and acts that have a spelling.
	keys map[string]bool
	// slippable lists the English words that a typo is tried against, by first letter:
	// acts and what can be lost. With more, too many real words would pass for slips.
	slippable map[byte][]string
}

func (l *lexicon) exact(spelling string) sense { return l.senses[l.written[spelling]] }
func (l *lexicon) stemmed(stems string) sense  { return l.senses[l.stems[stems]] }

var vocabulary = sync.OnceValue(func() *lexicon {
	l := &lexicon{map[string]uint16{}, map[string]uint16{}, []sense{{}}, map[string]bool{}, map[byte][]string{}}
	index := map[sense]uint16{}
	add := func(to map[string]uint16, spelling string, s sense) {
		s = l.senses[to[spelling]].merged(s)
		if index[s] == 0 {
			index[s], l.senses = uint16(len(l.senses)), append(l.senses, s)
		}
		to[spelling] = index[s]
	}
	eachForm(func(form string, s sense) {
		if l.written[form] == 0 && len(form) > 3 && (s.act != "" || s.class == Store) && strings.Trim(form, "abcdefghijklmnopqrstuvwxyz") == "" {
			l.slippable[form[0]] = append(l.slippable[form[0]], form)
		}
		add(l.written, form, s)
		if s.isMatched(form) {
			l.keys[s.name()] = true
			if !isJapanese(form) {
				add(l.stems, stemEach(form), s)
			}
		}
	})
	return l
})

// searchSpellings is apart from the vocabulary because only a very long
// conversation needs it.
var searchSpellings = sync.OnceValue(func() map[string][]string {
	lists := map[string][]string{}
	eachForm(func(form string, s sense) {
		if !s.isMatched(form) {
			return
		}
		if !isJapanese(form) {
			form = searchable(form)
		}
		lists[s.name()] = append(lists[s.name()], form)
	})
	return lists
})

// eachForm visits every written form of the acts, and then of the things.
func eachForm(visit func(form string, s sense)) {
	forms := func(spelling string, s sense) {
		if !isJapanese(spelling) {
			visit(strings.Join(strings.Fields(spelling), " "), s)
			return
		}
		all := conjugate(strings.ReplaceAll(spelling, " ", ""), s.act != "" || s.class == Choice)
		s.inflected = len(all) > 1
		for _, form := range all {
			visit(form, s)
		}
	}
	for act, entry := range lang.PlanVerbs() {
		expand(entry, func(spelling string) {
			spelling, nounlike := strings.CutPrefix(spelling, "~")
			forms(spelling, sense{act: Act(act), nounlike: nounlike})
		})
	}
	eachSpelling(thingsFile, func(section, name, spelling string) {
		forms(spelling, sense{key: name, class: Class(section)})
	})
}

func (s sense) name() string {
	if s.act != "" {
		return s.act.key()
	}
	return s.key
}

// isMatched reports whether a form counts in its inflections too, which English
// fillers and pronouns do not.
func (s sense) isMatched(form string) bool {
	return s.class != filler && s.class != pronoun || isJapanese(form)
}

func stemEach(phrase string) string {
	stems := strings.Fields(phrase)
	for i, word := range stems {
		stems[i] = stem(word)
	}
	return strings.Join(stems, " ")
}

// merged fills in what s lacks from other, so the first entry for a spelling wins.
func (s sense) merged(other sense) sense {
	if s.act == "" && other.act != "" {
		s.act, s.nounlike, s.inflected = other.act, other.nounlike, other.inflected
	}
	if s.key == "" {
		s.key, s.class = other.key, other.class
	}
	return s
}

// conjugate returns the stems that a Japanese verb takes before its endings.
func conjugate(word string, verb bool) []string {
	last, size := utf8.DecodeLastRuneInString(word)
	root := word[:len(word)-size]
	before, _ := utf8.DecodeLastRuneInString(root)
	endings := lang.FiveSteps(last)
	switch {
	case !verb || endings == "" || root == "":
		return []string{word}
	case strings.HasSuffix(word, "する"):
		root, endings = strings.TrimSuffix(word, "する"), "しす"
	case last == 'る' && strings.ContainsRune("えけげせてでねべめれきじちびみり", before):
		return []string{root, word}
	}
	var forms []string
	for _, ending := range endings {
		forms = append(forms, root+string(ending))
	}
	return forms
}

// stem strips English inflections. It need only agree with itself.
func stem(word string) string {
	word = strings.TrimSuffix(word, "'s")
	if len(word) <= 3 || strings.ContainsAny(word, "./_-") {
		return word
	}
	for _, suffix := range [...]string{"ings", "ing", "ed", "s"} {
		root, found := strings.CutSuffix(word, suffix)
		if !found || len(root) < 3 || suffix != "s" && !strings.ContainsAny(root, "aeiouy") || suffix == "s" && strings.HasSuffix(root, "s") {
			continue
		}
		word = root
		break
	}
	if n := len(word); n > 3 {
		switch last := word[n-1]; {
		case last == 'y':
			return word[:n-1] + "i"
		case last == 'e', last == word[n-2] && last != 's' && (last != 'l' || n > 6):
			return word[:n-1]
		}
	}
	return word
}

// searchable returns the part of an English spelling that its inflections share.
func searchable(spelling string) string {
	longest := ""
	for word := range strings.FieldsSeq(spelling) {
		if len(word) > len(longest) {
			longest = word
		}
	}
	if root := stem(longest); len(root) > 3 {
		return strings.TrimSuffix(root, "i")
	}
	return stem(longest)
}

// Spellings returns strings of which any text that holds the term, in either
// language, must contain one once its ASCII letters are lower-cased.
func Spellings(t Term) []string {
	if known := searchSpellings()[t.Key]; known != nil {
		return known
	}
	if isJapanese(t.Key) || t.Class == Literal {
		return []string{strings.Trim(t.Key, "*/")}
	}
	return []string{searchable(t.Key)}
}

// Spellings is as the function [Spellings], for an act.
func (a Act) Spellings() []string { return searchSpellings()[a.key()] }
