package report

import (
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// LogRecord is the outside form of a recorded decision.
type LogRecord struct {
	ID  int64      `json:"id"`
	At  time.Time  `json:"at"`
	Via engine.Via `json:"via,omitempty"`

	Text    string         `json:"text,omitempty"`
	Command string         `json:"command,omitempty"`
	Cwd     string         `json:"cwd,omitempty"`
	Context engine.Context `json:"context,omitzero"`
	// Project holds Cwd, and Said is the request that the agent was serving.
	Project string `json:"project,omitempty"`
	Said    string `json:"said,omitempty"`

	// Outcome is the first judgment, and Actions are as they stood at the end.
	Outcome        engine.Outcome    `json:"outcome"`
	Actions        []wire.Judged     `json:"actions"`
	Answers        []engine.Answered `json:"answers,omitempty"`
	RevisedCommand string            `json:"revised_command,omitempty"`
	Ending         engine.Ending     `json:"ending"`
	Mark           journal.Mark      `json:"mark,omitempty"`
}

// LogRecordOf writes an entry's sentences in the printer's language.
func LogRecordOf(e journal.Entry, p i18n.Printer) LogRecord {
	r := LogRecord{
		ID: e.ID, At: e.At, Via: e.Request.Via, Text: e.Request.Text, Command: e.Request.Command, Cwd: e.Request.Cwd, Context: e.Request.Context,
		Outcome: e.Outcome, Actions: wire.ResultOf(e.Decision, p).Actions, Answers: e.Answers, Ending: e.Ending, Mark: e.Mark,
	}
	r.Project, r.Said = ProjectOf(e.Request.Cwd), requestBehind(e)
	if e.Command != e.Request.Command {
		r.RevisedCommand = e.Command
	}
	return r
}
