package journal_test

import (
	"slices"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

func TestOnlyRoutineDecisionsSinceTheUpgradeExpire(t *testing.T) {
	const month = 30 * 24 * time.Hour
	j := version1(t)
	ids := func() (all []int64) {
		for _, e := range must(j.Latest(journal.Filter{}, 1000)) {
			all = append(all, e.ID)
		}
		return all
	}
	stay, now := ids(), time.Now()
	j.SetClock(func() time.Time { return now })
	decide := func(a engine.Action, answers ...engine.Answer) int64 {
		g := gateOn(j, answers...)
		g.Now = func() time.Time { return now }
		return must(g.Decide(t.Context(), request("", a))).ID
	}
	edit := harmless("EDIT", engine.EffectFileWrite)
	routine, marked := decide(edit), decide(edit)
	must(j.Report(marked, journal.Good))
	stay = append(stay, marked, decide(unsure(), yes), decide(topUp()), decide(harmless("MAIL", engine.EffectExternalSend)))

	now = now.Add(month + time.Hour)
	for _, age := range []time.Duration{0, month} {
		j.Retain(engine.Retention{Routine: age})
		for range 70 {
			stay = append(stay, decide(edit))
		}
		if slices.Contains(ids(), routine) != (age == 0) {
			t.Errorf("kept for %v, the routine decision is among %v", age, ids())
		}
	}
	if got := ids(); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(stay))) {
		t.Errorf("%v are left, want %v", got, stay)
	}
}

func TestAFullJournalExpiresSoonerButKeepsTheLastWeek(t *testing.T) {
	const day = 24 * time.Hour
	j, now := fresh(t), time.Now()
	j.SetClock(func() time.Time { return now })
	edit := func() int64 {
		g := gateOn(j)
		g.Now = func() time.Time { return now }
		return must(g.Decide(t.Context(), request("", harmless("EDIT", engine.EffectRead)))).ID
	}
	older := edit()
	now = now.Add(4 * day)
	newer := edit()
	now = now.Add(4 * day)
	for _, room := range []int64{1 << 30, 1 << 10} {
		j.Retain(engine.Retention{Routine: 30 * day, JournalBytes: room})
		for range 70 {
			edit()
		}
		if _, err := j.Entry(older); (err == nil) != (room == 1<<30) {
			t.Errorf("with room for %d bytes: %v", room, err)
		}
		must(j.Entry(newer))
	}
}
