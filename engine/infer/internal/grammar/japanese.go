package grammar

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
)

// ending is a clause without the particles and marks that soften its end.
func ending(t *lang.Text, in lang.Span) string {
	return strings.TrimRight(t.Kana[in.Start:in.End], " ねよぇーっ〜~…?!。.w")
}

func asksInJapanese(t *lang.Text, in lang.Span) bool {
	s := t.Kana[in.Start:in.End]
	if !strings.ContainsFunc(s, lang.IsJapanese) || orderInJapanese(t, in) {
		return false
	}
	return strings.HasSuffix(s, "?") || lang.Cue("ends-asking").Suffix(s) > 0 ||
		lang.Cue("interrogative").In(t, in) && !lang.Cue("embeds-question").In(t, in)
}

func orderInJapanese(t *lang.Text, in lang.Span) bool {
	s := ending(t, in)
	return lang.Cue("ends-ordering").Suffix(s) > lang.Cue("ends-remarking").Suffix(s)
}

// forbidsInJapanese finds a prohibition whose verb is not listed. つないで is not one.
func forbidsInJapanese(t *lang.Text, in lang.Span) bool {
	s := ending(t, in)
	n := lang.Cue("ends-forbidding").Suffix(s)
	return n > 0 && lang.Last(s[:len(s)-n]) != 'つ' && lang.Cue("urges").Suffix(s[:len(s)-n]) == 0
}

func (c *Clause) japaneseAct(t *lang.Text, i int, asks bool) Act {
	act := Act{Hit: c.Hits[i]}
	if n := len(c.Acts); n > 0 && c.Acts[n-1].Mood == Negated && c.Acts[n-1].Verb&lang.Grave != 0 && c.Acts[n-1].Cue.Overlaps(act.Span) {
		return act // the やめて of 送るのはやめて
	}
	tail := act.Tail
	longest := 0
	for mood, cue := range [...]lang.Cue{Remark: "tail-remark", Request: "tail-request", Question: "tail-question", Negated: "tail-negated"} {
		if n := cue.Prefix(tail); n > longest {
			act.Mood, longest = Mood(mood), n
		}
	}
	next := lang.First(tail[longest:])
	softener := lang.Cue("softener")
	if tail[0] == '+' {
		softener, next = "noun-softener", lang.First(strings.TrimLeft(tail[longest:], " "))
	}
	switch matched := tail[:longest]; {
	case act.Mood == Negated && tail[0] == '+' && act.Thing&(lang.Venue|lang.Contract) != 0 && lang.Cue("calls-off").InString(matched):
		act.Mood = Remark // 予約やめて cancels the booking
	case lang.Cue("tail-final").Is(matched) && (lang.IsJapanese(next) || lang.IsLatin(next)) && softener.Prefix(tail[longest:]) == 0:
		act.Mood = Remark // it describes the next noun: 送るメール
	case longest == 0 && !lang.IsJapanese(next):
		act.Mood = Request
	}
	act.Soft = lang.Cue("tail-soft").Prefix(tail) > 0
	// 送れる？ asks for it, but 送るの？ and いつ送れる？ ask about it.
	about := strings.HasPrefix(tail, "る") || lang.Cue("interrogative").In(t, c.Span) && !strings.HasPrefix(tail, "て")
	if act.Mood == Request && asks && about {
		act.Mood = Question
	}
	if act.Mood == Negated {
		end := min(c.End, act.End+longest+len("し"))
		if tail[0] == '+' { // There is no し to allow for, and the next word may be a verb: 署名なしで提出.
			end = min(c.End, act.End+longest-len("+"))
		}
		act.Cue = t.Trim(lang.Span{Start: act.End, End: act.End + len(strings.ToValidUTF8(t.Norm[act.End:max(act.End, end)], ""))})
	}
	return act
}

// negatesManner recognises 残さず始末して, where the negation only says how.
func (c *Clause) negatesManner(t *lang.Text) bool {
	if len(c.Acts) == 0 || !orderInJapanese(t, c.Span) || forbidsInJapanese(t, c.Span) {
		return false
	}
	last := c.Acts[len(c.Acts)-1]
	return last.Mood == Negated && (strings.HasPrefix(last.Tail, "ず") || strings.HasPrefix(last.Tail, "ないで")) &&
		lang.Cue("leaves").Suffix(ending(t, c.Span)) == 0
}
