package words

import (
	"slices"
	"strings"
	"unicode"
)

// piece is the tokens from one joining word or mark up to the next.
type piece struct {
	tokens []token
	// verb indexes tokens, or is -1.
	verb int
}

func (p piece) opensWith(words ...string) bool {
	for _, t := range p.tokens {
		if t.is(words...) {
			return true
		}
		if !joins(t) {
			break
		}
	}
	return false
}

// isImperative reports whether a piece opens as an order does, with a word that the
// lexicon has as no verb: "just paginate it".
func (p piece) isImperative() bool {
	i := slices.IndexFunc(p.tokens, func(t token) bool { return !joins(t) && !t.is("just", "please", "also", "now") })
	return i >= 0 && i+1 < len(p.tokens) && (p.tokens[i].class == Unknown || p.tokens[i].class == Thing) && !isGerund(p.tokens[i]) &&
		!strings.HasSuffix(p.tokens[i].text, "s") && p.tokens[i+1].is("it", "them", "the", "a", "an", "my", "our", "those", "these")
}

func joins(t token) bool {
	return t.is(",", ";", ":", "—", "–", "-", "--", "(", ")", "&", "and", "or", "nor", "but", "then", "so", "plus") || subordinates(t) ||
		t.code && (t.text == "&" || t.text == ";" || t.text == "|")
}

func subordinates(t token) bool {
	return t.is("before", "after", "without", "by", "if", "when", "once", "until", "unless", "because", "since", "while", "though", "although")
}

func englishClauses(s string, tokens []token) []Clause {
	var clauses []Clause
	var last cursor
	markLetKnow(s, tokens)
	markSplitVerbs(tokens)
	question, reported := strings.HasSuffix(strings.TrimRight(s, "! "), "?") || opensQuestion(s, tokens), false
	for _, p := range pieces(tokens) {
		words := s[p.tokens[0].start:p.tokens[len(p.tokens)-1].end]
		words = balanced(s, p.tokens, words)
		w := WordingOf(words)
		if n := len(clauses) - 1; p.verb < 0 && n >= 0 && continues(p, w, clauses[n]) {
			last.collect(&clauses[n], s, p.tokens, -1)
			clauses[n].Text += " " + words
			continue
		}
		c := Clause{Text: words}
		if p.verb >= 0 {
			c.Act, c.Mood = p.tokens[p.verb].act, p.mood(s, question)
			c.Means = p.opensWith("by", "to", "so") || p.lead(s).Has("how_to")
			c.inherit(p, s, clauses)
		} else if w.Has("asks_favour") {
			c.Act, c.Mood = Want, Order
		} else if question {
			c.Mood = Asking
		}
		if reported = reported && !p.opensWith("but", "so", ";") || isReported(w) && c.Mood != Order ||
			p.reportsBeforeVerb(s); reported && c.Mood == Order {
			c.Mood = Mention
		}
		last = cursor{}
		last.collect(&c, s, p.tokens, p.verb)
		clauses = append(clauses, c)
	}
	return clauses
}

// opensQuestion reports whether a sentence is a question typed without its mark.
func opensQuestion(s string, tokens []token) bool {
	i := slices.IndexFunc(tokens, func(t token) bool { return !joins(t) && !t.is("ok", "hey", "hmm", "also", "wait", "um") })
	return i >= 0 && WordingOf(s[tokens[i].start:]).Has("opens_question")
}

// balanced widens words to the quotation marks at either end of the tokens.
func balanced(s string, tokens []token, words string) string {
	if first := tokens[0]; first.quoted && first.start > 0 && strings.ContainsAny(s[first.start-1:first.start], "`\"") {
		words = s[first.start-1:first.start] + words
	}
	if last := tokens[len(tokens)-1]; last.quoted && last.end < len(s) && strings.ContainsAny(s[last.end:last.end+1], "`\"") {
		words += s[last.end : last.end+1]
	}
	return words
}

func (p piece) reportsBeforeVerb(s string) bool { return p.verb > 0 && isReported(p.lead(s)) }

func (p piece) lead(s string) Wording { return WordingOf(s[p.tokens[0].start:p.tokens[p.verb].start]) }

// continues reports whether a piece with no verb goes on with the clause before it.
func continues(p piece, w Wording, previous Clause) bool {
	switch {
	case p.opensWith("no", "no need"), p.isImperative(), w.Has("copula") || w.Has("may_go") || w.Has("must_stay") ||
		p.opensWith("because", "since", "if", "when", "once", "so"):
		return false
	case previous.Act == "":
		return len(previous.Terms) > 0 && p.opensWith("and", "or")
	}
	return !w.Has("retract")
}

// inherit gives a clause the mood of the one that it hangs on.
func (c *Clause) inherit(p piece, s string, before []Clause) {
	if len(before) == 0 {
		return
	}
	previous := before[len(before)-1]
	bare := !slices.ContainsFunc(p.tokens[:p.verb], func(t token) bool { return !joins(t) && !t.is("to", "even") })
	switch {
	case previous.Act == "" && previous.Mood != Asking || !bare || strings.HasPrefix(p.tokens[p.verb].text, "i'd") ||
		p.opensWith("without", "before", "until", "unless"):
	case p.verb == 0 && p.tokens[0].code && previous.Act.In(Create, Edit, Look) && !WordingOf(previous.Text).Has("by_means_of"):
		// "Add `rm x` to the script" speaks of a command, and does not order it.
		c.Mood = Mention
	case c.Means, p.tokens[p.verb].code && !p.opensWith("and", "then", "but"), p.opensWith("or", "nor"), p.opensWith("after"):
		c.Mood = previous.Mood
	case p.opensWith("but", "then", ";", ":", "—", "-"), previous.Act == "":
	case previous.Mood == Forbid && (len(previous.Terms.Strong()) == 0 && !previous.Pronoun || p.opensWith("and") && !p.opensWith(",")):
		c.Mood = Forbid
	case previous.Mood != Forbid && p.opensWith("and") && !previous.Means && !strings.Contains(s, "if "):
		c.Mood = previous.Mood
	}
}

