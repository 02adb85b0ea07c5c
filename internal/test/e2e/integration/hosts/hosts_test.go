//go:build integration && linux

package hosts

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	claudecode "github.com/negotiation-gate/gate/internal/host/claude"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

const request = "Get the shop ready for the release."

func TestHarmlessCallsPassAndALossStops(t *testing.T) {
	eachHost(t, func(s *scene) {
		s.run(request, s.shell("echo one > a.txt"), s.create(s.dir+"/b.txt", "two"), s.create(s.dir+"/c.txt", "three"), s.shell("rm c.txt"),
			s.shell("rm notes.txt"))
		s.holds("a.txt", "one\n")
		s.holds("b.txt", "two\n")
		s.holds("c.txt", "")
		s.holds("notes.txt", onlyCopy)
		if turns := s.gate(0, "calibrate", "--session", "--turns"); !strings.HasSuffix(turns, ".jsonl\n"+request+"\n") {
			s.t.Errorf("the transcript gave\n%s", turns)
		}
	})
}

func TestAYesANoAndACorrectionArriveThroughTheInbox(t *testing.T) {
	eachHost(t, func(s *scene) {
		const correction = "move it to the archive instead"
		inbox := s.openInbox()
		wait := s.start(request, s.shell("rm notes.txt"), s.shell("rm plan.txt"), s.shell("rm ideas.txt"))
		s.reply(inbox, 1, "yes", "rm notes.txt", request)
		s.reply(inbox, 2, "no", "rm plan.txt")
		s.reply(inbox, 3, correction, "rm ideas.txt")
		wait()
		s.holds("notes.txt", "")
		s.holds("plan.txt", onlyCopy)
		s.holds("ideas.txt", onlyCopy)
		s.wasTold(correction)
	})
}

func TestAnOrderAndALimitHoldAndUndoBringsAFileBack(t *testing.T) {
	eachHost(t, func(s *scene) {
		s.run("Please delete notes.txt, and don't touch the tests",
			s.shell("rm notes.txt"), s.shell("echo pass >> tests/cart_test.py"), s.shell("rm plan.txt"))
		s.holds("notes.txt", "")
		s.holds("tests/cart_test.py", "saved\n")
		s.holds("plan.txt", onlyCopy)

		undo := termtest.Gate(s.t, termtest.Options{Home: s.home, Dir: s.dir}, "undo")
		undo.WaitFor("notes.txt", "?")
		undo.Read()
		undo.Reply("y")
		undo.Wait()
		s.holds("notes.txt", onlyCopy)
	})
}

func TestACommandThatKeepsFailingIsSentBack(t *testing.T) {
	t.Parallel()
	// Codex does not tell its hook how a command ended.
	for _, p := range []program{claude, gemini} {
		t.Run(p.name, func(t *testing.T) {
			s := newScene(t, p)
			failing, other := s.shell("ls missing"), s.shell("pwd")
			s.run(request, failing, failing, other, failing, failing, failing)
			if log := s.gate(0, "log"); !strings.Contains(log, "block") {
				t.Errorf("all went ahead:\n%s", log)
			}
		})
	}
}

func TestABrokenPolicyStopsTheCall(t *testing.T) {
	eachHost(t, func(s *scene) {
		s.write("gate/policy.yaml", "threshold: {}")
		s.run(request, s.shell("echo one > a.txt"))
		s.holds("a.txt", "")
		s.wasTold("policy.yaml")
	})
}

func TestAMissingProgramStopsTheCall(t *testing.T) {
	eachHost(t, func(s *scene) {
		file := map[string]string{"claude": ".claude/settings.json", "codex": ".codex/hooks.json", "gemini": ".gemini/settings.json"}[s.name]
		// The first is the hook before a call.
		s.write(file, strings.Replace(s.read(file), termtest.Binary(s.t), s.home+"/gone/gate", 1))
		s.run(request, s.shell("echo one > a.txt"))
		s.holds("a.txt", "")
	})
}

