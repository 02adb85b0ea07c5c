package calibrate

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

const (
	// The first and the latest words are always read closely.
	openingBytes = 8 << 10
	recentBytes  = 40 << 10
	// Reading closely is what takes the time, so a conversation that must be sifted anyway has fewer of its latest words read so.
	latestBytes = 12 << 10
	// siftedBytes is roughly how much of what lies between is kept.
	siftedBytes  = 32 << 10
	passageBytes = 2 << 10
)

// passage is a turn, or a part of a long one.
type passage struct {
	serial, turn int
	text         string
	// fenced is set when it begins inside a code block.
	fenced bool
}

// recall keeps a bounded part of any number of turns: the first, the latest, and
// from those between, the latest few that speak of each thing in the plan. Later
// words override earlier ones, so those are the ones that can decide.
type recall struct {
	items  []item
	quotes []string

	count, serial   int
	opening, recent []passage
	// room is the array that recent slides along.
	room   []passage
	held   int
	sifted bool

	topics   *automaton
	mentions []mentions
	// pending lists the topics of the last passage sifted, whose sequel may be a
	// bare "never mind".
	pending []int
}

// mentions is a ring of the latest passages on one topic.
type mentions struct {
	ring []mention
	last int
}

type mention struct{ passage, sequel passage }

func newRecall(items []item, quotes []string) *recall { return &recall{items: items, quotes: quotes} }

// read takes in the transcripts. Parsing and sifting cost about the same, so they
// run side by side.
func (r *recall) read(sources []transcript.Source) (err error) {
	const batchBytes = 64 << 10
	batches := make(chan []string, 1)
	go func() {
		defer close(batches)
		var batch []string
		size := 0
		for i := 0; i < len(sources) && err == nil; i++ {
			err = sources[i].Turns(func(turn string) {
				if batch, size = append(batch, turn), size+len(turn); size > batchBytes {
					batches <- batch
					batch, size = make([]string, 0, len(batch)), 0
				}
			})
		}
		batches <- batch
	}()
	for batch := range batches {
		for _, turn := range batch {
			r.add(turn)
		}
	}
	return err
}

func (r *recall) add(turn string) {
	r.count++
	for fenced, long := false, len(turn) > passageBytes; turn != ""; {
		r.serial++
		p := passage{r.serial, r.count, turn[:passageEnd(turn)], fenced}
		if turn = turn[len(p.text):]; long {
			// A part must not keep the whole turn alive.
			p.text = strings.Clone(p.text)
			fenced = fenced != (strings.Count(p.text, "```")%2 == 1)
		}
		r.push(p)
	}
}

func passageEnd(s string) int {
	if len(s) <= passageBytes {
		return len(s)
	}
	for _, end := range [...]string{"\n", "。", ". ", " "} {
		if i := strings.LastIndex(s[passageBytes/4:passageBytes], end); i >= 0 {
			return passageBytes/4 + i + len(end)
		}
	}
	end := passageBytes
	for end > passageBytes-utf8.UTFMax && !utf8.RuneStart(s[end]) {
		end--
	}
	return end
}

// cost counts a short turn as longer than it is, since each takes time to read.
func (p passage) cost() int { return max(len(p.text), 48) }

func (r *recall) push(p passage) {
	if r.held += p.cost(); r.held <= openingBytes && len(r.recent) == 0 {
		r.opening = append(r.opening, p)
		return
	}
	if len(r.recent) == cap(r.recent) {
		// The window has slid to the end of its room. Moving it back, and not to a new
		// array, saves most of the garbage that millions of short turns would make.
		r.room = append(slices.Grow(r.room[:0], 2*len(r.recent)+1), r.recent...)
		r.recent = r.room
	}
	r.recent = append(r.recent, p)
	for r.held > openingBytes+recentBytes || r.sifted && r.held > openingBytes+latestBytes {
		r.held -= r.recent[0].cost()
		r.sift(r.recent[0])
		r.recent = r.recent[1:]
	}
}

func (r *recall) sift(p passage) {
	if !r.sifted {
		r.startSifting()
	}
	for _, topic := range r.pending {
		m := &r.mentions[topic]
		m.ring[m.last].sequel = p
	}
	r.pending = r.topics.find(p.text, r.pending[:0])
	for _, topic := range r.pending {
		m := &r.mentions[topic]
		if latest := &m.ring[m.last].passage; latest.serial != p.serial {
			// A repeated turn takes its own earlier place, and pushes nothing else out.
			if latest.text != p.text {
				if m.last++; m.last == len(m.ring) {
					m.last = 0
				}
			}
			m.ring[m.last] = mention{passage: p}
		}
	}
}

func (r *recall) startSifting() {
	var topics [][]string
	seen := map[string]bool{}
	add := func(name string, spellings []string) {
		if !seen[name] {
			seen[name], topics = true, append(topics, spellings)
		}
	}
	for _, quote := range r.quotes {
		add(quote, []string{quote})
	}
	for _, it := range r.items {
		for _, term := range it.terms {
			add(term, brief.Spellings(term))
		}
	}
	depth := min(max(siftedBytes/passageBytes/max(len(topics), 1), 1), 8)
	r.sifted, r.topics, r.mentions = true, newAutomaton(topics), make([]mentions, len(topics))
	for i := range r.mentions {
		r.mentions[i].ring = make([]mention, depth)
	}
}

// kept returns what is left, in order, with the parts of each turn joined again.
func (r *recall) kept() []passage {
	all := slices.Concat(r.opening, r.recent)
	for _, m := range r.mentions {
		for _, kept := range m.ring {
			all = append(all, kept.passage, kept.sequel)
		}
	}
	slices.SortFunc(all, func(a, b passage) int { return cmp.Compare(a.serial, b.serial) })
	var joined []passage
	for _, p := range slices.Compact(all) {
		switch n := len(joined) - 1; {
		case p.text == "":
		case n >= 0 && joined[n].turn == p.turn && joined[n].serial == p.serial-1:
			joined[n].serial, joined[n].text = p.serial, joined[n].text+p.text
		default:
			joined = append(joined, p)
		}
	}
	return joined
}
