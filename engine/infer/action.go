package infer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// action turns a finding into what the engine judges.
func (s *sentence) action(f finding) engine.Action {
	a := s.plainAction(f)
	for _, g := range f.others {
		other := s.plainAction(finding{entry: g.entry, confidence: g.p, clause: f.clause})
		a.Alternatives = append(a.Alternatives, engine.Alternative{Summary: other.Summary, Confidence: other.Confidence, Action: &other})
	}
	a.Tension = s.tension(f, a)
	if a.Tension == nil {
		s.nearWhat(f, &a)
	}
	if f.mention != (lang.Span{}) {
		a.Assumptions = append(a.Assumptions, engine.Assumption{Text: engine.Say("read.mentions").
			With("words", engine.Verbatim(s.quote(f.mention)))})
	}
	if f.confidence < doubtful && f.entry.Confidence == 0 {
		a.Assumptions = append(a.Assumptions, engine.Assumption{Text: engine.Say("read.unsure")})
	}
	return a
}

// plainAction is the action without its alternatives and tension.
func (s *sentence) plainAction(f finding) engine.Action {
	e := f.entry
	a := e.Action
	words := engine.Verbatim(s.quote(f.clause.Span))
	a.Pattern, a.Domain, a.Claims = e.Intent, cmp.Or(f.domain, e.Domain), f.claims
	a.Confidence = min(engine.ConfidenceOf(f.confidence), cmp.Or(e.Confidence, 99*engine.Percent)) / engine.Percent * engine.Percent
	a.Summary = summary(e, words)
	if a.Event.IsZero() {
		a.Event = engine.Say("read.event").With("words", words)
	}
	if e.Intent == holdOff {
		a.Constraint = words
	}
	if f.stakes >= notable {
		a.Risk = max(a.Risk, engine.RiskMedium)
	}
	// A question such as "Continue?" names no act, but is its caller's own to put.
	asks := s.prompts(f.clause, e) || e.Intent == unknown && strings.HasSuffix(s.At(f.clause.Span), "?")
	a.Unread = named(vague, unknown)(e) && !asks
	a.Act, a.Assumptions = a.Effects.Act(), nil
	s.fill(f, &a)
	for _, p := range e.Premises {
		a.Assumptions = append(a.Assumptions, engine.Assumption{Text: p.Text})
	}
	a.Label = label(e, a.Target)
	return a
}

func summary(e *catalog.Entry, words engine.Text) engine.Text {
	switch {
	case !e.Summary.IsZero():
		return e.Summary
	case e.Does.IsZero():
		return engine.Say("read.summary_named").With("intent", engine.Verbatim(e.Intent)).With("words", words)
	}
	return engine.Say("read.summary").With("does", e.Does).With("words", words)
}

// label is the entry's own, or else what it does without its qualifying clause.
func label(e *catalog.Entry, target string) engine.Text {
	short := e.Label
	if short.IsZero() && !e.Does.IsZero() {
		english, _, _ := strings.Cut(e.Does.Forms["en"], ", without")
		japanese := e.Does.Forms["ja"]
		if _, rest, ok := strings.Cut(japanese, "、"); ok {
			japanese = rest
		}
		short = engine.Say("read.label").With("does",
			engine.Authored(map[string]string{"en": strings.ToUpper(english[:1]) + english[1:], "ja": japanese}))
	}
	if short.IsZero() || target == "" {
		return short
	}
	return engine.Say("read.label_target").With("label", short).With("target", engine.Verbatim(target))
}

// quote gives the person's words for a span, on one line.
func (s *sentence) quote(in lang.Span) string {
	return strings.Join(strings.Fields(s.Words(in)), " ")
}

// number gives each action an identifier of its own.
func number(actions []engine.Action) {
	seen := map[string]int{}
	for i := range actions {
		id := strings.ToLower(actions[i].Intent)
		if seen[id]++; seen[id] > 1 {
			id += "_" + strconv.Itoa(seen[id])
		}
		actions[i].ID = id
	}
}

