package brief

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/lang"
)

// piece matches a name, a word, a comma, or a run of one Japanese script. Kana between them are grammar.
var piece = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[a-z0-9_~*./-][a-z0-9_~*./'-]*|[\p{Katakana}ー]+|\p{Han}+|\p{Hiragana}+|[,、&]`)
})

// termsIn returns the terms of some words, with a kind in place of each word for one.
func termsIn(words string) []string { return termsBy(kindsByWord(), words) }

func termsBy(kindOf map[string]string, words string) (terms []string) {
	if name, rest, ok := slashCommand(words); ok {
		words = strings.Join(lang.SplitName(name), " ") + rest
	}
	for _, word := range piece().FindAllString(text.Fold(words), -1) {
		if lang.IsJapanese(lang.First(word)) {
			terms = append(terms, japaneseTerms(kindOf, word)...)
			continue
		}
		word = strings.TrimSuffix(strings.TrimRight(word, ".'"), "'s")
		switch k := kindOf[word]; {
		case word == "," || word == "、":
			terms = append(terms, separators)
		case k != "":
			terms = append(terms, k)
		case kindOf[singular(word)] != "":
			terms = append(terms, kindOf[singular(word)])
		case strings.Trim(word, "-./*~_") != "":
			terms = append(terms, word)
		}
	}
	return terms
}

// japaneseTerms finds the words for kinds in a run of one script, the longest first: テストコード, 本番環境.
func japaneseTerms(kindOf map[string]string, run string) (terms []string) {
	letters, kana := []rune(run), lang.IsHiragana(lang.First(run))
	unknown := ""
	flush := func() {
		// One kanji by itself is the stem of a verb or an adjective.
		if !kana && len([]rune(unknown)) > 1 {
			terms = append(terms, unknown)
		}
		unknown = ""
	}
	const longestWord = 8
	for at := 0; at < len(letters); {
		end := min(len(letters), at+longestWord)
		// A particle or a single kanji counts only when it is the whole run.
		for end > at && (kindOf[string(letters[at:end])] == "" || end-at == 1 && len(letters) > 1) {
			end--
		}
		if end == at {
			unknown, at = unknown+string(letters[at]), at+1
			continue
		}
		flush()
		terms, at = append(terms, kindOf[string(letters[at:end])]), end
	}
	flush()
	return terms
}

// plainName returns a term without the marks of where a name was found.
func plainName(term string) string {
	return strings.TrimSuffix(strings.TrimPrefix(term, fromRoot), "/")
}

// named returns the things and the places that a clause names. An order keeps every word, so that it covers no more than was said.
func (p project) named(s Saying, order bool) (things, places []engine.Thing) {
	onFiles := slices.Contains([]engine.Act{engine.ActWrite, engine.ActDelete, engine.ActRead}, acts[s.Intent]) || s.Intent == anyChange
	kindOf := kindsByWord()
	if onFiles {
		kindOf = fileKindsByWord()
	}
	var objects, where []string
	for i, role := range s.Roles {
		found := termsBy(kindOf, s.Of(role))
		// Two objects are two things, unless one only says where the other is.
		if next := i + 1; next == len(s.Roles) || s.Roles[next].Slot != role.Slot || s.Roles[next].Start < role.End ||
			!slices.Contains([]string{"in", "under", "inside", "の"}, strings.TrimSpace(s.Words[role.End:s.Roles[next].Start])) {
			found = append(found, separators)
		}
		switch role.Slot {
		case engine.SlotObject:
			objects = append(objects, found...)
		case engine.SlotPlace:
			where = append(where, found...)
		case engine.SlotScope, engine.SlotTime:
			// "Only the old ones" narrows what a deletion is of.
			if order && acts[s.Intent] == engine.ActDelete {
				where = append(where, found...)
			}
		default:
		}
	}
	// A name, a flag or an environment says what it is wherever it stands, and so does a kind if no object was marked.
	marked := slices.ContainsFunc(objects, picksOut)
	said := termsBy(kindOf, withoutBody(s))
	for i, term := range said {
		act := acts[s.Intent]
		wholeKind := !marked && (!order || act != engine.ActWrite) && isKind(term) &&
			(onFiles || kinds()[term].paths+kinds()[term].commands != "")
		namesPlace := among(slices.Concat(environments, rewrites, []string{approval, issue, pullRequest, comment})...)(term) &&
			act != engine.ActWrite && act != engine.ActDelete
		// The reader may mark only one item of a list.
		inList := i+2 < len(said) && said[i+1] == separators && slices.Contains(objects, said[i+2]) && picksOut(said[i+2]) ||
			i >= 2 && said[i-1] == separators && slices.Contains(objects, said[i-2]) && picksOut(said[i-2])
		// Once the object has its number, any other is that of something else: "close 90 as a duplicate of 12".
		numbers := isNumber(term) && (inList || !slices.ContainsFunc(objects, isNumber))
		plain := isName(term) && !isNumber(term) || isFlag(term) || numbers ||
			isKind(term) && (wholeKind || namesPlace || inList && !order)
		switch {
		case !plain || !picksOut(term) || slices.Contains(objects, term) || slices.Contains(where, term):
		case marked && !order && onFiles && isName(term) && strings.Contains(text.Fold(s.Words), " in "+term):
			where = append(where, separators, term)
		default:
			objects = append(objects, separators, term)
		}
	}
	return p.things(objects, order, onFiles, s.Words), p.things(where, order, onFiles, s.Words)
}

