package situation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// Entry is one line of a situation, for a screen to show and to edit.
type Entry struct {
	// List is the field of the file that holds it.
	List         string
	Name, Detail engine.Text
	// Source is its fields as the file writes them.
	Source string
	// New marks the place at the end of a list where one can be added.
	New   bool
	index int
}

// Entries lists a situation's time and the entries of each list.
func Entries(s engine.Situation, p i18n.Printer) []Entry {
	now := s.Now
	if now.IsZero() {
		now = time.Now()
	}
	today := engine.LocalTimeOf(now)
	all := []Entry{{List: "now", Name: today.Text(""), Source: string(today)}}
	counts := map[string]int{}
	add := func(list string, name engine.Text, details []engine.Text, fields ...string) {
		var written []string
		for pair := range slices.Chunk(fields, 2) {
			if pair[1] != "" && pair[1] != "[]" {
				written = append(written, pair[0]+": "+pair[1])
			}
		}
		all = append(all, Entry{list, name, engine.List(slices.DeleteFunc(details, engine.Text.IsZero)...), strings.Join(written, ", "),
			name.Key == "situation.add", counts[list]})
		counts[list]++
	}
	word := func(texts ...engine.Text) string {
		words := make([]string, len(texts))
		for i, t := range texts {
			if words[i] = p.Raw().Text(t); strings.ContainsAny(words[i], ",:#[]{}\"'&*!|>%@`\n") {
				words[i] = strconv.Quote(words[i])
			}
		}
		return strings.Join(words, ", ")
	}
	only := func(applies bool, t engine.Text) engine.Text { return map[bool]engine.Text{true: t}[applies] }
	more, blank := engine.Say("situation.add"), p.T("situation.blank")
	for _, one := range s.People {
		add("people", one.Name, append([]engine.Text{one.Relation}, one.Also...),
			"name", word(one.Name), "relation", word(one.Relation), "also", "["+word(one.Also...)+"]")
	}
	add("people", more, nil, "name", blank, "relation", blank)
	for _, e := range s.Events {
		guests := only(len(e.With) > 0, engine.Say("situation.guests").With("n", engine.Count(len(e.With))))
		add("events", e.Title, []engine.Text{e.At.Text(today), guests}, "title", word(e.Title), "at", string(e.At), "with",
			"["+word(e.With...)+"]")
	}
	add("events", more, nil, "title", blank, "at", string(today), "with", "["+blank+"]")
	for _, b := range s.Bookings {
		deadline := engine.Say("situation.deadline_passed")
		if today[:len(b.FreeUntil)] <= b.FreeUntil {
			deadline = engine.Say("situation.deadline").With("time", engine.Authored(map[string]string{
				"en": b.FreeUntil.Time().Format("2 Jan"), "ja": b.FreeUntil.Time().Format("1/2"),
			}))
		}
		add("bookings", b.Title, []engine.Text{only(b.FreeUntil != "", deadline)},
			"title", word(b.Title), "at", string(b.At), "amount", sum(b.Amount), "free_until", string(b.FreeUntil))
	}
	add("bookings", more, nil, "title", blank, "at", string(today.Date()), "free_until", string(today.Date()))
	for _, u := range s.Usuals {
		add("usuals", u.Name, []engine.Text{u.Is, only(u.Unavailable, engine.Say("situation.unavailable"))},
			"name", word(u.Name), "is", word(u.Is), "amount", sum(u.Amount), "available", strconv.FormatBool(!u.Unavailable))
	}
	add("usuals", more, nil, "name", blank, "is", blank)
	return all
}

// Replace returns s with the entry as source writes it, or without the entry if source is empty.
func (e Entry) Replace(s engine.Situation, source string) (engine.Situation, error) {
	file := e.List + ": [{" + strings.NewReplacer("、", ", ", "：", ": ").Replace(source) + "}]"
	if e.List == "now" || source == "" {
		file = e.List + ": " + cmp.Or(source, "null")
	}
	read, err := Parse(e.List, []byte(file))
	if err != nil {
		return s, err
	}
	keepLanguages(read, s)
	switch e.List {
	case "people":
		s.People = replace(s.People, e.index, read.People)
	case "events":
		s.Events = replace(s.Events, e.index, read.Events)
	case "bookings":
		s.Bookings = replace(s.Bookings, e.index, read.Bookings)
	case "usuals":
		s.Usuals = replace(s.Usuals, e.index, read.Usuals)
	default:
		s.Now = read.Now
	}
	return s, nil
}

// keepLanguages gives back its other language to each name that an edit left as it was, since a screen shows only one.
func keepLanguages(edited *engine.Situation, old engine.Situation) {
	for _, t := range texts(edited) {
		for _, was := range texts(&old) {
			if len(was.Forms) > 1 && t.Words != "" && slices.Contains(was.Wordings(), t.Words) {
				*t = *was
			}
		}
	}
}

func texts(s *engine.Situation) (all []*engine.Text) {
	each := func(list []engine.Text) {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	for i := range s.People {
		all = append(all, &s.People[i].Name, &s.People[i].Relation)
		each(s.People[i].Also)
	}
	for i := range s.Events {
		all = append(all, &s.Events[i].Title)
		each(s.Events[i].With)
	}
	for i := range s.Bookings {
		all = append(all, &s.Bookings[i].Title)
	}
	for i := range s.Usuals {
		all = append(all, &s.Usuals[i].Name, &s.Usuals[i].Is)
	}
	return all
}

func replace[T any](list []T, i int, with []T) []T {
	return slices.Concat(list[:i], with, list[min(i+1, len(list)):])
}