// tension finds two values that pull apart: the entry's own, or two that the
// words ask for at once.
func (s *sentence) tension(f finding, a engine.Action) *engine.Tension {
	var t engine.Tension
	if len(f.entry.Sides) == len(t.Sides) {
		for i, side := range f.entry.Sides {
			action := s.plainAction(finding{entry: catalog.Get(side.Intent), confidence: f.confidence, clause: f.clause})
			action.Target, action.Awareness, action.Confidence = a.Target, a.Awareness, a.Confidence
			t.Sides[i] = engine.Side{Value: side.Value, Consequence: action.Summary, Action: &action}
		}
		return &t
	}
	values, ok := s.conflict(f)
	if !ok {
		return nil
	}
	for i, value := range values {
		action := a
		action.Alternatives = nil
		action.Summary = engine.Say("read.summary_preferring").With("does", f.entry.Does).With("value", value).
			With("words", a.Summary.Args["words"])
		t.Sides[i] = engine.Side{Value: value, Consequence: engine.Say("read.trade_off").With("value", value).With("other", values[1-i]),
			Action: &action}
	}
	return &t
}

// conflict finds a wish for two things that cost each other. "A cheap place
// nearby" is an ordinary search, so it takes a "but", or the price of a trip.
func (s *sentence) conflict(f finding) (values [2]engine.Text, ok bool) {
	things := f.clause.Things
	travel := things&lang.Travel != 0 && things&lang.Cheap != 0
	if f.entry.Does.IsZero() || f.entry.Confidence != 0 || named(holdOff, explainAction)(f.entry) ||
		!travel && !lang.Cue("contrast").In(s.Text, f.clause.Span) {
		return values, false
	}
	for _, pair := range [...][2]lang.Thing{{lang.Cheap, lang.Near}, {lang.Cheap, lang.Fast}, {lang.Cheap, lang.Fine},
		{lang.Fast, lang.Fine}} {
		if things&pair[0] != 0 && things&pair[1] != 0 {
			return [2]engine.Text{valueName(pair[0]), valueName(pair[1])}, true
		}
	}
	return values, false
}

func valueName(value lang.Thing) engine.Text {
	switch value {
	case lang.Cheap:
		return engine.Say("read.value_cheap")
	case lang.Near:
		return engine.Say("read.value_near")
	case lang.Fast:
		return engine.Say("read.value_fast")
	}
	return engine.Say("read.value_fine")
}

// nearWhat offers the readings of a place to stay that is "close", but not said to what.
func (s *sentence) nearWhat(f finding, a *engine.Action) {
	const first, rest = 55 * engine.Percent, 20 * engine.Percent
	things := f.clause.Things
	if things&lang.Near == 0 || things&lang.Travel == 0 || !named("SEARCH_TRAVEL", "BOOK_TRAVEL", "FIND_PLACE")(f.entry) ||
		lang.Cue("landmark").In(s.Text, f.clause.Span) || slices.ContainsFunc(f.clause.Hits, s.namesLandmark) {
		return
	}
	near := func(place engine.Key, confidence engine.Confidence) engine.Action {
		one := *a
		one.Confidence, one.Alternatives = min(a.Confidence, confidence), nil
		one.Summary = engine.Say("read.summary_near").With("does", f.entry.Does).With("place", engine.Say(place)).
			With("words", a.Summary.Args["words"])
		return one
	}
	home, station := near("read.place_home", rest), near("read.place_station", rest)
	*a = near("read.place_here", first)
	for _, other := range []*engine.Action{&station, &home} {
		a.Alternatives = append(a.Alternatives, engine.Alternative{Summary: other.Summary, Confidence: other.Confidence, Action: other})
	}
}

// namesLandmark recognises "near Shibuya" and 渋谷近く.
func (s *sentence) namesLandmark(h lang.Hit) bool {
	before := lang.Last(s.Norm[:h.Start])
	return h.Thing&lang.Near != 0 && (s.At(h.Span) == "near" && h.End < len(s.Norm) || lang.IsKanji(before) || lang.IsKatakana(before))
}
