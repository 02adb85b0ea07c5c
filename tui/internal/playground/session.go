package playground

import (
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// session is the playground without its screen: one request after another, and the
// scratch memory between them. The plain form drives the same one.
type session struct {
	shared *tab.Shared
	config Config
	// history is the scratch memory as it stood before this request.
	history engine.History
	earlier []said
	scene   *scene
	request
}

// request is what belongs to one thing said. Its untuned actions are in shared.Scene.
type request struct {
	text        string
	reading     infer.Reading
	negotiation engine.Negotiation
	tuning      whatif.Tuning // What the negotiation was opened with.
	// corrected holds the corrections that a change of tuning has since swept out of the negotiation.
	corrected []engine.Item
	sent      bool
	// help points to real help, if the request or any reply to it suggests an emergency.
	help engine.Text
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// commandMark, and a space, start a shell command. The mark alone is nothing yet.
const commandMark = "$"

func (s *session) starting() bool { return blank(strings.TrimPrefix(s.text, commandMark)) }

func (s *session) command() (string, bool) {
	command, marked := strings.CutPrefix(s.text, commandMark+" ")
	return command, marked && !s.starting() && s.config.ReadCommand != nil
}

// ownWords reports whether the request is something said, and not an agent's command.
func (s *session) ownWords() bool {
	_, isCommand := s.command()
	return !isCommand
}

// consults reports whether the request is one for the second reader.
func (s *session) consults() bool {
	return s.config.Consult != nil && !s.staged() && s.ownWords()
}

// staged reports whether the request is a specimen's.
func (s *session) staged() bool { return s.scene != nil && s.text == s.scene.input }

func (s *session) selected() int { return s.shared.Scene.Selected }

func (s *session) item() (engine.Item, bool) {
	if items := s.negotiation.Items(); s.selected() < len(items) {
		return items[s.selected()], true
	}
	return engine.Item{}, false
}

// read ends the present request and starts one from text.
func (s *session) read(text string) {
	s.log()
	s.history = s.learnt()
	s.request = request{text: text}
	s.shared.Tuning = s.shared.Tuning.ForNewScene()
	facts := engine.Facts{Policy: s.shared.Policy, History: s.history, Now: time.Now()}
	switch command, isCommand := s.command(); {
	case s.staged():
		s.reading.Actions, facts = s.scene.result().Actions, s.scene.result().Facts
	case isCommand:
		s.reading.Actions = s.config.ReadCommand(command)
	case !s.starting():
		s.reading = s.config.Reader.Read(text)
		s.help = s.reading.Help
	}
	s.shared.Scene.Facts = facts
	s.propose(s.reading.Actions)
}

// stage starts a request from one step of a specimen.
func (s *session) stage(specimen specimens.Specimen, step int, p i18n.Printer) {
	s.read("") // What the last request teaches depends on whether it was a specimen's.
	runner := specimens.Runner{Policy: s.shared.Policy, Reader: s.shared.Reader, Lang: p.Lang()}
	s.scene = &scene{run: runner.Run(specimen), step: step, input: inputOf(specimen, step, p)}
	s.read(s.scene.input)
}

// propose judges the actions, and selects the first of those judged most strictly.
func (s *session) propose(actions []engine.Action) {
	s.shared.Scene.Actions, s.shared.Scene.Selected = actions, 0
	s.negotiate()
	items := s.negotiation.Items()
	for i, item := range items {
		if item.Verdict.Outcome > items[s.selected()].Verdict.Outcome {
			s.shared.Scene.Selected = i
		}
	}
}

// negotiate starts again from the tuned scene: an answer to other scores is no answer to these.
func (s *session) negotiate() {
	for _, item := range s.negotiation.Items() {
		if item.Corrected {
			s.corrected = append(s.corrected, engine.Item{Original: item.Original, Corrected: true})
		}
	}
	s.tuning = s.shared.Tuning
	tuned := s.tuning.Apply(s.shared.Scene)
	s.negotiation = engine.Negotiate(tuned.Actions, tuned.Facts)
}

// live returns the scene as it stands after tuning and answers.
func (s *session) live() whatif.Scene {
	scene := whatif.Scene{Facts: s.negotiation.Facts(), Selected: s.selected()}
	for _, item := range s.negotiation.Items() {
		scene.Actions = append(scene.Actions, item.Action)
	}
	return scene
}

// answer gives a reply about the selected action, and returns what to tell the person.
func (s *session) answer(a engine.Answer) tab.Notice {
	if question, _ := s.negotiation.Question(s.selected()); a.Kind == engine.AnswerYes {
		a.Approver = question.Approver // Nothing is released, so there is nothing to verify.
	}
	if help := infer.Help(a.Text); !help.IsZero() {
		s.help = help
	}
	s.sent, s.negotiation = true, s.negotiation.Answer(s.selected(), a)
	if read, ok := s.negotiation.Next().(engine.Read); ok {
		revised := s.revise(read.Edit)
		if s.negotiation = s.negotiation.Reread(revised); len(revised) == 0 {
			return tab.Notice{Text: engine.Say("playground.not_understood"), Bad: true}
		}
	}
	switch a.Kind {
	case engine.AnswerEdit, engine.AnswerReword, engine.AnswerSwap, engine.AnswerReject:
		s.adopt()
		return tab.Notice{Text: engine.Say("playground.corrected")}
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

func (s *session) revise(edit engine.Edit) []engine.Action {
	if edit.Assumption == engine.WholeReading && edit.Action.Operation != "" && s.config.ReadCommand != nil {
		return s.config.ReadCommand(edit.Text)
	}
	return s.config.Reader.Revise(edit)
}

// adopt makes the actions as the person has changed them the ones that tuning starts from.
func (s *session) adopt() {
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
func (s *session) outcome() engine.Text {
	switch item, _ := s.item(); item.Status {
	case engine.Proceeding:
		return engine.Say("playground.would_proceed")
	case engine.Approved:
		return engine.Say("playground.would_run")
	case engine.Declined:
		return engine.Say("playground.declined")
	case engine.Blocked:
		return engine.Say("playground.blocked")
	default:
		return engine.Text{}
	}
}

// pointsToHelp reports whether an item is the pointer to real help, which the reader puts first.
func (s *session) pointsToHelp(item engine.Item) bool {
	return !s.help.IsZero() && item.Action.Summary.Equal(s.help)
}

// asks reports whether an item waits for an answer. A yes to the pointer could be
// taken for having called someone.
func (s *session) asks(item engine.Item) bool {
	return item.Status == engine.Waiting && !s.pointsToHelp(item)
}

func (s *session) waits() bool { return slices.ContainsFunc(s.negotiation.Items(), s.asks) }

// advance keeps the selection on an action that waits, and reports false if none does.
func (s *session) advance() bool {
	items := s.negotiation.Items()
	for n := range items {
		if i := (s.selected() + n) % len(items); s.asks(items[i]) {
			s.shared.Scene.Selected = i
			return true
		}
	}
	return false
}

// finished reports whether sending the same words would be saying them again.
func (s *session) finished() bool {
	corrected := slices.ContainsFunc(s.negotiation.Items(), func(item engine.Item) bool { return item.Corrected })
	return s.sent && (corrected || !s.waits())
}

// learnt returns the scratch memory with what this request has taught it. A specimen
// brings its own totals, so only its corrections count.
func (s *session) learnt() engine.History {
	if !s.sent {
		return s.history
	}
	history, facts := s.history, s.negotiation.Facts()
	for _, item := range slices.Concat(s.corrected, s.negotiation.Items()) {
		if history = history.Remember(item, facts.Policy); !s.staged() {
			history = history.Spend(item, facts.Policy, facts.Now)
		}
	}
	return history
}

// forget empties the scratch memory, and reads the same words afresh.
func (s *session) forget() {
	s.history, s.sent = engine.History{}, false
	s.read(s.text)
}
