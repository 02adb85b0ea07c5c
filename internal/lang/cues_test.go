package lang

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// A misspelt cue would be an empty list, which quietly matches nothing.
func TestCuesAndCodeAgree(t *testing.T) {
	var source strings.Builder
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		data, err := fs.ReadFile(root, path)
		source.Write(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, use := range regexp.MustCompile(`Cue\("([^"]+)"\)`).FindAllStringSubmatch(source.String(), -1) {
		if len(cues()[Cue(use[1])]) == 0 {
			t.Errorf("%s is used but not listed", use[1])
		}
	}
	for name := range cues() {
		if !strings.Contains(source.String(), `"`+string(name)+`"`) {
			t.Errorf("%s is listed but not used", name)
		}
	}
}
