package term

import (
	"bufio"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

const interrupt, endOfInput, backspace, eraseLine, escape, del = 0x03, 0x04, 0x08, 0x15, 0x1b, 0x7f

// answerLine is a line being typed in raw mode.
type answerLine struct {
	echo  io.Writer
	runes []rune
	// stray is set if any of the runes was pasted or came early.
	stray, inPaste  bool
	opened, typedAt time.Time
}

// readAnswer reads a line from a terminal in raw mode. A paste of several lines is one line.
func readAnswer(from io.Reader, echo io.Writer) (string, error) {
	in, line := bufio.NewReaderSize(from, draw.FieldLimit), answerLine{echo: echo, opened: time.Now()}
	for {
		waiting := in.Buffered() > 0
		r, _, err := in.ReadRune()
		switch {
		case err != nil, r == endOfInput:
			return "", ErrClosed
		case r == interrupt:
			return "", ErrInterrupted
		case r == escape:
			line.skipSequence(in)
		case r == backspace, r == del:
			line.erase(1)
		case r == eraseLine:
			line.erase(len(line.runes))
		case r != '\r' && r != '\n':
			line.add(r)
		case line.inPaste || in.Buffered() > 0:
			line.add(' ')
			line.stray = true
		case line.stray || len(line.runes) > 0 && (waiting || time.Since(line.typedAt) < draw.KeyGap):
			return string(line.runes), draw.ErrStray
		default:
			return string(line.runes), nil
		}
	}
}

func (l *answerLine) add(r rune) {
	if unicode.IsControl(r) {
		r = ' '
	}
	_, _ = io.WriteString(l.echo, draw.Clean(string(r))) // A dead terminal fails the read.
	l.runes, l.typedAt = append(l.runes, r), time.Now()
	l.stray = l.stray || l.inPaste || time.Since(l.opened) < draw.Settling
}

func (l *answerLine) erase(count int) {
	kept := max(len(l.runes)-count, 0)
	_, _ = io.WriteString(l.echo, strings.Repeat("\b \b", text.Width(draw.Clean(string(l.runes[kept:])))))
	l.runes, l.stray = l.runes[:kept], l.stray && kept > 0
}

// skipSequence drops an arrow key or the like, and notes the marks around a paste.
func (l *answerLine) skipSequence(in *bufio.Reader) {
	rest, _ := in.Peek(in.Buffered())
	sequence, _, size, _ := ansi.DecodeSequence("\x1b"+string(rest), ansi.NormalState, nil)
	_, _ = in.Discard(size - 1) // It is already in the buffer.
	l.inPaste = sequence == ansi.BracketedPasteStart || l.inPaste && sequence != ansi.BracketedPasteEnd
}
