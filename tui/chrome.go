package tui

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

const zoneTab, zoneLanguage, zoneHelp = "root-tab", "root-language", "root-help"

func (r *root) View() string { return draw.Unzone(r.marked()) }

// marked draws the whole screen, with the zones that the mouse is looked up in.
func (r *root) marked() string {
	t, f := r.theme, r.frame()
	if r.cramped() {
		return draw.Join(t.TooSmall(r.printer, leastWidth, leastHeight, r.width, r.height))
	}
	var body []string
	if r.help.open {
		body = r.help.pane.View(t, r.helpLines(), f.Width, f.Height)
	} else {
		body = r.current().View(f)
	}
	foot := r.footer(f.Width)
	lines := append(r.header(f.Width), t.Box(append(r.banner(), body...), f.Width, r.height-headerLines-len(foot))...)
	return draw.Join(draw.Indent(text.Spaces(margin), append(lines, foot...)))
}

// header drops the name, then the languages, then the other tabs' titles, as room runs out.
func (r *root) header(width int) []string {
	t := r.theme
	logo := t.Selected.Paint(t.Logo) + " "
	name, languages := logo+t.Strong.Paint(r.printer.T("screen.name"))+"   ", r.languageSwitch()
	strip, rule := r.tabStrip(true)
	over := func() bool { return text.Width(name+strip+languages) >= width }
	if over() {
		name = logo
	}
	if over() {
		languages = ""
	}
	if over() {
		strip, rule = r.tabStrip(false)
	}
	rule = t.Faint.Paint(draw.Repeat(t.Horizontal, text.Width(name))) + rule
	rule += t.Faint.Paint(draw.Repeat(t.Horizontal, width-text.Width(rule)))
	return []string{t.Spread(name+strip, languages, width), t.Fit(rule, width)}
}

// tabStrip returns the titles, and a rule that is heavy under the one in front.
func (r *root) tabStrip(titled bool) (strip, rule string) {
	t := r.theme
	for i, p := range r.pages {
		title := " " + r.printer.T(p.title) + " "
		ink, ruleInk, stroke := t.Muted, t.Faint, t.Horizontal
		if i == r.front {
			ink, ruleInk, stroke = t.Selected, t.Accent, t.Heavy
		} else if !titled {
			title = " " + strconv.Itoa(i+1) + " "
		}
		strip += draw.Zone(zoneTab, i, ink.Paint(title))
		rule += ruleInk.Paint(draw.Repeat(stroke, text.Width(title)))
	}
	return strip, rule
}

func languages() []i18n.Lang { return []i18n.Lang{i18n.English, i18n.Japanese} }

// languageName is in the language itself, for someone who cannot read the other.
func languageName(lang i18n.Lang) string { return i18n.New(lang).T("screen.language") }

func (r *root) languageSwitch() string {
	var names []string
	for i, lang := range languages() {
		ink := r.theme.Muted
		if lang == r.printer.Lang() {
			ink = r.theme.Strong
		}
		names = append(names, draw.Zone(zoneLanguage, i, ink.Paint(languageName(lang))))
	}
	return strings.Join(names, r.theme.Faint.Paint(" | "))
}

// footer is the key line, or a notice, which may take a few lines from the tab.
func (r *root) footer(width int) []string {
	const mostLines = 4
	t := r.theme
	if !r.notice.Text.IsZero() {
		ink, mark := t.Proceed, t.Check
		if r.notice.Bad {
			ink, mark = t.Block, t.Cross
		}
		lines := ink.Wrap(draw.CleanLines(r.printer.Text(r.notice.Text)), width-2)
		return t.Box(draw.Hang(ink.Paint(mark)+" ", lines), width, min(len(lines), mostLines))
	}
	k := r.keys()
	own := r.current().Keys(r.frame())
	if r.help.open {
		own = r.help.keys(r.printer)
	}
	right := draw.Zone(zoneHelp, 0, t.Help([]key.Binding{k.help}, width))
	// The root's other keys join in as room allows; the tab's first few matter more.
	const tabsShare = 44
	for _, b := range []key.Binding{k.language, k.next, k.quit} {
		if !b.Enabled() {
			continue
		}
		more := t.Help([]key.Binding{b}, width) + t.Separator() + right
		wanted := text.Width(t.Help(own, width))
		if b.Help() == k.language.Help() {
			wanted = min(wanted, tabsShare)
		}
		if wanted+text.Width(more)+3 > width {
			break
		}
		right = more
	}
	return []string{t.Spread(t.Help(own, width-text.Width(right)-3), right, width)}
}
