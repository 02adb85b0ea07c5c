package lang

import (
	"embed"
	"iter"
	"strings"
)

//go:embed words/*.txt
var files embed.FS

// Entry is one item of a word file, which has "[section]" headings over lines of "a, b" or "label: a, b".
type Entry struct{ Section, Label, Item string }

// entriesWhere splits only the lines whose section and label are wanted.
func entriesWhere(file string, wanted func(Entry) bool) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		var e Entry
		for line := range strings.Lines(file) {
			switch line = strings.TrimSpace(line); {
			case line == "" || line[0] == '#':
				continue
			case line[0] == '[':
				e.Section = strings.Trim(line, "[]")
				continue
			}
			e.Label = ""
			if label, items, found := strings.Cut(line, ": "); found && !strings.Contains(label, ", ") {
				e.Label, line = label, items
			}
			if !wanted(e) {
				continue
			}
			for e.Item = range strings.SplitSeq(line, ", ") {
				if !yield(e) {
					return
				}
			}
		}
	}
}

func embedded(name string) string {
	data, err := files.ReadFile("words/" + name + ".txt")
	if err != nil {
		panic(err) // The files are part of the binary.
	}
	return string(data)
}

// sections yields each item of the unlabelled lines of some word files, with its section.
func sections(names ...string) iter.Seq2[string, string] {
	return func(yield func(section, item string) bool) {
		for _, name := range names {
			for e := range entriesWhere(embedded(name), func(e Entry) bool { return e.Label == "" }) {
				if !yield(e.Section, e.Item) {
					return
				}
			}
		}
	}
}

// register yields the verbs of the lines that one kind of reader uses, each with its sense.
// The everyday verbs that a * stands for come last, so that any other line overrides them.
func register(kind string, names ...string) iter.Seq2[string, string] {
	return func(yield func(sense, verb string) bool) {
		for _, name := range names {
			file, starred := embedded(name), map[string]string{}
			for e := range entriesWhere(file, func(e Entry) bool { return strings.HasPrefix(e.Label, kind) }) {
				if sense := e.Label[len(kind)+1:]; e.Item == "*" {
					starred[e.Section] = sense
				} else if !yield(sense, e.Item) {
					return
				}
			}
			for e := range entriesWhere(file, func(e Entry) bool { return e.Label == "" && starred[e.Section] != "" }) {
				if !yield(starred[e.Section], strings.ReplaceAll(e.Item, "~", " ")) {
					return
				}
			}
		}
	}
}
