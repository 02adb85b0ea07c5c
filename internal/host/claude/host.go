package claude

import (
	"os"
	"path/filepath"
	"time"

	"github.com/negotiation-gate/gate/internal/host/settings"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

// Host describes Claude Code.
func Host() settings.Host {
	home := transcript.HomesFrom(os.Getenv).Claude
	return settings.Host{
		Name: "claude", Title: "Claude Code", Adapter: new(Lent), CallOf: CallOf, ShellTool: "Bash", Inside: "CLAUDECODE",
		Personal: filepath.Join(home, "settings.json"), Local: []string{"settings.local.json"},
		Managed: func() []string {
			system := settings.SystemFolder("/etc/claude-code", "/Library/Application Support/ClaudeCode", `C:\Program Files\ClaudeCode`)
			parts, _ := filepath.Glob(filepath.Join(system, "managed-settings.d", "*.json"))
			return append(parts, filepath.Join(system, "managed-settings.json"), filepath.Join(home, "remote-settings.json"))
		},
		Events: []settings.Event{
			{Name: string(PreToolUse), OfTools: true}, {Name: string(PostToolUse), OfTools: true},
			{Name: string(PostToolUseFailure), OfTools: true, Optional: true}, {Name: string(UserPromptSubmit)}, {Name: string(Stop)},
		},
		Unit: time.Second, Patience: 10 * time.Minute, Blocks: true, Approves: true,
		Obstacles: obstacles, Rules: rules, Skills: true, AddMCP: "claude mcp add gate -- gate mcp", Next: "install.next",
	}
}

func obstacles(files []*settings.File, _ string) (found []settings.Obstacle) {
	for _, f := range files {
		if f.Says(true, "disableAllHooks") {
			found = append(found, settings.Disabled(f.Path, "disableAllHooks"))
		}
		if f.Managed && !settings.HasManagedHook(files) && f.Says(true, "allowManagedHooksOnly") {
			found = append(found, settings.ManagedOnly(f.Path, "allowManagedHooksOnly"))
		}
	}
	return found
}
