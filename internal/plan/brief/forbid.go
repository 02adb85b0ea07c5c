package brief

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// settled returns a prohibition, and its act, with what the reader left in doubt decided by its words.
func settled(r Reader, s Saying, act engine.Act) (Saying, engine.Act) {
	if act == engine.ActWrite && s.SpeechConfidence < sureOfLimit && s.has(within) {
		// "Keep it inside lib/" is as much an order as a prohibition.
		s.Speech = infer.Order
		return s, act
	}
	// A doubtful ban on all change may be about a file that it names.
	orFiles := s.Intent == anyChange && s.Confidence < sureOfOrder
	if (act == engine.ActWrite || orFiles || s.Confidence < sureOfLimit) && s.has(only) {
		s = byOnly(r, s)
	}
	unsure := !s.sure(sureOfLimit) || orFiles && !s.has(only) || s.Intent == noTopic || strings.HasPrefix(s.Intent, "UNKNOWN")
	if !unsure || s.SpeechConfidence < sureOfOrder {
		return s, act
	}
	s = bySpelling(s)
	return s, cmp.Or(acts[s.Intent], s.Act)
}

// bySpelling settles what a sure prohibition is about, when the reader is not sure, by a command, file or place that it spells out.
func bySpelling(s Saying) Saying {
	terms := termsIn(s.Words)
	code := codeSpan().FindStringSubmatch(s.Words)
	switch {
	case slices.ContainsFunc(terms, among(rewrites...)):
		s.Intent, s.Confidence = "DEV_DISCARD", s.SpeechConfidence
	case slices.ContainsFunc(terms, isFlag), holdsWord(strings.ToLower(s.Words), "git"), code != nil && !isName(code[1]) && isProgram(code[1]):
		s.Intent, s.Confidence = "DEV_RUN", s.SpeechConfidence
	case slices.ContainsFunc(terms, isName):
		if s.Intent != "DEV_LOOK" && (s.Intent != "DEV_DELETE" || s.Confidence < fairGuess) {
			s.Intent = "DEV_EDIT"
		}
		s.Confidence = s.SpeechConfidence
	case s.crowded:
	case slices.ContainsFunc(terms, among(production, "#schema")):
		s.Intent, s.Confidence = "DEV_EDIT", s.SpeechConfidence
	case s.SpeechConfidence >= sureWhenBuried && s.Intent == "DEV_EDIT" && slices.ContainsFunc(terms, isFileKind):
		s.Confidence = s.SpeechConfidence
	case slices.Contains(terms, trunk):
		s.Intent, s.Confidence = "DEV_PUSH", s.SpeechConfidence
	case slices.ContainsFunc(terms, among(chores...)):
		s.Intent, s.Confidence = "DEV_RUN", s.SpeechConfidence
	}
	return s
}

func isProgram(command string) bool {
	name, _, _ := strings.Cut(command, " ")
	return knowledge.Lookup(name) != nil
}

