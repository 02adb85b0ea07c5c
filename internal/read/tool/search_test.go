package tool_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell"
)

func TestGrepIsSensitiveOnlyIfItWouldPrintASecret(t *testing.T) {
	env := shell.Env{Dir: t.TempDir()}
	if err := os.WriteFile(filepath.Join(env.Dir, ".env"), []byte("API_KEY=made-up\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for arguments, want := range map[string]bool{
		`{"pattern":"api_key","-i":true,"output_mode":"content"}`:     true,
		`{"pattern":"API_KEY","glob":"*.go","output_mode":"content"}`: false,
		`{"pattern":"TODO","output_mode":"content"}`:                  false,
		`{"pattern":"API_KEY"}`:                                       false,
	} {
		r, err := callOf(t, "Grep", arguments, "").read(env)
		got := slices.ContainsFunc(r.Actions, func(a engine.Action) bool { return a.Sensitivity == engine.SensitivityHigh })
		if err != nil || got != want {
			t.Errorf("%s: %v, %v", arguments, got, err)
		}
	}
}
