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
)

// How sure the reader must be. A wrong order costs far more than a wrong limit, which only sends a call back.
const (
	sureOfOrder = 0.7
	sureOfLimit = 0.5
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
)

// Read reads one turn of the person's, said while working in dir. What it keeps has its secrets masked.
func Read(r Reader, words, dir string) Turn {
	words = secret.Mask(ends(words))
	p := projectAt(dir)
	t := Turn{request: text.Clip(strings.Join(strings.Fields(words), " "), requestLength), project: p.root}
	asks := false
	var work []engine.BriefEntry
	for _, s := range Sayings(r, words) {
		act := cmp.Or(acts[s.Intent], s.Act)
		e := engine.BriefEntry{Act: act, Quote: text.Clip(s.Words, quoteLength), Branch: p.branch()}
		switch {
		case s.Speech == infer.TakeBack, s.Speech == infer.Prohibition && s.Intent == noTopic:
			t.takesBack = t.takesBack || len(t.Entries) == 0 && s.Intent == noTopic
			t.Entries = slices.DeleteFunc(t.Entries, func(e engine.BriefEntry) bool { return e.Kind == engine.BriefOrder && isGrave(e.Act) })
			if s.Intent != noTopic {
				t.Entries = append(t.Entries, p.limit(e, s, work)...)
			}
		case s.Speech == infer.Prohibition:
			t.Entries = append(t.Entries, p.limit(e, s, work)...)
		case s.Speech == infer.Assent:
			t.assents = true
		case s.Speech == infer.Question, s.Speech == infer.Order && act == engine.ActRead:
			asks = true
		case s.Speech == infer.Order:
			t.goesOn = t.goesOn || act != engine.ActRun
			e.Kind = engine.BriefOrder
			e.Things, e.Places = p.named(s, true)
			if act == engine.ActWrite || act == engine.ActDelete {
				work = append(work, e)
			}
			if s.sure(sureOfOrder) && acts[s.Intent] != "" && (act != engine.ActWrite || len(e.Things) > 0) {
				t.Entries = append(t.Entries, e)
			}
			if act == engine.ActWrite && s.has(only) && len(namesOf(e)) > 0 {
				t.Entries = append(t.Entries, engine.BriefEntry{Kind: engine.BriefLimit, Act: act, Quote: e.Quote, Things: namesOf(e), Except: true})
			}
		}
	}
	t.goesOn = t.goesOn || t.assents && !asks
	if task, ok := taskOf(t.request, work); ok {
		t.Entries = append(t.Entries, task)
	}
	return t
}

// limit returns the entry, if any, for words that rule something out. work is what the same turn has asked for so far.
func (p project) limit(e engine.BriefEntry, s Saying, work []engine.BriefEntry) []engine.BriefEntry {
	if !s.sure(sureOfLimit) {
		return nil
	}
	e.Kind = engine.BriefLimit
	e.Things, e.Places = p.named(s, false)
	if e.Act == engine.ActWrite || s.Intent == anyChange {
		e.Act, e.Things, e.Places, e.Except = engine.ActWrite, slices.Concat(e.Things, e.Places), nil, s.has(others)
		if e.Except && len(e.Things) == 0 {
			// "Nothing else" is about what the turn has named. With no name there is no line to hold.
			for _, w := range work {
				e.Things = append(e.Things, namesOf(w)...)
			}
		} else if s.Intent == anyChange && !e.Except {
			return []engine.BriefEntry{{Kind: engine.BriefFreeze, Quote: e.Quote}}
		}
	}
	if len(e.Things) == 0 && (e.Act == engine.ActWrite || e.Act == engine.ActRead) || acts[s.Intent] == "" && !isOutward(e.Act) && !e.Except {
		return nil
	}
	return []engine.BriefEntry{e}
}

func isOutward(act engine.Act) bool {
	return act == engine.ActSend || act == engine.ActPublish || act == engine.ActDeploy || act == engine.ActPay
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
