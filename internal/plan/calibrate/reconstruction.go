package calibrate

import (
	"context"
	_ "embed"
	"encoding/json"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/read/endpoint"
)

var (
	//go:embed reader/instructions.md
	instructions string
	//go:embed reader/schema.json
	schema []byte
)

// CleanReader is a model that has never seen the agent's interpretation. Given the
// person's turns as JSON, it returns a reconstruction.
type CleanReader func(ctx context.Context, turns string) (json.RawMessage, error)

// ModelReader returns the clean reader behind an endpoint, or nil if there is none.
func ModelReader(model *endpoint.Client) CleanReader {
	if model == nil {
		return nil
	}
	return func(ctx context.Context, turns string) (json.RawMessage, error) {
		return endpoint.Complete[json.RawMessage](ctx, model,
			endpoint.Prompt{Name: "reconstruction", Schema: schema, System: instructions, User: turns})
	}
}

// reconstruction is a clean reader's account of the turns. Nothing in it is
// believed until its quotation has been found.
type reconstruction struct {
	entries   []Entry
	questions []string
	unsettled bool
	irritated bool
	anger     string
	recommend bool
}

func parseReconstruction(data []byte) (*reconstruction, error) {
	root, err := document.Parse("reconstruction", data, document.ListLimit{Key: "items", Max: maxItems})
	if err != nil {
		return nil, err
	}
	// A reader may volunteer a decision, stakes or an order. Those are the Gate's to find.
	root.Fields("items", "questions", "settled", "irritated", "irritated_quote", "recommend", "decision", "stakes", "ordered")
	r := &reconstruction{
		questions: document.Each(root.Get("questions"), (*document.Node).String),
		unsettled: root.Get("settled") != nil && !root.Get("settled").Bool(),
		irritated: root.Get("irritated").Bool(), anger: root.Get("irritated_quote").String(),
		recommend: root.Get("recommend").Bool(),
	}
	r.entries = document.Each(root.Need("items"), func(n *document.Node) Entry {
		n.Fields("text", "quote", "origin")
		return Entry{text.Clip(n.Need("text").String(), maxItem), n.Get("quote").String()}
	})
	return r, root.Err()
}

func (r *reconstruction) quotes() (quotes []string) {
	if r == nil {
		return nil
	}
	for _, entry := range r.entries {
		quotes = append(quotes, entry.Quote)
	}
	return quotes
}

// askReader sends a clean reader the person's turns, with secrets masked, and nothing else.
func askReader(ctx context.Context, read CleanReader, turns []passage) (*reconstruction, error) {
	said := make([]string, len(turns))
	for i, turn := range turns {
		said[i] = secret.Mask(turn.text)
	}
	input, err := json.Marshal(map[string][]string{"turns": said})
	if err != nil {
		return nil, err
	}
	answer, err := read(ctx, string(input))
	if err != nil {
		return nil, err
	}
	rebuilt, err := parseReconstruction(answer)
	if err != nil {
		return nil, err
	}
	return rebuilt, nil
}

// verify adds, as statements, the entries whose quotations the person really said and has not taken back.
// They can ground an item, but never order an unrecoverable step: that takes the person's own words.
func (r *Report) verify(words brief.Reader, rebuilt *reconstruction, said *conversation) {
	if rebuilt == nil {
		return
	}
	for _, entry := range rebuilt.entries {
		it := readItem(words, entry.Text, false)
		quote, source := said.find(entry.Quote)
		if source == nil || !it.refrains() && !source.asks() {
			r.Unfounded = append(r.Unfounded, entry)
			continue
		}
		r.Spec = append(r.Spec, Entry{entry.Text, quote})
		for _, s := range it.sayings {
			if !it.refrains() {
				s.Speech, source.covered = infer.Order, true
				said.add(&statement{Saying: s, turn: source.turn, terms: brief.Terms(s.Words), rebuilt: true, quote: quote})
			}
		}
	}
}

// find returns a quotation as the person wrote it, and the latest statement that holds the most of it.
// Only the spacing between words may differ.
func (c *conversation) find(quote string) (_ string, source *statement) {
	quote = squeezed(quote)
	terms, most := brief.Terms(quote), 0.0
	for i, t := range slices.Backward(c.turns) {
		if len(terms) == 0 || source != nil || !strings.Contains(t.text, strings.Fields(quote)[0]) || !strings.Contains(squeezed(t.text), quote) {
			continue
		}
		for _, s := range c.statements {
			if s.turn == i && !s.rebuilt && share(terms, s.terms) > most {
				source, most = s, share(terms, s.terms)
			}
		}
	}
	return quote, source
}

func squeezed(words string) string { return strings.Join(strings.Fields(words), " ") }

const maxQuestions = 10

// adopt adds the clean reader's flags. They can only make the decision stricter.
func (r *Report) adopt(rebuilt *reconstruction, said *conversation) {
	if rebuilt == nil {
		return
	}
	for _, question := range rebuilt.questions {
		if question != "" && len(r.Questions) < maxQuestions {
			r.Questions = append(r.Questions, Question{Text: engine.Verbatim(question)})
		}
	}
	if rebuilt.unsettled && r.Settled() {
		r.Questions = []Question{{Text: engine.Say("calibrate.ask_open")}}
	}
	if rebuilt.irritated && !r.Irritated() && len(said.turns) > 0 {
		if rebuilt.anger == "" {
			r.Anger = said.anger()
		} else if slices.ContainsFunc(said.turns, func(t turn) bool { return strings.Contains(t.text, rebuilt.anger) }) {
			r.Anger = rebuilt.anger
		}
	}
	r.compares = r.compares || rebuilt.recommend
}
