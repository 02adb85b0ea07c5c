package infer_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine"
)

// readsWhole checks what must hold of any reading, and of any edit to it.
func readsWhole(t *testing.T, text, edit string) {
	defer func() {
		if fault := recover(); fault != nil {
			t.Errorf("%q, edited to %q", text, edit)
			panic(fault)
		}
	}()
	r := reader.Read(text)
	if (len(r.Actions) == 0) != (strings.TrimSpace(text) == "") {
		t.Fatalf("%q gave %d actions", text, len(r.Actions))
	}
	if len(r.Clauses) != len(r.Actions) {
		t.Fatalf("%q: %d clauses for %d actions", text, len(r.Clauses), len(r.Actions))
	}
	end := 0
	for _, s := range r.Evidence {
		if s.Start < end || s.End <= s.Start || s.End > len(text) || utf8.ValidString(text) && !utf8.ValidString(text[s.Start:s.End]) {
			t.Fatalf("%q: bad evidence %v", text, r.Evidence)
		}
		end = s.End
	}
	for _, a := range r.Actions {
		if a.Summary.IsZero() || a.Pattern == "" || a.Risk == 0 || a.Reversibility == 0 || a.Amount.Value < 0 {
			t.Fatalf("%q: incomplete action %+v", text, a)
		}
		if len(a.Assumptions) > 0 && a.Assumptions[0].Text.Key == "read.fault" {
			t.Fatalf("%q: %s", text, a.Assumptions[0].Text.Args["fault"].Words)
		}
		for card := engine.WholeReading; card < len(a.Assumptions); card++ {
			reader.Revise(engine.Edit{Action: a, Assumption: card, Text: edit})
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"", " \n", "\u200b", "\xff\xfe", "㍿に㌦送って", "send $1.2k to Ken, and don't 「消さないで」", "I will transfer money: “x”",
		"according to the shop, pay", "店によると", "と言っている", "9999999999999999999999兆円払って", "do not,, delete", "削除し、送金して", "\"a\" and “",
		"十分たったら教えてんか",
	} {
		f.Add(seed, "staging")
	}
	f.Fuzz(readsWhole)
}

// pieces holds, for each word file, its words.
var pieces = sync.OnceValue(func() (all [][]string) {
	files, _ := filepath.Glob("../../internal/lang/words/*.txt")
	for _, file := range files {
		data, _ := os.ReadFile(file)
		var words []string
		for line := range strings.Lines(string(data)) {
			if !strings.ContainsAny(line[:1], "#[\n") {
				words = append(words, strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(",=+~\n", r) })...)
			}
		}
		all = append(all, words)
	}
	return all
})

// spliced joins listed words, some cut short, so that they overlap as they do in kana
// and in half-typed text. Random bytes almost never spell one.
func spliced(r *rand.Rand) string {
	joints := []string{"", "", "", "", " ", " ", "、", ", ", ". ", "て", "を", "して", "?", "「", "」", `"`, "5", "-", "ｶﾞ", "\n"}
	var b strings.Builder
	for range 1 + r.IntN(6) {
		words := pieces()[r.IntN(len(pieces()))]
		word := []rune(strings.TrimSpace(words[r.IntN(len(words))]))
		if r.IntN(5) == 0 {
			word = word[r.IntN(len(word)+1):]
		}
		b.WriteString(string(word) + joints[r.IntN(len(joints))])
	}
	return b.String()
}

func FuzzSplicedWords(f *testing.F) {
	for seed := range uint64(10) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		r := rand.New(rand.NewPCG(seed, 0))
		for range 200 {
			readsWhole(t, spliced(r), spliced(r))
		}
	})
}
