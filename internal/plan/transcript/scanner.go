package transcript

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// scanner reads JSON without holding a value that is not wanted. The standard
// decoder buffers each whole string, and a tool result can be any size.
type scanner struct{ *input }

func (s scanner) take(c byte) bool {
	if next, ok := s.token(); !ok || next != c {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

func (s scanner) at(c byte) bool {
	next, ok := s.token()
	return ok && next == c
}

// sequence calls item for each element between a pair of brackets.
func (s scanner) sequence(closing byte, depth int, item func() error) error {
	if depth >= maxDepth {
		return errTooDeep
	}
	s.rest = s.rest[1:]
	if s.take(closing) {
		return nil
	}
	for {
		if err := item(); err != nil {
			return err
		}
		if s.take(closing) {
			return nil
		}
		if !s.take(',') {
			return errSyntax
		}
		if s.take(closing) {
			return nil
		}
	}
}

// object calls field for each key, with the scanner at its value. The key is
// valid until the value is read. A value that is not an object is skipped.
func (s scanner) object(depth int, field func(key []byte) error) error {
	if !s.at('{') {
		return s.skip(depth)
	}
	return s.sequence('}', depth, func() error {
		if !s.at('"') {
			return errSyntax
		}
		if err := s.quoted(s.key.reset()); err != nil {
			return err
		}
		if !s.take(':') {
			return errSyntax
		}
		return field(s.key.bytes)
	})
}

func (s scanner) skip(depth int) error {
	switch c, _ := s.token(); c {
	case '{':
		return s.object(depth, func([]byte) error { return s.skip(depth + 1) })
	case '[':
		return s.sequence(']', depth, func() error { return s.skip(depth + 1) })
	case '"':
		return s.quoted(nil)
	}
	_, err := s.literal()
	return err
}

// literal takes a number, true, false or null, and returns its first byte.
func (s scanner) literal() (first byte, err error) {
	first, _ = s.token()
	if strings.IndexByte("-0123456789tfn", first) < 0 {
		return 0, errSyntax
	}
	for s.fill() && strings.IndexByte(",]} \t\n", s.rest[0]) < 0 {
		s.rest = s.rest[1:]
	}
	return first, nil
}

// quoted takes the string that the scanner is at.
func (s scanner) quoted(into *words) error {
	s.rest = s.rest[1:]
	for s.fill() {
		n := plainRun(s.rest)
		into.add(s.rest[:n])
		if s.rest = s.rest[n:]; len(s.rest) == 0 {
			continue
		}
		if s.rest[0] == '\n' {
			break
		}
		if s.next() == '"' {
			return nil
		}
		if err := s.escape(into); err != nil {
			return err
		}
	}
	return errSyntax
}

// plainRun measures the bytes before the next quote, backslash or line end. It
// looks a window at a time, so that a string of many escapes stays linear.
func plainRun(b []byte) int {
	const near, window = 24, 256
	for i, c := range b[:min(len(b), near)] {
		if c == '"' || c == '\\' || c == '\n' {
			return i
		}
	}
	for start := 0; start < len(b); start += window {
		part := b[start:min(len(b), start+window)]
		n := len(part)
		for _, stop := range [...]byte{'\\', '"', '\n'} {
			if i := bytes.IndexByte(part[:n], stop); i >= 0 {
				n = i
			}
		}
		if n < len(part) {
			return start + n
		}
	}
	return len(b)
}

// next takes one byte. A line end is left, and like the end of input reads as 0.
func (s scanner) next() byte {
	if len(s.rest) == 0 && !s.fill() || s.rest[0] == '\n' {
		return 0
	}
	c := s.rest[0]
	s.rest = s.rest[1:]
	return c
}

func (s scanner) escape(into *words) error {
	c := s.next()
	if i := strings.IndexByte(`n"\/tbfr`, c); i >= 0 {
		if into != nil && c != 'r' {
			into.addRune(rune("\n\"\\/\t\b\f"[i]))
		}
		return nil
	}
	if c != 'u' {
		return errSyntax
	}
	digits := [...]byte{s.next(), s.next(), s.next(), s.next()}
	if into == nil {
		return nil
	}
	code, err := strconv.ParseUint(string(digits[:]), 16, 16)
	if err != nil {
		return errSyntax
	}
	r := rune(code)
	switch high := s.surrogate; {
	case r >= 0xD800 && r < 0xDC00:
		s.surrogate = r
		return nil
	case utf16.IsSurrogate(r):
		r = utf16.DecodeRune(high, r)
	case r == 0:
		r = utf8.RuneError
	}
	s.surrogate = 0
	into.addRune(r)
	return nil
}
