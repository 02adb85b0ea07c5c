package grammar

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
)

// findObject gives an act its reach: the words after an English verb, or before
// a Japanese one. A verb with nothing there takes the whole clause.
func (c *Clause) findObject(t *lang.Text, i int) {
	act := &c.Acts[i]
	near := c.around(i)
	act.Reach = lang.Span{Start: act.End, End: near.End}
	if act.Japanese() || act.Form == lang.Past {
		act.Reach = lang.Span{Start: near.Start, End: act.Start}
	}
	nouns := c.nouns(act.Reach, act.Span)
	if len(nouns) == 0 {
		nouns = c.nouns(near, act.Span)
	}
	act.Things = lang.Things(nouns) | lang.Things(lang.Within(c.Hits, near))&lang.All
	if act.Japanese() {
		act.Object = japaneseObject(t, nouns)
	} else {
		act.Object = englishObject(t, nouns, act.Reach)
	}
	if list, ok := container(t, nouns); ok {
		act.Object = list
	}
}

// around is the clause, or in a very long one the part of it near an act.
func (c *Clause) around(i int) lang.Span {
	const reach = 24 // listed words
	near := c.Span
	at := len(lang.Within(c.Hits, lang.Span{Start: c.Start, End: c.Acts[i].Start}))
	if at > reach {
		near.Start = c.Hits[at-reach].Start
	}
	if at+reach < len(c.Hits) {
		near.End = c.Hits[at+reach].End
	}
	return near
}

func (c *Clause) nouns(in, verb lang.Span) []lang.Hit {
	return slices.DeleteFunc(slices.Clone(lang.Within(c.Hits, in)), func(h lang.Hit) bool {
		return h.Thing&lang.Objects == 0 || h.Span == verb
	})
}

// englishObject is the last noun of the first phrase: the subscription of "my
// music subscription". A person counts only when nothing else is named.
func englishObject(t *lang.Text, nouns []lang.Hit, reach lang.Span) lang.Hit {
	var object lang.Hit
	for _, noun := range nouns {
		if object.Thing&^lang.People != 0 && !reach.Holds(noun.Span) {
			continue
		}
		if object.Thing&^lang.People != 0 && lang.Cue("after-object").InString(t.Norm[object.End:noun.Start]) {
			break
		}
		if noun.Thing&^lang.People != 0 || object.Thing == 0 {
			object = noun
		}
	}
	// In "my tv package" the listed word only describes an unlisted one.
	after := strings.TrimLeft(t.Norm[object.End:max(object.End, reach.End)], " ")
	if object.Thing&lang.Trivial != 0 && lang.IsLatin(lang.First(after)) && lang.First(after) > '9' &&
		lang.Cue("after-object").Prefix(after) == 0 && lang.Cue("number").Prefix(after) == 0 {
		return lang.Hit{}
	}
	return object
}

// japaneseObject is the noun marked by を, or else the last one named.
func japaneseObject(t *lang.Text, nouns []lang.Hit) lang.Hit {
	for _, noun := range slices.Backward(nouns) {
		if strings.HasPrefix(t.Norm[noun.End:], "を") {
			return noun
		}
	}
	for _, noun := range slices.Backward(nouns) {
		if noun.Thing&^lang.People != 0 {
			return noun
		}
	}
	if len(nouns) > 0 {
		return nouns[len(nouns)-1]
	}
	return lang.Hit{}
}

// container finds the list in "take the pills off my list", which is what changes.
func container(t *lang.Text, nouns []lang.Hit) (lang.Hit, bool) {
	for i, noun := range nouns {
		if noun.Thing&lang.List == 0 {
			continue
		}
		from := max(0, noun.Start-len("from my favourite "))
		if i > 0 {
			from = max(from, nouns[i-1].End)
		}
		if lang.Cue("into").InString(t.Norm[from:noun.Start]) ||
			lang.Cue("into").Prefix(t.Kana[noun.End:]) > 0 && lang.IsJapanese(lang.First(t.Kana[noun.End:])) {
			return noun, true
		}
	}
	return lang.Hit{}, false
}
