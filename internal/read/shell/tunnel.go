package shell

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// tunnels reports whether an earlier step may have led a local port to another machine.
func (c *call) tunnels() bool {
	c.spend(len(c.steps))
	return slices.ContainsFunc(c.steps, func(s *step) bool { return knowledge.Fits("ssh|autossh|socat|* port-forward|*proxy*", s.program) })
}

func (r *reader) processes() []workspace.Process {
	return remembered(r, "processes", "", func() []workspace.Process {
		all, _ := workspace.Processes() // With no list, nothing is the session's, and no port is known to be forwarded.
		return all
	})
}

// isForwarded reports whether a running program leads one of some local ports, such as "5432|3306", to another machine.
func (r *reader) isForwarded(ports string) bool {
	return slices.ContainsFunc(r.processes(), func(p workspace.Process) bool {
		return slices.ContainsFunc(forwardedBy(strings.Fields(p.Command)), func(port string) bool { return knowledge.Fits(ports, port) })
	})
}

// databasePorts are those that a database's address may leave unsaid.
const databasePorts = "5432|3306|1433|27017"

// forwardedBy returns the local ports of a program that forwards them.
func forwardedBy(argv []string) (ports []string) {
	name := filepath.Base(argv[0])
	class := knowledge.Classify("names/tunnels", name)
	for i, arg := range argv[1:] {
		before := argv[i]
		switch {
		case class == "" && knowledge.Classify("names/tunnels", name+"_"+arg) != "":
			class = "all"
		case class == "all", class == "database", class == "ssh" && (strings.HasPrefix(arg, "-") && strings.Contains(arg, "L") ||
			strings.HasPrefix(before, "-") && strings.HasSuffix(before, "L")):
			// In LOCAL:HOST:REMOTE the local port comes first, unless an address to listen on does.
			parts := strings.FieldsFunc(arg, func(r rune) bool { return strings.ContainsRune(":=,L", r) })
			if at := slices.IndexFunc(parts, isNumber); at >= 0 {
				ports = append(ports, parts[at])
			}
		}
	}
	if class == "database" && len(ports) == 0 {
		return strings.Split(databasePorts, "|")
	}
	return ports
}

func isNumber(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
}

// leadsElsewhere reports whether a database that looks local is behind a forwarded port.
func (c *call) leadsElsewhere(s site) bool {
	address, _, _ := strings.Cut(s.address, "/")
	host, port, hasPort := strings.Cut(strings.Replace(address, "[::1]", "localhost", 1), ":")
	if !isThisMachine(host) {
		return false
	}
	if !hasPort {
		given := c.envFiles(".env", ".env.local")["DB_PORT"]
		port = strings.Join(slices.Concat([]string{databasePorts, c.setting("PGPORT"), c.setting("DB_PORT")}, given), "|")
	}
	return c.isForwarded(port)
}
