// Train fits the reader's weights, or measures the reader against its targets.
// Run it from the root of the repository:
//
//	go run ./engine/infer/train -data DIR -work DIR -python PYTHON
//	go run ./engine/infer/train -data DIR -measure
//
// DIR holds the public data sets that docs/contributing/training.md lists. This program prepares the
// examples and measures; the network is learnt by learn/, in PyTorch.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

// options are the command's flags.
type options struct {
	data, root, work, python, written string
	measure, verbose                  bool
	// learn is passed on to learn/main.py.
	learn []string
}

func main() {
	var o options
	flag.StringVar(&o.data, "data", "", "the `folder` of public data sets")
	flag.StringVar(&o.root, "root", ".", "the repository's `folder`")
	flag.BoolVar(&o.measure, "measure", false, "print the reader's figures instead of training")
	flag.BoolVar(&o.verbose, "misses", false, "with -measure, list the sentences that miss")
	flag.StringVar(&o.written, "written", "", "with -measure, a `folder` of written sentences in place of testdata/unseen")
	flag.StringVar(&o.work, "work", "", "a `folder` for the prepared examples and the teacher's outputs")
	flag.StringVar(&o.python, "python", "python3", "a Python `program` that has requirements.txt")
	flag.Parse()
	o.learn = flag.Args()
	if err := o.run(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func (o options) run(out io.Writer) error {
	if o.data == "" {
		return errors.New("-data must name the folder of public data sets")
	}
	if o.measure {
		return o.report(out)
	}
	return o.train(out)
}
