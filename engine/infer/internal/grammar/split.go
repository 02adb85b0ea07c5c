package grammar

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/lang"
)

// Split cuts a text wherever a new request may begin. It cuts generously: the
// reader puts back together what turns out to be one request.
func Split(t *lang.Text, hits []lang.Hit) []Clause {
	quotes := quotations(t, t.Whole())
	cuts := slices.Concat(sentenceEnds(t), englishCuts(t, hits), japaneseCuts(t, hits))
	slices.SortStableFunc(cuts, func(a, b cut) int { return a.Start - b.Start })

	var clauses []Clause
	start := 0
	for _, next := range append(cuts, cut{Span: lang.Span{Start: len(t.Norm), End: len(t.Norm)}}) {
		if slices.ContainsFunc(quotes, func(q lang.Span) bool { return q.Start < next.Start && next.Start < q.End }) {
			continue
		}
		if span := t.Trim(lang.Span{Start: start, End: max(start, next.Start)}); span.Start < span.End {
			clause := Parse(t, span, hits)
			if next.weak && clause.governsNext(t) {
				continue
			}
			clauses = append(clauses, clause)
		}
		start = max(start, next.End)
	}
	return clauses
}

// cut is the words between two clauses. A weak one is a bare "and".
type cut struct {
	lang.Span
	weak bool
}

// governsNext reports whether a verb after "and" still belongs to this clause:
// "how do I back up and wipe my phone".
func (c *Clause) governsNext(t *lang.Text) bool {
	const longest = 200 // bytes; beyond this a sentence has moved on
	return c.End-c.Start < longest && (c.Mood == Reported && len(c.Acts) > 0 || c.Mood == Question && lang.Cue("how-to").In(t, c.Span))
}

func sentenceEnds(t *lang.Text) []cut {
	var cuts []cut
	for at, r := range t.Norm {
		end := at + utf8.RuneLen(r)
		word := t.Norm[strings.LastIndexAny(t.Norm[max(0, at-8):at], " .")+1+max(0, at-8) : at]
		stop := r == '.' && !lang.IsLatin(lang.First(t.Norm[end:])) && (len(word) > 1 || unicode.IsDigit(lang.First(word))) &&
			!lang.Cue("abbreviation").Is(word)
		if stop || strings.ContainsRune("。!?;\n", r) {
			cuts = append(cuts, cut{Span: lang.Span{Start: end, End: end}})
		}
	}
	return cuts
}

// englishCuts finds each comma or conjunction that a new order or question follows.
func englishCuts(t *lang.Text, hits []lang.Hit) []cut {
	var cuts []cut
	for _, token := range t.Tokens(t.Whole()) {
		joint := cut{Span: token, weak: t.At(token) == "and"}
		before := strings.TrimRight(t.Norm[:token.Start], " ")
		if !lang.Cue("conjunction").Is(t.At(token)) {
			if !strings.ContainsRune(",&+—–", lang.Last(before)) && !strings.HasSuffix(before, " -") {
				continue
			}
			joint.Span = lang.Span{Start: len(before) - utf8.RuneLen(lang.Last(before)), End: token.Start}
		} else if strings.HasSuffix(before, ",") {
			joint.weak = false
		} else if lang.Cue("before-and").Suffix(before) > 0 {
			continue // "go ahead and pay"
		}
		if negation(before[max(0, len(before)-lookBack):], lang.Base) > 0 && strings.HasSuffix(before, ",") {
			continue
		}
		rest := lang.Span{Start: joint.End, End: len(t.Norm)}
		if opensClause(t, rest, hits) || lang.Cue("and-then").Prefix(t.Norm[token.Start:]) > 0 &&
			(t.At(token) == "and" || strings.HasSuffix(before, ",")) ||
			changesSubject(t, joint.Span, hits) {
			cuts = append(cuts, joint)
		}
	}
	return cuts
}

