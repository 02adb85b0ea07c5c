package gemini

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/host/settings"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

// Host describes Gemini CLI. It has no setting for a hook that fails, but denies for any status
// above 1 that comes with some text, as a missing program's does. On Windows it runs hooks in PowerShell.
func Host() settings.Host {
	return settings.Host{
		Name: "gemini", Title: "Gemini CLI", Adapter: Adapter{}, CallOf: CallOf, ShellTool: "run_shell_command", Inside: "GEMINI_CLI",
		Personal: filepath.Join(home(), "settings.json"), Comments: true,
		Managed: func() []string {
			system := settings.SystemFolder("/etc/gemini-cli", "/Library/Application Support/GeminiCli", `C:\ProgramData\gemini-cli`)
			return []string{cmp.Or(os.Getenv("GEMINI_CLI_SYSTEM_SETTINGS_PATH"), filepath.Join(system, "settings.json"))}
		},
		Events: []settings.Event{
			{Name: "BeforeTool", OfTools: true}, {Name: "AfterTool", OfTools: true}, {Name: "BeforeAgent"}, {Name: "AfterAgent"},
		},
		Unit: time.Millisecond, Patience: time.Minute, Blocks: runtime.GOOS != "windows", BlocksByShell: true,
		Obstacles: obstacles, AddMCP: "gemini mcp add --scope user gate gate mcp", Next: "install.next",
	}
}

func home() string { return transcript.HomesFrom(os.Getenv).Gemini }

func obstacles(files []*settings.File, dir string) (found []settings.Obstacle) {
	var commands []string
	for _, f := range files {
		for _, e := range f.Installed("BeforeTool") {
			commands = append(commands, e.Command)
		}
	}
	needsTrust := true
	for _, f := range files {
		if f.Says(false, "hooksConfig", "enabled") {
			found = append(found, settings.Disabled(f.Path, "hooksConfig.enabled"))
		}
		if slices.ContainsFunc(f.Texts("hooksConfig", "disabled"), func(name string) bool { return slices.Contains(commands, name) }) {
			found = append(found, settings.Disabled(f.Path, "hooksConfig.disabled"))
		}
		needsTrust = needsTrust && !f.Says(false, "security", "folderTrust", "enabled")
	}
	// A flag or an editor can also give the trust.
	if needsTrust && !isTrusted(dir) {
		found = append(found, settings.Obstacle{
			Found: i18n.Msg("doctor.untrusted_folder", i18n.Arg("dir", dir)), Mend: engine.Say("doctor.mend_folder"), Unsure: true,
		})
	}
	return found
}

// isTrusted goes by the person's choice for the nearest folder that has one.
func isTrusted(dir string) bool {
	var choices map[string]string
	if data, err := document.ReadFile(filepath.Join(home(), "trustedFolders.json")); err != nil || json.Unmarshal(data, &choices) != nil {
		return false
	}
	nearest, trusted := "", false
	for path, choice := range choices {
		folder := path
		if choice == "TRUST_PARENT" {
			folder = filepath.Dir(path)
		}
		if inside, err := filepath.Rel(folder, dir); err == nil && filepath.IsLocal(inside) && len(path) > len(nearest) {
			nearest, trusted = path, choice != "DO_NOT_TRUST"
		}
	}
	return trusted
}
