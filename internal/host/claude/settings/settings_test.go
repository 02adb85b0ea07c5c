package settings

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
)

const command = "'/opt/my tools/gate' hook claude"

func installed(t *testing.T, original string) *File {
	t.Helper()
	f, err := parse("settings.json", []byte(original))
	if err == nil {
		err = f.Install(Entries(command, 0))
	}
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestUninstallGivesBackEveryByte(t *testing.T) {
	for _, original := range []string{
		"{}\n",
		`{"z":1.50,"a":"\u00e9<"}`,
		"\ufeff{\r\n\t\"model\" : \"x\"\r\n}",
		"{\n    \"hooks\": {\n        \"Stop\": [{\"hooks\": [{\"command\": \"gate-other hook x\"}]}]\n    },\n    \"b\": [1,\n2]\n}\n",
	} {
		once := string(installed(t, original).bytes())
		if !json.Valid([]byte(strings.TrimPrefix(once, byteOrderMark))) || strings.Count(once, command) != len(claude.Events()) {
			t.Errorf("installed as\n%s", once)
		}
		f := installed(t, once)
		if f.Changed() {
			t.Errorf("a second install changes\n%s", f.Diff())
		}
		if f.Uninstall(); string(f.bytes()) != original {
			t.Errorf("got back\n%s\nwant\n%s", f.bytes(), original)
		}
	}
}

func TestWhatIsAddedIsIndentedLikeTheRest(t *testing.T) {
	got := installed(t, "{\n\t\"model\": \"x\"\n}").bytes()
	want, _ := json.MarshalIndent(json.RawMessage(got), "", "\t")
	if string(got) != string(want) {
		t.Errorf("got\n%s", got)
	}
}

func TestAnotherCommandReplacesOnlyTheGatesEntry(t *testing.T) {
	shared := `{"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"command":"lint"},{"command":"gate hook claude --approve"}]}]}}`
	f := installed(t, shared)
	if got := f.Installed(claude.PreToolUse); !slices.Equal(got, Entries(command, 0)[:1]) || !strings.Contains(string(f.bytes()), `[{"command":"lint"}]`) {
		t.Errorf("got %s", f.bytes())
	}
}

func TestOnlyToolCallsBlockAndTheHostWaitsLongest(t *testing.T) {
	for _, e := range Entries(command, time.Hour) {
		if isCall := e.Event == claude.PreToolUse; e.Blocks != isCall || isCall && e.Timeout <= time.Hour+host.Margin {
			t.Errorf("%+v", e)
		}
	}
}

func TestAFileThatIsNotSettingsIsRefused(t *testing.T) {
	for _, content := range []string{`{"a":1,}`, "// note\n{}", `[]`, `{"hooks":[]}`, `{"hooks":{"Stop":{}}}`, `{"a"`} {
		f, err := parse("settings.json", []byte(content))
		if err == nil && f.Install(Entries(command, 0)) == nil {
			t.Errorf("took %s", content)
		}
	}
}

func TestSaveKeepsABackupTheModeAndALink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege")
	}
	dir, now := t.TempDir(), time.Now()
	target, link := filepath.Join(dir, "dotfile"), filepath.Join(dir, Name)
	if os.WriteFile(target, []byte(`{"a":1}`), 0o640) != nil || os.Symlink(target, link) != nil {
		t.Fatal("no fixture")
	}
	f, _ := Load(link)
	stale, _ := Load(link)
	if err := f.Install(Entries(command, 0)); err != nil {
		t.Fatal(err)
	}
	first, err := f.Save(now)
	second, _ := f.Save(now)
	kept, _ := os.ReadFile(first)
	written, _ := os.ReadFile(target)
	info, _ := os.Stat(link)
	if err != nil || first == second || string(kept) != `{"a":1}` || !strings.Contains(string(written), command) || info.Mode().Perm() != 0o640 {
		t.Errorf("%v; backups %s and %s; kept %s; wrote %s as %v", err, first, second, kept, written, info.Mode())
	}
	if _, err := stale.Save(now); err == nil {
		t.Error("overwrote a change made meanwhile")
	}
}

func TestRulesMatchWhatTheHostWouldMatch(t *testing.T) {
	step := func(s string) engine.Action { return engine.Action{Step: s} }
	for _, c := range []struct {
		rule   string
		action engine.Action
		want   bool
	}{
		{"Bash(git commit:*)", step("git commit -m a"), true},
		{"Bash(ls *)", step("ls"), true},
		{"Bash(ls *)", step("lsof"), false},
		{"Bash(ls*)", step("lsof"), true},
		{"Bash(make)", step("make clean"), false},
		{"Read(./secrets/**)", step("read /home/ann/app/secrets/a/b"), true},
		{"Read(.env)", step("read /home/ann/app/my.env"), false},
		{"Edit(~/notes/*.md)", step("write /home/ann/notes/a.md"), true},
		{"Edit(//etc/**)", step("edit /etc/hosts"), true},
		{"WebFetch(domain:example.com)", engine.Action{Pattern: "WebFetch", Target: "example.com"}, true},
		{"mcp__db", engine.Action{Pattern: "mcp__db__query"}, true},
		{"mcp__db", engine.Action{Pattern: "mcp__dbx__query"}, false},
		{"Agent(Explore)", step("ls"), false},
		{"", step("ls"), false},
	} {
		got := slices.ContainsFunc(selectors(c.rule, "/home/ann", ""), func(s engine.Selector) bool { return s.Matches(c.action) })
		if got != c.want {
			t.Errorf("%s on %s%s: got %t", c.rule, c.action.Step, c.action.Pattern, got)
		}
	}
}

func FuzzInstall(f *testing.F) {
	f.Add(`{"hooks":{"Stop":[{"hooks":[{"command":"a"} ,{"command":"gate hook claude"} ]} , 1]} , "permissions":{"deny":["Bash(",1]}}`)
	f.Add(`{"hooks":1,"hooks":{}}`)
	f.Fuzz(func(t *testing.T, content string) {
		file, err := parse(Name, []byte(content))
		if err != nil || file.Install(Entries(command, 0)) != nil {
			return
		}
		file.Rules("/home/ann", "")
		for _, want := range []int{1, 0} {
			again, err := parse(Name, file.bytes())
			if err != nil || len(again.Installed(claude.Stop)) != want {
				t.Fatalf("%v: %s", err, file.bytes())
			}
			file.Uninstall()
		}
	})
}
