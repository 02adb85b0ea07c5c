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

	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// Say prints one line.
func (t *Terminal) Say(line string) error {
	_, err := io.WriteString(t.out, line+"\n")
	return err
}

// Ask is AskText for an answer. It echoes and edits the line itself, because only the timing
// of the keys tells typing from an unmarked paste. A stray line comes with [draw.ErrStray].
func (t *Terminal) Ask(ctx context.Context, prompt string) (string, error) {
	if marksPastes() {
		_, _ = io.WriteString(t.out, ansi.SetModeBracketedPaste) // A dead terminal fails the read.
		defer func() { _, _ = io.WriteString(t.out, ansi.ResetModeBracketedPaste) }()
	}
	line, err := t.readRaw(ctx, prompt, func(in io.Reader) (string, error) { return readAnswer(in, t.out) })
	_ = t.Say("") // Whatever comes next should not continue the prompt's line.
	return line, err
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
	secret, err := t.readRaw(ctx, prompt, func(in io.Reader) (string, error) { return readAnswer(in, io.Discard) })
	if errors.Is(err, draw.ErrStray) {
		err = nil // A password manager pastes.
	}
	return secret, errors.Join(err, t.Say(""))
}

// readRaw is read with nothing typed ahead, no echo, and no waiting for the end of a line.
func (t *Terminal) readRaw(ctx context.Context, prompt string, take func(io.Reader) (string, error)) (string, error) {
	fd := int(t.in.Fd())
	state, err := xterm.MakeRaw(fd)
	if err != nil {
		return "", err
	}
	defer func() { _ = xterm.Restore(fd, state) }() // It fails only on a terminal that has gone.
	if err := t.Flush(); err != nil {
		return "", err
	}
	return t.read(ctx, prompt, take)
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

// readLine reads a line that the terminal has edited. It takes a byte at a time, so as to
// leave what is meant for the next reader.
func readLine(in io.Reader) (string, error) {
	var line []byte
	for b := make([]byte, 1); ; line = append(line, b[0]) {
		if _, err := io.ReadFull(in, b); err != nil {
			return "", ErrClosed
		}
		if b[0] == '\n' {
			return strings.ToValidUTF8(strings.TrimSuffix(string(line), "\r"), string(utf8.RuneError)), nil
		}
	}
}
