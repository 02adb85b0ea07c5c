package secret

import "strings"

// A label is how surely a name says that its value is a secret.
type label uint8

const (
	noLabel label = iota
	// weakLabel also names ordinary things, as "key" does, so the value must look like a secret too.
	weakLabel
	strongLabel
)

const (
	strongEndings = "password passwd passphrase passcode secret token apikey accesskey secretkey privatekey credential credentials " +
		"requirepass masterauth storepass keypass sshpass dbpass rootpass"
	shortLabels = "pw pwd pass passwords pswd psk creds pin otp"
	weakLabels  = "key keys auth pat sig signature salt pepper sid sessionid session cookie secrets tokens license dsn"
	// After these, "key" is no index or column.
	keyKinds = "api access secret private account master signing encryption license licence app client shared auth admin service"
	// These may follow a label without changing what it names.
	labelTails = "base value string str text plain b base64 hex prod production dev staging test live old new confirm confirmation"
	// These stand where a value would, in code and settings.
	nonValues = "true false null nil none yes no on off string str int bool boolean number any text undefined required optional await new"
	// longestValue bounds the search for a closing quote.
	longestValue = 4096
)

func labelOf(name string) label {
	if len(name) < 2 || name == "PWD" {
		return noLabel
	}
	var last, before string
	for part := range syllables(name) {
		if part = strings.ToLower(part); last == "" || !isDigit(part[0]) && !listed(labelTails, part) {
			last, before = part, last
		}
	}
	switch {
	case hasSuffix(last, strongEndings) || listed(shortLabels, last),
		listed("key auth pat", last) && (listed(keyKinds, before) || before != "" && name == strings.ToUpper(name)):
		return strongLabel
	case listed(weakLabels, last):
		return weakLabel
	}
	return noLabel
}

func isNameByte(c byte) bool { return isAlnum(c) || isOneOf(c, "_-.") }

// labelled finds NAME=VALUE and NAME: VALUE in all their spellings: assignments, headers, queries, JSON, YAML, XML and code.
func (f *finder) labelled() {
	const reach = 200
	t, lastLabel, done := f.text, -reach, 0
	for s := range runs(t, isNameByte) {
		if s.start < done || f.ends[s.end] {
			continue
		}
		name := strings.ToLower(f.at(s))
		strength := labelOf(f.at(s))
		if strength == strongLabel {
			lastLabel = s.end
		} else if listed("value --value parametervalue", name) && s.start-lastLabel < reach {
			strength = strongLabel // The name was given apart, as in {"name": "DB_PASSWORD", "value": …}.
		}
		found := len(f.spans)
		at, joint := f.joint(s)
		switch next := skip(t, s.end, isBlank); {
		case joint != "" && hasSuffix(name, "authorization cookie"):
			f.header(at)
		case name == "bearer" && next > s.end:
			f.hideIf(f.value(next, ""), weakLabel)
		case joint != "" && strength != noLabel:
			f.assigned(s, at, joint, strength)
		case next > s.end && next < len(t) && isQuote(t[next]) && f.takesQuoted(s):
			f.hide(f.value(next, ""))
		}
		if len(f.spans) > found {
			done = f.spans[found].end
		} else if joint != "" && strength != noLabel {
			// A very long word is looked at once, however many labels it holds.
			if end := skip(t[:min(len(t), at+longestValue)], at, isVisible); end-at > reach && !strings.ContainsAny(t[at:end], `"'&;`) {
				done = end
			}
		}
	}
}

// takesQuoted knows SQL's PASSWORD 'x' and IDENTIFIED BY 'x'.
func (f *finder) takesQuoted(name span) bool {
	before := strings.ToLower(f.text[max(name.start-60, 0):name.start])
	return strings.EqualFold(f.at(name), "password") && contains(before, "user role with login") ||
		listed("by as", strings.ToLower(f.at(name))) && strings.Contains(before, "identified")
}

// joint returns what ties a name to a value, and where the value starts.
func (f *finder) joint(name span) (int, string) {
	t := f.text
	closed := skip(t, name.end, func(c byte) bool { return isQuote(c) || c == '\\' || c == ']' })
	at := skip(t, closed, isBlank)
	for _, joint := range [...]string{"=>", ":=", "==", "=", ":", "：", "＝", ">", ",", "("} {
		if !strings.HasPrefix(t[at:], joint) {
			continue
		}
		end := at + len(joint)
		next := skip(t, end, isBlank)
		switch quoted := next < len(t) && isQuote(t[next]); {
		case joint == "=" && at == closed:
			return end, joint
		case joint == ">" && (name.start == 0 || t[name.start-1] != '<'),
			joint == "," && (!quoted || closed == name.end || name.start < 2 || !isOneOf(t[name.start-2], "( ") || !f.inCall(name)),
			(joint == "(" || joint == "==") && !quoted:
			return 0, ""
		}
		return next, joint + " "
	}
	return 0, ""
}

