package engine_test

import (
	"fmt"

	"github.com/negotiation-gate/gate/engine"
)

var cancelMeeting = engine.Action{
	Intent: "CANCEL_EVENT", Domain: engine.Schedule, Awareness: engine.Explicit,
	Confidence: 60 * engine.Percent, Risk: engine.RiskHigh, Reversibility: engine.ReversibilityLow,
}

func ExampleEvaluate() {
	j := engine.Evaluate([]engine.Action{cancelMeeting}, engine.Facts{Policy: engine.DefaultPolicy()})
	v := j.Verdicts[0]
	fmt.Println(v.Outcome, v.Rules.List(), v.Primitive)
	// Output: ask [R36 R38 G1] assumption_cards
}

func ExampleNegotiation() {
	n := engine.Negotiate([]engine.Action{cancelMeeting}, engine.Facts{Policy: engine.DefaultPolicy()})
	for {
		switch step := n.Next().(type) {
		case engine.Pose:
			fmt.Println("needs a deliberate yes:", step.Question.Deliberate)
			n = n.Answer(step.Index, engine.Answer{Kind: engine.AnswerYes, Deliberate: true})
		case engine.Read:
			n = n.Reread(nil) // A reader would turn step.Edit into actions.
		case engine.Done:
			fmt.Println(step.Status)
			return
		}
	}
	// Output:
	// needs a deliberate yes: true
	// approved
}
