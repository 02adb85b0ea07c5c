package gate_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
)

type store struct {
	memory  engine.Memory
	records []engine.Record
	broken  error
	writing bool
}

func (s *store) View(context.Context, engine.Needs) (engine.Memory, error) { return s.memory, s.broken }

func (s *store) Update(_ context.Context, _ engine.Needs, decide func(engine.Memory) *engine.Record) (engine.Receipt, error) {
	if s.broken != nil {
		return engine.Receipt{}, s.broken
	}
	s.writing = true
	defer func() { s.writing = false }()
	if r := decide(s.memory); r != nil {
		s.records, s.memory.History = append(s.records, *r), r.History
	}
	return engine.Receipt{ID: int64(len(s.records))}, nil
}

// reader takes "show X" for a read, "note X" for a harmless change, and any
// other command for a risky change to the file that it names last.
type reader struct{}

func (reader) Read(_ context.Context, r engine.Request) (engine.Reading, error) {
	words := strings.Fields(r.Command)
	a := engine.Action{
		Pattern: words[0], Operation: r.Command, Confidence: engine.Certain, Risk: engine.RiskLow,
		Reversibility: engine.ReversibilityHigh, Domain: engine.Work, Awareness: engine.Explicit,
	}
	if words[0] == "show" {
		a.Effects = engine.EffectRead
	} else if words[0] != "note" {
		a.Risk = engine.RiskHigh
	}
	return engine.Reading{Actions: []engine.Action{a}, Files: words[len(words)-1:]}, nil
}

func (reader) Revise(_ context.Context, _ engine.Request, e engine.Edit) ([]engine.Action, error) {
	return []engine.Action{e.Action}, nil
}

type turn func(context.Context, engine.Prompt) (engine.Reply, error)

// person takes turns in order, and then leaves.
type person struct {
	t     *testing.T
	store *store
	turns []turn
	asked int
}

func (p *person) Ask(ctx context.Context, prompt engine.Prompt) (engine.Reply, error) {
	if p.store.writing {
		p.t.Error("a transaction is held across a question")
	}
	if p.asked++; p.asked > len(p.turns) {
		return engine.Reply{}, gate.ErrNobody
	}
	return p.turns[p.asked-1](ctx, prompt)
}

func says(answer engine.Answer, passphrase string) turn {
	return func(context.Context, engine.Prompt) (engine.Reply, error) {
		return engine.Reply{Answer: answer, Passphrase: passphrase}, nil
	}
}

func fails(err error) turn {
	return func(context.Context, engine.Prompt) (engine.Reply, error) {
		return engine.Reply{Answer: engine.Answer{Kind: engine.AnswerYes}}, err
	}
}

var yes = says(engine.Answer{Kind: engine.AnswerYes}, "")

func setUp(t *testing.T, turns ...turn) (*gate.Gate, *store, *person) {
	s := &store{}
	p := &person{t: t, store: s, turns: turns}
	return &gate.Gate{Policy: engine.DefaultPolicy(), Reader: reader{}, Store: s, Asker: p}, s, p
}

func command(line string) engine.Request {
	return engine.Request{Command: line, Context: engine.Context{Session: "s1"}}
}

func TestEndings(t *testing.T) {
	edit := says(engine.Answer{Kind: engine.AnswerEdit, Text: "note staging"}, "")
	for name, c := range map[string]struct {
		command string
		turns   []turn
		want    engine.Ending
		last    string
	}{
		"harmless":            {"note x", nil, engine.EndGoAhead, "note x"},
		"yes":                 {"ship x", []turn{yes}, engine.EndGoAhead, "ship x"},
		"no":                  {"ship x", []turn{says(engine.Answer{Kind: engine.AnswerNo}, "")}, engine.EndDeclined, "ship x"},
		"nobody":              {"ship x", nil, engine.EndNobody, "ship x"},
		"interrupted":         {"ship x", []turn{fails(gate.ErrInterrupted)}, engine.EndInterrupted, "ship x"},
		"edited and approved": {"ship production", []turn{edit, yes}, engine.EndRevised, "note staging"},
		"edited and left":     {"ship production", []turn{edit}, engine.EndNobody, "note staging"},
	} {
		g, s, _ := setUp(t, c.turns...)
		d, err := g.Decide(t.Context(), command(c.command))
		if err != nil || d.Ending != c.want || d.Command != c.last || len(s.records) != 1 {
			t.Errorf("%s: %s %q, %d records, %v", name, d.Ending, d.Command, len(s.records), err)
		}
		if _, remembered := s.memory.History.Corrections["pattern:ship"]; remembered != (c.last != c.command) {
			t.Errorf("%s: corrections are %v", name, s.memory.History.Corrections)
		}
	}
}

