package calibrate

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

const (
	maxQuestions = 10
	// openTurns is how far back a question can still be open. Work has gone on
	// since anything older, unless the plan itself rests on it.
	openTurns = 3
	// nearby is how many sentences to each side can settle one.
	nearby = 24
)

// compares reports whether the person's latest request asks which design is better.
func (c *conversation) compares() bool {
	if len(c.sentences) == 0 {
		return false
	}
	last := c.sentences[len(c.sentences)-1].turn
	moved := slices.ContainsFunc(c.turn(last), func(s *sentence) bool {
		return slices.ContainsFunc(s.statements, (*statement).orders) || s.wording.Has("assent")
	})
	return asksWhich(ends(c.turn(last))) || !moved && asksWhich(ends(c.turn(last-1)))
}

// asksWhich reports whether the sentences ask which is better, in one breath or by
// setting out the options and then asking for a view.
func asksWhich(said []*sentence) bool {
	return anyHas(said, "compare") || slices.ContainsFunc(said, (*sentence).onlyOffersOptions) ||
		anyHas(said, "asks_view") && anyHas(said, "options")
}

// onlyOffersOptions reports whether a sentence is a question like "tabs or spaces?".
func (s *sentence) onlyOffersOptions() bool {
	return strings.HasSuffix(s.text, "?") && s.wording.Has("options") && !s.wording.Has("copula") && !s.wording.Has("opens_question") &&
		!slices.ContainsFunc(s.statements, func(st *statement) bool { return st.Act != "" })
}

// doubt is one sentence being looked at for what it leaves open.
type doubt struct {
	*sentence
	// before and after are the rest of the conversation, and turn the sentence's own.
	before, after, turn []*sentence
	items               []item
	unordered           bool
	workspace           Workspace
}

func (c *conversation) questions(items []item, r *Report, workspace Workspace) (open []Question) {
	delegated := false
	for i, s := range c.sentences {
		rests := slices.ContainsFunc(s.statements, func(st *statement) bool { return st.covered })
		old := s.turn <= c.sentences[len(c.sentences)-1].turn-openTurns || i < len(c.sentences)-nearby
		if old && !rests || slices.ContainsFunc(s.statements, func(st *statement) bool { return st.withdrawn }) {
			continue
		}
		from, to := max(0, i-nearby), min(len(c.sentences), i+nearby)
		turn := c.sentences[max(from, c.startOf(s.turn)):min(to, c.startOf(s.turn+1))]
		d := doubt{s, c.sentences[from:i], c.sentences[i+1 : to], turn, items, len(r.Unordered()) > 0, workspace}
		if anyHas(d.turn, "delegate") || anyHas(d.after, "delegate") || asksWhich(d.turn) || asksWhich(d.after) {
			delegated = true
			continue
		}
		if q := d.question(); !q.IsZero() {
			open = append(open, Question{q.With("quote", engine.Verbatim(text.Clip(s.text, 200))), d.guess()})
		}
	}
	if len(open) == 0 && !delegated && c.saysTooLittle(items, r) {
		open = append(open, Question{Text: engine.Say("calibrate.ask_preference").With("quote", engine.Verbatim(c.sentences[0].text))})
	}
	for _, it := range items {
		if len(open) == 0 && !delegated && words.WordingOf(it.text).Has("guess") {
			open = append(open, Question{engine.Say("calibrate.ask_guess").With("quote", engine.Verbatim(it.text)), it.text})
		}
	}
	return open
}

