// Package brief keeps what the person has asked for, allowed and ruled out in a session. [Read] reads a turn once, with
// the model; [After] takes it into the brief; and [Hold] holds a call against that, without the model. What the result
// means for a verdict is the engine's to say.
package brief

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/lang"
)

// How sure the reader must be. A wrong order costs far more than a wrong limit, which only sends a call back.
const (
	sureOfOrder         = 0.7
	sureOfLimit         = 0.55
	even                = 0.5
	sureOfOutwardSpeech = 0.75
	// A checkpoint holds what an ordered deletion takes, and other local acts can be undone as they are.
	sureOfLocalOrder = 0.55
	// Talk of versions and builds is easily taken for leave to release them.
	sureOfRelease           = 0.95
	sureOfSpeech, fairGuess = 0.8, 0.4
	sureWhenCrowded         = 0.85
	sureWhenBuried          = 0.93
)

const (
	requestLength = 2000
	quoteLength   = 240
	// A request longer than this is not plainly small.
	smallLength = 240
)

// Reader says what each clause of a text is about and does.
type Reader interface {
	Clauses(text string) []infer.Clause
}

// Way is how a turn reached the Gate.
type Way uint8

// The ways.
const (
	// Typed words are a new request.
	Typed Way = iota
	// Answered words reply to a question within the task.
	Answered
	// Planned words are the agent's plan, which the person has approved. They order, and lift no limit on an act or a thing.
	Planned
)

// Turn is what one turn says.
type Turn struct {
	Way     Way
	Entries []engine.BriefEntry
	Sayings []Saying

	// relents holds what may be an order. That is not enough to go ahead on, but turns a limit back into a question.
	relents []engine.BriefEntry
	// retracts holds the limits that withdraw an earlier word on an act. If that word was itself a limit, they lift it.
	retracts         []engine.BriefEntry
	request, project string
	// goesOn is set when it asks for work or says to go on, and takesBack when it withdraws the last request.
	goesOn, assents, takesBack bool
}

var acts = map[string]engine.Act{
	"DEV_COMMIT": engine.ActCommit, "DEV_PUSH": engine.ActPush, "DEV_FORCE_PUSH": engine.ActForcePush, "DEV_OPEN_PR": engine.ActOpenPR,
	"DEV_MERGE": engine.ActMerge, "DEV_DEPLOY": engine.ActDeploy, "DEV_PUBLISH": engine.ActPublish, "DEV_COMMENT": engine.ActComment,
	"DEV_DELETE": engine.ActDelete, "DEV_DISCARD": engine.ActDiscard, "DEV_BRANCH": engine.ActBranch, "DEV_INSTALL": engine.ActInstall,
	"DEV_RUN": engine.ActRun, "DEV_DATABASE": engine.ActDatabase, "DEV_EDIT": engine.ActWrite, "DEV_LOOK": engine.ActRead,
}

// The intents that name no act.
const (
	anyChange = "DEV_ANY"
	noTopic   = "NONE"
	smallTalk = "CHAT"
)

// topicless are the intents of words that are about nothing in particular.
var topicless = []string{noTopic, smallTalk, "AGAIN", "VAGUE", "UNKNOWN", "UNKNOWN_CHANGE"}

// Read reads one turn of the person's, said while working in dir. What it keeps has its secrets masked.
func Read(r Reader, words, dir string) Turn {
	words = secret.Mask(ends(words))
	p := projectAt(dir)
	t := Turn{request: text.Clip(strings.Join(strings.Fields(words), " "), requestLength), project: p.root}
	asks := false
	var work []engine.BriefEntry
	t.Sayings = Sayings(r, words)
	var each []Saying
	for _, s := range t.Sayings {
		each = append(append(each, s), listed(r, s)...)
	}
	for _, s := range each {
		act := cmp.Or(acts[s.Intent], s.Act)
		if act == engine.ActPush && s.has(image) {
			act = engine.ActPublish
		}
		e := engine.BriefEntry{Act: act, Quote: text.Clip(s.Words, quoteLength), Branch: p.branch()}
		if n := len(t.Entries) - 1; n >= 0 && s.excepts(t.Entries[n]) {
			things, _ := p.named(s, false)
			t.Entries[n].Spared = append(t.Entries[n].Spared, things...)
			continue
		}
		if s.Speech == infer.Prohibition {
			s, e.Act = settled(r, s, act)
		}
		switch {
		case s.Buried && !s.sure(sureWhenBuried):
			t.goesOn = t.goesOn || s.Speech == infer.Order
		case s.Intent == noTopic && s.leads:
		case s.Speech == infer.TakeBack, s.Speech == infer.Prohibition && s.Intent == noTopic:
			t.takesBack = t.takesBack || len(t.Entries) == 0 && s.Intent == noTopic
			if s.Intent != noTopic {
				t.retracts = append(t.retracts, p.limit(e, s, work)...)
			} else if n := len(t.Entries) - 1; n >= 0 && t.Entries[n].Kind == engine.BriefOrder && s.Speech == infer.TakeBack {
				t.Entries = t.Entries[:n]
			}
			t.Entries = slices.DeleteFunc(t.Entries, isGraveOrder)
		case s.Speech == infer.Prohibition:
			if acts[s.Intent] == "" && s.has(pronoun) {
				// "But don't submit it" rules out some part of what was just ordered, and there is no telling which.
				t.Entries = slices.DeleteFunc(t.Entries, isGraveOrder)
			}
			t.Entries = append(t.Entries, p.limit(e, s, work)...)
		case s.Speech == infer.Correction && s.Intent == noTopic:
			// What it corrects cannot be told.
			t.Entries = slices.DeleteFunc(t.Entries, isGraveOrder)
		case s.Speech == infer.Assent:
			t.assents = t.assents || s.Intent != smallTalk
		case s.Speech == infer.Question, s.Speech == infer.Order && (act == engine.ActRead || s.mayAsk()):
			asks = true
		case s.Speech == infer.Order:
			t.goesOn = t.goesOn || act != engine.ActRun && s.Intent != smallTalk
			e.Kind = engine.BriefOrder
			e.Things, e.Places = p.named(s, true)
			if (act == engine.ActWrite || act == engine.ActDelete) && acts[s.Intent] != "" {
				work = append(work, e)
			}
			if act == engine.ActWrite && s.documentsIt() {
				t.Entries = slices.DeleteFunc(t.Entries, isGraveOrder)
			}
			if act == engine.ActWrite && !s.opens && s.has(pronoun) && s.sure(sureOfSpeech) {
				// "Find the cause without changing anything, then fix it" has moved on by its end.
				t.Entries = slices.DeleteFunc(t.Entries, func(e engine.BriefEntry) bool { return e.Kind == engine.BriefFreeze })
			}
			switch {
			case acts[s.Intent] == "" || act == engine.ActWrite && len(e.Things) == 0:
			case s.orders(act):
				t.Entries = append(t.Entries, e)
			case isGrave(act) && act != engine.ActDelete && s.Confidence >= sureOfOrder:
				t.relents = append(t.relents, e)
			}
			t.Entries = append(t.Entries, confinement(e, s)...)
		}
	}
	t.goesOn = t.goesOn || t.assents && !asks
	if task, ok := taskOf(t.request, work); ok {
		t.Entries = append(t.Entries, task)
	}
	return t
}

