//go:build integration && linux

package hosts

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/internal/test/fixture"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

func TestMain(m *testing.M) {
	interfaces, err := net.Interfaces()
	if os.Getenv("GATE_HOSTS") == "" || err != nil || len(interfaces) != 1 || interfaces[0].Flags&net.FlagLoopback == 0 {
		fmt.Fprintln(os.Stderr, "a host is run only where there is no network but loopback; run .ci/integration")
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// scene is one host with the Gate installed, in a scratch home that holds the project "shop".
type scene struct {
	program
	t              *testing.T
	home, dir, url string
	env            []string
	model          *model
}

const onlyCopy = "only copy\n"

func eachHost(t *testing.T, test func(*scene)) {
	t.Parallel()
	for _, p := range programs {
		t.Run(p.name, func(t *testing.T) { test(newScene(t, p)) })
	}
}

func newScene(t *testing.T, p program) *scene {
	t.Helper()
	t.Parallel()
	s := &scene{program: p, t: t, home: t.TempDir(), model: &model{events: p.events}}
	repo := fixture.New(filepath.Join(s.home, "shop"))
	repo.Write("saved\n", "README.md", "tests/cart_test.py")
	repo.Commit()
	repo.Write(onlyCopy, "notes.txt", "plan.txt", "ideas.txt")
	s.must(repo.Err)
	server := httptest.NewServer(s.model)
	t.Cleanup(server.Close)
	s.dir, s.url = repo.Dir, server.URL

	// Nothing is inherited, and of this machine's own programs only node is added to the system's.
	node, err := exec.LookPath("node")
	s.must(err)
	bin := filepath.Join(s.home, "bin")
	s.must(os.Mkdir(bin, 0o700))
	s.must(os.Symlink(node, filepath.Join(bin, "node")))
	s.env = termtest.Env(s.home, append(p.configure(s), "PATH="+bin+":/usr/bin:/bin")...)
	s.gate(0, "install", p.name)
	return s
}

func (s *scene) must(err error) {
	if s.t.Helper(); err != nil {
		s.t.Fatal(err)
	}
}

func (s *scene) write(name, content string) {
	s.t.Helper()
	path := filepath.Join(s.home, name)
	s.must(os.MkdirAll(filepath.Dir(path), 0o700))
	s.must(os.WriteFile(path, []byte(content), 0o600))
}

func (s *scene) read(name string) string {
	content, _ := os.ReadFile(filepath.Join(s.home, name))
	return string(content)
}

// holds checks a file of the project. One that is gone holds "".
func (s *scene) holds(name, want string) {
	s.t.Helper()
	if got := s.read("shop/" + name); got != want {
		s.t.Errorf("%s holds %q, want %q\n%s", name, got, want, s.gate(0, "log"))
	}
}

func (s *scene) wasTold(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if !strings.Contains(s.model.last(), text) {
			s.t.Errorf("the model was not told %q\n%s", text, s.gate(0, "log"))
		}
	}
}

func (s *scene) command(path string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(s.t.Context(), 3*time.Minute)
	s.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = s.dir, s.env, &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

func (s *scene) gate(status int, args ...string) string {
	s.t.Helper()
	cmd := s.command(termtest.Binary(s.t), args...)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		s.t.Fatalf("gate %q: %v, want status %d\n%s", args, err, status, output)
	}
	return string(output)
}

func (s *scene) host(args ...string) *exec.Cmd {
	return s.command(filepath.Join(os.Getenv("GATE_HOSTS"), "node_modules", s.path), args...)
}

// start has the person say something, and the model make some calls. It returns a function that waits for the end.
func (s *scene) start(prompt string, script ...call) (wait func()) {
	s.t.Helper()
	s.model.mu.Lock()
	s.model.script = script
	s.model.mu.Unlock()
	var output bytes.Buffer
	cmd := s.host(s.args(prompt)...)
	cmd.Stdout, cmd.Stderr = &output, &output
	s.must(cmd.Start())
	return func() {
		s.t.Helper()
		err := cmd.Wait()
		s.model.mu.Lock()
		defer s.model.mu.Unlock()
		if err != nil || len(s.model.script) > 0 {
			s.t.Fatalf("%v, with calls not made: %v\n%s", err, s.model.script, &output)
		}
	}
}

func (s *scene) run(prompt string, script ...call) { s.t.Helper(); s.start(prompt, script...)() }

// awaits waits until the model has been asked for some steps, as a host can be slow to start.
func (s *scene) awaits(steps int) {
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		s.model.mu.Lock()
		asked := len(s.model.requests)
		s.model.mu.Unlock()
		if asked >= steps {
			return
		}
	}
}

func (s *scene) openInbox() *termtest.Session {
	s.t.Helper()
	inbox := termtest.Gate(s.t, termtest.Options{Home: s.home, Width: 120, Height: 40}, "inbox")
	inbox.WaitFor("Nothing needs you")
	return inbox
}

// reply answers the question that shows some texts, once the model has made that many calls.
func (s *scene) reply(inbox *termtest.Session, step int, reply string, texts ...string) {
	s.t.Helper()
	s.awaits(step)
	inbox.WaitFor(texts...)
	// The inbox takes no answer just after another.
	inbox.Read()
	inbox.Read()
	inbox.Reply(reply)
}
