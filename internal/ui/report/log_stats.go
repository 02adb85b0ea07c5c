package report

import (
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

func share(part, whole int) string { return strconv.Itoa(part*100/max(whole, 1)) + "%" }

// Rate says in one sentence how often the Gate asks.
func Rate(p i18n.Printer, s journal.Stats) string {
	return p.T("history.rate", i18n.N(s.Decisions), i18n.Arg("asked", strconv.Itoa(s.Asked())),
		i18n.Arg("percent", share(s.Asked(), s.Decisions)))
}

// Shares draws the outcomes as one bar, and their counts under it.
func Shares(page Page, s journal.Stats) []string {
	t := page.Theme
	var bar strings.Builder
	var legend []string
	drawn, counted := 0, 0
	for _, o := range engine.Values[engine.Outcome]() {
		counted += s.Outcomes[o]
		end := counted * page.Width / max(s.Decisions, 1)
		// What proceeds is the background; the stops are what the eye should find.
		stroke := t.Full
		if o == engine.Proceed {
			stroke = t.Empty
		}
		bar.WriteString(t.OutcomeInk(o).Paint(draw.Repeat(stroke, end-drawn)))
		drawn = end
		if s.Outcomes[o] > 0 {
			legend = append(legend, t.Badge(page.Printer, o)+" "+strconv.Itoa(s.Outcomes[o]))
		}
	}
	return append([]string{bar.String()}, t.Flow(legend, "   ", page.Width)...)
}

// Answers says what people made of the questions, if they answered any.
func Answers(page Page, s journal.Stats) []string {
	if s.Answered() == 0 {
		return nil
	}
	count := func(name string, n int) i18n.Param { return i18n.Arg(name, strconv.Itoa(n)) }
	said := page.Printer.T("history.heard", count("approved", s.Approved), count("revised", s.Revised), count("declined", s.Declined))
	return page.Theme.Muted.Wrap(said, page.Width)
}

// Reasons draws a bar for each of the most frequent reasons for asking.
func Reasons(page Page, s journal.Stats, most int) []string {
	t, p := page.Theme, page.Printer
	shown := s.ByGround[:max(min(most, len(s.ByGround)), 0)]
	labels, counts, yeses := make([]string, len(shown)), make([]string, len(shown)), make([]string, len(shown))
	for i, c := range shown {
		labels[i] = p.T("history.ground_" + engine.Key(strings.ToLower(string(c.Reason))))
		if isRule(c.Reason) {
			labels[i] = t.Strong.Paint(text.Pad(string(c.Reason), 4)) + labels[i]
		}
		counts[i], yeses[i] = strconv.Itoa(c.Asked), "  "+p.T("history.yeses", i18n.Arg("percent", padLeft(share(c.Approved, c.Asked), 4)))
	}
	const shortestBar, longestBar = 6, 30
	room := page.Width - widest(counts) - len("   ")
	if room-widest(yeses) < widest(labels)+shortestBar {
		clear(yeses)
	}
	room -= widest(yeses)
	labelRoom := max(min(widest(labels), room-shortestBar), 1)
	bar := max(min(room-labelRoom, longestBar), 1)
	lines := make([]string, len(shown))
	for i, c := range shown {
		// Lines, since full cells on neighbouring rows would run together.
		meter := t.Fit(t.Ask.Paint(draw.Repeat(t.Heavy, max(c.Asked*bar/shown[0].Asked, 1))), bar)
		lines[i] = t.Fit(labels[i], labelRoom) + "  " + meter + " " + padLeft(counts[i], widest(counts)) + t.Muted.Paint(yeses[i])
	}
	return lines
}

// Warnings draws the signs that people will stop reading.
func Warnings(page Page, s journal.Stats) []string {
	var lines []string
	for _, warning := range s.Warnings() {
		lines = append(lines, draw.Hang(page.Theme.Ask.Paint("!")+" ", page.Theme.Ask.Wrap(page.Printer.Text(warning), page.Width-2))...)
	}
	return lines
}

// Trust draws the trust in each of the domains, and how near it is to a rise.
func Trust(page Page, trust map[engine.Domain]engine.Trust, domains []engine.Domain, streak int) []string {
	t, p := page.Theme, page.Printer
	labels := make([]string, len(domains))
	for i, d := range domains {
		labels[i] = draw.Words(p, d.Label())
	}
	lines := make([]string, len(domains))
	for i, d := range domains {
		held := engine.History{Trust: trust}.TrustIn(d)
		level := draw.Name(p, held.Level)
		if held.Level < engine.Auto {
			progress := p.T("history.streak", i18n.N(min(held.Streak, streak)), i18n.Arg("needed", strconv.Itoa(streak)))
			level = t.Ask.Paint(text.Pad(level, 8)) + "  " + t.Muted.Paint(progress)
		}
		lines[i] = text.Pad(labels[i], widest(labels)+2) + level
	}
	return lines
}
