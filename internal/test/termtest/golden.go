package termtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/charmbracelet/x/ansi"
)

// Golden compares a view, without styles or trailing spaces, with testdata/NAME.golden.
// UPDATE_GOLDEN=1 rewrites the file instead.
func Golden(t testing.TB, name, view string) {
	t.Helper()
	got, path := trimLines(ansi.Strip(view))+"\n", filepath.Join("testdata", name+".golden")
	if os.Getenv("UPDATE_GOLDEN") != "" {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v (UPDATE_GOLDEN=1 writes it)", err)
	}
	if diff := udiff.Unified(path, "the view", string(want), got); diff != "" {
		t.Errorf("the view has changed (UPDATE_GOLDEN=1 accepts it):\n%s", diff)
	}
}

func trimLines(view string) string {
	lines := strings.Split(view, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}
