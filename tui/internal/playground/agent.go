package playground

import (
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/plan/brief"
)

// opensCommand reports whether a reply is the start of an agent's command, and no answer. "$ 30" is a sum.
func (s *conversation) opensCommand(reply string) bool {
	command, marked := strings.CutPrefix(reply, commandMark+" ")
	return marked && s.config.Commands && !blank(command) && !unicode.IsDigit(lang.First(strings.TrimSpace(command)))
}

func forAgent(intent string) bool { return strings.HasPrefix(intent, "DEV_") }

// brief shows words for a coding agent as the orders and limits that a command typed next is held against. An order is
// the person's yes in advance, so it lifts here just what it would lift for that command.
func (s *conversation) brief() {
	actions := s.reading.Actions
	holdsOff := func(a engine.Action) bool { return a.Intent == "HOLD_OFF" || a.Act == engine.ActWithdraw }
	if !s.config.Commands || !s.ownWords() || len(s.reading.Clauses) != len(actions) ||
		!slices.ContainsFunc(actions, func(a engine.Action) bool { return a.Domain == engine.Work || holdsOff(a) }) {
		return
	}
	dir, _ := os.Getwd() // With none, the words are read where the Gate was opened.
	turn := brief.Read(infer.New(), s.text, dir)
	for i := range actions {
		a := &actions[i]
		from := s.reading.Clauses[i]
		words := s.text[from.Start:from.End]
		var ruledOut []engine.Text
		for _, e := range turn.Entries {
			switch {
			case words == "" || !strings.Contains(words, e.Quote) && !strings.Contains(e.Quote, words) || e.Kind == engine.BriefTask:
			case e.Kind == engine.BriefOrder && forAgent(a.Intent):
				a.Bearing.Order, s.briefs = e.Quote, true
			case e.Kind != engine.BriefOrder && holdsOff(*a) && slices.ContainsFunc(turn.Sayings, func(k brief.Saying) bool {
				return forAgent(k.Intent)
			}):
				if meaning := brief.Describe(e); !slices.ContainsFunc(ruledOut, meaning.Equal) {
					ruledOut, s.briefs = append(ruledOut, meaning), true
				}
			}
		}
		if len(ruledOut) > 0 {
			// The summary of a take-back keeps its argument, which says what was dropped.
			a.Summary = engine.Text{Key: "playground.ruled_out", Args: a.Summary.Args}.With("meaning", engine.List(ruledOut...))
			a.Label = engine.Say("playground.ruled_out_label").With("meaning", engine.List(ruledOut...))
		}
	}
}
