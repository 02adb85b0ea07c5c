// Package storyboard sets out specimens as a page to send round, in HTML or Markdown.
package storyboard

import (
	"context"
	_ "embed"
	html "html/template"
	"io"
	"slices"
	"strings"
	markdown "text/template"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/specimens"
)

//go:embed page.html
var htmlPage string

//go:embed page.md
var markdownPage string

// Board is a storyboard in one language. Every string in it is plain text.
type Board struct {
	Lang         i18n.Lang
	Title, About string
	Legend       []Badge
	Scenes       []Scene
	Settings     []Group

	p i18n.Printer
}

// Badge is what came of a request: Kind names it for the style sheet.
type Badge struct{ Kind, Mark, Name, Meaning string }

// Scene is one specimen.
type Scene struct {
	Number       int
	Title, Story string
	Course       []Badge
	Steps        []Step
	// Own lists the settings that hold in this scene only.
	Own []string
}

// Step is something said, and what followed.
type Step struct {
	Note, Said string
	// Times says how often the same thing happened, if more than once.
	Times string
	Cards []Card
	// Lines tell a scene that is about plans.
	Lines []surface.Option
	// Differences say where today's result is not the intended one.
	Differences []string
}

// Card is a question or a notice as the person would see it, and their reply.
type Card struct {
	surface.Outline
	Badge Badge
	Reply string
}

// Group is settings under a heading.
type Group struct {
	Title string
	Rows  []surface.Option
}

// New plays scenes under a design.
func New(p i18n.Printer, d *design.Design, scenes []specimens.Specimen) *Board {
	b := &Board{Lang: p.Lang(), Title: text.Safe(d.Title), About: text.Safe(d.About), p: p}
	if b.Title == "" {
		b.Title = p.T("screen.name")
	}
	met := map[string]bool{}
	for i, run := range d.Runner(p.Lang()).RunAll(scenes) {
		b.Scenes = append(b.Scenes, b.scene(i+1, run, d))
		for _, result := range run.Results {
			for _, a := range result.Actions {
				met[string(a.Amount.Currency)], met[string(a.Domain)] = true, true
			}
		}
	}
	for _, kind := range []string{"proceed", "notify", "preview", "ask", "block"} {
		b.Legend = append(b.Legend, b.badge(kind))
	}
	for _, s := range report.Settings(d.Policy, d.Words.Intents()) {
		// Of the defaults, only those that a scene meets are worth the reader's time.
		if s.Usual && !met[s.Key] {
			continue
		}
		if title := p.Text(s.Kind.Group()); len(b.Settings) == 0 || b.Settings[len(b.Settings)-1].Title != title {
			b.Settings = append(b.Settings, Group{Title: title})
		}
		group := &b.Settings[len(b.Settings)-1]
		group.Rows = append(group.Rows, surface.Option{Text: draw.Words(p, s.Label), Note: draw.Words(p, s.Value)})
	}
	return b
}

func (b *Board) badge(kind string) Badge {
	outcome, known := engine.Parse[engine.Outcome](kind)
	if !known {
		outcome = engine.Proceed
	}
	return Badge{kind, draw.Unstyled().OutcomeMark(outcome), b.p.T("storyboard.is_" + engine.Key(kind)),
		b.p.T("storyboard.means_" + engine.Key(kind))}
}

func (b *Board) badgeOf(v engine.Verdict) Badge {
	if draw.Notifies(v) {
		return b.badge("notify")
	}
	return b.badge(v.Outcome.String())
}

func (b *Board) scene(number int, run specimens.Run, d *design.Design) Scene {
	p := b.p
	s := Scene{Number: number, Title: draw.Words(p, run.Specimen.Title), Story: draw.Words(p, run.Specimen.Story)}
	times := 0
	for i, result := range run.Results {
		badge := b.badge(result.Outcome.String())
		if len(result.Items) > 0 && result.Items[result.Deciding()].Verdict.Outcome == result.Outcome {
			badge = b.badgeOf(result.Items[result.Deciding()].Verdict)
		}
		if times++; run.Specimen.Steps[i].Again && badge == s.Course[len(s.Course)-1] {
			s.Steps[len(s.Steps)-1].Times = p.T("storyboard.times", i18n.N(times))
			continue
		}
		times, s.Course = 1, slices.Compact(append(s.Course, badge))
		s.Steps = append(s.Steps, b.step(run.Specimen.Steps[i], result, d.Reader()))
	}
	shared := report.Settings(d.Policy, d.Words.Intents())
	for _, own := range report.Settings(run.Results[len(run.Results)-1].Facts.Policy, d.Words.Intents()) {
		if !slices.ContainsFunc(shared, func(o report.Setting) bool { return o.Label.Equal(own.Label) && o.Value.Equal(own.Value) }) {
			s.Own = append(s.Own, draw.Words(p, engine.Say("surface.plain_field").With("label", own.Label).With("value", own.Value)))
		}
	}
	return s
}

