package brief

import (
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// Edit is a change that the person makes to a brief by hand. With both fields, it rewords an entry.
type Edit struct {
	// Lift is the number of an entry to take out, and Add words to put in.
	Lift int
	Add  *Turn
}

// Apply returns the brief as edited, or says why it cannot be. Nothing else in it ends.
func (e Edit) Apply(b engine.Brief, task engine.TaskState, now time.Time) (engine.Brief, error) {
	lifted := func(entry engine.BriefEntry) bool { return entry.ID == e.Lift }
	if (e.Lift != 0 || e.Add == nil) && !slices.ContainsFunc(b.Entries, lifted) {
		return b, i18n.Fail(engine.Say("brief.no_entry").With("n", engine.Count(e.Lift)))
	}
	edited := b
	edited.Entries = slices.DeleteFunc(slices.Clone(b.Entries), lifted)
	if e.Add == nil {
		return edited, nil
	}
	edited.Turns++
	edited.Waived = nil
	for _, entry := range slices.Concat(e.Add.retracts, e.Add.Entries) {
		if entry.Kind == engine.BriefOrder && task == engine.TaskDone {
			return b, i18n.Fail(engine.Say("brief.task_over"))
		}
		edited = with(edited, entry, now, true)
	}
	if edited.LastID == b.LastID {
		return b, i18n.Fail(i18n.Msg("brief.not_understood", i18n.Arg("words", e.Add.request)))
	}
	return edited, nil
}

// Changes returns the entries that one brief has lost and gained, and whether that lets more through.
func Changes(before, after engine.Brief) (lost, gained []engine.BriefEntry, loosens bool) {
	onlyIn := func(b, other engine.Brief) []engine.BriefEntry {
		return slices.DeleteFunc(slices.Clone(b.Entries), func(e engine.BriefEntry) bool {
			return slices.ContainsFunc(other.Entries, func(o engine.BriefEntry) bool { return o.ID == e.ID })
		})
	}
	lost, gained = onlyIn(before, after), onlyIn(after, before)
	isOrder := func(e engine.BriefEntry) bool { return e.Kind == engine.BriefOrder }
	harmless := func(e engine.BriefEntry) bool {
		return isOrder(e) || slices.ContainsFunc(gained, func(g engine.BriefEntry) bool { return alike(e, g) })
	}
	return lost, gained, slices.ContainsFunc(gained, isOrder) || !all(lost, harmless)
}

// Standing returns the entries that are in force. Orders and the task end with the task.
func Standing(b engine.Brief, task engine.TaskState) []engine.BriefEntry {
	return slices.DeleteFunc(slices.Clone(b.Entries), func(e engine.BriefEntry) bool {
		return task == engine.TaskDone && (e.Kind == engine.BriefOrder || e.Kind == engine.BriefTask)
	})
}

// Describe says what the Gate took an entry to mean.
func Describe(e engine.BriefEntry) engine.Text {
	if spared := e.Spared; len(spared) > 0 {
		e.Spared = nil
		return engine.Say("brief.sparing").With("meaning", Describe(e)).With("things", engine.List(textsOf(spared)...))
	}
	things := textsOf(slices.Concat(e.Things, e.Places))
	act := engine.Say("brief.act_" + engine.Key(e.Act))
	switch {
	case e.Kind == engine.BriefFreeze:
		return engine.Say("brief.any_change")
	case e.Kind == engine.BriefTask && len(things) == 0:
		return engine.Say("brief.small")
	case len(terms(e, among(creation))) > 0:
		return engine.Say("brief.new_files")
	case e.Except:
		return engine.Say("brief.except").With("things", engine.List(things...))
	case len(things) == 0:
		return act
	}
	return engine.Say("brief.act_on").With("act", act).With("things", engine.List(things...))
}

func textsOf(things []engine.Thing) (texts []engine.Text) {
	for _, thing := range things {
		if name := nameOf(thing); name != "" {
			texts = append(texts, engine.Verbatim(name))
		}
	}
	return texts
}

func nameOf(thing engine.Thing) string {
	var words []string
	for _, term := range thing {
		if term != small {
			words = append(words, strings.TrimPrefix(strings.TrimPrefix(term, kindMark), fromRoot))
		}
	}
	return strings.Join(words, " ")
}
