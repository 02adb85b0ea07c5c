//go:build unix

package cli_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/negotiation-gate/gate/internal/test/termtest"
)

const (
	gameTopUp  = `{"actions": [{"intent": "TOP_UP", "confidence": 0.9, "risk": "low", "reversibility": "high", "domain": "entertainment", "effects": ["purchase"], "amount": "500 JPY"}]}`
	unsureNote = `{"actions": [{"intent": "NOTE", "confidence": 0.7, "risk": "low", "reversibility": "high", "domain": "work", "effects": ["file_write"], "target": "notes"}]}`
)

// household is a scratch home, used with and without a terminal.
type household struct {
	*testing.T
	home string
}

func newHousehold(t *testing.T) household {
	t.Parallel()
	return household{t, t.TempDir()}
}

// detached runs gate with no terminal, and checks its status and what it says.
func (h household) detached(input, args string, status int, says ...string) string {
	h.Helper()
	cmd := exec.Command(termtest.Binary(h), strings.Fields(args)...)
	cmd.Env, cmd.Dir, cmd.Stdin = termtest.Env(h.home), h.home, strings.NewReader(input)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	out, _ := cmd.CombinedOutput()
	if got := cmd.ProcessState.ExitCode(); got != status {
		h.Errorf("gate %s: status %d, want %d:\n%s", args, got, status, out)
	}
	for _, words := range says {
		if !strings.Contains(string(out), words) {
			h.Errorf("gate %s: no %q in:\n%s", args, words, out)
		}
	}
	return string(out)
}

// confirming runs gate at a terminal, with a yes typed ahead, and answers its question.
func (h household) confirming(args, answer string, status int) {
	h.Helper()
	s := termtest.Gate(h.T, termtest.Options{Home: h.home, Dir: h.home, TypedAhead: "y\r"}, strings.Fields(args)...)
	s.WaitFor("[y/N]")
	if answer != "" {
		s.Read()
		s.Reply(answer)
	}
	if got := s.Wait(); got != status {
		h.Errorf("gate %s: status %d, want %d:\n%s", args, got, status, s.Screen())
	}
}

func (h household) write(name, content string) {
	if err := os.WriteFile(filepath.Join(h.home, name), []byte(content), 0o600); err != nil {
		h.Fatal(err)
	}
}

func TestADialFallsAnywhereAndRisesOnlyAtATerminal(t *testing.T) {
	h := newHousehold(t)
	h.detached("", "policy dial entertainment suggest", 0)
	h.detached("", "policy", 0, "autonomy.entertainment", "person  policy.yaml:3")
	h.detached("y\n", "policy dial entertainment auto", 4, "terminal")
	h.confirming("policy dial entertainment auto", "not now", 1)
	h.confirming("policy dial entertainment auto", "\x03", 130)
	h.confirming("policy dial entertainment auto --timeout 1", "", 124)
	h.detached(gameTopUp, "ask --file -", 3)
	h.confirming("policy dial entertainment auto", "y", 0)
	h.detached(gameTopUp, "ask --file -", 0)
	h.detached("", "policy dial worj auto", 2, "“work”")
}

func TestAgreementsAreMadeAndWithdrawn(t *testing.T) {
	h := newHousehold(t)
	h.detached("", "policy agree never", 2, "which actions")
	h.detached("", "policy agree never --effect purchase", 0)
	h.detached(gameTopUp, "ask --file -", 3)
	h.detached("y\n", "policy agree --withdraw 1", 4)
	h.confirming("policy agree --withdraw 1", "yes", 0)

	h.detached(unsureNote, "ask --file -", 4)
	h.detached("y\n", "policy agree allow --from last", 4)
	h.detached("", "policy agree allow --from 1", 2, "could lift")
	h.confirming("policy agree allow --from last", "y", 0)
	h.detached(unsureNote, "ask --file -", 0)
	h.detached("", "policy agree --withdraw 1", 0)
	h.detached(unsureNote, "ask --file -", 4)

	h.detached("", "policy agree never --from last", 0)
	h.detached(strings.Replace(unsureNote, "NOTE", "RENAMED", 1), "ask --file -", 3)
}

