package secret

import "strings"

const (
	// issuers are the starts of tokens that say what they are.
	issuers = "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- glrt- sk- sk_live_ sk_test_ rk_live_ rk_test_ whsec_ xox xapp- npm_ pypi- hf_ " +
		"AIza ya29. AKIA ASIA eyJ SG. hvs. dop_v1_ shpat_ dckr_pat_ AGE-SECRET-KEY-"
	hooks = "hooks.slack.com/services/ /api/webhooks/"
	// symbols are the marks that people and generators put in passwords.
	symbols = "!#$%^&*@"
	// longestSuffix is the most that follows a random part in a file's name.
	longestSuffix = 40
)

func (f *finder) issuedTokens() {
	for s := range runs(f.text, isNameByte) {
		word := strings.TrimRight(f.at(s), ".")
		if len(word) < 20 || !hasPrefix(word, issuers) {
			continue
		}
		// A name such as npm_config_registry has no long part.
		for part := range runs(word, isAlnum) {
			if part.end-part.start >= 16 || part.end-part.start >= 10 && strings.ContainsAny(word[part.start:part.end], digits) {
				f.hide(span{s.start, s.start + len(word)})
				break
			}
		}
	}
	for hook := range strings.SplitSeq(hooks, " ") {
		for at := f.after(0, hook); at >= 0; at = f.after(at, hook) {
			start := at
			at = skip(f.text, at, func(c byte) bool { return isNameByte(c) || c == '/' })
			if strings.ContainsAny(f.text[start:at], digits) {
				f.hide(span{start, at})
			}
		}
	}
}

// after returns the position behind the next mark, or -1.
func (f *finder) after(from int, mark string) int {
	if i := strings.Index(f.text[from:], mark); i >= 0 {
		return from + i + len(mark)
	}
	return -1
}

func (f *finder) privateKeys() {
	const begin, dashes = "-----BEGIN ", "-----"
	for at := f.after(0, begin); at >= 0; at = f.after(at, begin) {
		start := f.after(at, dashes)
		if start < 0 || !strings.Contains(f.text[at:start], "PRIVATE KEY") {
			continue
		}
		if at = f.after(start, "-----END ") - len("-----END "); at < 0 {
			at = len(f.text)
		}
		f.hide(span{start, at})
	}
}

func (f *finder) randomTokens() {
	for s := range runs(f.text, func(c byte) bool { return isVisible(c) && !isOneOf(c, "\"'`=,;()<>[]{}|") }) {
		word := f.at(s)
		if len(word) < 8 || isPath(word) {
			continue
		}
		if isComposed(word) {
			if word[0] == '-' {
				s.start += len("-p")
			}
			f.hide(s)
			continue
		}
		// A slash is a letter of base64, except in an address or a file's name.
		marks := "_-+/"
		if strings.Contains(word, ".") {
			marks = "_-+"
		}
		for part := range runs(word, func(c byte) bool { return isAlnum(c) || isOneOf(c, marks) }) {
			part = span{s.start + part.start, s.start + part.end}
			if (isRandom(f.at(part)) || f.isHexKey(part)) && !isFileName(f.text[part.start:min(s.end, part.end+longestSuffix)]) {
				f.hide(span{part.start, skip(f.text, part.end, func(c byte) bool { return c == '=' })})
			}
		}
	}
}

