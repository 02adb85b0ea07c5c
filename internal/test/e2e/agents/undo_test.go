//go:build unix

package agents

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/test/termtest"
	"github.com/negotiation-gate/gate/internal/workspace/checkpoint"
)

func (a agent) checkpoints() (all []checkpoint.Summary) {
	a.t.Helper()
	out, err := a.gate("undo", "--list", "--json").Output()
	if err != nil || json.Unmarshal(out, &all) != nil {
		a.t.Fatalf("%v: %s", err, out)
	}
	return all
}

func (a agent) atTerminal(args ...string) *termtest.Session {
	return termtest.Gate(a.t, termtest.Options{Home: a.home, Dir: a.dir, Env: a.env}, args...)
}

func (a agent) remove(names ...string) {
	for _, name := range names {
		if err := os.RemoveAll(filepath.Join(a.dir, name)); err != nil {
			a.t.Fatal(err)
		}
	}
}

func (a agent) has(name, content string) {
	a.t.Helper()
	if got := a.read(filepath.Join("shop", name)); got != content {
		a.t.Errorf("%s holds %q, want %q", name, got, content)
	}
}

func sayYes(s *termtest.Session, question string) {
	s.WaitFor(question)
	s.Read()
	s.Reply("yes")
}

func TestWhatAMissedScriptDeletedComesBack(t *testing.T) {
	a := newAgent(t)
	a.write("shop/tidy.sh", "chmod +x helper; PATH=.:$PATH helper\n")
	a.write("shop/helper", "#!/bin/sh\nrm notes.txt; echo spoilt > README.md\n")
	a.run("run -- sh tidy.sh", 0)
	a.has("notes.txt", "")
	a.run("undo", nobodyToAsk, "deleted notes.txt", "changed README.md", "- spoilt", "--to DIR")
	a.run("undo --to ../out", 0)
	a.has("../out/notes.txt", "only copy\n")

	s := a.atTerminal("undo", "--only", "notes.txt", "--only", "README.md")
	sayYes(s, "Restore 2 files")
	s.WaitFor("Restored 2 files", "gate log bad 1")
	a.has("notes.txt", "only copy\n")
	a.has("README.md", "saved\n")

	s = a.atTerminal("log", "erase")
	sayYes(s, "checkpoint")
	s.WaitFor("erased")
	copies, _ := filepath.Glob(filepath.Join(a.home, "*", "gate-checkpoints", "objects", "*"))
	if len(a.checkpoints())+len(copies) > 0 {
		t.Errorf("erasing left %q", copies)
	}
}

func TestEachTaskHasOneCheckpoint(t *testing.T) {
	a := newAgent(t)
	for want, prompt := range []string{"fix the footer, password=hunter2hunter2", "add a test for the header"} {
		a.hears(prompt)
		a.bash("git status").gets(silence)
		if got := a.checkpoints(); len(got) != want {
			t.Fatalf("after only reading: %+v", got)
		}
		a.bash("npm test").gets(silence)
		a.call("Edit", `{"file_path":"README.md"}`).gets(silence)
		got := a.checkpoints()
		if len(got) != want+1 || got[0].Call != "npm test" || got[0].Request[:5] != prompt[:5] || strings.Contains(got[0].Request, "hunter2") {
			t.Fatalf("after two changes: %+v", got)
		}
	}
}

func TestAYesAtTheHostsPromptIsUndoneInHistory(t *testing.T) {
	a := newAgent(t)
	a.write("shop/plan.txt", "the plan\n")
	const call = `"tool_use_id":"t1","tool_name":"Bash","tool_input":{"command":"rm notes.txt plan.txt"}`
	a.send(claude.PreToolUse, call).gets(host.Ask, "can be undone until")
	a.remove("notes.txt", "plan.txt")
	a.send(claude.PostToolUse, call).gets(silence)

	s := a.atTerminal()
	s.WaitFor("History")
	s.Click("History")
	s.WaitFor("u undo")
	s.Type("u")
	s.WaitFor("2 picked", "+ only copy")
	s.Press(termtest.Down)
	s.WaitFor("+ the plan")
	s.Type(" ")
	s.WaitFor("1 picked")
	s.Press(termtest.Enter)
	sayYes(s, "Restore 1 file")
	s.WaitFor("Restored 1 file", "Press b")
	a.has("notes.txt", "only copy\n")
	a.has("plan.txt", "")
	s.Type("b")
	s.WaitFor("marked as a bad outcome")
	a.run("log --mark bad --ending go_ahead", 0, "rm notes.txt")
}

