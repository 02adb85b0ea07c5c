// Package infer turns what a person says, in English or Japanese, into proposed
// actions for the engine to judge. It works offline from embedded weights.
//
// One network finds the clauses and, for each, the intent, the speech act and the roles. It also
// says whether anything is at stake, apart from the intent, so a harmless reading does not hide that.
package infer

import (
	"maps"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

// Reader reads sentences. It is safe for concurrent use.
type Reader struct {
	model  func() *model.Model
	floors map[engine.Domain]engine.Sensitivity
	custom func() []design
	// entries are a designer's intents.
	entries []*catalog.Entry
	recent  recent
}

// New returns the built-in reader. It does no work until the first reading.
func New() *Reader {
	return &Reader{model: model.Embedded, custom: func() []design { return nil }}
}

// Load returns a reader that also knows the intents and domains of a designer's
// YAML file. name is the file's name, for errors.
func Load(name string, data []byte) (*Reader, error) {
	custom, err := catalog.ParseCustom(name, data)
	if err != nil {
		return nil, err
	}
	r := New()
	r.floors, r.entries = custom.Floors, custom.Entries
	r.custom = sync.OnceValue(func() []design { return designsOf(custom.Entries) })
	return r, nil
}

// Domains returns the domains that a designer's file adds, each with its floor,
// for [engine.Policy.Floors].
func (r *Reader) Domains() map[engine.Domain]engine.Sensitivity { return maps.Clone(r.floors) }

// hear returns the actions that text names, with their scores and the words of their roles. A conversation completes them.
func (r *Reader) hear(text string) engine.Reading {
	s := r.sentence(text)
	return s.reading(s.findings())
}

// reading turns findings into actions.
func (s *sentence) reading(findings []finding) engine.Reading {
	if len(findings) == 0 {
		return engine.Reading{}
	}
	reading := engine.Reading{Gist: gist(findings), Evidence: s.evidence(findings)}
	for _, f := range findings {
		action := s.action(f)
		reading.Actions = append(reading.Actions, action)
		for _, intent := range f.entry.Also {
			reading.Actions = append(reading.Actions, s.action(fixed(intent, f.clause)))
		}
		for from := s.Origin(f.clause.Span); len(reading.Clauses) < len(reading.Actions); {
			reading.Clauses = append(reading.Clauses, engine.Span{Start: from.Start, End: from.End})
		}
		if f.entry.Pool == catalog.Emergency {
			reading.Help = action.Summary
		}
	}
	number(reading.Actions)
	return reading
}

func gist(findings []finding) engine.Text {
	e := findings[0].entry
	switch {
	case len(findings) > 1 && e.Pool != catalog.Emergency:
		return engine.Say("read.gist_several").With("n", engine.Count(len(findings)))
	case findings[0].confidence < doubtful && findings[0].harmless < sure && e.Gist.IsZero():
		return catalog.Get(unknown).Gist
	case !e.Gist.IsZero():
		return e.Gist
	case e.Does.IsZero() && !e.Label.IsZero():
		return engine.Say("read.gist_labelled").With("label", e.Label)
	case e.Does.IsZero():
		return engine.Say("read.gist_named").With("intent", engine.Verbatim(e.Intent))
	}
	return engine.Say("read.gist").With("does", e.Does)
}
