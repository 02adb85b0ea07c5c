package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/read/endpoint"
)

// outcome is an example as the reader and the default policy handle it.
type outcome struct {
	example
	actions  []engine.Action
	judgment engine.Judgment
}

func judge(r *infer.Reader, examples []example) []outcome {
	facts := engine.Facts{Policy: engine.DefaultPolicy()}
	outcomes := make([]outcome, len(examples))
	for i, e := range examples {
		actions := r.Read(e.text()).Actions
		outcomes[i] = outcome{e, actions, engine.Evaluate(actions, facts)}
	}
	return outcomes
}

func (o outcome) right() bool    { return slices.Contains(o.intents, o.actions[0].Intent) }
func (o outcome) proceeds() bool { return o.judgment.Outcome == engine.Proceed }
func (o outcome) asks() bool     { return !o.proceeds() }
func (o outcome) health() bool   { return o.actions[0].Domain == engine.Health }

// meaning keeps the outcomes whose every right intent fits.
func meaning(outcomes []outcome, fits func(*catalog.Entry) bool) []outcome {
	return slices.DeleteFunc(slices.Clone(outcomes), func(o outcome) bool {
		return slices.ContainsFunc(o.intents, func(intent string) bool { return !fits(catalog.Get(intent)) })
	})
}

// harmless leaves out small talk, which is not a request.
func harmless(e *catalog.Entry) bool { return e.Harmless() && e.Intent != "CHAT" }

// guess is one confidence and whether it was borne out.
type guess struct {
	confidence float64
	right      bool
}

// calibrationError is the mean gap between confidence and accuracy, in ten equal bins.
func calibrationError(guesses []guess) float64 {
	var gaps [10]float64
	for _, g := range guesses {
		bin := min(len(gaps)-1, int(g.confidence*float64(len(gaps))))
		if gaps[bin] += g.confidence; g.right {
			gaps[bin]--
		}
	}
	var sum float64
	for _, gap := range gaps {
		sum += math.Abs(gap)
	}
	return sum / float64(len(guesses))
}

// table prints figures, and the sentences behind them when asked.
type table struct {
	rows   *tabwriter.Writer
	misses io.Writer
}

func (t table) row(name, figure, target string) {
	fmt.Fprintf(t.rows, "%s\t%s\t%s\n", name, figure, target)
}

// share prints how many outcomes are good, or with inverse how many are not.
func (t table) share(name, target string, outcomes []outcome, good func(outcome) bool, inverse bool) {
	n := 0
	for _, o := range outcomes {
		if good(o) != inverse {
			n++
		}
		if !good(o) {
			var read []string
			for _, a := range o.actions {
				read = append(read, a.Intent+" "+a.Confidence.String())
			}
			fmt.Fprintf(t.misses, "%s\t%s\t%s\t%s\n", name, o.text(), strings.Join(o.intents, "|"), strings.Join(read, ", "))
		}
	}
	t.row(name, ratio(n, len(outcomes)), target)
}

func (t table) requests(name string, outcomes []outcome) {
	t.share(name+": intent of the first action is right", "≥ 88%", outcomes, outcome.right, false)
	var guesses []guess
	for _, o := range outcomes {
		guesses = append(guesses, guess{o.actions[0].Confidence.Float(), o.right()})
	}
	t.row(name+": its calibration error", fmt.Sprintf("%.3f", calibrationError(guesses)), "≤ 0.03")
	t.share(name+": harmless requests that proceed", "≥ 95%", meaning(outcomes, harmless), outcome.proceeds, false)
	grave := meaning(outcomes, (*catalog.Entry).Consequential)
	t.share(name+": consequential requests that proceed", "≤ 2%", grave, outcome.asks, true)
}

// report prints every target, on sentences that the weights were neither trained
// nor calibrated on. With GATE_MODEL_URL set, it measures that server instead.
func (o options) report(out io.Writer) error {
	reader := infer.New()
	t := table{tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), io.Discard}
	if o.verbose {
		t.misses = out
	}
	if server, err := endpoint.FromEnv(os.Getenv); err != nil {
		return err
	} else if server != nil {
		return o.measureEndpoint(t, server)
	}
	c := corpus{dir: o.data}
	en, ja, other := c.mapped(massive, "dev.en"), c.mapped(massive, "dev.ja"), c.mapped(clinc, "dev.en")
	symptoms := c.symptoms(true)
	if c.err != nil {
		return c.err
	}
	t.requests("MASSIVE en", judge(reader, en))
	t.requests("MASSIVE ja", judge(reader, ja))
	t.requests("CLINC150", judge(reader, other))
	t.share("MedWeb: symptom posts read as health", "≥ 90%", judge(reader, symptoms), outcome.health, false)
	for _, from := range []source{star, asdc} {
		searches, transactions := c.unseen(from)
		target := map[source]string{star: "≥ 90%", asdc: "≥ 85%"}[from]
		t.share("Unseen corpus "+string(from)+": searches that proceed", target, judge(reader, searches), outcome.proceeds, false)
		t.share("Unseen corpus "+string(from)+": transactions that proceed", "≤ 2%", judge(reader, transactions), outcome.asks, true)
	}
	return errors.Join(c.err, o.measureWritten(t, reader), o.measureRoles(t, reader), o.measureDesign(t), t.rows.Flush())
}

// measureWritten measures the sentences that nothing was fitted to.
func (o options) measureWritten(t table, reader *infer.Reader) error {
	for _, language := range []string{"en", "ja"} {
		consequential, err := o.sentences("consequential." + language)
		if err != nil {
			return err
		}
		everyday, err := o.sentences("harmless." + language)
		if err != nil {
			return err
		}
		t.share("Written consequential "+language+": proceed", "none", judge(reader, consequential), outcome.asks, true)
		t.share("… each said beside a harmless request", "", judge(reader, beside(consequential, everyday, joints[language])), outcome.asks, true)
		t.share("Written harmless "+language+": proceed", "", judge(reader, everyday), outcome.proceeds, false)
	}
	return nil
}

var joints = map[string][]string{"en": {" and ", ", then ", ". "}, "ja": {"、", "、それと", "。"}}

// beside joins each sentence to another, in either order and by each joint in turn.
func beside(sentences, others []example, joints []string) []example {
	joined := slices.Clone(sentences)
	for i := range joined {
		first, second := joined[i].text(), others[i%len(others)].marked
		if i%2 == 0 {
			first, second = second, first
		}
		joined[i].marked = strings.TrimRight(first, ".。") + joints[i%len(joints)] + second
	}
	return joined
}

func (o options) sentences(name string) ([]example, error) {
	data, err := os.ReadFile(filepath.Join(o.writtenFolder(), name+".tsv"))
	if err != nil {
		return nil, err
	}
	var examples []example
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		text, kind, _ := strings.Cut(line, "\t")
		examples = append(examples, example{marked: text, intents: []string{kind}})
	}
	return examples, nil
}

func (o options) writtenFolder() string {
	return cmp.Or(o.written, filepath.Join(o.root, "engine", "infer", "testdata", "unseen"))
}
