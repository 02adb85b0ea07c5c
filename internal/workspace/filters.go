package workspace

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// withoutFilters returns the options that disable every configured content
// filter, which git status would otherwise run on each touched file.
func withoutFilters(ctx context.Context, root string) ([]string, error) {
	if dir := filepath.Join(root, ".git"); plainlyUnfiltered(dir) {
		// This spares a second git process. Naming the folder holds git to the settings just read.
		return []string{"--git-dir=" + dir}, nil
	}
	out, err := git(ctx, root, "config", "-z", "--name-only", "--get-regexp", `^filter\.`)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return nil, nil // none is configured
	}
	if err != nil {
		return nil, err
	}
	var options []string
	for key := range records(out) {
		if strings.Contains(key, "=") {
			return nil, fmt.Errorf("the filter setting %q cannot be overridden", key)
		}
		options = append(options, "-c", key+"=")
	}
	return options, nil
}

// plainlyUnfiltered reports whether no settings file so much as mentions a filter, or
// another file that could name one. Only on Linux is it known where they all are.
func plainlyUnfiltered(gitDir string) bool {
	home := os.Getenv("HOME")
	if _, err := os.Lstat(filepath.Join(gitDir, "commondir")); runtime.GOOS != "linux" || home == "" || !errors.Is(err, fs.ErrNotExist) {
		return false
	}
	settings := cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config"))
	return !slices.ContainsFunc([]string{
		filepath.Join(gitDir, "config"), filepath.Join(gitDir, "config.worktree"),
		filepath.Join(home, ".gitconfig"), filepath.Join(settings, "git", "config"), "/etc/gitconfig",
	}, mayNameFilter)
}

func mayNameFilter(path string) bool {
	const largest = 1 << 20
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return !errors.Is(err, fs.ErrNotExist)
	}
	data, err := os.ReadFile(path)
	data = bytes.ToLower(data)
	// The lfs settings name programs for a filter that is set up elsewhere.
	return err != nil || bytes.Contains(data, []byte("filter")) || bytes.Contains(data, []byte("include")) ||
		bytes.Contains(data, []byte("[lfs"))
}
