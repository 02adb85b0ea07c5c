package main

import (
	"hash/fnv"
	"regexp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

// example is a labelled text. A label with several values accepts any of them, and one with none teaches nothing.
type example struct {
	// marked is the text with its roles as <slot:words>. In a joined text, <joint:words> stands between two clauses.
	marked            string
	intents, speeches []string
	// annotated is the text with MASSIVE's own [slot : value] marks.
	annotated string
	// unmarked are the slots that the labeller did not look for.
	unmarked slots
	// grave is set on a joined text, which has no intent to tell it by.
	grave  []string
	source source
	// id is shared by translations and variants, which stay on one side of a split.
	id string
	// weight is how often it is drawn in a pass over the data.
	weight  float64
	variant bool
}

// slots is a set of engine.Slot. Bit 0 is no role.
type slots uint32

var anySlot = slots(1)<<(len(engine.Values[engine.Slot]())+1) - 1

// tags is the set of model.Tag for the slots, without the tag for no role.
func (s slots) tags() (tags uint32) {
	for _, slot := range engine.Values[engine.Slot]() {
		if s>>slot&1 != 0 {
			tags |= 1<<model.TagOf(int(slot), true) | 1<<model.TagOf(int(slot), false)
		}
	}
	return tags
}

// Writers differ on whether a time takes its "at" or "on". It never does here.
var tiedTime = regexp.MustCompile(`<(time|place):((?i)at |on )`)

var mark = regexp.MustCompile(`<(amount|recipient|time|scope|object|place|body|channel|count|joint):([^<>]*)>`)

// marking is the words of one mark, in bytes of the plain text.
type marking struct {
	lang.Span
	name string
}

func (e example) parse() (text string, marks []marking) {
	e.marked = tiedTime.ReplaceAllString(e.marked, "$2<$1:")
	from := 0
	for _, m := range mark.FindAllStringSubmatchIndex(e.marked, -1) {
		text += e.marked[from:m[0]]
		marks = append(marks, marking{lang.Span{Start: len(text), End: len(text) + m[5] - m[4]}, e.marked[m[2]:m[3]]})
		text, from = text+e.marked[m[4]:m[5]], m[1]
	}
	return text + e.marked[from:], marks
}

func (e example) text() string {
	text, _ := e.parse()
	return text
}

func (e example) japanese() bool { return strings.ContainsFunc(e.marked, lang.IsJapanese) }

func (e example) says(speech string) bool { return slices.Equal(e.speeches, []string{speech}) }

// inPart reports whether the example falls in one fixed part out of n.
func (e example) inPart(n uint32) bool { return hashOf(e.id)>>8%n == 0 }

func hashOf(s string) uint32 {
	h := fnv.New32a()
	_, _ = h.Write([]byte(s)) // a hash never fails
	return h.Sum32()
}

func (e example) acts() (acts []string) {
	for _, intent := range e.intents {
		acts = append(acts, string(catalog.ActOf(intent)))
	}
	return acts
}

// stakes says whether the example asks for something that is hard to undo: "no", "yes", or nothing if the labels leave it open.
func (e example) stakes() []string {
	grave := func(intent string) bool { return catalog.For(intent).Consequential() }
	asks := func(speech string) bool { return speech == "order" || speech == "condition" }
	switch {
	case len(e.intents) == 0:
		return e.grave
	case e.says("correction") || slices.Contains(e.intents, catalog.Again) || slices.Contains(e.intents, "VAGUE"):
		return nil
	case !slices.ContainsFunc(e.intents, grave) || len(e.speeches) > 0 && !slices.ContainsFunc(e.speeches, asks):
		return []string{"no"}
	case len(e.speeches) == 1 && !slices.ContainsFunc(e.intents, func(intent string) bool { return !grave(intent) }):
		return []string{"yes"}
	}
	return nil
}
