package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/test/fixture"
)

func TestWhatIsTooMuchToReadStops(t *testing.T) {
	_, env := app(t)
	expect(t, env, "R37",
		strings.Repeat("a", MaxCommand+1),
		strings.Repeat("( ", 200_000)+"ls",
		strings.Repeat("if ", 200_000),
		strings.Repeat("echo $(", 400)+strings.Repeat(")", 400),
		strings.Repeat("sudo ", 1000)+"ls",
		"a=xx;"+strings.Repeat("a=$a$a;", 60),
		"echo "+strings.Repeat("{a,b}", 40),
		"echo "+strings.Repeat("{a,", 20_000)+strings.Repeat("}", 20_000),
		"terraform "+strings.Repeat("run ", 20_000),
		"find . "+strings.Repeat("! ", 1000),
	)
}

func TestLongCommandsAreReadToTheEnd(t *testing.T) {
	_, env := app(t)
	var many strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&many, "echo %d && ", i)
	}
	expect(t, env, "auto", many.String()+"ls", "cat > new.txt <<EOF\n"+strings.Repeat("rm -rf ((\n", 90_000)+"EOF", "")
	expect(t, env, "R36", many.String()+"rm notes.txt", "for i in {1..300} notes.txt; do rm $i; done")
	if n := len(Read(many.String()+"ls", env).Actions); n > maxActions {
		t.Errorf("%d actions", n)
	}
}

func TestScriptsThatCallThemselvesEnd(t *testing.T) {
	repo, env := app(t)
	repo.Write("./again.sh", "again.sh")
	repo.Write(`{"scripts": {"a": "npm run b", "b": "npm run a"}}`, "package.json")
	repo.Write("X = $(X)\na: b\nb: a\n\t$(MAKE) a $(X)\n", "Makefile")
	expect(t, env, "notify", "./again.sh", "npm run a", "make")
}

// Every rule of the knowledge files must use a verb that the reader has.
func TestKnowledgeUsesKnownVerbs(t *testing.T) {
	env := Env{Dir: t.TempDir()}
	for _, name := range knowledge.Names() {
		if strings.HasPrefix(name, "names/") || strings.HasPrefix(name, "calls/") {
			continue
		}
		program := knowledge.Lookup(name)
		for _, rule := range program.Rules() {
			for _, s := range rule.Steps {
				r := newReader("", env)
				c := r.newCall("", r.rootScope())
				c.name, c.split = name, program.Split(nil)
				c.begin([]word{{text: name}}, c.scope)
				if c.perform(s); slices.ContainsFunc(c.step.findings, func(f finding) bool { return f.kind == unreadable }) {
					t.Errorf("[%s]: no verb %q %q", name, s.Verb, s.On)
				}
			}
		}
	}
}

func TestNoProgramFailsOnOddArguments(t *testing.T) {
	env := Env{Dir: t.TempDir()}
	for _, name := range knowledge.Names() {
		command := strings.ReplaceAll(`§; § ""; § - -- ""; § run -c ""; § exec $x; § -e "" -f "" a; a | § -i`, "§", Quote([]string{name}))
		if got := said(Read(command, env), i18n.English); strings.Contains(got, "The Gate failed") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	_, env := app(f)
	eachCase(f, func(want, command string) {
		if want != "R37" {
			f.Add(command)
		}
	})
	f.Fuzz(func(t *testing.T, command string) { readsWhole(t, command, env) })
}

func FuzzProjectFiles(f *testing.F) {
	files := [][3]string{
		{"package.json", "npm run a; pnpm -r a; frob", `{"scripts": {"a": "rm -r b"}, "dependencies": {"frob": "1"}}`},
		{"deno.jsonc", "deno task a", `{"tasks": {"a": {"command": "rm b", "dependencies": ["a"]},}}`},
		{"turbo.json", "turbo run a", `{"tasks": {"a": {"dependsOn": ["^b"]}}}`},
		{"pyproject.toml", "frob", "[project]\ndependencies = ['frob>=1']"},
		{"Makefile", "make a", "B := $(C) d\na: e\n\trm $(B) \\\n $@"},
		{"justfile", "just a", "b := 'c'\na *d: e\n  rm {{b}}"},
		{"compose.yaml", "docker compose exec a prisma migrate deploy", "services: {a: {environment: [DB_URL=x://b/c], env_file: .env}}"},
		{".env", "prisma migrate deploy; cut -d= -f1 .env; grep -r A .", "export A='b\nc'\nDATABASE_URL=postgres://db.example:1/${A}"},
		{"settings.py", "python manage.py migrate", `{"HOST": os.getenv("DB_HOST", "db.example")}`},
		{"a.bat", "./a.bat", "set A=b\r\nif exist %A% (del /q %A% ^\r\n) else for %%f in (*) do call :c %%f"},
		{"a.ps1", "pwsh a.ps1", "$a = 'b'; gci | % { ri \"$a/$_\" -Recurse }"},
		{"a.tcl", "tclsh a.tcl", "file delete {*}[glob *.txt]"},
		{"a.go", "go run a.go", "package main\nfunc main() { os.Remove(filepath.Join(`a`, \"b\")) }"},
		{"a.sql", "psql -f a.sql", "with a as (delete from b) select $$c$$; -- d"},
		{"a.patch", "git apply a.patch; sh b.sh", "--- a/b.sh\n+++ b/b.sh\n@@ -1 +1 @@\n+rm c"},
	}
	for i, file := range files {
		f.Add(uint8(i), file[2])
	}
	env := Env{Dir: f.TempDir()}
	f.Fuzz(func(t *testing.T, which uint8, content string) {
		file := files[int(which)%len(files)]
		path := filepath.Join(env.Dir, file[0])
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		defer os.Remove(path)
		readsWhole(t, file[1], env)
	})
}

func readsWhole(t *testing.T, command string, env Env) {
	r := newReader(command, env)
	r.disk.gitFailed = true // starting git would make each round slow
	r.top()
	actions := r.reading().Actions
	if len(actions) == 0 || len(actions) > maxActions {
		t.Fatalf("%d actions", len(actions))
	}
	for _, a := range actions {
		if a.Summary.IsZero() || a.Risk == 0 || a.Effects == 0 {
			t.Errorf("incomplete action %+v", a)
		}
		for _, card := range a.Assumptions {
			if card.Text.Key == "shellcard.fault" {
				t.Errorf("the reader failed: %s", card.Text.Args["name"].Words)
			}
		}
	}
}

func BenchmarkRead(b *testing.B) {
	_, env := app(b)
	for _, command := range []string{"git status", "cd src && grep -rn x . | head -3", "npm test", "git reset --hard"} {
		b.Run(command, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Read(command, env)
			}
		})
	}
}

