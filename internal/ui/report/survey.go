package report

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// Survey is what two policies make of a list of utterances, each said to an empty memory.
// Every figure counts an utterance as often as it was said.
type Survey struct {
	Total  int      `json:"total"`
	Before Outcomes `json:"before"`
	After  Outcomes `json:"after"`
	// Reasons has the first reason of each utterance that stops, the commonest first.
	Reasons []ReasonCount `json:"reasons"`
	// LetThrough and NowStopped are those that go ahead under one policy only.
	LetThrough []Differing `json:"let_through"`
	NowStopped []Differing `json:"now_stopped"`
	// Untaught are those that were read as none of the design's own intents, if it has any.
	Untaught []Differing `json:"untaught,omitempty"`
	// Thresholds says how many would stop under the second policy at each threshold for a sure reading.
	Thresholds []ThresholdCount `json:"thresholds"`

	confident engine.Confidence
}

// Outcomes counts by outcome.
type Outcomes struct {
	Proceed int `json:"proceed"`
	Preview int `json:"preview"`
	Ask     int `json:"ask"`
	Block   int `json:"block"`
}

func (t *Outcomes) of(o engine.Outcome) *int {
	switch o {
	case engine.Proceed:
		return &t.Proceed
	case engine.Preview:
		return &t.Preview
	case engine.Ask:
		return &t.Ask
	}
	return &t.Block
}

// ReasonCount is how often each policy stops for one reason.
type ReasonCount struct {
	Reason string `json:"reason"`
	Before int    `json:"before"`
	After  int    `json:"after"`
}

// Differing is an utterance, with the action that one of the policies stops.
type Differing struct {
	Text       string            `json:"text"`
	Count      int               `json:"count"`
	Summary    string            `json:"summary"`
	Confidence engine.Confidence `json:"confidence"`
}

// ThresholdCount is how many utterances stop at one threshold.
type ThresholdCount struct {
	Confident engine.Confidence `json:"confident"`
	Stops     int               `json:"stops"`
}

// deciding returns the first action of an utterance with its strictest outcome.
func deciding(u design.Utterance, p engine.Policy) (engine.Action, engine.Verdict) {
	j := engine.Evaluate(u.Actions, engine.Facts{Policy: p})
	i := slices.IndexFunc(j.Verdicts, func(v engine.Verdict) bool { return v.Outcome == j.Outcome })
	return u.Actions[i], j.Verdicts[i]
}

// NewSurvey judges utterances that have been through [design.Hear].
func NewSurvey(p i18n.Printer, heard []design.Utterance, own []infer.Intent, before, after engine.Policy) *Survey {
	heard = slices.DeleteFunc(slices.Clone(heard), func(u design.Utterance) bool { return len(u.Actions) == 0 })
	slices.SortStableFunc(heard, func(a, b design.Utterance) int { return b.Count - a.Count })
	s := &Survey{confident: after.Confident, Reasons: []ReasonCount{}, LetThrough: []Differing{}, NowStopped: []Differing{}}
	reasons := map[string]ReasonCount{}
	count := func(a engine.Action, v engine.Verdict, before, after int) {
		if v.Outcome != engine.Proceed {
			reason := p.Raw().Text(firstReason(a, v))
			reasons[reason] = ReasonCount{reason, reasons[reason].Before + before, reasons[reason].After + after}
		}
	}
	for _, u := range heard {
		first, was := deciding(u, before)
		second, now := deciding(u, after)
		s.Total += u.Count
		if len(own) > 0 && !slices.ContainsFunc(own, func(i infer.Intent) bool {
			return slices.ContainsFunc(u.Actions, func(a engine.Action) bool { return a.Intent == i.Name })
		}) {
			s.Untaught = append(s.Untaught, Differing{u.Text, u.Count, p.Raw().Text(second.Summary), second.Confidence})
		}
		*s.Before.of(was.Outcome) += u.Count
		*s.After.of(now.Outcome) += u.Count
		count(first, was, u.Count, 0)
		count(second, now, 0, u.Count)
		if was.Outcome != engine.Proceed && now.Outcome == engine.Proceed {
			s.LetThrough = append(s.LetThrough, Differing{u.Text, u.Count, p.Raw().Text(first.Summary), first.Confidence})
		} else if was.Outcome == engine.Proceed && now.Outcome != engine.Proceed {
			s.NowStopped = append(s.NowStopped, Differing{u.Text, u.Count, p.Raw().Text(second.Summary), second.Confidence})
		}
	}
	s.Reasons = slices.AppendSeq(s.Reasons, maps.Values(reasons))
	slices.SortFunc(s.Reasons, func(a, b ReasonCount) int {
		return cmp.Or(b.Before+b.After-a.Before-a.After, cmp.Compare(a.Reason, b.Reason))
	})
	s.Thresholds = sweep(heard, after)
	return s
}

