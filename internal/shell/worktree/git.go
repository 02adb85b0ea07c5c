package worktree

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// patience bounds all the git calls for one command, well inside a hook's deadline.
const patience = 8 * time.Second

// git runs one read-only git command in root. A repository's settings can name
// programs for git to start; each way of doing so is switched off here.
func git(ctx context.Context, root string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "git", append([]string{
		"--no-pager", "--no-optional-locks", "--work-tree=" + root,
		"-c", "core.fsmonitor=", "-c", "core.hooksPath=" + os.DevNull,
		"-c", "core.untrackedCache=false", "-c", "core.ignoreStat=false",
		"-c", "core.checkStat=default", "-c", "core.trustctime=true",
	}, args...)...)
	cmd.Dir = root
	cmd.WaitDelay = time.Second
	cmd.Env = append(slices.DeleteFunc(os.Environ(), redirectsGit),
		"GIT_ALLOW_PROTOCOL=none", "GIT_NO_LAZY_FETCH=1", "GIT_TERMINAL_PROMPT=0", "LC_ALL=C")
	out, err := cmd.Output()
	return string(out), err
}

func redirectsGit(variable string) bool { return strings.HasPrefix(variable, "GIT_") }

// withoutFilters returns the options that disable every configured content
// filter, which git status would otherwise run on each touched file.
func withoutFilters(ctx context.Context, root string) ([]string, error) {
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

func status(ctx context.Context, root string) (string, error) {
	options, err := withoutFilters(ctx, root)
	if err != nil {
		return "", err
	}
	return git(ctx, root, append(options, "status", "--porcelain=v1", "-z", "--no-renames",
		"--untracked-files=all", "--ignored=matching", "--ignore-submodules=all")...)
}
