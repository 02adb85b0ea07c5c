package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/cli"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

const travel = "../../docs/examples/travel/"

// specimensCommand runs gate specimens for a person whose own policy stops everything.
func specimensCommand(t *testing.T, stdin string, args ...string) (output string, status int) {
	t.Helper()
	home := t.TempDir()
	t.Setenv("GATE_HOME", home)
	t.Setenv("GATE_LANG", "en")
	if err := os.WriteFile(filepath.Join(home, "policy.yaml"), []byte("autonomy: suggest"), 0o600); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	err := cli.Run(t.Context(), append([]string{"specimens"}, args...), cli.Streams{In: strings.NewReader(stdin), Out: &out, Err: &out})
	if left, _ := os.ReadDir(home); len(left) != 1 {
		t.Errorf("files were left in the home: %v", left)
	}
	return strings.ReplaceAll(filepath.ToSlash(out.String()), travel, ""), cli.ExitCode(err)
}

func TestSpecimensCommands(t *testing.T) {
	const harmless = "actions: [{confidence: 0.9, risk: low, reversibility: high, domain: work}]\n"
	for _, c := range []struct {
		args, stdin string
		status      int
		want        string
	}{
		{"", "", 0, "top-ups"},
		{"--json --lang ja", "", 0, `"title": "小さな課金が10回"`},
		{"tset", "", 2, "gate specimens test"},
		{"test", "", 0, "specimens hold"},
		{"test --policy @cautious.yaml", "", 1, "rules: expected R34, got R34 R38"},
		{"test --policy @policy.yaml @specimens @specimens/room.yaml", "", 0, "All 7 specimens hold."},
		{"test --policy @policy.yaml --intents @intents.yaml @", "", 0, "All 8 specimens hold."},
		{"test @specimens", "", 2, "flight.yaml:13: actions[0].domain"},
		{"test missing.yaml", "", 2, "missing.yaml"},
		{"test " + t.TempDir(), "", 2, "no specimen files"},
		{"test --policy missing.yaml", "", 2, "missing.yaml"},
		{"test -", harmless + "expect: ask", 1, "<stdin>:2: outcome: expected ask, got proceed"},
		{"test - --json", harmless + "expect: ask", 1, `"actual": "proceed"`},
		{"test -", harmless, 0, "nothing was checked"},
		{"compare default default", "", 0, "0 of"},
		{"compare default @policy.yaml @specimens", "", 0, "Asks fall from 11 to 4."},
		{"compare default", "", 2, "POLICY POLICY"},
		{"compare default default --format html", "", 2, "markdown"},
	} {
		got, status := specimensCommand(t, c.stdin, strings.Fields(strings.ReplaceAll(c.args, "@", travel))...)
		if status != c.status || !strings.Contains(got, c.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%s", c.args, status, c.status, c.want, got)
		}
	}
}

func TestTheTravelExampleReports(t *testing.T) {
	for _, lang := range []string{"en", "ja"} {
		all, _ := specimensCommand(t, "", "test", "--lang", lang, "--policy", travel+"cautious.yaml", travel+"specimens")
		for _, format := range []string{"text", "markdown"} {
			got, _ := specimensCommand(t, "", "compare", "--lang", lang, "--format", format, travel+"cautious.yaml", travel+"policy.yaml", travel+"specimens")
			all += "\n" + got
		}
		termtest.Golden(t, "travel-"+lang, all)
	}
}

func TestComparisonAsJSON(t *testing.T) {
	got, _ := specimensCommand(t, "", "compare", "--json", travel+"cautious.yaml", travel+"policy.yaml", travel+"specimens/taxis.yaml")
	var c struct {
		Before, After struct{ Ask int }
		Changes       []struct {
			Kind  string
			Steps []int
		}
	}
	if err := json.Unmarshal([]byte(got), &c); err != nil || c.Before.Ask != 3 || c.After.Ask != 1 ||
		len(c.Changes) != 1 || c.Changes[0].Kind != "no_longer_stops" || len(c.Changes[0].Steps) != 2 {
		t.Errorf("%v:\n%s", err, got)
	}
}

func TestASpecimensWordsStayText(t *testing.T) {
	scene := `{name: "a|b\e[2J", actions: [{summary: "<img src=x> [a](b) *c* @d\n# e", confidence: 0.85, risk: low, reversibility: high, domain: work}]}`
	got, _ := specimensCommand(t, scene, "compare", "default", travel+"cautious.yaml", "-", "--format", "markdown")
	if !strings.Contains(got, `| a\|b`) || !strings.Contains(got, `&lt;img src=x&gt; \[a\](b) \*c\* \@d`) || strings.Contains(got, "\n# e") {
		t.Errorf("markup got through:\n%s", got)
	}
	for _, args := range [][]string{{"test", "-"}, {"compare", "default", travel + "cautious.yaml", "-"}} {
		if got, _ := specimensCommand(t, scene, args...); strings.Contains(got, "\x1b") {
			t.Errorf("%v printed an escape", args)
		}
	}
}
