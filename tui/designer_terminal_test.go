//go:build unix

package tui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/negotiation-gate/gate/internal/test/termtest"
)

func TestASavedSpecimenReloadsAndAMistakeKeepsTheLastGoodOne(t *testing.T) {
	dir := t.TempDir()
	// As an editor does it: a new file, renamed over the old.
	save := func(name, content string) {
		t.Helper()
		path := filepath.Join(dir, "mine", name)
		_ = os.MkdirAll(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path+"~", []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := os.Rename(path+"~", path); err != nil {
			t.Fatal(err)
		}
	}
	const actions = "actions: [{confidence: 0.9, risk: low, reversibility: high, domain: work}]\n"
	save("inn.yaml", actions+"story: First draft.\nexpect: proceed")
	s := termtest.Gate(t, termtest.Options{Width: 100, Height: 30, Dir: dir}, "--specimens", "mine")
	s.Click("Specimens")
	s.WaitFor("Yours", "First draft.")

	save("inn.yaml", actions+"story: Second draft.\nexpect: prceed")
	s.WaitFor("inn.yaml:3", "last good version", "First draft.")
	save("inn.yaml", actions+"story: Third draft.\nexpect: ask")
	s.WaitFor("Third draft.", "✗ outcome")
	s.WaitGone("last good version")

	save("deeper/train.yaml", actions)
	s.WaitFor("train")
	if err := os.RemoveAll(filepath.Join(dir, "mine", "deeper")); err != nil {
		t.Fatal(err)
	}
	s.WaitGone("train")
}

func TestTheDemoIgnoresThePersonsPolicyAndLeavesNothing(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "policy.yaml"), []byte("not: [valid"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := termtest.Gate(t, termtest.Options{Env: []string{"GATE_HOME=" + home}}, "demo")
	s.WaitFor("Scenes")
	s.Press(" ")
	s.WaitFor("1/11")
	s.Press("q")
	if left, _ := os.ReadDir(home); s.Wait() != 0 || len(left) != 1 {
		t.Errorf("left %v", left)
	}
}

func TestTheDemoInPlainLines(t *testing.T) {
	s := termtest.Gate(t, termtest.Options{Height: 60, Env: []string{"ACCESSIBLE=1"}}, "demo", "--auto", "--pace", "0.1")
	s.WaitFor("gate new DIR")
	if s.Wait() != 0 || s.AltScreen() {
		t.Error("it should end by itself, having printed only lines")
	}
}
