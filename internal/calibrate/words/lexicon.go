// Package words reads English and Japanese sentences by rule: what each clause
// would have done, to what, and whether it orders, forbids or only mentions it.
// Both languages come out in the same terms, so one can be held against the
// other. The vocabulary is data under lexicon/, parsed on first use.
package words

import (
	"embed"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed lexicon/*.txt
var files embed.FS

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
	// exact holds spellings as written, and stemmed the English ones by stem.
	exact, stemmed map[string]sense
	spellings      map[string][]string
}

var vocabulary = sync.OnceValue(func() *lexicon {
	l := &lexicon{map[string]sense{}, map[string]sense{}, map[string][]string{}}
	eachEntry("acts", func(_, name, spelling string) {
		spelling, nounlike := strings.CutPrefix(spelling, "~")
		l.add(spelling, sense{act: Act(name), nounlike: nounlike})
	})
	eachEntry("things", func(section, name, spelling string) {
		l.add(spelling, sense{key: name, class: Class(section)})
	})
	return l
})

func (l *lexicon) add(spelling string, s sense) {
	name := s.key
	if s.act != "" {
		name = s.act.key()
	}
	if isJapanese(spelling) {
		forms := conjugate(strings.ReplaceAll(spelling, " ", ""), s.act != "" || s.class == Choice)
		s.inflected = len(forms) > 1
		for _, form := range forms {
			l.exact[form] = l.exact[form].merged(s)
		}
		l.spellings[name] = append(l.spellings[name], forms...)
		return
	}
	parts := strings.Fields(spelling)
	spelling = strings.Join(parts, " ")
	l.exact[spelling] = l.exact[spelling].merged(s)
	if s.class == filler || s.class == pronoun {
		return
	}
	for i, part := range parts {
		parts[i] = stem(part)
	}
	stems := strings.Join(parts, " ")
	l.stemmed[stems] = l.stemmed[stems].merged(s)
	l.spellings[name] = append(l.spellings[name], searchable(spelling))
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

// eachEntry walks a file of "[section]" headings and "name: a, b" lines.
func eachEntry(file string, visit func(section, name, entry string)) {
	// The files are embedded, so reading one cannot fail.
	data, _ := files.ReadFile("lexicon/" + file + ".txt")
	section := ""
	for line := range strings.Lines(string(data)) {
		line = strings.TrimSpace(line)
		name, entries, found := strings.Cut(line, ": ")
		switch {
		case strings.HasPrefix(line, "["):
			section = strings.Trim(line, "[]")
		case found && line[0] != '#':
			for entry := range strings.SplitSeq(entries, ", ") {
				expand(entry, func(spelling string) { visit(section, name, strings.TrimSpace(spelling)) })
			}
		}
	}
}

// expand visits every spelling that an entry with (a|b) choices stands for.
func expand(entry string, visit func(string)) {
	seen := map[string]bool{}
	var walk func(string)
	walk = func(s string) {
		if seen[s] {
			return
		}
		seen[s] = true
		end := strings.IndexByte(s, ')')
		if end < 0 {
			visit(s)
			return
		}
		start := strings.LastIndexByte(s[:end], '(')
		for choice := range strings.SplitSeq(s[start+1:end], "|") {
			walk(s[:start] + choice + s[end+1:])
		}
	}
	walk(entry)
}

// conjugate returns the stems that a Japanese verb takes before its endings.
func conjugate(word string, verb bool) []string {
	last, size := utf8.DecodeLastRuneInString(word)
	root := word[:len(word)-size]
	before, _ := utf8.DecodeLastRuneInString(root)
	endings := map[rune]string{
		'す': "さしすせそ", 'く': "かきくけこい", 'ぐ': "がぎぐげごい", 'む': "まみむめもん", 'ぶ': "ばびぶべぼん",
		'つ': "たちつてとっ", 'う': "わいうえおっ", 'る': "らりるれろっ",
	}[last]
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
	if known := vocabulary().spellings[t.Key]; known != nil {
		return known
	}
	if isJapanese(t.Key) || t.Class == Literal {
		return []string{strings.Trim(t.Key, "*/")}
	}
	return []string{searchable(t.Key)}
}

// Spellings is as the function [Spellings], for an act.
func (a Act) Spellings() []string { return vocabulary().spellings[a.key()] }
