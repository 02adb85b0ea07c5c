package infer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

const (
	// Nobody can weigh more actions than this. What follows them is one action that asks.
	mostClauses = 50
	// The network was trained on short texts, so a longer run of tokens is read in parts.
	mostTokens = 64
)

// clause is one request, question or remark, with what the network makes of it.
type clause struct {
	lang.Span
	model.Prediction
	opinion
	tokens []model.Token
	// intent is the network's own name for the likeliest one.
	intent   string
	speech   Speech
	speeches map[Speech]float64
	roles    []value
	// Hits are its listed words, and Things every kind of thing among them.
	Hits   []lang.Hit
	Things lang.Thing
	// around is the stakes of the sentence that it was cut from.
	around float64
}

// hear reads a span as one clause.
func (s *sentence) hear(in lang.Span) clause {
	c := clause{Span: in, tokens: model.Tokens(s.Text, in, s.model.Words), Hits: lang.Within(s.hits, in), speeches: map[Speech]float64{}}
	if c.Things = lang.Things(c.Hits); len(c.tokens) == 0 {
		return c
	}
	c.tokens = c.tokens[:min(len(c.tokens), mostTokens)]
	c.Prediction = s.recent.predict(s.model, s.Words(in), c.tokens)
	c.opinion, c.roles = opinionOf(s.model.Intents, c.Intents), s.roles(c, c.Roles)
	if top := c.top(); top.p >= sure && top.entry.Consequential() && !slices.Contains(top.entry.Slots, engine.SlotBody) &&
		len(c.Roles) == 1 && c.has(engine.SlotBody) && c.Roles[0].Last-c.Roles[0].First+1 == len(c.tokens) {
		// A whole request may be heard as a message, which hides its own roles.
		c.roles = s.roles(c, s.model.Expected(c.tokens, c.Without(int(engine.SlotBody))))
	}
	for i, name := range s.model.Speeches {
		c.speeches[Speech(name)] = float64(c.Speeches[i])
	}
	name, _ := likeliest(s.model.Speeches, c.Speeches)
	c.speech = Speech(name)
	c.intent, _ = likeliest(s.model.Intents, c.Intents)
	return c
}

func likeliest(names []string, p []float32) (string, float64) {
	top := slices.Max(p)
	return names[slices.Index(p, top)], float64(top)
}

// act is the network's own view of what a clause would do, which needs no intent.
func (s *sentence) act(c clause) engine.Act {
	if name, p := likeliest(s.model.Acts, c.Acts); p >= even {
		return engine.Act(name)
	}
	return engine.ActUnknown
}

// clauses cuts the text at its full stops, and then where the network finds that another clause opens.
func (s *sentence) clauses() (clauses []clause) {
	for _, rest := range s.stretches() {
		for rest.Start < rest.End {
			part := rest
			if rest.End-rest.Start > mostTokens {
				if tokens := model.Tokens(s.Text, s.clip(rest), s.model.Words); len(tokens) > mostTokens {
					part.End = tokens[mostTokens].Start
				}
			}
			if whole := s.hear(part); len(whole.tokens) > 0 {
				clauses = append(clauses, s.cut(whole)...)
			}
			rest = s.Trim(lang.Span{Start: part.End, End: rest.End})
		}
	}
	return clauses
}

// clip keeps the cost of finding one part from growing with all that follows it.
func (s *sentence) clip(in lang.Span) lang.Span {
	const longest = 2000 // bytes
	for in.End = min(in.End, in.Start+longest); in.End < len(s.Norm) && !utf8.RuneStart(s.Norm[in.End]); {
		in.End--
	}
	return in
}

// inName reports whether a place is inside a name such as notes.txt or src/app.
func (s *sentence) inName(at int) bool {
	joined := func(r rune) bool {
		return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("./_-", r))
	}
	return joined(lang.Last(s.Norm[:at])) && joined(lang.First(s.Norm[at:]))
}

func (s *sentence) cut(whole clause) (clauses []clause) {
	const possible = 0.04
	var spans []lang.Span
	from := 0
	for i := 1; i < len(whole.tokens); i++ {
		opens := whole.Joints[i][model.Opens]
		peaks := opens >= possible && (i+1 == len(whole.tokens) || whole.Joints[i+1][model.Opens] <= opens)
		if !peaks && !s.mayOpen(whole, i) || s.quoted(whole.Span, whole.tokens[i].Start) || s.inName(whole.tokens[i].Start) {
			continue
		}
		last := i - 1
		for last >= from && (last > from && whole.Joints[last][model.Between] >= max(opens/2, possible) || s.joins(whole.tokens[last])) {
			last--
		}
		if last < from {
			continue
		}
		before, after := lang.Span{Start: whole.tokens[from].Start, End: whole.tokens[last].End},
			lang.Span{Start: whole.tokens[i].Start, End: whole.End}
		// A doubtful cut is judged by the words near it, or a long text would be read again for each.
		const near = 48
		lead := lang.Span{Start: whole.tokens[max(from, last-near)].Start, End: before.End}
		if i+near < len(whole.tokens) {
			after.End = whole.tokens[i+near].End
		}
		if peaks && opens >= even || s.apart(whole, lead, after) {
			spans, from = append(spans, before), i
		}
	}
	if from == 0 {
		return []clause{whole}
	}
	for _, span := range append(spans, lang.Span{Start: whole.tokens[from].Start, End: whole.End}) {
		if c := s.hear(s.Trim(span)); len(c.tokens) > 0 {
			c.around = float64(whole.Stakes)
			clauses = append(clauses, c)
		}
	}
	return clauses
}

