package infer

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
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
	speeches := map[grammar.Mood]Speech{grammar.Remark: Hint, grammar.Request: Order, grammar.Question: Question,
		grammar.Negated: Prohibition, grammar.Reported: Report}
	var clauses []Clause
	for _, c := range grammar.Split(s.Text, s.hits) {
		o, from := s.opinion(c.Span), s.Origin(c.Span)
		f := s.interpret(c, o)[0]
		if named(holdOff, explainAction, noteReport)(f.entry) {
			f.entry, f.confidence = o.top().entry, o.top().p
		}
		clause := Clause{Start: from.Start, End: from.End, Intent: f.entry.Intent, Confidence: f.confidence,
			Speech: speeches[c.Mood], SpeechConfidence: grammatical, Act: f.entry.Effects.Act(), Vector: make(Vector, 256)}
		values, _ := s.values(f)
		for _, v := range values {
			at := s.Origin(v.span)
			clause.Roles = append(clause.Roles, Role{v.slot, at.Start, at.End})
		}
		for _, part := range s.model.Vector(s.phrase(c.Span)) {
			clause.Vector[part.Key%256] += float32(part.Weight)
		}
		clauses = append(clauses, clause)
	}
	return clauses
}
