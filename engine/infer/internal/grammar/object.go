package grammar

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// findObject gives an act its reach: the words after an English verb, or before
// a Japanese one. A verb with nothing there takes the whole clause.
func (c *Clause) findObject(t *lex.Text, i int) {
	act := &c.Acts[i]
	near := c.around(i)
	act.Reach = lex.Span{Start: act.End, End: near.End}
	if act.Japanese() || act.Form == lex.Past {
		act.Reach = lex.Span{Start: near.Start, End: act.Start}
	}
	nouns := c.nouns(act.Reach, act.Span)
	if len(nouns) == 0 {
		nouns = c.nouns(near, act.Span)
	}
	act.Things = lex.Things(nouns) | lex.Things(lex.Within(c.Hits, near))&lex.All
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
func (c *Clause) around(i int) lex.Span {
	const reach = 24 // listed words
	near := c.Span
	at := len(lex.Within(c.Hits, lex.Span{Start: c.Start, End: c.Acts[i].Start}))
	if at > reach {
		near.Start = c.Hits[at-reach].Start
	}
	if at+reach < len(c.Hits) {
		near.End = c.Hits[at+reach].End
	}
	return near
}

func (c *Clause) nouns(in, verb lex.Span) []lex.Hit {
	return slices.DeleteFunc(slices.Clone(lex.Within(c.Hits, in)), func(h lex.Hit) bool {
		return h.Thing&lex.Objects == 0 || h.Span == verb
	})
}

// englishObject is the last noun of the first phrase: the subscription of "my
// music subscription". A person counts only when nothing else is named.
func englishObject(t *lex.Text, nouns []lex.Hit, reach lex.Span) lex.Hit {
	var object lex.Hit
	for _, noun := range nouns {
		if object.Thing&^lex.People != 0 && !reach.Holds(noun.Span) {
			continue
		}
		if object.Thing&^lex.People != 0 && lex.Cue("after-object").InString(t.Norm[object.End:noun.Start]) {
			break
		}
		if noun.Thing&^lex.People != 0 || object.Thing == 0 {
			object = noun
		}
	}
	// In "my tv package" the listed word only describes an unlisted one.
	after := strings.TrimLeft(t.Norm[object.End:max(object.End, reach.End)], " ")
	if object.Thing&lex.Trivial != 0 && lex.IsLatin(lex.First(after)) && lex.First(after) > '9' &&
		lex.Cue("after-object").Prefix(after) == 0 && lex.Cue("number").Prefix(after) == 0 {
		return lex.Hit{}
	}
	return object
}

// japaneseObject is the noun marked by を, or else the last one named.
func japaneseObject(t *lex.Text, nouns []lex.Hit) lex.Hit {
	for _, noun := range slices.Backward(nouns) {
		if strings.HasPrefix(t.Norm[noun.End:], "を") {
			return noun
		}
	}
	for _, noun := range slices.Backward(nouns) {
		if noun.Thing&^lex.People != 0 {
			return noun
		}
	}
	if len(nouns) > 0 {
		return nouns[len(nouns)-1]
	}
	return lex.Hit{}
}

// container finds the list in "take the pills off my list", which is what changes.
func container(t *lex.Text, nouns []lex.Hit) (lex.Hit, bool) {
	for i, noun := range nouns {
		if noun.Thing&lex.List == 0 {
			continue
		}
		from := max(0, noun.Start-len("from my favourite "))
		if i > 0 {
			from = max(from, nouns[i-1].End)
		}
		if lex.Cue("into").InString(t.Norm[from:noun.Start]) || lex.Cue("into").Prefix(t.Kana[noun.End:]) > 0 && lex.IsJapanese(lex.First(t.Kana[noun.End:])) {
			return noun, true
		}
	}
	return lex.Hit{}, false
}
