package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// measureRoles holds the reader's role spans to marked sentences, for the roles that each sentence's intent has.
func (o options) measureRoles(t table, reader *infer.Reader) error {
	for _, language := range []string{"en", "ja"} {
		examples, err := o.sentences("consequential." + language)
		if err != nil {
			return err
		}
		var whole, right, values int
		for _, e := range examples {
			text, marks := e.parse()
			var want, got []string
			isRole := func(name string) bool {
				return slices.ContainsFunc(catalog.Get(e.intents[0]).Slots, func(s engine.Slot) bool { return s.String() == name })
			}
			for _, m := range marks {
				if isRole(m.name) {
					want = append(want, m.name+":"+bareValue(text[m.Start:m.End]))
				}
			}
			for _, c := range reader.Clauses(text) {
				for _, role := range c.Roles {
					if isRole(role.Slot.String()) {
						got = append(got, role.Slot.String()+":"+bareValue(text[role.Start:role.End]))
					}
				}
			}
			missed := slices.DeleteFunc(slices.Clone(want), func(value string) bool { return slices.Contains(got, value) })
			if values, right = values+len(want), right+len(want)-len(missed); len(missed) == 0 && len(got) == len(want) {
				whole++
			} else {
				fmt.Fprintf(t.misses, "Roles\t%s\t%s\n", e.marked, strings.Join(got, ", "))
			}
		}
		t.row("Roles "+language+": sentences with every value right", ratio(whole, len(examples)), "≥ 90%")
		t.row("… values found exactly", ratio(right, values), "")
	}
	return nil
}

// bareValue leaves out a preposition, particle or article at its ends, which changes nothing that a card says.
func bareValue(words string) string {
	words = propose.Bare(lang.Normalize(words).Norm, "preposition", "particle")
	for _, article := range []string{"the ", "a ", "an ", "my ", "our "} {
		words = strings.TrimPrefix(words, article)
	}
	return words
}

// measureDesign gives a designer's file paraphrases of its intents, and look-alikes labelled NONE that must take none of them.
func (o options) measureDesign(t table) error {
	for _, language := range []string{"en", "ja"} {
		name := "intents." + language + ".yaml"
		data, err := os.ReadFile(filepath.Join(o.writtenFolder(), name))
		if err != nil {
			return err
		}
		reader, err := infer.Load(name, data)
		if err != nil {
			return err
		}
		examples, err := o.sentences("design." + language)
		if err != nil {
			return err
		}
		all, alike := judge(reader, examples), func(o outcome) bool { return o.intents[0] == "NONE" }
		t.share("Designer's intents "+language+": paraphrases right", "≥ 90%", slices.DeleteFunc(slices.Clone(all), alike), outcome.right, false)
		t.share("… look-alikes left alone", "", slices.DeleteFunc(all, func(o outcome) bool { return !alike(o) }), func(o outcome) bool {
			return !slices.ContainsFunc(o.actions, func(a engine.Action) bool { return catalog.Get(a.Intent) == nil && a.Act != engine.ActWithdraw })
		}, false)
	}
	return nil
}

func ratio(n, of int) string {
	return fmt.Sprintf("%.1f%% (%d/%d)", 100*float64(n)/float64(max(1, of)), n, of)
}