// isComposed is true of a word made to satisfy a password rule: both cases, a digit and a symbol.
func isComposed(word string) bool {
	inner := word[1 : len(word)-1]
	if !strings.ContainsAny(inner, symbols) || strings.ContainsAny(word, `/.:\`) ||
		count(word, isUpper) == 0 || count(word, isLower) < 2 || count(word, isDigit) == 0 {
		return false
	}
	// The other symbols are also those of versions, variables, patterns and formats.
	n := noiseOf(word)
	return strings.ContainsAny(inner, "!#") || n.switches >= 4 && n.over(70)
}

// isHexKey tells a key in hexadecimal from a commit id, by its length, and from a checksum, by the words before it.
func (f *finder) isHexKey(s span) bool {
	const commitID, reach = 40, 80
	word := f.at(s)
	for part := range runs(word, isAlnum) {
		hex := word[part.start:part.end]
		// Some issuers put two letters in front.
		if n := len(hex); n >= 32 && n != commitID && isHex(hex[2:]) && count(hex, isDigit) > 4 && count(hex, isLetter) > 2 {
			around := strings.ToLower(f.text[max(s.start-reach, 0):min(s.end+reach/4, len(f.text))])
			return !contains(around, "sha2 sha5 shasum md5 checksum digest commit hash ハッシュ コミット") &&
				(n != 64 || !strings.Contains(around, "git ") && !strings.Contains(around, "docker "))
		}
	}
	return false
}

// noise measures how little of a word can be read.
type noise struct {
	// unread counts the letters and digits, out of size, that make no syllable or number.
	size, unread int
	// switches counts the changes between small letters, capitals and digits.
	switches int
	mixed    bool
}

func (n noise) over(percent int) bool { return 100*n.unread >= percent*n.size }

func noiseOf(word string) noise {
	n := noise{mixed: count(word, isUpper) > 1 && count(word, isLower) > 1}
	for s := range runs(word, isAlnum) {
		piece := word[s.start:s.end]
		if n.size += len(piece); len(piece) > 3 && isHex(piece) {
			continue
		}
		n.switches--
		for part := range syllables(piece) {
			if n.switches++; !isReadable(part) {
				n.unread += len(part)
			}
		}
	}
	return n
}

func isReadable(part string) bool {
	if isDigit(part[0]) {
		return len(part) >= 4
	}
	lower := strings.ToLower(part)
	const short = "to of by id in on is at as db js ui ts http https html xml sql css ssh ssl tls rpc grpc jwt json pdf csv dns cfg src"
	if listed(short, lower) {
		return len(part) > 2 || !isUpper(part[1])
	}
	isVowel := func(c byte) bool { return isOneOf(c, "aeiouy") }
	for s := range runs(lower, func(c byte) bool { return !isVowel(c) }) {
		if s.end-s.start > 4 {
			return false
		}
	}
	isRare := func(c byte) bool { return isOneOf(c, "jqxz") }
	return len(part) >= 3 && 5*count(lower, isVowel) >= len(part) && 4*count(lower, isRare) <= len(part)
}

func isRandom(word string) bool {
	if len(word) < 12 {
		return false
	}
	if n := noiseOf(word); n.size >= 20 && n.mixed && 4*n.switches >= n.size && n.over(55) {
		return true
	}
	for s := range runs(word, isAlnum) {
		piece := word[s.start:s.end]
		if len(piece) < 12 || isHex(piece) {
			continue
		}
		n := noiseOf(piece)
		if n.switches >= 5 && n.over(55) || n.size >= 20 && (n.switches >= 7 && n.over(40) || n.switches >= 2 && n.over(55)) ||
			n.size >= 24 && !n.mixed && n.switches >= 6 {
			return true
		}
	}
	return false
}

// isPath is true of a word that starts as a path does, with a folder that has a name.
func isPath(word string) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(word, "/"), "/")
	return hasPrefix(word, `./ ../ ~/ $HOME/ C:\`) || strings.HasPrefix(word, "/") && !strings.HasPrefix(word, "//") &&
		(listed("Users Volumes Library Applications", first) || first == strings.ToLower(first) && len(first) > 2)
}

func isFileName(word string) bool {
	const extensions = "js mjs ts tsx jsx css map html json yaml yml toml md txt log go py rb rs java sh sql csv " +
		"png jpg svg pdf zip gz tmp pem key"
	name := strings.TrimRight(word, ".:")
	dot := strings.LastIndexByte(name, '.')
	return dot >= 0 && listed(extensions, name[dot+1:]) && !strings.Contains(name, "/")
}
