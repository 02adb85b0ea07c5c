//go:build unix

package cli_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/test/termtest"
)

const planExamples = "../../docs/examples/plans"

// planCommand runs gate among the example plans, with no terminal.
func planCommand(t *testing.T, home, stdin, args string) (stdout, stderr string, status int) {
	t.Helper()
	cmd := exec.Command(termtest.Binary(t), strings.Fields(args)...)
	var out, problems strings.Builder
	cmd.Dir, cmd.Env = planExamples, append(termtest.Env(home), "CLAUDE_CONFIG_DIR="+filepath.Join(home, "agent"))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &problems
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), problems.String(), cmd.ProcessState.ExitCode()
}

func TestCalibrateReportsAsJSON(t *testing.T) {
	out, _, status := planCommand(t, t.TempDir(), "\ufeff1. Fix the footer typo\r\n\r\n2. `git push`\r\n", "calibrate --transcript chat.jsonl --plan - --json --lang ja")
	var got struct {
		Decision, Stakes string
		Questions        []string
		Items            []struct{ Text, Origin, Quote string }
	}
	if err := json.Unmarshal([]byte(out), &got); err != nil || status != 0 {
		t.Fatal(status, err, out)
	}
	if got.Decision != "confirm" || got.Stakes != "unrecoverable" || got.Questions == nil || len(got.Items) != 2 ||
		got.Items[0].Text != "Fix the footer typo" || got.Items[0].Origin != "approved" || got.Items[1].Origin != "unapproved" {
		t.Errorf("got %s", out)
	}
}

func TestCalibrateFindsTheSessionAndSaysWhich(t *testing.T) {
	home := t.TempDir()
	dir, _ := filepath.Abs(planExamples)
	folder := filepath.Join(home, "agent", "projects", regexp.MustCompile(`[^a-zA-Z0-9]`).ReplaceAllString(dir, "-"))
	row := `{"type":"user","message":{"role":"user","content":"hello \u001b[2J"}}`
	if os.MkdirAll(folder, 0o700) != nil || os.WriteFile(filepath.Join(folder, "abc.jsonl"), []byte(row), 0o600) != nil {
		t.Fatal(folder)
	}
	for _, args := range []string{"--session --turns", "--session abc --turns", "--turns --session=ab"} {
		out, problems, _ := planCommand(t, home, "", "calibrate "+args)
		if !strings.HasPrefix(out, "hello ") || strings.Contains(out, "\x1b") || !strings.Contains(problems, "abc.jsonl") {
			t.Errorf("%s: got %q, %q", args, out, problems)
		}
	}
}

func TestPlanCommandsRefuseBadInput(t *testing.T) {
	for args, want := range map[string]string{
		"calibrate --plan plan.txt":                                            "--transcript",
		"calibrate --transcript chat.jsonl":                                    "--plan",
		"calibrate --transcript - --plan -":                                    "standard input",
		"calibrate --transcript none --plan plan.txt":                          "no such file",
		"calibrate --transcript chat.jsonl --plan -":                           "empty",
		"calibrate --session --turns":                                          "no transcript",
		"calibrate --transcript chat.jsonl --plan plan.txt --reconstruction -": "empty",
		"align aki.yaml":                                                       "A B",
		"align aki.yaml plan.txt":                                              "expected fields",
	} {
		if out, problems, status := planCommand(t, t.TempDir(), "", args); status != 2 || out != "" || !strings.Contains(problems, want) {
			t.Errorf("%s: status %d, %q, %q", args, status, out, problems)
		}
	}
}

func TestTheOneStepIsAnsweredAsACard(t *testing.T) {
	s := termtest.Gate(t, termtest.Options{Height: 40, Dir: planExamples}, "calibrate", "--transcript", "chat.jsonl", "--plan", "plan.txt")
	s.WaitFor("Assumption Cards", "You did not order this step")
	s.Read()
	s.Reply("n")
	s.WaitFor("Your answers", "Go ahead with the approved items")
	if status := s.Wait(); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestNoUnsharedValueReachesTheOutputOrTheJournal(t *testing.T) {
	home := t.TempDir()
	s := termtest.Gate(t, termtest.Options{Home: home, Dir: planExamples}, "align", "aki.yaml", "ben.yaml")
	s.WaitFor("Priority Toggle")
	s.Read()
	s.Reply("2")
	s.WaitFor("Settled", "Aki changes exit to “west”")
	s.Wait()
	seen := s.Raw()
	for _, args := range []string{"--json", "--lang ja", ""} {
		out, problems, _ := planCommand(t, home, "", "align aki.yaml ben.yaml "+args)
		seen += out + problems
	}
	err := filepath.WalkDir(home, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			t.Errorf("align wrote %s", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, private := range []string{"birthday", "before", "budget", "3,000"} {
		if strings.Contains(seen, private) {
			t.Errorf("%q was shown", private)
		}
	}
}
