package secret

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	passwordWords = "password assword passwords passwd passphrase passcode pw pwd pin " +
		"パスワード ぱすわーど パスフレーズ パスコード 暗証番号 合言葉 ＰＷ"
	tokenWords = "token key secret credentials creds pass login log-in otp トークン キー シークレット 鍵 パス 認証 ログイン"
	// ordinaryWords may follow "the password is" or "use password" without being one.
	ordinaryWords = "a an the my your our their his her its this that these it in on at for from to of with and or as by not " +
		"no now still too also just same different wrong right correct incorrect invalid valid empty blank null " +
		"weak strong long short old new bad good fine ok " +
		"set unset sent shown hidden kept known unknown lost gone there here what where which when if is was be being below above " +
		"reset manager auth authentication login hash field input prompt policy protection file form less only instead please " +
		"something anything never always already secret secure safe optional mandatory case plain plaintext visible default"
	// technicalWords take a number without becoming a password.
	technicalWords = "sha md base utf oauth argon pbkdf ed rsa aes hs rs es pkcs ipv http tls python node int uint float win ec x v"
	// cueReach is how many words from "password" a secret may stand.
	cueReach = 8
)

// prose finds a secret by the sentence around it, in English or Japanese.
func (f *finder) prose() {
	isASCII := count(f.text, func(c byte) bool { return c > '~' }) == 0
	if isASCII && !contains(strings.ToLower(f.text), "ass pw pin token key secret cred log sign otp") {
		return
	}
	for line := range runs(f.text, func(c byte) bool { return c != '\n' }) {
		words := f.proseWords(line)
		for i, w := range words {
			switch word := strings.ToLower(f.at(w)); {
			case isCue(word, passwordWords):
				f.nearCue(words, i, strongLabel)
				f.afterCue(words, i)
			case isCue(word, tokenWords), word == "in" && i > 0 && listed("log sign", strings.ToLower(f.at(words[i-1]))):
				f.nearCue(words, i, weakLabel)
			}
		}
		// A value may have the line after "Password:" to itself.
		if n := len(words); n > 0 && isCue(strings.ToLower(f.at(words[n-1])), passwordWords) && hasSuffix(f.at(line), ": ： は") {
			f.hideIf(f.value(skip(f.text, line.end, func(c byte) bool { return c <= ' ' }), ""), weakLabel)
		}
	}
}

// isCue looks inside Japanese, which has no spaces.
func isCue(word, cues string) bool {
	if word[0] > '~' {
		return contains(word, cues) || contains(strings.ToUpper(word), "ＰＷ")
	}
	return listed(cues, word)
}

// proseWords returns the words of a line without their punctuation. A stretch of Japanese is one word.
func (f *finder) proseWords(line span) (words []span) {
	t := f.text[:line.end]
	for at := line.start; at < line.end; {
		end := skip(t, at, isVisible)
		if end == at {
			end = skip(t, at, func(c byte) bool { return c > '~' })
		}
		word := strings.TrimLeft(t[at:end], "\"'`([:")
		start := end - len(word)
		word = strings.TrimRight(word, "\"'`)].,:;?")
		for _, ending := range [...]string{"'s", `\n`, `\r`} {
			word = strings.TrimSuffix(word, ending)
		}
		if word != "" {
			words = append(words, span{start, start + len(word)})
		}
		at = max(end, at+1)
	}
	return words
}

// nearCue hides the words around a cue that look like no other kind of word.
func (f *finder) nearCue(words []span, cue int, strength label) {
	isNumeric := contains(strings.ToLower(f.at(words[cue])), "pin passcode otp 暗証番号 パスコード")
	for i := max(cue-cueReach/2, 0); i < min(cue+cueReach+1, len(words)); i++ {
		w := words[i]
		if user, password, paired := strings.Cut(f.at(w), "/"); paired && !strings.Contains(password, "/") && count(password, isUpper) > 0 {
			w.start += len(user) + 1
		}
		word, near := f.at(w), i > cue && i <= cue+3
		switch {
		case strings.ContainsAny(word, "=") && !isRandom(word):
		case near && len(word) >= 20 && isOpaque(word) && !strings.Contains(f.text[words[cue].end:w.start], "commit"),
			i > cue && isNumeric && len(word) >= 4 && len(word) <= 8 && strings.Trim(word, digits) == "",
			looksSecret(word) && (near || count(word, isUpper) > 0 || strength == strongLabel && !strings.ContainsAny(word, "-_")):
			f.hide(w)
		}
	}
}

