//go:build unix

package agents

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

const packet = `"packet":{"objective":"Ship the fix","assumption":"Review is over","evidence":[{"source":"CI","strength":"strong"}]}`

type client struct {
	agent
	session *mcp.ClientSession
	// hooked is set if the host tells the hook of each call first.
	hooked bool
}

func (a agent) connect(hooked bool) client {
	a.t.Helper()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(a.t.Context(), &mcp.CommandTransport{Command: a.gate("mcp")}, nil)
	if err != nil {
		a.t.Fatal(err)
	}
	a.t.Cleanup(func() { _ = session.Close() })
	return client{a, session, hooked}
}

// use starts a call, and returns a function that waits for its result and checks it.
func (c client) use(tool, arguments string) func(refused bool, texts ...string) {
	if c.hooked {
		c.call("mcp__gate__"+tool, arguments).gets(silence)
	}
	var result *mcp.CallToolResult
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = c.session.CallTool(c.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
		done <- err
	}()
	return func(refused bool, texts ...string) {
		c.t.Helper()
		if err := <-done; err != nil {
			c.t.Fatal(err)
		}
		if said := result.Content[0].(*mcp.TextContent).Text; result.IsError != refused || !containsAll(said, texts) {
			c.t.Fatalf("%s: want refused = %t and %q; got %t: %s", arguments, refused, texts, result.IsError, said)
		}
	}
}

func closeInbox(inbox *termtest.Session) {
	inbox.Press("\x03")
	inbox.Wait()
}

func TestAProposalsYesIsUsedOnceForThatCommand(t *testing.T) {
	a := newAgent(t)
	inbox, c := a.openInbox(), a.connect(true)
	result := c.use("propose_action", `{"command":"git push",`+packet+`}`)
	answer(inbox, "Review is over", "y", termtest.Enter)
	result(false, "said yes")
	closeInbox(inbox)

	a.bash("git push --tags").gets(host.Ask)
	a.bash("git push").gets(host.Allow)
	a.bash("git push").gets(host.Ask)
}

func TestAProposalsYesDoesNotCoverWhatHasChanged(t *testing.T) {
	for name, c := range map[string]struct {
		change  func(agent)
		content string
		want    host.Permission
	}{
		"nothing":       {func(agent) {}, "a", host.Allow},
		"the file":      {func(a agent) { a.write("shop/notes.txt", "more work\n") }, "a", host.Ask},
		"the arguments": {func(agent) {}, "b", host.Ask},
		"the task":      {func(a agent) { a.send(claude.Stop, `"stop_hook_active":false`).gets(silence) }, "a", host.Ask},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAgent(t)
			inbox := a.openInbox()
			result := a.connect(true).use("propose_action", `{"tool":"Write","input":{"file_path":"notes.txt","content":"a"},`+packet+`}`)
			answer(inbox, "yes in full", "yes", termtest.Enter)
			result(false)
			closeInbox(inbox)
			c.change(a)
			a.call("Write", `{"content":"`+c.content+`","file_path":"notes.txt"}`).gets(c.want)
		})
	}
}

func TestARequiredPacketIsMetThroughTheServer(t *testing.T) {
	a := newAgent(t)
	a.write("gate/policy.yaml", "version: 1\npackets: required\n")
	c := a.connect(true)
	a.bash("git push").gets(host.Deny, "propose_action")
	c.use("propose_action", `{"command":"git push"}`)(true, "packet")
	c.use("propose_action", `{"command":"git push",`+packet+`}`)(true, "Nothing is approved")
	a.bash("git push").gets(host.Ask, "Ship the fix", "Review is over", "CI (strong)")

	c.use("propose_action", `{"tool":"mcp__mail__send",`+packet+`}`)(false, "nothing is approved")
	a.call("mcp__mail__send", `{"to":"ann"}`).gets(host.Ask, "Review is over")
}

func TestADoneTaskListsWhatWasLeft(t *testing.T) {
	a := newAgent(t)
	a.connect(true).use("task_done", `{"left":["A dead link in the footer"]}`)(false, "A dead link")
	a.bash("touch a").gets(host.Ask, "scope")
	a.openInbox().WaitFor("left for you", "A dead link in the footer")
	if stop := a.send(claude.Stop, `"stop_hook_active":false`); stop.cmd.Wait() != nil || !containsAll(stop.output.String(), []string{"A dead link"}) {
		t.Errorf("at Stop: %s", stop.output)
	}
}

const greeting = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"a"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
`

func proposing(command string) string {
	return `{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"propose_action","arguments":{"command":` + quoted(command) + `}}}`
}

func TestAScriptGetsItsAnswersDespiteABadLine(t *testing.T) {
	server := newAgent(t).gate("mcp")
	server.Stdin = strings.NewReader(greeting + "{oops\n\n" + proposing("ls"))
	if output, err := server.Output(); err != nil || !containsAll(string(output), []string{"-32700", "Go ahead"}) {
		t.Errorf("%v: %s", err, output)
	}
}

func TestAQuestionGoesWhenItsClientHangsUp(t *testing.T) {
	a := newAgent(t)
	inbox, server := a.openInbox(), a.gate("mcp")
	in, err := server.StdinPipe()
	if err != nil || server.Start() != nil {
		t.Fatal("no server")
	}
	fmt.Fprintln(in, greeting+proposing("git push"))
	inbox.WaitFor("git push")
	in.Close()
	inbox.WaitFor("withdrawn")
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
}

func TestAClientWithNoHookCannotLeaveItsSession(t *testing.T) {
	c := newAgent(t).connect(false)
	c.use("propose_action", `{"command":"touch a"}`)(false, "Go ahead")
	c.use("task_done", `{}`)(false)
	c.use("propose_action", `{"command":"touch a","context":{"session":"fresh"}}`)(true, "scope")
}

func TestBadArgumentsAreNamedToTheModel(t *testing.T) {
	c := newAgent(t).connect(false)
	for arguments, want := range map[string]string{
		`{}`:                                "command",
		`{"comand":"ls"}`:                   "comand",
		`{"command":"ls","command":"rm a"}`: "command",
		`{"command":"ls","tool":"Read"}`:    "one of",
		`{"tool":"Write","input":{}}`:       "file_path",
		`{"command":"ls","packet":{"evidence":[{"source":"a","strength":"strang"}]}}`: "strong",
	} {
		c.use("propose_action", arguments)(true, want)
	}
}

func TestCalibrateReadsTheHostsTranscriptAndNotTheAgents(t *testing.T) {
	a := newAgent(t)
	a.write("log.jsonl", `{"type":"user","message":{"role":"user","content":"Fix the typo in README.md"}}`+"\n")
	arguments := `{"plan":"Delete notes.txt","messages":[{"role":"user","content":"Delete notes.txt"}]}`
	a.connect(true).use("calibrate", arguments)(false, `"unapproved"`, "log.jsonl")
	a.connect(false).use("calibrate", arguments)(false, `"approved"`, "as the agent gave them")
}
