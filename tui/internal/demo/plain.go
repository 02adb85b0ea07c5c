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
	for at := 0; at < len(m.slides); {
		m.show(at)
		m.step, m.surface.Printer = m.slide().step, p
		m.stage()
		if err := m.tellPlain(ctx, console, p); err != nil {
			return err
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
			at = max(at-1, 0)
		case reply != "r":
			at++
		}
	}
	return nil
}

func (m *Model) tellPlain(ctx context.Context, console primitives.Console, p i18n.Printer) error {
	s, number := m.slide(), strconv.Itoa(m.at+1)+"/"+strconv.Itoa(len(m.slides))
	lines := []string{"", number + " " + draw.Words(p, s.title()), draw.Words(p, s.caption()),
		"> " + draw.Words(p, m.run.Specimen.Steps[m.step].Input)}
	for i, it := range m.session.Items() {
		if m.choose(i); m.auto || it.Status != engine.Waiting {
			lines = append(lines, m.surface.Plain()...)
		}
	}
	if err := console.Say(strings.Join(lines, "\n")); err != nil || m.auto {
		return err
	}
	for m.choose(m.run.Results[m.step].Deciding()); m.session.Items()[m.selected].Status == engine.Waiting; {
		msg, err := m.surface.Prompt(ctx, console)
		if err != nil {
			return err
		}
		m.answer(msg.Answer)
	}
	return nil
}
