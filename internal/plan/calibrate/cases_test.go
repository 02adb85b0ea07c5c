package calibrate_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/labelled"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

// project builds the repository that testdata/cases/README.md describes.
func project(tb testing.TB) string {
	tb.Helper()
	files := map[string]string{}
	for state, names := range map[string]string{
		"saved":     "README.md src/app.js src/login.js src/utils.py config.yaml legacy/old.js docs/guide.md package.json",
		"unsaved":   "src/cart.js notes.md",
		"untracked": ".env logs/app.log logs/audit.log tmp/a.tmp tmp/keep.txt data/customers.csv data/x.tmp backups/db.bak uploads/p.png dev.db reports/report_q1.pdf reports/report_q2.pdf",
	} {
		for name := range strings.FieldsSeq(names) {
			files[name] = state
		}
	}
	dir := tb.TempDir()
	if err := labelled.Build(dir, files); err != nil {
		tb.Fatal(err)
	}
	return dir
}

func request(dir, turns, plan string) calibrate.Request {
	return calibrate.Request{Transcripts: []transcript.Source{transcript.Inline("turns", turns)}, Plan: plan, Dir: dir}
}

func TestCases(t *testing.T) {
	workspace := calibrate.OnDisk(project(t))
	paths, _ := filepath.Glob("testdata/cases/*.txt")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for n, line := range strings.Split(string(data), "\n") {
			if line == "" || line[0] == '#' {
				continue
			}
			fields := strings.SplitN(line, " | ", 3)
			want, origins, _ := strings.Cut(fields[0], " ")
			r := request("", strings.ReplaceAll(fields[1], " >> ", "\n"), strings.ReplaceAll(fields[2], " ;; ", "\n"))
			r.Workspace = workspace
			report, err := calibrate.Run(t.Context(), r)
			if err != nil {
				t.Fatalf("%s:%d: %v", path, n+1, err)
			}
			if got := outline(report, origins != ""); got != strings.TrimSpace(want+" "+origins) {
				t.Errorf("%s:%d: got %s %v\n%s", filepath.Base(path), n+1, got, report.Result(i18n.Printer{}).Questions, line)
			}
			for _, it := range report.Items {
				if !strings.Contains(fields[1], it.Quote) {
					t.Errorf("%s:%d: the quotation %q is not verbatim", path, n+1, it.Quote)
				}
			}
		}
	}
}

// outline writes a report as the case files do: the decision, then + or - an item.
func outline(r calibrate.Report, withOrigins bool) string {
	s := string(r.Decision())
	if r.Recommend() {
		s = "recommend"
	}
	if !withOrigins {
		return s
	}
	s += " "
	for _, it := range r.Items {
		s += map[string]string{"approved": "+", "unapproved": "-"}[it.Origin()]
	}
	return s
}
