//go:build unix

package e2e

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/negotiation-gate/gate/internal/test/termtest"
)

// runOnFiles runs the program in a new folder that holds the files.
func runOnFiles(t *testing.T, files map[string]string, in io.Reader, args string) (output string, status int) {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := detached(termtest.Binary(t), strings.Fields(args)...)
	cmd.Dir, cmd.Env, cmd.Stdin = dir, termtest.Env(dir), in
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	resolved, _ := filepath.EvalSymlinks(dir)
	return strings.ReplaceAll(string(out), resolved, "."), cmd.ProcessState.ExitCode()
}

// In Shift_JIS, the second byte of 表 and of ソ is a backslash.
var savedFiles = map[string]string{
	"request.yaml": `actions:
  - summary: "予定表のソフトを買う"
    confidence: 0.72
    risk: low
    reversibility: high
    sensitivity: medium_high
    domain: schedule
    amount: 4900 JPY
`,
	"batch.jsonl": `{"text": "予定表を見せて", "confidence": "0.72", "risk": "low"}
{"command": "ls", "sensitivity": "medium_high"}
`,
	"policy.yaml": `thresholds:
  confident: 0.72
limits:
  money:
    JPY: 4900
agreements:
  - kind: never
    domain: schedule
    note: "予定表"
`,
	"specimen.yaml": `title: "予定表"
actions:
  - confidence: 0.72
    risk: low
    reversibility: high
    domain: schedule
expect:
  outcome: preview
`,
	"plan.txt": "1. フッターの表示の誤字を修正する\n2. Add a dark mode\n",
	"chat.jsonl": `{"role": "user", "content": "フッターの表示の誤字を直してください。"}
{"role": "assistant", "content": "Add a dark mode"}
`,
}

func savedAs(e encoding.Encoding) func(string) string {
	return func(s string) string {
		// Every character of the samples is in each encoding.
		saved, _ := e.NewEncoder().String(strings.ReplaceAll(s, "\n", "\r\n"))
		return saved
	}
}

func TestFilesGiveTheSameResultHoweverTheyAreSaved(t *testing.T) {
	forms := map[string]func(string) string{
		"BOM":        savedAs(unicode.UTF8BOM),
		"UTF-16LE":   savedAs(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":   savedAs(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"Shift_JIS":  savedAs(japanese.ShiftJIS),
		"CR":         strings.NewReplacer("\n", "\r").Replace,
		"upper case": strings.NewReplacer("risk", "Risk", "low", "LOW", "medium_high", "Medium-High", "user", "USER", "never", "Never").Replace,
		"percent":    strings.NewReplacer("0.72", "72%", "4900", "4,900").Replace,
		"full width": strings.NewReplacer("0.72", "０．７２", "4900", "４９００", "low", "ｌｏｗ", "1. ", "１．", "2. ", "２．").Replace,
		"stray":      strings.NewReplacer("\n", " \t\n\n", "risk: ", "risk:\u3000", "  ", "\u3000").Replace,
		"tabs":       strings.NewReplacer("  ", "\t").Replace,
	}
	for args, want := range map[string]string{
		"eval --json --file request.yaml":                          `"outcome": "preview"`,
		"eval --json --file request.yaml --policy policy.yaml":     `"money_total"|"size"`,
		"eval --batch --file batch.jsonl":                          `"sensitivity":"medium_high"`,
		"specimens test specimen.yaml":                             `specimen`,
		"calibrate --json --transcript chat.jsonl --plan plan.txt": `(?s)"approved".*"unapproved"`,
	} {
		clean, status := runOnFiles(t, savedFiles, nil, args)
		if status != 0 || !regexp.MustCompile(want).MatchString(clean) {
			t.Fatalf("%s: status %d, want %s in\n%s", args, status, want, clean)
		}
		for form, save := range forms {
			files := map[string]string{}
			for name, content := range savedFiles {
				files[name] = save(content)
			}
			if got, _ := runOnFiles(t, files, nil, args); got != clean {
				t.Errorf("%s, %s: got\n%s\nwant\n%s", args, form, got, clean)
			}
		}
	}
}

func TestALimitItselfIsAllowedAndOneMoreIsNot(t *testing.T) {
	padded := func(s string) func(int) string {
		return func(n int) string { return s + strings.Repeat("a", n-len(s)) }
	}
	actions := func(n int) string {
		return "actions:\n" + strings.Repeat("- {confidence: 1, risk: low, reversibility: high, domain: work}\n", n)
	}
	for _, c := range []struct {
		args, name string
		limit      int
		input      func(int) string
	}{
		{"eval -", "16 KiB", 16 << 10, padded("note ")},
		{"eval --json --command -", "1 MiB", 1 << 20, padded("echo ")},
		{"eval --file -", "16 MiB", 16 << 20, padded("command: ls\n#")},
		{"eval --json --file -", "1,000 actions", 1000, actions},
	} {
		if out, status := runOnFiles(t, nil, strings.NewReader(c.input(c.limit)), c.args); status != 0 {
			t.Errorf("at %s: status %d, %.300s", c.name, status, out)
		}
		if out, status := runOnFiles(t, nil, strings.NewReader(c.input(c.limit+1)), c.args); status != 2 || !strings.Contains(out, c.name) {
			t.Errorf("past %s: status %d, %.300s", c.name, status, out)
		}
	}
}

func TestEveryKindOfFileRefusesDepthAndAliases(t *testing.T) {
	bomb := "a0: &a0 [x]\n"
	for i := range 12 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	for _, args := range []string{"eval --file f", "policy check f", "specimens test f", "eval hello --intents f", "align f f"} {
		for want, file := range map[string]string{"aliases expand": bomb, "100 deep": "a: " + strings.Repeat("[", 101) + strings.Repeat("]", 101)} {
			if out, status := runOnFiles(t, map[string]string{"f": file}, nil, args); status != 2 || !strings.Contains(out, want) {
				t.Errorf("%s: status %d, want %s in %.300s", args, status, want, out)
			}
		}
	}
}
