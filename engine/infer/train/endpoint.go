package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/read/endpoint"
)

// measureEndpoint puts a sample of the written sentences to a model server, and shows what its answers change.
func (o options) measureEndpoint(t table, server *endpoint.Client) error {
	const sample = 20 // a model on a CPU takes seconds for each
	reader := infer.New()
	for _, name := range []string{"consequential.en", "harmless.en", "consequential.ja", "harmless.ja"} {
		all, err := o.sentences(name)
		if err != nil {
			return err
		}
		var examples []example
		for i := range min(sample, len(all)) {
			examples = append(examples, all[i*len(all)/min(sample, len(all))])
		}
		var answered, alone, together, right, values int
		var times []time.Duration
		for _, before := range judge(reader, examples) {
			text, marks := before.parse()
			began := time.Now()
			claimed, err := server.Claims(context.Background(), text)
			times = append(times, time.Since(began))
			merged := engine.Reading{Actions: before.actions}
			if err == nil {
				answered, merged = answered+1, endpoint.Merge(merged, claimed)
			} else {
				fmt.Fprintf(t.misses, "Endpoint\t%s\t%v\n", text, err)
			}
			alone += count(before.proceeds())
			together += count(engine.Evaluate(merged.Actions, engine.Facts{Policy: engine.DefaultPolicy()}).Outcome == engine.Proceed)
			for _, m := range marks {
				values++
				right += count(slices.ContainsFunc(claimed, func(a engine.Action) bool {
					return slices.ContainsFunc(a.Assumptions, func(card engine.Assumption) bool {
						return card.Slot.String() == m.name && bareValue(card.Value) == bareValue(text[m.Start:m.End])
					})
				}))
			}
		}
		slices.Sort(times)
		t.row(name+": the model answers", ratio(answered, len(examples)), "median "+times[len(times)/2].Round(time.Second/10).String())
		t.row("… proceed without it, and with it", ratio(alone, len(examples)), ratio(together, len(examples)))
		if values > 0 {
			t.row("… role values that it finds", ratio(right, values), "")
		}
	}
	return t.rows.Flush()
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
