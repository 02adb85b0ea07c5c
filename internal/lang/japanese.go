package lang

import (
	"strings"
	"sync"
	"unicode/utf8"
)

const (
	longestWord = 14 // runes
	tailBytes   = 48
)

// stem is a Japanese entry without the kana that conjugates.
type stem struct {
	meaning
	ending   rune // the last kana of a verb's dictionary form; zero for nouns
	katakana bool // listed in katakana
	spelled  bool // a kanji word spelled out in kana
}

type japaneseLexicon map[string][]stem

var japanese = sync.OnceValue(func() japaneseLexicon {
	readings := make(map[string]string, 2000)
	for _, pair := range sections("ja-readings") {
		word, reading, _ := strings.Cut(pair, "=")
		readings[word] = reading
	}
	l := make(japaneseLexicon, 5000)
	for word, m := range entries("ja") {
		l.add(Hiragana(word), stem{meaning: m, katakana: IsKatakana(First(word)) && IsKatakana(Last(word))})
		if reading, ok := readings[word]; ok {
			l.add(reading, stem{meaning: m, spelled: true}.endingOf(word))
		}
	}
	return l
})

// endingOf marks a verbal noun, whose reading may happen to end like a verb (こうにゅう).
func (s stem) endingOf(word string) stem {
	if IsKanji(Last(word)) || IsKatakana(Last(word)) {
		s.ending = -1
	}
	return s
}

func (l japaneseLexicon) add(word string, s stem) {
	last := Last(word)
	if noun, ok := strings.CutSuffix(word, "する"); ok && s.verb != 0 && noun != "" {
		word = noun // 空にする conjugates as a verbal noun does
	} else if s.verb != 0 && !s.katakana && s.ending == 0 && FiveSteps(last) != "" {
		s.ending, word = last, word[:len(word)-utf8.RuneLen(last)]
	}
	s.ending = max(s.ending, 0)
	l[word] = append(l[word], s)
}

func (l japaneseLexicon) scan(t *Text) []Hit {
	kanaOnly := !strings.ContainsFunc(t.Norm, IsKanji)
	var hits []Hit
	previous := 0
	for at := 0; at < len(t.Kana); {
		r, size := utf8.DecodeRuneInString(t.Kana[at:])
		if IsJapanese(r) || IsLatin(r) && !IsLatin(Last(t.Kana[:at])) {
			if hit, ok := l.match(t, at, kanaOnly, at == previous); ok {
				hits = append(hits, hit)
				at, previous = hit.End, hit.End
				continue
			}
		}
		at += size
	}
	return hits
}

// match finds the longest entry at a position, with every meaning of that length.
func (l japaneseLexicon) match(t *Text, at int, kanaOnly, afterWord bool) (best Hit, found bool) {
	end := at
	for n := 1; n <= longestWord && end < len(t.Kana); n++ {
		_, size := utf8.DecodeRuneInString(t.Kana[end:])
		end += size
		for _, s := range l[t.Kana[at:end]] {
			hit, ok := s.hit(t, Span{at, end})
			switch {
			case !ok || !s.plausible(t, hit, n, kanaOnly, afterWord):
			case hit.End > best.End:
				best, found = hit, true
			case hit.End == best.End:
				best.Verb, best.Thing = best.Verb|hit.Verb, best.Thing|hit.Thing
				// 開けない is 開ける negated before it is "cannot 開く".
				if best.Tail == "" || hit.Tail != "" && strings.HasPrefix(best.Tail, "られ") {
					best.Tail = hit.Tail
				}
			}
		}
	}
	return best, found
}

func (s stem) hit(t *Text, span Span) (Hit, bool) {
	hit := Hit{Span: span, Verb: s.verb, Thing: s.thing}
	rest := clip(t.Kana[span.End:])
	switch {
	case joined(t.At(span), rest):
		return hit, false
	case s.ending != 0:
		used, tail, ok := conjugate(s.ending, rest)
		if next := First(rest); !ok && s.ending == 'る' && !s.spelled && IsHiragana(Last(t.At(span))) &&
			(!IsJapanese(next) || strings.ContainsRune("をおでに", next)) {
			tail, ok = suruTail(rest), true // a one-step stem as a noun: 取りやめ
		}
		hit.End, hit.Tail = hit.End+used, tail
		return hit, ok
	case s.verb != 0:
		hit.Tail = suruTail(rest)
	}
	return hit, true
}

// plausible rejects short entries found in the middle of some other word.
func (s stem) plausible(t *Text, hit Hit, runes int, kanaOnly, afterWord bool) bool {
	before, after := Last(t.Norm[:hit.Start]), First(t.Norm[hit.End:])
	first := First(t.Norm[hit.Start:])
	opens := afterWord || !IsHiragana(before) && !IsKanji(before) || strings.ContainsRune("をはもにでのへとてらぶ", before)
	switch {
	case s.ending != 0 && auxiliary(before, t.Norm[hit.Start:]):
		return false
	case runes >= 4:
		return true
	case s.katakana && IsKatakana(first):
		starts, ends := afterWord || !IsKatakana(before), !IsKatakana(after)
		return starts && ends || runes == 3 && (starts && after != 'ー' || ends && s.verb == 0)
	case s.ending != 0:
		// Kana has no spaces, but the verb of a request comes last.
		last := kanaOnly && Cue("ends-ordering").Is(strings.TrimRight(hit.Tail, "。!ねよ"))
		return IsKanji(first) || last || opens && (runes > 1 ||
			Cue("kana-tail").Prefix(hit.Tail) > 0 && (kanaOnly || afterWord || !s.spelled || before == 'を' || !IsJapanese(before)))
	case s.spelled || s.katakana:
		closes := !IsHiragana(after) || strings.ContainsRune("をはもにでのへがかし", after)
		return opens && (kanaOnly && runes == 3 || closes && (kanaOnly || runes == 3) && runes > 1 || runes == 2 && after == 'を')
	case runes == 1:
		return (afterWord || !IsKanji(before)) && (!IsKanji(after) || strings.ContainsRune("全開閉消売買送飲増減解止", after))
	}
	return true
}

// auxiliary tells して from 知って, and the みて of 消してみて from 見て.
func auxiliary(before rune, s string) bool {
	return Cue("suru").Prefix(s) > 0 || (before == 'て' || before == 'で') && Cue("after-te").Prefix(s) > 0
}

// clip keeps the start of s, on a rune boundary.
func clip(s string) string {
	n := min(len(s), tailBytes)
	for n < len(s) && !utf8.RuneStart(s[n]) {
		n--
	}
	return s[:n]
}