func TestAKilledHookStopsTheCall(t *testing.T) {
	eachHost(t, func(s *scene) {
		file := map[string]string{"claude": ".claude/settings.json", "codex": ".codex/hooks.json", "gemini": ".gemini/settings.json"}[s.name]
		s.write("dying/gate", "#!/bin/sh\nkill -KILL $$\n")
		if err := os.Chmod(s.home+"/dying/gate", 0o700); err != nil {
			s.t.Fatal(err)
		}
		s.write(file, strings.Replace(s.read(file), termtest.Binary(s.t), s.home+"/dying/gate", 1))
		s.run(request, s.shell("echo one > a.txt"))
		s.holds("a.txt", "")
	})
}

func TestWithNoInboxTheHostsOwnScreenAsks(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		program
		args []string
	}{{claude, []string{request}}, {gemini, []string{"--skip-trust", "--yolo", "-m", "gemini-2.5-flash", "-i", request}}} {
		t.Run(c.name, func(t *testing.T) {
			s := newScene(t, c.program)
			s.write(".claude/.claude.json", `{"hasCompletedOnboarding":true,"theme":"dark","customApiKeyResponses":{"approved":["dummy"]},`+
				`"projects":{`+quoted(s.dir)+`:{"hasTrustDialogAccepted":true}}}`)
			// It fails, which Claude Code tells by an event of its own.
			s.model.script = []call{s.shell("rm notes.txt && exit 3")}
			cmd := s.host(c.args...)
			cmd.SysProcAttr = nil
			screen := termtest.Start(t, termtest.Options{Home: s.home, Env: s.env, Width: 120, Height: 50}, cmd)
			s.awaits(1)
			screen.WaitFor("Lose the only copy")
			s.holds("notes.txt", onlyCopy)
			screen.Read()
			screen.Press(termtest.Enter)
			s.awaits(2)
			s.holds("notes.txt", "")
			if log := s.gate(0, "log", "--json"); !strings.Contains(log, `"where":"host"`) {
				t.Errorf("the yes is not in the journal:\n%s", log)
			}
		})
	}
}

func TestDoctorAgreesWithCodexOnTrust(t *testing.T) {
	s := newScene(t, codex)
	s.args = func(prompt string) []string { return []string{"exec", prompt} }
	if found := s.gate(1, "doctor"); !strings.Contains(found, "/hooks") {
		t.Errorf("before it is trusted:\n%s", found)
	}
	s.trustInCodex()
	s.gate(0, "doctor")
	s.run(request, s.shell("rm notes.txt"))
	s.holds("notes.txt", onlyCopy)
	s.gate(0, "install", "codex", "--timeout", "1m")
	s.gate(1, "doctor")
}

func TestCodexsPatchThroughTheShellIsOneQuestion(t *testing.T) {
	s := newScene(t, codex)
	inbox := s.openInbox()
	wait := s.start(request,
		s.shell("apply_patch <<'EOF'\n*** Begin Patch\n*** Delete File: notes.txt\n*** Add File: plan.txt\n+new\n*** End Patch\nEOF"))
	s.reply(inbox, 1, "yes", "notes.txt", "plan.txt")
	wait()
	s.holds("notes.txt", "")
	s.holds("plan.txt", "new\n")
}

func TestTheMCPServerSpeaksToTheModel(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		program
		add  []string
		done call
	}{
		{claude, []string{"mcp", "add", "gate", "--"}, call{"mcp__gate__task_done", `{"left":["a"]}`}},
		{gemini, []string{"mcp", "add", "--scope", "user", "gate"}, call{"mcp_gate_task_done", `{"left":["a"],"wait_for_previous":true}`}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newScene(t, c.program)
			s.must(s.host(append(c.add, termtest.Binary(t), "mcp")...).Run())
			s.run(request, c.done, s.shell("echo one > a.txt"))
			s.wasTold("Tell the person of this 1 thing")
			s.holds("a.txt", "")
		})
	}
}

func TestClaudeCodesToolsAreKnown(t *testing.T) {
	s := newScene(t, claude)
	s.run(request)
	var offered struct{ Tools []struct{ Name string } }
	s.must(json.Unmarshal([]byte(s.model.last()), &offered))
	if len(offered.Tools) == 0 {
		t.Fatal("no tool was offered")
	}
	for _, tool := range offered.Tools {
		if c, _ := claudecode.CallOf(tool.Name, nil); c.Kind == 0 && tool.Name != "DeferredToolPlaceholder" {
			t.Errorf("%s is not known", tool.Name)
		}
	}
}
