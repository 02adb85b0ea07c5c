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

	"github.com/negotiation-gate/gate/internal/host"
)

const command = "'/opt/my tools/gate' hook claude"

var model = Host{
	Name: "claude", Unit: time.Second, Blocks: true,
	Events: []Event{{Name: "PreToolUse", OfTools: true}, {Name: "PostToolUse", OfTools: true}, {Name: "Stop"}},
}

func installed(t *testing.T, original string) *File {
	t.Helper()
	f, err := model.parse("settings.json", []byte(original))
	if err == nil {
		err = f.Install(command)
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
		if !json.Valid([]byte(strings.TrimPrefix(once, byteOrderMark))) || strings.Count(once, command) != len(model.Events) {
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
	if got := f.Installed("PreToolUse"); !slices.Equal(got, []Placed{{Entry: model.entries(command)[0], Group: 1}}) ||
		!strings.Contains(string(f.bytes()), `[{"command":"lint"}]`) {
		t.Errorf("got %s", f.bytes())
	}
}

func TestOnlyToolCallsBlockAndTheHostWaitsLongest(t *testing.T) {
	for _, e := range model.entries(command + " --timeout 1h") {
		if isCall := e.Event == "PreToolUse"; e.Blocks != isCall || isCall && e.Timeout <= time.Hour+host.Margin {
			t.Errorf("%+v", e)
		}
	}
}

func TestAFileThatIsNotSettingsIsRefused(t *testing.T) {
	for _, content := range []string{`{"a":1,}`, "// note\n{}", `[]`, `{"hooks":[]}`, `{"hooks":{"Stop":{}}}`, `{"a"`} {
		f, err := model.parse("settings.json", []byte(content))
		if err == nil && f.Install(command) == nil {
			t.Errorf("took %s", content)
		}
	}
}

func TestSaveKeepsABackupTheModeAndALink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege")
	}
	dir, now := t.TempDir(), time.Now()
	target, link := filepath.Join(dir, "dotfile"), filepath.Join(dir, "settings.json")
	if os.WriteFile(target, []byte(`{"a":1}`), 0o640) != nil || os.Symlink(target, link) != nil {
		t.Fatal("no fixture")
	}
	f, _ := model.Load(link)
	stale, _ := model.Load(link)
	if err := f.Install(command); err != nil {
		t.Fatal(err)
	}
	first, err := f.Save(now)
	second, _ := f.Save(now)
	kept, _ := os.ReadFile(first)
	written, _ := os.ReadFile(target)
	info, _ := os.Stat(link)
	if err != nil || first == second || string(kept) != `{"a":1}` || !strings.Contains(string(written), command) ||
		info.Mode().Perm() != 0o640 {
		t.Errorf("%v; backups %s and %s; kept %s; wrote %s as %v", err, first, second, kept, written, info.Mode())
	}
	if _, err := stale.Save(now); err == nil {
		t.Error("overwrote a change made meanwhile")
	}
}

func FuzzInstall(f *testing.F) {
	f.Add(`{"hooks":{"Stop":[{"hooks":[{"command":"a"} ,{"command":"gate hook claude"} ]} , 1]} , "permissions":{"deny":["Bash(",1]}}`)
	f.Add(`{"hooks":1,"hooks":{}}`)
	f.Fuzz(func(t *testing.T, content string) {
		file, err := model.parse("settings.json", []byte(content))
		if err != nil || file.Install(command) != nil {
			return
		}
		for _, want := range []int{1, 0} {
			again, err := model.parse("settings.json", file.bytes())
			if err != nil || len(again.Installed("Stop")) != want {
				t.Fatalf("%v: %s", err, file.bytes())
			}
			file.Uninstall()
		}
	})
}

func TestCommentsStayWhereAHostAllowsThem(t *testing.T) {
	lenient := model
	lenient.Comments = true
	for _, original := range []string{"{\n  // none yet\n}\n", "// mine\n{\n  \"a\": 1 // one\n}\n", `{"hooks": {"Stop": [1 /* odd */]}}`} {
		f, err := lenient.parse("settings.json", []byte(original))
		if err != nil || f.Install(command) != nil {
			t.Fatal(original, err)
		}
		if f, err = lenient.parse("settings.json", f.bytes()); err != nil || !f.HasHook() {
			t.Fatal(original, err)
		}
		if f.Uninstall(); string(f.bytes()) != original {
			t.Errorf("got back\n%s\nwant\n%s", f.bytes(), original)
		}
	}
}

func TestAnUpdateMovesNoOtherHook(t *testing.T) {
	f := installed(t, `{"hooks":{"Stop":[{"hooks":[{"command":"gate hook claude"}]},{"hooks":[{"command":"lint"}]}]}}`)
	if got := f.Installed("Stop"); len(got) != 1 || got[0].Group != 0 || got[0].Command != command {
		t.Errorf("got %s", f.bytes())
	}
}
