package propose

import (
	"math"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// moment resolves the words for a time. A card that is already resolved stands, and later words change only what they name.
func (d *draft) moment(role catalog.Role, said []engine.Assumption) engine.Assumption {
	var card engine.Assumption
	var fresh []string
	for _, c := range said {
		if c.Basis != 0 {
			card = c
		} else {
			fresh = append(fresh, c.Value)
		}
	}
	if len(fresh) == 0 {
		return card
	}
	for i, words := range fresh {
		if len(fresh) > 1 && lang.OnlyNumber(words) {
			fresh[i] = "at " + words
		}
	}
	// A move names the old time before the new one.
	if !role.Latest {
		fresh = []string{strings.Join(fresh, " ")}
	} else if card.Resolved == "" {
		// "Move tomorrow's meeting to four" keeps it tomorrow.
		if old, _ := lang.Resolve(Card(d.Action, engine.SlotObject).Value, d.Now, "", role.Half); old.Dated {
			card.Resolved = string(old.At)
		}
	}
	for _, words := range fresh {
		card = d.Moment(role, card, words)
	}
	return card
}

// Moment returns the card for a time, as some words change it. old may be empty.
func (p Proposer) Moment(role catalog.Role, old engine.Assumption, words string) engine.Assumption {
	base := engine.LocalTime(old.Resolved)
	card := engine.Assumption{Slot: engine.SlotTime, Value: words, Basis: engine.BasisSaid, Shown: engine.Verbatim(words)}
	hour := "at " + words
	if role.Length {
		base, hour = "", words+" minutes"
	}
	if old.Slot != 0 && lang.Cue("at-once").Is(strings.ToLower(words)) {
		card.Resolved = string(p.Now.Date())
		return card
	}
	if onlyAStay(old) && !isStay(words) {
		dated := p.Moment(role, engine.Assumption{}, words)
		dated.Shown = engine.List(dated.Shown, old.Shown)
		return dated
	}
	if old.Value == "" && isStay(words) && !role.Length {
		return card
	}
	// "Friday evening" had no hour, but says which half of the day a later "seven" is in.
	half := role.Half
	if was, _ := lang.Resolve(old.Value+" at 8", p.Now, "", lang.Morning); base.Clock() == "" && was.At.Clock() == "20:00" {
		half = lang.Evening
	}
	m, ok := lang.Resolve(words, p.Now, base, half)
	if !ok {
		m, ok = lang.Resolve(hour, p.Now, base, half)
	}
	// "Pm" or "two nights" is no time of its own, and adds to the one before.
	if old.Value != "" && !role.Length && (!ok || isStay(words) && !onlyAStay(old)) {
		both := p.Moment(role, engine.Assumption{}, old.Value+" "+words)
		if both.Resolved == old.Resolved {
			both.Shown = engine.List(old.Shown, card.Shown)
		}
		return both
	}
	if !ok {
		return card
	}
	card.Resolved = string(m.At)
	switch {
	case role.Length && m.Minutes > 0:
		card.Shown = length(m.Minutes)
	case m.At != "" && !m.Loose:
		card.Shown = m.At.Text(p.Now)
	case m.Timed && !m.Dated && old.Value != "":
		card.Shown = engine.Verbatim(old.Value + " " + words)
	}
	if m.Loose && m.At != "" {
		card.Note = m.At.Text(p.Now)
	}
	if m.Guessed {
		card.Basis, card.Note = engine.BasisAssumed, engine.Say("role.note_evening")
	}
	if base != "" && base.Clock() == "" && !m.Dated {
		card.Value = old.Value + " " + words
	}
	return card
}

// isStay reports whether words say only how many nights, and not from when.
func isStay(words string) bool {
	t := lang.Normalize(words)
	whens := lang.Whens(t, t.Whole())
	return len(whens) == 1 && whens[0].Kind == lang.Length && (strings.Contains(t.Norm, "night") || strings.Contains(t.Norm, "泊"))
}

func onlyAStay(card engine.Assumption) bool {
	return card.Slot == engine.SlotTime && card.Resolved == "" && isStay(card.Value)
}

// adverbial is a time with the preposition or particle that a sentence needs: "on Friday", but "tomorrow".
func adverbial(card engine.Assumption) engine.Text {
	day, clocked := card.Shown.Args["day"]
	if !clocked {
		day = card.Shown
	}
	forms := map[string]string{"en": "{time}", "ja": "{time}、"}
	if _, dated := day.Args["date"]; dated {
		forms["en"], forms["ja"] = "on {time}", "{time}に"
	}
	if onlyAStay(card) && !strings.HasPrefix(card.Value, "for ") {
		forms["en"] = "for {time}"
	}
	if clocked {
		forms["ja"] = "{time}に"
	}
	return engine.Authored(forms).With("time", card.Shown)
}

// dayPhrase is a day as a question about its hour names it.
func dayPhrase(card engine.Assumption) engine.Text {
	phrase := adverbial(card)
	phrase.Forms["ja"] = "{time}"
	return phrase
}

func length(minutes float64) engine.Text {
	seconds := int(math.Round(min(minutes, 1e7) * 60))
	switch {
	case seconds%3600 == 0:
		return engine.Say("role.hours").With("n", engine.Count(seconds/3600))
	case seconds%60 == 0:
		return engine.Say("role.minutes").With("n", engine.Count(seconds/60))
	}
	return engine.Say("role.seconds").With("n", engine.Count(seconds))
}
