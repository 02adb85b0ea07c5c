package mcp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/negotiation-gate/gate/internal/format/document"
)

const (
	// Just over the limit, a request still gets an answer that names it.
	longestLine = 2 * document.MaxSize
	// lastAnswers is how long the calls under way may take once the input has ended.
	lastAnswers = 2 * time.Second
)

// stdio stands between the streams and the SDK, which by itself would end the session
// at one bad line, and drop its answers when a script closes the input.
type stdio struct {
	out        io.Writer
	writing    sync.Mutex
	unanswered atomic.Int64
}

func transport(in io.Reader, out io.Writer) mcp.Transport {
	s := &stdio{out: out}
	r, w := io.Pipe()
	go func() { w.CloseWithError(s.feed(in, w)) }()
	return &mcp.IOTransport{Reader: r, Writer: s, MaxLineLength: longestLine}
}

func (s *stdio) feed(in io.Reader, sdk io.Writer) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, longestLine)
	for lines.Scan() {
		line, to := bytes.TrimSpace(lines.Bytes()), sdk
		if len(line) == 0 {
			continue
		}
		message, err := jsonrpc.DecodeMessage(line)
		if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() {
			s.unanswered.Add(1)
		}
		if isBatch := line[0] == '[' && json.Valid(line); err != nil && !isBatch {
			line, to = []byte(`{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"Parse error"}}`), s
		}
		if _, err := to.Write(append(bytes.Clone(line), '\n')); err != nil {
			return err
		}
	}
	for end := time.Now().Add(lastAnswers); s.unanswered.Load() > 0 && time.Now().Before(end); {
		time.Sleep(5 * time.Millisecond)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return document.TooLarge("<stdin>")
	}
	return lines.Err()
}

// Write takes one whole message.
func (s *stdio) Write(data []byte) (int, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if message, err := jsonrpc.DecodeMessage(data); err == nil {
		if response, ok := message.(*jsonrpc.Response); ok && response.ID.IsValid() {
			defer s.unanswered.Add(-1)
		}
	}
	return s.out.Write(data)
}

// Close leaves the output open, as it is the caller's.
func (*stdio) Close() error { return nil }
