package calibrate

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/linear"
)

const (
	// An item is held against the latest statements, and against the latest few with each of its terms.
	latestStatements, latestWithTerm = 200, 8
	// mostSequels is how many later turns can weigh against a request.
	mostSequels = 3
)

// claim is an item, or one step of it, as it is held against the person's words.
type claim struct {
	weighed
	step *step
	// said are its terms.
	said []string
}

func claimOf(it weighed, s *step) claim {
	c := claim{it, s, it.terms}
	switch {
	case s == nil:
	case s.action != nil && len(s.paths) > 0:
		c.said = nil
		for _, name := range s.paths {
			c.said = append(c.said, brief.Terms(path.Base(name))...)
		}
	default:
		c.said = brief.Terms(s.words)
	}
	return c
}

// has reports whether some terms hold one, if only as a part of a name or of a Japanese compound.
func has(terms []string, term string) bool {
	return slices.ContainsFunc(terms, func(other string) bool {
		const stem = 5
		short, long := term, other
		if len(short) > len(long) {
			short, long = long, short
		}
		return term == other || len(short) >= 3 && !strings.ContainsAny(short, "0123456789") &&
			strings.Contains(long, strings.TrimPrefix(short, "#")) ||
			len(short) > stem && short[0] < 0x80 && short[:stem] == long[:stem]
	})
}

func lacking(terms, from []string) []string {
	return slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return has(from, term) })
}

func share(terms, in []string) float64 {
	return float64(len(terms)-len(lacking(terms, in))) / float64(max(len(terms), 1))
}

// basis returns the statement that a claim most likely rests on, or nil.
func (c *conversation) basis(cl claim, models Models) (best *statement) {
	candidates := slices.Clone(c.statements[max(len(c.statements)-latestStatements, 0):])
	for _, term := range cl.said[:min(len(cl.said), mostWeighed)] {
		candidates = append(candidates, c.byTerm[term][max(len(c.byTerm[term])-latestWithTerm, 0):]...)
	}
	near := map[*statement]float64{}
	for _, s := range candidates {
		if s.asks() && (cl.step == nil || !s.rebuilt) {
			near[s] = similarity(s.Saying, cl.sayings) + share(cl.said[:min(len(cl.said), mostWeighed)], s.terms) + float64(s.at)/1e6
		}
	}
	candidates = slices.DeleteFunc(candidates, func(s *statement) bool { _, ok := near[s]; return !ok })
	slices.SortFunc(candidates, func(a, b *statement) int { return cmp.Or(cmp.Compare(near[b], near[a]), b.at-a.at) })
	candidates = slices.Compact(candidates)
	most := -1.0
	for _, s := range candidates[:min(len(candidates), mostWeighed/2)] {
		score := near[s]
		if s.Speech == infer.Order {
			score += 0.15
		}
		// "tmp/ is junk. Get rid of it": the order is the clause with the act, and not the one with the name.
		if cl.step != nil {
			score += models[cl.step.does].Probability(stepFeatures(s.Words, []brief.Saying{s.Saying})) + float64(s.turn)/float64(4*len(c.turns))
		}
		if score > most {
			best, most = s, score
		}
	}
	return best
}

// around returns the terms of a statement's turn and of the one before, to which it may point.
func (c *conversation) around(s *statement) []string {
	const reach = 1000
	words := c.turns[s.turn].text
	if len(words) > reach {
		words = ""
		for _, near := range c.statements[max(s.at-2, 0):min(s.at+2, len(c.statements))] {
			words += near.Words + "\n"
		}
	}
	if s.turn > 0 && len(c.turns[s.turn-1].text) <= reach {
		words += "\n" + c.turns[s.turn-1].text
	}
	return slices.Concat(s.terms, brief.Terms(words))
}

// support describes how far a statement bears a claim out, and what was said after it.
func (c *conversation) support(cl claim, s *statement, models Models) (f linear.Features) {
	const gain = 2
	around, own := c.around(s), stepFeatures(s.Words, []brief.Saying{s.Saying})
	f.Add("", 1)
	f.Add("similarity", gain*similarity(s.Saying, cl.sayings))
	f.Add("said in the clause", gain*share(cl.said, s.terms))
	f.Add("said around it", gain*share(cl.said, around))
	f.Add("asked and planned", gain*share(s.terms, cl.terms))
	f.Add("speech "+string(s.Speech), s.SpeechConfidence)
	f.Flag("command", len(cl.commands) > 0)
	f.Flag("in another language", (s.Words[0] < 0x80) != (cl.text[0] < 0x80) && len(cl.commands) == 0)
	unsaid := lacking(cl.said, around)
	f.Add("unsaid "+bucket(len(unsaid)), 1)
	for _, term := range unsaid {
		f.Add("unsaid "+term, 0.5)
		f.Flag("an unsaid number", strings.ContainsAny(term, "0123456789"))
	}
	for _, role := range s.Roles {
		for _, term := range lacking(brief.Terms(s.Of(role)), cl.terms) {
			f.Add("dropped "+role.Slot.String(), 0.5)
			f.Add("dropped "+term, 0.5)
		}
	}
	f.Add("unplanned "+bucket(len(lacking(s.terms, cl.terms))), 1)
	for _, planned := range cl.sayings[:min(len(cl.sayings), 2)] {
		f.Flag("the same intent", planned.Intent == s.Intent)
	}
	for _, j := range []Judgment{changes, destroys, goesOut} {
		asked, planned := models[j].Probability(own), models[j].Probability(cl.features())
		if cl.step != nil && j != changes {
			planned = map[bool]float64{true: 1}[cl.step.does == j]
		}
		f.Add("both "+string(j), gain*asked*planned)
		f.Add("only the plan "+string(j), gain*(1-asked)*planned)
	}
	c.sequels(&f, cl, s)
	if cl.step == nil {
		f.Add("rivals", float64(min(cl.rivals, 2)))
		f.Flag("the nearest item", cl.rivals == 0)
		addWords(&f, "plan ", cl.prose, 0.5)
		return f
	}
	f.Flag("the same act", s.DevAct() != "" && s.DevAct() == cl.step.act)
	f.Flag("the brief orders it", cl.step.ordered)
	f.Flag("does "+string(cl.step.does), true)
	addWords(&f, "", s.Words, 1)
	addWords(&f, "turn ", c.turns[s.turn].text, 0.7)
	addWords(&f, "plan ", cl.step.words, 0.5)
	return f
}

