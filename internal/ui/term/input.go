package term

import (
	"bytes"
	"os"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/negotiation-gate/gate/internal/ui/draw"
)

const (
	backgroundQuery = "\x1b]11;?\a"
	backgroundReply = "\x1b]11;"
	longestReply    = 64
)

// input tells of the end of input, which Bubble Tea would sit through for ever, keeps
// characters whole, and takes the reply about the background out from among the keys.
type input struct {
	*os.File
	closed     func()
	partial    []byte                // The start of a character whose end has yet to be read.
	background func(draw.Background) // Set while a reply is awaited.
	reply      []byte                // The part of it seen so far.
}

func (in *input) Read(p []byte) (int, error) {
	held := copy(p, in.partial)
	n, err := in.File.Read(p[held:])
	n = in.holdPartial(p[:held+n])
	if err != nil {
		in.closed()
	}
	if in.background != nil {
		n = in.takeReply(p[:n])
	}
	return n, err
}

// holdPartial keeps back a character that the read cut in two, which Bubble Tea would
// drop: a long Japanese commit fills its buffer mid-character. It returns what is left.
func (in *input) holdPartial(p []byte) int {
	whole := len(p)
	for i := len(p) - 1; i >= 0 && i > len(p)-utf8.UTFMax; i-- {
		if utf8.RuneStart(p[i]) {
			if !utf8.FullRune(p[i:]) {
				whole = i
			}
			break
		}
	}
	in.partial = append(in.partial[:0], p[whole:]...)
	return whole
}

// takeReply removes the reply from p, and returns how many bytes of keys are left.
func (in *input) takeReply(p []byte) int {
	start := 0
	if in.reply == nil {
		if start = bytes.Index(p, []byte(backgroundReply)); start < 0 {
			return len(p)
		}
	}
	for i := start; i < len(p); i++ {
		in.reply = append(in.reply, p[i])
		if p[i] == '\a' || p[i] == '\\' || len(in.reply) > longestReply {
			in.report()
			return start + copy(p[start:], p[i+1:])
		}
	}
	return start
}

func (in *input) report() {
	tell := in.background
	in.background = nil
	colour := ansi.XParseColor(string(bytes.TrimRight(in.reply[len(backgroundReply):], "\a\x1b\\")))
	if colour == nil {
		return
	}
	// Rec. 601 luma, against half of full brightness.
	if r, g, b, _ := colour.RGBA(); 299*r+587*g+114*b > 1000*0x8000 {
		tell(draw.Light)
	} else {
		tell(draw.Dark)
	}
}
