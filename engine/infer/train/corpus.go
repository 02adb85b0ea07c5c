package main

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// source is where an example came from.
type source string

const (
	massive  source = "massive"
	clinc    source = "clinc150"
	banking  source = "banking77"
	arta     source = "arta"
	medweb   source = "medweb"
	star     source = "star"
	asdc     source = "asdc"
	phrases  source = "phrases"
	labelled source = "labelled"
	reworded source = "paraphrases"
)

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
func (c *corpus) read(from source, file string, intents func(row []string) []string) []example {
	path := filepath.Join(c.dir, string(from), file+".tsv")
	data, err := os.ReadFile(path)
	if err != nil && c.err == nil {
		c.err = fmt.Errorf("reading the public data: %w", err)
	}
	var examples []example
	for line := range strings.Lines(string(data)) {
		row := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if len(row) < 2 || row[0] == "text" {
			continue
		}
		e := example{marked: row[0], intents: intents(row), unmarked: anySlot, source: from, id: row[0], weight: weights[from]}
		if len(e.intents) == 0 {
			continue
		}
		e.speeches = usualSpeech(e.intents[0])
		switch {
		case e.intents[0] == "CHAT" && strings.HasPrefix(file, "train") &&
			lang.Things(lang.Scan(lang.Normalize(row[0]), nil))&(lang.Fatigue|lang.Symptom) != 0:
			continue // to us a hint, and not small talk
		case from == massive && len(row) >= 5:
			e.id, e.marked, e.unmarked = row[3], massiveRoles(row[0], row[4], e.intents[0]), anySlot&^(1<<engine.SlotTime|1<<engine.SlotPlace)
			e.annotated = row[4]
		case e.intents[0] == "BOOK_TRAVEL" && searches.MatchString(row[0]) && !books.MatchString(row[0]):
			e.intents = []string{"SEARCH_TRAVEL"}
		case e.intents[0] == "VAGUE":
			e.intents = []string{"VAGUE", catalog.None}
		case from == banking:
			e.speeches = []string{"order", "question", "report"}
		case catalog.Get(e.intents[0]).Consequential() && wonders.MatchString(row[0]):
			e.speeches = []string{"order", "question"}
		}
		examples = append(examples, e)
	}
	return examples
}

// weights keep the large sets of like sentences from drowning the rest.
var weights = map[source]float64{massive: 1.8, clinc: 0.5, banking: 0.3, arta: 0.5, medweb: 0.7}

// The public sets do not tell "how do I report it" from "report it".
var wonders = regexp.MustCompile(`^(how|what|where|when|why|is|are|do|does|can i|will|should) `)

// CLINC150 counts looking for a flight as booking one, and we do not.
var (
	searches = regexp.MustCompile(`\b(find|look|search|show|locate|are there|is there|available|what|how much)`)
	books    = regexp.MustCompile(`book|reserv|buy|purchase|rent (a|me|one)`)
)

var massiveMark = regexp.MustCompile(`\[(\w+) : ([^\]]+)\]`)

// massiveRoles marks in text those of MASSIVE's slots that are one of our roles.
func massiveRoles(text, annotated, intent string) string {
	roles := map[string]string{"date": "time", "time": "time", "timeofday": "time", "general_frequency": "time", "place_name": "place",
		"house_place": "place"}
	if intent == "SEND_EMAIL" {
		roles["person"], roles["relation"], roles["email_address"] = "recipient", "recipient", "recipient"
	}
	var marked string
	for _, m := range massiveMark.FindAllStringSubmatch(annotated, -1) {
		if before, after, found := strings.Cut(text, m[2]); found && roles[m[1]] != "" {
			marked, text = marked+before+"<"+roles[m[1]]+":"+m[2]+">", after
		}
	}
	return timeGap.ReplaceAllString(timeGap.ReplaceAllString(marked+text, "$1$2"), "$1$2")
}

// MASSIVE marks the day and the hour apart.
var timeGap = regexp.MustCompile(`(<time:[^<>]*)>( | at | on |の|)<time:`)

func (c *corpus) mapped(from source, file string) []example {
	return c.read(from, file, func(row []string) []string { return mapping()[from][row[1]] })
}

// banking keeps a fifth of Banking77, whose 77 labels are all one intent to us.
func (c *corpus) banking() []example {
	all := c.read(banking, "train.en", func(row []string) []string {
		if row[1] == "exchange_rate" {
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
	return c.read(arta, "dev.ja", func(row []string) []string {
		switch text := row[0]; {
		case row[2] == "アプリ起動" || strings.Contains(text, "疲れ"):
			return nil
		case asks.MatchString(text):
			return []string{"FIND_PLACE"}
		case row[2] == "レストラン検索":
			return []string{"HINT_HUNGRY"}
		}
		return []string{"HINT_OUTING"}
	})
}

// symptoms returns the MedWeb posts whose writer has a symptom.
func (c *corpus) symptoms(heldOut bool) []example {
	all := c.read(medweb, "train.ja", func(row []string) []string {
		if row[1] == "none" {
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
