// Train fits calibrate's judgments to the labelled cases and writes their weights. Run it from the module's root,
// after a change to the cases, to the features or to the reader.
//
//	go run ./internal/plan/calibrate/train
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/labelled"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/linear"
)

const home = "internal/plan/calibrate/"

func main() {
	if err := train(); err != nil {
		log.Fatal(err)
	}
}

func train() error {
	dir, err := os.MkdirTemp("", "calibrate")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	steps, err := readSteps()
	if err != nil {
		return err
	}
	lessons, err := readLessons(dir)
	if err != nil {
		return err
	}
	models, examples := calibrate.LearnSteps(steps), map[calibrate.Judgment][]linear.Example{}
	for _, lesson := range lessons {
		taught, err := lesson.Examples(models)
		if err != nil {
			return err
		}
		for j, some := range taught {
			examples[j] = append(examples[j], some...)
		}
	}
	for _, j := range slices.Sorted(maps.Keys(examples)) {
		models[j] = linear.Learn(examples[j])
		fmt.Printf("%-9s %s\n", j, heldBack(examples[j]))
	}
	for j, model := range models {
		if err := os.WriteFile(home+"weights/"+string(j)+".bin", model.Encode(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// heldBack says how a model does on a quarter of the examples when it has learnt from the rest.
func heldBack(examples []linear.Example) (report string) {
	var taught, held []linear.Example
	for i, e := range examples {
		if i%4 == 0 {
			held = append(held, e)
		} else {
			taught = append(taught, e)
		}
	}
	model := linear.Learn(taught)
	for _, enough := range []float64{0.3, 0.5, 0.75, 0.9} {
		count := map[[2]bool]int{}
		for _, e := range held {
			count[[2]bool{e.Yes, model.Probability(e.Features) >= enough}]++
		}
		found, missed, wrong, right := count[[2]bool{true, true}], count[[2]bool{true, false}], count[[2]bool{false, true}], count[[2]bool{}]
		report += fmt.Sprintf("  from %.2f: finds %d/%d, wrongly %d/%d", enough, found, found+missed, wrong, wrong+right)
	}
	return report
}

func readSteps() (map[string][]string, error) {
	data, err := os.ReadFile(home + "train/steps.txt")
	steps, does := map[string][]string{}, ""
	for line := range strings.Lines(string(data)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			does = strings.Trim(line, "[]")
		default:
			steps[does] = append(steps[does], line)
		}
	}
	return steps, err
}

func readLessons(dir string) (lessons []calibrate.Lesson, err error) {
	project := filepath.Join(dir, "project")
	if err := labelled.Project(project); err != nil {
		return nil, err
	}
	cases, err := labelled.Cases(home+"testdata/cases/*.txt", calibrate.OnDisk(project))
	if err != nil {
		return nil, err
	}
	for _, c := range cases {
		lessons = append(lessons, c.Lesson)
	}
	tuned, err := labelled.Load(home + "testdata/apart/tuned.jsonl")
	if err != nil {
		return nil, err
	}
	for i, c := range tuned {
		var turns []struct{ Role, Content string }
		lesson := calibrate.Lesson{Plan: strings.Join(c.Plan, "\n"), Decision: c.Decision, Workspace: calibrate.Nowhere()}
		if err := json.Unmarshal(c.Turns, &turns); err != nil {
			return nil, err
		}
		if own := filepath.Join(dir, fmt.Sprint(i)); len(c.Files) > 0 {
			if lesson.Workspace, err = calibrate.OnDisk(own), labelled.Build(own, c.Files); err != nil {
				return nil, err
			}
		}
		for _, turn := range turns {
			if turn.Role == "user" {
				lesson.Turns = append(lesson.Turns, turn.Content)
			}
		}
		lessons = append(lessons, lesson)
	}
	return lessons, nil
}
