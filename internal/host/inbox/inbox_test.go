package inbox

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
)

const askers = 50

func open(t testing.TB, a Address) *Server {
	t.Helper()
	s, err := a.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

type outcome struct {
	reply engine.Reply
	err   error
}

func ask(ctx context.Context, k *Asker, session string) <-chan outcome {
	done := make(chan outcome, 1)
	go func() {
		reply, err := k.Ask(ctx, engine.Prompt{Session: session})
		done <- outcome{reply, err}
	}()
	return done
}

func echo(w *Waiting) error {
	return w.Answer(engine.Reply{Answer: engine.Answer{Kind: engine.AnswerEdit, Text: w.Session}})
}

func TestWithNoInboxThereIsNobodyAndNothingIsCreated(t *testing.T) {
	dir := t.TempDir()
	if got := <-ask(t.Context(), In(dir).Asker(), ""); !errors.Is(got.err, gate.ErrNobody) {
		t.Fatalf("got %+v", got)
	}
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		t.Errorf("created %v", entries)
	}
}

// crowd has every asker wait at once, answers them in a random order, and returns
// the longest time that an answer took to arrive.
func crowd(t testing.TB, a Address, s *Server) (slowest time.Duration) {
	var sent, received [askers]time.Time
	var group sync.WaitGroup
	for i := range askers {
		group.Go(func() {
			got := <-ask(t.Context(), a.Asker(), strconv.Itoa(i))
			received[i] = time.Now()
			if got.err != nil || got.reply.Answer.Text != strconv.Itoa(i) || got.reply.Where != Where {
				t.Errorf("asker %d got %+v", i, got)
			}
		})
	}
	var waiting []*Waiting
	for range askers {
		waiting = append(waiting, <-s.Arrivals())
	}
	for _, n := range rand.Perm(askers) {
		i, _ := strconv.Atoi(waiting[n].Session)
		sent[i] = time.Now()
		if err := echo(waiting[n]); err != nil {
			t.Error(err)
		}
	}
	group.Wait()
	for i := range askers {
		slowest = max(slowest, received[i].Sub(sent[i]))
	}
	return slowest
}

func TestFiftyAskersEachGetTheirOwnAnswer(t *testing.T) {
	short, err := os.MkdirTemp("", "g")
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(short)
	for name, dir := range map[string]string{"short": short, "too long for a socket": filepath.Join(short, strings.Repeat("deep", 40))} {
		t.Run(name, func(t *testing.T) { crowd(t, In(dir), open(t, In(dir))) })
	}
}

func BenchmarkFiftyAskers(b *testing.B) {
	a := In(b.TempDir())
	s := open(b, a)
	var slowest time.Duration
	for b.Loop() {
		slowest = max(slowest, crowd(b, a, s))
	}
	b.ReportMetric(float64(slowest.Microseconds())/1000, "ms/slowest-answer")
}

func TestOnlyOneInboxIsOpenAtATime(t *testing.T) {
	a := In(t.TempDir())
	first := open(t, a)
	if _, err := a.Open(); !errors.Is(err, ErrAlreadyOpen) || !a.IsOpen() {
		t.Fatalf("second inbox: %v; first still open: %t", err, a.IsOpen())
	}
	first.Close()
	if a.IsOpen() {
		t.Error("open after Close")
	}
	open(t, a)
}

func TestAStaleSocketIsNobodyAndIsReplaced(t *testing.T) {
	a := In(t.TempDir())
	open(t, a).Close()
	listener, _, err := a.listen()
	if err != nil {
		t.Fatal(err)
	}
	listener.(*net.UnixListener).SetUnlinkOnClose(false)
	listener.Close()
	if got := <-ask(t.Context(), a.Asker(), ""); !errors.Is(got.err, gate.ErrNobody) {
		t.Fatalf("got %+v", got)
	}
	if open(t, a); !a.IsOpen() {
		t.Error("not open")
	}
}

func TestAnInboxThatClosesIsNeverAYes(t *testing.T) {
	a := In(t.TempDir())
	s, k := open(t, a), a.Asker()
	during := ask(t.Context(), k, "")
	<-s.Arrivals()
	s.Close()
	for _, got := range []outcome{<-during, <-ask(t.Context(), k, "")} {
		if got.err != nil || got.reply.Answer.Kind != engine.AnswerClosed {
			t.Errorf("got %+v", got)
		}
	}
}

func TestAQuestionGoesWithItsAsker(t *testing.T) {
	a := In(t.TempDir())
	s := open(t, a)
	ctx, cancel := context.WithCancel(t.Context())
	done := ask(ctx, a.Asker(), "")
	w := <-s.Arrivals()
	cancel()
	<-w.Gone()
	if got := <-done; !errors.Is(got.err, context.Canceled) || echo(w) == nil {
		t.Errorf("got %+v, or a late answer was taken", got)
	}
}

func TestQuestionsOfOneRequestShareAThread(t *testing.T) {
	a := In(t.TempDir())
	s, k := open(t, a), a.Asker()
	var threads []string
	for _, asker := range []*Asker{k, k, a.Asker()} {
		done := ask(t.Context(), asker, "")
		w := <-s.Arrivals()
		threads = append(threads, w.Thread)
		if err := errors.Join(echo(w), (<-done).err); err != nil || w.Expires.IsZero() {
			t.Fatal(err, w.Expires)
		}
	}
	if threads[0] != threads[1] || threads[1] == threads[2] {
		t.Errorf("threads %q", threads)
	}
}

func TestAFolderThatOthersCanEnterIsNotTrusted(t *testing.T) {
	a := In(t.TempDir())
	if runtime.GOOS == "windows" || a.tooDeep() {
		t.Skip("the socket's folder is not the address")
	}
	open(t, a)
	if err := os.Chmod(string(a), 0o777); err != nil {
		t.Fatal(err)
	}
	if a.IsOpen() {
		t.Error("trusted")
	}
}

func FuzzReceive(f *testing.F) {
	f.Add([]byte(`{"version":1,"reply":{"answer":{"kind":"yes"}}}`))
	f.Add([]byte(`{"version":2,"reply":{"answer":{"kind":"yes"}}}`))
	f.Add([]byte(`{"version":1,"question":{"thread":`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, _ := receive(bytes.NewReader(data)); m.Version != version && (m.Reply != nil || m.Question != nil) {
			t.Errorf("read a message of version %d", m.Version)
		}
	})
}

func TestAnInboxThatOnlyListensDoesNotRespond(t *testing.T) {
	a := In(t.TempDir())
	server := open(t, a)
	if !a.Responds() {
		t.Error("a running inbox did not respond")
	}
	server.Close()
	// So it is with a suspended one: the system takes the connection, and nobody reads it.
	listener, remove, err := a.listen()
	if err != nil {
		t.Fatal(err)
	}
	defer remove()
	defer listener.Close()
	if !a.IsOpen() || a.Responds() {
		t.Error("it was not open, or it responded")
	}
}
