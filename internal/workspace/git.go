package workspace

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// patience bounds all the git calls for one command, well inside a hook's deadline.
const patience = 8 * time.Second

// git runs one git command in root, and returns what it prints.
func git(ctx context.Context, root string, args ...string) (string, error) {
	out, err := gitCommand(ctx, root, args...).Output()
	return string(out), err
}

// gitOnce is git for a call that has its patience to itself.
func gitOnce(root string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return git(ctx, root, args...)
}

// gitCommand prepares a git command. A repository's settings can name programs
// for git to start; each way of doing so is switched off here.
func gitCommand(ctx context.Context, root string, args ...string) *exec.Cmd {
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
	return cmd
}

func redirectsGit(variable string) bool { return strings.HasPrefix(variable, "GIT_") }

func status(ctx context.Context, root string) (string, error) {
	options, err := withoutFilters(ctx, root)
	if err != nil {
		return "", err
	}
	return git(ctx, root, append(options, "status", "--porcelain=v2", "-z", "--no-renames",
		"--untracked-files=all", "--ignored=matching", "--ignore-submodules=all")...)
}
