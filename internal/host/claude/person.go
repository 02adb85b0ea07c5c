package claude

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

// listen fills in what an event says of the person, and of the agent's own prompts.
func (p payload) listen(e *host.Event) {
	e.Turn = p.Text("prompt_id")
	var crons []wire.Object
	_ = json.Unmarshal(p.Object["session_crons"], &crons) // What is no list schedules nothing.
	for _, cron := range crons {
		e.Scheduled = append(e.Scheduled, typed(cron.Text("prompt")))
	}
	tool := p.Text("tool_name")
	switch e.Kind {
	case host.BeforeCall:
		if prompt := wire.Object(e.Call.Arguments).Text("prompt"); prompt != "" && (tool == "CronCreate" || tool == "ScheduleWakeup") {
			e.Scheduled = append(e.Scheduled, typed(prompt))
		}
	case host.AfterCall:
		e.Failed = Event(p.Text("hook_event_name")) == PostToolUseFailure && p.IsEmpty("is_interrupt")
		switch tool {
		case "AskUserQuestion":
			e.Words = answers(object(p.Object["tool_response"]))
		case "Bash":
			e.Call, _ = CallOf(tool, object(p.Object["tool_input"])) // One that cannot be read is not counted.
		}
	case host.PersonSpoke:
		// The source of a prompt given with -p is "sdk".
		if source := p.Text("source"); (p.IsEmpty("source") || source == "user" || source == "sdk") && p.IsEmpty("agent_id") {
			e.Words = typed(p.Text("prompt"))
		}
	default:
	}
}

// typed returns the person's part of a prompt. A slash command's name and arguments are theirs, though the host wraps them.
func typed(prompt string) string {
	prompt = strings.TrimSpace(prompt)
	inner := func(tag string) string {
		_, rest, _ := strings.Cut(prompt, "<"+tag+">")
		text, _, _ := strings.Cut(rest, "</"+tag+">")
		return text
	}
	if name := inner("command-name"); name != "" && strings.HasPrefix(prompt, "<command-") {
		return strings.TrimSpace(name + " " + inner("command-args"))
	}
	return transcript.Strip(prompt)
}

// object reads a value as an object. Any other is an empty one.
func object(raw []byte) (o wire.Object) {
	if json.Unmarshal(raw, &o) != nil {
		return nil
	}
	return o
}

// answers returns what the person chose or typed in reply to the agent's questions, which are not theirs.
func answers(result wire.Object) string {
	given := object(result["answers"])
	var lines []string
	for _, question := range slices.Sorted(maps.Keys(given)) {
		lines = append(lines, strings.TrimSuffix(given.Text(question), " (Recommended)"))
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// signs are in every row that is worth decoding. In a tool's output their quotation marks would be escaped.
var signs = []string{`"userFeedback"`, `"answers"`, `"plan"`, `"<bash-input>`, `"Stop hook feedback:`, `"hook_blocking_error"`}

// Row implements [host.Follower].
func (Adapter) Row(line []byte) (host.Row, bool) {
	if !slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(line, []byte(sign)) }) {
		return host.Row{}, false
	}
	p := payload{host.Payload{Object: object(line)}}
	result, attachment := object(p.Object["toolUseResult"]), object(p.Object["attachment"])
	var row host.Row
	switch text := p.said(); {
	case !p.IsEmpty("isSidechain"):
	case attachment.Text("type") == "hook_blocking_error":
		row.GoesOn = attachment.Text("hookEvent") == string(Stop)
	case p.Text("type") != "user":
	case p.Text("userFeedback") != "":
		row.Words = p.Text("userFeedback")
	// Another tool's result could have fields of these names too, but only the host's own has the others beside them.
	case result["questions"] != nil || len(result) == 1 && result["answers"] != nil:
		row.Words, row.Way = answers(result), brief.Answered
	case result.Text("plan") != "" && result["filePath"] != nil && object(p.Object["permissionDecision"]).Text("decision") == "accept":
		row.Words, row.Way = result.Text("plan"), brief.Planned
	default:
		row.Acted, row.GoesOn = strings.HasPrefix(text, "<bash-input>"), strings.HasPrefix(text, "Stop hook feedback:")
	}
	return row, row != host.Row{}
}

// Reason implements [host.Follower].
func (Adapter) Reason(line []byte) (words string, begins bool) {
	p := payload{host.Payload{Object: object(line)}}
	switch text := p.said(); {
	case !p.IsEmpty("isSidechain"):
	case p.Text("type") == "assistant":
		return text, false
	case p.Text("type") == "user":
		return "", text != "" && p.IsEmpty("isMeta")
	}
	return "", false
}

// said returns the text of a row's message, without any tool's call or result.
func (p payload) said() string {
	message := object(p.Object["message"])
	var blocks []wire.Object
	if json.Unmarshal(message["content"], &blocks) != nil {
		return message.Text("content")
	}
	var text string
	for _, block := range blocks {
		if block.Text("type") == "text" {
			text = block.Text("text")
		}
	}
	return text
}