// changesSubject reports whether words about a trivial thing are followed by several about
// a weighty one, which are a request of their own even if their verb is not listed.
func changesSubject(t *lang.Text, joint lang.Span, hits []lang.Hit) bool {
	const least = 3 // words, which an item of a list rarely has
	before := lang.Span{Start: max(0, joint.Start-lookBack), End: joint.Start}
	after := lang.Span{Start: joint.End, End: min(len(t.Norm), joint.End+lookBack)}
	return lang.Things(lang.Within(hits, before))&lang.Trivial != 0 && !lang.Cue("reminder").In(t, before) &&
		lang.Things(lang.Within(hits, after))&lang.Objects&^(lang.Trivial|lang.Food|lang.Goods) != 0 && len(t.Tokens(after)) >= least
}

func opensClause(t *lang.Text, rest lang.Span, hits []lang.Hit) bool {
	s := opening(t, rest)
	at := rest.End - len(s)
	if here := lang.Within(hits, lang.Span{Start: at, End: at + 1}); len(here) > 0 {
		hit := here[0]
		after := strings.TrimLeft(t.Norm[hit.End:], " ")
		// The "email" of "phone and email to Ken" is a noun; "set a timer" never is.
		isNoun := hit.Thing != 0 && !lang.Cue("determiner").In(t, hit.Span) && (after == "" || lang.Cue("after-object").Prefix(after) > 0)
		return hit.Verb != 0 && hit.Form == lang.Base && !isNoun
	}
	return lang.Cue("asks").Prefix(s) > 0 || lang.Cue("opens-clause").Prefix(s) > 0 || orderInEnglish(t, rest)
}

// japaneseCuts finds the joining words, and the て-forms that lead on to another request.
func japaneseCuts(t *lang.Text, hits []lang.Hit) []cut {
	var cuts []cut
	for at, r := range t.Kana {
		if !lang.IsJapanese(r) {
			continue
		}
		if n := lang.Cue("then").Prefix(t.Kana[at:]); n > 0 && (at == 0 || strings.ContainsRune("、。, てでいね", lang.Last(t.Kana[:at]))) {
			cuts = append(cuts, cut{Span: lang.Span{Start: at, End: at + n}})
		} else if n := lang.Cue("asked-before-comma").Prefix(t.Kana[at:]); n > 0 {
			cuts = append(cuts, cut{Span: lang.Span{Start: at + n, End: at + n}})
		} else if r == 'あ' && alsoAt(t, at) {
			cuts = append(cuts, cut{Span: lang.Span{Start: at, End: at + len("あと")}})
		} else if n := lang.Cue("because").Prefix(t.Kana[at:]); n > 0 {
			cuts = append(cuts, cut{Span: lang.Span{Start: at + n, End: at + n}})
		}
	}
	for _, hit := range hits {
		if end, ok := linkEnd(t, hit); ok {
			cuts = append(cuts, cut{Span: lang.Span{Start: end, End: end}})
		}
	}
	return cuts
}

// alsoAt tells the "also" of 、あと電気つけて from the "more" of あと5分.
func alsoAt(t *lang.Text, at int) bool {
	rest, ok := strings.CutPrefix(t.Kana[at:], "あと")
	return ok && strings.ContainsRune("、。,", lang.Last(t.Kana[:at])) && lang.Cue("remaining").Prefix(rest) == 0 &&
		!unicode.IsDigit(lang.First(rest))
}

// linkEnd is where a verb ends, if it is in a form that leads on to another clause.
func linkEnd(t *lang.Text, hit lang.Hit) (int, bool) {
	n := lang.Cue("link").Prefix(hit.Tail)
	if n == 0 {
		return 0, false
	}
	// The tail and the text differ only in how they begin.
	rest := hit.Tail[n:]
	window := t.Kana[hit.End:min(len(t.Kana), hit.End+len(hit.Tail)+len("をいたし"))]
	at := strings.LastIndex(window, rest)
	if rest == "" || at < 0 || lang.Cue("continues").Prefix(t.Norm[hit.End+at:]) > 0 {
		return 0, false
	}
	return hit.End + at, true
}