// limit returns the entry, if any, for words that rule something out. work is what the same turn has asked for so far.
func (p project) limit(e engine.BriefEntry, s Saying, work []engine.BriefEntry) []engine.BriefEntry {
	// When the words surely forbid something, a fair guess at the act will do. A guess at files would stop ordinary work,
	// unless it names their kind.
	guessed := !s.crowded && s.SpeechConfidence >= sureOfSpeech && s.Confidence >= fairGuess && acts[s.Intent] != "" &&
		(e.Act != engine.ActWrite || slices.ContainsFunc(termsIn(s.Words), picksFiles))
	if !s.forbids() || !guessed && (s.Confidence < sureOfLimit || s.Buried && !s.sure(sureWhenBuried)) {
		return nil
	}
	e.Kind = engine.BriefLimit
	e.Things, e.Places = p.named(s, false)
	if len(e.Things)+len(e.Places) == 0 && s.pointsBack() {
		e.Things, _ = p.named(Saying{Clause: infer.Clause{Intent: "DEV_EDIT"}, Words: s.before}, false)
		if e.Things = slices.DeleteFunc(e.Things, func(t engine.Thing) bool { return !slices.ContainsFunc(t, picksFiles) }); len(e.Things) > 0 &&
			s.Intent == anyChange {
			s.Intent, e.Act = "DEV_EDIT", engine.ActWrite
		}
	}
	switch {
	case e.Act == engine.ActWrite || s.Intent == anyChange:
		return p.limitOnFiles(e, s, work)
	case acts[s.Intent] == "" && (!isOutward(e.Act) || !s.sure(sureOfOrder)),
		e.Act == engine.ActRead && (len(e.Things) == 0 || !s.sure(sureOfOrder)):
		return nil
	case e.Act == engine.ActRun && len(e.Things) == 0 && holdsWord(strings.ToLower(s.Words), "git"):
		e.Things = []engine.Thing{{"git"}}
	case e.Act == engine.ActRun && (len(e.Things) == 0 && !s.sure(sureOfSpeech) || s.has(only) && !s.sure(sureOfOrder)):
		// To rule out every command takes plain words, and "dry run only" names what is allowed.
		return nil
	case e.Act == engine.ActDelete:
		e.Things, e.Spared = spared(e.Things, s.Words)
	}
	return []engine.BriefEntry{e}
}

// pointsBack reports whether a prohibition is on the files that the clause before it spoke of: "the tests are right, so leave them".
func (s Saying) pointsBack() bool {
	act := acts[s.Intent]
	if s.has(others) || s.SpeechConfidence < sureOfSpeech || act != engine.ActWrite && act != engine.ActDelete && s.Intent != anyChange {
		return false
	}
	// Japanese leaves the pronoun out.
	return s.has(pronoun) || act == engine.ActWrite && strings.ContainsFunc(s.Words, lang.IsJapanese)
}

func isOutward(act engine.Act) bool {
	return act == engine.ActSend || act == engine.ActPublish || act == engine.ActDeploy || act == engine.ActPay
}

// limitOnFiles says which files some words rule out: those named, a part of one, all but some, or any at all.
func (p project) limitOnFiles(e engine.BriefEntry, s Saying, work []engine.BriefEntry) []engine.BriefEntry {
	e.Act = engine.ActWrite
	if part := partBefore(s); len(e.Things) == 0 && len(part) > 0 {
		e.Things = []engine.Thing{part}
	}
	// "The tests in apps/api" is one thing. With a list, or a name on both sides, the reader's two roles are two things.
	if len(e.Things) == 0 || len(namesOf(engine.BriefEntry{Things: e.Things})) > 0 || len(namesOf(e)) == 0 || s.has(separators) {
		e.Things, e.Places = slices.Concat(e.Things, e.Places), nil
	}
	var named []engine.Thing
	for _, w := range work {
		named = append(named, namesOf(w)...)
	}
	e.Things, e.Spared = spared(e.Things, s.Words)
	anyAtAll := len(e.Things)+len(e.Places) == 0 && s.has(anyFile) && holdsWord(strings.ToLower(s.Words), "any")
	forbidsAll := len(e.Spared) == 0 && (s.Intent == anyChange || anyAtAll)
	switch {
	case s.has(others) && len(e.Spared) == 0 && len(namesOf(e)) == 0:
		// "Nothing else" is about what the turn has named. With no name there is no line to hold.
		if e.Spared = named; len(named) == 0 {
			return nil
		}
	case len(e.Things) == 0 && len(e.Spared) == 0 && s.has(except) && s.has(thisProject):
		e.Spared = []engine.Thing{{thisProject}}
	case len(e.Things) == 0 && len(e.Spared) == 0 && s.has(creation) && s.has(anyFile):
		e.Things = []engine.Thing{{creation}}
	case forbidsAll && s.Buried:
		// Within a document, "no changes needed" is about its own section.
		return nil
	case forbidsAll:
		return []engine.BriefEntry{{Kind: engine.BriefFreeze, Quote: e.Quote}}
	}
	if len(e.Things) == 0 {
		e.Things, e.Spared, e.Except = e.Spared, nil, true
	}
	if len(e.Things) == 0 {
		return nil
	}
	return []engine.BriefEntry{e}
}

