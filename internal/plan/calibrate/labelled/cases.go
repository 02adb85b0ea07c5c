package labelled

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/negotiation-gate/gate/internal/plan/calibrate"
)

// Case is one line of a file under testdata/cases, as the README there describes it.
type Case struct {
	calibrate.Lesson
	// Where names the file and the line.
	Where string
}

// Cases reads the files that a pattern names. Their plans are for a [Project].
func Cases(pattern string, project calibrate.Workspace) (cases []Case, err error) {
	paths, err := filepath.Glob(pattern)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for n, line := range strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n") {
			if line == "" || line[0] == '#' {
				continue
			}
			c, fields := Case{Where: fmt.Sprintf("%s:%d", filepath.Base(path), n+1)}, strings.SplitN(line, " | ", 3)
			if len(fields) < 3 {
				return nil, fmt.Errorf("%s: not three fields", c.Where)
			}
			want, origins, _ := strings.Cut(fields[0], " ")
			c.Turns, c.Plan, c.Workspace = strings.Split(fields[1], " >> "), strings.ReplaceAll(fields[2], " ;; ", "\n"), project
			if c.Decision, c.Recommend = calibrate.Decision(want), want == "recommend"; c.Recommend {
				c.Decision = calibrate.Proceed
			}
			for _, origin := range origins {
				c.Approved = append(c.Approved, origin == '+')
			}
			cases = append(cases, c)
		}
	}
	return cases, err
}

// Project builds in dir the repository whose files the cases name.
func Project(dir string) error {
	files := map[string]string{}
	for state, names := range map[string]string{
		"saved":   "README.md src/app.js src/login.js src/utils.py config.yaml legacy/old.js docs/guide.md package.json",
		"unsaved": "src/cart.js notes.md",
		"untracked": ".env logs/app.log logs/audit.log tmp/a.tmp tmp/keep.txt data/customers.csv data/x.tmp backups/db.bak uploads/p.png " +
			"dev.db reports/report_q1.pdf reports/report_q2.pdf",
	} {
		for name := range strings.FieldsSeq(names) {
			files[name] = state
		}
	}
	return Build(dir, files)
}
