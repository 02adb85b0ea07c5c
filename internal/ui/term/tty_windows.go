package term

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// repliesAreBytes is false because Bubble Tea reads console events here, not bytes.
const repliesAreBytes = false

func openControlling() (in, out *os.File, err error) {
	if in, err = os.OpenFile("CONIN$", os.O_RDWR, 0); err != nil {
		return nil, nil, err
	}
	if out, err = os.OpenFile("CONOUT$", os.O_RDWR, 0); err != nil {
		return nil, nil, errors.Join(err, in.Close())
	}
	return in, out, nil
}

func flushInput(console *os.File) error {
	return windows.FlushConsoleInputBuffer(windows.Handle(console.Fd()))
}

func foreground(*os.File) bool { return true }
