package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/cli"
)

func TestADesignOnTheCommandLine(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("GATE_HOME", t.TempDir())
	t.Setenv("GATE_LANG", "en")
	check := func(args string, status int, wants ...string) string {
		t.Helper()
		var out bytes.Buffer
		err := cli.Run(t.Context(), strings.Fields(args), cli.Streams{In: strings.NewReader(""), Out: &out, Err: &out})
		for _, want := range wants {
			if cli.ExitCode(err) != status || !strings.Contains(out.String(), want) {
				t.Errorf("%s: status %d, want %d and %q in:\n%s", args, cli.ExitCode(err), status, want, &out)
			}
		}
		return out.String()
	}
	write := func(name, content string) {
		if err := os.WriteFile(filepath.Join("pets", name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	check("specimens --design pets", 2, "gate new")
	check("new pets", 0, "gate --design pets")
	check("new pets", 2, "already has files")
	check("specimens test --design pets", 0, "All 5 specimens hold.")
	check("specimens test --design pets --policy default", 1, "expected block")
	check("policy --design pets", 0, "CHANGE_DOSE")
	check("new mine --blank", 0, "gate --design mine")
	check("specimens test --design mine", 2, "no specimen files")
	check("schema intents", 0, `"tension"`)

	write("dial.yaml", "autonomy: {pets: confirm}")
	got := check("specimens compare policy.yaml dial.yaml --design pets", 0, "ask (the service's setting)", "Of 100 utterances", "Now stopped")
	if strings.Contains(got, "ask (R39") {
		t.Errorf("R39 is given as a reason to ask:\n%s", got)
	}
	write("loose.yaml", "domains: {medicine: low}")
	write("specimens/old.yaml", "policy: {domains: {medicine: high}}\nactions: [{confidence: 1, risk: low, reversibility: high, domain: medicine}]")
	check("specimens compare default loose.yaml --design pets", 0, "old: its own “policy” overrides")

	write("specimens/old.yaml", `{title: "<script>x</script>", story: "- [a](javascript:b) <img src=x>\n# c", input: feed the cat, expect: 止める}`)
	page := check("specimens report --design pets", 0, "Pet-care assistant", "When shall I book the vet", "&lt;script&gt;",
		"Not yet as intended")
	page += check("specimens report --design pets --format markdown", 0, "Only the vet changes a dose", `\- \[a\](javascript\:b)`)
	if strings.Contains(page, "<script") || strings.Contains(page, "<img") || strings.Contains(page, "\n# c") {
		t.Errorf("markup got through:\n%s", page)
	}
	check("specimens report --lang ja", 0, "ストーリーボード", "これが 9 回続きます")
}
