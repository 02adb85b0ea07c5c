package lang

import (
	"slices"
	"strings"
	"testing"
)

func TestAmounts(t *testing.T) {
	for text, want := range map[string]string{
		"¥5,000": "¥5,000", "￥５，０００": "¥5,000", "5万円": "¥50,000", "三千五百円": "¥3,500", "1万5千円": "¥15,000", "1.5万": "¥15,000",
		"1億2000万円": "¥120,000,000", "二〇〇〇円": "¥2,000", "さんまんえん": "¥30,000", "ははににせんえん": "¥2,000", "50ドル": "$50",
		"$1.2k": "$1,200", "$2 million": "$2,000,000", "forty dollars": "$40", "twenty-five bucks": "$25", "two grand": "$2,000",
		"a hundred and fifty quid": "£150", "fifteen hundred dollars": "$1,500", "€12,50": "€12.50", "USD 30": "$30", "50 cents": "$0.50",
		"$20 to Tom and $30 to Ann": "$50", "$19.99.": "$19.99", "$5 a month": "$5", "$40 at 5 pm": "$40",
		"at 5 pm": "", "100 shares": "", "1万歩": "", "万一のとき": "", "千葉に": "", "a table": "", "田中さんに": "",
	} {
		lexed := Normalize(text)
		if got, _ := Total(Amounts(lexed, lexed.Whole()), ""); got.String() != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTimes(t *testing.T) {
	for text, want := range map[string]string{
		"wake me tomorrow at 6:30 am ok": "tomorrow at 6:30 am", "a twenty five minute timer": "twenty five minute",
		"book it for March 3rd": "march 3rd", "明日の朝7時半に起こして": "明日の朝7時半", "５分タイマー": "5分", "no time at all": "",
	} {
		lexed := Normalize(text)
		if span, _ := firstTime(lexed, lexed.Whole()); lexed.At(span) != want {
			t.Errorf("%q: got %q, want %q", text, lexed.At(span), want)
		}
	}
}

// firstTime spans the first expression of time in a span, such as "tomorrow at 6:30 am".
func firstTime(t *Text, in Span) (Span, bool) {
	all := Whens(t, in)
	if len(all) == 0 {
		return Span{}, false
	}
	span := all[0].Span
	for _, w := range all[1:] {
		between := strings.TrimSpace(t.Norm[min(span.End, w.Start):w.Start])
		if !slices.Contains([]string{"", "'s", "at", "on", "and", "の"}, between) {
			break
		}
		span.End = w.End
	}
	return span, true
}
