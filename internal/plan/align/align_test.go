package align

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/negotiation-gate/gate/i18n"
)

// Each row is the spellings of one value, and differs from every other row.
var spellings = [][]string{
	{"14:00", "2pm", "2 P.M.", "2:00 pm", "午後2時", "１４時", "午後二時", "2時", "two o'clock", "at two", "14h00", "14:00:00", "14時00分", "2 in the afternoon"},
	{"02:00", "2am", "午前2時"},
	{"14:30", "2.30pm", "half past two", "午後2時半", "十四時三十分", "午後2:30"},
	{"7:00", "7 am", "朝7時"},
	{"19:00", "7pm", "夜7時"},
	{"noon", "12:00", "12pm", "正午", "午後0時", "12 noon"},
	{"midnight", "12am", "0:00", "24:00"},
	{"14:00-16:00", "2pm to 4pm", "14時〜16時", "14時から16時まで"},
	{"2026-03-05", "2026/3/5", "March 5, 2026", "5th of March 2026", "Thu, Mar 5", "3月5日(木)", "令和8年3月5日", "3/5", "三月五日"},
	{"2026-05-03", "3 May", "5月3日"},
	{"2026-12-25", "25/12/2026", "12/25"},
	{"2026-03-05T14:00", "March 5 at 2pm", "3月5日の午後2時"},
	{"Saturday", "sat", "土曜日"},
	{"¥5,000", "5000円", "5,000 yen", "JPY 5000", "五千円", "5千円", "0.5万円", "￥５，０００", "5k yen"},
	{"$5,000", "5000 USD", "5000.00 dollars"},
	{"15000円", "1万5千円", "1.5万円", "1万5000円"},
	{"4", "four", "4人", "四名", "4 people"},
	{"-4"},
	{"90 min", "1.5 hours", "1時間半", "1時間30分"},
	{"East exit", "the east  exit.", "EAST-EXIT"},
	{"West exit"}, {"Exit A1"}, {"Exit B1"}, {"Exit A2"}, {"千葉"}, {"六本木"},
}

func TestSpellingsOfOneValueAreEqualAndNoOthers(t *testing.T) {
	for i, row := range spellings {
		for j, other := range spellings[:i+1] {
			for _, a := range row {
				for _, b := range other {
					if got := read(a).same(read(b)); got != (i == j) {
						t.Fatalf("%q and %q: same = %v\n%+v\n%+v", a, b, got, read(a), read(b))
					}
				}
			}
		}
	}
	if read("2026-03-05").same(read("2027-03-05")) {
		t.Error("two years are the same")
	}
}

func compare(t rapid.TB, a, b string) Report {
	t.Helper()
	first, err := Parse("a.yaml", []byte(a))
	second, other := Parse("b.yaml", []byte(b))
	if err != nil || other != nil {
		t.Fatal(err, other)
	}
	return Compare(first, second)
}

func TestTheThreeWaysToShareAgree(t *testing.T) {
	const theirs = "shared: {Time: 2pm, meet: {exit: west}, who: [Ben, Aki], cost: 5000円, note: x}"
	for _, mine := range []string{
		"shared: {time: '14:00', meet: {exit: east}, who: [Aki, Ben], cost: {value: 5000, currency: JPY}}\nprivate: {note: y}",
		"shared: [time, meet, who, cost]\nfields: {time: '14:00', meet: {exit: east}, who: [Aki, Ben], cost: ¥5000, note: y}",
		"fields: {time: {value: '14:00', shared: true}, meet: {shared: yes, exit: east}, who: {value: [Aki, Ben], shared: true}, cost: {value: 5000, shared: true}, note: {value: y}}",
	} {
		got := compare(t, mine, theirs).Result(i18n.Printer{})
		if fmt.Sprint(got.Mismatches, got.Agreed, len(got.Questions)) != "[{meet.exit east west}] [time who cost] 1" {
			t.Errorf("%s:\n%+v", mine, got)
		}
	}
}

func TestNothingUnsharedIsInAReport(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var plans [2]string
		var hidden []string
		for i := range 6 {
			marks := rapid.SliceOfN(rapid.Bool(), 2, 2).Draw(t, "marks")
			for side, shared := range marks {
				plans[side] += fmt.Sprintf("  field%d: {value: value%d%d, shared: %v}\n", i, i, side, shared)
			}
			if !marks[0] || !marks[1] {
				hidden = append(hidden, fmt.Sprint("field", i), fmt.Sprint("value", i))
			}
		}
		report := compare(t, "fields:\n"+plans[0], "fields:\n"+plans[1])
		all, _ := json.Marshal([]any{report, report.Actions(), report.Result(i18n.Printer{})})
		for _, word := range hidden {
			if strings.Contains(string(all), word) {
				t.Fatalf("%s is in %s", word, all)
			}
		}
	})
}

func TestErrorsNameTheCauseAndQuoteNothingPrivate(t *testing.T) {
	for plan, want := range map[string]string{
		"secret":                              "expected fields",
		"fields: secret":                      "expected fields",
		"private: {a: *secret}":               "not valid YAML",
		"private: {secret: 1, secret: 2}":     "twice",
		"shared: [exit]\nfields: {a: secret}": "“exit”",
		"shard: {a: secret}":                  "did you mean “shared”",
		"version: 2\nprivate: secret":         "newer",
		"name: Aki":                           "“shared” is required",
	} {
		_, err := Parse("a.yaml", []byte(plan))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v, want %q", plan, err, want)
		}
	}
}

func FuzzAPlanAgreesWithItself(f *testing.F) {
	for _, row := range spellings {
		f.Add("shared:\n  a: " + row[len(row)-1])
	}
	f.Add("shared: {a: ~, b: [], c: 1.2.3万, d: {en: x}}")
	f.Fuzz(func(t *testing.T, data string) {
		if plan, err := Parse("a", []byte(data)); err == nil && len(Compare(plan, plan).Mismatches) > 0 {
			t.Errorf("%q differs from itself", data)
		}
	})
}
