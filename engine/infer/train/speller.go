package main

import (
	"slices"
	"strings"

	"github.com/ikawaha/kagome-dict/ipa"
	"github.com/ikawaha/kagome/v2/tokenizer"

	"github.com/negotiation-gate/gate/internal/lang"
)

// speller writes Japanese in kana, as a child or a hurried typist would.
type speller struct{ *tokenizer.Tokenizer }

func newSpeller() (speller, error) {
	t, err := tokenizer.New(ipa.Dict(), tokenizer.OmitBosEos())
	return speller{t}, err
}

func (s speller) kana(text string) string {
	var out strings.Builder
	for _, token := range s.Tokenize(text) {
		if reading, ok := token.Reading(); ok && strings.ContainsFunc(token.Surface, lang.IsKanji) {
			out.WriteString(lang.Hiragana(reading))
		} else {
			out.WriteString(token.Surface)
		}
	}
	return out.String()
}

// readings spells out the lexicon's kanji words.
func (s speller) readings() string {
	out := "# Written by the trainer from the Japanese word lists. Do not edit.\n"
	words := lang.JapaneseWords()
	for _, word := range words {
		kana := lang.Hiragana(s.kana(word))
		// かける is listed as it stands, so it is not also the spelling of 賭ける.
		_, listed := slices.BinarySearch(words, kana)
		if strings.ContainsFunc(word, lang.IsKanji) && !strings.ContainsFunc(kana, lang.IsKanji) && !listed {
			out += word + "=" + kana + "\n"
		}
	}
	return out
}

// forms conjugates an order that ends in て, for the frames that make other speech acts of it. It is nil for any other.
func (s speller) forms(marked string) map[string]string {
	marked = strings.TrimSuffix(strings.TrimRight(marked, "。！!"), "ください")
	tokens := s.Tokenize(marked)
	if len(tokens) < 2 {
		return nil
	}
	verb, ending := tokens[len(tokens)-2], tokens[len(tokens)-1].Surface
	base, _ := verb.BaseForm()
	kind, _ := verb.InflectionalType()
	if ending != "て" && ending != "で" || verb.POS()[0] != "動詞" || verb.POS()[1] != "自立" {
		return nil
	}
	stem := strings.TrimSuffix(marked, ending)
	before := strings.TrimSuffix(stem, verb.Surface)
	negative, polite := stem, stem
	if strings.HasPrefix(kind, "五段") {
		last := string(lang.Last(base))
		row, root := strings.Index("うくぐすつぬぶむる", last), before+strings.TrimSuffix(base, last)
		if row < 0 {
			return nil
		}
		negative, polite = root+"わかがさたなばまら"[row:row+len(last)], root+"いきぎしちにびみり"[row:row+len(last)]
	}
	past := map[string]string{"て": "た", "で": "だ"}[ending]
	return map[string]string{"%te": marked, "%ta": stem + past, "%ru": before + base, "%nai": negative + "ない", "%i": polite,
		"%naku": negative + "なく"}
}
