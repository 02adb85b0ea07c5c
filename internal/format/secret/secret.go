// Package secret finds passwords, tokens and keys in commands and prose, and masks them.
//
// A secret is known by its label, by the place where a program takes it, by the
// sentence around it, or by looking random.
package secret

import (
	"cmp"
	"slices"
	"strings"
)

// Hidden is what stands in a secret's place.
const Hidden = "***"

// Mask replaces the secrets in any text.
func Mask(text string) string { return search(text).masked() }

// MaskName replaces only the secrets that something marks as such. It suits a name
// that is random by design, such as a session's.
func MaskName(text string) string { return searchMarked(text).masked() }

// Evident reports whether a text holds something that is marked as a secret, rather than just random.
func Evident(text string) bool { return len(searchMarked(text).spans) > 0 }

type span struct{ start, end int }

// A finder gathers the places of the secrets in one text.
type finder struct {
	text  string
	spans []span
	// edges are where a shell that runs the text starts or ends a word.
	edges []int
	// ends marks where a secret ends, since one that holds the word "secret" labels nothing.
	ends map[int]bool
	// parsed counts the bytes read as shell.
	parsed int
}

func searchMarked(text string) *finder {
	f := &finder{text: text}
	f.commands(span{0, len(text)}, 0, true)
	f.labelled()
	f.addresses()
	f.privateKeys()
	f.issuedTokens()
	return f
}

func search(text string) *finder {
	f := searchMarked(text)
	f.prose()
	f.randomTokens()
	return f
}

// searchCommand keeps each secret inside one word, so that a mask never hides something that runs.
func searchCommand(command string) *finder {
	f := search(command)
	slices.Sort(f.edges)
	for i, s := range f.spans {
		if next, _ := slices.BinarySearch(f.edges, s.start+1); next < len(f.edges) {
			f.spans[i].end = min(s.end, f.edges[next])
		}
	}
	return f
}

func (f *finder) at(s span) string { return f.text[s.start:s.end] }

// hide notes a value, without its quotes, unless it only says where the secret is kept.
func (f *finder) hide(s span) {
	if s = f.unquoted(s); s.start < s.end && !isReference(f.at(s)) {
		if f.ends == nil {
			f.ends = map[int]bool{}
		}
		f.spans, f.ends[s.end] = append(f.spans, s), true
	}
}

func (f *finder) unquoted(s span) span {
	if v := f.at(s); len(v) >= 2 && isQuote(v[0]) && strings.IndexByte(v[1:], v[0]) == len(v)-2 {
		return span{s.start + 1, s.end - 1}
	}
	return s
}

func isReference(value string) bool {
	name, isVariable := strings.CutPrefix(value, "$")
	isName := !strings.ContainsFunc(name, func(r rune) bool { return r != '_' && (r > 'z' || !isAlnum(byte(r))) })
	return value == Hidden || hasPrefix(value, "-- $( ${ {{ ` <( $env:") || value[0] == '<' && strings.HasSuffix(value, ">") ||
		isVariable && isName && (name == strings.ToUpper(name) || !strings.ContainsAny(name, digits))
}

// merged returns the places in order, with those that touch joined.
func (f *finder) merged() (all []span) {
	slices.SortFunc(f.spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	for _, s := range f.spans {
		if last := len(all) - 1; last >= 0 && s.start <= all[last].end {
			all[last].end = max(all[last].end, s.end)
		} else {
			all = append(all, s)
		}
	}
	return all
}

func (f *finder) masked() string {
	if len(f.spans) == 0 {
		return f.text
	}
	var out strings.Builder
	done := 0
	for _, s := range f.merged() {
		out.WriteString(f.text[done:s.start] + Hidden)
		done = s.end
	}
	return out.String() + f.text[done:]
}
