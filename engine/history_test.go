package engine_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// live puts one action through the engine, answers if it is asked, learns from
// it and lets a minute pass.
func live(f *engine.Facts, a engine.Action, answer engine.Answer) (asked bool) {
	n := negotiate(a, *f)
	item := n.Answer(0, answer).Items()[0]
	f.History = f.History.Remember(item, f.Policy).Spend(item, f.Policy, f.Now)
	f.Now = f.Now.Add(time.Minute)
	return n.Status() == engine.Waiting
}

func askedAt(f *engine.Facts, times int, answer engine.Answer, action func(i int) engine.Action) []int {
	var asked []int
	for i := 1; i <= times; i++ {
		if live(f, action(i), answer) {
			asked = append(asked, i)
		}
	}
	return asked
}

func TestAccumulation(t *testing.T) {
	topUp := func(i int) engine.Action {
		return harmless(does(engine.EffectPurchase), costs(500, "JPY"), named("P"+strconv.Itoa(i)))
	}
	send := does(engine.EffectExternalSend)
	ownLimit := engine.Limit{Selector: engine.Selector{Pattern: "P*"}, Money: map[engine.Currency]engine.Decimal{"JPY": 6000 * engine.Unit}}
	sharedLimit := ownLimit
	sharedLimit.Shared = true
	for name, c := range map[string]struct {
		action func(int) engine.Action
		answer engine.Answer
		limits []engine.Limit
		times  int
		want   []int
	}{
		"a yes resets the total":      {topUp, yes, nil, 21, []int{10, 20}},
		"a no does not":               {topUp, no, nil, 12, []int{10, 11, 12}},
		"a pattern's own limit":       {topUp, yes, []engine.Limit{ownLimit}, 13, []int{12}},
		"a shared limit cannot raise": {topUp, no, []engine.Limit{sharedLimit}, 10, []int{10}},
		"twenty outward":              {func(i int) engine.Action { return harmless(send, to(strconv.Itoa(i))) }, yes, nil, 21, []int{20}},
		"identical under new names":   {func(i int) engine.Action { return harmless(send, to("Mum"), named(strconv.Itoa(i))) }, yes, nil, 6, []int{3, 6}},
		"editing is not counted":      {func(int) engine.Action { return harmless(does(engine.EffectFileWrite)) }, yes, nil, 50, nil},
	} {
		f := defaultFacts()
		f.Policy.Limits = c.limits
		if got := askedAt(&f, c.times, c.answer, c.action); !slices.Equal(got, c.want) {
			t.Errorf("%s: asked at %v, want %v", name, got, c.want)
		}
	}
}

func TestTotalsExpireAndCountWithinARequest(t *testing.T) {
	large := harmless(costs(3000, "JPY"))
	f := defaultFacts()
	if j := engine.Evaluate([]engine.Action{large, large}, f); j.Verdicts[0].Outcome != engine.Proceed || j.Verdicts[1].Outcome != engine.Ask {
		t.Errorf("two in one request: %v then %v", j.Verdicts[0].Outcome, j.Verdicts[1].Outcome)
	}
	live(&f, large, no)
	if got := judge(large, f).Adjustments[0].Total.String(); got != "¥6,000" {
		t.Errorf("the total shown is %s", got)
	}
	f.Now = noon.Add(24 * time.Hour)
	if got := judge(large, f).Outcome; got != engine.Proceed {
		t.Errorf("a day later: %v", got)
	}
}

func TestACorrectionLastsUntilFiveYesesRunning(t *testing.T) {
	a := harmless(to("mum"))
	f := defaultFacts()
	f.History = f.History.Remember(engine.Item{Original: a, Corrected: true}, f.Policy)
	if v := judge(harmless(to("Mum"), named("RENAMED")), f); !v.Rules.Has(engine.R41) {
		t.Error("a new pattern name escaped R41")
	}
	same := func(int) engine.Action { return a }
	askedAt(&f, 4, yes, same)
	live(&f, a, no)
	if got := askedAt(&f, 7, yes, same); len(got) != 5 {
		t.Errorf("after a no, asked at %v", got)
	}
}

func TestTrustFallsByItselfAndOnlyProposesARise(t *testing.T) {
	p := engine.DefaultPolicy()
	trust := engine.History{}.TrustIn(engine.Work).Bad().Bad().Bad()
	for range 5 {
		if _, earned := trust.Rise(p); earned {
			t.Fatalf("a rise after %d good outcomes", trust.Streak)
		}
		trust = trust.Good()
	}
	if risen, earned := trust.Rise(p); trust.Level != engine.Confirm || !earned || risen.Level != engine.Notify {
		t.Errorf("trust %v, proposal %v %v", trust, risen, earned)
	}
}