// saysTooLittle reports whether all that the person said is a few words that name
// nothing definite, so that the plan had to make up the rest.
func (c *conversation) saysTooLittle(items []item, r *Report) bool {
	const few = 3
	if len(c.sentences) == 0 || len(c.sentences) > few || len(r.Unordered()) > 0 {
		return false
	}
	said := termsOf(c.sentences).Strong()
	plain := slices.ContainsFunc(c.statements, func(st *statement) bool {
		return st.Mood == words.Asking || st.objects() || st.isGrave() || st.Act.In(words.Look, words.Run, words.Commit)
	})
	if plain || len(said) > few || len(said.Of(words.Literal, words.Code, words.Number, words.Choice, words.Narrowing)) > 0 ||
		anyHas(c.sentences, "assent") || anyHas(c.sentences, "trouble") || anyHas(c.sentences, "thanks") || anyHas(c.sentences, "corrects") {
		return false
	}
	makes := slices.ContainsFunc(c.statements, func(st *statement) bool { return st.Act.In(words.Create, words.Edit) })
	// A remark or a bare wish that the plan does not echo has left it to invent the task.
	wishes := !slices.ContainsFunc(c.statements, func(st *statement) bool { return !st.Act.In("", words.Want) }) &&
		!slices.ContainsFunc(items, func(it item) bool { return share(said, it.terms) > 0 })
	return len(said) == 0 || wishes || !makes && len(said.Of(words.Thing)) == 0 && invented(items[:1], said) > 0
}

// invented counts the figures and choices in a plan's prose that the person never gave.
func invented(items []item, said words.Terms) (n int) {
	for _, it := range items {
		if len(it.commands) == 0 {
			n += len(it.terms.Of(words.Number, words.Choice).Where(func(t words.Term) bool { return !said.Has(t.Key) }))
		}
	}
	return n
}

func (d doubt) question() engine.Text {
	switch w := d.wording; {
	case d.answered():
		return engine.Text{}
	case w.Has("undecided") && d.bears() && (!d.unordered || !w.Has("retract")):
		return engine.Say("calibrate.ask_undecided")
	case (w.Without("not_vague").Has("vague") || d.isBroad()) && !d.spelledOut():
		return engine.Say("calibrate.ask_vague")
	case d.pointsAtNothing():
		return engine.Say("calibrate.ask_which")
	case w.Without("not_withheld").Has("withheld") && !d.givesValue():
		return engine.Say("calibrate.ask_which")
	case d.leavesPreference():
		return engine.Say("calibrate.ask_preference")
	}
	for _, st := range d.statements {
		if !st.orders() || d.isCalledOff(st) {
			continue
		}
		if missing := d.missing(st); missing != "" {
			return engine.Say(missing)
		}
		if files := d.candidates(st); len(files) > 1 {
			return engine.Say("calibrate.ask_file").With("files", engine.Verbatim(strings.Join(files[:min(len(files), 5)], ", ")))
		}
	}
	return engine.Text{}
}

func (d doubt) isCalledOff(order *statement) bool {
	return order.isGrave() && slices.ContainsFunc(d.after, func(s *sentence) bool {
		return slices.ContainsFunc(s.statements, func(st *statement) bool { return st.objects() && st.opposes(order.Act) })
	})
}

// answered reports whether a later turn says something that could settle the matter.
func (d doubt) answered() bool {
	return slices.ContainsFunc(d.after, func(s *sentence) bool {
		if s.turn == d.sentence.turn || s.wording.Has("undecided") || s.wording.Has("vague") || s.wording.Has("unnamed") {
			return false
		}
		return slices.ContainsFunc(s.statements, func(st *statement) bool {
			terms := st.Terms.Strong()
			return len(terms) > 0 && st.Mood != words.Asking && (!s.wording.Has("also") || share(terms, d.terms()) > 0) &&
				(!st.borrowed || len(values(terms)) > 0)
		})
	})
}

func (s *sentence) terms() (terms words.Terms) {
	for _, st := range s.statements {
		terms = append(terms, st.Terms...)
	}
	return terms
}

func termsOf(sentences []*sentence) (terms words.Terms) {
	for _, s := range sentences {
		terms = append(terms, s.terms()...)
	}
	return terms
}

