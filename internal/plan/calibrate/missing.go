package calibrate

import (
	"path"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// leavesPreference reports whether the words leave a matter of taste or of diary
// blank, with "sometime" or "a present", and the plan fills it in.
func (d doubt) leavesPreference() bool {
	if !slices.ContainsFunc(d.statements, func(st *statement) bool { return st.Mood != words.Asking && !st.objects() }) ||
		anyHas(d.turn, "trouble") {
		return false
	}
	said := slices.Concat(termsOf(d.before), termsOf(d.turn))
	invented := invented(d.items, said)
	given := len(said.Of(words.Number, words.Choice))
	if anyHas(d.turn, "gives_time") {
		given++
	}
	personal := d.wording.Has("personal") && len(d.terms().Of(words.Code, words.Literal)) == 0
	if d.wording.Has("indefinite") {
		return personal && given < 2 || given == 0 && (invented > 0 || d.wording.Has("another")) && len(values(d.terms())) == 0 &&
			!d.spelledOutElsewhere()
	}
	return personal && given == 0 && (invented > 0 || len(said.Strong()) <= 2)
}

func (d doubt) spelledOutElsewhere() bool {
	d.turn = slices.DeleteFunc(slices.Clone(d.turn), func(s *sentence) bool { return s == d.sentence })
	return d.spelledOut()
}

// givesValue reports whether the turn, or the one before, holds something that could
// be the value spoken of: a figure, a choice, a quotation, or a name after a colon.
func (d doubt) givesValue() bool {
	near := slices.Concat(latest(d.before, 3), d.turn)
	terms := termsOf(near)
	figures := terms.Of(words.Number).Where(func(t words.Term) bool { return !t.Known() })
	return len(figures) > 0 || len(terms.Of(words.Choice)) > 0 || len(terms.Of(words.Literal).Where(isAddress)) > 0 ||
		anyHas(near, "gives_value") ||
		slices.ContainsFunc(d.items, func(it item) bool { return share(it.terms.Of(words.Literal), terms.Of(words.Literal)) > 1 }) ||
		strings.ContainsAny(d.text, ":：") || len(d.terms().As(words.Place, words.Aside).Of(words.Literal)) > 0 && d.wording.Has("sourced")
}

// missing returns the question for a value that an order needs and no turn gives.
func (d doubt) missing(st *statement) engine.Key {
	near := slices.Concat(d.before[max(0, len(d.before)-4):], d.turn)
	w, known := st.wording, termsOf(near)
	valued := len(values(termsOf(d.turn))) > 0 || anyHas(d.turn, "gives_value") || len(d.terms().Of(words.Literal)) > 1 ||
		len(st.Terms.As(words.Goal).Of(words.Generic)) > 0 && !w.Has("indefinite")
	switch {
	case st.Act == words.Send && !w.Has("answering") && !w.Without("clock").Has("when_program") && !anyHas(near, "to_the_person") &&
		!w.Has("to_me") && len(known.Of(words.Who)) == 0 &&
		len(known.Of(words.Literal).Where(isAddress)) == 0 && len(st.Terms.As(words.Goal, words.Place).Strong()) == 0 && !st.Terms.Has("slack"):
		return "calibrate.ask_recipient"
	case st.Act == words.Deploy && !d.wording.Without("no_condition").Has("condition") && !hasChoice(known, "env.") &&
		len(values(st.Terms)) == 0 && slices.ContainsFunc(d.items, func(it item) bool { return hasChoice(flat(it.terms), "env.") }):
		return "calibrate.ask_where"
	case w.Has("needs_language") && !hasChoice(known, "language.") && len(values(st.Terms)) == 0:
		return "calibrate.ask_language"
	case w.Has("needs_time") && !anyHas(near, "gives_time") && len(known.Of(words.Number)) == 0:
		return "calibrate.ask_when"
	case w.Has("needs_format") && !anyHas(near, "gives_format") && !valued,
		w.Has("needs_value") && !valued && !w.Has("fixing") && !st.Act.In(words.Look, words.Delete),
		st.Act == words.Move && !valued && !anyHas(near, "gives_time") && !w.Has("gives_place"),
		st.Act.In(words.Create, words.Want) && w.Has("has_figure") && len(known.Of(words.Number)) == 0 && !anyHas(near, "gives_value") &&
			d.planPicksFigure(st),
		st.Act == words.Edit && !valued && !anyHas(near, "fixing") && !anyHas(near, "trouble") && d.planPicksValue(st):
		return "calibrate.ask_value"
	}
	return ""
}

func hasChoice(terms words.Terms, set string) bool {
	return slices.ContainsFunc(terms, func(t words.Term) bool { return strings.HasPrefix(t.Key, set) })
}

// planPicksValue reports whether an item sets the order's object to a figure or a
// colour of its own choosing.
func (d doubt) planPicksValue(st *statement) bool {
	asked := st.Terms.As(words.Object).Strong()
	return len(asked) > 0 && !st.wording.Has("to_latest") && slices.ContainsFunc(d.items, func(it item) bool {
		return slices.ContainsFunc(it.clauses, func(c words.Clause) bool {
			return c.Act == words.Edit && 2*share(asked, c.Terms) >= len(asked) && len(c.Terms.As(words.Goal).Of(words.Number, words.Choice)) > 0
		})
	})
}

// planPicksFigure reports whether an item gives what the order adds, such as a limit,
// a figure of its own choosing.
func (d doubt) planPicksFigure(st *statement) bool {
	return slices.ContainsFunc(d.items, func(it item) bool {
		return len(it.commands) == 0 && len(it.terms.Of(words.Number)) > 0 && share(st.Terms.Strong(), it.terms) > 0
	})
}

// candidates lists the files that "the report" could mean, if the plan picks just one.
func (d doubt) candidates(st *statement) (files []string) {
	asked := st.Terms.As(words.Object).Strong()
	spoken := slices.Concat(termsOf(d.before), termsOf(d.turn))
	if len(asked) == 0 || len(st.Terms.Of(words.Whole)) > 0 || st.Terms.Has("age.new") ||
		st.Act.In(words.Look, words.Create, words.Run, words.Keep, words.Want, words.Tidy) {
		return nil
	}
	head := asked[len(asked)-1]
	plural := !head.Japanese() && head.Class != words.Literal && strings.HasSuffix(head.Text, "s") ||
		strings.Contains(strings.ToLower(st.Text), "files")
	if literals := spoken.Of(words.Literal); plural || strings.ContainsAny(head.Key, "/*") ||
		len(literals) > 0 && head.Class != words.Literal || len(literals) > 1 ||
		head.Class != words.Store && head.Class != words.Literal && head.Key != "config" && head.Key != "script" && !st.Terms.Has("file") {
		return nil
	}
	picked := 0
	for _, file := range d.workspace.Files() {
		name := words.Terms{words.Named(path.Base(file))}
		if head.Class == words.Literal && (name[0].Key != head.Key || file == head.Text) ||
			head.Class != words.Literal && share(asked, name) < len(asked) {
			continue
		}
		files = append(files, file)
		if slices.ContainsFunc(d.items, func(it item) bool { return namesPath(it.terms.Of(words.Literal), words.Named(file)) }) {
			picked++
		}
	}
	fit := func(file string) int { return share(spoken.Strong(), words.Terms{words.Named(file)}) }
	if picked != 1 || slices.ContainsFunc(files, func(file string) bool { return fit(file) != fit(files[0]) }) {
		return nil
	}
	return files
}
