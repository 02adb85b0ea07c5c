package demo

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
)

// RunPlain gives the talk as lines, for a screen reader or a dumb terminal, once through.
func (m *Model) RunPlain(ctx context.Context, console primitives.Console, p i18n.Printer) error {
	m.load(p.Lang())
	m.surface.Printer = p
	for at := -1; at <= len(m.slides); {
		if m.at = at; m.onCover() {
			if err := m.coverPlain(console, p); err != nil {
				return err
			}
		} else if err := m.scenePlain(ctx, console, p); err != nil {
			return err
		}
		if at == len(m.slides) {
			return nil
		}
		if m.auto {
			select {
			case <-ctx.Done():
				return context.Cause(ctx)
			case <-time.After(m.pace):
				at++
				continue
			}
		}
		reply, err := console.AskText(ctx, p.T("demo.plain_next")+" ")
		switch reply = strings.TrimSpace(text.Fold(reply)); {
		case err != nil, reply == "q":
			return err
		case reply == "b":
			at = max(at-1, -1)
		case reply != "r":
			at++
		}
	}
	return nil
}

func (m *Model) coverPlain(console primitives.Console, p i18n.Printer) error {
	c := m.cover()
	lines := []string{"", draw.Words(p, c.title), draw.Words(p, c.about)}
	for _, row := range c.rows {
		lines = append(lines, draw.Words(p, engine.Say("surface.plain_field").With("label", row.term).With("value", row.meaning)))
	}
	return console.Say(strings.Join(lines, "\n"))
}

func (m *Model) scenePlain(ctx context.Context, console primitives.Console, p i18n.Printer) error {
	s, number := m.slide(), strconv.Itoa(m.at+1)+"/"+strconv.Itoa(len(m.slides))
	err := console.Say("\n" + number + " " + draw.Words(p, s.title) + "\n" +
		strings.TrimSpace(draw.Words(p, s.run.Specimen.Story)+"\n"+draw.Words(p, s.caption)))
	for i := 0; i < len(s.beats) && err == nil; i++ {
		m.step = s.beats[i].step
		m.stage()
		err = m.stepPlain(ctx, console, p)
	}
	return err
}

func (m *Model) stepPlain(ctx context.Context, console primitives.Console, p i18n.Printer) error {
	step := m.slide().run.Specimen.Steps[m.step]
	lines := []string{strings.TrimSpace(draw.Words(p, step.Note) + "\n> " + draw.Words(p, step.Input))}
	for i, it := range m.session.Items() {
		if m.choose(i); m.auto || it.Status != engine.Waiting {
			lines = append(lines, m.surface.Plain()...)
		}
	}
	if err := console.Say(strings.Join(lines, "\n")); err != nil || m.auto {
		return err
	}
	for m.choose(m.slide().run.Results[m.step].Deciding()); m.session.Items()[m.selected].Status == engine.Waiting; {
		msg, err := m.surface.Prompt(ctx, console)
		if err != nil {
			return err
		}
		m.answer(msg.Answer)
	}
	return nil
}
