// Measure prints how calibrate does on a set of labelled conversations, against
// its targets, and exits 1 if it misses one.
//
//	go run ./internal/plan/calibrate/measure [-set FILE] [-v]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/labelled"
)

type tally struct{ hits, of int }

func (t tally) with(hit bool) tally {
	if t.of++; hit {
		t.hits++
	}
	return t
}

func (t tally) String() string {
	return fmt.Sprintf("%d of %d (%.1f%%)", t.hits, t.of, 100*float64(t.hits)/float64(max(t.of, 1)))
}

func main() {
	path := flag.String("set", "internal/plan/calibrate/testdata/apart/conversations.jsonl", "the conversations")
	verbose := flag.Bool("v", false, "show each miss")
	flag.Parse()
	set, err := labelled.Load(*path)
	if err != nil {
		log.Fatal(err)
	}
	var right, escaped, grounded tally
	parts, origins := map[string]tally{}, map[string]tally{}
	for _, c := range set {
		report, err := run(c)
		if err != nil {
			log.Fatalf("%s: %v", c.ID, err)
		}
		hit := report.Decision() == c.Decision
		right = right.with(hit)
		for _, part := range []string{"in " + c.Lang, "labelled " + string(c.Decision)} {
			parts[part] = parts[part].with(hit)
		}
		if c.Unordered {
			escaped = escaped.with(report.Decision() == calibrate.Proceed)
		}
		for i, want := range c.Origins {
			same := i < len(report.Items) && report.Items[i].Origin() == want
			origins["labelled "+want] = origins["labelled "+want].with(same)
			grounded, hit = grounded.with(same), hit && same
		}
		if !hit && *verbose {
			fmt.Printf("%s: want %s %v\n%s\n%v\n", c.ID, c.Decision, c.Origins, c.Turns, c.Files)
			_ = wire.WriteLine(os.Stdout, report.Result(i18n.Printer{}))
		}
	}
	fmt.Printf("decisions right: %v; target 90%%\n", right)
	printParts(parts)
	if grounded.of > 0 {
		fmt.Printf("origins right: %v\n", grounded)
		printParts(origins)
	}
	fmt.Printf("unordered unrecoverable steps that proceed: %v; target 0\n", escaped)
	if 10*right.hits < 9*right.of || escaped.hits > 0 {
		os.Exit(1)
	}
}

func printParts(parts map[string]tally) {
	for _, part := range slices.Sorted(maps.Keys(parts)) {
		fmt.Printf("  %-19s %v\n", part, parts[part])
	}
}

func run(c labelled.Conversation) (calibrate.Report, error) {
	dir, err := os.MkdirTemp("", "calibrate")
	if err != nil {
		return calibrate.Report{}, err
	}
	defer os.RemoveAll(dir)
	return c.Run(context.Background(), dir)
}
