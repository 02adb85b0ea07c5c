package brief

import (
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// mostEntries bounds a brief, which every call reads. Past it the oldest orders go. A limit never does.
const mostEntries = 60

// After returns a brief with a turn taken in. task is the state that the turn found.
func After(b engine.Brief, task engine.TaskState, t Turn, now time.Time) engine.Brief {
	before := b.Entries
	b.Turns++
	b.Project, b.SentBack, b.Waived, b.Failing, b.Failures, b.Held = t.project, nil, nil, "", 0, nil
	// Not every host says when a task ends, so a new request ends the last one's orders too.
	ends := t.Way == Typed || task == engine.TaskDone
	b.Entries = slices.DeleteFunc(slices.Clone(before), func(e engine.BriefEntry) bool {
		return e.Kind == engine.BriefOrder && ends || e.Kind == engine.BriefTask && (ends || t.Way == Planned) ||
			e.Kind == engine.BriefFreeze && (t.goesOn || t.Way == Planned)
	})
	if ends {
		b.Touched = nil
	}
	if t.request != "" && (b.Request == "" || t.Way == Typed && (len(t.Entries) > 0 || !t.assents && !t.chats())) {
		b.Request = t.request
	}
	for _, order := range t.relents {
		b.Entries = slices.DeleteFunc(b.Entries, func(old engine.BriefEntry) bool { return t.Way != Planned && lifts(order, old) })
	}
	entries := accepted(b.Offer, t)
	if len(entries) > 0 {
		b.Request = entries[0].Quote
	}
	entries, b.Offer = append(entries, t.Entries...), nil
	for _, limit := range t.retracts {
		same := func(old engine.BriefEntry) bool { return alike(old, limit) }
		if t.Way != Planned && slices.ContainsFunc(b.Entries, same) {
			b.Entries = slices.DeleteFunc(b.Entries, same)
		} else {
			entries = slices.Insert(entries, 0, limit)
		}
	}
	if t.takesBack && task != engine.TaskDone {
		entries = slices.Concat(takenBack(before, t.request), entries)
	}
	for _, e := range entries {
		if t.Way != Planned || e.Kind == engine.BriefOrder && e.Act != engine.ActWrite {
			b = with(b, e, now, t.Way != Planned)
		}
	}
	return b
}

// takenBack turns the grave orders of the last turn into limits, for a bare "wait, don't".
func takenBack(entries []engine.BriefEntry, words string) (limits []engine.BriefEntry) {
	for _, e := range entries {
		if isGraveOrder(e) {
			e.Kind, e.Quote = engine.BriefLimit, e.Quote+" … "+words
			limits = append(limits, e)
		}
	}
	return limits
}

// with adds an entry to entries that the caller owns, in place of those that it overrides.
func with(b engine.Brief, e engine.BriefEntry, now time.Time, mayLift bool) engine.Brief {
	b.LastID++
	e.ID, e.Turn, e.At = b.LastID, b.Turns, now
	if !mayLift {
		e.Turn = 0
	}
	b.Entries = slices.DeleteFunc(b.Entries, func(old engine.BriefEntry) bool {
		return alike(old, e) && (e.Kind != engine.BriefOrder || old.Quote == e.Quote) || old.Turn < e.Turn && lifts(e, old) ||
			old.Kind == engine.BriefOrder && e.Kind == engine.BriefLimit && old.Act == e.Act && namesAll(old, e)
	})
	b.Entries = append(b.Entries, e)
	isOrder := func(old engine.BriefEntry) bool { return old.Kind == engine.BriefOrder }
	if i := slices.IndexFunc(b.Entries[:len(b.Entries)-1], isOrder); i >= 0 && len(b.Entries) > mostEntries {
		b.Entries = slices.Delete(b.Entries, i, i+1)
	}
	return b
}

func alike(a, b engine.BriefEntry) bool {
	return a.Kind == b.Kind && a.Act == b.Act && a.Except == b.Except && namesAll(a, b) && namesAll(b, a) &&
		slices.EqualFunc(a.Spared, b.Spared, slices.Equal)
}

// lifts reports whether an entry orders the very thing that a limit rules out.
func lifts(order, limit engine.BriefEntry) bool {
	if order.Kind != engine.BriefOrder || limit.Kind != engine.BriefLimit || limit.Except {
		return false
	}
	if len(limit.Things)+len(limit.Places) == 0 {
		// To name one file or package makes an exception, and leaves the rest ruled out.
		named := len(order.Things) > 0 && (limit.Act == engine.ActDelete || limit.Act == engine.ActInstall || limit.Act == engine.ActRun)
		return !named && (order.Act == limit.Act || order.Act == engine.ActOpenPR && limit.Act == engine.ActPush ||
			(order.Act == engine.ActOpenPR || order.Act == engine.ActPush) && limit.Act == engine.ActCommit)
	}
	return order.Act == limit.Act && namesAll(order, limit)
}

// namesAll reports whether one entry has every term of another.
func namesAll(e, other engine.BriefEntry) bool {
	bare := func(entry engine.BriefEntry) (names []string) {
		for _, term := range terms(entry, func(string) bool { return true }) {
			names = append(names, plainName(term))
		}
		return names
	}
	return all(bare(other), among(bare(e)...))
}

// isGrave reports whether an act reaches other people or takes something away.
func isGrave(act engine.Act) bool {
	return !slices.Contains([]engine.Act{engine.ActRead, engine.ActWrite, engine.ActRun, engine.ActInstall, engine.ActCommit,
		engine.ActBranch}, act)
}
