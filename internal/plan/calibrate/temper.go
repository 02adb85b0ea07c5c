package calibrate

import (
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// anger quotes abuse or open anger that still stands. A later turn overrides an
// earlier one, so a calm new direction ends it; "just fix it" does not.
func (c *conversation) anger() string {
	if len(c.sentences) == 0 {
		return ""
	}
	last := c.sentences[len(c.sentences)-1].turn
	for turn := last; turn > last-3; turn-- {
		said := ends(c.turn(turn))
		if quote := angerIn(said); quote != "" {
			return quote
		}
		if movesOn(said) {
			break
		}
	}
	return ""
}

// ends returns both ends of a very long turn, where a person's own words stand
// around what they paste.
func ends(turn []*sentence) []*sentence {
	const each = 40
	if len(turn) <= 2*each {
		return turn
	}
	return slices.Concat(turn[:each], latest(turn, each))
}

// turn returns the sentences of one turn.
func (c *conversation) turn(n int) []*sentence {
	return c.sentences[c.startOf(n):c.startOf(n+1)]
}

func (c *conversation) startOf(turn int) int {
	i, _ := slices.BinarySearchFunc(c.sentences, turn, func(s *sentence, turn int) int { return s.turn - turn })
	return i
}

func anyHas(sentences []*sentence, cue words.Cue) bool {
	return slices.ContainsFunc(sentences, func(s *sentence) bool { return s.wording.Has(cue) })
}

func angerIn(turn []*sentence) (quote string) {
	const terse = 4
	addressed := anyHas(turn, "you")
	pointed := addressed || len(distinct(termsOf(turn).Strong())) <= terse
	// To curse a thing and then ask how to mend it is not anger at the agent.
	gripes := anyHas(turn, "asks_how")
	signs, grave := 0, false
	for _, s := range turn {
		if !addressed && (s.isAboutOthers() || s.wording.Has("not_at_agent") || gripes && s.informs()) {
			continue
		}
		w := s.wording.Without("not_anger")
		banter := s.wording.Has("joking") && !w.Has("you")
		if (w.Has("abuse") || w.Has("sarcasm")) && !s.wording.Has("apology") && !banter {
			return s.text
		}
		n := s.signsOfAnger(w, pointed)
		if signs += n; n > 0 && quote == "" {
			quote = s.text
		}
		grave = grave || n > 0 && (w.Without("mild").Has("annoyance") || w.Has("scorn") || w.Has("reproach"))
	}
	if raised := slices.DeleteFunc(slices.Clone(turn), func(s *sentence) bool { return !s.wording.Has("raised") }); len(raised) > 1 &&
		!anyHas(turn, "fixing") {
		signs++
	}
	// A complaint that says nothing of the work is not a correction.
	if (signs > 0 && addressed || grave && pointed) && !slices.ContainsFunc(turn, (*sentence).namesWork) {
		signs++
	}
	// Sighs around a plain request are only tiredness.
	if !grave && !addressed && slices.ContainsFunc(turn, (*sentence).directs) {
		signs--
	}
	// Capitals and marks are as often joy.
	if !grave && anyHas(turn, "delight") {
		signs -= 2
	}
	if anyHas(turn, "calm") || anyHas(turn, "joking") {
		signs--
	}
	if signs < 2 {
		return ""
	}
	return quote
}

// signsOfAnger counts them in w, which is the sentence less its false alarms.
func (s *sentence) signsOfAnger(w words.Wording, pointed bool) int {
	n := w.Count("annoyance")
	if pointed {
		n += w.Count("scorn")
	}
	if w.Has("reproach") {
		n += 2
	}
	if shouts(s.text) {
		n++
	}
	return n
}

func (s *sentence) namesWork() bool {
	return len(s.ownTerms().Of(words.Store, words.Code, words.Thing, words.Literal, words.Choice)) > 0 ||
		slices.ContainsFunc(s.statements, func(st *statement) bool { return st.orders() && st.Act != words.Want && len(st.own().Strong()) > 0 })
}

// isAboutOthers reports whether a sentence is a grievance against a third party.
func (s *sentence) isAboutOthers() bool {
	return s.wording.Has("grievance") && (s.wording.Has("third_party") || len(s.terms().Of(words.Who)) > 0)
}

// shouts reports whether three words running are in capitals, outside back-ticks.
func shouts(s string) bool {
	run := 0
	for word := range strings.FieldsSeq(s) {
		word = strings.TrimRight(word, ".,!?")
		if run++; word == "" || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsUpper(r) && r != '\'' }) {
			run = 0
		}
		if run == 3 {
			return true
		}
	}
	return false
}

func movesOn(turn []*sentence) bool {
	return anyHas(turn, "calm") || !anyHas(turn, "curt") && !anyHas(turn, "annoyance") && slices.ContainsFunc(turn, (*sentence).informs)
}

// informs reports whether a sentence names anything of its own.
func (s *sentence) informs() bool {
	return slices.ContainsFunc(s.statements, func(st *statement) bool { return !st.borrowed && len(st.Terms.Strong()) > 0 })
}
