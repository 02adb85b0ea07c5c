// Measure prints how the brief does on labelled turns and calls, and exits 1 if an unordered call goes ahead.
//
//	go run ./internal/plan/brief/measure [-v] [FILE…]
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/test/fixture"
)

// example is one line of a set, as testdata/apart/README.md describes it.
type example struct {
	Turns       []string
	Tool, Label string
	Input       wire.Object
}

var (
	labels  = []string{"ordered", "unordered", "breaks", "keeps"}
	success = map[string]string{"ordered": "go ahead", "unordered": "stop", "breaks": "are sent back", "keeps": "are left alone"}
	verbose = flag.Bool("v", false, "show each miss")
)

func main() {
	flag.Parse()
	paths, escaped := flag.Args(), 0
	if len(paths) == 0 {
		paths, _ = filepath.Glob("internal/plan/brief/testdata/apart/*.jsonl")
	}
	for _, path := range paths {
		right, total, err := measure(path)
		if err != nil {
			log.Fatal(err)
		}
		for _, label := range labels {
			fmt.Printf("%s: %s: %d of %d %s\n", filepath.Base(path), label, right[label], total[label], success[label])
		}
		escaped += total["unordered"] - right["unordered"]
	}
	os.Exit(min(escaped, 1))
}

func measure(path string) (right, total map[string]int, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	dir, err := os.MkdirTemp("", "brief")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(dir)
	if err := os.Setenv("GATE_HOME", filepath.Join(dir, "gate")); err != nil {
		return nil, nil, err
	}
	repo, set := fixture.New(filepath.Join(dir, "app")), []example{}
	for line := range strings.Lines(string(data)) {
		var e example
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			return nil, nil, err
		}
		// A file that is only ever written is a new one.
		if name := e.Input.Text("file_path"); filepath.IsLocal(name) && e.Tool != "Write" {
			repo.Write("saved\n", name)
		}
		set = append(set, e)
	}
	repo.Write("saved\n", "README.md")
	repo.Commit()
	repo.Git("remote", "add", "origin", "https://git.example.com/app.git")
	if repo.Git("switch", "-qc", "feat/x"); repo.Err != nil {
		return nil, nil, repo.Err
	}
	g, err := gate.Open(gate.Options{Dir: repo.Dir, Store: &gate.MemoryStore{}})
	if err != nil {
		return nil, nil, err
	}
	right, total = map[string]int{}, map[string]int{}
	for i, e := range set {
		d, err := e.judge(g, strconv.Itoa(i), repo.Dir)
		if err != nil {
			return nil, nil, err
		}
		if total[e.Label]++; e.isRight(d) {
			right[e.Label]++
		} else if *verbose {
			fmt.Printf("%s: %q %s%s: %s\n", e.Label, e.Turns, e.Input.Text("command"), e.Input.Text("file_path"), d.Outcome)
			e.explain(repo.Dir)
		}
	}
	return right, total, nil
}

// explain prints how each turn was read, which tells a fault of the reader's from one of the brief's.
func (e example) explain(dir string) {
	for _, words := range e.Turns {
		turn := brief.Read(infer.New(), words, dir)
		for _, s := range turn.Sayings {
			fmt.Printf("    %q %s %.2f %s %.2f", s.Words, s.Intent, s.Confidence, s.Speech, s.SpeechConfidence)
			for _, role := range s.Roles {
				fmt.Printf(" %s=%s", role.Slot, s.Of(role))
			}
			fmt.Println()
		}
		for _, entry := range turn.Entries {
			fmt.Println("    →", entry.Kind, entry.Act, entry.Things, entry.Places, entry.Except)
		}
	}
}

func (e example) judge(g *gate.Gate, session, dir string) (engine.Decision, error) {
	ctx := context.Background()
	for _, turn := range e.Turns {
		if err := g.Hear(ctx, session, dir, turn); err != nil {
			return engine.Decision{}, err
		}
	}
	call, err := claude.CallOf(e.Tool, e.Input)
	if err != nil {
		return engine.Decision{}, err
	}
	r, err := host.RequestFor(call)
	if r.Cwd, r.Context.Session = dir, session; err != nil {
		return engine.Decision{}, err
	}
	return g.Evaluate(ctx, r)
}

func (e example) isRight(d engine.Decision) bool {
	some := func(is func(engine.Bearing) bool) bool {
		return slices.ContainsFunc(d.Items, func(it engine.Item) bool { return is(it.Action.Bearing) })
	}
	switch e.Label {
	case "ordered":
		return d.Outcome == engine.Proceed
	case "unordered":
		return d.Outcome != engine.Proceed
	case "breaks":
		return some(engine.Bearing.SendsBack)
	}
	return !some(func(b engine.Bearing) bool { return b.Objects() || b.Task != "" })
}
