package inbox

import (
	"context"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// ErrAlreadyOpen means that another inbox has this address.
var ErrAlreadyOpen = errors.New("an inbox is already open")

// Server is an open inbox.
type Server struct {
	arrivals chan *Waiting
	stop     context.CancelFunc
	release  func()
	running  sync.WaitGroup
}

// Open starts to take questions. Only one inbox is open at an address at a time.
func (a Address) Open() (*Server, error) {
	lock, err := a.claim()
	if err != nil {
		return nil, err
	}
	listener, remove, err := a.listen()
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{arrivals: make(chan *Waiting), stop: stop}
	s.release = sync.OnceFunc(func() {
		_ = listener.Close()
		s.running.Wait()
		close(s.arrivals)
		remove()
		_ = lock.Close()
	})
	s.running.Go(func() { s.accept(ctx, listener) })
	return s, nil
}

// Arrivals delivers each question once, and is closed with the server.
func (s *Server) Arrivals() <-chan *Waiting { return s.arrivals }

// Close ends every waiting question without an answer.
func (s *Server) Close() {
	s.stop()
	s.release()
}

func (s *Server) accept(ctx context.Context, listener net.Listener) {
	for ctx.Err() == nil {
		conn, err := listener.Accept()
		if err != nil {
			// Most likely out of descriptors, which come back as questions are answered.
			time.Sleep(10 * time.Millisecond)
			continue
		}
		s.running.Go(func() { s.serve(ctx, conn) })
	}
}

func (s *Server) serve(ctx context.Context, conn net.Conn) {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	m, err := receive(conn)
	if err != nil || m.Question == nil {
		_ = send(conn, message{})
		return
	}
	w := &Waiting{Question: *m.Question, conn: conn, gone: make(chan struct{})}
	s.running.Go(func() {
		// An asker says nothing more, so this ends when it hangs up.
		_, _ = io.Copy(io.Discard, conn)
		close(w.gone)
	})
	select {
	case s.arrivals <- w:
		<-w.gone
	case <-w.gone:
	}
}

// Waiting is a question whose asker waits for the answer.
type Waiting struct {
	Question
	conn net.Conn
	gone chan struct{}
}

// Gone is closed when the asker no longer waits, answered or not.
func (w *Waiting) Gone() <-chan struct{} { return w.gone }

// Answer sends the reply and hangs up, so a question takes one answer at most.
func (w *Waiting) Answer(reply engine.Reply) error {
	defer w.conn.Close()
	if err := w.conn.SetWriteDeadline(time.Now().Add(time.Second)); err != nil {
		return err
	}
	return send(w.conn, message{Reply: &reply})
}
