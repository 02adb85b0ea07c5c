// Package wire is the outside form of requests and results: the JSON and YAML
// that other programs send, and the JSON that they get back.
package wire

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// The limits on a request.
const (
	MaxText    = 16 << 10
	MaxCommand = 1 << 20
	MaxActions = 1000
)

// ActionLimit refuses an overlong list of actions before it is decoded.
var ActionLimit = document.ListLimit{Key: "actions", Max: MaxActions}

// Parse reads a request file. domains are those that the policy knows.
func Parse(name string, data []byte, domains []engine.Domain) (engine.Request, error) {
	root, err := document.Parse(name, data, ActionLimit)
	if err != nil {
		return engine.Request{}, err
	}
	return Decode(root, domains)
}

// Cwd returns the directory that a request names, which decides the policy that
// it must then be decoded with.
func Cwd(root *document.Node) string { return root.Get("cwd").String() }

// Decode reads a request from a parsed document.
func Decode(root *document.Node, domains []engine.Domain) (engine.Request, error) {
	root.Version(1)
	root.Fields(slices.Concat([]string{"text", "command", "cwd", "actions", "context", "version", "$schema"}, statedFields)...)
	text, command, actions := root.Get("text"), root.Get("command"), root.Get("actions")
	given := slices.DeleteFunc([]*document.Node{text, command, actions}, func(n *document.Node) bool { return n == nil })
	if len(given) != 1 {
		root.Fail(engine.Say("request.one_of"))
	}
	r := engine.Request{Text: text.String(), Command: command.Raw(), Cwd: Cwd(root), Context: Context(root.Get("context"))}
	if err := CheckText(r.Text); err != nil {
		text.Fail(i18n.Describe(err))
	}
	if err := CheckCommand(r.Command); err != nil {
		command.Fail(i18n.Describe(err))
	}
	if actions == nil {
		r.Stated = decodeStated(root, domains)
		return r, root.Err()
	}
	r.Actions = Actions(actions, domains)
	for _, name := range statedFields {
		root.Get(name).Fail(engine.Say("request.inside_action"))
	}
	return r, root.Err()
}

// CheckText refuses typed text that is blank or over its limit.
func CheckText(s string) error {
	return checkSize(s, MaxText, "request.blank_text", "request.long_text")
}

// CheckCommand refuses a command that is blank or over its limit.
func CheckCommand(s string) error {
	return checkSize(s, MaxCommand, "request.blank_command", "request.long_command")
}

func checkSize(s string, limit int, blank, long engine.Key) error {
	switch {
	case len(s) > limit:
		return i18n.Fail(engine.Say(long))
	case strings.TrimSpace(s) == "":
		return i18n.Fail(engine.Say(blank))
	}
	return nil
}

// Context reads a request's context.
func Context(n *document.Node) engine.Context {
	n.Fields("session", "task", "social_exposure", "priority_weight", "ceilings", "turns")
	c := engine.Context{
		Session:  n.Get("session").String(),
		Task:     document.Enum[engine.TaskState](n.Get("task").Fields("state").Get("state")),
		Exposure: document.Enum[engine.Exposure](n.Get("social_exposure")),
		Weight:   document.Enum[engine.Weight](n.Get("priority_weight")),
	}
	for _, turn := range n.Get("turns").List() {
		if words := turn.String(); len(words) > MaxText {
			turn.Fail(engine.Say("request.long_text"))
		} else if words != "" {
			c.Turns = append(c.Turns, words)
		}
	}
	ceilings := n.Get("ceilings").Fields("outside", "service", "person", "trust")
	for term := engine.TermOutside; term < engine.TermGate; term++ {
		if level := ceilings.Get(term.String()); level != nil {
			if c.Ceilings == nil {
				c.Ceilings = map[engine.Term]engine.Autonomy{}
			}
			c.Ceilings[term] = document.Enum[engine.Autonomy](level)
		}
	}
	return c
}
