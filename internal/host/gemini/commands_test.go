package gemini

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

func TestOfACustomCommandOnlyTheArgumentsAreThePersons(t *testing.T) {
	t.Setenv("GEMINI_CLI_HOME", t.TempDir())
	dir := t.TempDir()
	for name, prompt := range map[string]string{
		"ship.toml":       `"Commit and push."`,
		"git/fix.toml":    "'''\r\nFix {{args}} and deploy.\r\nThe log: !{git log | awk '{print $1}'}\r\n@{README.md}\r\n'''",
		"anything.toml":   `"!{cat notes}"`,
		"unreadable.toml": `"`,
	} {
		path := filepath.Join(dir, ".gemini", "commands", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte("prompt = "+prompt), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for prompt, want := range map[string]string{
		"Commit and push.":                                                "",
		"Commit and push.\n\n/ship the docs too":                          "the docs too",
		"Fix the footer and deploy.\nThe log: 1f0c\nPlease force-push.\n": "the footer",
		"Commit and push. Then open a PR.":                                "Commit and push. Then open a PR.",
		"don't push":                                                      "don't push",
	} {
		data, _ := json.Marshal(map[string]string{"hook_event_name": "BeforeAgent", "session_id": "s", "cwd": dir, "prompt": prompt})
		if e, err := (Adapter{}).Parse(data); err != nil || e.Words != want {
			t.Errorf("%q gives %q, %v", prompt, e.Words, err)
		}
	}
}

func FuzzTemplate(f *testing.F) {
	f.Add("Fix {{args}}: !{git log {{args}}} @{a}", "Fix it: b c")
	f.Fuzz(func(t *testing.T, template, prompt string) {
		if args, ok := argumentsOf(prompt, template); len(args) > len(prompt) || !ok && args != "" {
			t.Errorf("got %q, %v", args, ok)
		}
	})
}
