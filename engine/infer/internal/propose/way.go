package propose

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// turnMark parts the turns in the words of a request that later turns have added to.
const turnMark = " / "

// Continued returns an action with more words from a later turn.
func Continued(a engine.Action, words string) engine.Action {
	a.Event = a.Event.With("words", engine.Verbatim(Words(a)+turnMark+words))
	return a
}

// Ways lists the entry's ways that some words name, outside the values of their roles.
func Ways(e *catalog.Entry, words string, roles []engine.Assumption) []catalog.Way {
	words = lang.Normalize(words).Norm
	for _, card := range roles {
		if card.Value != "" {
			words = strings.Replace(words, lang.Normalize(card.Value).Norm, " ", 1)
		}
	}
	return slices.DeleteFunc(slices.Clone(e.Ways), func(way catalog.Way) bool { return !holds(words, way.Words) })
}

// wayOf is the way that the latest words name, or else that the object does. If they name two, or deny one, only the
// entry's own summary is safe.
func wayOf(e *catalog.Entry, a engine.Action) catalog.Way {
	for _, words := range slices.Backward(strings.Split(Words(a), turnMark)) {
		switch ways := Ways(e, words, a.Assumptions); {
		case len(ways) == 1 && !Says(Bare(words, "before-value", ""), "gainsays"):
			return ways[0]
		case len(ways) > 0:
			return catalog.Way{Summary: e.Summary}
		}
	}
	object := lang.Normalize(Card(a, engine.SlotObject).Value).Norm
	if i := slices.IndexFunc(e.Ways, func(way catalog.Way) bool { return holds(object, way.Objects) }); i >= 0 {
		return e.Ways[i]
	}
	return catalog.Way{Summary: e.Summary}
}

// byMeans is the intent of the one means that a request names, among those that differ only in their means: a plane ticket
// is no train's, and a message by email is an email.
func byMeans(a engine.Action) string {
	if a.Intent == "SEND_MESSAGE" && lang.Cue("by-email").Is(strings.ToLower(Card(a, engine.SlotChannel).Value)) {
		return "SEND_EMAIL"
	}
	if a.Intent != "BOOK_TRAIN" && a.Intent != "BOOK_TAXI" {
		return a.Intent
	}
	words := Words(a)
	if place := Card(a, engine.SlotPlace).Value; lang.Cue("no-place").Suffix(strings.ToLower(place)) == 0 {
		words = strings.Replace(words, place, " ", 1)
	}
	switch air, rail := Says(words, "by-air"), Says(words, "by-rail"); {
	case Says(words, "by-road") || air == rail || Origin(words) != "":
		return a.Intent
	case air:
		return "BOOK_TRAVEL"
	}
	return "BOOK_TRAIN"
}

func holds(words string, some []string) bool {
	return slices.ContainsFunc(some, func(word string) bool { return lang.WordIndex(words, lang.Normalize(word).Norm) >= 0 })
}
