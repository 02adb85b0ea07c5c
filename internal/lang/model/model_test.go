package model

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/lang"
)

// The trainer writes outputs.jsonl with the weights, from PyTorch.
func TestOutputsAreTheTrainers(t *testing.T) {
	data, err := os.ReadFile("testdata/outputs.jsonl")
	if err != nil || strings.Count(string(data), "\n") < 20 {
		t.Fatalf("too few outputs: %v", err)
	}
	m := Embedded()
	var earlier []Prediction
	for line := range strings.Lines(string(data)) {
		var want struct {
			Text, Intent string
			Numbers      []float32
			Roles        []Role
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		text := lang.Normalize(want.Text)
		p := m.Predict(Tokens(text, text.Trim(text.Whole()), m.Words))
		if !slices.Equal(p.Roles, want.Roles) {
			t.Errorf("%q: got the roles %v, want %v", want.Text, p.Roles, want.Roles)
		}
		got := append([]float32{slices.Max(p.Intents), slices.Max(p.Speeches), slices.Max(p.Acts), p.Stakes}, p.Vector[:4]...)
		for _, tags := range p.Joints {
			got = append(got, tags[0])
		}
		earlier = append(earlier, p)
		got = append(got, m.Match(p, []Class{NewClass(earlier[:min(len(earlier), 3)])})[0])
		intent := m.Intents[slices.Index(p.Intents, got[0])]
		if intent != want.Intent || !slices.EqualFunc(got, want.Numbers, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }) {
			t.Errorf("%q: got %s %v, want %s %v", want.Text, intent, got, want.Intent, want.Numbers)
		}
	}
}

func TestDamagedWeightsAreRefused(t *testing.T) {
	for _, file := range []string{"", header, header + "words 1 x\n", weights[:len(weights)/2]} {
		if _, err := Open(file); err == nil {
			t.Errorf("%d bytes were opened", len(file))
		}
	}
}

func TestTokensCoverTheWords(t *testing.T) {
	text := lang.Normalize("Don't pay $1,200.50 at 3pm 母に写真を 税務署にのぞみで ヨシザキヤの")
	var got []string
	for _, token := range Tokens(text, text.Whole(), Embedded().Words) {
		got = append(got, text.At(token.Span))
	}
	if want := strings.Fields("don't pay $ 1,200.50 at 3 pm 母 に 写真 を 税務署 に のぞみ で ヨシザキヤ の"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestProductsAreTheSameOnEveryProcessor(t *testing.T) {
	for _, n := range []int{3, 8, 40} {
		rows, x := make([]float32, 4*n), make([]float32, n)
		for i := range rows {
			rows[i], x[i%n] = float32(i%7-3), float32(i%5)
		}
		got, want := [4]float32{1, 2, 3, 4}, [4]float32{1, 2, 3, 4}
		addProducts(&got, rows, x)
		if addProductsPlainly(&want, rows, x); got != want {
			t.Errorf("%d columns: got %v, want %v", n, got, want)
		}
	}
}
