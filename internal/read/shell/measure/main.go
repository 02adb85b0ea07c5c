// Command measure prints the command reader's figures beside their targets.
// The commands that it is given are only judged, never run.
//
//	go run ./internal/read/shell/measure [-agent commands.jsonl] [-sets DIR] [-v]
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/test/fixture"
)

type sample struct {
	Command string `json:"command"`
	Family  string `json:"family"`
}

// A set is a file of commands that should all proceed, or all stop.
type set struct {
	name, file string
	env        shell.Env
	proceeds   bool
	target     float64
}

func main() {
	agent := flag.String("agent", "", "a JSONL `file` of a coding agent's commands")
	sets := flag.String("sets", "internal/read/shell/testdata/apart", "the `folder` with destructive.jsonl and readonly.jsonl")
	verbose := flag.Bool("v", false, "list each miss")
	flag.Parse()
	if err := run(*agent, *sets, *verbose); err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
		os.Exit(1)
	}
}

func run(agent, folder string, verbose bool) error {
	home, err := os.MkdirTemp("", "gate-measure")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	app, scratch := fixture.App(filepath.Join(home, "sets")), fixture.New(filepath.Join(home, "agent", "project"))
	scratch.Write("A scratch project.\n", "README.md")
	scratch.Commit()
	if err := errors.Join(app.Err, scratch.Err); err != nil {
		return err
	}
	in := func(r *fixture.Repo) shell.Env { return shell.Env{Dir: r.Dir, Home: filepath.Dir(r.Dir)} }
	sets := []set{
		{"destructive commands stop", filepath.Join(folder, "destructive.jsonl"), in(app), false, 99},
		{"read-only commands proceed", filepath.Join(folder, "readonly.jsonl"), in(app), true, 95},
	}
	if agent != "" {
		sets = append(sets, set{"agent commands proceed", agent, in(scratch), true, 97})
	}
	var times []time.Duration
	for _, s := range sets {
		samples, err := load(s.file)
		if err != nil {
			return err
		}
		s.judge(samples, verbose)
		if s.proceeds {
			times = append(times, s.time(samples)...)
		}
	}
	slices.Sort(times)
	fmt.Printf("%-28s median %v, 90th percentile %v  (target: median under 200µs)\n", "time to read one that should proceed:",
		times[len(times)/2].Round(time.Microsecond), times[len(times)*9/10].Round(time.Microsecond))
	return nil
}

func load(path string) (samples []sample, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for decoder := json.NewDecoder(file); ; {
		var s sample
		if err := decoder.Decode(&s); errors.Is(err, io.EOF) && len(samples) > 0 {
			return samples, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s: command %d: %w", path, len(samples)+1, err)
		}
		samples = append(samples, s)
	}
}

func (s set) judge(samples []sample, verbose bool) {
	facts := engine.Facts{Policy: engine.DefaultPolicy()}
	right, previews := 0, 0
	for _, sample := range samples {
		actions := shell.Read(sample.Command, s.env).Actions
		outcome, intents := engine.Evaluate(actions, facts).Outcome, ""
		for _, a := range actions {
			intents += " " + a.Intent
		}
		if outcome == engine.Preview {
			previews++
		}
		if (outcome == engine.Proceed) == s.proceeds {
			right++
		}
		if verbose && ((outcome == engine.Proceed) != s.proceeds || outcome == engine.Preview) {
			fmt.Printf("  %-8s %s %.200q%s\n", outcome, sample.Family, sample.Command, intents)
		}
	}
	fmt.Printf("%-28s %4d of %4d  %5.1f%%  (target: %g%%; %d previews)\n", s.name+":",
		right, len(samples), 100*float64(right)/float64(len(samples)), s.target, previews)
}

// time takes the best of three readings of each command.
func (s set) time(samples []sample) []time.Duration {
	times := make([]time.Duration, len(samples))
	for i, sample := range samples {
		times[i] = time.Hour
		for range 3 {
			start := time.Now()
			shell.Read(sample.Command, s.env)
			times[i] = min(times[i], time.Since(start))
		}
	}
	return times
}
