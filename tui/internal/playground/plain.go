package playground

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/situation"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// Console is a terminal that is used a line at a time.
type Console interface {
	primitives.Console
	// ReadLine is Ask for a line that may be typed ahead.
	ReadLine(ctx context.Context, prompt string) (string, error)
}

// plain is the playground as lines, for a screen reader or a dumb terminal.
type plain struct {
	conversation
	console Console
	p       i18n.Printer
	err     error // The console's first failure, which ends the conversation.
	done    bool
}

// RunPlain converses until the person quits or the console fails.
func RunPlain(ctx context.Context, console Console, p i18n.Printer, shared *tab.Shared, c Config) error {
	s := &plain{conversation: conversation{shared: shared, config: c}, console: console, p: p}
	s.say(p.T("start.headline"), p.T("plain.welcome"))
	for line := c.Text; s.err == nil; line, s.err = console.ReadLine(ctx, s.p.T("plain.prompt")) {
		if s.take(ctx, strings.TrimSpace(line)); s.done || s.err != nil {
			break
		}
	}
	return s.err
}

func (s *plain) say(lines ...string) {
	for _, line := range lines {
		if line != "" && s.err == nil {
			s.err = s.console.Say(line)
		}
	}
}

func (s *plain) tell(t engine.Text) { s.say(draw.Words(s.p, t)) }

func (s *plain) take(ctx context.Context, line string) {
	command, isCommand := strings.CutPrefix(text.Fold(line), "/")
	switch {
	case line == "":
	case line == "?":
		s.command(ctx, []string{"help"})
	case isCommand:
		s.command(ctx, strings.Fields(command))
	case len(line) > wire.MaxText:
		s.tell(tooLong())
	default:
		s.read("")
		s.scene = nil
		s.read(line)
		s.secondReading(ctx)
		s.settle(ctx)
	}
}

func (s *plain) command(ctx context.Context, words []string) {
	words = append(words, "", "", "")
	switch words[0] {
	case "quit", "exit", "q":
		s.done = true
	case "lang":
		s.p = i18n.New(s.p.Lang().Other())
		s.config.Lang, s.sample = s.p.Lang(), nil
		s.say(s.p.T("plain.welcome"))
	case "specimens":
		for _, specimen := range s.shared.Specimens {
			s.field(draw.Clean(specimen.Name), draw.Words(s.p, specimen.Title))
		}
	case "open":
		s.play(ctx, words[1], words[2])
	case "situation":
		for _, e := range situation.Entries(*s.situation(), s.p) {
			if !e.New {
				s.field(s.p.T("situation.list_"+engine.Key(e.List)), strings.TrimSpace(draw.Words(s.p, e.Name)+" "+draw.Words(s.p, e.Detail)))
			}
		}
	case "why":
		s.explain()
	case "forget":
		s.forget()
		s.tell(engine.Say("playground.forgotten"))
	default:
		s.say(draw.Split(s.p.T("plain.help"))...)
	}
}

func (s *plain) field(label, value string) {
	s.say(s.p.T("surface.plain_field", i18n.Arg("label", label), i18n.Arg("value", value)))
}

func (s *plain) secondReading(ctx context.Context) {
	if !s.consults() {
		return
	}
	s.say(s.p.T("plain.consulting"))
	s.tell(s.reconsider(s.shared.Reader.Read(ctx, s.said())))
}

func (s *plain) play(ctx context.Context, name, number string) {
	i := slices.IndexFunc(s.shared.Specimens, func(specimen specimens.Specimen) bool { return text.Fold(specimen.Name) == name })
	if i < 0 {
		s.say(s.p.T("plain.no_specimen", i18n.Arg("name", name)))
		return
	}
	specimen := s.shared.Specimens[i]
	step, _ := strconv.Atoi(number) // With no number, the first.
	step = max(min(step, len(specimen.Steps)), 1)
	s.stage(specimen, step-1, s.p)
	s.tell(specimen.Story)
	if len(specimen.Steps) > 1 {
		s.say(s.p.T("plain.step", i18n.N(step), i18n.Arg("steps", strconv.Itoa(len(specimen.Steps)))))
	}
	s.tell(specimen.Steps[step-1].Note)
	if s.scene.aboutPlans() {
		for _, line := range s.scene.result().Shown {
			s.tell(line.Label)
			s.tell(line.Value)
		}
	} else {
		s.say(draw.Clean(s.text))
	}
	s.settle(ctx)
}

// settle lists the actions, says why any goes ahead or is blocked, and asks about the rest.
func (s *plain) settle(ctx context.Context) {
	s.sent = true
	s.tell(s.help)
	s.tell(s.gist())
	view, items := surface.New(s.p), s.session.Items()
	view.OwnWords, view.OfferAlways = s.ownWords(), true
	view.Grace = 0 // A yes here carries nothing out.
	for i, item := range items {
		s.say(s.p.T("plain.action", i18n.N(i+1), i18n.Arg("count", strconv.Itoa(len(items))), i18n.Arg("title", draw.Title(s.p, item.Action)),
			i18n.Arg("outcome", draw.Name(s.p, item.Verdict.Outcome)), i18n.Arg("rules", draw.RuleNames(item.Verdict.Rules))))
		if item.Status != engine.Waiting {
			for _, change := range changes(item.Action) {
				s.tell(change.With("arrow", engine.Verbatim("->")))
			}
			s.say(draw.Clean(s.p.Sentences(item.Verdict.Reasons(item.Action))))
		}
	}
	if !s.waits() {
		s.tell(s.outcome())
	}
	for s.err == nil && s.advance() {
		prompt, _ := s.session.Prompt(s.selected())
		view.Ask(prompt.Question)
		var reply surface.AnswerMsg
		if reply, s.err = view.Prompt(ctx, s.console); s.err == nil {
			if s.opensCommand(reply.Answer.Text) {
				s.take(ctx, reply.Answer.Text)
				return
			}
			s.tell(infer.Help(reply.Answer.Text))
			s.tell(s.answer(reply.Answer).Text)
		}
	}
}

// explain reads out the panels for each action of the last request.
func (s *plain) explain() {
	p, scene := s.p, s.live()
	for i, item := range s.session.Items() {
		scene.Selected = i
		s.say(draw.Title(p, item.Action))
		s.field(p.T("readout.confidence"), draw.Percent(item.Verdict.Scores.Confidence))
		for _, fact := range s.facts(p, item, s.evidenceWords()) {
			s.field(fact.label, fact.value)
		}
		s.field(p.T("playground.autonomy"), draw.Name(p, item.Verdict.Autonomy.Effective))
		if bound := item.Verdict.Autonomy.BoundBy(); len(bound) > 0 {
			s.say(boundBy(p, bound))
		}
		for _, rung := range whatif.Ladder(scene) {
			if rung.Matched {
				s.field(rung.Rule.String(), draw.Words(p, rung.Why))
			}
		}
		for _, lever := range whatif.Levers(scene) {
			s.tell(lever.Text)
		}
	}
}
