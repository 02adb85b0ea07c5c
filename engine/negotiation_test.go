package engine_test

import (
	"slices"
	"testing"

	"github.com/negotiation-gate/gate/engine"
)

// stages answers every question alike, and returns what was asked.
func stages(n engine.Negotiation, answer engine.Answer) (asked []engine.Stage, end engine.Status) {
	for range 4 {
		pose, ok := n.Next().(engine.Pose)
		if !ok {
			break
		}
		asked = append(asked, pose.Question.Stage)
		n = n.Answer(pose.Index, answer)
	}
	return asked, n.Status()
}

func TestWhatItTakesToSayYes(t *testing.T) {
	const hypothesis, premise, operation = engine.StageHypothesis, engine.StagePremise, engine.StageOperation
	type asked = []engine.Stage
	latent, high, low := aware(engine.Latent), risk(engine.RiskHigh), undo(engine.ReversibilityLow)
	for name, c := range map[string]struct {
		action engine.Action
		answer engine.Answer
		want   asked
		end    engine.Status
	}{
		"affirming is the yes":        {harmless(latent), yes, asked{hypothesis}, engine.Approved},
		"unless something was hidden": {harmless(latent), engine.Answer{Kind: engine.AnswerYes}, asked{hypothesis, operation}, engine.Approved},
		"or R36 matches":              {harmless(latent, high, low), deliberateYes, asked{hypothesis, operation}, engine.Approved},
		"R36 ignores a stray yes":     {harmless(high, low), yes, asked{operation, operation, operation, operation}, engine.Waiting},
		"premise, then operation":     {harmless(low, packet(engine.Packet{})), yes, asked{premise, operation}, engine.Approved},
		"a yes is not a priority":     {harmless(torn), yes, slices.Repeat(asked{engine.StagePriority}, 4), engine.Waiting},
		"a timeout ends it":           {harmless(low), engine.Answer{Kind: engine.AnswerTimeout}, asked{operation}, engine.TimedOut},
		"closed input ends it":        {harmless(low), engine.Answer{Kind: engine.AnswerClosed}, asked{operation}, engine.Declined},
	} {
		if got, end := stages(negotiate(c.action, defaultFacts()), c.answer); !slices.Equal(got, c.want) || end != c.end {
			t.Errorf("%s: asked %v and ended %v, want %v and %v", name, got, end, c.want, c.end)
		}
	}
}

func TestACorrectionIsNeverAYes(t *testing.T) {
	a := harmless(sure(60), claimed)
	a.Assumptions = []engine.Assumption{{Text: engine.Verbatim("tonight")}, {Text: engine.Verbatim("a fact"), System: true}}
	a.Alternatives = []engine.Alternative{{Summary: engine.Verbatim("the other one")}}
	start := negotiate(a, defaultFacts())
	for name, n := range map[string]engine.Negotiation{
		"edit":   start.Answer(0, engine.Answer{Kind: engine.AnswerEdit, Text: "other"}).Reread([]engine.Action{harmless()}),
		"reword": start.Answer(0, engine.Answer{Kind: engine.AnswerReword, Text: "noon"}).Reread([]engine.Action{harmless()}),
		"swap":   start.Answer(0, engine.Answer{Kind: engine.AnswerSwap}),
		"reject": start.Answer(0, engine.Answer{Kind: engine.AnswerReject}),
	} {
		item := n.Items()[0]
		if item.Status != engine.Waiting || !item.Corrected || len(item.Action.Claims) == 0 {
			t.Errorf("%s left %+v", name, item)
		}
		if done := n.Answer(0, yes).Next(); done != (engine.Done{Status: engine.Approved, Revised: true}) {
			t.Errorf("%s then yes: %+v", name, done)
		}
	}
	if start.Answer(0, engine.Answer{Kind: engine.AnswerReject, Index: 1}).Items()[0].Revised {
		t.Error("a system card was rejected")
	}
	if item := start.Items()[0]; item.Revised || item.Action.Assumptions[0].Rejected {
		t.Error("answers changed the negotiation that they were given to")
	}
}

func TestAPriorityChangesTheActionButIsNoCorrection(t *testing.T) {
	n := negotiate(harmless(torn), defaultFacts()).Answer(0, engine.Answer{Kind: engine.AnswerPriority, Index: 1})
	if item := n.Items()[0]; item.Action.Summary.Words != "the near one" || item.Corrected || !item.Revised || item.Status != engine.Waiting {
		t.Errorf("got %+v", item)
	}
}

