package journal

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// Entry is a recorded decision, with its secrets masked.
type Entry struct {
	engine.Decision
	// Before is the memory that it was judged by.
	Before engine.Memory
	Mark   Mark
}

// body is a decision as it is stored. Each action is there once: an item leaves
// out those that are as proposed, and an action the command that it is part of.
type body struct {
	At         time.Time         `json:"at"`
	Request    engine.Request    `json:"request"`
	Authored   bool              `json:"authored,omitempty"`
	Command    string            `json:"revised_command,omitempty"`
	Proposed   []storedAction    `json:"proposed"`
	Items      []storedItem      `json:"items"`
	Answers    []engine.Answered `json:"answers,omitempty"`
	Calibrate  bool              `json:"advise_calibrate,omitempty"`
	Checkpoint string            `json:"checkpoint,omitempty"`
	Memory     storedMemory      `json:"memory"`
}

type storedAction struct {
	engine.Action
	// Of says which command is the action's operation.
	Of commandRef `json:"of,omitempty"`
}

type commandRef string

const (
	firstCommand commandRef = "request"
	lastCommand  commandRef = "revised"
)

// storedItem hides the item's own actions behind ones that may be absent.
type storedItem struct {
	engine.Item
	Original *storedAction `json:"original,omitempty"`
	Action   *storedAction `json:"action,omitempty"`
}

type storedMemory struct {
	Corrections        map[string]int                 `json:"corrections,omitempty"`
	Totals             map[string][]engine.Entry      `json:"totals,omitempty"`
	Trust              map[engine.Domain]engine.Trust `json:"trust,omitempty"`
	SessionCorrections int                            `json:"session_corrections,omitempty"`
	Agreements         []engine.Agreement             `json:"agreements,omitempty"`
	Task               engine.TaskState               `json:"task,omitzero"`
}

func pack(d engine.Decision) body {
	b := body{At: d.At, Request: d.Request, Answers: d.Answers, Calibrate: d.AdviseCalibrate}
	b.Authored, b.Request.Actions = len(d.Request.Actions) > 0, nil
	b.Request.Call, b.Request.Approval, b.Request.Reason = nil, nil, nil
	if d.Command != d.Request.Command {
		b.Command = d.Command
	}
	for _, a := range d.Proposed {
		b.Proposed = append(b.Proposed, *b.packAction(a))
	}
	for i, it := range d.Items {
		s := storedItem{Item: it}
		if i >= len(d.Proposed) || !reflect.DeepEqual(it.Original, d.Proposed[i]) {
			s.Original = b.packAction(it.Original)
		}
		if !reflect.DeepEqual(it.Action, it.Original) {
			s.Action = b.packAction(it.Action)
		}
		s.Item.Original, s.Item.Action = engine.Action{}, engine.Action{}
		b.Items = append(b.Items, s)
	}
	return b
}

func (b *body) packAction(a engine.Action) *storedAction {
	s := &storedAction{Action: a}
	switch a.Operation {
	case "":
	case b.Request.Command:
		s.Operation, s.Of = "", firstCommand
	case b.Command:
		s.Operation, s.Of = "", lastCommand
	}
	return s
}

func (b *body) unpackAction(s *storedAction, absent engine.Action) engine.Action {
	if s == nil {
		return absent
	}
	switch s.Of {
	case firstCommand:
		s.Operation = b.Request.Command
	case lastCommand:
		s.Operation = b.Command
	}
	return s.Action
}

func (b *body) unpack() Entry {
	d := engine.Decision{At: b.At, Request: b.Request, Command: cmp.Or(b.Command, b.Request.Command), Answers: b.Answers,
		AdviseCalibrate: b.Calibrate, Checkpoint: b.Checkpoint}
	for i := range b.Proposed {
		d.Proposed = append(d.Proposed, b.unpackAction(&b.Proposed[i], engine.Action{}))
	}
	if b.Authored {
		d.Request.Actions = d.Proposed
	}
	for i, s := range b.Items {
		it := s.Item
		if i < len(d.Proposed) {
			it.Original = d.Proposed[i]
		}
		it.Original = b.unpackAction(s.Original, it.Original)
		it.Action = b.unpackAction(s.Action, it.Original)
		d.Items = append(d.Items, it)
	}
	m := b.Memory
	history := engine.History{Corrections: m.Corrections, Totals: m.Totals, Trust: m.Trust, SessionCorrections: m.SessionCorrections}
	return Entry{Decision: d, Before: engine.Memory{History: history, Agreements: m.Agreements, Task: m.Task}}
}

func (k *keeper) keepDecision() (int64, error) {
	d := k.record.Decision
	b := secret.Copy(k.masker, pack(d))
	m := k.judgedBy(d.Proposed)
	b.Checkpoint = d.Checkpoint // It looks random, and is no secret.
	b.Memory = storedMemory{m.History.Corrections, m.History.Totals, m.History.Trust, m.History.SessionCorrections, m.Agreements, m.Task}
	result, err := k.tx.Exec("INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, '', ?, ?)",
		d.At.UnixMilli(), b.Request.Context.Session, string(d.Request.Via), d.Outcome.String(), string(d.Ending),
		tags(reasonsOf(d)), tags(domainsOf(d.Items)), d.Notifies(), b.subject(), encode(b))
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// subject is the words that a search looks through, folded.
func (b *body) subject() string {
	const longest = 1000
	words := []string{b.Request.Command, b.Command, b.Request.Text}
	for _, a := range b.Proposed {
		words = append(words, a.ID, a.Intent, a.Pattern, a.Target, a.Summary.Words, a.Summary.Forms["en"], a.Summary.Forms["ja"])
	}
	for i, w := range words {
		words[i] = text.Clip(w, longest)
	}
	return text.Fold(strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), "\n"))
}

// tags writes a set so that a member is found by looking for ",member,".
func tags[S ~string](members []S) string {
	s := ","
	for _, member := range members {
		s += string(member) + ","
	}
	return s
}

// Prepare does ahead of time the part of a first decision that needs no file: working
// out how a brief and a decision are encoded.
func Prepare() {
	encode(engine.Brief{})
	encode(body{})
}