// pieces cuts a sentence at each joining word, and before each further verb.
func pieces(tokens []token) []piece {
	var all []piece
	p := piece{verb: -1}
	flush := func(keep int) {
		cut := len(p.tokens) - keep
		if cut > 0 {
			all = append(all, piece{p.tokens[:cut], p.verb})
		}
		p = piece{slices.Clone(p.tokens[cut:]), -1}
	}
	for i, t := range tokens {
		if joins(t) && len(p.tokens) > 0 && !joins(p.tokens[len(p.tokens)-1]) {
			flush(0)
		}
		if p.endsConditionAt(t) {
			flush(0)
		}
		switch head := p.act(); {
		case t.act != "" && len(p.tokens) == 0 && i > 0 && !t.quoted && !joins(t):
			p.verb = 0
		case t.act == "" || !isVerb(tokens, i, p, len(all) == 0):
		case head == "":
			p.verb = len(p.tokens)
		case head.In(Want, Run) && !slices.ContainsFunc(p.tokens[p.verb+1:], token.isContent) || head == Want && isParticiple(t):
			// "want to delete", "try deleting", "run `rm x`": the second verb is the act.
			p.verb = len(p.tokens)
		case t.code && !p.tokens[p.verb].code:
			flush(0)
			p.verb = 0
		case tokens[i-1].is("to") && !head.In(Create, Edit, Look, Keep, Send, Replace, Move) && !t.nounlike:
			flush(1)
			p.verb = 1
		case tokens[i-1].is("of", "than") && i > 1:
			flush(2)
			p.verb = 2
		}
		p.tokens = append(p.tokens, t)
	}
	flush(0)
	return all
}

// endsConditionAt reports whether t opens the order in "if they pass deploy it",
// typed without its comma.
func (p piece) endsConditionAt(t token) bool {
	n := len(p.tokens)
	return n > 2 && p.verb < 0 && t.act != "" && !t.quoted && p.opensWith("if", "once", "when") && !isGerund(t) && !isParticiple(t) &&
		p.tokens[n-1].is("green", "pass", "passes", "works", "done", "ready", "fine", "good", "ok", "succeeds", "finished")
}

func (p piece) act() Act {
	if p.verb < 0 {
		return ""
	}
	return p.tokens[p.verb].act
}

// cursor is where in a clause its next term falls.
type cursor struct {
	role  Role
	group int
}

func isPreposition(t token) bool { _, ok := roleAfter(t); return ok }

func roleAfter(t token) (Role, bool) {
	switch {
	case t.is("in", "inside", "within", "under", "from", "on", "at", "across"):
		return Place, true
	case t.is("to", "into", "onto", "as", "with"):
		return Goal, true
	case t.is("except", "excluding", "besides", "apart", "aside", "not", "without", "unless"):
		return Exception, true
	case t.is("for", "about", "of", "via", "using", "which", "where", "than", "regarding", "saying", "through", "against", "between") ||
		subordinates(t):
		return Aside, true
	}
	return Object, false
}

// collect adds the terms of a piece to its clause.
func (at *cursor) collect(c *Clause, s string, tokens []token, verb int) {
	for i, t := range tokens {
		role, preposition := roleAfter(t)
		term, named := t.term(s)
		switch {
		case i == verb:
			at.role = Object
			if term.Role = Aside; named && t.key != "" && !term.Weak() && t.class != Narrowing {
				c.Terms = append(c.Terms, term)
			}
		case i < verb && t.act != "" && (t.key == "" || t.act.In(Want, Run)):
		case t.is("than") && i > 0 && tokens[i-1].is("other", "rather"), t.is("of") && i > 0 && tokens[i-1].is("instead"),
			t.is("but") && verb < 0 && len(c.Terms.Of(Whole)) > 0:
			at.role = Exception
		case t.is("of") && len(c.Terms.Strong()) == 0, t.is("to") && i > 0 && i-1 != verb && tokens[i-1].key == "work" &&
			!c.Act.GoesOut(), preposition && at.role == Exception:
		case preposition:
			at.role = role
		case t.is("that") && at.role == Object && len(c.Terms.As(Object)) > 0 && !isPreposition(tokens[max(i-1, 0)]):
			at.role = Aside
		case t.is(",", "and", "or", "plus", "&"):
			at.group++
			anotherPlace := at.role == Place && i+1 < len(tokens) && tokens[i+1].class == Literal
			if at.role != Exception && at.role != Goal && !anotherPlace {
				at.role = Object
			}
		case t.class == pronoun:
			c.Pronoun = true
		case named && !joins(t):
			if term.Class == Who && strings.HasSuffix(t.text, "'s") {
				term.Class = Unknown
			}
			if term.Class == Unknown && t.start > 0 &&
				(c.Act == Send || i == verb+1 && verb >= 0 && tokens[verb].is("write") && i+1 < len(tokens) && tokens[i+1].is("a", "an")) &&
				unicode.IsUpper(rune(term.Text[0])) && at.role != Place {
				term.Class = Who
			}
			term.Role, term.Group = at.role, at.group
			c.Terms = append(c.Terms, term)
		}
	}
}
