package layout

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	root   = "../../.."
	module = "github.com/negotiation-gate/gate/"
)

// packages returns every package by its path in the module.
func packages(t *testing.T) map[string]*build.Package {
	t.Helper()
	found := map[string]*build.Package{}
	err := filepath.WalkDir(root, func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if name := entry.Name(); dir != root && (name[0] == '.' || name == "testdata" || name == "node_modules") {
			return filepath.SkipDir
		}
		if p, notGo := build.ImportDir(dir, 0); notGo == nil {
			path, _ := filepath.Rel(root, dir)
			found[filepath.ToSlash(path)] = p
		}
		return nil
	})
	if err != nil || len(found) < 10 {
		t.Fatalf("found %d packages: %v", len(found), err)
	}
	return found
}

func under(path string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return path == tree || strings.HasPrefix(path, tree+"/") })
}

// layers runs from the ground up. A package imports only from its own layer and those below.
var layers = [][]string{
	{"engine", "internal/format/text", "internal/store/home", "internal/store/durable", "internal/workspace", "internal/test/fixture"},
	{"i18n", "internal/lang"},
	{"internal/format", "internal/workspace/checkpoint"},
	{"engine/infer", "internal/store/policy", "internal/read", "internal/plan/transcript", "internal/ui/whatif"},
	{"internal/store", "internal/plan"},
	{"engine/gate"},
	{"specimens", "internal/design", "internal/host"},
	{"internal/format/schema", "internal/ui"},
	{"primitives", "internal/ui/report", "internal/ui/storyboard"},
	{"tui"},
	{"internal/cli"},
	{".", "docs", "internal/test", "internal/plan/brief/measure"},
}

// layerOf goes by the longest tree that holds path, or returns -1.
func layerOf(path string) int {
	layer, longest := -1, 0
	for i, trees := range layers {
		for _, tree := range trees {
			if under(path, tree) && len(tree) > longest {
				layer, longest = i, len(tree)
			}
		}
	}
	return layer
}

func TestImportsPointDown(t *testing.T) {
	for path, p := range packages(t) {
		if layerOf(path) < 0 {
			t.Errorf("%s is in no layer", path)
		}
		for _, imported := range p.Imports {
			if own, ok := strings.CutPrefix(imported, module); ok && layerOf(own) > layerOf(path) {
				t.Errorf("%s imports %s, which is above it", path, own)
			}
		}
	}
}

func TestTheEngineIsPure(t *testing.T) {
	pure := []string{
		"cmp", "crypto/sha256", "encoding/hex", "encoding/json", "errors", "fmt", "maps", "math", "math/bits", "slices", "strconv", "strings",
		"time",
		"unicode", "unicode/utf8",
	}
	for _, imported := range packages(t)["engine"].Imports {
		if !slices.Contains(pure, imported) {
			t.Errorf("engine imports %s", imported)
		}
	}
}

func TestEveryPackageSaysWhatItIsFor(t *testing.T) {
	for path, p := range packages(t) {
		if p.Doc == "" {
			t.Errorf("%s has no doc comment", path)
		}
	}
}
