package document_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

func TestMalformedFilesNameTheLineAndTheCause(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 10; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for file, want := range map[string]string{
		"a: 1\nb: 2\nA: 3":                                   "f:3: A: duplicate key",
		"{\n\"a\": 1,\n\"a\": 2}":                            "f:3: a: duplicate key",
		"{\"a\": 1,\n\"b\": [":                               "f:2: not valid JSON",
		"{\"a\": 1}\n{\"a\": 2}":                             "f:2: a second document",
		"a: 1\n---\na: 2":                                    "f:3: a second document",
		"a: 1\nb:\n  c: 1\n  d: 2\n  - f\n":                  "f:5: not valid YAML",
		"a: 1\nb：2\nc: 3\n":                                  "f:2: not valid YAML: this line has a full-width",
		"a:\n  b: 1\n\tc: 2\n":                               "f:3: not valid YAML: this line is indented with a tab",
		`{"a": "\500"}`:                                      "yen sign",
		"```json\n// note\n{\"a\": 1,\n\"a\": 2}\n```\n":     "f:4: a: duplicate key",
		strings.Repeat("?\n", 1<<18):                         "limit of 200,000 values",
		"a: [\"\n#\"" + strings.Repeat(",[]", 1<<18):         "limit of 200,000 values",
		"# nothing\n":                                        "f: it is empty",
		"a: &a [*a]":                                         "over the limit of 100 deep",
		strings.Repeat("[", 1<<20):                           "over the limit of 100 deep",
		"a: " + strings.Repeat("[", 1<<20):                   "over the limit of 100 deep",
		bomb:                                                 "aliases expand",
		"items:\n" + strings.Repeat("- a: 1\n", 4):           "f:5: there are more than the limit of 3 items",
		`{"items": [1, 2, 3, 4]}`:                            "more than the limit of 3 items",
		"a: [" + strings.Repeat("1,", 1<<20) + "]":           "limit of 200,000 values",
		"a: " + strings.Repeat("x", document.MaxSize) + "\n": "16 MiB",
	} {
		_, err := document.Parse("f", []byte(file), document.ListLimit{Key: "items", Max: 3})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
	if _, err := document.Parse("f", nil); !errors.Is(err, document.ErrEmpty) {
		t.Errorf("an empty file: %v", err)
	}
}

func TestValuesAsPeopleWriteThem(t *testing.T) {
	confidence := func(n *document.Node) fmt.Stringer { return n.Confidence() }
	money := func(n *document.Node) fmt.Stringer { return n.Money() }
	sensitivity := func(n *document.Node) fmt.Stringer { return document.Enum[engine.Sensitivity](n) }
	duration := func(n *document.Node) fmt.Stringer { return n.Duration() }
	for _, c := range []struct {
		value string
		read  func(*document.Node) fmt.Stringer
		want  string
	}{
		{"72%", confidence, "0.72"}, {"０．７２", confidence, "0.72"}, {"' 72 ％ '", confidence, "0.72"}, {"0,72", confidence, "0.72"},
		{"72", confidence, "write it as 0.72 or 72%"}, {".nan", confidence, "not a number"}, {"[1]", confidence, "found a list"},
		{"Medium-High", sensitivity, "medium_high"}, {"ＨＩＧＨ", sensitivity, "high"}, {"hgih", sensitivity, "did you mean “high”"},
		{"{value: '５,０００', currency: jpy}", money, "¥5,000"}, {"¥5,000", money, "¥5,000"}, {`\5,000`, money, "¥5,000"}, {"12.5 usd", money, "$12.50"},
		{"{value: '12,50', currency: EUR}", money, "ambiguous"}, {"{value: -1, currency: EUR}", money, "negative"},
		{"500", money, "“currency” is required"}, {"5万円", money, "¥50,000"}, {"1万2千円", money, "¥12,000"}, {"三千円", money, "¥3,000"},
		{"$2 million", money, "$2,000,000"}, {"{value: 1.5万, currency: JPY}", money, "¥15,000"}, {"-5万円", money, "negative"},
		{"5万円くらい", money, "not a currency code"}, {"やや高", sensitivity, "medium_high"}, {"とても", sensitivity, "“とても”. Valid"},
		{"7d", duration, "168h0m0s"}, {"soon", duration, "not a length of time"},
	} {
		root, err := document.Parse("f", []byte("v: "+c.value))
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
	root, err := document.Parse("f", []byte("base: &b {x: 1, y: 2}\nuse: {<<: *b, y: 3}"))
	if err != nil {
		t.Fatal(err)
	}
	if use := root.Get("use").Fields("x", "y"); use.Get("x").Count() != 1 || use.Get("y").Count() != 3 || root.Err() != nil {
		t.Errorf("merged wrongly: %v", root.Err())
	}
}

func TestLayoutIsMendedAndTextIsNot(t *testing.T) {
	for file, want := range map[string]string{
		"a:\n\t- b: x\n\t\tc: y\n":                            "x",
		"a:\u3000\n\u3000-\u3000b:\u3000x\u3000y\u3000\n":     "x\u3000y",
		"a:\n\u00a0\u00a0- b:\u00a0 x\n\t\n":                  "x",
		"a:\n\t- b: |\n\t\t\tx\n\t\t\t\ty:\u3000z\n\t\tc: 1":  "x\n\ty:\u3000z\n",
		"a:\n  - b: |\n      \u3000x\n      y\n    c:\u30001": "\u3000x\ny\n",
		"a: [{b: x}]\nc: " + strings.Repeat("so, ", 1<<18):    "x",
		"\n```yaml\na: [{b: x}]\n```\n":                       "x",
		"// saved\n{\"a\": [{\n // why\n\"b\": \"//x\"}]}":    "//x",
		strings.Repeat("# a, b: c\n", 1<<18) + "a: [{b: x}]":  "x",
	} {
		root, err := document.Parse("f", []byte(file))
		if err != nil {
			t.Errorf("%.60q: %v", file, err)
		} else if got := document.Each(root.Get("a"), func(n *document.Node) string { return n.Get("b").Raw() }); len(got) != 1 || got[0] != want {
			t.Errorf("%.60q: got %q, want %q", file, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a:\n\t- b: |\n\t\t\tx", "```\n{}\n```", "// c\n[1]", "a:\u3000&x [*x]", "\xff\xfea\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if root, err := document.Parse("f", data); (root == nil) == (err == nil) {
			t.Errorf("got %v and %v", root, err)
		}
	})
}
