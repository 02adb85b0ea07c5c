// Package grammar cuts a text into clauses and works out, for each verb, whether
// it is being asked for and what it acts on.
package grammar

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
)

// Mood is what a clause or a verb does in the conversation.
type Mood uint8

// The moods.
const (
	Remark Mood = iota // only mentions it
	Request
	Question
	Negated
	Reported // someone else's words
)

// Act is a verb with what it acts on.
type Act struct {
	lang.Hit
	Mood Mood
	// Soft marks a Japanese form that may only state a plan or a wish: 休む, 買いたい.
	Soft bool
	// Cue is the words that negate the verb, if any do.
	Cue lang.Span
	// Object is the noun acted on; its Thing is zero when the noun is not listed.
	Object lang.Hit
	// Things is every kind of thing in the verb's reach.
	Things lang.Thing
	// Reach is the words that the verb governs.
	Reach lang.Span
}

// Clause is one request, question or remark.
type Clause struct {
	lang.Span
	Hits []lang.Hit
	// Things is every kind of thing among the hits.
	Things lang.Thing
	Mood   Mood
	// Acts are the verbs that are more than mentioned.
	Acts []Act
	// Source and Quote are who said what, in a reported clause.
	Source, Quote lang.Span
	// Quoted are the words in quotation marks.
	Quoted []lang.Span
}

// Parse reads the clause in a span.
func Parse(t *lang.Text, in lang.Span, hits []lang.Hit) Clause {
	c := Clause{Span: in, Hits: lang.Within(hits, in)}
	if n := len(c.Hits); n > 0 {
		c.End = max(c.End, c.Hits[n-1].End) // A cut may fall inside what looks like a word.
		in = c.Span
	}
	c.Things = lang.Things(c.Hits)
	asks := asksInEnglish(t, in) || asksInJapanese(t, in)
	c.Quoted = quotations(t, in)
	for i, hit := range c.Hits {
		if hit.Verb == 0 || slices.ContainsFunc(c.Quoted, hit.Overlaps) {
			continue
		}
		act := c.englishAct(t, i)
		if hit.Japanese() {
			act = c.japaneseAct(t, i, asks)
		} else if asks && act.Mood == Request {
			act.Mood = Question
		}
		if act.Mood != Remark {
			c.Acts = append(c.Acts, act)
		}
	}
	for i := range c.Acts {
		c.findObject(t, i)
	}
	c.settleMood(t, asks)
	return c
}

func (c *Clause) settleMood(t *lang.Text, asks bool) {
	has := func(m Mood) bool { return slices.ContainsFunc(c.Acts, func(a Act) bool { return a.Mood == m }) }
	switch {
	case !asks && c.report(t):
		c.Mood = Reported
	case has(Request) || c.negatesManner(t):
		c.Mood = Request
	case has(Negated) && !asks || forbidsInEnglish(t, c.Span) || forbidsInJapanese(t, c.Span):
		c.Mood = Negated
	case asks || has(Question):
		c.Mood = Question
	case orderInEnglish(t, c.Span) || orderInJapanese(t, c.Span):
		c.Mood = Request
	case lang.Cue("asks-within").In(t, c.Span): // "Italy is in what time zone"
		c.Mood = Question
	}
}

// Asked is every verb that the clause requests.
func (c *Clause) Asked() lang.Verb {
	var verbs lang.Verb
	for _, a := range c.Acts {
		if a.Mood == Request {
			verbs |= a.Verb
		}
	}
	return verbs
}

// ActsOn reports whether some verb's object is of one of the given kinds.
func (c *Clause) ActsOn(things lang.Thing) bool {
	return slices.ContainsFunc(c.Acts, func(a Act) bool { return a.Object.Thing&things != 0 })
}

// Over returns the clause with the words of a wider span as its own.
func (c Clause) Over(span lang.Span, hits []lang.Hit) Clause {
	c.Span, c.Hits = span, lang.Within(hits, span)
	c.Things = lang.Things(c.Hits)
	return c
}

// report recognises "X says …", unless the clause asks for something of its own.
func (c *Clause) report(t *lang.Text) bool {
	cue, ok := lang.Cue("reports").Find(t, c.Span)
	if !ok {
		return false
	}
	before, after := t.Trim(lang.Span{Start: c.Start, End: cue.Start}), t.Trim(lang.Span{Start: cue.End, End: c.End})
	japanese := !lang.IsLatin(lang.First(t.At(cue)))
	trails := japanese && !lang.Cue("cites").Is(t.At(cue))
	for _, a := range c.Acts {
		if a.Mood == Request && (trails && a.Start >= cue.End || !japanese && a.Start < cue.Start && a.Thing == 0) {
			return false
		}
	}
	if lang.Cue("own-words").Suffix(t.At(before)) > 0 ||
		!japanese && len(c.Acts) > 0 && c.Acts[0].Start == c.Start && c.Acts[0].End+1 < cue.Start {
		return false
	}
	c.Source, c.Quote = before, after
	if trails {
		c.Source, c.Quote = lang.Span{}, before
		if mark, ok := lang.Cue("speaker").Find(t, before); ok {
			c.Source, c.Quote = lang.Span{Start: before.Start, End: mark.Start}, t.Trim(lang.Span{Start: mark.End, End: before.End})
		}
	} else if before.Start == before.End { // "according to the shop, …"
		name, _, _ := strings.Cut(t.At(after), ",")
		c.Source = lang.Span{Start: after.Start, End: after.Start + len(name)}
		c.Quote = t.Trim(lang.Span{Start: c.Source.End, End: after.End})
	}
	for i := range c.Acts {
		c.Acts[i].Mood = Reported
	}
	return true
}

// quotations finds quoted words, which are content rather than instructions.
// A quotation that is the whole clause is the person's own sentence.
func quotations(t *lang.Text, in lang.Span) []lang.Span {
	var quotes []lang.Span
	for _, marks := range [...][2]string{{"「", "」"}, {"『", "』"}, {"“", "”"}, {`"`, `"`}} {
		for at := in.Start; ; {
			open := strings.Index(t.Norm[at:in.End], marks[0])
			if open < 0 {
				break
			}
			inner := at + open + len(marks[0])
			length := strings.Index(t.Norm[inner:in.End], marks[1])
			if length < 0 {
				break
			}
			quote := lang.Span{Start: at + open, End: inner + length + len(marks[1])}
			if at = quote.End; quote != in {
				quotes = append(quotes, quote)
			}
		}
	}
	return quotes
}
