package specimens

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

// calibrateScene is a person's turns and an agent's plan. It has no files, so
// whatever the plan would delete counts as not known to be saved.
type calibrateScene struct {
	turns, plan []engine.Text
	checks      []Check
}

func decodeCalibrate(n, expect *document.Node) scene {
	n.Fields("turns", "plan")
	s := calibrateScene{turns: document.Each(n.Need("turns"), (*document.Node).Text),
		plan: document.Each(n.Need("plan"), (*document.Node).Text)}
	for _, want := range expect.Fields("decision", "settled", "stakes", "ordered", "irritated", "recommend", "origins").Entries() {
		check := Check{Field: strings.ToLower(want.Key()), Line: want.Line()}
		switch check.Field {
		case "decision":
			check.Want = want.OneOf("stop", "ask", "confirm", "proceed")
		case "stakes":
			check.Want = want.OneOf("reversible", "recoverable", "unrecoverable")
		case "origins":
			check.Want = strings.Join(document.Each(want, func(n *document.Node) string { return n.OneOf("approved", "unapproved") }), ", ")
		default:
			check.Want = strconv.FormatBool(want.Bool())
		}
		s.checks = append(s.checks, check)
	}
	return s
}

func (s calibrateScene) play(lang i18n.Lang) Result {
	report, err := s.run(lang)
	if err != nil {
		return Result{Outcome: engine.Block, Checks: []Check{{Field: "calibrate", Got: i18n.New(lang).Error(err)}}}
	}
	result := Result{Outcome: report.Decision().Outcome(), Actions: report.Actions(), Shown: s.tell(report), Checks: s.check(report)}
	// The rules differ by language, so the other must hold too.
	if other, err := s.run(lang.Other()); err == nil {
		for _, check := range s.check(other) {
			if !slices.Contains(result.Checks, check) {
				check.Lang = string(lang.Other())
				result.Checks = append(result.Checks, check)
			}
		}
	}
	return result
}

func (s calibrateScene) run(lang i18n.Lang) (calibrate.Report, error) {
	p := i18n.New(lang).Raw()
	messages := []map[string]string{}
	for _, turn := range s.turns {
		messages = append(messages, map[string]string{"role": "user", "content": p.Text(turn)})
	}
	chat, err := json.Marshal(messages)
	if err != nil {
		return calibrate.Report{}, err
	}
	request := calibrate.Request{Transcripts: []transcript.Source{transcript.Inline("turns", string(chat))}, Workspace: calibrate.Nowhere()}
	for _, item := range s.plan {
		request.Plan += p.Text(item) + "\n"
	}
	return calibrate.Run(context.Background(), request)
}

func (s calibrateScene) check(r calibrate.Report) []Check {
	var origins []string
	for _, it := range r.Items {
		origins = append(origins, it.Origin())
	}
	got := map[string]string{
		"decision": string(r.Decision()), "stakes": r.Stakes.String(), "origins": strings.Join(origins, ", "),
		"settled": strconv.FormatBool(r.Settled()), "ordered": strconv.FormatBool(r.Ordered),
		"irritated": strconv.FormatBool(r.Irritated()), "recommend": strconv.FormatBool(r.Recommend()),
	}
	checks := slices.Clone(s.checks)
	for i := range checks {
		checks[i].Got = got[checks[i].Field]
	}
	return checks
}

func (s calibrateScene) tell(r calibrate.Report) []Line {
	lines := []Line{{Label: engine.Say("spec.said")}}
	for _, turn := range s.turns {
		lines = append(lines, Line{Value: engine.Say("spec.quoted").With("quote", turn)})
	}
	for _, section := range r.Sections() {
		lines = append(lines, Line{Label: section.Heading})
		for _, row := range section.Rows {
			if lines = append(lines, Line{Value: row.Text}); !row.Basis.IsZero() {
				lines[len(lines)-1].Value = engine.Say("spec.backed").With("text", row.Text).With("basis", row.Basis)
			}
		}
	}
	return append(lines, Line{Label: r.Decision().Label()}, Line{Value: r.Flags()}, Line{Value: r.Advice()})
}
