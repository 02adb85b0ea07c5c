package specimens

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// Check is one expected value beside the actual one, both as a file writes them.
type Check struct {
	// Action names the action that is meant, when the step has several.
	Action string `json:"action,omitempty"`
	// Answer counts the scripted answers given so far.
	Answer int `json:"after_answer,omitempty"`
	// Lang is set when the input was read in the other language as well.
	Lang  string `json:"lang,omitempty"`
	Field string `json:"field"`
	Want  string `json:"expected"`
	Got   string `json:"actual"`
	// Line is where the expectation stands in the specimen's file.
	Line int `json:"line,omitempty"`
}

// Holds reports whether the actual value is the expected one.
func (c Check) Holds() bool { return c.Want == c.Got }

// none stands for an empty list or a missing value in a [Check].
const none = "none"

// measure is something that a specimen can expect of an action.
type measure struct {
	name string
	read func(*document.Node) string
	of   func(*engine.Item) string
}

var measures = []measure{
	{"intent", (*document.Node).String, func(it *engine.Item) string { return it.Action.Intent }},
	{"outcome", named[engine.Outcome], func(it *engine.Item) string { return it.Verdict.Outcome.String() }},
	{"rules", namedSet[engine.Rule], func(it *engine.Item) string { return spell(it.Verdict.Rules.List()) }},
	{"primitive", named[engine.Primitive], func(it *engine.Item) string { return it.Verdict.Primitive.String() }},
	{"trigger", named[engine.Trigger], func(it *engine.Item) string { return it.Verdict.Trigger.String() }},
	{"ceiling", named[engine.Autonomy], func(it *engine.Item) string { return it.Verdict.Autonomy.Gate.String() }},
	{"effective", named[engine.Autonomy], func(it *engine.Item) string { return it.Verdict.Autonomy.Effective.String() }},
	{"bound_by", namedSet[engine.Term], func(it *engine.Item) string { return spell(it.Verdict.Autonomy.BoundBy()) }},
	{"route", named[engine.Route], func(it *engine.Item) string { return it.Verdict.Route.String() }},
	{"adjustments", namedSet[engine.Cause], func(it *engine.Item) string { return spell(causes(it.Verdict)) }},
	{"missing", namedSet[engine.Slot], func(it *engine.Item) string { return spell(it.Action.Missing) }},
	{"status", named[engine.Status], func(it *engine.Item) string { return it.Status.String() }},
}

func named[E engine.Enum](n *document.Node) string { return document.Enum[E](n).String() }

func namedSet[E engine.Enum](n *document.Node) string {
	return spell(document.Each(n, document.Enum[E]))
}

// spell writes a set in one order, so that equal sets are equal strings.
func spell[E engine.Enum](values []E) string {
	var names []string
	for _, value := range slices.Compact(slices.Sorted(slices.Values(values))) {
		names = append(names, value.String())
	}
	return cmp.Or(strings.Join(names, " "), none)
}

func causes(v engine.Verdict) []engine.Cause {
	all := make([]engine.Cause, len(v.Adjustments))
	for i, a := range v.Adjustments {
		all[i] = a.Cause
	}
	return all
}

// expectation is what should hold of a request: of the action that decides it,
// or, when listed, of each action.
type expectation struct {
	actions []expected
	listed  bool
}

// expected is what should hold of one action.
type expected struct {
	id     string
	line   int
	values []expectedValue
}

type expectedValue struct {
	*measure
	want string
	line int
}

func decodeExpectation(n *document.Node) expectation {
	if n.IsMap() {
		return expectation{actions: []expected{decodeExpected(n)}}
	}
	return expectation{actions: document.Each(n, decodeExpected), listed: n.IsList()}
}

// decodeExpected reads a map of measures, or a bare outcome.
func decodeExpected(n *document.Node) expected {
	e := expected{line: n.Line()}
	names := []string{"id"}
	for i := range measures {
		m := &measures[i]
		names = append(names, m.name)
		var value *document.Node
		if n.IsMap() {
			value = n.Get(m.name)
		} else if m.name == "outcome" {
			value = n
		}
		if value != nil {
			e.values = append(e.values, expectedValue{m, m.read(value), value.Line()})
		}
	}
	if n.IsMap() {
		e.id = n.Fields(names...).Get("id").String()
	}
	return e
}

func (e expectation) check(items []engine.Item) []Check {
	var checks []Check
	for i, want := range e.actions {
		at, label := e.find(i, items)
		if at < 0 {
			checks = append(checks, Check{Field: "action", Want: label, Got: none, Line: want.line})
			continue
		}
		if len(items) == 1 {
			label = ""
		}
		for _, v := range want.values {
			checks = append(checks, Check{Action: label, Field: v.name, Want: v.want, Got: cmp.Or(v.of(&items[at]), none), Line: v.line})
		}
	}
	return checks
}

// find returns the index and name of the item that the i-th entry speaks of.
func (e expectation) find(i int, items []engine.Item) (int, string) {
	switch id := e.actions[i].id; {
	case id != "":
		return slices.IndexFunc(items, func(it engine.Item) bool { return it.Action.ID == id }), id
	case !e.listed:
		i = deciding(items)
	case i >= len(items):
		return -1, "#" + strconv.Itoa(i+1)
	}
	return i, ActionName(items[i].Action, i)
}

// ActionName returns what [Check.Action] calls the action at index i of a step.
func ActionName(a engine.Action, i int) string { return cmp.Or(a.ID, "#"+strconv.Itoa(i+1)) }

// deciding returns the first item with the request's own outcome, the strictest.
func deciding(items []engine.Item) int {
	at := 0
	for i := range items {
		if items[i].Verdict.Outcome > items[at].Verdict.Outcome {
			at = i
		}
	}
	return at
}
