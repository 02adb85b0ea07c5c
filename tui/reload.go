package tui

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// reread is the files as they have just been read, and the reading that they were to follow.
type reread struct{ next, last *design.Design }

// watch begins to follow the files that were named, if any were.
func (r *root) watch() tea.Cmd {
	f := r.shared.Design.Files
	if f.Dir+f.Policy+f.Intents+f.Situation+f.Specimens+f.Utterances == "" {
		return nil
	}
	var err error
	if r.watcher, err = design.NewWatcher(); err != nil {
		return draw.Send(tab.Notice{Text: engine.Say("shelf.unwatched").With("cause", i18n.Describe(err)), Bad: true})
	}
	return r.readAgain(false)
}

func (r *root) readAgain(afterChange bool) tea.Cmd {
	watcher, last := r.watcher, r.shared.Design
	return func() tea.Msg {
		if afterChange && !watcher.Wait() {
			return nil
		}
		watcher.Follow(last.Files)
		return reread{last.Reload(), last}
	}
}

func (r *root) reloaded(msg reread) tea.Cmd {
	now := r.shared.Design
	switch {
	case msg.last != now: // The screen has written a file meanwhile, so this reading may be the older.
		return r.readAgain(false)
	case msg.next.Same(now):
		return r.readAgain(true)
	}
	if path := msg.next.Changed(now); path != "" && len(msg.next.Mistakes) == 0 {
		r.notice = tab.Notice{Text: i18n.Msg("shelf.reloaded", i18n.Arg("file", path))}
	} else if len(msg.next.Mistakes) > 0 {
		r.notice = tab.Notice{}
	}
	r.shared.Adopt(msg.next)
	return tea.Batch(r.broadcast(tab.Reloaded{}), r.readAgain(true))
}

// banner tells of the first file with a mistake, on every tab and for as long as it has one.
func (r *root) banner() []string {
	t, mistakes, width := r.theme, r.shared.Design.Mistakes, max(r.width, leastWidth)-2*margin-2
	if len(mistakes) == 0 {
		return nil
	}
	lines := t.Block.Wrap(draw.Words(r.printer, i18n.Describe(mistakes[0].Err)), width)
	lines = lines[:min(len(lines), max(r.height, leastHeight)/6)]
	var notes []string
	if mistakes[0].Kept {
		notes = append(notes, r.printer.T("shelf.kept"))
	}
	if len(mistakes) > 1 {
		notes = append(notes, r.printer.T("shelf.more_broken", i18n.N(len(mistakes)-1)))
	}
	if len(notes) > 0 {
		lines = append(lines, t.Cut(t.Muted.Paint(strings.Join(notes, " ")), width))
	}
	return draw.Hang(t.Block.Paint(t.Cross)+" ", lines)
}
