package term

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/cancelreader"
	xterm "golang.org/x/term"
)

// Say prints one line.
func (t *Terminal) Say(line string) error {
	_, err := io.WriteString(t.out, line+"\n")
	return err
}

// Ask is AskText for an answer. A paste is no answer, so a line that holds one
// comes back empty, on any terminal that marks pastes.
func (t *Terminal) Ask(ctx context.Context, prompt string) (string, error) {
	if marksPastes() {
		_, _ = io.WriteString(t.out, ansi.SetModeBracketedPaste) // A dead terminal fails the read.
		defer func() { _, _ = io.WriteString(t.out, ansi.ResetModeBracketedPaste) }()
	}
	line, err := t.AskText(ctx, prompt)
	start, end := strings.LastIndex(line, ansi.BracketedPasteStart), strings.LastIndex(line, ansi.BracketedPasteEnd)
	if start < 0 && end < 0 {
		return line, err
	}
	if start > end {
		// Its other lines carry no mark, and may still be on their way.
		_, err = t.readRaw(ctx, "", skipPaste)
	}
	return "", err
}

// marksPastes is false where the request for marks could be printed as it is.
func marksPastes() bool {
	name := os.Getenv("TERM")
	return name != "" && name != "dumb"
}

// AskText discards what was typed ahead, prints the prompt and reads a line.
// The error is ErrInterrupted, ErrClosed or the context's cause.
func (t *Terminal) AskText(ctx context.Context, prompt string) (string, error) {
	if err := t.Flush(); err != nil {
		return "", err
	}
	return t.ReadLine(ctx, prompt)
}

// ReadLine is AskText for a line that approves nothing, and so may be typed ahead.
func (t *Terminal) ReadLine(ctx context.Context, prompt string) (string, error) {
	line, err := t.read(ctx, prompt, readLine)
	if err != nil {
		_ = t.Say("") // Whatever comes next should not continue the prompt's line.
	}
	return line, err
}

// AskSecret is AskText without the echo.
func (t *Terminal) AskSecret(ctx context.Context, prompt string) (string, error) {
	if err := t.Flush(); err != nil {
		return "", err
	}
	secret, err := t.readRaw(ctx, prompt, readLine)
	return secret, errors.Join(err, t.Say(""))
}

// readRaw is read with no echo, and no waiting for the end of a line.
func (t *Terminal) readRaw(ctx context.Context, prompt string, take func(io.Reader) (string, error)) (string, error) {
	fd := int(t.in.Fd())
	state, err := xterm.MakeRaw(fd)
	if err != nil {
		return "", err
	}
	taken, err := t.read(ctx, prompt, take)
	return taken, errors.Join(err, xterm.Restore(fd, state))
}

func (t *Terminal) read(ctx context.Context, prompt string, take func(io.Reader) (string, error)) (string, error) {
	ctx, stop := watchSignals(ctx)
	defer stop(nil)
	in, err := cancelreader.NewReader(t.in)
	if err != nil {
		return "", err
	}
	defer func() { _ = in.Close() }()
	defer context.AfterFunc(ctx, func() { in.Cancel() })()

	if _, err := io.WriteString(t.out, prompt); err != nil {
		return "", ErrClosed
	}
	line, err := take(in)
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	return line, err
}

const interrupt, endOfInput, backspace, eraseLine, del = 0x03, 0x04, 0x08, 0x15, 0x7f

// skipPaste reads to the end of a paste, and keeps none of it.
func skipPaste(in io.Reader) (string, error) {
	const mark = ansi.BracketedPasteEnd
	for b, last := make([]byte, 1), ""; last != mark; {
		if _, err := io.ReadFull(in, b); err != nil {
			return "", ErrClosed
		}
		if b[0] == interrupt {
			return "", ErrInterrupted
		}
		last = last[max(0, len(last)+1-len(mark)):] + string(b)
	}
	return "", nil
}

// readLine reads a byte at a time, so that it takes nothing meant for the next reader.
// It does the little editing that raw mode needs; otherwise the terminal has done it.
func readLine(in io.Reader) (string, error) {
	var line []byte
	for b := make([]byte, 1); ; {
		if _, err := io.ReadFull(in, b); err != nil {
			return "", ErrClosed
		}
		switch b[0] {
		case '\n', '\r':
			return strings.ToValidUTF8(string(line), string(utf8.RuneError)), nil
		case interrupt:
			return "", ErrInterrupted
		case endOfInput:
			return "", ErrClosed
		case backspace, del:
			_, size := utf8.DecodeLastRune(line)
			line = line[:len(line)-size]
		case eraseLine:
			line = line[:0]
		default:
			line = append(line, b[0])
		}
	}
}
