package shell

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestWhatAPatchAddsToAScriptIsRead(t *testing.T) {
	repo, env := app(t)
	repo.Write("echo hi\n", "hello.sh")
	repo.Write("print(1)\n", "hello.py")
	diff := func(name, added string) string {
		return "--- a/" + name + "\n+++ b/" + name + "\n@@ -1 +1,2 @@\n+" + added + "\n"
	}
	repo.Write(diff("hello.sh", "if true; then\n+rm notes.txt")+diff("hello.py", "os.remove('notes.txt')")+diff("new.sh", "rm notes.txt"), "grave.patch")
	repo.Write(diff("hello.sh", "echo bye")+diff("README.md", "rm notes.txt"), "mild.patch")
	built(t, repo)
	expect(t, env, "R36", "git apply grave.patch && bash hello.sh", "patch -p1 < grave.patch; python hello.py", "git apply grave.patch; sh new.sh",
		"apply_patch '*** Begin Patch\n*** Update File: hello.sh\n@@\n echo hi\n+rm notes.txt\n*** End Patch'; sh hello.sh")
	expect(t, env, "notify", "git apply grave.patch", "git apply mild.patch && bash hello.sh")
}

func TestTheProjectsTasksAreReadInAContainer(t *testing.T) {
	repo, env := app(t)
	repo.Write(`{"scripts": {"tidy": "prisma migrate reset --force", "build": "rm -rf dist && tsc && cp -r public dist", "test": "jest"}}`, "package.json")
	repo.Write("tidy:\n\tdropdb app\ntest:\n\tpytest > test.log\n", "Makefile")
	built(t, repo)
	expect(t, env, "R36", "docker compose exec app npm run tidy", "docker exec app make tidy")
	expect(t, env, "notify", "docker compose exec app npm run build", "docker compose run app npm test", "docker compose exec app make test")
}

func TestThePortsThatAProgramForwards(t *testing.T) {
	for command, want := range map[string]string{
		"ssh -fNL 6543:db.internal:5432 bastion -p 22":        "6543",
		"/usr/bin/ssh -L127.0.0.1:6543:db:5432 bastion":       "6543",
		"ssh -p 5432 bastion":                                 "",
		"kubectl -n shop port-forward svc/db 5432 8080:80":    "5432 8080",
		"kubectl logs 5432":                                   "",
		"socat TCP-LISTEN:6543,fork TCP:db.internal:postgres": "6543",
		"cloud-sql-proxy shop:asia:db --port=6543":            "6543",
		"cloud-sql-proxy shop:asia:db":                        "5432 3306 1433 27017",
		"docker-proxy -host-port 5432":                        "",
	} {
		if got := strings.Join(forwardedBy(strings.Fields(command)), " "); got != want {
			t.Errorf("%s forwards %q", command, got)
		}
	}
}

func TestAForwardedPortIsNotThisMachine(t *testing.T) {
	_, env := app(t)
	if _, err := exec.LookPath("ps"); err != nil {
		t.Skip(err)
	}
	// It only has the name of a tunnel.
	tunnel := exec.CommandContext(t.Context(), "sh")
	tunnel.Args = []string{"ssh", "-s", "--", "-L", "54329:db.internal:5432"}
	input, err := tunnel.StdinPipe()
	if err != nil || tunnel.Start() != nil {
		t.Fatal("cannot start sh", err)
	}
	t.Cleanup(func() { _, _ = input.Close(), tunnel.Wait() })
	for port, want := range map[string]string{"54329": "ask", "54328": "notify"} {
		url := "DATABASE_URL=postgres://localhost:" + port + "/app "
		expect(t, env, want, url+"prisma migrate deploy", url+"pytest", "curl -d a=1 http://localhost:"+port+"/items")
	}
}

func TestASecretIsFoundBeyondAVastFolder(t *testing.T) {
	repo, env := app(t)
	repo.Write("1\n", "a/0", "services/api/deploy/main.go")
	repo.Git("add", "services")
	repo.Write("STRIPE_KEY=abc123\n", "services/api/deploy/.env")
	built(t, repo)
	for i := range mostSearched {
		if err := os.Link(filepath.Join(repo.Dir, "a", strconv.Itoa(i/2)), filepath.Join(repo.Dir, "a", strconv.Itoa(i+1))); err != nil {
			t.Skip("no hard links here:", err)
		}
	}
	expect(t, env, "R35", "grep -r STRIPE .")
}

func TestTasksAreReadFromAManifestWithComments(t *testing.T) {
	repo, env := app(t)
	repo.Write("// ours\n"+`{"tasks": {"tidy": {"command": "rm notes.txt"}, "all": {"dependencies": ["tidy"]}, "hi": "echo hi",}}`, "deno.jsonc")
	repo.Write(`{"scripts": {"tidy": "rm notes.txt", /* bun allows this */}}`, "package.json")
	built(t, repo)
	expect(t, env, "R36", "deno task tidy", "deno task all", "bun run tidy")
	expect(t, env, "notify", "deno task hi")
}
