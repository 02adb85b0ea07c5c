package document

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// MaxSize is the most bytes that a request, policy or specimen file may hold.
const MaxSize = 16 << 20

// ReadFile reads a whole file, refusing one over [MaxSize] before reading it.
// A missing file's error matches [fs.ErrNotExist].
func ReadFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, Unreadable(path, err)
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil || info.Size() == 0 {
		return ReadAll(path, f)
	}
	if info.Size() > MaxSize {
		return nil, TooLarge(path)
	}
	// With the size known, the file is held once.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(f, MaxSize+1))
	return withinLimit(path, data.Bytes(), err)
}

// ReadAll reads a stream, giving up as soon as it passes [MaxSize].
func ReadAll(name string, r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	return withinLimit(name, data, err)
}

func withinLimit(name string, data []byte, err error) ([]byte, error) {
	if err != nil {
		return nil, Unreadable(name, err)
	}
	if len(data) > MaxSize {
		return nil, TooLarge(name)
	}
	return data, nil
}

// TooLarge returns the error for input over [MaxSize].
func TooLarge(name string) error {
	return located(name, 0, "", i18n.Msg("input.too_large", i18n.Arg("limit", "16 MiB")))
}

// BadEncoding returns the error for input in no encoding that can be read.
func BadEncoding(name string) error { return located(name, 0, "", engine.Say("input.encoding")) }

// Unreadable returns the error for a file that could not be opened or read.
func Unreadable(name string, err error) error {
	var cause engine.Key
	switch {
	case errors.Is(err, fs.ErrNotExist):
		cause = "input.no_file"
	case errors.Is(err, fs.ErrPermission):
		cause = "input.no_permission"
	case errors.Is(err, syscall.EISDIR):
		cause = "input.is_folder"
	}
	if cause != "" {
		err = i18n.Wrap(engine.Say(cause), err)
	}
	return i18n.Wrap(i18n.Msg("input.unreadable", i18n.Arg("file", name)), err)
}