func (b *Board) step(step specimens.Step, result specimens.Result, reader gate.Reader) Step {
	p := b.p
	s := Step{Note: draw.Words(p, step.Note), Said: draw.Words(p, step.Input)}
	for _, check := range result.Checks {
		if !check.Holds() {
			s.Differences = append(s.Differences, b.difference(check))
		}
	}
	if len(result.Request.Actions) == 0 {
		for _, line := range result.Shown {
			s.Lines = append(s.Lines, surface.Option{Text: draw.Words(p, line.Value), Note: draw.Words(p, line.Label)})
		}
		return s
	}
	view, session := surface.New(p), result.Rehearse(reader)
	view.OwnWords = true
	for _, it := range session.Items() {
		if it.Status != engine.Waiting {
			view.Show(it)
			s.Cards = append(s.Cards, Card{Outline: view.Outline(), Badge: b.badgeOf(it.Verdict)})
		}
	}
	asked := func(q engine.Question, reply engine.Text) {
		view.Ask(q)
		badge := b.badge(max(q.Verdict.Outcome, engine.Preview).String())
		s.Cards = append(s.Cards, Card{view.Outline(), badge, draw.Words(p, reply)})
	}
	for _, given := range result.Answers {
		if prompt, waits := session.Next(); waits {
			if given.Answer.Kind == engine.AnswerEdit {
				given.Told = engine.Verbatim(given.Answer.Text)
			}
			asked(prompt.Question, given.Told)
			_ = session.Answer(context.Background(), prompt.Index, engine.Reply{Answer: given.Answer}) // The run has checked it.
		}
	}
	for i := range session.Items() {
		if prompt, waits := session.Prompt(i); waits {
			asked(prompt.Question, engine.Text{})
		}
	}
	return s
}

func (b *Board) difference(c specimens.Check) string {
	_, isOutcome := engine.Parse[engine.Outcome](c.Got)
	if c.Field == "outcome" && isOutcome {
		return b.p.T("storyboard.differs", i18n.Arg("want", b.badge(c.Want).Name), i18n.Arg("got", b.badge(c.Got).Name))
	}
	return b.p.T("handover.difference", i18n.Arg("subject", b.p.T("shelf.field_"+engine.Key(c.Field))), i18n.Arg("want", c.Want),
		i18n.Arg("got", c.Got))
}

// words are the page's own, by the names that the templates use.
func (b *Board) words() map[string]any {
	keys := map[string]engine.Key{
		"storyboard": "storyboard.title", "scenes": "storyboard.scenes", "legend": "storyboard.legend", "settings": "storyboard.settings",
		"person": "storyboard.person", "own": "storyboard.own", "notYet": "storyboard.not_yet", "footer": "storyboard.footer",
		"others": "surface.alternatives", "assuming": "surface.assumptions", "colon": "storyboard.colon",
	}
	return map[string]any{"say": func(name string) string { return b.p.T(keys[name]) }, "text": report.Escape}
}

// HTML writes one page that needs no other file and runs no script.
func (b *Board) HTML(w io.Writer) error {
	page, err := html.New("").Funcs(b.words()).Parse(htmlPage)
	if err != nil {
		return err
	}
	return page.Execute(w, b)
}

// Markdown writes the same for a wiki or a pull request.
func (b *Board) Markdown(w io.Writer) error {
	page, err := markdown.New("").Funcs(b.words()).Parse(strings.ReplaceAll(markdownPage, "\r\n", "\n"))
	if err != nil {
		return err
	}
	return page.Execute(w, b)
}
