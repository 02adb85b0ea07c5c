package doc_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/doc"
)

func TestMalformedFilesNameTheLineAndTheCause(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 10; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for file, want := range map[string]string{
		"a: 1\nb: 2\nA: 3":                              "f:3: A: duplicate key",
		"{\n\"a\": 1,\n\"a\": 2}":                       "f:3: a: duplicate key",
		"{\"a\": 1,\n\"b\": [":                          "f:2: not valid JSON",
		"{\"a\": 1}\n{\"a\": 2}":                        "f:2: a second document",
		"a: 1\n---\na: 2":                               "f:3: a second document",
		"a: 1\nb:\n  c: 1\n  d: 2\n  - f\n":             "f:5: not valid YAML",
		"a: 1\nb：2\nc: 3\n":                             "f:2: not valid YAML: this line has a full-width",
		"# nothing\n":                                   "f: it is empty",
		"a: &a [*a]":                                    "over the limit of 100 deep",
		strings.Repeat("[", 1<<20):                      "over the limit of 100 deep",
		"a: " + strings.Repeat("[", 1<<20):              "over the limit of 100 deep",
		bomb:                                            "aliases expand",
		"items:\n" + strings.Repeat("- a: 1\n", 4):      "f:5: there are more than the limit of 3 items",
		`{"items": [1, 2, 3, 4]}`:                       "more than the limit of 3 items",
		"a: [" + strings.Repeat("1,", 1<<20) + "]":      "limit of 300,000 values",
		"a: " + strings.Repeat("x", doc.MaxSize) + "\n": "16 MiB",
	} {
		_, err := doc.Parse("f", []byte(file), doc.ListLimit{Key: "items", Max: 3})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
	if _, err := doc.Parse("f", nil); !errors.Is(err, doc.ErrEmpty) {
		t.Errorf("an empty file: %v", err)
	}
}

func TestValuesAsPeopleWriteThem(t *testing.T) {
	confidence := func(n *doc.Node) fmt.Stringer { return n.Confidence() }
	money := func(n *doc.Node) fmt.Stringer { return n.Money() }
	sensitivity := func(n *doc.Node) fmt.Stringer { return doc.Enum[engine.Sensitivity](n) }
	duration := func(n *doc.Node) fmt.Stringer { return n.Duration() }
	for _, c := range []struct {
		value string
		read  func(*doc.Node) fmt.Stringer
		want  string
	}{
		{"72%", confidence, "0.72"}, {"０．７２", confidence, "0.72"}, {"' 72 ％ '", confidence, "0.72"}, {"0,72", confidence, "0.72"},
		{"72", confidence, "write it as 0.72 or 72%"}, {".nan", confidence, "not a number"}, {"[1]", confidence, "found a list"},
		{"Medium-High", sensitivity, "medium_high"}, {"ＨＩＧＨ", sensitivity, "high"}, {"hgih", sensitivity, "did you mean “high”"},
		{"{value: '５,０００', currency: jpy}", money, "¥5,000"}, {"¥5,000", money, "¥5,000"}, {"12.5 usd", money, "$12.50"},
		{"{value: '12,50', currency: EUR}", money, "ambiguous"}, {"{value: -1, currency: EUR}", money, "negative"},
		{"500", money, "“currency” is required"}, {"5万円", money, "not a currency code"},
		{"7d", duration, "168h0m0s"}, {"soon", duration, "not a length of time"},
	} {
		root, err := doc.Parse("f", []byte("v: "+c.value))
		if err != nil {
			t.Fatal(err)
		}
		got := c.read(root.Get("v")).String()
		if err := root.Err(); err == nil && got != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %s, %v; want %s", c.value, got, err, c.want)
		}
	}
}

func TestAnchorsAndMergesAreExpanded(t *testing.T) {
	root, err := doc.Parse("f", []byte("base: &b {x: 1, y: 2}\nuse: {<<: *b, y: 3}"))
	if err != nil {
		t.Fatal(err)
	}
	if use := root.Get("use").Fields("x", "y"); use.Get("x").Count() != 1 || use.Get("y").Count() != 3 || root.Err() != nil {
		t.Errorf("merged wrongly: %v", root.Err())
	}
}
