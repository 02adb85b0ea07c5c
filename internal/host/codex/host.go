package codex

import (
	"os"
	"path/filepath"
	"time"

	"github.com/negotiation-gate/gate/internal/host/settings"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

// Host describes Codex.
func Host() settings.Host {
	return settings.Host{
		Name: "codex", Title: "Codex", Adapter: Adapter{}, CallOf: CallOf, ShellTool: "Bash", Inside: "CODEX_THREAD_ID",
		Personal: filepath.Join(home(), "hooks.json"),
		Managed:  func() []string { return []string{filepath.Join(system(), "hooks.json")} },
		Events: []settings.Event{
			{Name: "PreToolUse", OfTools: true}, {Name: "PostToolUse", OfTools: true}, {Name: "UserPromptSubmit"}, {Name: "Stop"},
		},
		Unit: time.Second, Patience: 10 * time.Minute, Blocks: true,
		Obstacles: obstacles, AddMCP: "codex mcp add gate -- gate mcp", Next: "install.next_codex",
	}
}

func home() string { return transcript.HomesFrom(os.Getenv).Codex }

func system() string {
	return settings.SystemFolder("/etc/codex", "/etc/codex", filepath.Join(os.Getenv("ProgramData"), "OpenAI", "Codex"))
}
