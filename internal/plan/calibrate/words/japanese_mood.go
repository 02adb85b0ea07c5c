package words

import (
	"slices"
	"strings"
)

func japaneseMood(s string, segment []token, verb int) Mood {
	end := verb
	for end+1 < len(segment) && (segment[end+1].code || !isJapanese(segment[end+1].text) && segment[end+1].text != "?") {
		end++
	}
	for i := end + 1; i < len(segment); i++ {
		if segment[i].act == Run {
			end = i
		}
	}
	// An inflected stem swallows the first kana of its ending, which the cues allow for.
	words := strings.TrimLeft(s[segment[end].end:segment[len(segment)-1].end], "` ")
	// 「だけ」 narrows the act, and its first kana would pass for a past tense.
	words = strings.TrimPrefix(words, "だけ")
	tail, whole := WordingOf(words), WordingOf(s[segment[0].start:segment[len(segment)-1].end])
	request := tail.Has("request_tail") && !strings.Contains(words, "いい")
	switch {
	case tail.Has("forbid_tail") && !tail.Has("not_forbid_tail"), end == verb && segment[min(verb+2, len(segment)-1)].act == Keep &&
		segment[verb].act != Keep:
		return Forbid
	case whole.Has("own_anywhere") && !request && !whole.Has("request_tail") && !tail.Has("idle_tail"):
		return Forbid
	case isQuestion(tail) && !request:
		return Asking
	case segment[verb].act.In(Keep, Want), tail.Has("not_forbid_tail"):
	case tail.Has("idle_tail") && (!request || tail.Has("past_tail")), whole.Has("idle_anywhere"), !request && !tail.Has("order_tail"):
		return Mention
	}
	return Order
}

// collectJapanese walks backwards, since a particle follows the words it marks.
func collectJapanese(c *Clause, s string, segment []token, verb int) {
	at := cursor{}
	for i := len(segment) - 1; i >= 0; i-- {
		t := segment[i]
		term, named := t.term(s)
		// A run of kana takes in the honorific before its particle.
		for _, title := range [...]string{"さん", "さま", "くん", "ちゃん"} {
			if isKana(t) && t.text != title {
				t.text = strings.TrimPrefix(t.text, title)
			}
		}
		switch {
		case i == verb:
			at.role = Object
			if term.Role = Aside; named && t.key != "" && !term.Weak() {
				c.Terms = append(c.Terms, term)
			}
		case i > verb && verb >= 0 && t.act != "" && !t.code:
		case t.is("以外", "除", "抜") || isKana(t) && hasAnyPrefix(t.text, "じゃなく", "ではなく"):
			at.role = Exception
		case t.class == pronoun:
			c.Pronoun = true
		case named:
			term.Role, term.Group = at.role, at.group
			if t.class == Literal && at.role == Object && i+1 < len(segment) && marksPlace(segment[i+1:]) {
				term.Role = Place
			}
			c.Terms = append(c.Terms, term)
		case t.is("と", "や", "、", ",", "・", "および", "とか") || t.is("も") && len(c.Terms.As(Object)) > 0:
			if at.group++; t.is("、", ",") && at.role == Goal {
				at.role = Object
			}
		case isKana(t) && (at.role != Exception || !t.is("を", "の")):
			at.role = roleBefore(t.text, at.role)
		}
	}
	slices.Reverse(c.Terms)
}

// marksPlace reports whether what follows a path makes it the place of something.
func marksPlace(rest []token) bool {
	for i, t := range rest {
		if t.class == File || t.class == filler {
			continue
		}
		return (hasAnyPrefix(t.text, "の", "にある") || i > 0 && rest[i-1].class == filler) && i+1 < len(rest) && rest[len(rest)-1].text != "" &&
			slices.ContainsFunc(rest[i:], func(t token) bool { return t.key != "" && t.class != filler && t.act == "" || t.class == Code })
	}
	return false
}

func roleBefore(particle string, present Role) Role {
	switch {
	case hasAnyPrefix(particle, "から", "にある", "では"):
		return Place
	case hasAnyPrefix(particle, "について", "より", "ので", "のため", "という", "ように", "ような"):
		return Aside
	case hasAnyPrefix(particle, "に", "へ", "として"):
		return Goal
	case hasAnyPrefix(particle, "で"):
		return Aside
	case hasAnyPrefix(particle, "を", "は", "が", "も", "だけ", "のみ", "ごと"):
		return Object
	}
	return present
}
