//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/test/fixture"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

const checkout = "../../.."

// pages returns the text of the README and of each page of the manual, by path.
func pages(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(checkout, "docs", "*.md"))
	nested, _ := filepath.Glob(filepath.Join(checkout, "docs", "*", "*.md"))
	all := map[string]string{}
	for _, path := range slices.Concat(paths, nested, []string{filepath.Join(checkout, "README.md")}) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all[path] = string(data)
	}
	return all
}

// commandsIn returns the lines of a page's sh blocks, and the prompted lines of its console blocks.
func commandsIn(page string) []string {
	var commands []string
	for _, block := range regexp.MustCompile("(?s)```(sh|console)\n(.*?)```").FindAllStringSubmatch(page, -1) {
		for line := range strings.Lines(strings.NewReplacer("\\\n", "", "|\n", "|").Replace(block[2])) {
			if command, prompted := strings.CutPrefix(line, "$ "); prompted || block[1] == "sh" {
				commands = append(commands, strings.TrimSpace(command))
			}
		}
	}
	return commands
}

// Each page's gate commands run in order, in a scratch repository with a scratch home.
func TestTheManualsCommandsRunAsWritten(t *testing.T) {
	runsGate := regexp.MustCompile(`(^|\| *)gate( |$)`)
	path := "PATH=" + filepath.Dir(termtest.Binary(t)) + string(os.PathListSeparator) + os.Getenv("PATH")
	for name, page := range pages(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			repo := fixture.New(filepath.Join(home, "project"))
			if err := os.CopyFS(filepath.Join(repo.Dir, "docs", "examples"), os.DirFS(filepath.Join(checkout, "docs", "examples"))); err != nil || repo.Err != nil {
				t.Fatal(err, repo.Err)
			}
			o := termtest.Options{Home: home, Dir: repo.Dir, Env: []string{path}}
			for _, command := range commandsIn(page) {
				if folder, ok := strings.CutPrefix(command, "cd docs/"); ok {
					o.Dir = filepath.Join(repo.Dir, "docs", folder)
				} else if export, ok := strings.CutPrefix(command, "export "); ok {
					o.Env = append(o.Env, strings.Fields(export)[0])
				} else if runsGate.MatchString(command) {
					runAsWritten(t, o, command)
				}
			}
		})
	}
}

// runAsWritten passes a command that succeeds, or that needs a person and shows
// them a screen when there is one.
func runAsWritten(t *testing.T, o termtest.Options, command string) {
	cmd := detached("sh", "-c", command)
	cmd.Dir, cmd.Env = o.Dir, termtest.Env(o.Home, o.Env...)
	out, err := cmd.CombinedOutput()
	if err == nil {
		return
	}
	t.Logf("%s\n%s", command, out)
	s := termtest.Start(t, o, exec.Command("sh", "-c", command))
	s.WaitFor("ctrl+l")
	s.Press(termtest.CtrlC)
	s.Wait()
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)
	all := pages(t)
	for name, page := range all {
		for _, found := range link.FindAllStringSubmatch(page, -1) {
			target, anchor := name, found[2]
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(name), found[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", name, err)
			} else if anchor != "" && !slices.Contains(anchorsIn(all[target]), anchor) {
				t.Errorf("%s: %s has no heading #%s", name, target, anchor)
			}
		}
	}
}

// anchorsIn returns a page's headings as a link spells them.
func anchorsIn(page string) []string {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	var anchors []string
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.+)$`).FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}
