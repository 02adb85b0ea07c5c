package design

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/negotiation-gate/gate/i18n"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAStarterHoldsAndIsNeverWrittenOverFiles(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
		dir := filepath.Join(t.TempDir(), "new")
		must(0, Start(dir, lang))
		d := must(Load(Files{Dir: dir}))
		if len(d.Mistakes) > 0 || len(d.Scenes()) != 5 || len(d.Utterances) == 0 || d.About == "" {
			t.Fatalf("%s: %+v", lang, d)
		}
		for _, run := range d.Runner(lang).RunAll(d.Scenes()) {
			for _, result := range run.Results {
				if !result.Holds() {
					t.Errorf("%s in %s: %+v", run.Specimen.Name, lang, result.Checks)
				}
			}
		}
		for _, intent := range d.Words.OwnIntents() {
			if a := d.Words.Read(intent.Example).Actions[0]; a.Intent != intent.Name || a.Confidence < d.Policy.Confident {
				t.Errorf("the example %q reads as %s at %s", intent.Example, a.Intent, a.Confidence)
			}
		}
		if Start(dir, lang) == nil {
			t.Error("it wrote into a folder in use")
		}
	}
}

func TestUtterancesAsSpreadsheetsSaveThem(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for _, c := range [][3]string{
		{"a.txt", "yes, please\n\nstop\nstop", "yes, please×1 stop×2"},
		{"a.csv", "\ufeffID,Utterance,Count\r\n1,\"yes, \"\"please\"\"\",\"1,200\"\r\n2,,3\r\n", `yes, "please"×1200`},
		{"a.csv", must(japanese.ShiftJIS.NewEncoder().String("日時,お客様の声\r\n2027/3/1,水をやって\r\n")), "水をやって×1"},
		{"a.txt", must(utf16.String("回数\t発話\r\n4\t水をやって\r\n")), "水をやって×4"},
		{"a.csv", "text;count\nwater it, now;2\n", "water it, now×2"},
		{"a.csv", "7,water the plants\n8,play \"Help\" again\n9,stop\n", `water the plants×1 play "Help" again×1 stop×1`},
		{"a.csv", "water it\nyes, water the roses\n", "water it×1 yes, water the roses×1"},
		{"a.csv", "sep=;\nMarch report;\n# Exported today\ntext;count\nwater it;2.0\nstop;3\nTotal;5\n", "water it×2 stop×3"},
		{"a.csv", "```csv\n3月の記録,\n,\n日時,発話\n1,水をやって\n```\n", "水をやって×1"},
		{"a.csv", "water it\nmessage\ntotal\n", "water it×1 message×1 total×1"},
		{"a.csv", "Report\n\ntext,count\nhello,1.000\n", "a.csv:4"},
		{"a.csv", "text,count\nhello,many\n", "a.csv:2"},
		{"a.csv", "text\nhello\n\"open\nmore\n", "a.csv:3"},
	} {
		path := filepath.Join(t.TempDir(), c[0])
		must(0, os.WriteFile(path, []byte(c[1]), 0o600))
		all, err := LoadUtterances(path)
		var got []string
		for _, u := range all {
			got = append(got, fmt.Sprint(u.Text, "×", u.Count))
		}
		if err == nil && strings.Join(got, " ") != c[2] || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %q, %v; want %q", c[1], got, err, c[2])
		}
	}
}

func TestALessonMovesAPhraseAndLeavesTheRest(t *testing.T) {
	const source = "# Mine.\r\nintents:\r\n    A: {domain: work, risk: low, reversibility: high, examples: [one, two]}\r\n\r\n" +
		"    # The other.\r\n    B:\r\n        domain:   work # kept\r\n        risk: low\r\n        reversibility: high\r\n        examples: three\r\n"
	path := filepath.Join(t.TempDir(), "intents.yaml")
	must(0, os.WriteFile(path, []byte(source), 0o600))
	d := must(Load(Files{Dir: filepath.Dir(path)}))
	if d.Teach(Lesson{Phrase: "three", Intent: "A"}) == nil || string(must(os.ReadFile(path))) != source {
		t.Error("an intent was left with no example")
	}
	must(0, d.Teach(Lesson{Phrase: "Two", Intent: "B"}))
	must(0, d.Teach(Lesson{Phrase: "no: #1 [x]", Intent: "PLAY_MUSIC"}))
	got := string(must(os.ReadFile(path)))
	for _, want := range []string{"# Mine.\r\n", "[one]}\r\n\r\n    # The other.", "domain:   work # kept", "- three\r\n", "- Two\r\n",
		"'no: #1 [x]'"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func FuzzUtterances(f *testing.F) {
	f.Add("Report\n,\ntext,count\n\"a, b\",2\nplay \"it\",1\nTotal,3", true)
	f.Add("回数\t発話\r\n4\t水", false)
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, content string, isTable bool) {
		path := filepath.Join(dir, map[bool]string{true: "a.csv", false: "a.txt"}[isTable])
		must(0, os.WriteFile(path, []byte(content), 0o600))
		all, _ := LoadUtterances(path)
		for _, u := range all {
			if u.Text == "" || u.Count < 1 {
				t.Errorf("got %+v", u)
			}
		}
	})
}