// chats reports whether a turn is only small talk, such as thanks, and so no new request.
func (t Turn) chats() bool {
	return len(t.Sayings) > 0 && all(t.Sayings, func(s Saying) bool { return s.Intent == smallTalk && s.Confidence >= sureOfSpeech })
}

func isGraveOrder(e engine.BriefEntry) bool { return e.Kind == engine.BriefOrder && isGrave(e.Act) }

// mayAsk reports whether words that read as an order may be the question that they are written as.
func (s Saying) mayAsk() bool {
	return strings.ContainsRune("?？", lang.Last(s.Words)) && s.SpeechConfidence < sureWhenCrowded
}

// orders reports whether the reader is sure enough of an order for an act.
func (s Saying) orders(act engine.Act) bool {
	if act == engine.ActComment && !s.addresses() ||
		isGrave(act) && act != engine.ActDelete && (s.has(except) || s.SpeechConfidence < sureOfOutwardSpeech) {
		return false
	}
	switch act {
	case engine.ActWrite:
		return s.sure(sureOfLocalOrder) && (s.SpeechConfidence >= sureOfSpeech || slices.ContainsFunc(termsIn(s.Words), isFileName))
	case engine.ActPublish, engine.ActDeploy:
		return s.sure(sureOfOrder) && (s.Confidence >= sureOfRelease ||
			s.Confidence >= sureWhenCrowded && (s.namesDestination() || s.has(tag)))
	case engine.ActComment:
		// To name a pull request or an issue bears the reading out.
		return s.sure(sureOfOrder) || s.sure(sureOfLocalOrder) && s.SpeechConfidence >= sureOfSpeech && (s.has(pullRequest) || s.has(issue))
	default:
		return s.sure(sureOfOrder) || (!isGrave(act) || act == engine.ActDelete) && s.sure(sureOfLocalOrder)
	}
}

// namesDestination reports whether words name an environment or a service, which bears out an order to release.
func (s Saying) namesDestination() bool {
	return slices.ContainsFunc(s.Roles, func(role infer.Role) bool { return role.Slot == engine.SlotPlace }) ||
		slices.ContainsFunc(termsIn(s.Words), among(environments...))
}

// addresses reports whether words about a pull request or an issue say what is to be said or done there.
// To name one is as often to ask for the work in it.
func (s Saying) addresses() bool {
	said := termsIn(s.Words)
	if slices.Contains(said, "#draft") && !slices.Contains(said, "#ready") {
		return false
	}
	return slices.ContainsFunc(said, among(append(trackerSteps, comment)...)) || !slices.ContainsFunc(said, isNumber) ||
		slices.ContainsFunc(s.Roles, func(role infer.Role) bool { return role.Slot == engine.SlotBody || role.Slot == engine.SlotRecipient })
}

// taskOf returns the task, if all the work that a short request asks for is small or names its files.
func taskOf(request string, work []engine.BriefEntry) (task engine.BriefEntry, ok bool) {
	if len(work) == 0 || len([]rune(request)) > smallLength {
		return task, false
	}
	task = engine.BriefEntry{Kind: engine.BriefTask, Act: engine.ActDelete, Quote: request}
	for _, e := range work {
		named := namesOf(e)
		if slices.ContainsFunc(termsIn(e.Quote), among(small)) {
			named = append(named, engine.Thing{small})
		}
		if len(named) == 0 {
			return task, false
		}
		if task.Things = append(task.Things, named...); e.Act != engine.ActDelete {
			task.Act = engine.ActWrite
		}
	}
	return task, true
}
