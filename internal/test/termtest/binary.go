// Package termtest drives programs on a real pseudo-terminal, and reads their screen
// through a terminal emulator, for end-to-end tests.
package termtest

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Binary returns the path of the gate binary, built from this checkout.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := built()
	if err != nil {
		t.Fatalf("building gate: %v", err)
	}
	return path
}

// built shares one binary between test packages: go build leaves it alone when it is current.
var built = sync.OnceValues(func() (string, error) {
	root, err := moduleRoot()
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256([]byte(root))
	dir := filepath.Join(os.TempDir(), fmt.Sprintf("gate-test-%d-%x", os.Getuid(), sum[:6]))
	if err := errors.Join(os.MkdirAll(dir, 0o700), dependOnSources(root)); err != nil {
		return "", err
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(dir, "lock")).Lock()
	if err != nil {
		return "", err
	}
	defer unlock()
	path := filepath.Join(dir, "gate")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	build := exec.Command("go", "build", "-buildvcs=false", "-o", path, ".")
	build.Dir, build.Env = root, startEnv
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return path, nil
})

// Tests change both of these, and the build needs them as they were.
var (
	startEnv              = os.Environ()
	startDir, errStartDir = os.Getwd()
)

func moduleRoot() (string, error) {
	for dir := startDir; errStartDir == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, nil
		}
	}
	return "", errors.Join(errors.New("no go.mod above the test"), errStartDir)
}

// dependOnSources opens every source folder, so that go test's cache notices a change in any.
func dependOnSources(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return err
	})
}

// Env returns a small environment whose home, settings and journal are all under home.
// Extra entries, written NAME=value, override it.
func Env(home string, extra ...string) []string {
	return append([]string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + home,
		"GATE_HOME=" + filepath.Join(home, "gate"),
		"GATE_SYSTEM_ROOT=" + home,
		"TERM=xterm-256color",
		"LANG=C.UTF-8",
	}, extra...)
}