func BenchmarkCommandSize(b *testing.B) {
	_, env := app(b)
	for _, n := range []int{30, 300, 3000} {
		var command strings.Builder
		for i := range n {
			fmt.Fprintf(&command, "x%d=%d; grep a README.md | sort > out$x%[1]d.txt\n", i, i)
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Read(command.String(), env)
			}
		})
	}
}

func BenchmarkRepositorySize(b *testing.B) {
	for _, n := range []int{100, 1000, 10_000} {
		repo := fixture.New(b.TempDir())
		for i := range n {
			repo.Write("x", fmt.Sprintf("src/%d/%d.go", i/20, i))
		}
		repo.Commit()
		built(b, repo)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Read("rm -rf src", Env{Dir: repo.Dir})
			}
		})
	}
}

// hugeCommands are as long as a command may be, and made of the smallest parts.
func hugeCommands() map[string]string {
	fill := func(start, format string) string {
		text := []byte(start)
		for i := 0; len(text) < MaxCommand-100; i++ {
			text = append(text, strings.ReplaceAll(format, "§", strconv.Itoa(i))...)
		}
		return string(text) + "ls"
	}
	return map[string]string{
		"list": fill("", "ls;"), "and": fill("", "a&&"), "or": fill("", "a||"), "pipe": fill("", "ls|"),
		"block": fill("{ ", "ls;") + ";}", "text": fill("sh -c '", "ls&&") + "'", "substitutions": fill("", "$(a)"),
		"redirections": fill("", ">a§ "), "operands": fill("rm ", "a§ "),
		"deletions": fill("", "rm a§;"), "strangers": fill("", "x§ a.b;"),
	}
}

func TestHugeCommandsStopCheaply(t *testing.T) {
	_, env := app(t)
	for name, command := range hugeCommands() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		reading := Read(command, env)
		runtime.ReadMemStats(&after)
		if got, spent := result(reading), (after.TotalAlloc-before.TotalAlloc)>>20; got != "R37" || spent > 80 {
			t.Errorf("%s gives %s and allocates %d MiB", name, got, spent)
		}
	}
}

func TestDataDoesNotCountAsWords(t *testing.T) {
	_, env := app(t)
	data := strings.Repeat("a b; c\n", 100_000)
	expect(t, env, "auto",
		"echo '"+data+"'", `echo "`+data+`"`, "ls # it's "+strings.Repeat("a ", 100_000),
		"cat <<-'E' > new.txt\n"+strings.Repeat("$a 'b\n", 100_000)+"\tE\nls",
		"git commit -m \"$(cat <<'E'\n\""+data+"E\n)\"",
	)
}

func BenchmarkHuge(b *testing.B) {
	_, env := app(b)
	for name, command := range hugeCommands() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Read(command, env)
			}
		})
	}
}

func TestALossAfterManyStepsIsKept(t *testing.T) {
	_, env := app(t)
	var many strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&many, "rm gone%d; ", i)
	}
	expect(t, env, "R36", many.String()+"rm notes.txt")
}
