package playground

import (
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// These panels only appear in the third column's company, where there is room to spare.

const zoneEarlier = "earlier"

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

// said is an earlier request, and how it ended.
type said struct {
	text string
	item engine.Item
}

// log keeps a request that was sent, under its strictest action.
func (s *conversation) log() {
	const most = 50
	if items := s.session.Items(); s.sent && len(items) > 0 {
		strictest := slices.MaxFunc(items, func(a, b engine.Item) int { return int(a.Verdict.Outcome) - int(b.Verdict.Outcome) })
		s.earlier = slices.Insert(s.earlier[:min(len(s.earlier), most-1)], 0, said{strings.TrimSpace(s.text), strictest})
	}
}

// earlierSection lists what has been said, the latest first. A click says it again.
func (m *Model) earlierSection(f tab.Frame) *section {
	const verdicts = 12
	if len(m.earlier) == 0 {
		return nil
	}
	t := f.Theme
	s := &section{title: f.Printer.T("playground.earlier"), least: 1, usual: 3}
	for i, e := range m.earlier {
		rules := t.Muted.Paint(draw.RuleNames(e.item.Verdict.Rules))
		line := t.Spread("  "+text.Pad(badge(f, e.item), verdicts)+draw.Clean(e.text), rules, f.Width)
		s.lines = append(s.lines, draw.Zone(zoneEarlier, i, line))
	}
	return s
}