func sweep(heard []design.Utterance, p engine.Policy) []ThresholdCount {
	stops := []engine.Confidence{p.Confident}
	for c := 50 * engine.Percent; c < engine.Certain; c += 10 * engine.Percent {
		stops = append(stops, max(c, p.Doubtful))
	}
	var all []ThresholdCount
	for _, p.Confident = range slices.Compact(slices.Sorted(slices.Values(stops))) {
		at := ThresholdCount{Confident: p.Confident}
		for _, u := range heard {
			if engine.Evaluate(u.Actions, engine.Facts{Policy: p}).Outcome != engine.Proceed {
				at.Stops += u.Count
			}
		}
		all = append(all, at)
	}
	return all
}

// firstReason leaves out the figures, so that like reasons are counted together.
func firstReason(a engine.Action, v engine.Verdict) engine.Text {
	reasons := v.Reasons(a)
	has := func(keys ...engine.Key) bool {
		return slices.ContainsFunc(reasons, func(r engine.Text) bool { return slices.Contains(keys, r.Key) })
	}
	switch {
	case a.Unread || len(reasons) == 0 || has("why.doubtful"):
		return engine.Say("survey.doubtful")
	case v.Agreement != nil && v.Outcome == engine.Block:
		return engine.Say("survey.never")
	case has("why.adjusted_size", "why.no_limit"):
		return engine.Say("survey.over_limit")
	}
	// A threshold cannot spare a question that has another reason too.
	if at := slices.IndexFunc(reasons, func(r engine.Text) bool { return r.Key != "why.unsure" }); at >= 0 {
		return reasons[at]
	}
	return engine.Say("survey.unsure")
}

func (s *Survey) share(n int) string { return strconv.Itoa((200*n+s.Total)/max(2*s.Total, 1)) + "%" }

// Headline says how often each policy stops, and so what the change buys or costs.
func (s *Survey) Headline(p i18n.Printer) string {
	before, after, key := s.Total-s.Before.Proceed, s.Total-s.After.Proceed, engine.Key("survey.same")
	if after < before {
		key = "survey.fewer"
	} else if after > before {
		key = "survey.more"
	}
	return p.T(key, i18n.Arg("total", strconv.Itoa(s.Total)), i18n.N(max(after-before, before-after)),
		i18n.Arg("before", s.share(before)), i18n.Arg("after", s.share(after)))
}

// differing is a list of utterances under its heading.
type differing struct {
	title engine.Key
	all   []Differing
}

func (s *Survey) lists() []differing {
	lists := []differing{{"survey.let_through", s.LetThrough}, {"survey.now_stopped", s.NowStopped}, {"survey.untaught", s.Untaught}}
	return slices.DeleteFunc(lists, func(d differing) bool { return len(d.all) == 0 })
}

