package lang

import "strings"

const kanaBytes = 3

// FiveSteps gives the kana that a five-step verb's ending turns into: the a, i, u,
// e and o steps, then the sound change before て.
func FiveSteps(ending rune) string {
	for _, row := range [...]string{
		"わいうえおっ", "かきくけこい", "がぎぐげごい", "さしすせそし", "たちつてとっ", "ばびぶべぼん", "まみむめもん", "らりるれろっ",
	} {
		if First(row[2*kanaBytes:]) == ending {
			return row
		}
	}
	return ""
}

// conjugate reads what follows a verb's stem. It returns the bytes that still
// belong to the verb and the Tail, or false when rest cannot continue this verb.
func conjugate(ending rune, rest string) (used int, tail string, ok bool) {
	if step := strings.IndexRune(FiveSteps(ending), First(rest)); step >= 0 && rest != "" {
		if tail, ok := fiveStep(step/kanaBytes, rest[kanaBytes:]); ok {
			if ending == 'る' {
				return 0, tail, true // keeps the length equal to the one-step reading's
			}
			return kanaBytes, tail, true
		}
	}
	// The spelling does not say whether a verb in る is one-step, so both are tried.
	if ending == 'る' && Cue("one-step").Prefix(rest) > 0 {
		return 0, rest, true
	}
	return 0, "", false
}

func fiveStep(step int, after string) (string, bool) {
	switch step {
	case 0:
		if strings.HasPrefix(after, "れ") || strings.HasPrefix(after, "せ") {
			return "ら" + after, true
		}
		return after, strings.ContainsRune("なずんね", First(after))
	case 1:
		if Cue("one-step").Prefix(after) > 0 {
			return after, true
		}
		return suruTail(after), true // the stem as a noun: 振り込みお願い
	case 2:
		return "る" + after, true
	case 3:
		switch First(after) {
		case 'ば':
			return "れ" + after, true
		case 'る', 'ま', 'な', 'た', 'て':
			return "られ" + after, true
		}
		return "ろ" + after, true
	case 4:
		return "よ" + after, First(after) == 'う'
	}
	for _, sound := range [...][2]string{{"て", "で"}, {"た", "だ"}, {"と", "ど"}, {"ち", "じ"}} {
		if strings.HasPrefix(after, sound[0]) || strings.HasPrefix(after, sound[1]) {
			return sound[0] + after[kanaBytes:], true
		}
	}
	return "", false
}

// suruTail gives the Tail of a verbal noun such as 削除.
func suruTail(rest string) string {
	verb := strings.TrimLeft(rest, "をはも ")
	for _, form := range [...][2]string{
		{"する", "る"}, {"すれ", "れ"}, {"すべ", "るべ"}, {"すんな", "るな"}, {"せよ", "ろ"}, {"せず", "ず"}, {"させ", "させ"},
		{"され", "られ"}, {"でき", "られ"}, {"出来", "られ"}, {"いたし", ""}, {"し", ""},
	} {
		if after, ok := strings.CutPrefix(verb, form[0]); ok && form[1]+after != "" {
			return form[1] + after
		}
	}
	return "+" + rest
}
