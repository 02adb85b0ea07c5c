//go:build unix

package agents

import (
	"testing"

	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

func TestALimitIsLiftedOnlyAtATerminal(t *testing.T) {
	a := newAgent(t)
	a.flags = []string{"--approve"}
	a.hears("Never run git stash")
	a.bash("git stash push").gets(host.Deny, "Never run git stash")
	a.run("brief", 0, "1 ✗ ruled out", "“Never run git stash”")
	a.run("brief --json", 0, `"kind": "limit"`)
	a.run("brief add don't commit", 0, "committing")
	a.run("brief lift 1", 4, "terminal")
	a.run("brief add push it", 4, "terminal")
	a.run("brief lift 9", 2, "no entry 9")

	lift := termtest.Gate(t, termtest.Options{Home: a.home}, "brief", "lift", "1", "--session", "s1")
	lift.WaitFor("Lift:", "Never run git stash")
	lift.Read()
	lift.Reply("yes")
	if status := lift.Wait(); status != 0 {
		t.Fatalf("exit status %d:\n%s", status, lift.Screen())
	}
	a.bash("git stash push").gets(host.Allow)
	a.bash("git commit -m x").gets(host.Deny, "don't commit")
}

func TestTheInboxLiftsRewordsAndAddsEntries(t *testing.T) {
	const down = "\x1b[B"
	a := newAgent(t)
	a.hears("Don't commit. Never run git stash.")
	inbox := a.openInbox()
	a.bash("git stash").gets(host.Deny)
	inbox.WaitFor("sent back", "Briefs", "“Don't commit”")

	inbox.Press("b", down, "e")
	inbox.WaitFor("+ Don't commit")
	inbox.Press(eraseLine, "don't push", termtest.Enter)
	inbox.WaitFor("pushing")
	inbox.Press(down, "x")
	inbox.WaitFor("Press Enter to lift this")
	inbox.Press(termtest.Enter)
	inbox.WaitGone("“Never run git stash”")
	inbox.Press("a", "thanks", termtest.Enter)
	inbox.WaitFor("no order or limit was found")
	inbox.Press(eraseLine, "don't touch README.md", termtest.Enter)
	inbox.WaitFor("changing: readme.md")

	a.bash("git commit --allow-empty -m x").gets(silence)
	a.bash("git stash").gets(silence)
	a.bash("git push").gets(host.Deny, "don't push")
	a.bash("echo more >> README.md").gets(host.Deny, "don't touch README.md")
}

func TestAProjectsBansAreOfferedAndNeverAppliedUnasked(t *testing.T) {
	a := newAgent(t)
	a.write("shop/AGENTS.md", "- Never run `git stash`.\n")
	a.run("install claude", 0, "AGENTS.md: Never run `git stash`.", "gate brief import --yes")
	a.run("brief import", 0, "gate brief import --yes")
	a.bash("git stash").gets(silence)
	a.run("brief import --yes", 0, "Added the agreements")
	a.bash("git stash").gets(host.Deny, "Never run `git stash`")
}

func TestTheLogGivesTheProjectAndTheWords(t *testing.T) {
	a := newAgent(t)
	a.hears("Fix the footer, and don't commit")
	a.bash("git commit -m x").gets(host.Deny)
	a.run("log --project shop", 0, "shop", "git commit -m x")
	a.run("log show 1", 0, "You said Fix the footer, and don't commit")
	if output, err := a.gate("log", "--project", "blog").Output(); err != nil || containsAll(string(output), []string{"git commit"}) {
		t.Errorf("another project's log: %s (%v)", output, err)
	}
}

func TestOnceAQuestionHasExpiredTheNextWaitsLess(t *testing.T) {
	a := newAgent(t)
	inbox := a.openInbox()
	a.hears("Fix the footer")
	a.flags = []string{"--timeout", "1s"}
	a.bash("npm publish").gets(host.Deny, "no answer")
	inbox.WaitFor("Nothing needs you", "held", "npm publish")
	a.flags = []string{"--timeout", "3h"}
	e := a.bash("git push")
	inbox.WaitFor("expires in 4m")
	answer(inbox, "git push", "n", termtest.Enter)
	e.gets(host.Deny)
}
