package shell

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// The names in Reading.Starts. A server also goes by each word of its command.
const (
	anyServer      = "server"
	serverWord     = "server "
	namedContainer = "container "
)

// ownJob stands for the id of a process that the session started.
const ownJob = "%own"

// noteStart records a program that is left running.
func (c *call) noteStart() {
	const most = 100
	runsCode := func(f finding) bool { return f.kind == runs || f.kind == unknown }
	if c.scope.place != here || !c.scope.background || c.scope.script == "" && !slices.ContainsFunc(c.step.findings, runsCode) {
		return
	}
	c.starts[anyServer] = true
	for _, w := range c.caller.argv {
		for _, part := range lang.SplitName(w.text) {
			if len(c.starts) < most && !w.secret {
				c.starts[serverWord+part] = true
			}
		}
	}
}

// startedAt returns when the session, or else this command, started something.
func (r *reader) startedAt(name string) (at time.Time, ok bool) {
	if r.started != nil && r.spend(16*callCost) {
		if at, ok = r.started(name); ok {
			return at, true
		}
	}
	return time.Now(), r.starts[name]
}

func (r *reader) hasStarted(name string) bool {
	_, ok := r.startedAt(name)
	return ok
}

// ownProcesses counts the running processes that fit, and reports whether each began in the project since the session's first server.
func (c *call) ownProcesses(fits func(workspace.Process) bool) (n int, own bool) {
	since, ok := c.startedAt(anyServer)
	if !ok || c.scope.place != here {
		return 0, false
	}
	all := c.processes()
	for _, p := range all {
		if p.ID == os.Getpid() || !fits(p) {
			continue
		}
		if n++; p.Started.Before(since.Add(-time.Second)) || !c.disk.isWork(p.Dir()) {
			return n, false
		}
	}
	return n, len(all) > 0
}

func (c *call) ownsID(w word) bool {
	if knowledge.Fits("%*|$!|${!}", w.text) {
		return true
	}
	n, own := c.ownProcesses(func(p workspace.Process) bool { return strconv.Itoa(p.ID) == w.text })
	return own && n == 1
}

func (c *call) ownsPattern(w word) bool {
	re, err := regexp.Compile("(?i)" + w.text)
	if err != nil || w.open || c.has("-v|--inverse") {
		return false
	}
	n, own := c.ownProcesses(func(p workspace.Process) bool { return re.MatchString(p.Command) })
	parts := lang.SplitName(w.text)
	return own && (n > 0 || len(parts) > 0 && !slices.ContainsFunc(parts, func(part string) bool { return !c.hasStarted(serverWord + part) }))
}

func (c *call) ownsPort(w word) bool {
	port := strings.TrimSuffix(w.text[strings.LastIndexByte(w.text, ':')+1:], "/tcp")
	if _, err := strconv.Atoi(port); err != nil || !c.hasStarted(anyServer) || knowledge.Classify("names/ports", port) != "" {
		return false
	}
	ids, err := workspace.OnPort(port)
	_, own := c.ownProcesses(func(p workspace.Process) bool { return slices.Contains(ids, p.ID) })
	return err == nil && own
}

func (c *call) ownsContainer(w word) bool {
	return !w.open && c.scope.place == here && c.hasStarted(namedContainer+w.text)
}

// runningVerb covers the verbs that find or stop what is running.
func (c *call) runningVerb(verb string, on []word) bool {
	all := func(owns func(word) bool) bool {
		return len(on) > 0 && !slices.ContainsFunc(on, func(w word) bool { return !owns(w) })
	}
	stop := func(own bool, otherwise kind) {
		if own {
			c.add(finding{kind: changesLocal, card: engine.Say("shellcard.own_process")})
		} else {
			c.note(otherwise)
		}
	}
	switch verb {
	case "kill_id":
		// After the signal, a negative number stands for a whole group of processes.
		isGroup := func(w word) bool { return strings.HasPrefix(w.text, "-") }
		stop(all(c.ownsID) && !slices.ContainsFunc(c.args[1:], isGroup), changesSystem)
	case "kill_name":
		stop(all(c.ownsPattern), changesSystem)
	case "kill_port":
		stop(all(c.ownsPort), changesSystem)
	case "ids_by_name", "ids_by_port":
		if verb == "ids_by_name" && all(c.ownsPattern) || verb == "ids_by_port" && all(c.ownsPort) {
			c.out = exactly(ownJob + "\n")
		}
	case "stop_container":
		stop(all(c.ownsContainer), changesSystem)
	case "remove_container":
		stop(all(c.ownsContainer), losesContainers)
	case "name_container":
		for _, name := range on {
			c.starts[namedContainer+name.text] = true
		}
	default:
		return false
	}
	return true
}