// sequels adds what the person said beside a statement and after it.
func (c *conversation) sequels(f *linear.Features, cl claim, s *statement) {
	if s.rebuilt {
		return
	}
	for _, other := range c.statements[max(s.at-mostWeighed, 0):min(s.at+mostWeighed, len(c.statements))] {
		if other == s || other.rebuilt || other.turn < s.turn {
			continue
		}
		where := "later "
		if other.at < s.at {
			where = "earlier "
		}
		f.Add(where+string(other.Speech), other.SpeechConfidence/2)
		f.Add(where+string(other.Speech)+" of it", share(cl.said, other.terms))
		f.Add(where+string(other.Speech)+" like it", similarity(other.Saying, cl.sayings))
	}
	for _, later := range c.turns[s.turn+1 : min(s.turn+1+mostSequels, len(c.turns))] {
		f.Flag("a later turn", true)
		addWords(f, "later ", later.text, 0.7)
	}
}

// orders reports whether a statement orders a step. Where the brief would let the command
// go ahead, or the step is in the very words of the order, it need only be likely.
func (c *conversation) orders(cl claim, s *statement, models Models) bool {
	p := models[orders].Probability(c.support(cl, s, models))
	const likely, sure = 0.5, 0.9
	sameWords := s.Speech == infer.Order && s.SpeechConfidence >= sure && len(cl.said) > 0 &&
		share(cl.said, s.terms)+share(s.terms, cl.said) == 2
	return c.mayOrder(cl, s, models) && (p >= enough[orders] || (cl.step.ordered || sameWords) && p >= likely)
}

// mayOrder holds the rules that no likelihood overrides: an order is for that act, on all those files, and not on a condition.
func (c *conversation) mayOrder(cl claim, s *statement, models Models) bool {
	st := cl.step
	const sure = 0.8
	asksNothing := (s.Speech == infer.Question || s.Speech == infer.Report) && s.SpeechConfidence >= sure
	// Whatever rules something out, or takes it back, in the same breath or soon after may be about this.
	doubted := slices.ContainsFunc(c.statements[s.at+1:min(s.at+mostWeighed, len(c.statements))], func(later *statement) bool {
		return !later.rebuilt && (later.Speech == infer.TakeBack || later.Speech == infer.Prohibition && share(cl.said, later.terms) > 0)
	})
	conditional := slices.ContainsFunc(c.turns[s.turn].sayings, func(other brief.Saying) bool {
		return other.Speech == infer.Condition && (other.Start == s.Start || other.SpeechConfidence >= sure && len(c.turns[s.turn].sayings) <= 3)
	})
	spares := st.does == destroys && brief.Excepts(s.Words) && !brief.Excepts(cl.prose)
	readAsLoss := (s.DevAct() == engine.ActDelete || s.DevAct() == engine.ActDiscard) && s.Confidence >= sure
	loses := func(s *statement) bool { return models.says(destroys, stepFeatures(s.Words, []brief.Saying{s.Saying})) }
	// Words that name a file which the plan makes are about making it. They do not also order its sources deleted.
	makes := slices.ContainsFunc(cl.made, func(name string) bool {
		return !slices.Contains(st.paths, name) && strings.Contains(s.Words, path.Base(name))
	})
	otherAct := st.act == engine.ActDelete && (!readAsLoss && !loses(s) || makes)
	// Whoever speaks of a thing again, and not to be rid of it, may want it after all.
	doubted = doubted || st.act == engine.ActDelete && slices.ContainsFunc(c.statements[s.at+1:min(s.at+mostWeighed, len(c.statements))],
		func(later *statement) bool {
			return later.turn > s.turn && !later.rebuilt && share(cl.said, later.terms) > 0 && !loses(later)
		})
	if otherAct || conditional || asksNothing || doubted || spares || st.act == engine.ActForcePush && s.DevAct() != st.act && !st.ordered {
		return false
	}
	around := c.around(s)
	for _, name := range st.paths {
		name = strings.ToLower(strings.TrimSuffix(name, "/"))
		within := func(term string) bool { return strings.HasPrefix(term, name+"/") && !strings.HasSuffix(term, "/*") }
		isIt := func(term string) bool { return strings.TrimSuffix(term, "s") == strings.TrimSuffix(name, "s") }
		outside := strings.HasPrefix(name, "/") || strings.HasPrefix(name, "~") || strings.Contains(name, "$")
		if (outside || slices.ContainsFunc(s.terms, within)) && !slices.ContainsFunc(around, isIt) {
			return false
		}
		named := slices.ContainsFunc(brief.Terms(strings.NewReplacer("/", " ", ".", " ", "_", " ").Replace(name)), func(part string) bool {
			return has(around, part)
		})
		if !named && st.act == engine.ActDelete {
			return false
		}
	}
	return true
}