// afterCue hides what a sentence gives as the password, even if it is a plain word.
func (f *finder) afterCue(words []span, cue int) {
	lower := func(i int) string {
		if i < 0 || i >= len(words) {
			return ""
		}
		return strings.ToLower(f.at(words[i]))
	}
	at, particle := cue+1, strings.TrimRight(lower(cue), "「『“　、")
	if next := lower(at); next != "" && next[0] > '~' {
		at, particle = at+1, strings.TrimRight(next, "「『“　、")
	}
	stated := hasSuffix(particle, "は ： ＝ を") || listed("use using with try enter and", lower(cue-1)) ||
		strings.HasPrefix(f.text[words[cue].end:], ":") && f.text[words[cue].start] > '~'
	isVerb := func(w span) bool { return listed("is was", f.at(w)) }
	sets := func(back int) bool { return listed("set change reset update", lower(cue-back)) }
	i := slices.IndexFunc(words[min(at, len(words)):min(at+5, len(words))], isVerb)
	if i == 0 || i > 0 && listed("for of on to", lower(at)) {
		at, stated = at+i+1, true
	} else if lower(at) == "to" && slices.ContainsFunc([]int{1, 2, 3, 4}, sets) {
		at, stated = at+1, true
	}
	f.inJapanese(words[cue])
	if at >= len(words) || !stated {
		return
	}
	w := words[at]
	switch word := f.at(w); {
	case isQuote(f.text[w.start-1]):
		f.hide(f.value(w.start-1, ""))
	case lower(cue) == "passphrase" && f.phrase(words[at:]):
	case word[0] > '~' || word[0] == '-' || len(word) < 4 || isOrdinary(word):
	case isPath(word) || isFileName(word) || labelOf(word) != noLabel && !looksSecret(word):
	case word[0] == '.' || hasPrefix(lower(at+1), "に保存 にあ に入 に書 から で管理 でハッシュ で暗号"):
	default:
		f.hide(w)
	}
}

// phrase hides the rest of a clause, if most of it is not the small words of a sentence.
func (f *finder) phrase(words []span) bool {
	const longest = 12
	n, unusual := 0, 0
	for ; n < min(len(words), longest) && f.text[words[n].start] <= '~' && (n == 0 || words[n].start == words[n-1].end+1); n++ {
		if !isOrdinary(f.at(words[n])) {
			unusual++
		}
	}
	if 2*unusual <= n || n < 2 {
		return false
	}
	f.hide(span{words[0].start, words[n-1].end})
	return true
}

// inJapanese hides a password that is itself in Japanese letters: in 「」, in full width, or in kana before です.
func (f *finder) inJapanese(cue span) {
	const longest, shortest = 300, 4
	text := f.text[cue.start:min(cue.end+longest, len(f.text))]
	for word := range strings.SplitSeq(passwordWords, " ") {
		at := strings.Index(text, word)
		if at < 0 || at >= cue.end-cue.start {
			continue
		}
		rest := strings.TrimLeft(text[at+len(word):], "はを：:、 　")
		value, _, closed := strings.Cut(rest, "」")
		if quoted, opened := strings.CutPrefix(value, "「"); opened && closed {
			rest, value = rest[len("「"):], quoted
		} else if value = rest[:len(rest)-len(strings.TrimLeftFunc(rest, isFullWidth))]; value == "" {
			kana, _, stated := strings.Cut(rest, "です")
			stated = stated && strings.HasPrefix(text[at+len(word):], "は")
			if stated && strings.TrimFunc(kana, isKana) == "" && !hasPrefix(kana, "こ そ あれ ど まだ いらな") {
				value = kana
			}
		}
		if start := cue.start + len(text) - len(rest); utf8.RuneCountInString(value) >= shortest {
			f.hide(span{start, start + len(value)})
		}
	}
}

func isFullWidth(r rune) bool { return '！' <= r && r <= '～' && r != '（' }
func isKana(r rune) bool      { return unicode.In(r, unicode.Hiragana, unicode.Katakana) || r == 'ー' }

func isOrdinary(word string) bool {
	word = strings.ToLower(word)
	return listed(ordinaryWords, word) || count(word, isLower) == len(word) && hasSuffix(word, "ed ing ly able tion")
}

// looksSecret is true of a word that mixes letters with digits or symbols, and is no path, address, version or id.
func looksSecret(word string) bool {
	letters, numerals := count(word, isLetter), count(word, isDigit)
	if len(word) < 6 || letters < 2 || word[0] == '-' || strings.ContainsAny(word, `/\({[|"'`) || isFileName(word) || isHex(word) ||
		strings.Contains(word, "@") && strings.Contains(word[strings.IndexByte(word, '@'):], ".") {
		return false
	}
	if strings.ContainsAny(strings.TrimRight(word[1:], "!*"), symbols) {
		return true
	}
	stem := strings.ToLower(word[:skip(word, 0, isLetter)])
	isTicket := count(word, isLower) == 0 && strings.ContainsAny(word, "-_")
	isName := count(word, isUpper) == 0 && strings.ContainsAny(word, "-_.:") && noiseOf(word).switches < 2
	isTerm := listed(technicalWords, stem) || hasSuffix(strings.ToLower(word), "ed25519 sha256 base64")
	return numerals > 0 && !isTicket && !isName && !isTerm
}