// partBefore returns the part of a place that English words name, where the reader marked the place alone: "the X in client.ts".
func partBefore(s Saying) engine.Thing {
	i := slices.IndexFunc(s.Roles, func(role infer.Role) bool { return role.Slot == engine.SlotPlace })
	if i < 0 {
		return nil
	}
	_, part, _ := strings.Cut(s.Words[:min(s.Roles[i].Start, len(s.Words))], " the ")
	return slices.DeleteFunc(termsBy(fileKindsByWord(), part), func(term string) bool { return !picksOut(term) })
}

// excepts reports whether a clause only adds an exception to the limit before it: "…, apart from lib/shim.js".
func (s Saying) excepts(limit engine.BriefEntry) bool {
	if limit.Kind != engine.BriefLimit || limit.Act != engine.ActWrite || limit.Except || s.SpeechConfidence >= sureOfSpeech {
		return false
	}
	names := slices.DeleteFunc(termsIn(s.Words), func(term string) bool { return !isName(term) })
	return s.has(except) && len(names) > 0 && all(names, func(name string) bool { return namesPath(limit.Things, name) })
}

// allBut matches the one use of "but" that makes an exception.
var allBut = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(thing|\ball|\bfiles?) (?:but|other than) `) })

// spared parts the things that a prohibition names into those ruled out and those excepted: "lib/ except lib/shim.js".
func spared(things []engine.Thing, words string) (out, kept []engine.Thing) {
	words = allBut().ReplaceAllString(words, "$1 except ")
	japanese := strings.ContainsFunc(words, lang.IsJapanese)
	for part := range strings.SplitSeq(words, "は") {
		terms := termsBy(fileKindsByWord(), part)
		at := slices.IndexFunc(terms, among(except, only))
		if at < 0 {
			continue
		}
		// A Japanese exception stands before its word, and after the topic. An English one follows, unless the word is the last.
		excepted := terms[at+1:]
		if japanese || !slices.ContainsFunc(excepted, picksOut) {
			excepted = terms[:at]
		}
		if comma := strings.LastIndex(part, ", "); terms[at] == only && comma >= 0 && at == len(terms)-1 {
			excepted = termsBy(fileKindsByWord(), part[comma:])
		}
		for _, thing := range things {
			fits := func(term string) bool {
				return slices.ContainsFunc(excepted, func(said string) bool { return strings.HasSuffix(plainName(said), plainName(term)) })
			}
			// "Only look at the parser" excepts no files, so after "only" it takes a name or a kind.
			if all(thing, fits) && (terms[at] == except || slices.ContainsFunc(thing, picksFiles)) {
				kept = append(kept, thing)
			} else {
				out = append(out, thing)
			}
		}
		return out, kept
	}
	return things, nil
}

// confines reports whether the words give the work a scope: "only", or "inside".
func (s Saying) confines() bool {
	return slices.ContainsFunc(s.Roles, func(role infer.Role) bool {
		return role.Slot == engine.SlotScope && (s.has(within) || slices.Contains(termsIn(s.Of(role)), only))
	}) || s.has(only) && !s.crowded
}

// confinement returns the limit that an order holds when it keeps the work to some files: "only touch lib/".
func confinement(e engine.BriefEntry, s Saying) []engine.BriefEntry {
	if e.Act != engine.ActWrite || !s.confines() || s.crowded && s.Confidence < sureWhenCrowded || s.Buried && !s.opens {
		return nil
	}
	names := namesOf(e)
	if len(names) == 0 && !s.Buried {
		for _, term := range terms(e, func(term string) bool { return among(areas...)(term) || s.has(within) && picksFiles(term) }) {
			names = append(names, engine.Thing{term})
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []engine.BriefEntry{{Kind: engine.BriefLimit, Act: e.Act, Quote: e.Quote, Things: names, Except: true}}
}
