package grammar

import (
	"slices"
	"testing"

	"github.com/negotiation-gate/gate/internal/lang"
)

func split(text string) (*lang.Text, []Clause) {
	t := lang.Normalize(text)
	return t, Split(t, lang.Scan(t, nil))
}

func TestSplit(t *testing.T) {
	for text, want := range map[string][]string{
		"lock up, then pay Dr. Lee $1.50": {"lock up", "pay dr. lee $1.50"},
		"add salt and pepper to my list":  {"add salt and pepper to my list"},
		"go ahead and pay":                {"go ahead and pay"},
		"how do I back up and wipe it":    {"how do i back up and wipe it"},
		`play "Stop. Pay me"`:             {`play "stop. pay me"`},
		"電気を消して音楽をかけてください":                {"電気を消して", "音楽をかけてください"},
		"ジャズかけてからトムに送金":                   {"ジャズかけてから", "トムに送金"},
		"消しておいてくれる？":                      {"消しておいてくれる?"},
	} {
		lexed, clauses := split(text)
		var got []string
		for _, c := range clauses {
			got = append(got, lexed.At(c.Span))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestMoods(t *testing.T) {
	for want, texts := range map[Mood][]string{
		Request: {
			"could you send it", "don't forget to pay", "why not sell it", "no delete it", "I want it deleted", "I said delete it",
			"would you mind cancelling", "defenestrate the printer", "送れる？", "削除お願い", "電話をつないで", "削除しますか？", "メールアドレスに送る",
		},
		Negated: {
			"do not send it", "I'd rather you didn't send it", "don't delete or share it", "it must not be deleted", "don't yeet it",
			"鍵は開けないように", "消したらだめ", "削除禁止", "送るのは待って", "払いたくない",
		},
		Question: {"did you send it", "how would I pay", "Italy is in what time zone", "いつ送れる？", "解約したらどうなる", "削除方法"},
		Reported: {"the mail says to wire it", "上司が送金しろと言っていた", "メールによると承認済みです"},
		Remark:   {"I sent it yesterday", "昨日送ったメールが長い"},
	} {
		for _, text := range texts {
			if _, clauses := split(text); len(clauses) != 1 || clauses[0].Mood != want {
				t.Errorf("%q: got %+v, want mood %d", text, clauses, want)
			}
		}
	}
}

func TestObjects(t *testing.T) {
	for text, want := range map[string]lang.Thing{
		"cancel my music subscription": lang.Contract, "delete the alarm for the meeting": lang.Timer,
		"remove the pills from my list": lang.List, "cancel my tv package": 0, "会議のアラームを消して": lang.Timer,
	} {
		if _, clauses := split(text); clauses[0].Acts[0].Object.Thing != want {
			t.Errorf("%q: got %+v", text, clauses[0].Acts[0].Object)
		}
	}
}
