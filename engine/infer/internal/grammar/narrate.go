package grammar

import (
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// Narrates reports whether a clause only says how things are: "the oven is on", 母が来るので.
func Narrates(t *lex.Text, c Clause) bool {
	if c.Mood != Remark && c.Mood != Request {
		return false
	}
	if strings.ContainsFunc(t.At(c.Span), lex.IsJapanese) {
		// An order with an unlisted verb may come before the statement that explains it.
		return c.Mood == Remark && lex.Cue("ends-stating").Suffix(ending(t, c.Span)) > 0 && !lex.Cue("orders-first").In(t, c.Span)
	}
	s := opening(t, c.Span)
	described := lex.Cue("determiner").Prefix(s) > 0 && lex.Cue("states").InString(s)
	return (described || lex.Cue("subject").Prefix(s) > 0) && !lex.Cue("intends").InString(s) && c.Asked()&^(lex.Take|lex.Start|lex.Watch|lex.Harmless) == 0
}
