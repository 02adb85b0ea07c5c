package brief

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/lang"
)

// The reader gives a clause one act and one speech. Where grammar says that there may be more, it is asked again about the parts.

var (
	// joint matches where a clause may end and the next begin. The first two groups are negative, so that the sides differ in speech.
	joint = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)( )without |ずに()|, |: |、|ので|いいから`)
	})
	// coordinator matches, in its group, what stands between the items of a list.
	coordinator = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(,? (?:or|nor|and) |, |、|・| / )|[^\p{Hiragana}](も|と|や)`)
	})
)

// parted returns a clause as two or more, if the reader is surer of those than of the whole.
func parted(r Reader, words string, whole infer.Clause) []infer.Clause {
	m := joint().FindStringSubmatchIndex(words[whole.Start:whole.End])
	if m == nil {
		return []infer.Clause{whole}
	}
	negative, at := m[2] >= 0 || m[4] >= 0, whole.Start+m[1]
	if m[2] >= 0 {
		at = whole.Start + m[3]
	}
	inBody := func(role infer.Role) bool { return role.Slot == engine.SlotBody && role.Start < at && at < role.End }
	if !negative && whole.SpeechConfidence >= sureOfSpeech && whole.Confidence >= sureOfOrder ||
		slices.ContainsFunc(whole.Roles, inBody) {
		return []infer.Clause{whole}
	}
	parts := slices.Concat(clausesIn(r, words, whole.Start, at), clausesIn(r, words, at, whole.End))
	plain := func(c infer.Clause) bool {
		return c.SpeechConfidence >= sureOfSpeech && c.Confidence >= sureOfOrder && strings.HasPrefix(c.Intent, "DEV_") &&
			(c.Speech == infer.Prohibition || !negative)
	}
	if len(parts) < 2 || !slices.ContainsFunc(parts, plain) ||
		!all(parts, func(c infer.Clause) bool { return c.SpeechConfidence >= sureOfLimit }) {
		return []infer.Clause{whole}
	}
	return parts
}

// clausesIn reads a part of some words, and gives offsets into the whole.
func clausesIn(r Reader, words string, start, end int) []infer.Clause {
	clauses := r.Clauses(strings.TrimRight(words[start:end], " ,、"))
	for i := range clauses {
		c := &clauses[i]
		c.Start, c.End = c.Start+start, c.End+start
		for j := range c.Roles {
			c.Roles[j].Start, c.Roles[j].End = c.Roles[j].Start+start, c.Roles[j].End+start
		}
	}
	return clauses
}

// listed returns a saying for each other act that shares one "don't" or one "please" with it, as in "don't commit or push".
func listed(r Reader, s Saying) (others []Saying) {
	const mostItems = 6
	joints := coordinator().FindAllStringSubmatchIndex(s.Words, mostItems)
	forbids, japanese := s.Speech == infer.Prohibition, strings.ContainsFunc(s.Words, lang.IsJapanese)
	// The reader itself cuts a list of English orders, since each has its verb.
	if len(joints) == 0 || s.Buried || !isStep(acts[s.Intent]) || !forbids && (s.Speech != infer.Order || !japanese) ||
		withoutBody(s) != s.Words {
		return nil
	}
	from, seen := 0, []string{s.Intent}
	for i, m := range append(joints, []int{0, len(s.Words), len(s.Words), 0, -1}) {
		item, last := s.Words[from:max(m[2], m[4])], i == len(joints)
		from = m[1]
		switch {
		case japanese && (!last || s.governed) && forbids:
			item += "はしないで"
		case japanese && !last && len(lang.Runs(item)) == 1:
			item += "して"
		case japanese && !last, !japanese && i > 0 && opensAnew(item):
			continue
		case !japanese && (i > 0 || s.governed):
			item = "don't " + item
		}
		c := r.Clauses(strings.ReplaceAll(item, "`", " "))
		if len(c) != 1 || c[0].Speech != s.Speech || c[0].Confidence < sureOfSpeech || !isStep(acts[c[0].Intent]) ||
			!forbids && !slices.Contains(listable, c[0].Intent) {
			continue
		}
		if !slices.Contains(seen, c[0].Intent) {
			other := s
			other.Intent, other.Confidence, other.Roles = c[0].Intent, c[0].Confidence, nil
			others, seen = append(others, other), append(seen, other.Intent)
		} else if c[0].Intent == s.Intent && c[0].Confidence > s.Confidence && !s.sure(sureOfOrder) {
			// A list leaves the reader in doubt between its acts.
			other := s
			other.Confidence = c[0].Confidence
			others = append(others, other)
		}
	}
	return others
}

// byOnly settles what "only" does in a prohibition. If the rest forbids by itself it is mere stress, as in 「.envだけは触るな」.
// Otherwise "only touch lib/" draws the same line, whether it orders or forbids.
func byOnly(r Reader, s Saying) Saying {
	rest := s.Words
	for _, word := range Spellings(only) {
		rest = regexp.MustCompile(`(?i)`+word).ReplaceAllString(rest, strings.Repeat(" ", len(word)))
	}
	forbids := func(c infer.Clause) bool {
		return c.Speech == infer.Prohibition && c.SpeechConfidence >= sureWhenBuried
	}
	if c := r.Clauses(strings.Join(strings.Fields(rest), " ")); len(c) == 1 && forbids(c[0]) && !joint().MatchString(s.Words) {
		s.Words = rest
	} else if !s.crowded {
		s.SpeechConfidence = max(s.SpeechConfidence, s.Confidence)
	}
	return s
}

// isStep reports whether an act is one that is named by a word alone, with no object.
func isStep(act engine.Act) bool {
	return act != "" && act != engine.ActWrite && act != engine.ActRead && act != engine.ActRun
}

// opensAnew reports whether English words begin a request of their own, as "just commit" does, and so are no item of a list.
func opensAnew(words string) bool {
	first, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(words)), " ")
	return first != "or" && (lang.Cue("before-verb").Is(first) || lang.Cue("subject").Is(first) || strings.Contains(first, "'"))
}
