package tui

import (
	"io"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	margin      = 1 // Cells on either side.
	headerLines = 2
	chromeLines = headerLines + 1

	// Below this size the screen asks for more room.
	leastWidth, leastHeight = 40, 12
)

// root owns the size, the language and which tab is in front. The rest is the tabs'.
type root struct {
	look          term.Look
	theme         *draw.Theme
	printer       i18n.Printer
	width, height int

	shared  *tab.Shared
	watcher *design.Watcher

	pages []page
	// dialog, if set, is in front of the pages.
	dialog tab.Tab
	front  int
	help   help
	notice tab.Notice
}

func newRoot(o Options, look term.Look) *root {
	shared := o.shared()
	return &root{look: look, theme: look.Theme(), printer: i18n.New(o.Lang), shared: shared, pages: tabs(o, shared),
		notice: tab.Notice{Text: engine.List(o.Warnings...), Bad: true}}
}

// close lets go of the watch on the files, and of what the tabs hold.
func (r *root) close() {
	if r.watcher != nil {
		_ = r.watcher.Close() // Nothing is left to lose.
	}
	for _, p := range r.pages {
		if closer, ok := p.tab.(io.Closer); ok {
			_ = closer.Close() // Nothing is left to lose.
		}
	}
}

func (r *root) Init() tea.Cmd { return tea.Batch(draw.Send(tab.Started{}), r.watch()) }

func (r *root) frame() tab.Frame {
	return tab.Frame{
		Theme: r.theme, Printer: r.printer,
		Width: max(r.width, leastWidth) - 2*margin, Height: max(r.height, leastHeight) - chromeLines - len(r.banner()),
	}
}

func (r *root) current() tab.Tab {
	if r.dialog != nil {
		return r.dialog
	}
	return r.pages[r.front].tab
}

func (r *root) cramped() bool { return r.width < leastWidth || r.height < leastHeight }

func (r *root) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		r.notice = tab.Notice{}
		return r, r.press(msg)
	case tea.MouseMsg:
		return r, r.point(draw.Locate(r.marked(), msg))
	case tab.Notice:
		r.notice = msg
		return r, nil
	case tab.Dialog:
		r.dialog = msg.Form
		return r, nil
	case reread:
		return r, r.reloaded(msg)
	case tab.Open:
		return r, tea.Batch(r.show(0), r.broadcast(msg))
	case tea.WindowSizeMsg:
		r.width, r.height = msg.Width, msg.Height
	case term.BackgroundMsg:
		r.look.Background = draw.Background(msg)
		r.theme = r.look.Theme()
	}
	return r, r.broadcast(msg)
}

func (r *root) broadcast(msg tea.Msg) tea.Cmd {
	cmds := make([]tea.Cmd, len(r.pages))
	for i, p := range r.pages {
		cmds[i] = p.tab.Update(msg, r.frame())
	}
	return tea.Batch(cmds...)
}

func (r *root) press(msg tea.KeyMsg) tea.Cmd {
	k := r.keys()
	switch {
	case draw.Pressed(msg, k.quit):
		return tea.Quit
	case r.cramped():
	case draw.Pressed(msg, k.language):
		return r.speak(r.printer.Lang().Other())
	case draw.Pressed(msg, k.next):
		return r.show(r.front + 1)
	case draw.Pressed(msg, k.previous):
		return r.show(r.front - 1)
	case draw.Pressed(msg, k.help):
		r.help = help{open: !r.help.open}
	case tabKey(msg, len(r.pages)) >= 0:
		return r.show(tabKey(msg, len(r.pages)))
	case r.help.open:
		r.help.press(msg, r.helpLines(), r.frame())
	default:
		return r.current().Update(msg, r.frame())
	}
	return nil
}

func (r *root) point(m draw.Mouse) tea.Cmd {
	if at, ok := m.Clicked(zoneTab); ok {
		return r.show(at.Y)
	}
	if at, ok := m.Clicked(zoneLanguage); ok {
		return r.speak(languages()[at.Y])
	}
	switch _, onHelp := m.Clicked(zoneHelp); {
	case onHelp:
		r.help = help{open: !r.help.open}
	case r.help.open:
		r.help.pane.Scroll(3*m.Wheel(), len(r.helpLines()), r.frame().Height)
	case !r.cramped():
		return r.current().Update(m, r.frame())
	}
	return nil
}

func (r *root) show(i int) tea.Cmd {
	if r.dialog != nil {
		return nil
	}
	r.front, r.help, r.notice = (i+len(r.pages))%len(r.pages), help{}, tab.Notice{}
	return r.current().Update(tab.Shown{}, r.frame())
}

func (r *root) speak(lang i18n.Lang) tea.Cmd {
	r.printer = i18n.New(lang)
	return r.broadcast(tab.Translated{})
}

// rootKeys are the keys that work on every tab.
type rootKeys struct {
	quit, language, next, previous, help key.Binding
}

// keys leaves the printable ones to a tab that is taking text.
func (r *root) keys() rootKeys {
	p := r.printer
	k := rootKeys{
		quit:     draw.Bind("ctrl+c", p.T("screen.key_quit"), "ctrl+c"),
		language: draw.Bind("ctrl+l", languageName(p.Lang().Other()), "ctrl+l"),
		next:     draw.Bind("ctrl+t", p.T("screen.key_next_tab"), "ctrl+t"),
		help:     draw.Bind("f1", p.T("screen.key_help"), "f1"),
	}
	k.next.SetEnabled(len(r.pages) > 1 && r.dialog == nil)
	typing := r.current().Typing() && !r.help.open
	if !typing {
		k.next.SetKeys("ctrl+t", "]")
		k.previous.SetKeys("[")
	}
	if !typing && !r.help.open {
		k.quit = draw.Bind("q", p.T("screen.key_quit"), "ctrl+c", "q")
	}
	if idle, ok := r.current().(tab.Idler); !typing || ok && idle.Idle() {
		k.help = draw.Bind("?", p.T("screen.key_help"), "f1", "?")
	}
	return k
}

// tabKey returns the tab that alt+1 or f2, and so on upward, stands for, or -1.
func tabKey(msg tea.KeyMsg, tabs int) int {
	for i := range tabs {
		if draw.Pressed(msg, draw.Keys("alt+"+strconv.Itoa(i+1), "f"+strconv.Itoa(i+2))) {
			return i
		}
	}
	return -1
}
