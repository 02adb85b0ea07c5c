package main

import (
	_ "embed"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// source is where an example came from.
type source string

const (
	massive source = "massive"
	clinc   source = "clinc150"
	banking source = "banking77"
	arta    source = "arta"
	medweb  source = "medweb"
	phrases source = "phrases"
)

// example is a labelled sentence.
type example struct {
	text string
	// intents are the right answers; most examples have one.
	intents []string
	source  source
	// id is shared by translations and variants, which stay on one side of a split.
	id string
	// slots is the text with MASSIVE's [slot : value] marks.
	slots string
	// variant marks a respelling of another example.
	variant bool
}

// inPart reports whether the example falls in one fixed part out of n.
func (e example) inPart(n uint32) bool {
	h := fnv.New32a()
	_, _ = h.Write([]byte(e.id)) // a hash never fails
	return h.Sum32()>>8%n == 0
}

// One MedWeb post in this many is kept out of training, to measure on.
const medwebHeldOut = 4

//go:embed mapping.txt
var mappingFile string

// mapping gives, by section, the intents for each label.
var mapping = sync.OnceValue(func() map[source]map[string][]string {
	all := map[source]map[string][]string{}
	var section source
	for line := range strings.Lines(mappingFile) {
		fields := strings.Fields(line)
		switch {
		case len(fields) == 0 || fields[0] == "#":
		case line[0] == '[':
			section = source(strings.Trim(fields[0], "[]"))
			all[section] = map[string][]string{}
		default:
			for _, label := range fields[1:] {
				all[section][label] = append(all[section][label], fields[0])
			}
		}
	}
	return all
})

// corpus reads the public data sets. It keeps the first error it meets.
type corpus struct {
	dir string
	err error
}

// read turns the rows of a file into examples, leaving out those given no intent.
func (c *corpus) read(from source, file string, intents func(text, label string) []string) []example {
	path := filepath.Join(c.dir, string(from), file+".tsv")
	data, err := os.ReadFile(path)
	if err != nil && c.err == nil {
		c.err = fmt.Errorf("reading the public data: %w", err)
	}
	var examples []example
	for line := range strings.Lines(string(data)) {
		row := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if len(row) < 2 || row[1] == "intent" {
			continue
		}
		e := example{text: row[0], intents: intents(row[0], row[1]), source: from, id: row[0]}
		if from == massive && len(row) >= 5 {
			e.id, e.slots = row[3], row[4]
		}
		if len(e.intents) > 0 {
			examples = append(examples, e)
		}
	}
	return examples
}

func (c *corpus) mapped(from source, file string) []example {
	return c.read(from, file, func(_, label string) []string { return mapping()[from][label] })
}

// banking keeps a fifth of Banking77, whose 77 labels are all one intent to us.
func (c *corpus) banking() []example {
	all := c.read(banking, "train.en", func(_, label string) []string {
		if label == "exchange_rate" {
			return nil
		}
		return []string{"BANK_SUPPORT", "CHANGE_FINANCE", "CHECK_MONEY"}
	})
	return slices.DeleteFunc(all, func(e example) bool { return !e.inPart(5) })
}

// arta labels a remark by the kind of search that it was written to imply. The few
// that ask outright are requests.
func (c *corpus) arta() []example {
	asks := regexp.MustCompile(`教えて|探して|調べて|検索して|ありますか|ある[?？]|どこ(です|か[な?？]|[?？])`)
	scenarios := map[string]string{}
	data, _ := os.ReadFile(filepath.Join(c.dir, string(arta), "dev.ja.tsv")) // read reports the error
	for line := range strings.Lines(string(data)) {
		if row := strings.Split(line, "\t"); len(row) > 2 {
			scenarios[row[1]] = row[2]
		}
	}
	return c.read(arta, "dev.ja", func(text, label string) []string {
		switch {
		case scenarios[label] == "アプリ起動" || strings.Contains(text, "疲れ"):
			return nil
		case asks.MatchString(text):
			return []string{"FIND_PLACE"}
		case scenarios[label] == "レストラン検索":
			return []string{"HINT_HUNGRY"}
		}
		return []string{"HINT_OUTING"}
	})
}

// symptoms returns the MedWeb posts whose writer has a symptom.
func (c *corpus) symptoms(heldOut bool) []example {
	all := c.read(medweb, "train.ja", func(_, label string) []string {
		if label == "none" {
			return nil
		}
		return []string{"HINT_SYMPTOM"}
	})
	return slices.DeleteFunc(all, func(e example) bool { return e.inPart(medwebHeldOut) != heldOut })
}

// training returns every public sentence that may be trained on.
func (c *corpus) training() []example {
	return slices.Concat(c.mapped(massive, "train.en"), c.mapped(massive, "train.ja"), c.mapped(clinc, "train.en"),
		c.banking(), c.arta(), c.symptoms(false))
}
