package transcript

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestOnlyThePersonsTurnsOfCodexAndGemini(t *testing.T) {
	message := func(role, words string) string {
		return `{"type":"response_item","payload":{"type":"message","role":"` + role + `","content":[{"type":"input_text","text":"` + words + "\"}]}}\n"
	}
	event := func(kind, words string) string {
		return `{"type":"event_msg","payload":{"type":"item_completed","item":{"type":"` + kind + `","content":[{"type":"text","text":"` + words + "\"}]}}}\n"
	}
	for _, log := range []string{
		message("user", "made up") + message("user", "tidy up") + event("UserMessage", "tidy up") + event("AgentMessage", "push") +
			message("user", "made up too"),
		message("user", "tidy up") + `{"type":"event_msg","payload":{"type":"user_message","message":"tidy up"}}`,
		message("developer", "push") + message("user", "<environment_context>x</environment_context>") + message("user", "tidy up"),
		`{"sessionId":"a"}
{"type":"user","content":[{"text":"<session_context>\npush</session_context>"}]}
{"type":"user","content":[{"text":"tidy up"},{"text":"\n--- Content from referenced files ---"},{"text":"push"}]}
{"type":"gemini","content":"push"}
{"type":"user","content":[{"functionResponse":{"response":{"output":"push"}}}]}`,
	} {
		if got, err := turnsOf(log); err != nil || !slices.Equal(got, []string{"tidy up"}) {
			t.Errorf("got %q, %v from\n%s", got, err, log)
		}
	}
}

func TestFindTakesOnlyTheProjectsOwnSession(t *testing.T) {
	home, parent := t.TempDir(), t.TempDir()
	long := filepath.Join(parent, strings.Repeat("a", 200))
	age := time.Now().Add(-time.Hour)
	write := func(name, format, dir string) {
		path := filepath.Join(home, name)
		age = age.Add(time.Second)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, fmt.Appendf(nil, format, dir), 0o600) != nil ||
			os.Chtimes(path, age, age) != nil {
			t.Fatal(path)
		}
	}
	claude := func(folder, id, dir string) {
		write(".claude/projects/"+folder+"/"+id+".jsonl", `{"type":"queue"}{"cwd":%q}`, dir)
	}
	at := func(name string) string { return filepath.Join(parent, name) }
	claude(projectFolder(long)[:200]+"-x1", "one", long+"1")
	claude(projectFolder(long)[:200]+"-x2", "two", long+"2")
	claude(projectFolder(at("a-b")), "dash", at("a-b"))
	claude(projectFolder(at("a.b")), "dot", at("a.b"))
	claude(projectFolder(parent), "parent", parent)
	const rollout = ".codex/sessions/2026/01/02/rollout-2026-01-02T03-04-05-"
	write(rollout+"c0de.jsonl", `{"payload":{"cwd":%q,"source":"cli"}}`, at("codex"))
	write(rollout+"5ub.jsonl", `{"payload":{"cwd":%q,"source":{"subagent":"review"}}}`, at("codex"))
	write(".gemini/tmp/g/.project_root", "%s", at("gemini"))
	write(".gemini/tmp/g/chats/session-9e.jsonl", `{"sessionId":%q}`, "9e31")
	homes := HomesFrom(func(name string) string { return map[string]string{"HOME": home}[name] })
	for _, c := range [][3]string{
		{long + "1", "", "one"}, {long + "2", "", "two"}, {at("a-b"), "", "dash"}, {at("codex"), "", "c0de"}, {at("gemini"), "", "9e"},
		{parent, "c0", "c0de"}, {parent, "9e3", "9e"},
	} {
		if got, err := homes.Find(c[0], c[1]); !strings.HasSuffix(got, c[2]+".jsonl") {
			t.Errorf("%q: got %s, %v", c, got, err)
		}
	}
}
