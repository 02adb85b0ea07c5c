// Train fits the reader's weights, or measures the reader against its targets.
// Run it from the root of the repository:
//
//	go run ./engine/infer/train -data DIR
//	go run ./engine/infer/train -data DIR -measure
//
// DIR holds the public data sets that docs/reader.md lists. The same data gives
// the same weights, byte for byte.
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
	data, root              string
	measure, verbose, quick bool
}

func main() {
	var o options
	flag.StringVar(&o.data, "data", "", "the `folder` of public data sets")
	flag.StringVar(&o.root, "root", ".", "the repository's `folder`")
	flag.BoolVar(&o.measure, "measure", false, "print the reader's figures instead of training")
	flag.BoolVar(&o.verbose, "misses", false, "with -measure, list the sentences that miss")
	flag.BoolVar(&o.quick, "quick", false, "with -measure, skip the figures that need a second model")
	flag.Parse()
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