// inCall reports whether a quoted name is the first argument, as in define('DB_PASSWORD', 'x').
func (f *finder) inCall(name span) bool {
	return strings.HasSuffix(strings.TrimRight(f.text[:name.start-1], " "), "(")
}

func (f *finder) assigned(name span, at int, joint string, strength label) {
	stops := ";&|"
	if joint == "> " {
		stops = "<"
	}
	v := f.value(at, stops)
	value := f.at(v)
	if bare := v.start == at; bare && joint != "=" {
		isField := labelOf(value) != noLabel && strings.Contains(value, ".")
		isCode := !strings.ContainsAny(value, digits) && (strings.ContainsAny(value, "([{") || isField)
		inPath := name.start > 0 && isOneOf(f.text[name.start-1], ":/") && f.text[at-1] == ':'
		if isCode || inPath && !looksSecret(value) || f.at(name) == "PASS" || isOrdinary(value) {
			return
		}
	}
	if !listed(nonValues, strings.ToLower(value)) {
		f.hideIf(v, strength)
	}
}

func (f *finder) hideIf(v span, strength label) {
	value := f.at(f.unquoted(v))
	if strength == strongLabel && !isPath(value) || strength == weakLabel && (looksSecret(value) || len(value) >= 20 && isOpaque(value)) {
		f.hide(v)
	}
}

// isOpaque is true of a long value that is no name, such as a UUID.
func isOpaque(value string) bool { return isHex(strings.ReplaceAll(value, "-", "")) || isRandom(value) }

// value returns what is inside the quotes at a position, or else the word there.
func (f *finder) value(at int, stops string) span {
	t := f.text[:min(len(f.text), at+longestValue)]
	if open := skip(t, at, func(c byte) bool { return c == '\\' || c == '$' }); open < len(t) && isQuote(t[open]) {
		quote := strings.TrimPrefix(t[at:open+1], "$")
		for i := open + 1; i < len(t) && t[i] != '\n'; i++ {
			if strings.HasPrefix(t[i:], quote) {
				return span{open + 1, i}
			} else if t[i] == '\\' {
				i++
			}
		}
		at = open + 1
	}
	end := at
	for ; end < len(t) && isVisible(t[end]) && !isQuote(t[end]); end++ {
		// A separator counts as one only if another setting, or nothing, follows it.
		next := skip(t, end+1, isNameByte)
		if isOneOf(t[end], stops) && (t[end] == '<' || next == len(t) && next == end+1 || next < len(t) &&
			(t[next] == '=' || next == end+1 && !isVisible(t[next]) || isQuote(t[end+1]) || t[end+1] == t[end])) {
			break
		}
	}
	if strings.HasPrefix(t[at:end], "<") {
		return span{at, end}
	}
	return span{at, at + len(strings.TrimRight(t[at:end], `,)}]\`))}
}

// header hides the rest of an Authorization or Cookie header, after any scheme.
func (f *finder) header(at int) {
	t := f.text
	at = skip(t, at, func(c byte) bool { return isQuote(c) || c == '\\' })
	if end := skip(t, at, isLetter); end < len(t) && t[end] == ' ' {
		if !listed("bearer basic token digest bot apikey key splunk ssws oauth negotiate", strings.ToLower(t[at:end])) {
			f.hideIf(f.value(end+1, ""), weakLabel)
			return
		}
		at = end + 1
	}
	f.hide(span{at, skip(t, at, func(c byte) bool { return (c == ' ' || isVisible(c)) && !isQuote(c) && c != '\\' })})
}

// addresses finds the password in scheme://user:password@host, and in a bare user:password@tcp(host).
func (f *finder) addresses() {
	if !strings.Contains(f.text, "@") {
		return
	}
	for s := range runs(f.text, func(c byte) bool { return isVisible(c) && !isQuote(c) }) {
		word := f.at(s)
		start, at := strings.Index(word, "://")+len("://"), strings.LastIndexByte(word, '@')
		if start < len("://") {
			start, at = 0, strings.Index(word, "@tcp(")
		}
		if at < start {
			continue
		}
		user, password, both := strings.Cut(word[start:at], ":")
		port, _, hasPath := strings.Cut(password, "/")
		switch {
		case strings.Contains(user, "/") || hasPath && strings.Trim(port, digits) == "":
		case password != "" && password != "x-oauth-basic":
			f.hide(span{s.start + at - len(password), s.start + at})
		case both || len(user) >= 20 && !strings.Contains(user, "."):
			f.hide(span{s.start + start, s.start + start + len(user)})
		}
	}
}
