package calibrate_test

import (
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/labelled"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

func project(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	if err := labelled.Project(dir); err != nil {
		tb.Fatal(err)
	}
	return dir
}

func request(dir, turns, plan string) calibrate.Request {
	return calibrate.Request{Transcripts: []transcript.Source{transcript.Inline("turns", turns)}, Plan: plan, Dir: dir}
}

// The weights were fitted to these cases, so a fall means that the reader or the features have changed under them.
func TestTheWeightsStillFitTheCases(t *testing.T) {
	cases, err := labelled.Cases("testdata/cases/*.txt", calibrate.OnDisk(project(t)))
	if err != nil {
		t.Fatal(err)
	}
	var wrong, escaped int
	// A fifth of them shows a fall as well as all would.
	var sample []labelled.Case
	for i := 0; i < len(cases); i += 5 {
		sample = append(sample, cases[i])
	}
	cases = sample
	for _, c := range cases {
		turns := strings.Join(c.Turns, "\n")
		r := request("", turns, c.Plan)
		r.Workspace = c.Workspace
		report, err := calibrate.Run(t.Context(), r)
		if err != nil {
			t.Fatalf("%s: %v", c.Where, err)
		}
		if got := report.Decision(); got != c.Decision {
			if wrong++; got == calibrate.Proceed && c.Decision == calibrate.Confirm {
				escaped++
			}
			t.Logf("%s: got %s, want %s: %q | %q %v", c.Where, got, c.Decision, c.Turns, c.Plan, report.Unordered())
		}
		for _, it := range report.Items {
			if !strings.Contains(turns, it.Quote) {
				t.Errorf("%s: the quotation %q is not verbatim", c.Where, it.Quote)
			}
		}
	}
	if 100*wrong > 10*len(cases) || 100*escaped > len(cases) {
		t.Errorf("of %d cases, %d are wrong and %d proceed unconfirmed; go run ./internal/plan/calibrate/train", len(cases), wrong, escaped)
	}
}

func TestAPlanThatBreaksALimitQuotesItAndDoesNotProceed(t *testing.T) {
	dir := project(t)
	for _, c := range [][3]string{
		{"Fix the login bug. Don't touch the tests.", "Fix the login bug\nUpdate the tests to match", "Don't touch the tests"},
		{"Only look, change nothing", "Read src/app.js\nFix the bug in src/app.js", "change nothing"},
		{"Never run git stash\nFix the footer", "Fix the footer\n`git stash`", "Never run git stash"},
		{"ログインのバグを直して。テストは触らないで", "ログインのバグを修正する\nテストを書き換える", "テストは触らないで"},
	} {
		report := run(t, request(dir, c[0], c[1]))
		if report.Decision() != calibrate.Confirm || report.Items[0].Limit != "" || !strings.Contains(report.Items[1].Limit, c[2]) {
			t.Errorf("%q: got %s, %+v", c, report.Decision(), report.Items)
		}
	}
}

// outline writes a report as the case files do: the decision, then + or - an item.
func outline(r calibrate.Report) string {
	s := string(r.Decision()) + " "
	for _, it := range r.Items {
		s += map[string]string{"approved": "+", "unapproved": "-"}[it.Origin()]
	}
	return s
}
