package shell

import (
	"strings"
	"testing"
)

func TestAnExcerptIsNotAnEdit(t *testing.T) {
	repo, env := app(t)
	repo.Write(strings.Repeat("a line\n", 100), "long.txt")
	through := func(filters ...string) (commands []string) {
		for _, filter := range filters {
			commands = append(commands, filter+" long.txt > t && mv t long.txt")
		}
		return commands
	}
	expect(t, env, "R36", through("head", "head -1", "tail -n 20", "head -n -90", "grep -v line", "grep -m1 a")...)
	expect(t, env, "auto", through("head -90", "tail -n +5", "grep -v absent")...)
	expect(t, env, "auto", "sed -i.bak -n 1p long.txt")
}

func TestGoRunIsLookedInto(t *testing.T) {
	repo, env := app(t)
	repo.Write("module example.com/app\n", "go.mod")
	for body, want := range map[string]string{
		`os.RemoveAll("drafts")`: "R36",
		`home, _ := os.UserHomeDir(); os.RemoveAll(filepath.Join(home, "Pictures"))`: "R36",
		"dir := `drafts`\nif err := os.RemoveAll(dir); err != nil { panic(err) }":    "R36",
		`os.RemoveAll(os.Args[1])`:                                    "R36",
		`exec.CommandContext(ctx, "git", "reset", "--hard").Run()`:    "R36",
		`db.ExecContext(ctx, "DROP TABLE users")`:                     "R36",
		`http.NewRequest(http.MethodDelete, url, nil)`:                "ask",
		`os.RemoveAll("dist"); os.WriteFile("gen.go", code, 0o644)`:   "notify",
		`dir, _ := os.MkdirTemp("", "x"); defer os.RemoveAll(dir)`:    "notify",
		"fmt.Println(`os.RemoveAll(\"/\")`) // os.RemoveAll(\"/\")":   "notify",
		`delete(m, k); list.Remove(e); exec.Command("git", "status")`: "notify",
	} {
		repo.Write("package main\nfunc main() {\n"+body+"\n}\n", "cmd/x/main.go")
		t.Run(body, func(t *testing.T) {
			expect(t, env, want, "go run cmd/x/main.go a", "go run -race ./cmd/x", "go run example.com/app/cmd/x")
		})
	}
	// A larger program is not judged by a helper that deletes whatever it is given.
	repo.Write("package main\nfunc drop(p string) { os.Remove(p) }\n", "cmd/x/main.go", "cmd/x/other.go")
	expect(t, env, "notify", "go run ./cmd/x", "go run golang.org/x/tools/cmd/stringer@latest")
	expect(t, env, "R36", `echo 'func main() { os.Create("notes.txt") }' > a.go && go run a.go`)
}

func TestFileToolsDoNotSlipIntoTheRepository(t *testing.T) {
	repo, env := app(t)
	link(t, repo, ".git/refs", "shortcut")
	for path, want := range map[string]string{
		".git/HEAD": "ask", ".git/refs/heads/main": "ask", ".git/refs/tags/new": "ask", "shortcut/heads/main": "ask",
		".git/info/attributes": "ask", "vendor/lib/.git": "ask", ".git/config": "R35", ".git/hooks/pre-push": "R35",
		".git/modules/lib/config": "R35", ".git/info/exclude": "auto", ".github/ci.yml": "auto", ".gitignore": "auto",
	} {
		if got := result(ReadFile(FileEdit, path, env)); got != want {
			t.Errorf("an edit of %s gives %s, want %s", path, got, want)
		}
		if got := result(ReadFile(FileOverwrite, path, env)); got == "auto" && want != got {
			t.Errorf("a write of %s proceeds", path)
		}
	}
}
