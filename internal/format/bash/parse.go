// Package bash parses shell text within bounds, however long or deeply nested it is.
package bash

import (
	"errors"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Bounds on one text.
const (
	MaxFrames     = 4000   // the parser's own recursion
	maxStatements = 20_000 // one after another
	maxPieces     = 50_000 // words and operators
)

// The bounds that a text can pass.
var (
	ErrTooDeep = errors.New("nested too deeply")
	ErrTooLong = errors.New("too many statements or words")
)

// Parse returns the first statements of a text that has too many, with ErrTooLong.
func Parse(text string) (*syntax.File, error) {
	var file syntax.File
	end := affordable(text)
	in := &shallow{text: strings.NewReader(text[:end]), cut: end < len(text)}
	for stmt, err := range syntax.NewParser().StmtsSeq(in) {
		switch {
		case in.err != nil:
			// The parser is left to wind down; what it makes of the cut is dropped.
		case err != nil:
			in.err = err
		case len(file.Stmts) == maxStatements:
			in.err = ErrTooLong
		default:
			file.Stmts = append(file.Stmts, stmt)
		}
	}
	return &file, in.err
}

// shallow ends the input once the parser has recursed too far. The parser has
// no limit of its own, and a stack overflow cannot be recovered from.
type shallow struct {
	text *strings.Reader
	cut  bool // text is only the start
	// err, once set, ends the input.
	err error
}

func (s *shallow) Read(p []byte) (int, error) {
	if s.err == nil && s.cut && s.text.Len() == 0 {
		s.err = ErrTooLong
	}
	if s.err != nil {
		return 0, s.err
	}
	var frame [1]uintptr
	if s.text.Len() > 0 && s.text.Size() > int64(len(p)) && runtime.Callers(MaxFrames, frame[:]) > 0 {
		return 0, ErrTooDeep
	}
	return s.text.Read(p)
}

// affordable returns how much of a text holds maxPieces words and operators. Each
// costs the parser hundreds of bytes, and it cannot be asked how many it has built.
// The count is rough: a mistake costs time or a question, and never hides anything.
func affordable(text string) int {
	if len(text) <= maxPieces {
		return len(text)
	}
	var documents []string // the here-documents that start on this line
	var around []bool      // for each open bracket, whether it is in double quotes
	pieces, inQuotes, inWord := 0, false, false
	for i := 0; i < len(text); i++ {
		if pieces > maxPieces {
			return i
		}
		b, wasInWord := text[i], inWord
		inWord = false
		switch {
		case b == '\\':
			i++
			inWord = wasInWord
		case strings.HasPrefix(text[i:], "$(") || b == '(' && !inQuotes:
			around, inQuotes = append(around, inQuotes), false
			i += strings.IndexByte(text[i:], '(')
			pieces++
		case b == '"':
			inQuotes, inWord = !inQuotes, true
			pieces++
		case b == '$' || b == '`':
			inWord = true
			pieces++
		case inQuotes, b == ' ', b == '\t':
		case b == ')' && len(around) > 0:
			inQuotes, around = around[len(around)-1], around[:len(around)-1]
		case b == '\'':
			i += 1 + max(strings.IndexByte(text[i+1:], b), -1)
			pieces++
		case b == '#' && !wasInWord:
			comment, _, _ := strings.Cut(text[i:], "\n")
			i += len(comment) - 1
		case b == '\n':
			for _, delimiter := range documents {
				length, expansions := documentAt(text[i+1:], delimiter)
				if pieces += expansions; pieces > maxPieces {
					return i
				}
				i += length
			}
			documents = nil
		case strings.HasPrefix(text[i:], "<<<"):
			i += 2
			pieces++
		case strings.HasPrefix(text[i:], "<<"):
			rest := strings.TrimLeft(text[i+2:], "- \t")
			documents = append(documents, rest[:max(strings.IndexAny(rest, " \t\n;&|<>)"), 0)])
			i++
			pieces++
		case strings.IndexByte(";&|<>", b) >= 0:
			if i == 0 || text[i-1] != b {
				pieces++
			}
		default:
			if inWord = true; !wasInWord {
				pieces++
			}
		}
	}
	return len(text)
}

// documentAt returns the length of a here-document with its last line, and the number of expansions in it.
func documentAt(text, delimiter string) (length, expansions int) {
	end := strings.Trim(delimiter, `'"\`)
	for line := range strings.Lines(text) {
		if length += len(line); strings.Trim(line, "\t\n") == end {
			break
		}
	}
	if end == delimiter {
		expansions = strings.Count(text[:length], "$") + strings.Count(text[:length], "`")
	}
	return length, expansions
}
