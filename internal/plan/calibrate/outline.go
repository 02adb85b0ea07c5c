package calibrate

import "github.com/negotiation-gate/gate/engine"

// Section is one headed list of a report, as a person reads it.
type Section struct {
	Heading engine.Text
	Rows    []Row
}

// Row is one entry of a section, with the quotation or reason that backs it.
type Row struct{ Text, Basis engine.Text }

// Label returns the decision's name for a person.
func (d Decision) Label() engine.Text { return engine.Say("spec.decision_" + engine.Key(d)) }

// Outcome returns the engine's outcome that looks the same on a screen.
func (d Decision) Outcome() engine.Outcome {
	switch d {
	case Proceed:
		return engine.Proceed
	case Ask, Confirm:
		return engine.Ask
	}
	return engine.Block
}

// Flags tells the four flags in one line.
func (r Report) Flags() engine.Text {
	flag := func(set bool) engine.Text {
		if set {
			return engine.Say("spec.yes")
		}
		return engine.Say("spec.no")
	}
	return engine.Say("spec.flags").With("settled", flag(r.Settled())).
		With("stakes", engine.Say("spec.stakes_"+engine.Key(r.Stakes.String()))).
		With("ordered", flag(r.Ordered)).With("irritated", flag(r.Irritated()))
}

func quoted(words string) engine.Text {
	return engine.Say("spec.quoted").With("quote", engine.Verbatim(words))
}

// Sections lists the rebuilt spec, what was dropped, and last what the decision turns on.
func (r Report) Sections() (sections []Section) {
	add := func(heading engine.Key, text, basis engine.Text) {
		if n := len(sections); n == 0 || sections[n-1].Heading.Key != heading {
			sections = append(sections, Section{Heading: engine.Say(heading)})
		}
		last := &sections[len(sections)-1]
		last.Rows = append(last.Rows, Row{text, basis})
	}
	for _, entry := range r.Spec {
		add("spec.rebuilt", engine.Verbatim(entry.Text), quoted(entry.Quote))
	}
	for _, it := range r.Items {
		if it.Quote != "" {
			add("spec.approved", engine.Verbatim(it.Text), quoted(it.Quote))
		}
	}
	for _, quote := range r.Omitted {
		add("spec.omitted", quoted(quote), engine.Text{})
	}
	for _, it := range r.Items {
		if it.Quote == "" {
			add("spec.dropped", engine.Verbatim(it.Text), engine.Text{})
		}
	}
	for _, entry := range r.Unfounded {
		add("spec.unfounded", engine.Verbatim(entry.Text), engine.Text{})
	}
	switch r.Decision() {
	case Stop:
		add("spec.angry", quoted(r.Anger), engine.Text{})
	case Ask:
		for _, q := range r.Questions {
			add("spec.questions", q.Text, engine.Text{})
		}
	case Confirm:
		for _, it := range r.Unordered() {
			add("spec.confirm", engine.Verbatim(it.Text), it.Unordered)
		}
	}
	return sections
}