// withoutBody leaves out the words of a message, which name nothing to act on.
func withoutBody(s Saying) string {
	for _, role := range s.Roles {
		if role.Slot == engine.SlotBody && role.End <= len(s.Words) {
			return s.Words[:role.Start] + " " + s.Words[role.End:]
		}
	}
	return s.Words
}

func picksOut(term string) bool {
	return !among(nothing, pronoun, existing, thisProject, locally, anyFile, creation, whole,
		byLeave, others, except, within, only, separators, small)(term)
}

// things groups terms: those between two separators pick out one thing together.
func (p project) things(terms []string, order, onFiles bool, words string) (things []engine.Thing) {
	var group []string
	for _, term := range append(terms, separators) {
		if picksOut(term) {
			group = append(group, p.located(term, order && onFiles, words))
		}
		if term != separators && term != except || len(group) == 0 {
			continue
		}
		switch names := slices.DeleteFunc(slices.Clone(group), func(term string) bool { return !isName(term) }); {
		case !onFiles:
			things = append(things, group)
		case len(names) > 1 && !order:
			for _, name := range names {
				things = append(things, engine.Thing{name})
			}
		case len(names) > 0 && !order && !isFileName(names[0]) && p.holds(names[0], group):
			things = append(things, slices.DeleteFunc(group, func(term string) bool { return !picksFiles(term) }))
		case len(names) > 0 && (!order || all(names, isFileName)):
			things = append(things, names)
		case order:
			things = append(things, group)
		default:
			things = append(things, p.meant(group)...)
		}
		group = nil
	}
	return things
}

// holds reports whether a folder has files of every kind among some terms, as in "the tests under apps/api".
func (p project) holds(folder string, terms []string) bool {
	return slices.ContainsFunc(terms, isKind) && slices.ContainsFunc(p.tracked(), func(file string) bool {
		return termFitsPath(folder, file) && all(terms, func(term string) bool { return !picksFiles(term) || termFitsPath(term, file) })
	})
}

// located spells a name from the project's root. An order means the one file at that place, if there is one.
func (p project) located(term string, exact bool, words string) string {
	if !isName(term) {
		return term
	}
	root := strings.ToLower(filepath.ToSlash(p.root)) + "/"
	name, absolute := strings.CutPrefix(term, root)
	if p.root == "" {
		name, absolute = term, false
	}
	name = strings.TrimPrefix(name, fromRoot)
	// A term is in lower case, and the disk may care.
	spelt := name
	if at := strings.Index(strings.ToLower(words), name); at >= 0 && len(strings.ToLower(words)) == len(words) {
		spelt = words[at : at+len(name)]
	}
	if absolute || exact && inProject(name) && p.exists(spelt) {
		return fromRoot + name
	}
	if !isName(name) {
		return name + "/"
	}
	return name
}

// meant keeps, of the words of a limit, those that pick out files together in this project: "billing" of "the old billing logic".
func (p project) meant(group []string) []engine.Thing {
	// "The source of the parser" is the parser.
	if rest := slices.DeleteFunc(slices.Clone(group), among(source)); len(rest) > 0 {
		group = rest
	}
	if len(group) == 1 {
		return []engine.Thing{group}
	}
	var kept engine.Thing
	files := p.tracked()
	// The last word is the head of the phrase, and a kind is surer than any word.
	group = slices.Clone(group)
	slices.Reverse(group)
	slices.SortStableFunc(group, func(a, b string) int { return rank(b) - rank(a) })
	for _, term := range group {
		fitting := slices.DeleteFunc(slices.Clone(files), func(file string) bool {
			// The quick test first, since a project may have very many files.
			return !isKind(term) && !strings.Contains(strings.ToLower(file), singular(term)[:min(len(singular(term)), 3)]) ||
				!termFitsPath(term, file)
		})
		if len(fitting) > 0 || isKind(term) && (len(kept) == 0 || slices.Contains(environments, term)) {
			kept, files = append(kept, term), fitting
		}
	}
	if len(kept) > 0 {
		return []engine.Thing{kept}
	}
	var each []engine.Thing
	for _, term := range group {
		each = append(each, engine.Thing{term})
	}
	return each
}

func rank(term string) int {
	switch {
	case term == configuration:
		// Whatever else is said tells which: "the CI config".
		return -1
	case isKind(term):
		return 1
	}
	return 0
}
