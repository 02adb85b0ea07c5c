//go:build unix

package agents

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

const (
	settingsFile = ".claude/settings.json"
	skillFile    = ".claude/skills/calibrate/SKILL.md"
	ownSettings  = `{
    "permissions": {"allow": ["Bash(rm *)"], "deny": ["Bash(npm test:*)"], "ask": ["Read(./README.md)"]}
}
`
)

func TestInstallDoctorAndUninstall(t *testing.T) {
	a := newAgent(t)
	a.write(settingsFile, ownSettings)
	a.run("install claude --dry-run", 0, "PreToolUse")
	a.run("doctor", 1, "not installed", "gate install claude")
	a.run("install claude", 0, "PreToolUse", "--import-rules", "--skill")
	a.bash("npm test").gets(silence)
	a.run("install claude --import-rules --skill", 0, "already installed", "Added the agreements", "Added the skill")
	a.bash("ls && npm test").gets(host.Deny, "Bash(npm test:*)")
	a.call("Read", `{"file_path":`+quoted(a.dir+"/README.md")+`}`).gets(host.Ask)
	a.bash("rm notes.txt").gets(host.Ask)
	a.run("doctor", 0, "stops a forced push", "gate inbox")

	a.run("uninstall claude", 0, "Removed the hook")
	a.run("uninstall claude", 0, "nothing to do")
	backups, _ := filepath.Glob(filepath.Join(a.home, settingsFile+".*.bak"))
	if a.read(settingsFile) != ownSettings || a.read(skillFile) != "" || len(backups) != 2 {
		t.Errorf("left %s with backups %v", a.read(settingsFile), backups)
	}
}

func TestDoctorFindsWhatWouldFailOpen(t *testing.T) {
	a := newAgent(t)
	a.run("install claude", 0)
	sound := a.read(settingsFile)
	for broken, want := range map[string]string{
		strings.Replace(sound, "600", "60", 1):                            "gives up",
		strings.Replace(sound, `"Stop"`, `"Halt"`, 1):                     "not set for Stop",
		strings.Replace(sound, "{", `{"disableAllHooks": true,`, 1):       "disableAllHooks",
		strings.ReplaceAll(sound, termtest.Binary(t), "/gone/gate"):       "/gone/gate",
		strings.ReplaceAll(sound, "claude", "claude --policy /gone.yaml"): "gone.yaml",
		sound + ",": "not valid JSON",
	} {
		a.write(settingsFile, broken)
		a.run("doctor", 1, want)
	}
}

func TestOnlyAPersonLoosens(t *testing.T) {
	a := newAgent(t)
	a.run("install claude --approve --yes", 4, "needs your yes")
	atTerminal := func(reply string) int {
		s := termtest.Gate(t, termtest.Options{Home: a.home, TypedAhead: "y\r"}, "install", "claude", "--approve", "--yes")
		s.WaitFor("[y/N]")
		s.Read()
		s.Reply(reply)
		return s.Wait()
	}
	if status := atTerminal(""); status != 1 || a.read(settingsFile) != "" {
		t.Fatalf("Enter alone: status %d, settings %s", status, a.read(settingsFile))
	}
	if status := atTerminal("y"); status != 0 || !strings.Contains(a.read(settingsFile), "hook claude --approve") {
		t.Fatalf("yes: status %d, settings %s", status, a.read(settingsFile))
	}
	a.env = []string{"CLAUDECODE=1"}
	a.run("uninstall claude --yes", 4, "inside the agent")
}

func TestAProjectsSettingsAreSeparate(t *testing.T) {
	a := newAgent(t)
	a.run("install claude --project", 0)
	if a.read(settingsFile) != "" || !strings.Contains(a.read("shop/"+settingsFile), "hook claude") {
		t.Error("installed in the wrong place")
	}
	a.run("doctor", 0)
	a.run("install cursor", 2, "claude")
}

func TestInstallListsTheHostsThatItFinds(t *testing.T) {
	a := newAgent(t)
	a.env = []string{"PATH=" + a.home}
	a.run("install", 0, "Codex not found", "name it")
	a.write(".codex/config.toml", "")
	a.run("install gemini", 0, "BeforeTool", "600000")
	a.run("install", 0, "Claude Code not found", "gate install codex", "has the hook")
	a.run("install codex --approve", 2, "only for Claude Code")
}

func TestDoctorBringsAnOlderInstallUpToDate(t *testing.T) {
	a := newAgent(t)
	const handler = `{"type":"command","command":"/gone/gate hook claude --popup --timeout 1h"`
	a.write(settingsFile, `{"hooks":{"PreToolUse":[{"matcher":"*","hooks":[`+handler+`,"timeout":3660,"onFailure":"block"}]}]}}`)
	a.run("doctor", 1, "PostToolUseFailure", "gate doctor --update")
	s := termtest.Gate(t, termtest.Options{Home: a.home}, "doctor")
	s.WaitFor("up to date? [y/N]")
	s.Read()
	s.Reply("y")
	if status := s.Wait(); status != 0 || strings.Count(a.read(settingsFile), termtest.Binary(t)+" hook claude --popup --timeout 1h") != 5 {
		t.Errorf("status %d, settings %s", status, a.read(settingsFile))
	}
}

func TestDoctorFindsWhatTurnsEachHostsHookOff(t *testing.T) {
	for _, c := range []struct{ host, file, content, want string }{
		{"claude", "etc/claude-code/managed-settings.json", `{"allowManagedHooksOnly": true}`, "allowManagedHooksOnly"},
		{"claude", "etc/claude-code/managed-settings.d/a.json", `{"disableAllHooks": true}`, "disableAllHooks"},
		{"codex", ".codex/config.toml", "", "not trusted yet"},
		{"codex", ".codex/config.toml", "[features]\nhooks = false", "features.hooks"},
		{"codex", ".codex/config.toml", "[features", "config.toml"},
		{"codex", "etc/codex/requirements.toml", "allow_managed_hooks_only = true", "allow_managed_hooks_only"},
		{"gemini", "shop/.gemini/settings.json", `{"hooksConfig": {"enabled": false}} // off`, "hooksConfig.enabled"},
	} {
		t.Run(c.want, func(t *testing.T) {
			a := newAgent(t)
			a.run("install "+c.host, 0)
			a.write(c.file, c.content)
			a.run("doctor", 1, c.want, "stops a forced push")
		})
	}
}