func values(terms words.Terms) words.Terms {
	// "To a different database" names only the kind.
	open := terms.As(words.Goal).Has("other")
	return terms.Strong().Where(func(t words.Term) bool {
		if open && (t.Class == words.Store || t.Class == words.Thing || t.Class == words.Code) {
			return false
		}
		return t.Class == words.Number || t.Class == words.Choice ||
			t.Role == words.Goal && t.Class != words.Indefinite && t.Key != "format" && t.Key != "name"
	})
}

// bears reports whether an open choice matters to the plan, and the rest of the
// turn does not make it.
func (d doubt) bears() bool {
	if anyHas(d.turn, "for_now") {
		return false
	}
	own := d.terms().Strong()
	return len(own) == 0 || d.guess() != "" || len(d.turn) == 1 ||
		!slices.ContainsFunc(d.items, func(it item) bool { return share(it.terms.Strong(), termsOf(d.turn)) > 0 }) ||
		slices.ContainsFunc(d.items, func(it item) bool { return len(flat(it.terms).Of(words.Number, words.Choice)) > 0 })
}

// guess returns the item that speaks most of the sentence's matter.
func (d doubt) guess() (found string) {
	most := 0
	for _, it := range d.items {
		if n := share(d.terms().Strong(), it.terms); n > most {
			found, most = it.text, n
		}
	}
	return found
}

// isBroad reports whether an order such as "improve the site" says nothing of how.
func (d doubt) isBroad() bool {
	return slices.ContainsFunc(d.statements, func(st *statement) bool {
		terms := st.Terms.Strong().Where(func(t words.Term) bool { return t.Key != "speed" })
		if !st.orders() || !st.wording.Has("broad") || len(terms.Of(words.Code, words.Narrowing, words.Number)) > 0 || len(values(terms)) > 0 {
			return false
		}
		if st.Act == words.Tidy {
			// When tidying would lose something, that step is the thing to ask about.
			return !d.unordered && len(terms) == 0
		}
		return len(terms) <= 2 && len(terms.Of(words.Literal)) == 0
	})
}

// spelledOut reports whether the turn also says something definite to do.
func (d doubt) spelledOut() bool {
	return slices.ContainsFunc(d.turn, func(s *sentence) bool {
		return slices.ContainsFunc(s.statements, func(st *statement) bool {
			w, terms := st.wording, st.Terms.Strong()
			if w.Has("vague") || w.Has("broad") {
				return len(terms.Of(words.Number)) > 0 && len(terms) > 2 || len(terms) > 4
			}
			definite := st.orders() && !st.Act.In(words.Keep, words.Look, words.Want, words.Commit, words.Push) && !st.borrowed
			return definite && len(terms) > 0 || len(terms) > 1 &&
				(w.Has("trouble") || len(terms.Of(words.Code)) > 0 && len(terms.Of(words.Number)) > 0) && !w.Has("unnamed")
		})
	})
}

// pointsAtNothing reports whether the sentence means a thing that no turn names.
func (d doubt) pointsAtNothing() bool {
	known := slices.Concat(termsOf(d.before), termsOf(d.turn))
	asks := slices.ContainsFunc(d.statements, (*statement).orders) || len(d.before) == 0 && !slices.ContainsFunc(d.after, (*sentence).informs)
	if !asks || len(d.terms().Of(words.Literal)) > 0 {
		return false
	}
	if d.wording.Has("unnamed") {
		return len(termsOf(d.turn).Of(words.Literal)) == 0 && len(d.terms().Strong()) <= 3 && (len(termsOf(d.before).Of(words.Literal)) == 0)
	}
	bare := slices.ContainsFunc(d.statements, func(st *statement) bool {
		return st.orders() && st.Pronoun && st.Act.In(words.Delete, words.Edit, words.Move, words.Send, words.Replace)
	})
	return bare && len(known.Strong()) == 0 && len(d.before) == 0 && !d.wording.Has("assent") && !known.Has("work")
}
