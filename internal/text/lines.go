package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// ErrLongLine means that a line is over a [Lines] reader's limit.
var ErrLongLine = errors.New("line too long")

// Lines streams the lines of a file in any encoding that [Decode] takes. It
// reads no further than it must, so it can answer a pipe line by line.
type Lines struct {
	in      *bufio.Reader
	limit   int
	sniffed bool
	line    []byte
	// Number is the number of the line last returned, from 1.
	Number int
}

const lineBuffer = 64 << 10

// NewLines returns a reader of lines of at most limit bytes.
func NewLines(r io.Reader, limit int) *Lines {
	return &Lines{in: bufio.NewReaderSize(r, lineBuffer), limit: limit}
}

// Next returns the next line without its end, valid until the next call, or
// [io.EOF]. After [ErrLongLine] or [ErrEncoding] it can go on to the next line.
func (l *Lines) Next() ([]byte, error) {
	if !l.sniffed {
		l.sniff()
	}
	l.line = l.line[:0]
	size := 0
	for {
		part, err := l.in.ReadSlice('\n')
		if size += len(part); size <= l.limit+len("\r\n") {
			l.line = append(l.line, part...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if err != nil && (size == 0 || !errors.Is(err, io.EOF)) {
			return nil, err
		}
		l.Number++
		line := bytes.TrimRight(l.line, "\r\n")
		if size > len(l.line) || len(line) > l.limit {
			return nil, ErrLongLine
		}
		return Decode(line)
	}
}

func (l *Lines) sniff() {
	l.sniffed = true
	// Errors come back from the read that follows.
	_, _ = l.in.Peek(2)
	head, _ := l.in.Peek(l.in.Buffered())
	if wide := sniffUTF16(head); wide != nil {
		l.in = bufio.NewReaderSize(wide.NewDecoder().Reader(l.in), lineBuffer)
	}
}
