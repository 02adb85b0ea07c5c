// Package transcript streams a person's own turns out of a conversation log: a
// session of Claude Code, Codex or Gemini CLI, chat messages as JSON or JSONL, or
// plain text with one turn a line. Assistant turns, tool results, summaries and side chains are
// skipped without being held in memory.
package transcript

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
)

const (
	maxSize  = 1 << 30
	maxDepth = 100
)

var (
	errTooLarge = i18n.Fail(i18n.Msg("input.too_large", i18n.Arg("limit", "1 GiB")))
	errTooDeep  = i18n.Fail(i18n.Msg("input.too_deep", i18n.N(maxDepth)))
	errEncoding = i18n.Fail(engine.Say("input.encoding"))
	errEmpty    = i18n.Fail(engine.Say("input.empty"))
	errSyntax   = i18n.Fail(engine.Say("transcript.syntax"))
	errNoRows   = i18n.Fail(engine.Say("transcript.no_rows"))
)

// Source is a transcript that has not been opened yet.
type Source struct {
	name string
	open func() (io.ReadCloser, error)
}

// File returns the transcript at path.
func File(path string) Source {
	return Source{path, func() (io.ReadCloser, error) { return os.Open(path) }}
}

// Stream returns the transcript that r holds. Errors call it name.
func Stream(name string, r io.Reader) Source {
	return Source{name, func() (io.ReadCloser, error) { return io.NopCloser(r), nil }}
}

// Inline returns a transcript that is already in memory.
func Inline(name, content string) Source {
	return Source{name, func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(content)), nil }}
}

// Turns calls each with the person's turns, oldest first. A cut-off last line is
// tolerated. A broken line anywhere else is an error, since it may have held a
// "don't".
func (s Source) Turns(each func(turn string)) error {
	r, err := s.open()
	if err != nil {
		return document.Unreadable(s.name, err)
	}
	defer r.Close()
	if f, ok := r.(*os.File); ok {
		if info, err := f.Stat(); err == nil && info.Size() > maxSize {
			return s.located(0, errTooLarge)
		}
	}
	in := newInput(r)
	err = read(in, func(words []byte) error {
		if !utf8.Valid(words) || bytes.IndexByte(words, 0) >= 0 {
			return errEncoding
		}
		if turn := Strip(string(words)); turn != "" {
			each(turn)
		}
		return nil
	})
	switch {
	case errors.Is(in.err, errTooLarge):
		return s.located(0, errTooLarge)
	case in.err != nil && !errors.Is(in.err, io.EOF):
		return document.Unreadable(s.name, in.err)
	case errors.Is(err, errEmpty), errors.Is(err, errNoRows):
		return s.located(0, err)
	case err != nil:
		return s.located(in.line, err)
	}
	return nil
}

func read(in *input, emit func([]byte) error) error {
	if _, ok := in.token(); !ok {
		return errEmpty
	}
	if body := afterPreamble(in.rest); len(body) > 0 && looksLikeJSON(body) {
		in.line, in.rest = in.line+bytes.Count(in.rest[:len(in.rest)-len(body)], []byte("\n")), body
		return (&rows{scanner: scanner{in}, emit: emit}).all()
	}
	return plainTurns(in, emit)
}

// afterPreamble skips a Markdown fence and // comments. Were the JSON after them
// taken for plain text, the assistant's words would pass for the person's.
func afterPreamble(head []byte) []byte {
	for bytes.HasPrefix(head, []byte("```")) || bytes.HasPrefix(head, []byte("//")) {
		_, head, _ = bytes.Cut(head, []byte("\n"))
		head = bytes.TrimLeft(head, " \t\n")
	}
	return head
}

// looksLikeJSON tells a document from a plain turn such as "[urgent] fix it".
func looksLikeJSON(head []byte) bool {
	next := bytes.TrimLeft(head[1:], " \t\n")
	opens := map[byte]string{'{': `"}`, '[': "{[]"}[head[0]]
	return opens != "" && (len(next) == 0 || strings.IndexByte(opens, next[0]) >= 0)
}

func (s Source) located(line int, problem error) error {
	where := engine.Say("input.in_file")
	if line > 0 {
		where = engine.Say("input.at").With("line", engine.Count(line))
	}
	return i18n.Fail(where.With("file", engine.Verbatim(s.name)).With("problem", i18n.Describe(problem)))
}

// sized fails once more than the limit has been read.
type sized struct {
	io.Reader
	read int64
}

func (s *sized) Read(p []byte) (int, error) {
	n, err := s.Reader.Read(p)
	if s.read += int64(n); s.read > maxSize {
		return 0, errTooLarge
	}
	return n, err
}
