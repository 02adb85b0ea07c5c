package infer

import (
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

func TestAFaultInTheReaderAsks(t *testing.T) {
	r := New()
	r.model = func() *model.Model { panic("no weights") }
	actions := r.Read("Set a timer").Actions
	judged := engine.Evaluate(actions, engine.Facts{Policy: engine.DefaultPolicy()})
	if judged.Outcome != engine.Ask || actions[0].Assumptions[0].Text.Args["fault"].Words != "no weights" {
		t.Errorf("got %v for %+v", judged.Outcome, actions)
	}
}
