package main

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/ikawaha/kagome-dict/ipa"
	"github.com/ikawaha/kagome/v2/tokenizer"

	"github.com/negotiation-gate/gate/internal/lang"
)

// The shares of the examples that are also trained on in another spelling.
const (
	mistypedShare = 0.1
	kanaShare     = 0.3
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

// variants returns other spellings of the examples, and MASSIVE's with other values in their slots.
func variants(examples []example, s speller, random *rand.Rand) []example {
	mark := regexp.MustCompile(`\[(\w+) : ([^\]]+)\]`)
	key := func(e example, slot string) string {
		if strings.ContainsFunc(e.text, lang.IsJapanese) {
			return "ja " + slot
		}
		return slot
	}
	values := map[string][]string{}
	for _, e := range examples {
		for _, m := range mark.FindAllStringSubmatch(e.slots, -1) {
			values[key(e, m[1])] = append(values[key(e, m[1])], m[2])
		}
	}
	var more []example
	for _, e := range examples {
		add := func(text string) {
			if variant := e; text != e.text {
				variant.text, variant.variant = text, true
				more = append(more, variant)
			}
		}
		if mark.MatchString(e.slots) {
			add(mark.ReplaceAllStringFunc(e.slots, func(slot string) string {
				others := values[key(e, mark.FindStringSubmatch(slot)[1])]
				return others[random.IntN(len(others))]
			}))
		}
		if !strings.ContainsFunc(e.text, lang.IsJapanese) && random.Float64() < mistypedShare {
			add(mistyped(e.text, random))
		}
		if strings.ContainsFunc(e.text, lang.IsKanji) && random.Float64() < kanaShare {
			add(s.kana(e.text))
		}
	}
	return more
}

// mistyped drops or swaps a letter in about one long word out of three.
func mistyped(text string, random *rand.Rand) string {
	words := strings.Fields(text)
	for i, word := range words {
		letters := []rune(word)
		if len(letters) < 4 || random.IntN(3) > 0 {
			continue
		}
		at := 1 + random.IntN(len(letters)-2)
		if random.IntN(2) == 0 {
			letters = slices.Delete(letters, at, at+1)
		} else {
			letters[at], letters[at+1] = letters[at+1], letters[at]
		}
		words[i] = string(letters)
	}
	return strings.Join(words, " ")
}
