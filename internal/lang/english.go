package lang

import (
	"strings"
	"sync"
)

const (
	longestPhrase = 6  // words
	mostSlips     = 32 // a text with more unknown words than this is not mistyped English
	particleReach = 7  // words between "turn" and "off"
)

type englishLexicon struct {
	words     map[string]meaning   // without apostrophes, so that "cant" finds "can't"
	starts    map[string]bool      // the first words of longer phrases
	phrasal   map[string][]phrasal // "turn~off", by "turn"
	irregular map[string]string    // "sent" -> "send"
}

type phrasal struct {
	particle string
	verb     Verb
}

var english = sync.OnceValue(func() *englishLexicon {
	l := &englishLexicon{make(map[string]meaning, 3000), map[string]bool{}, map[string][]phrasal{}, map[string]string{}}
	for word, m := range entries("en") {
		word = strings.ReplaceAll(word, "'", "")
		if verb, particle, ok := strings.Cut(word, "~"); ok {
			l.phrasal[verb] = append(l.phrasal[verb], phrasal{particle, m.verb})
			word = verb + " " + particle
		}
		if first, _, ok := strings.Cut(word, " "); ok {
			l.starts[first] = true
		}
		l.words[word] = l.words[word].with(m)
	}
	for _, pair := range cues()["irregular"] {
		past, base, _ := strings.Cut(pair, "=")
		l.irregular[past] = base
	}
	return l
})

func (l *englishLexicon) scan(t *Text, tokens []Span, known func(string) bool) []Hit {
	words := make([]string, len(tokens))
	guesses := 0
	for i, token := range tokens {
		words[i] = strings.ReplaceAll(t.At(token), "'", "")
		if known != nil && guesses < mostSlips && len(words[i]) > 2 && !l.listed(words[i]) && !known(words[i]) {
			guesses++
			words[i] = l.respell(words[i], i == 0 || Cue("before-verb").Is(words[i-1]))
		}
	}
	var hits []Hit
	for i := 0; i < len(words); {
		end := phraseEnd(t, tokens, i)
		hit, n := l.match(words[i:min(end, i+longestPhrase)])
		if n <= 1 {
			if verb, form := l.separated(words[i:end]); verb != 0 {
				hit.Verb, hit.Form, n = verb, form, 1
			}
		}
		if n > 0 {
			hit.Span = Span{tokens[i].Start, tokens[i+n-1].End}
			hits = append(hits, hit)
		}
		i += max(n, 1)
	}
	return hits
}

// phraseEnd is the first token after i that punctuation cuts off from it.
func phraseEnd(t *Text, tokens []Span, i int) int {
	end := i + 1
	for end < len(tokens) && end <= i+particleReach && strings.Trim(t.Norm[tokens[end-1].End:tokens[end].Start], " -$¥€£'") == "" {
		end++
	}
	return end
}

// match finds the longest entry at the start of words. A verb inflects in its
// first word and a noun in its last.
func (l *englishLexicon) match(words []string) (Hit, int) {
	firsts := l.lemmas(words[0])
	for n := len(words); n > 0; n-- {
		var hit Hit
		for _, first := range firsts {
			if n > 1 && !l.starts[first.word] {
				continue
			}
			phrase := strings.Join(append([]string{first.word}, words[1:n]...), " ")
			m := l.words[phrase]
			if n > 1 && m == (meaning{}) {
				m.thing = l.words[strings.TrimSuffix(phrase, "s")].thing
			}
			if hit.Verb == 0 && m.verb != 0 {
				hit.Verb, hit.Form = m.verb, first.form
			}
			if hit.Thing == 0 && (first.form <= Plural || m.thing&Objects == 0) {
				hit.Thing = m.thing
			}
		}
		if hit != (Hit{}) {
			return hit, n
		}
	}
	return Hit{}, 0
}

// separated finds a phrasal verb whose particle comes after its object.
func (l *englishLexicon) separated(words []string) (verb Verb, form Form) {
	for _, first := range l.lemmas(words[0]) {
		for i := 2; i < len(words) && words[i] != "and" && verb == 0; i++ {
			if i+1 < len(words) && Cue("determiner").Is(words[i+1]) {
				continue // a preposition: "put milk on the list"
			}
			for _, p := range l.phrasal[first.word] {
				if p.particle == words[i] {
					verb, form = verb|p.verb, first.form
				}
			}
		}
	}
	return verb, form
}

type lemma struct {
	word string
	form Form
}

// lemmas lists what word may be a form of, itself first.
func (l *englishLexicon) lemmas(word string) []lemma {
	all := append(make([]lemma, 0, 4), lemma{word, Base})
	if base, ok := l.irregular[word]; ok {
		return append(all, lemma{base, Past})
	}
	for _, rule := range [...]struct {
		suffix, restore string
		form            Form
	}{
		{"s", "", Plural}, {"es", "", Plural}, {"ies", "y", Plural},
		{"ed", "e", Past}, {"ed", "", Past}, {"ied", "y", Past}, {"ing", "e", Gerund}, {"ing", "", Gerund},
	} {
		stem, ok := strings.CutSuffix(word, rule.suffix)
		if !ok || len(stem)+len(rule.restore) < 3 {
			continue
		}
		all = append(all, lemma{stem + rule.restore, rule.form})
		if n := len(stem); rule.form > Plural && rule.restore == "" && stem[n-1] == stem[n-2] {
			all = append(all, lemma{stem[:n-1], rule.form})
		}
	}
	return all
}

func (l *englishLexicon) listed(word string) bool {
	for _, form := range l.lemmas(word) {
		if _, ok := l.words[form.word]; ok {
			return true
		}
	}
	return false
}

// respell returns the listed word one slip away. Short words are too close to
// each other to guess, so they are mended only where a verb is due.
func (l *englishLexicon) respell(word string, verbDue bool) string {
	if len(word) > 16 || len(word) < 6 && !verbDue {
		return word
	}
	best := word
	for _, candidate := range slips(word) {
		m, ok := l.words[candidate]
		if !ok && len(word) >= 6 {
			m.thing = l.words[strings.TrimSuffix(candidate, "s")].thing
		}
		switch {
		case verbDue && m.verb&Grave != 0:
			return candidate
		case best == word && (verbDue && m.verb != 0 || len(word) >= 6 && m.thing&Objects != 0):
			best = candidate
		}
	}
	return best
}

// slips lists the words one swap, extra, missing or wrong letter away, likeliest first.
func slips(w string) []string {
	var all []string
	for i := 0; i+1 < len(w); i++ {
		all = append(all, w[:i]+w[i+1:i+2]+w[i:i+1]+w[i+2:], w[:i+1]+w[i+2:])
	}
	for i := 1; i <= len(w); i++ {
		for c := 'a'; c <= 'z'; c++ {
			all = append(all, w[:i]+string(c)+w[i:])
			if i < len(w) && len(w) > 3 {
				all = append(all, w[:i]+string(c)+w[i+1:])
			}
		}
	}
	return all
}
