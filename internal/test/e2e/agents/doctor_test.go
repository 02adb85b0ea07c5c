//go:build unix

package agents

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

func TestAHookInstalledUnderGoRunLasts(t *testing.T) {
	for _, place := range []string{"go-build123/b001/exe/gate", "cache/ab/" + strings.Repeat("ab", 32) + "-d/gate"} {
		t.Run(filepath.Dir(place), func(t *testing.T) {
			a := newAgent(t)
			program, err := os.ReadFile(termtest.Binary(t))
			if err != nil {
				t.Fatal(err)
			}
			a.write(place, string(program))
			install := a.gate()
			install.Path, install.Args = "/bin/sh", []string{"sh", "-c", `chmod +x "$0" && "$0" install claude && rm "$0"`, filepath.Join(a.home, place)}
			if output, err := install.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			a.run("doctor", 0, "stops a forced push")
		})
	}
}

func TestDoctorFailsAnEmptiedJournal(t *testing.T) {
	a := newAgent(t)
	a.run("install claude", 0)
	a.bash("touch a").gets(silence)
	a.write("gate/journal.db", "")
	a.bash("touch b").gets(host.Deny, "emptied")
	a.run("doctor", 1, "emptied", "gate log erase")
}

func TestADeletedDirectoryIsNamed(t *testing.T) {
	a := newAgent(t)
	for lang, want := range map[string]string{"en": "has been deleted", "ja": "削除されています"} {
		for _, command := range []string{"ask --command ls", "run -- true", "eval hello", "doctor", "policy show", "install claude --project"} {
			cmd := exec.CommandContext(t.Context(), "sh", "-c", `mkdir gone && cd gone && rmdir ../gone && exec "$0" `+command, termtest.Binary(t))
			cmd.Dir, cmd.Env = a.dir, termtest.Env(a.home, "GATE_LANG="+lang)
			if output, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(output), want) {
				t.Errorf("gate %s: %v\n%s", command, err, output)
			}
		}
	}
}
