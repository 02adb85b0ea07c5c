package slot

import (
	"regexp"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

var englishTime = sync.OnceValue(func() *regexp.Regexp {
	const (
		count = `(?:\d+(?:\.\d+)?|(?:twenty|thirty|forty|fifty)(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|ninety)`
		day   = `(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?)`
		month = `(?:january|february|march|april|may|june|july|august|september|october|november|december)`
		one   = `(?:` + count + `(?::\d\d| ` + count + `)? ?(?:[ap]m\b|[ap]\. ?m\b\.?|o'clock)|(?:\d{1,2}:\d\d|at ` + count +
			`|(?:half an|an?|` + count + `)[ -]?(?:seconds?|secs?|minutes?|mins?|hours?|hrs?|days?|nights?|weeks?|months?)` +
			`|` + month + ` \d{1,2}(?:st|nd|rd|th)?|\d{1,2}(?:st|nd|rd|th)? (?:of )?` + month +
			`|(?:this|next|every|last) (?:` + day + `|morning|afternoon|evening|night|day|week|weekend|month|year)` +
			`|(?:` + day + `|tomorrow)(?: morning| afternoon| evening| night)?|today|tonight|noon|midnight)\b)`
	)
	return regexp.MustCompile(`\b` + one + `(?:(?:'s| at| on| and)? ` + one + `)*`)
})

var japaneseTime = sync.OnceValue(func() *regexp.Regexp {
	const (
		count = `[0-9一二三四五六七八九十]+`
		one   = `(?:明後日|明日|今日|今夜|今晩|今朝|あした|あさって|きょう|こんや|(?:今|来|再来|毎|先)(?:週末|週|月)|週末|月末|毎(?:日|朝|晩)` +
			`|[月火水木金土日]曜日?|午前中?|午後|正午|夕方|[朝夜]の?` + count + `時半?|\d{1,2}:\d\d|` + count + `(?:時間半?|時半?|分間?|秒間?|週間|[かヶ]月|月|日間?|泊|ふん|ぷん)後?)`
	)
	return regexp.MustCompile(one + `(?:の?` + one + `)*`)
})

// Time finds the first date, time of day or length of time in a span.
func Time(t *lex.Text, in lex.Span) (lex.Span, bool) {
	pattern := englishTime
	if strings.ContainsFunc(t.At(in), lex.IsJapanese) {
		pattern = japaneseTime
	}
	at := pattern().FindStringIndex(t.At(in))
	if at == nil {
		return lex.Span{}, false
	}
	return lex.Span{Start: in.Start + at[0], End: in.Start + at[1]}, true
}
