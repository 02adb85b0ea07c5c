package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
)

// Speech is what a clause does in the conversation.
type Speech string

// The speech acts.
const (
	Order       Speech = "order"       // asks for it, however politely
	Prohibition Speech = "prohibition" // rules it out, or wants to be asked first
	Question    Speech = "question"    // asks about it, and wants nothing done
	Report      Speech = "report"      // says that it happened, or that someone else says so
	Condition   Speech = "condition"   // only if or after something else
	Hint        Speech = "hint"        // implies a wish without asking
	Assent      Speech = "assent"
	Correction  Speech = "correction" // changes or completes an earlier request
	TakeBack    Speech = "take_back"
	Anger       Speech = "anger"
)

// Clause is one thing that a text says.
type Clause struct {
	// Start and End are bytes of the text.
	Start, End int
	// Intent is what the clause is about, whatever its speech act: "don't pay" is about PAY_BILL. It is one of the
	// catalog's or a designer's, a DEV_ intent for work with a coding agent, NONE for no topic, or AGAIN for a repeat.
	Intent     string
	Confidence float64
	Speech     Speech
	// SpeechConfidence is the probability of Speech.
	SpeechConfidence float64
	// Act is what carrying it out would do. It may be known when the intent is not.
	Act   engine.Act
	Roles []Role
	// Vector places the clause by meaning.
	Vector Vector

	// chances are those of every intent worth considering, and stakes that of something hard to undo.
	chances  map[string]float64
	speeches map[Speech]float64
	stakes   float64
	// faint are the roles if a word is far likelier to have one.
	faint []Role
}

// Role is the bytes of the text that fill one slot.
type Role struct {
	Slot       engine.Slot
	Start, End int
}

// Vector is a meaning, of length one.
type Vector []float32

// Similarity is the cosine of two meanings: 1 for the same, and about 0 for unrelated ones.
func (v Vector) Similarity(o Vector) (cosine float64) {
	for i := range min(len(v), len(o)) {
		cosine += float64(v[i] * o[i])
	}
	return cosine
}

// Clauses says what each clause of a text is about and does, in order. It proposes no action.
func (r *Reader) Clauses(text string) []Clause {
	s := r.sentence(text)
	var clauses []Clause
	for _, c := range s.clauses() {
		from := s.Origin(c.Span)
		clause := Clause{Start: from.Start, End: from.End, Speech: c.speech, SpeechConfidence: c.speeches[c.speech],
			Vector: slices.Clone(c.Vector)}
		clause.speeches, clause.stakes, clause.chances = c.speeches, c.stakes(), map[string]float64{}
		for i, p := range c.Intents {
			if p >= fair/10 {
				clause.chances[s.model.Intents[i]] = float64(p)
			}
		}
		clause.Intent, clause.Confidence = likeliest(s.model.Intents, c.Intents)
		if clause.Act = catalog.ActOf(clause.Intent); clause.Confidence < likely || clause.Intent == unknownChange {
			clause.Act = s.act(c)
		}
		if own, ok := s.designed(c); ok {
			clause.Intent, clause.Confidence, clause.Act = own.entry.Intent, own.p, own.entry.Effects.Act()
		}
		for _, v := range c.roles {
			at := s.Origin(v.span)
			clause.Roles = append(clause.Roles, Role{v.slot, at.Start, at.End})
		}
		for _, v := range s.roles(c, s.model.Expected(c.tokens, c.Prediction)) {
			at := s.Origin(v.span)
			clause.faint = append(clause.faint, Role{v.slot, at.Start, at.End})
		}
		clauses = append(clauses, clause)
	}
	return clauses
}
