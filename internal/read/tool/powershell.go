package tool

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/read/shell/powershell"
)

// powerShell reads a script. Programs and the cmdlets that handle files become the
// POSIX commands that do the same, so that the command reader can look at what would
// be lost. Any other cmdlet is read by its verb.
func (r *reader) powerShell(script string) {
	p := powershell.Parse(script, "")
	posix, others := p.POSIX()
	for _, other := range others {
		r.psCommand(psDeed(other), other.Name)
	}
	if posix != "" || len(r.found.Actions) == 0 {
		r.merge(shell.Read(posix+"\ntrue", r.env))
	}
	if len(r.found.Actions) >= wire.MaxActions {
		r.found.Actions, p.Broken = nil, true
	}
	if p.Broken {
		r.psCommand(hides, r.Name)
	}
	r.releases(script)
}

func (r *reader) psCommand(d deed, name string) {
	a := d.by(name, name, "")
	a.Pattern = r.Name + " " + strings.ToLower(name)
	r.add(a)
}

func psDeed(other powershell.Other) deed {
	named := deedOf(lang.SplitName(other.Name))
	switch verb, _, _ := strings.Cut(strings.ToLower(other.Name), "-"); {
	case other.Sort == powershell.Request:
		return map[string]deed{"GET": reads, "POST": sends, "DELETE": destroys}[other.Method]
	case other.Sort != powershell.Cmdlet:
		return max(named, hides)
	case listed("format initialize", verb):
		return destroys
	case verb == "get":
		return leaks
	case listed("set new invoke start import export out copy", verb):
		return max(named, changes)
	}
	return max(named, unknown)
}
