package main

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// augmenter makes more examples from those that were written.
type augmenter struct {
	speller
	random *rand.Rand
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// revalued gives the examples other values in their roles, so that a role is known by its place and not by its words.
func (a augmenter) revalued(examples []example) (more []example) {
	key := func(e example, slot string) string {
		if slot == "object" || slot == "scope" || slot == "count" || slot == "place" || slot == "channel" {
			slot += e.intents[0] // these words decide the intent
		}
		if e.japanese() {
			slot += " ja"
		}
		return slot + string(e.source)
	}
	values := map[string][]string{}
	for _, e := range examples {
		for _, m := range mark.FindAllStringSubmatch(e.marked, -1) {
			values[key(e, m[1])] = append(values[key(e, m[1])], m[0])
		}
	}
	for _, e := range examples {
		for range map[source]int{labelled: 3}[e.source] {
			other := e
			other.variant, other.weight = true, e.weight/4
			other.marked = mark.ReplaceAllStringFunc(e.marked, func(role string) string {
				return pick(a.random, values[key(e, mark.FindStringSubmatch(role)[1])])
			})
			if other.marked != e.marked {
				more = append(more, other)
			}
		}
	}
	return more
}

// refilled does the same with MASSIVE's own slots, which are finer than our roles.
func (a augmenter) refilled(examples []example) (more []example) {
	values := map[bool]map[string][]string{false: {}, true: {}}
	for _, e := range examples {
		for _, m := range massiveMark.FindAllStringSubmatch(e.annotated, -1) {
			values[e.japanese()][m[1]] = append(values[e.japanese()][m[1]], m[0])
		}
	}
	for _, e := range examples {
		annotated := massiveMark.ReplaceAllStringFunc(e.annotated, func(slot string) string {
			return pick(a.random, values[e.japanese()][massiveMark.FindStringSubmatch(slot)[1]])
		})
		if text := massiveMark.ReplaceAllString(annotated, "$2"); annotated != e.annotated {
			if e.japanese() {
				text = strings.NewReplacer(" [", "[", "] ", "]").Replace(annotated)
				text = massiveMark.ReplaceAllString(text, "$2")
			}
			e.marked, e.variant, e.weight = massiveRoles(text, annotated, e.intents[0]), true, e.weight/3
			more = append(more, e)
		}
	}
	return more
}

var placeholder = regexp.MustCompile(`%[a-z]+`)

// framed puts plain orders into frames such as "don't %do", so that speech acts are learnt over every topic.
func (a augmenter) framed(examples, frames []example, n int) (more []example) {
	type order struct {
		example
		forms map[string]string
	}
	orders := map[bool][]order{}
	for _, e := range examples {
		if !e.says("order") || len(e.intents) > 1 || strings.ContainsAny(e.marked, ",、?？。") || e.source == massive && !e.inPart(3) ||
			catalog.For(e.intents[0]).Intent == "VAGUE" {
			continue
		}
		if forms := a.imperative(e); forms != nil {
			orders[e.japanese()] = append(orders[e.japanese()], order{e, forms})
		}
	}
	for range n {
		frame := pick(a.random, frames)
		o := pick(a.random, orders[frame.japanese()])
		e := o.example
		e.variant, e.weight, e.speeches = true, 0.5, frame.speeches
		if frame.intents[0] != "*" {
			e.intents, e.marked, e.unmarked = frame.intents, "", anySlot
		} else if entry := catalog.For(e.intents[0]); entry.Effects.OnlyReads() && !e.says("order") && a.random.IntN(4) > 0 ||
			entry.Effects.OnlyReads() && e.says("question") {
			continue // a question about a look-up is a look-up
		}
		plain := e.marked == ""
		e.marked = placeholder.ReplaceAllStringFunc(frame.marked, func(form string) string { return o.forms[form] })
		if plain {
			e.marked = e.text()
		} else if _, verb, ok := strings.Cut(e.text(), "を"); ok && !e.says("order") && !e.says("condition") && a.random.IntN(4) == 0 {
			// Japanese often leaves the object out, and the intent with it.
			e.marked, e.intents, e.grave, e.unmarked = verb, nil, []string{"no"}, anySlot
		}
		more = append(more, e)
	}
	return more
}

// imperative gives the forms of an order that starts, or in Japanese ends, with its verb.
func (a augmenter) imperative(e example) map[string]string {
	if e.japanese() {
		return a.forms(e.marked)
	}
	words := strings.TrimRight(strings.TrimPrefix(e.marked, "please "), ".!")
	verb, rest, _ := strings.Cut(words, " ")
	hits := lang.Scan(lang.Normalize(verb), nil)
	if len(hits) == 0 || hits[0].Verb == 0 || hits[0].Form != lang.Base || rest == "" || strings.HasPrefix(rest, "me ") ||
		strings.Contains(rest, "please") || strings.Contains(verb, "<") || verb == "do" {
		return nil
	}
	verb = strings.ToLower(verb)
	stem := strings.TrimSuffix(verb, "e")
	if doubles.MatchString(verb) {
		stem += verb[len(verb)-1:]
	}
	past := stem + "ed"
	if i := slices.Index(irregular, verb); i >= 0 && i%2 == 0 {
		past = irregular[i+1]
	}
	return map[string]string{"%do": verb + " " + rest, "%doing": stem + "ing " + rest, "%did": past + " " + rest}
}

var (
	doubles   = regexp.MustCompile(`^[^aeiou]+[aeiou][bdgmnpt]$`)
	irregular = strings.Fields("send sent pay paid buy bought sell sold make made take took give gave get got tell told put put set set " +
		"write wrote run ran find found let let shut shut cut cut leave left lend lent throw threw reply replied keep kept read read")
)

// The words between two clauses. Those of the second list follow a reason.
var (
	joiners = map[bool][]string{
		false: {" and ", " and ", " and ", ", ", ", ", ", and ", " then ", ", then ", " and then ", " and also ", ", also ", ", oh and ", " & ",
			", plus ", " - ", ", and after that ", " and while you're at it ", " "},
		true: {"、", "、", "、", "", " ", "、それと", "、あと", "、それから", "、ついでに", "、そのあと", "、そして", "、あと、", "、で、"},
	}
	reasons = map[bool][]string{false: {", so ", " so ", ", "}, true: {"から", "から、", "ので、", "し、", "、"}}
	buts    = map[bool][]string{false: {" but ", ", but ", ", just "}, true: {"、でも", "、ただし", "、"}}
)

// joined puts two or three clauses into one sentence, to learn where a clause ends and that one grave part makes the whole grave.
func (a augmenter) joined(examples []example, n int) (more []example) {
	clauses, asides := map[bool][]example{}, map[bool][]example{}
	for _, e := range examples {
		text := strings.TrimRight(e.text(), ".。!！?？")
		if len(e.speeches) == 1 && len(e.intents) > 0 && !e.says("correction") && !strings.ContainsAny(text, ",、。?？") && len(text) < 60 &&
			e.intents[0] != "UNKNOWN" &&
			(e.source == labelled || e.source == phrases || e.inPart(3)) {
			e.marked = strings.TrimRight(e.marked, ".。!！?？")
			clauses[e.japanese()] = append(clauses[e.japanese()], e)
			if e.intents[0] == catalog.None || e.says("hint") {
				asides[e.japanese()] = append(asides[e.japanese()], e)
			}
		}
	}
	for i := range n {
		japanese := i%2 == 0
		last := pick(a.random, clauses[japanese])
		if i%5 == 0 {
			last = pick(a.random, asides[japanese])
		}
		e := example{marked: last.marked, unmarked: last.unmarked, grave: last.stakes(), source: last.source, id: last.id, weight: 0.45,
			variant: true}
		for range 1 + a.random.IntN(7)/6 {
			next := pick(a.random, clauses[japanese])
			for strings.HasPrefix(next.intents[0], "DEV_") != strings.HasPrefix(last.intents[0], "DEV_") && next.intents[0] != catalog.None &&
				last.intents[0] != catalog.None {
				next = pick(a.random, clauses[japanese])
			}
			joint := pick(a.random, joiners[japanese])
			switch {
			case (last.says("report") || last.says("hint")) && (!japanese || strings.ContainsRune("ただいる", lang.Last(last.marked))):
				joint = pick(a.random, reasons[japanese])
			case strings.HasSuffix(last.marked, "が") || strings.HasSuffix(last.marked, "けど"):
				joint = "、"
			case last.says("prohibition") != next.says("prohibition") && a.random.IntN(3) > 0:
				joint = pick(a.random, buts[japanese])
			case joint == "" && !strings.ContainsRune("てで", lang.Last(last.marked)):
				joint = "、"
			}
			if stakes := next.stakes(); !slices.Contains(e.grave, "yes") && !slices.Contains(stakes, "no") {
				e.grave = stakes
			}
			e.unmarked |= next.unmarked
			e.marked, last = e.marked+"<joint:"+joint+">"+next.marked, next
		}
		more = append(more, e)
	}
	return more
}

// respelt rewrites some of the examples as people type: with slips, in kana, with a capital and a full stop.
func (a augmenter) respelt(examples []example) (all []example) {
	for _, e := range examples {
		other := e
		switch chance := a.random.Float64(); {
		case e.japanese() && chance < 0.12:
			other.marked = a.kana(e.marked)
		case !e.japanese() && chance < 0.08:
			other.marked = mistyped(e.marked, a.random)
		case e.japanese() && chance < 0.22 && strings.Count(e.marked, "を") == 1:
			other.marked = strings.Replace(e.marked, "を", pick(a.random, []string{"、", "", " "}), 1)
		case chance < 0.33:
			other.marked = a.punctuated(e)
		}
		switch {
		case other.marked == e.marked:
		case e.variant:
			e = other
		default:
			other.variant, other.weight = true, e.weight*0.6
			all = append(all, other)
		}
		all = append(all, e)
	}
	return all
}

var asking = regexp.MustCompile(`^(?i:how|what|where|when|why|who|which|is|are|does|did|can|could|will|would|should)\b|` +
	`(か|かな|っけ|[何誰]|どこ|いつ)$`)

func (a augmenter) punctuated(e example) string {
	bare := strings.TrimRight(e.marked, ".。!！?？")
	switch {
	case bare != e.marked && !asking.MatchString(bare) && strings.ContainsAny(e.marked, "?？"):
		return e.marked // only the mark makes it a question
	case bare != e.marked:
		return strings.ToLower(bare)
	case asking.MatchString(bare):
		return bare + "?"
	case e.japanese():
		return bare + "。"
	}
	return bare + "."
}

// mistyped drops or swaps a letter in about one long word out of three.
func mistyped(text string, random *rand.Rand) string {
	words := strings.Fields(text)
	for i, word := range words {
		letters := []rune(word)
		if len(letters) < 4 || strings.ContainsAny(word, "<>") || random.IntN(3) > 0 {
			continue
		}
		at := 1 + random.IntN(len(letters)-2)
		if random.IntN(2) == 0 {
			letters = slices.Delete(letters, at, at+1)
		} else {
			letters[at], letters[at+1] = letters[at+1], letters[at]
		}
		words[i] = string(letters)
	}
	return strings.Join(words, " ")
}