func (s *sentence) joins(t model.Token) bool {
	return slices.Contains([]string{",", "、"}, s.At(t.Span)) || lang.Cue("conjunction").Is(s.At(t.Span))
}

// mayOpen finds the cuts that are worth trying even where the network saw none: a verb after "and", and a word after て.
func (s *sentence) mayOpen(c clause, i int) bool {
	token := c.tokens[i]
	if before := strings.TrimRight(s.Norm[c.Start:token.Start], "、 "); strings.HasSuffix(before, "て") || strings.HasSuffix(before, "ないで") {
		verb := !strings.HasSuffix(before, "って") && !strings.HasSuffix(before, "くて") // not a quotation or an adjective
		return verb && !lang.IsHiragana(lang.First(s.At(token.Span))) && !s.joins(token) && c.End-token.End > len("て")
	}
	verb := func(h lang.Hit) bool {
		return h.Start == token.Start && h.Verb != 0 && h.Form == lang.Base && !h.Japanese()
	}
	// The word lists lack a developer's verbs.
	developer := strings.HasPrefix(c.intent, "DEV_") && lang.IsLatin(lang.Last(s.At(c.tokens[i-1].Span))) && !s.joins(token)
	return s.joins(c.tokens[i-1]) && (developer || lang.Cue("gainsays").Is(s.At(token.Span)) || slices.ContainsFunc(c.Hits, verb))
}

// apart settles a doubtful cut: each side must plainly be something, and not the same thing or part of a message's words.
func (s *sentence) apart(whole clause, before, after lang.Span) bool {
	if slices.ContainsFunc(whole.roles, func(v value) bool {
		return v.slot == engine.SlotBody && v.span.Overlaps(before) && v.span.Overlaps(after)
	}) {
		return false
	}
	plain := func(c clause) bool {
		if len(c.tokens) == 0 {
			return false
		}
		_, own := s.designed(c)
		return own || c.top().p >= likely && !named(vague, unknown, chat)(c.top().entry) || c.stakes() >= sure
	}
	a, b := s.hear(s.Trim(before)), s.hear(s.Trim(after))
	if b.speeches[Prohibition] >= sure && plain(a) {
		return true
	}
	// A prohibition reaches over "and" and "or", so what follows it is no order unless the network says so.
	if a.speech == Prohibition && !strings.HasSuffix(s.At(a.Span), "ないで") || a.speech == Question || a.speech == Condition ||
		a.speech == Report {
		return false
	}
	return (plain(a) || a.speech == Prohibition) && plain(b) && (a.intent != b.intent || a.speech != b.speech)
}

// stretches are the text's sentences, by their punctuation.
func (s *sentence) stretches() (spans []lang.Span) {
	start := 0
	for at, r := range s.Norm + "\n" {
		end := min(len(s.Norm), at+utf8.RuneLen(r))
		word := s.Norm[strings.LastIndexAny(s.Norm[max(0, at-8):at], " .")+1+max(0, at-8) : at]
		stop := r == '.' && !lang.IsLatin(lang.First(s.Norm[end:])) && (len(word) > 1 || unicode.IsDigit(lang.First(word))) &&
			!lang.Cue("abbreviation").Is(word)
		if at == len(s.Norm) || (stop || strings.ContainsRune("。!?;\n", r)) && !s.quoted(lang.Span{Start: start, End: len(s.Norm)}, at) {
			spans, start = append(spans, s.Trim(lang.Span{Start: start, End: end})), end
		}
	}
	return spans
}

// quoted reports whether a place is inside quotation marks that do not enclose the whole span.
func (s *sentence) quoted(in lang.Span, at int) bool {
	const longest = 400 // bytes
	before, after := s.Norm[max(in.Start, at-longest):at], s.Norm[at:min(in.End, at+longest)]
	return slices.ContainsFunc([][2]string{{"「", "」"}, {"『", "』"}, {"“", "”"}, {`"`, `"`}, {"`", "`"}}, func(marks [2]string) bool {
		opened := strings.Count(before, marks[0]) > strings.Count(before, marks[1])
		if marks[0] == marks[1] {
			opened = strings.Count(before, marks[0])%2 == 1
		}
		closes := strings.Index(after, marks[1])
		return opened && closes >= 0 && (strings.LastIndex(before, marks[0]) > 0 || closes+len(marks[1]) < len(after))
	})
}
