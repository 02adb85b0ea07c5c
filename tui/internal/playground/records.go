package playground

import (
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// recordsSection shows the two records that another program would be given for the action.
func recordsSection(f tab.Frame, item engine.Item) *section {
	const keys = 20
	t, judged := f.Theme, wire.ResultOf(engine.Decision{Items: []engine.Item{item}}, f.Printer).Actions[0]
	risk, decision := judged.RiskProfile, judged.GateDecision
	var lines []string
	for _, row := range [][2]string{
		{"risk_profile", ""},
		{"  confidence", risk.Confidence.String()},
		{"  risk", risk.Risk.String()},
		{"  reversibility", risk.Reversibility.String()},
		{"  sensitivity", risk.Sensitivity.String()},
		{"  domain", draw.Clean(string(risk.Domain))},
		{"gate_decision", ""},
		{"  proceed", strconv.FormatBool(decision.Proceed)},
		{"  ui_primitive", decision.UIPrimitive.String()},
		{"  autonomy_ceiling", decision.AutonomyCeiling.String()},
		{"trigger", judged.Trigger.String()},
		{"route", judged.Route.String()},
	} {
		lines = append(lines, "  "+t.Muted.Paint(text.Pad(row[0]+":", keys))+row[1])
	}
	note := t.Muted.Paint("gate eval --json")
	return &section{title: f.Printer.T("playground.records"), note: note, brief: note, lines: lines, least: 4, usual: len(lines)}
}
