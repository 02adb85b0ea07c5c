package specimens

import (
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/plan/align"
)

// alignScene is two people's plans, and the fields that should be asked about.
type alignScene struct {
	a, b align.Plan
	asks Check
}

func decodeAlign(n, expect *document.Node) scene {
	n.Fields("a", "b")
	s := alignScene{a: align.Decode(n.Need("a"), "A"), b: align.Decode(n.Need("b"), "B")}
	if asks := expect.Fields("asks").Get("asks"); asks != nil {
		s.asks = Check{Field: "asks", Want: strings.Join(document.Each(asks, (*document.Node).String), ", "), Line: asks.Line()}
	}
	return s
}

func (s alignScene) play(i18n.Lang) Result {
	report := align.Compare(s.a, s.b)
	result := Result{Outcome: report.Outcome(), Actions: report.Actions()}
	result.Shown = append(result.Shown, Line{Label: engine.Say("align.agreed")})
	for _, pair := range report.Agreed {
		result.Shown = append(result.Shown, Line{pair.Label, engine.List(pair.Values[:]...)})
	}
	var asked []string
	for i, mismatch := range report.Mismatches {
		if i == 0 {
			result.Shown = append(result.Shown, Line{Label: engine.Say("align.questions")})
		}
		asked, result.Shown = append(asked, mismatch.Field), append(result.Shown, Line{Value: report.Question(mismatch)})
	}
	if s.asks.Got = strings.Join(asked, ", "); s.asks.Field != "" {
		result.Checks = []Check{s.asks}
	}
	return result
}
