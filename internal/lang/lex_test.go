package lang

import (
	"slices"
	"testing"
)

func TestConjugationsShareATail(t *testing.T) {
	for tail, texts := range map[string][]string{
		"て":   {"消して", "送って", "振り込んで", "捨てて", "削除して", "削除をして", "払って", "空にして", "けして", "deleteして"},
		"ないで": {"消さないで", "払わないで", "捨てないで", "解約しないで"},
		"ろ":   {"消せ", "送れ", "捨てろ", "送金しろ"},
		"といて": {"消しといて", "振り込んどいて", "予約しといて"},
		"よう":  {"売ろう", "買おう", "解約しよう"},
		"+方法": {"削除方法"},
	} {
		for _, text := range texts {
			if hits := Scan(Normalize(text), nil); len(hits) == 0 || hits[0].Verb == 0 || hits[0].Tail != tail {
				t.Errorf("%s: got %+v, want the tail %s", text, hits, tail)
			}
		}
	}
}

func TestWordsAreFoundOnlyWhole(t *testing.T) {
	for _, text := range []string{"消しゴム", "オンライン", "パスタ", "in order to", "sender", "駅に向かって"} {
		if hits := Scan(Normalize(text), nil); slices.ContainsFunc(hits, func(h Hit) bool { return h.Verb&(Grave|Remove) != 0 }) {
			t.Errorf("%s: got %+v", text, hits)
		}
	}
}

func TestAuxiliariesAreNotVerbs(t *testing.T) {
	for _, text := range []string{"展開して", "消してみて", "送っておいて"} {
		if hits := Scan(Normalize(text), nil); len(hits) != 1 {
			t.Errorf("%s: got %+v", text, hits)
		}
	}
}

func TestEnglishForms(t *testing.T) {
	unknown := func(string) bool { return false }
	for text, want := range map[string]Hit{
		"wiped": {Verb: Erase, Form: Past}, "sent": {Verb: Send, Form: Past}, "cancelling": {Verb: Cancel, Form: Gerund},
		"turn it off": {Verb: Stop}, "dleete": {Verb: Erase}, "smoke alarms": {Thing: Safety},
	} {
		if got := Scan(Normalize(text), unknown); len(got) == 0 || got[0].Verb != want.Verb || got[0].Thing != want.Thing || got[0].Form != want.Form {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestEverySectionIsAKind(t *testing.T) {
	for _, language := range []string{"en", "ja"} {
		for word, m := range entries(language) {
			if m == (meaning{}) {
				t.Errorf("%q is under an unknown heading", word)
			}
		}
	}
}

func TestNormalizeKeepsOrigins(t *testing.T) {
	text := Normalize("Ａ\u200b  ﾃﾞｰﾀ")
	if text.Norm != "a データ" || text.Kana != "a でーた" || text.Words(Span{2, 5}) != "ﾃﾞ" {
		t.Errorf("got %q, %q, %q", text.Norm, text.Kana, text.Words(Span{2, 5}))
	}
}