func TestAnAllowedCommandIsCoveredOrRefused(t *testing.T) {
	h := newHousehold(t)
	allow := func(effect, command string, status int, says string) {
		h.Helper()
		s := termtest.Gate(t, termtest.Options{Home: h.home, Dir: h.home},
			"policy", "agree", "allow", "--domain", "work", "--effect", effect, "--command", command)
		if s.WaitFor(says); status == 0 {
			s.Read()
			s.Reply("y")
		}
		if got := s.Wait(); got != status {
			h.Errorf("%s: status %d, want %d:\n%s", command, got, status, s.Screen())
		}
	}
	allow("deploy", "git push origin feat/*", 2, "publish")
	allow("publish", "git push --force origin feat/*", 2, "would stop")
	allow("publish", "npm test && git push", 2, "one simple command")
	h.detached("", "policy agree", 0, "no agreements")
	allow("publish", "git push origin feat/*", 0, "[y/N]")
	h.detached(`{"command": "git push origin feat/x"}`, "ask --file -", 0)
	h.detached(`{"command": "git push origin main"}`, "ask --file -", 4)

	h.detached(`{"command": "prisma migrate dev --name a"}`, "ask --file -", 4)
	h.confirming("policy agree allow --from last", "y", 0)
	h.detached(`{"command": "prisma migrate dev --name b"}`, "ask --file -", 0)
	h.detached(`{"command": "DB_HOST=far prisma migrate dev --name a"}`, "ask --file -", 4)
}

func TestOutcomesMoveTrust(t *testing.T) {
	h := newHousehold(t)
	h.detached("", "log bad", 2, "No decision")
	h.detached(gameTopUp, "ask --file -", 0)
	h.detached("", "log bad 1", 0, "falls from auto to notify")
	for range 5 {
		h.detached(gameTopUp, "ask --file -", 0)
		h.detached("", "log good", 0, "stays at notify")
	}
	h.detached("", "policy trust", 0, "gate policy trust entertainment auto")
	h.detached("y\n", "policy trust entertainment auto", 4)
	h.confirming("policy trust entertainment auto", "y", 0)
	h.detached(gameTopUp, "eval --file - --json", 0, `"trust": "auto"`)
}

func TestTheLogListsReplaysAndErases(t *testing.T) {
	h := newHousehold(t)
	h.detached("", "log --json", 0, "[]")
	h.detached(gameTopUp, "ask --file -", 0)
	h.detached(unsureNote, "ask --file -", 4)
	var listed []struct{ Outcome, Ending string }
	if err := json.Unmarshal([]byte(h.detached("", "log --json", 0)), &listed); err != nil || len(listed) != 2 || listed[0].Outcome != "preview" || listed[1].Ending != "go_ahead" {
		t.Errorf("listed %+v: %v", listed, err)
	}
	if out := h.detached("", "log --rule r38", 0, "NOTE"); strings.Contains(out, "TOP_UP") {
		t.Errorf("the filter let through:\n%s", out)
	}
	h.detached("", "log show 2 --lang ja", 0, "判断 2", "R38")
	h.detached("", "log stats", 0, "1 of the last 2")
	h.write("bold.yaml", "thresholds: {confident: 0.6}")
	h.detached("", "log replay --policy bold.yaml", 0, "NOTE", "1 of 2 would change")
	h.detached("", "log prune", 0, "Deleted 0")
	h.detached("y\n", "log prune --older-than 1s", 4)
	h.detached("y\n", "log erase", 4)
	h.confirming("log erase", "y", 0)
	h.detached("", "log", 0, "No decision")
}

func TestAProjectOnlyTightensAndABrokenOneStops(t *testing.T) {
	h := newHousehold(t)
	h.write(".gate.yaml", "thresholds:\n  confident: 0.1\n")
	h.detached(unsureNote, "eval --file - --json", 0, `"outcome": "preview"`, ".gate.yaml:2: not applied")
	h.write(".gate.yaml", "commands:\n  - {match: git push, risk: low, reversibility: high, effects: read}\n  - {match: ls, risk: high, reversibility: low}\n")
	h.detached(`{"command": "git push --force"}`, "ask --file -", 4)
	h.detached(`{"command": "ls"}`, "ask --file -", 4)
	h.write(".gate.yaml", "\nautonomy: confrim\n")
	h.detached(gameTopUp, "ask --file -", 2, ".gate.yaml:2", "“confirm”")
	h.detached("", "policy check", 2, ".gate.yaml:2")
}

func TestAPassphraseIsHashedForAPolicy(t *testing.T) {
	h := newHousehold(t)
	h.write("rules.yaml", "approvers:\n  guardian: "+h.detached("open sesame\n", "policy passphrase --stdin", 0, "$argon2id$"))
	h.detached("", "policy check rules.yaml", 0, "valid")
}