func TestEditingAnOperationReplacesAllOfItsActions(t *testing.T) {
	of := func(operation string) change { return func(a *engine.Action) { a.Operation = operation } }
	risky := harmless(of("a && b"), risk(engine.RiskHigh))
	n := engine.Negotiate([]engine.Action{risky, risky}, defaultFacts())
	n = n.Answer(1, engine.Answer{Kind: engine.AnswerEdit, Text: "c; d; e"})
	n = n.Reread(slices.Repeat([]engine.Action{harmless(of("c; d; e"))}, 3))
	if asked, end := stages(n, yes); len(n.Items()) != 3 || len(asked) != 1 || end != engine.Approved {
		t.Errorf("%d items, asked %v, ended %v", len(n.Items()), asked, end)
	}
}

func TestOnlyTheApproverAnswersAnEscalatedQuestion(t *testing.T) {
	f := defaultFacts()
	f.Policy.Ceilings = []engine.Ceiling{{Term: engine.TermOutside, Level: engine.Confirm, Approver: "guardian"}}
	n := negotiate(harmless(), f)
	if q, _ := n.Question(0); q.Approver != "guardian" || q.Liftable || n.Answer(0, deliberateYes).Status() != engine.Waiting {
		t.Errorf("the person could answer %+v", q)
	}
	if got := n.Answer(0, engine.Answer{Kind: engine.AnswerYes, Approver: "guardian"}).Status(); got != engine.Approved {
		t.Errorf("the guardian's yes: %v", got)
	}
}

func TestAYesDoesNotCoverAReasonThatCameLater(t *testing.T) {
	f := defaultFacts()
	n := negotiate(harmless(sure(70), costs(3000, "JPY")), f).Answer(0, yes)
	if got := n.WithFacts(f).Status(); got != engine.Approved {
		t.Errorf("with the same facts: %v", got)
	}
	live(&f, harmless(costs(3000, "JPY")), no)
	if got := n.WithFacts(f).Status(); got != engine.Waiting {
		t.Errorf("after the total grew: %v", got)
	}
}

func TestAStandingYes(t *testing.T) {
	standing := func(a engine.Action, session string, s engine.Standing) *engine.Agreement {
		f, answer := defaultFacts(), deliberateYes
		f.Context.Session, answer.Standing = session, s
		return negotiate(a, f).Answer(0, answer).Items()[0].Allowance
	}
	unsure := harmless(sure(70))
	if g := standing(unsure, "s1", engine.ForSession); g == nil || g.Session != "s1" {
		t.Errorf("for the session: %+v", g)
	}
	if g := standing(unsure, "s1", engine.ForGood); g == nil || g.Session != "" {
		t.Errorf("for good: %+v", g)
	}
	if standing(unsure, "", engine.ForSession) != nil || standing(harmless(in(engine.Health)), "s1", engine.ForGood) != nil {
		t.Error("an agreement was made with no session, or over R35")
	}
}

func TestOneCommandIsOneQuestionWithItsGravestFindingFirst(t *testing.T) {
	of := func(a *engine.Action) { a.Operation = "reset && seed" }
	lesser := harmless(of, named("seed"), sure(60))
	grave := harmless(of, named("reset"), risk(engine.RiskHigh), undo(engine.ReversibilityLow))
	n := engine.Negotiate([]engine.Action{lesser, harmless(of), grave}, defaultFacts())
	pose, _ := n.Next().(engine.Pose)
	if q := pose.Question; q.Action.Pattern != "reset" || len(q.Also) != 1 || q.Also[0].Action.Pattern != "seed" || !q.Deliberate {
		t.Fatalf("got %+v", q)
	}
	for answer, want := range map[engine.Answer]engine.Status{
		{Kind: engine.AnswerYes}:                   engine.Waiting,
		{Kind: engine.AnswerYes, Deliberate: true}: engine.Approved,
		{Kind: engine.AnswerNo, Text: "not now"}:   engine.Declined,
	} {
		if items := n.Answer(0, answer).Items(); items[0].Status != want || items[2].Status != want {
			t.Errorf("%+v left %v and %v, want %v", answer, items[0].Status, items[2].Status, want)
		}
	}
}

func TestAReadingOfNothingCannotBeApproved(t *testing.T) {
	n := negotiate(harmless(sure(20), func(a *engine.Action) { a.Unread = true }), defaultFacts())
	for range 3 {
		n = n.Answer(0, engine.Answer{Kind: engine.AnswerYes, Deliberate: true, Informed: true})
	}
	if n.Status() != engine.Waiting {
		t.Errorf("got %v", n.Status())
	}
}
