package brief

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

// Terms returns the words, names and kinds that pick something out, in a form that is the same in every text.
func Terms(words string) (terms []string) {
	for _, term := range termsIn(words) {
		if !among(separators, nothing, pronoun, existing, thisProject, anyFile, creation, whole, within)(term) &&
			!slices.Contains(terms, singular(plainName(term))) {
			terms = append(terms, singular(plainName(term)))
		}
	}
	return terms
}

// Spellings returns the ways in which one of [Terms] may be written.
func Spellings(term string) []string {
	for name, k := range kinds() {
		if singular(name) == term {
			return strings.Fields(k.words)
		}
	}
	return []string{term}
}

// DevAct returns the act of a coding agent's that a saying is about, if it is about one.
func (s Saying) DevAct() engine.Act { return acts[s.Intent] }

// ActOf returns an action's act, as finely as a person speaks of it.
func ActOf(a engine.Action) engine.Act { return deedOf(&a).act }

// Against quotes the limit, if any, that a step given in plain words would break by doing act.
func Against(b engine.Brief, words string, act engine.Act) string {
	said := slices.Concat(termsIn(words), termsBy(fileKindsByWord(), words))
	mentions := func(thing engine.Thing) bool {
		return all(thing, func(term string) bool {
			return slices.ContainsFunc(said, func(s string) bool {
				return singular(plainName(s)) == singular(plainName(term)) || isName(s) && termFitsPath(term, s)
			})
		})
	}
	for _, e := range slices.Backward(b.Entries) {
		things := slices.Concat(e.Things, e.Places)
		named := slices.ContainsFunc(things, mentions) && !slices.ContainsFunc(e.Spared, mentions)
		switch {
		case e.Kind == engine.BriefOrder && e.Act == act && (named || len(things) == 0 && act != engine.ActWrite && act != engine.ActDelete):
			return ""
		case e.Kind == engine.BriefFreeze && act != engine.ActRead && act != engine.ActRun:
		case e.Kind != engine.BriefLimit:
			continue
		case e.Except && act != engine.ActRead && !named && slices.ContainsFunc(said, isName):
		case !e.Except && e.Act == engine.ActWrite && named && (act == engine.ActWrite || act == engine.ActDelete || act == engine.ActInstall):
		case e.Act != engine.ActWrite && covers(e.Act, act) && (named || len(things) == 0 || things[0][0] == dependencies):
		default:
			continue
		}
		return e.Quote
	}
	return ""
}

// Excepts reports whether some words leave something out, as "all but" does.
func Excepts(words string) bool { return slices.ContainsFunc(termsIn(words), among(others, except)) }