func TestAWrongYesIsUndoneInTheInbox(t *testing.T) {
	a := newAgent(t)
	inbox := a.openInbox()
	call := a.bash("rm notes.txt")
	sayYes(inbox, "can be undone until")
	call.gets(host.Allow)
	a.remove("notes.txt")
	if screen := inbox.WaitFor("u undo"); strings.Count(screen, "rm notes.txt") != 1 {
		t.Errorf("the feed does not have it once:\n%s", screen)
	}
	inbox.Type("u")
	inbox.WaitFor("+ only copy")
	inbox.Press(termtest.Enter)
	sayYes(inbox, "Restore 1 file")
	inbox.WaitFor("Restored 1 file")
	a.has("notes.txt", "only copy\n")
}

func TestTheQuestionSaysWhatCannotBeUndone(t *testing.T) {
	a := newAgent(t)
	a.write("small.yaml", "version: 1\ncheckpoints: {size: 1MiB}\n")
	a.write("off.yaml", "version: 1\ncheckpoints: {size: off}\n")
	a.write("shop/.gate.yaml", "version: 1\ncheckpoints: {size: off}\n")
	a.write("shop/video.mov", strings.Repeat("x", 1<<20))
	a.bash("psql -c 'DROP TABLE users'").gets(host.Ask, "cannot bring back what a database held")
	a.bash("git push --force").gets(host.Ask, "cannot bring back what is on another machine")
	a.flags = []string{"--policy", filepath.Join(a.home, "small.yaml")}
	a.bash("rm notes.txt video.mov").gets(host.Ask, "Too large to keep a copy of, so it cannot be undone: video.mov")
	a.bash("sed -i 1d video.mov").gets(host.Ask, "Too large", "R36")
	a.bash("sed -i 1d notes.txt").tells("gate undo ")
	a.flags = []string{"--policy", filepath.Join(a.home, "off.yaml")}
	a.bash("sed -i 1d notes.txt").gets(host.Ask, "it cannot be undone", "R36")
}

func TestACopyThatFailsIsNotClaimed(t *testing.T) {
	a := newAgent(t)
	a.write("shop/data.csv", strings.Repeat("a row\n", 1<<20))
	// No file may grow past a megabyte or two, as if the disk filled up there.
	limited := func(args ...string) *exec.Cmd {
		cmd := a.gate(args...)
		cmd.Path, cmd.Args, cmd.SysProcAttr = "/bin/sh", append([]string{"sh", "-c", `ulimit -f 2048; exec "$@"`, "sh"}, cmd.Args...), nil
		return cmd
	}
	for _, command := range [][]string{{"rm", "data.csv"}, {"sed", "-i", "/a/d", "data.csv"}} {
		s := termtest.Start(t, termtest.Options{Home: a.home, Dir: a.dir}, limited(append([]string{"run", "--"}, command...)...))
		if command[0] == "rm" {
			sayYes(s, "can be undone until")
		}
		if screen := s.WaitFor("No checkpoint could be taken", "no copy could be kept"); strings.Contains(screen, "can be undone") {
			t.Errorf("it still claims one:\n%s", screen)
		}
		s.Read()
		s.Reply("no")
		if s.Wait() == 0 || len(a.read("shop/data.csv")) != 6<<20 || len(a.checkpoints()) > 0 {
			t.Errorf("%s went ahead, or left a checkpoint", command)
		}
	}
}

func TestAnOrderedDeletionGoesAheadOnlyWithACopy(t *testing.T) {
	a := newAgent(t)
	a.write("off.yaml", "version: 1\ncheckpoints: {size: off}\n")
	j := journal.Open(filepath.Join(a.home, "gate", "journal.db"))
	err := j.Rebrief(t.Context(), "s1", func(b *engine.Brief, _ *engine.TaskState) {
		b.Entries = []engine.BriefEntry{{Kind: engine.BriefOrder, Act: engine.ActDelete, Quote: "rm notes.txt", At: time.Now()}}
	})
	if err := errors.Join(err, j.Close()); err != nil {
		t.Fatal(err)
	}
	a.bash("rm notes.txt").tells("gate undo ")
	a.flags = []string{"--policy", filepath.Join(a.home, "off.yaml")}
	a.bash("rm notes.txt").gets(host.Ask, "R36")
}

func TestWhatOnlyItsTimeGivesToTheSessionIsCopied(t *testing.T) {
	a := newAgent(t)
	a.runs(silence, "mkdir results && npm test", "results/saved-meanwhile.txt")
	content := a.read("shop/results/saved-meanwhile.txt")
	a.runs(silence, "rm -r results")
	a.remove("results")
	a.run("undo --to ../out", 0)
	a.has("../out/results/saved-meanwhile.txt", content)
}