// Text draws the survey, with each policy's figures in a column of so many cells.
func (s *Survey) Text(page Page, column int) []string {
	const mostListed = 200
	t, p, room := page.Theme, page.Printer, page.Width-2*column-3
	rows := func(label []string, before, after int) []string {
		ink := t.Text
		if before != after {
			ink = t.Strong.With(t.Ask)
		}
		label[0] = text.Pad(label[0], room+1) + text.Pad(s.figure(before), column) + ink.Paint(s.figure(after))
		return draw.Indent("  ", label)
	}
	var counts, reasons []string
	for _, o := range engine.Values[engine.Outcome]() {
		counts = append(counts, rows([]string{t.Badge(p, o)}, *s.Before.of(o), *s.After.of(o))...)
	}
	blocks := [][]string{append(t.Strong.Wrap(s.Headline(p), page.Width), counts...)}
	var last []string // What is untaught does not depend on the policies, and may be long.
	for _, list := range s.lists() {
		lines := t.Strong.Wrap(p.T(list.title), page.Width)
		for _, d := range list.all[:min(len(list.all), mostListed)] {
			lines = append(lines, draw.Indent("  ", t.Tagged(t.Text, draw.Clean(d.Text), p.T("survey.times", i18n.N(d.Count)), page.Width-2))...)
			read := draw.Clean(d.Summary) + " (" + draw.Percent(d.Confidence) + ")"
			lines = append(lines, draw.Hang("  "+t.Faint.Paint(t.LastBranch)+" ", t.Muted.Wrap(read, page.Width-4))...)
		}
		if more := len(list.all) - mostListed; more > 0 {
			lines = append(lines, "  "+t.Muted.Paint(p.T("atlas.more", i18n.N(more))))
		}
		if list.title == "survey.untaught" {
			last = lines
		} else {
			blocks = append(blocks, lines)
		}
	}
	for _, r := range s.Reasons {
		reasons = append(reasons, rows(text.Wrap(draw.Clean(r.Reason), room), r.Before, r.After)...)
	}
	if len(reasons) > 0 {
		blocks = append(blocks, append([]string{t.Strong.Paint(p.T("survey.why"))}, reasons...))
	}
	lines := []string{t.Strong.Paint(t.Cut(p.T("survey.thresholds"), page.Width))}
	for _, at := range s.Thresholds {
		ink := t.Muted
		if at.Confident == s.confident {
			ink = t.Accent
		}
		lines = append(lines, t.Cursor(at.Confident == s.confident, false)+text.PadLeft(draw.Percent(at.Confident), 4)+" "+
			t.Meter(at.Stops, max(s.Total, 1), min(page.Width-24, 40), ink)+" "+s.figure(at.Stops))
	}
	return draw.Stack(append(blocks, lines, last)...)
}

func (s *Survey) figure(n int) string {
	return text.PadLeft(strconv.Itoa(n), len(strconv.Itoa(s.Total))) + " " + text.PadLeft(s.share(n), 4)
}

func (s *Survey) markdown(p i18n.Printer, before, after string) []string {
	var counts, thresholds [][]string
	figure := func(n int) string { return strconv.Itoa(n) + " (" + s.share(n) + ")" }
	for _, o := range engine.Values[engine.Outcome]() {
		counts = append(counts, []string{"**" + draw.Name(p, o) + "**", figure(*s.Before.of(o)), figure(*s.After.of(o))})
	}
	for _, r := range s.Reasons {
		counts = append(counts, []string{Escape(r.Reason), figure(r.Before), figure(r.After)})
	}
	blocks := [][]string{{"### " + p.T("survey.title")}, {s.Headline(p)}, table([]string{"", before, after}, "--:", counts)}
	for _, list := range s.lists() {
		lines := []string{"#### " + p.T(list.title), ""}
		for _, d := range list.all {
			lines = append(lines, "- "+Escape(d.Text)+" "+p.T("survey.times", i18n.N(d.Count))+" → "+Escape(d.Summary))
		}
		blocks = append(blocks, lines)
	}
	for _, at := range s.Thresholds {
		thresholds = append(thresholds, []string{draw.Percent(at.Confident), figure(at.Stops)})
	}
	return draw.Stack(append(blocks, []string{"#### " + p.T("survey.thresholds")},
		table([]string{p.T("knob.label_confident"), after}, "--:", thresholds))...)
}
