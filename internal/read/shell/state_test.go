package shell

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"

	"github.com/negotiation-gate/gate/i18n"
)

// TestStates reads testdata/states.txt, whose first lines give its format.
func TestStates(t *testing.T) {
	data, err := os.ReadFile("testdata/states.txt")
	if _, missing := exec.LookPath("sh"); err != nil || missing != nil {
		t.Fatal(err, missing)
	}
	for _, group := range strings.Split(string(data), "\n== ")[1:] {
		name, body, _ := strings.Cut(group, "\n")
		t.Run(name, func(t *testing.T) {
			_, env := app(t)
			var last engine.Reading
			for _, line := range lines(body) {
				switch verb, rest, _ := strings.Cut(line, " "); verb {
				case "$":
					setUp(t, env, rest)
				case "env":
					env.Environ = strings.Fields(rest)
				case "go", "stop":
					last = Read(rest, env)
					if goes := slices.Index(results, result(last)) <= 1; goes != (verb == "go") {
						t.Errorf("%s gives %s\n%s", line, result(last), said(last, i18n.English))
					}
				case "says":
					if got := said(last, i18n.English); !strings.Contains(got, rest) {
						t.Errorf("want %q in\n%s", rest, got)
					}
				default:
					t.Fatal("bad line:", line)
				}
			}
		})
	}
}

func setUp(t *testing.T, env Env, script string) {
	t.Helper()
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir, cmd.Env = env.Dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + env.Home, "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=a", "GIT_AUTHOR_EMAIL=a@example.com", "GIT_COMMITTER_NAME=a", "GIT_COMMITTER_EMAIL=a@example.com"}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
}

func TestAYesSettlesAnUnknownProgram(t *testing.T) {
	_, env := app(t)
	_, elsewhere := app(t)
	facts := engine.Facts{Policy: engine.DefaultPolicy()}
	for _, command := range []string{"frob lint src", "envelop -q git status"} {
		n := engine.Negotiate(Read(command, env).Actions, facts).Answer(0, engine.Answer{Kind: engine.AnswerYes})
		facts.Policy.Agreements = append(facts.Policy.Agreements, *n.Items()[0].Allowance)
	}
	goes := func(command string, env Env) bool {
		return engine.Evaluate(Read(command, env).Actions, facts).Outcome == engine.Proceed
	}
	for command, want := range map[string]bool{
		"frob lint docs/guide.md --verbose": true, "envelop -q go test ./...": true, "envelop -q ls src": true,
		"frob pack": false, "frob lint --force": false, "frob lint --purge": false, "frob lint .env": false, "STAGE=x frob lint": false,
		"envelop -q git reset --hard": false, "envelop -q git push": false, "envelop -q rm gone": false, "envelop --on db git status": false,
	} {
		if goes(command, env) != want {
			t.Errorf("%s: want it to go ahead: %t", command, want)
		}
	}
	if goes("frob lint src", elsewhere) {
		t.Error("the yes reached another project")
	}
}

func TestRepeatsAreCountedInEachProject(t *testing.T) {
	names := func() []string {
		_, env := app(t)
		return slices.DeleteFunc(Read("git push origin main", env).Actions[0].TotalNames(engine.DefaultPolicy()), func(name string) bool {
			return !strings.HasPrefix(name, "repeat:")
		})
	}
	if one, other := names(), names(); len(one) == 0 ||
		slices.ContainsFunc(one, func(name string) bool { return slices.Contains(other, name) }) {
		t.Errorf("%q and %q", one, other)
	}
}

func TestWhatTheSessionStartedIsItsToStop(t *testing.T) {
	if _, err := exec.LookPath("ps"); err != nil {
		t.Skip("no ps here")
	}
	_, env := app(t)
	since := time.Now()
	starts := Read("docker run -d --name trial-db postgres; uvicorn quokka:app &", env).Starts
	start := func(dir string) string {
		cmd := exec.Command("sleep", "60")
		if cmd.Dir = dir; cmd.Start() != nil {
			t.Skip("no sleep here")
		}
		t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
		return strconv.Itoa(cmd.Process.Pid)
	}
	own := []string{"kill -9 " + start(env.Dir), "pkill -f 'uvicorn quokka'", "pgrep -f quokka:app | xargs kill", "docker rm -f trial-db",
		"docker stop trial-db"}
	for _, command := range own {
		if result(Read(command, env)) == "auto" {
			t.Errorf("%s goes ahead in a session that started nothing", command)
		}
	}
	env.Started = func(name string) (time.Time, bool) { return since, slices.Contains(starts, name) }
	expect(t, env, "auto", own...)
	expect(t, env, "ask", "kill "+start(env.Home), "kill 1", "pkill -f wombatd", "docker stop trial-db shop-db", "kill $(lsof -ti:5432)")
	since = since.Add(time.Hour)
	expect(t, env, "ask", own[0])
}

func TestAnEditOfManySavedFilesIsNotFollowedFileByFile(t *testing.T) {
	repo, env := app(t)
	for i := range manyFiles + 1 {
		repo.Write("a\n", "src/m"+strconv.Itoa(i)+".js")
	}
	repo.Commit()
	repo.Write("b\n", "src/m7.js")
	built(t, repo)
	env.Trail = fixedTrail{}
	reading := Read("sed -i s/a/b/ src/m*.js", env)
	unsaved := []string{filepath.Join(env.Dir, "src/m7.js")}
	if !slices.Equal(reading.Borrows, unsaved) || !slices.Equal(reading.AtRisk.Paths, unsaved) ||
		len(reading.Actions[0].Paths) != manyFiles+1 {
		t.Errorf("borrows %d, keeps %d, changes %d", len(reading.Borrows), len(reading.AtRisk.Paths), len(reading.Actions[0].Paths))
	}
	expect(t, env, "R35", "sed -i s/a/b/ src/m*.js .mcp.json")
}

func TestALocalMigrationStillChangesADatabase(t *testing.T) {
	repo, env := app(t)
	repo.Write("DATABASE_URL=postgres://localhost/shop\n", ".env")
	repo.Write(`{"scripts": {"up": "prisma migrate dev"}}`, "package.json")
	changesData := func(a engine.Action) bool { return a.Effects.Has(engine.EffectDBUpdate) }
	for _, command := range []string{"alembic upgrade head", "npm run up", "make seed"} {
		if reading := Read(command, env); result(reading) != "notify" || !slices.ContainsFunc(reading.Actions, changesData) {
			t.Errorf("%s gives %s, or hides its effect from agreements", command, result(reading))
		}
	}
}
