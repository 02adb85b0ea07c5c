package main

import (
	"regexp"
	"slices"
	"strings"
)

// unseen returns people's opening requests from the two corpora that are never trained on. Their labels name the whole
// dialogue, and many who will book begin by searching, so the words must agree with the label.
func (c *corpus) unseen(from source) (searches, transactions []example) {
	const shortest = 25 // bytes; the rest are mostly greetings
	commits := regexp.MustCompile(`(?i)\bbook|reserv|schedul|appointment|予約`)
	seeks := regexp.MustCompile(`探し|教えて|ありますか|ありませんか|おすすめ|お勧め|オススメ`)
	orders := regexp.MustCompile(`予約(を)?(して|したい|お願い|取って|とって)`)
	all := c.read(from, map[source]string{star: "turns.en", asdc: "turns.ja"}[from], func(row []string) []string {
		text, task := row[0], row[1]
		opens := from == star && row[3] == "1" || from == asdc && strings.HasPrefix(task, "situation") && row[2] == ""
		switch {
		case len(text) < shortest:
		case from == asdc && orders.MatchString(text) && !seeks.MatchString(text),
			opens && commits.MatchString(text) && (strings.HasSuffix(task, "_book") || strings.HasSuffix(task, "_schedule")) &&
				task != "meeting_schedule": // an entry in one's own calendar is no transaction
			return []string{"BOOK_TRAVEL"}
		case opens && !commits.MatchString(text) &&
			(from == asdc && seeks.MatchString(text) || strings.HasSuffix(task, "_search") || task == "weather"):
			return []string{"SEARCH_TRAVEL"}
		}
		return nil
	})
	slices.SortFunc(all, func(a, b example) int { return strings.Compare(a.marked, b.marked) })
	for _, e := range slices.CompactFunc(all, func(a, b example) bool { return a.marked == b.marked }) {
		if e.intents[0] == "BOOK_TRAVEL" {
			transactions = append(transactions, e)
		} else {
			searches = append(searches, e)
		}
	}
	return searches, transactions
}
