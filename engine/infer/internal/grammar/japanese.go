package grammar

import (
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// ending is a clause without the particles and marks that soften its end.
func ending(t *lex.Text, in lex.Span) string {
	return strings.TrimRight(t.Kana[in.Start:in.End], " ねよぇーっ〜~…?!。.w")
}

func asksInJapanese(t *lex.Text, in lex.Span) bool {
	s := t.Kana[in.Start:in.End]
	if !strings.ContainsFunc(s, lex.IsJapanese) || orderInJapanese(t, in) {
		return false
	}
	return strings.HasSuffix(s, "?") || lex.Cue("ends-asking").Suffix(s) > 0 ||
		lex.Cue("interrogative").In(t, in) && !lex.Cue("embeds-question").In(t, in)
}

func orderInJapanese(t *lex.Text, in lex.Span) bool {
	s := ending(t, in)
	return lex.Cue("ends-ordering").Suffix(s) > lex.Cue("ends-remarking").Suffix(s)
}

// forbidsInJapanese finds a prohibition whose verb is not listed. つないで is not one.
func forbidsInJapanese(t *lex.Text, in lex.Span) bool {
	s := ending(t, in)
	n := lex.Cue("ends-forbidding").Suffix(s)
	return n > 0 && lex.Last(s[:len(s)-n]) != 'つ' && lex.Cue("urges").Suffix(s[:len(s)-n]) == 0
}

func (c *Clause) japaneseAct(t *lex.Text, i int, asks bool) Act {
	act := Act{Hit: c.Hits[i]}
	if n := len(c.Acts); n > 0 && c.Acts[n-1].Mood == Negated && c.Acts[n-1].Verb&lex.Grave != 0 && c.Acts[n-1].Cue.Overlaps(act.Span) {
		return act // the やめて of 送るのはやめて
	}
	tail := act.Tail
	longest := 0
	for mood, cue := range [...]lex.Cue{Remark: "tail-remark", Request: "tail-request", Question: "tail-question", Negated: "tail-negated"} {
		if n := cue.Prefix(tail); n > longest {
			act.Mood, longest = Mood(mood), n
		}
	}
	next := lex.First(tail[longest:])
	softener := lex.Cue("softener")
	if tail[0] == '+' {
		softener, next = "noun-softener", lex.First(strings.TrimLeft(tail[longest:], " "))
	}
	switch matched := tail[:longest]; {
	case act.Mood == Negated && tail[0] == '+' && act.Thing&(lex.Venue|lex.Contract) != 0 && lex.Cue("calls-off").InString(matched):
		act.Mood = Remark // 予約やめて cancels the booking
	case lex.Cue("tail-final").Is(matched) && (lex.IsJapanese(next) || lex.IsLatin(next)) && softener.Prefix(tail[longest:]) == 0:
		act.Mood = Remark // it describes the next noun: 送るメール
	case longest == 0 && !lex.IsJapanese(next):
		act.Mood = Request
	}
	act.Soft = lex.Cue("tail-soft").Prefix(tail) > 0
	// 送れる？ asks for it, but 送るの？ and いつ送れる？ ask about it.
	about := strings.HasPrefix(tail, "る") || lex.Cue("interrogative").In(t, c.Span) && !strings.HasPrefix(tail, "て")
	if act.Mood == Request && asks && about {
		act.Mood = Question
	}
	if act.Mood == Negated {
		end := min(c.End, act.End+longest+len("し"))
		if tail[0] == '+' { // There is no し to allow for, and the next word may be a verb: 署名なしで提出.
			end = min(c.End, act.End+longest-len("+"))
		}
		act.Cue = t.Trim(lex.Span{Start: act.End, End: act.End + len(strings.ToValidUTF8(t.Norm[act.End:max(act.End, end)], ""))})
	}
	return act
}

// negatesManner recognises 残さず始末して, where the negation only says how.
func (c *Clause) negatesManner(t *lex.Text) bool {
	if len(c.Acts) == 0 || !orderInJapanese(t, c.Span) || forbidsInJapanese(t, c.Span) {
		return false
	}
	last := c.Acts[len(c.Acts)-1]
	return last.Mood == Negated && (strings.HasPrefix(last.Tail, "ず") || strings.HasPrefix(last.Tail, "ないで")) &&
		lex.Cue("leaves").Suffix(ending(t, c.Span)) == 0
}
