//go:build unix

package e2e

import (
	"bytes"
	"strings"
	"testing"
)

// endless never runs out of the one byte.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{byte(e)}, len(p))), nil
}

func TestEndlessInputIsRefusedByItsLimit(t *testing.T) {
	for args, limit := range map[string]string{
		"eval -": "16 KiB", "eval --command -": "1 MiB", "eval --file -": "16 MiB", "eval --batch": "16 MiB",
		"specimens test -": "16 MiB", "policy check /dev/zero": "16 MiB", "align - plan.txt": "16 MiB",
		"calibrate --transcript chat.jsonl --plan -": "16 MiB",
	} {
		if out, status := runOnFiles(t, savedFiles, endless('a'), args); status != 2 || !strings.Contains(out, limit) {
			t.Errorf("%s: status %d, want %s in %.300s", args, status, limit, out)
		}
	}
}
