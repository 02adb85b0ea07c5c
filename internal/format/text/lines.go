package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

var (
	// ErrLongLine means that a line is over a [Lines] reader's limit.
	ErrLongLine = errors.New("line too long")
	// ErrEndlessLine means that such a line went on so long that reading was given up.
	ErrEndlessLine = errors.New("line never ends")
)

// Lines streams the lines of a file in any encoding that [Decode] takes. It
// reads no further than it must, so it can answer a pipe line by line.
type Lines struct {
	in    *bufio.Reader
	limit int
	line  []byte
	// afterCR is set when the last line ended with \r, which a \n may yet follow.
	afterCR bool
	// midLine is set while the rest of a long line has still to be skipped.
	midLine bool
	// Number is the number of the line last returned, from 1.
	Number int
}

const (
	lineBuffer = 64 << 10
	// mostSkipped is how far past the limit a long line's end is looked for.
	mostSkipped = 128 << 20
)

// NewLines returns a reader of lines of at most limit bytes.
func NewLines(r io.Reader, limit int) *Lines {
	return &Lines{in: bufio.NewReaderSize(Unmarked(r), lineBuffer), limit: limit}
}

// Next returns the next line without its end, valid until the next call, or
// [io.EOF]. After [ErrLongLine] or [ErrEncoding] it can go on to the next line.
func (l *Lines) Next() ([]byte, error) {
	if err := l.skipLongLine(); err != nil {
		return nil, err
	}
	l.line = l.line[:0]
	for ended := false; !ended; {
		part, end, err := l.part()
		if err != nil && (len(l.line) == 0 || !errors.Is(err, io.EOF)) {
			return nil, err
		}
		if ended = end || err != nil; len(l.line)+len(part) > l.limit {
			l.Number, l.midLine = l.Number+1, !ended
			return nil, ErrLongLine
		}
		l.line = append(l.line, part...)
	}
	l.Number++
	return Decode(l.line)
}

func (l *Lines) skipLongLine() error {
	for skipped := 0; l.midLine; {
		part, ended, err := l.part()
		if err != nil {
			return err
		}
		if skipped += len(part); skipped > mostSkipped {
			return ErrEndlessLine
		}
		l.midLine = !ended
	}
	return nil
}

// part takes what has arrived of the present line, and reports whether that ends it.
func (l *Lines) part() (part []byte, ended bool, err error) {
	if _, err := l.in.Peek(1); err != nil {
		return nil, false, err
	}
	arrived, _ := l.in.Peek(l.in.Buffered())
	if l.afterCR && arrived[0] == '\n' {
		l.afterCR = false
		_, err = l.in.Discard(1)
		return nil, false, err
	}
	part, _, _ = bytes.Cut(arrived, []byte("\n"))
	part, _, l.afterCR = bytes.Cut(part, []byte("\r"))
	_, err = l.in.Discard(min(len(part)+1, len(arrived)))
	return part, len(part) < len(arrived), err
}
