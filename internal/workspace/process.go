package workspace

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Process is one that is running on this machine.
type Process struct {
	ID      int
	Started time.Time
	Command string
}

// Processes lists every running process.
func Processes() ([]Process, error) {
	now := time.Now()
	out, err := ask("ps", "-A", "-ww", "-o", "pid=", "-o", "etime=", "-o", "args=")
	var all []Process
	for line := range strings.Lines(out) {
		if fields := strings.Fields(line); len(fields) > 2 {
			id, _ := strconv.Atoi(fields[0])
			all = append(all, Process{id, now.Add(-elapsed(fields[1])), strings.Join(fields[2:], " ")})
		}
	}
	return all, err
}

// elapsed reads [[DAYS-]HOURS:]MINUTES:SECONDS.
func elapsed(text string) (total time.Duration) {
	parts := strings.Split(strings.ReplaceAll(text, "-", ":"), ":")
	slices.Reverse(parts)
	for i, unit := range []time.Duration{time.Second, time.Minute, time.Hour, 24 * time.Hour}[:min(len(parts), 4)] {
		n, _ := strconv.Atoi(parts[i])
		total += time.Duration(n) * unit
	}
	return total
}

// Dir returns the folder that a process runs in, or "".
func (p Process) Dir() string {
	id := strconv.Itoa(p.ID)
	if dir, err := os.Readlink("/proc/" + id + "/cwd"); err == nil {
		return dir
	}
	out, _ := ask("lsof", "-a", "-d", "cwd", "-Fn", "-p", id)
	_, dir, _ := strings.Cut(out, "\nn")
	return strings.TrimSpace(dir)
}

// OnPort returns the processes that use a port.
func OnPort(port string) (ids []int, err error) {
	out, err := ask("lsof", "-nP", "-t", "-i", ":"+port)
	if exit := new(exec.ExitError); errors.As(err, &exit) && exit.ExitCode() == 1 {
		err = nil // it found none
	}
	for field := range strings.FieldsSeq(out) {
		id, _ := strconv.Atoi(field)
		ids = append(ids, id)
	}
	return ids, err
}

func ask(program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience/4)
	defer cancel()
	out, err := exec.CommandContext(ctx, program, args...).Output()
	return string(out), err
}
