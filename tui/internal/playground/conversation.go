package playground

import (
	"context"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// conversation is the playground without its screen: one request after another, and the
// scratch memory between them. The plain form drives the same one.
type conversation struct {
	shared *tab.Shared
	config Config
	// memory is the scratch memory as it stood before this request.
	memory engine.Memory
	thread []turn
	// known is the situation as changed on screen, and sample the one used when there is no other.
	known, sample *engine.Situation
	scene         *scene
	request
}

// request is what belongs to one thing said. Its untuned actions are in shared.Scene.
type request struct {
	text    string
	reading engine.Reading
	session *gate.Session
	tuning  whatif.Tuning // What the session was opened with.
	// corrections holds those that a change of tuning has since swept out of the session.
	corrections map[string]int
	sent        bool
	exchanges   []exchange
	// kept is the request as it stood before its first answer, and the answers.
	kept specimens.Turn
	// folded is set once the request has joined the thread, and the input line is free for the next.
	folded bool
	// briefs is set when the words order or limit a coding agent.
	briefs bool
	// help points to real help, if the request or any reply to it suggests an emergency.
	help engine.Text
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// commandMark, and a space, start a shell command. The mark alone is nothing yet.
const commandMark = "$"

func (s *conversation) starting() bool { return blank(strings.TrimPrefix(s.text, commandMark)) }

func (s *conversation) command() (string, bool) {
	command, marked := strings.CutPrefix(s.text, commandMark+" ")
	return command, marked && !s.starting() && s.config.Commands
}

// ownWords reports whether the request is something said, and not an agent's command.
func (s *conversation) ownWords() bool {
	_, isCommand := s.command()
	return !isCommand
}

// consults reports whether the request is one for the second reader.
func (s *conversation) consults() bool {
	return s.reading.Provisional
}

// staged reports whether the request is a specimen's.
func (s *conversation) staged() bool { return s.scene != nil && s.text == s.scene.input }

func (s *conversation) selected() int { return s.shared.Scene.Selected }

func (s *conversation) item() (engine.Item, bool) {
	if items := s.session.Items(); s.selected() < len(items) {
		return items[s.selected()], true
	}
	return engine.Item{}, false
}

// said returns what was typed as a request.
func (s *conversation) said() engine.Request {
	r := engine.Request{Text: s.text, Situation: s.situation()}
	if command, isCommand := s.command(); isCommand && !s.staged() {
		r = engine.Request{Command: command}
		r.Cwd, _ = os.Getwd() // With none, the command is read where the Gate was opened.
	}
	r.Context.Turns, r.Earlier = s.heard()
	return r
}

// read ends the present request and starts one from text.
func (s *conversation) read(text string) {
	if s.session != nil {
		s.memory = s.learnt()
		s.log()
	}
	s.request = request{text: text, corrections: map[string]int{}}
	s.shared.Tuning = s.shared.Tuning.ForNewScene()
	turns, _ := s.heard()
	facts := s.memory.Facts(s.shared.Policy, engine.Context{Turns: turns}, time.Now())
	switch {
	case s.staged():
		s.reading.Actions, facts = s.scene.result().Actions, s.scene.result().Facts
	case !s.starting():
		draft := s.said()
		draft.Draft = true
		s.reading, _ = s.shared.Reader.Read(context.Background(), draft) // What cannot be read proposes nothing.
		s.help = s.reading.Help
		s.brief()
	}
	s.shared.Scene.Facts, s.shared.Scene.Currency = facts, "USD"
	if s.config.Lang == i18n.Japanese {
		s.shared.Scene.Currency = "JPY"
	}
	s.propose(s.reading.Actions)
}

// stage starts a request from one step of a specimen.
func (s *conversation) stage(specimen specimens.Specimen, step int, p i18n.Printer) {
	s.read("") // What the last request teaches depends on whether it was a specimen's.
	runner := specimens.Runner{Policy: s.shared.Policy, Reader: s.shared.Reader, Lang: p.Lang()}
	s.scene = &scene{run: runner.Run(specimen), step: step, input: inputOf(specimen, step, p)}
	s.thread, s.known = nil, nil
	for i, result := range s.scene.run.Results[:step] {
		if input := specimen.Steps[i].Input; !input.IsZero() && len(result.Items) > 0 {
			kept := specimens.Turn{Input: p.Raw().Text(input), Actions: result.Actions, Facts: result.Facts}
			for _, given := range result.Answers {
				kept.Answers = append(kept.Answers, given.Answer)
			}
			s.thread = append(s.thread, turn{text: kept.Input, items: result.Items, kept: kept})
		}
	}
	s.read(s.scene.input)
}

// propose judges the actions, and selects the first of those judged most strictly.
func (s *conversation) propose(actions []engine.Action) {
	s.shared.Scene.Actions, s.shared.Scene.Selected = actions, 0
	s.negotiate()
	items := s.session.Items()
	for i, item := range items {
		if item.Verdict.Outcome > items[s.selected()].Verdict.Outcome {
			s.shared.Scene.Selected = i
		}
	}
}

// negotiate starts again from the tuned scene: an answer to other scores is no answer to these.
func (s *conversation) negotiate() {
	if s.session != nil && s.corrected() {
		maps.Copy(s.corrections, s.session.Outlook().History.Corrections)
	}
	s.tuning, s.kept = s.shared.Tuning, specimens.Turn{}
	tuned, r := s.tuning.Apply(s.shared.Scene), s.said()
	r.Actions = tuned.Actions
	s.session = gate.Rehearse(r, tuned.Facts, s.shared.Reader)
}

func (s *conversation) corrected() bool {
	return slices.ContainsFunc(s.session.Items(), func(item engine.Item) bool { return item.Corrected })
}

// live returns the scene as it stands after tuning and answers.
func (s *conversation) live() whatif.Scene {
	scene := whatif.Scene{Facts: s.session.Facts(), Selected: s.selected(), Currency: s.shared.Scene.Currency}
	for _, item := range s.session.Items() {
		scene.Actions = append(scene.Actions, item.Action)
	}
	return scene
}

// answer gives a reply about the selected action, and returns what to tell the person.
func (s *conversation) answer(a engine.Answer) tab.Notice {
	if help := infer.Help(a.Text); !help.IsZero() {
		s.help = help
	}
	s.sent = true
	before, _ := s.item()
	if err := s.session.Answer(context.Background(), s.selected(), engine.Reply{Answer: a}); err != nil {
		return tab.Notice{Text: i18n.Describe(err), Bad: true}
	}
	if again, _ := s.session.Prompt(s.selected()); len(again.Notices) > 0 {
		return tab.Notice{Text: engine.Say("playground.not_understood"), Bad: true}
	}
	s.note(before, a)
	s.kept = s.asJudged()
	s.kept.Answers = append(slices.Clip(s.kept.Answers), a)
	switch a.Kind {
	case engine.AnswerEdit, engine.AnswerReword, engine.AnswerSwap, engine.AnswerReject:
		s.adopt()
		if item, _ := s.item(); item.Corrected && !before.Corrected && item.Status != engine.Declined {
			return tab.Notice{Text: engine.Say("playground.corrected")}
		}
	case engine.AnswerPriority:
		s.adopt()
	case engine.AnswerYes:
		if item, _ := s.item(); s.asks(item) {
			return tab.Notice{Text: engine.Say("playground.one_more")}
		}
	default:
	}
	return tab.Notice{Text: s.outcome()}
}

// adopt makes the actions as the person has changed them the ones that tuning starts from.
func (s *conversation) adopt() {
	scene, tuning := s.shared.Scene, s.shared.Tuning
	for scene.Selected = range scene.Actions {
		for _, knob := range tuning.Knobs(scene) {
			if knob.Changed && knob.Group == whatif.GroupAction {
				tuning = tuning.Clear(scene, knob.ID)
			}
		}
	}
	s.shared.Tuning, s.tuning = tuning, tuning
	s.shared.Scene.Actions = s.live().Actions
	s.shared.Scene.Selected = min(s.selected(), len(s.shared.Scene.Actions)-1)
}

// outcome says what would become of the selected action, or nothing while it waits.
func (s *conversation) outcome() engine.Text {
	switch item, _ := s.item(); item.Status {
	case engine.Proceeding:
		if s.briefs {
			return engine.Say("playground.briefed")
		}
		return engine.Say("playground.would_proceed")
	case engine.Approved:
		if item.Action.Offer != nil {
			return engine.Say("playground.agreed")
		}
		return engine.Say("playground.would_run")
	case engine.Declined:
		return engine.Say("playground.declined")
	case engine.Blocked:
		if item.Action.Bearing.SendsBack() {
			return engine.Say("playground.sent_back")
		}
		return engine.Say("playground.blocked")
	default:
		return engine.Text{}
	}
}

// pointsToHelp reports whether an item is the pointer to real help, which the reader puts first.
func (s *conversation) pointsToHelp(item engine.Item) bool {
	return !s.help.IsZero() && item.Action.Summary.Equal(s.help)
}

// asks reports whether an item waits for an answer. A yes to the pointer could be
// taken for having called someone.
func (s *conversation) asks(item engine.Item) bool {
	return item.Status == engine.Waiting && !s.pointsToHelp(item)
}

func (s *conversation) waits() bool { return slices.ContainsFunc(s.session.Items(), s.asks) }

// advance keeps the selection on an action that waits, and reports false if none does.
func (s *conversation) advance() bool {
	items := s.session.Items()
	for n := range items {
		if i := (s.selected() + n) % len(items); s.asks(items[i]) {
			s.shared.Scene.Selected = i
			return true
		}
	}
	return false
}

// finished reports whether sending the same words would be saying them again.
func (s *conversation) finished() bool { return s.sent && (s.corrected() || !s.waits()) }

// learnt returns the scratch memory with what this request has taught it.
func (s *conversation) learnt() engine.Memory {
	if !s.sent {
		return s.memory
	}
	after, m := s.session.Outlook(), s.memory
	corrections := map[string]int{}
	// A specimen brings its own history, so only its corrections count.
	if s.staged() {
		maps.Copy(corrections, m.History.Corrections)
	} else {
		m.History.Totals, m.History.SessionCorrections = after.History.Totals, after.History.SessionCorrections
		m.Agreements = slices.Concat(m.Agreements, after.Agreements)
	}
	if !s.staged() || s.corrected() {
		maps.Copy(corrections, after.History.Corrections)
	}
	maps.Copy(corrections, s.corrections)
	// A follow-up that corrects the turn before arrives already marked.
	for _, item := range s.session.Items() {
		if item.Action.Corrected && len(changes(item.Action)) > 0 {
			for _, key := range item.Action.MemoryKeys() {
				corrections[key] = 0
			}
		}
	}
	m.History.Corrections = corrections
	return m
}

// forget empties the scratch memory and the thread, and reads the same words afresh.
func (s *conversation) forget() {
	s.memory, s.thread, s.sent = engine.Memory{}, nil, false
	s.read(s.text)
}
