package infer_test

import (
	"fmt"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
)

func Example() {
	reading := infer.New().Read("Play some jazz and send Ken $200")
	judgment := engine.Evaluate(reading.Actions, engine.Facts{Policy: engine.DefaultPolicy()})
	for i, a := range reading.Actions {
		fmt.Println(judgment.Verdicts[i].Outcome, "-", i18n.New(i18n.English).Text(a.Summary))
	}
	// Output:
	// proceed - Play some jazz.
	// ask - Send $200 to Ken today.
}
