package wire

import (
	"bytes"
	"io"
)

// List writes a JSON array an item to a line, so that a long one is never held whole.
type List[T any] struct {
	w      io.Writer
	opened bool
}

// NewList returns a list that writes nothing until it is added to or closed.
func NewList[T any](w io.Writer) *List[T] { return &List[T]{w: w} }

// Add writes one item.
func (l *List[T]) Add(item T) error {
	line := bytes.NewBufferString("[\n")
	if l.opened {
		line = bytes.NewBufferString(",\n")
	}
	if err := WriteLine(line, item); err != nil {
		return err
	}
	l.opened = true
	_, err := l.w.Write(bytes.TrimSuffix(line.Bytes(), []byte("\n")))
	return err
}

// Close ends the array.
func (l *List[T]) Close() error {
	end := "[]\n"
	if l.opened {
		end = "\n]\n"
	}
	_, err := io.WriteString(l.w, end)
	return err
}
