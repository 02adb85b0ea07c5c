package i18n

import (
	"errors"
	"os"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// failure is an error that can be told in either language.
type failure struct {
	text  engine.Text
	cause error
}

func (f *failure) Error() string { return Printer{}.Text(f.text) }
func (f *failure) Unwrap() error { return f.cause }

// Fail returns an error that [Printer.Error] tells in its own language.
func Fail(t engine.Text) error { return &failure{text: t} }

// Wrap is like [Fail], with cause filling the placeholder {cause}.
func Wrap(t engine.Text, cause error) error {
	return &failure{t.With("cause", Describe(cause)), cause}
}

// Describe returns what an error says, as a text.
func Describe(err error) engine.Text {
	if f, ok := errors.AsType[*failure](err); ok {
		return f.text
	}
	// Any relative path can meet this, and the system's own words do not name the cause.
	if call, ok := errors.AsType[*os.SyscallError](err); ok && call.Syscall == "getwd" && errors.Is(call, os.ErrNotExist) {
		return engine.Say("cli.directory_gone")
	}
	return engine.Verbatim(err.Error())
}

// Error prints an error. One from outside the Gate keeps its own words.
func (p Printer) Error(err error) string {
	t := Describe(err)
	if t.Words != "" && !p.raw {
		return text.SafeLines(t.Words)
	}
	return p.Text(t)
}
