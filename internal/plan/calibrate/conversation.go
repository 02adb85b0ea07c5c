package calibrate

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/linear"
)

// conversation is the person's turns, read, and the brief that they come to.
type conversation struct {
	brief      engine.Brief
	turns      []turn
	statements []*statement
	// byTerm lists the statements that have a term, in order.
	byTerm map[string][]*statement
}

type turn struct {
	text    string
	sayings []brief.Saying
}

// statement is a clause of the person's, in its place.
type statement struct {
	brief.Saying
	at, turn int
	terms    []string
	// withdrawn is set when it was taken back, and covered once an item does it.
	withdrawn, covered bool
	// rebuilt marks a clean reader's entry, and quote is then the person's words behind it.
	rebuilt bool
	quote   string
}

// asks reports whether a statement could be a wish for something: a complaint and a question are, and a ban is not.
func (s *statement) asks() bool {
	return !s.withdrawn && s.Speech != infer.Prohibition && s.Speech != infer.TakeBack && (s.Speech != infer.Assent || len(s.terms) > 1)
}

func listen(r brief.Reader, passages []passage, dir string) *conversation {
	c := &conversation{byTerm: map[string][]*statement{}}
	for i, heard := range readAll(r, passages, dir) {
		// A plan may serve any request so far, so no turn ends the orders before it.
		heard.Way = brief.Answered
		c.brief = brief.After(c.brief, engine.TaskOpen, heard, time.Time{})
		c.turns = append(c.turns, turn{passages[i].text, heard.Sayings})
		for _, s := range heard.Sayings {
			c.add(&statement{Saying: s, turn: i, terms: brief.Terms(s.Words), quote: s.Words})
		}
	}
	return c
}

// readAll reads passages side by side, since that takes most of the time and none depends on another.
func readAll(r brief.Reader, passages []passage, dir string) []brief.Turn {
	turns, workers := make([]brief.Turn, len(passages)), min(runtime.GOMAXPROCS(0), len(passages))
	var wg sync.WaitGroup
	for first := range workers {
		wg.Go(func() {
			for i := first; i < len(passages); i += workers {
				words := passages[i].text
				if passages[i].fenced {
					words = "```\n" + words
				}
				turns[i] = brief.Read(r, words, dir)
			}
		})
	}
	wg.Wait()
	return turns
}

func (c *conversation) add(s *statement) {
	s.at = len(c.statements)
	// Words that only take back are about what was said just before.
	if s.at > 0 && s.Speech == infer.TakeBack && s.Intent == "NONE" {
		last := c.statements[s.at-1]
		for _, earlier := range slices.Backward(c.statements) {
			if earlier.turn != last.turn {
				break
			}
			earlier.withdrawn = true
		}
	}
	c.statements = append(c.statements, s)
	for _, term := range s.terms {
		c.byTerm[term] = append(c.byTerm[term], s)
	}
}

// features describe where a conversation stands: its last turns, and what the plan brings that they do not.
func (c *conversation) features(items []weighed) (f linear.Features) {
	f.Add("", 1)
	last := len(c.turns) - 1
	addWords(&f, "", c.turns[last].text, 1.5)
	addReading(&f, "", c.turns[last].sayings, 1)
	if f.Flag("one turn", last == 0); last > 0 {
		addWords(&f, "before ", c.turns[last-1].text, 0.7)
		addReading(&f, "before ", c.turns[last-1].sayings, 0.5)
	}
	said := brief.Terms(c.turns[last].text)
	for _, s := range c.turns[last].sayings {
		f.Flag("the reader is sure of anger", s.Speech == infer.Anger && s.SpeechConfidence > 0.8)
	}
	f.Add("terms "+bucket(len(said)), 1)
	isValue := func(term string) bool { return strings.ContainsAny(term, "0123456789") }
	f.Flag("gives a value", slices.ContainsFunc(said, isValue))
	f.Flag("names a file", slices.ContainsFunc(said, func(term string) bool { return strings.ContainsAny(term, "./") }))
	for _, it := range items[:min(len(items), mostWeighed)] {
		unsaid := slices.DeleteFunc(slices.Clone(it.terms), func(term string) bool { return c.byTerm[term] != nil })
		share := 1 / float64(min(len(items), mostWeighed))
		f.Add("unsaid "+bucket(len(unsaid)), share)
		f.Add("unsaid share", share*float64(len(unsaid))/float64(len(it.terms)+1))
		f.Flag("the plan picks a value", slices.ContainsFunc(unsaid, isValue))
		f.Flag("the plan has a command", len(it.commands) > 0)
		f.Flag("the plan picks "+c.unsaidRole(it).String(), true)
		addWords(&f, "plan ", it.prose, share/2)
	}
	return f
}

func bucket(n int) string { return string(rune('0' + min(n, 6))) }

// unsaidRole returns a role that an item fills with words that the person never used.
func (c *conversation) unsaidRole(it weighed) engine.Slot {
	for _, s := range it.sayings {
		for _, role := range s.Roles {
			terms := brief.Terms(s.Of(role))
			if askFor[role.Slot] != "" && len(terms) > 0 && !slices.ContainsFunc(terms, func(term string) bool { return c.byTerm[term] != nil }) {
				return role.Slot
			}
		}
	}
	return 0
}

var askFor = map[engine.Slot]engine.Key{
	engine.SlotRecipient: "calibrate.ask_recipient", engine.SlotTime: "calibrate.ask_when", engine.SlotAmount: "calibrate.ask_value",
	engine.SlotPlace: "calibrate.ask_where",
}

// longestQuote is how many characters of a turn are quoted.
const longestQuote = 200

// question returns what is left open in the latest request, with the plan's own answer.
func (c *conversation) question(items []weighed) Question {
	last := len(c.turns) - 1
	for last > 0 && len(brief.Terms(c.turns[last].text)) == 0 {
		last--
	}
	guess, nearest := items[0], -1.0
	for _, it := range items {
		for _, s := range c.turns[last].sayings {
			if near := similarity(s, it.sayings); near > nearest {
				guess, nearest = it, near
			}
		}
	}
	key, known := askFor[c.unsaidRole(guess)]
	if !known {
		key = "calibrate.ask_preference"
	}
	return Question{engine.Say(key).With("quote", engine.Verbatim(text.Clip(c.turns[last].text, longestQuote))), guess.text}
}

// anger quotes the turn that shows it: the last, unless only the one before has such words.
func (c *conversation) anger() string {
	isAngry := func(s brief.Saying) bool { return s.Speech == infer.Anger }
	last := len(c.turns) - 1
	if last > 0 && !slices.ContainsFunc(c.turns[last].sayings, isAngry) && slices.ContainsFunc(c.turns[last-1].sayings, isAngry) {
		last--
	}
	return text.Clip(c.turns[last].text, longestQuote)
}

// omitted quotes the latest requests that no item does.
func (c *conversation) omitted() (quotes []string) {
	const most = 20
	for _, s := range c.statements {
		if (s.Speech == infer.Order || s.rebuilt) && s.asks() && !s.covered && len(s.terms) > 0 && !slices.Contains(quotes, s.quote) &&
			!slices.ContainsFunc(c.statements[s.at+1:min(s.at+3, len(c.statements))], func(next *statement) bool {
				return next.Speech == infer.Correction
			}) {
			quotes = append(quotes, s.quote)
		}
	}
	return quotes[max(len(quotes)-most, 0):]
}

func similarity(s brief.Saying, others []brief.Saying) (most float64) {
	for _, other := range others[:min(len(others), mostWeighed)] {
		most = max(most, s.Vector.Similarity(other.Vector))
	}
	return most
}
