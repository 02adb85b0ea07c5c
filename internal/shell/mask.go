package shell

import (
	"regexp"
	"strings"
	"sync"
)

const masked = "***"

// A mask hides the first group that its expression captures. It is compiled
// only for text that holds one of its hints, so most calls compile nothing.
type mask struct {
	hints string
	expr  string
}

const (
	secretValue = `("(?:[^"\\]|\\.)*"|'[^']*'|[^\s"'&;|,)}]+)`
	secretLabel = `(?:passw(?:or)?d|passphrase|secret|token|api[_-]?key|access[_-]?key|private[_-]?key|credentials?|[_-](?:pass|pwd|key|auth|pat))`
	labelHints  = "pass secret token key credential pwd _auth -auth _pat -pat"
	sameCommand = `[^\n|;&]*?`
)

var masks = [...]mask{
	{"private key", `(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(.*?)(?:-----END |\z)`},
	{"://", `://[^\s/:@'"]*:([^\s/'"]+)@`},
	{"://", `https?://([\w-]{20,})@`},
	{"authorization cookie", `(?i)(?:authorization|cookie)["']?\s*:\s*["']?(?:(?:bearer|basic|token|digest)\s+)?([^"'\n]+)`},
	{"bearer", `(?i)\bbearer\s+([\w.~+/=-]{8,})`},
	{labelHints, `(?i)` + secretLabel + `(?:[_-][\w-]*)?\\?["']?(?:=|\s*:\s*|\s+=\s+)` + secretValue},
	{labelHints, `(?i)(?:\s-|\bset\s+(?:\S*:)?)[\w.-]*` + secretLabel + `(?:-string|-value)?[ \t]+` + secretValue},
	{"password identified", `(?i)\b(?:password|identified\s+by)\s+('[^']*')`},
	{"sig= signature= key=", `(?i)[?&](?:sig|[\w-]*signature|key)=([^\s&"']+)`},
	{"curl wget http", `\b(?:curl|wget|https?)\b` + sameCommand + `\s(?:-[a-zA-Z]*[ua]|--user|--proxy-user|--auth)[ =]?["']?[^\s:"']*:([^\s"'/][^\s"']*)`},
	{"mysql maria", `\b(?:mysql|mariadb)[\w-]*` + sameCommand + `\s-p` + secretValue},
	{"sshpass login mongo", `\b(?:sshpass|login|mongo\w*)\b` + sameCommand + `\s-p\s*` + secretValue},
	{"redis-cli valkey-cli", `-cli\b` + sameCommand + `\s(?:-a|--pass|(?i:auth))\s+` + secretValue},
	{"sqlcmd", `\bsqlcmd\b` + sameCommand + `\s-P\s*` + secretValue},
	{"secret", `\bsecrets?\b` + sameCommand + `\s(?:--body|--value|--from-literal[= ][\w.-]+)[= ]` + secretValue},
	{"secret", `\bgh\s+secret\b` + sameCommand + `\s-b\s*` + secretValue},
	{"-stdin --with-token sudo passwd secret",
		`\b(?:echo|printf)\s+(?:-n\s+|["']?%s["']?\s+)?` + secretValue + `\s*\|[^\n|]*(?:--password-stdin|--with-token|sudo\s+-S|passwd\b|\bsecrets?\s+(?:set|put|create))`},
	{"pass", `(?:\bPASS=|\spass:|=pass:|\s-(?:store|key)pass\s+)` + secretValue},
	{"openssl zip ldap", `\b(?:openssl` + sameCommand + `\s-[kK]|(?:un)?zip` + sameCommand + `\s-P|ldap\w+` + sameCommand + `\s-w)\s+` + secretValue},
	{"htpasswd", `\bhtpasswd\s+-\w*b\w*\s+(?:\S+[ \t]+){1,2}` + secretValue},
	{"vault", `\bvault\s+login\s+([\w.]{8,})`},
	{"curl", `\bcurl\b` + sameCommand + `\s(?:-b|--cookie)\s+["']?\w+=([^"'\n]+?)(?:["']|\s|$)`},
	{"secret", `(?i)secret[\w-]* \{.*"(?:value|secret_?string)":("(?:[^"\\]|\\.)*")`},
	// In a sentence, only a word with a digit in it is taken for the secret itself.
	{"password passphrase token key パスワード トークン キー",
		`(?i)(?:\b(?:password|passphrase|token|api key) is:? |(?:パスワード|トークン|APIキー)\s*[は：:]\s*「?)([!-~]{3,}[0-9][!-~]*|[!-~]*[0-9][!-~]{3,})`},
	{"ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- sk- k_live_ k_test_ xox npm_ pypi- hf_ aiza ya29.",
		`\b((?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[abeprs]-|pypi-|AIza|ya29\.)[\w-]{16,}|(?:npm|hf)_[A-Za-z0-9]{30,})`},
	{"akia asia", `\b((?:AKIA|ASIA)[A-Z0-9]{16})\b`},
	{"eyj", `\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)`},
	{"hooks.slack.com /api/webhooks/", `(?:hooks\.slack\.com/services|/api/webhooks)/([\w/-]+)`},
}

var compiledMasks [len(masks)]struct {
	once sync.Once
	expr *regexp.Regexp
}

// Mask replaces the secrets in a command, or in any text, with "***": tokens,
// private keys, and passwords in URLs, flags, headers and assignments.
func Mask(text string) string {
	lower := strings.ToLower(text)
	for i, m := range masks {
		if !containsAny(lower, m.hints) {
			continue
		}
		compiled := &compiledMasks[i]
		compiled.once.Do(func() { compiled.expr = regexp.MustCompile(m.expr) })
		text = hide(text, compiled.expr)
	}
	return text
}

func hide(text string, expr *regexp.Regexp) string {
	var out strings.Builder
	done := 0
	for _, match := range expr.FindAllStringSubmatchIndex(text, -1) {
		start, end := match[2], match[3]
		if end-start >= 2 && strings.IndexByte(`"'`, text[start]) >= 0 && text[end-1] == text[start] {
			start, end = start+1, end-1
		}
		if start == end || isReference(text[start:end]) {
			continue
		}
		out.WriteString(text[done:start])
		out.WriteString(masked)
		done = end
	}
	return out.String() + text[done:]
}

// isReference reports whether a value only says where the secret is kept, or is the next flag.
func isReference(value string) bool {
	name, isVariable := strings.CutPrefix(value, "$")
	name = strings.Trim(name, "{}")
	return strings.HasPrefix(value, "--") || strings.HasPrefix(value, "$(") ||
		isVariable && strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == ""
}

// containsAny reports whether text holds one of the space-separated parts.
func containsAny(text, parts string) bool {
	for part := range strings.FieldsSeq(parts) {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}
