package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// goRun reads "go run", which is given some files or one package. What that imports is not read.
func (c *call) goRun(operands []word) {
	if len(operands) == 0 {
		return
	}
	count := slices.IndexFunc(operands, func(w word) bool { return !strings.HasSuffix(w.text, ".go") })
	if count < 0 {
		count = len(operands)
	}
	var paths []string
	for _, file := range operands[:count] {
		paths = append(paths, c.target(file, true))
	}
	if count == 0 {
		paths = c.goFiles(operands[0])
	}
	c.named(operands[0].text, operands[max(count, 1):])
	for _, path := range paths {
		planned, isPlanned := c.disk.planned[path]
		text, readable := c.disk.read(path)
		if isPlanned && (planned.content.downloaded || !readable && len(planned.origins) == 0) {
			c.unseen(planned.content)
		}
		if !readable || len(paths) > 1 && strings.Contains(text, "//go:build ignore") && count == 0 {
			continue
		}
		inner := *c
		inner.partial = len(paths) > 1
		for _, version := range append(c.revisedScripts(path, text, script.Go), text) {
			inner.scan(version, script.Go, c.disk.display(path), isPlanned)
		}
	}
}

// goFiles lists the sources of a package that is named by its folder, or by its import path in this module.
func (c *call) goFiles(name word) (paths []string) {
	dir := c.locate(name, true)
	if !strings.HasPrefix(name.text, ".") && !filepath.IsAbs(name.text) {
		manifest := c.nearestPath(true, "go.mod")
		text, _ := c.disk.read(manifest)
		_, text, _ = strings.Cut("\n"+text, "\nmodule ")
		module := strings.Trim(text[:script.LineEnd(text)], "\" \r")
		below, ok := strings.CutPrefix(name.text+"/", module+"/")
		if dir = ""; ok && module != "" {
			dir = filepath.Join(filepath.Dir(manifest), below)
		}
	}
	if dir == "" {
		return nil
	}
	dir = strings.TrimSuffix(dir, string(filepath.Separator)+"...")
	for _, file := range c.disk.list(dir) {
		if strings.HasSuffix(file, ".go") && !strings.HasSuffix(file, "_test.go") {
			paths = append(paths, c.disk.resolve(dir, file, true))
		}
	}
	return paths
}
