package specimens_test

import (
	"fmt"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/specimens"
)

func Example() {
	policy := engine.DefaultPolicy()
	all, err := specimens.Parse("lights.yaml", []byte(`
input: Make it cosy
actions:
  - {summary: Dim the lights., confidence: 0.7, risk: low, reversibility: high, domain: entertainment}
expect: {outcome: proceed}
`), policy)
	if err != nil {
		panic(err)
	}
	for _, run := range (specimens.Runner{Policy: policy}).RunAll(all) {
		check := run.Results[0].Checks[0]
		fmt.Println(run.Specimen.Name, run.Holds(), check.Want, check.Got)
	}
	// Output: lights false proceed preview
}
