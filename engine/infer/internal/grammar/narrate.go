package grammar

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
)

// Narrates reports whether a clause only says how things are: "the oven is on", 母が来るので.
func Narrates(t *lang.Text, c Clause) bool {
	if c.Mood != Remark && c.Mood != Request {
		return false
	}
	if strings.ContainsFunc(t.At(c.Span), lang.IsJapanese) {
		// An order with an unlisted verb may come before the statement that explains it.
		return c.Mood == Remark && lang.Cue("ends-stating").Suffix(ending(t, c.Span)) > 0 && !lang.Cue("orders-first").In(t, c.Span)
	}
	s := opening(t, c.Span)
	described := lang.Cue("determiner").Prefix(s) > 0 && lang.Cue("states").InString(s)
	return (described || lang.Cue("subject").Prefix(s) > 0) && !lang.Cue("intends").InString(s) &&
		c.Asked()&^(lang.Take|lang.Start|lang.Watch|lang.Harmless) == 0
}