func TestAFailureIsNeverAYes(t *testing.T) {
	g, s, _ := setUp(t, fails(errors.New("screen broke")))
	if d, err := g.Decide(t.Context(), command("ship x")); err == nil || d.Ending == engine.EndGoAhead {
		t.Errorf("a broken asker: %s, %v", d.Ending, err)
	}
	s.broken = errors.New("disk full")
	if _, err := g.Decide(t.Context(), command("note x")); !errors.Is(err, gate.ErrStore) || !strings.Contains(err.Error(), "disk full") {
		t.Errorf("a change with no journal: %v", err)
	}
	if d, err := g.Decide(t.Context(), command("show x")); err != nil || d.Ending != engine.EndGoAhead || len(d.Notices) != 1 {
		t.Errorf("a read with no journal: %+v, %v", d, err)
	}
}

func TestALateYesIsATimeoutAndMarksTheTask(t *testing.T) {
	g, s, _ := setUp(t, func(ctx context.Context, p engine.Prompt) (engine.Reply, error) {
		<-ctx.Done()
		return yes(ctx, p)
	})
	g.Timeout = time.Millisecond
	if d, err := g.Decide(t.Context(), command("ship x")); err != nil || d.Ending != engine.EndTimedOut || s.records[0].Task != engine.TaskUnanswered {
		t.Errorf("%s, %v, %+v", d.Ending, err, s.records)
	}
}

func TestAChangedFileAsksAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "draft")
	g, _, p := setUp(t, func(ctx context.Context, prompt engine.Prompt) (engine.Reply, error) {
		if err := os.WriteFile(path, []byte("new work"), 0o600); err != nil {
			t.Fatal(err)
		}
		return yes(ctx, prompt)
	}, yes)
	if d, err := g.Decide(t.Context(), command("ship "+path)); err != nil || d.Ending != engine.EndGoAhead || p.asked != 2 {
		t.Errorf("%s after %d questions, %v", d.Ending, p.asked, err)
	}
}

func TestOnlyThePassphraseAnswersForAnApprover(t *testing.T) {
	pretends := says(engine.Answer{Kind: engine.AnswerYes, Approver: "guardian"}, "guess")
	knows := says(engine.Answer{Kind: engine.AnswerYes}, "secret")
	for want, turns := range map[engine.Ending][]turn{engine.EndGoAhead: {pretends, knows}, engine.EndDeclined: {pretends, pretends, pretends, knows}} {
		g, _, _ := setUp(t, turns...)
		g.Policy.Ceilings = []engine.Ceiling{{Term: engine.TermOutside, Level: engine.Confirm, Approver: "guardian"}}
		g.Verify = func(name, passphrase string) bool { return name == "guardian" && passphrase == "secret" }
		if d, err := g.Decide(t.Context(), command("note x")); err != nil || d.Ending != want {
			t.Errorf("got %s, %v; want %s", d.Ending, err, want)
		}
	}
}

func TestEvaluateNeitherAsksNorRecords(t *testing.T) {
	g, s, p := setUp(t, yes)
	if d, err := g.Evaluate(t.Context(), command("ship x")); err != nil || d.Outcome != engine.Ask || p.asked+len(s.records) != 0 {
		t.Errorf("%v, %v; asked %d, recorded %d", d.Outcome, err, p.asked, len(s.records))
	}
}

func TestASessionIsDrivenWithoutWaiting(t *testing.T) {
	g := &gate.Gate{Policy: engine.DefaultPolicy(), Reader: reader{}, Store: &gate.MemoryStore{}}
	s, err := g.Begin(t.Context(), command("wipe draft"))
	if err != nil {
		t.Fatal(err)
	}
	if d, err := s.Settle(t.Context()); d.Ending != "" || err != nil {
		t.Fatalf("it ended as %q, %v, before any answer", d.Ending, err)
	}
	p, _ := s.Next()
	always := engine.Reply{Answer: engine.Answer{Kind: engine.AnswerYes, Standing: engine.ForGood}}
	if err := s.Answer(t.Context(), p.Index, always); err != nil {
		t.Fatal(err)
	}
	if d, err := s.Settle(t.Context()); d.Ending != engine.EndGoAhead || err != nil {
		t.Errorf("it ended as %q, %v", d.Ending, err)
	}
	if d, _ := g.Decide(t.Context(), command("wipe draft")); d.Ending != engine.EndGoAhead {
		t.Errorf("the standing yes was forgotten: %q", d.Ending)
	}
}

func TestAnApprovalHoldsOnlyForWhatWasSeen(t *testing.T) {
	g, _, _ := setUp(t, yes)
	approved, _ := g.Decide(t.Context(), command("wipe draft"))
	g.Asker = nil
	for line, want := range map[string]engine.Ending{"wipe draft": engine.EndGoAhead, "wipe thesis": engine.EndNobody} {
		r := command(line)
		r.Approval = approved.Approval("earlier")
		if d, err := g.Decide(t.Context(), r); d.Ending != want || err != nil {
			t.Errorf("%s ended as %q, %v", line, d.Ending, err)
		}
	}
}
