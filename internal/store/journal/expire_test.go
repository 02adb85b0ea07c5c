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
		j.ExpireAfter(age)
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
