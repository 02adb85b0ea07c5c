package settings

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/host"
)

// Host is all that installing, checking and answering need to know of one program that runs an agent.
type Host struct {
	// Name is its command, and Title what people call it.
	Name, Title string
	Adapter     host.Adapter
	CallOf      host.CallReader
	// ShellTool is its name for the tool that runs a command.
	ShellTool string
	// Inside is a variable that it sets for the agent's commands.
	Inside string

	// Personal is the person's own file of hooks. A project's has the same name, in a folder named after the host.
	Personal string
	// Local names more files that it reads in that folder, and Managed lists those of an administrator.
	Local   []string
	Managed func() []string
	// Comments is set if those files may have any.
	Comments bool

	// Events are those to hook. The first comes before a call.
	Events []Event
	// Unit is that of a hook's timeout, and Patience the timeout if none is given.
	Unit, Patience time.Duration
	// Blocks is set if it can be told to refuse a call whose hook fails, and Approves if a hook can answer its prompts.
	Blocks, Approves bool
	// BlocksByShell is set if it has no setting for that, and the hook's command must end in [orDeny].
	BlocksByShell bool

	// Obstacles returns what keeps it from running the hook in a directory, given every file of hooks.
	Obstacles func(files []*File, dir string) []Obstacle
	// Rules, if set, reads its permission rules. If project is set, the file is that project's.
	Rules func(f *File, home, project string) []Rule
	// Skills is set if it can use the calibrate skill.
	Skills bool
	// AddMCP is the command that registers the Gate's MCP server, and Next what to do after an install.
	AddMCP string
	Next   engine.Key
}

// Event is a moment at which a host calls its hooks.
type Event struct {
	Name string
	// OfTools is set if it takes a matcher, and Optional if without it the Gate only asks more often.
	OfTools, Optional bool
}

// Obstacle is a setting under which the hook does not run.
type Obstacle struct {
	Found, Mend engine.Text
	// Unsure is set if the hook may run all the same.
	Unsure bool
}

// Rule is one of a host's deny or ask rules.
type Rule struct {
	Kind engine.AgreementKind
	Text string
	// Agreements say the same to the Gate. There are none if it cannot be said.
	Agreements []engine.Agreement
}

// Project returns the file of hooks of the project at root.
func (h Host) Project(root string) string {
	return filepath.Join(root, "."+h.Name, filepath.Base(h.Personal))
}

// IsPresent reports whether the host seems to be on this machine. It is never run to find out.
func (h Host) IsPresent() bool {
	if _, err := os.Stat(filepath.Dir(h.Personal)); err == nil {
		return true
	}
	_, err := exec.LookPath(h.Name)
	return err == nil
}

// SystemFolder returns where an administrator keeps a host's settings on this system.
// GATE_SYSTEM_ROOT stands for the root, so that tests do not depend on their machine.
func SystemFolder(linux, darwin, windows string) string {
	folder := cmp.Or(map[string]string{"darwin": darwin, "windows": windows}[runtime.GOOS], linux)
	if root := os.Getenv("GATE_SYSTEM_ROOT"); root != "" {
		return filepath.Join(root, linux)
	}
	return folder
}

// Disabled is the obstacle of a setting that turns the hook off.
func Disabled(path, setting string) Obstacle {
	named := i18n.Arg("setting", setting)
	return Obstacle{Found: i18n.Msg("doctor.disabled", i18n.Arg("path", path), named), Mend: i18n.Msg("doctor.mend_disabled", named)}
}

// ManagedOnly is the obstacle of a setting that admits only an administrator's hooks.
func ManagedOnly(path, setting string) Obstacle {
	found := i18n.Msg("doctor.managed_only", i18n.Arg("path", path), i18n.Arg("setting", setting))
	return Obstacle{Found: found, Mend: engine.Say("doctor.mend_managed")}
}

// HasManagedHook reports whether an administrator has set the hook.
func HasManagedHook(files []*File) bool {
	return slices.ContainsFunc(files, func(f *File) bool { return f.Managed && f.HasHook() })
}
