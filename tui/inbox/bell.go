package inbox

import (
	"io"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/negotiation-gate/gate/i18n"
)

// bell calls the person to the inbox, at most once a second.
type bell struct {
	out           io.Writer
	silent, plain bool
	last          time.Time
}

func (b *bell) ring(p i18n.Printer, q *question) {
	if b.silent || time.Since(b.last) < time.Second {
		return
	}
	b.last = time.Now()
	signal := "\a"
	if !b.plain {
		// A notification shows on a locked screen, so it names only the project.
		signal += notification(p.T("inbox.notification", i18n.Arg("project", projectOf(q.Cwd))))
	}
	_, _ = io.WriteString(b.out, signal) // A terminal that has gone ends the inbox by itself.
}

// notification picks one of two sequences, since some terminals would show both.
func notification(words string) string {
	words = strings.ReplaceAll(words, ";", ",")
	sequence, name := "\x1b]9;"+words+"\a", os.Getenv("TERM")
	if os.Getenv("VTE_VERSION") != "" || strings.HasPrefix(name, "foot") || strings.HasPrefix(name, "rxvt") {
		sequence = "\x1b]777;notify;gate;" + words + "\a"
	}
	if os.Getenv("TMUX") != "" {
		return ansi.TmuxPassthrough(sequence)
	}
	return sequence
}
