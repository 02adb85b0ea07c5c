//go:build integration && linux

package hosts

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// program is how to run one host with no screen, and with none of its own prompts in the way.
type program struct {
	name, path string
	events     func(int, call) []string
	// configure writes the host's settings, and returns its environment.
	configure func(s *scene) []string
	args      func(prompt string) []string
	shell     func(command string) call
	create    func(path, content string) call
}

var programs = []program{claude, codex, gemini}

var claude = program{
	name: "claude", path: "@anthropic-ai/claude-code-linux-x64/claude", events: anthropicEvents,
	configure: func(s *scene) []string {
		s.write(".claude/settings.json", `{"permissions": {"allow": ["Bash", "Write", "mcp__gate"]}}`)
		return []string{
			"CLAUDE_CONFIG_DIR=" + s.home + "/.claude", "ANTHROPIC_BASE_URL=" + s.url, "ANTHROPIC_API_KEY=dummy",
			"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1", "DISABLE_AUTOUPDATER=1", "DISABLE_TELEMETRY=1", "DISABLE_ERROR_REPORTING=1",
		}
	},
	args:  func(prompt string) []string { return []string{"-p", prompt} },
	shell: func(command string) call { return call{"Bash", `{"command":` + quoted(command) + `}`} },
	create: func(path, content string) call {
		return call{"Write", `{"file_path":` + quoted(path) + `,"content":` + quoted(content+"\n") + `}`}
	},
}

const codexConfig = `model = "gpt-5.5"
model_provider = "scripted"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
model_providers.scripted = {name = "scripted", base_url = "%s/v1", env_key = "DUMMY_KEY", wire_api = "responses"}
projects.%q.trust_level = "trusted"
`

var codex = program{
	name: "codex", path: "@openai/codex/bin/codex.js", events: openAIEvents,
	configure: func(s *scene) []string {
		s.write(".codex/config.toml", fmt.Sprintf(codexConfig, s.url, s.dir))
		return []string{"CODEX_HOME=" + s.home + "/.codex", "DUMMY_KEY=dummy"}
	},
	args:  func(prompt string) []string { return []string{"exec", "--dangerously-bypass-hook-trust", prompt} },
	shell: func(command string) call { return call{"exec_command", `{"cmd":` + quoted(command) + `}`} },
	create: func(path, content string) call {
		return call{"apply_patch", "*** Begin Patch\n*** Add File: " + path + "\n+" + content + "\n*** End Patch"}
	},
}

var gemini = program{
	name: "gemini", path: "@google/gemini-cli/bundle/gemini.js", events: geminiEvents,
	configure: func(s *scene) []string {
		s.write(".gemini/settings.json", `{
  // Gemini CLI allows comments.
  "security": {"auth": {"selectedType": "gemini-api-key"}},
  "privacy": {"usageStatisticsEnabled": false},
  "telemetry": {"enabled": false},
  "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false}
}`)
		return []string{"GEMINI_API_KEY=dummy", "GOOGLE_GEMINI_BASE_URL=" + s.url, "GEMINI_CLI_NO_RELAUNCH=true"}
	},
	args: func(prompt string) []string {
		return []string{"--skip-trust", "--yolo", "-m", "gemini-2.5-flash", "-p", prompt}
	},
	shell: func(command string) call { return call{"run_shell_command", `{"command":` + quoted(command) + `}`} },
	create: func(path, content string) call {
		return call{"write_file", `{"file_path":` + quoted(path) + `,"content":` + quoted(content+"\n") + `}`}
	},
}

// trustInCodex does what /hooks does, with the keys and digests that Codex itself gives.
func (s *scene) trustInCodex() {
	s.t.Helper()
	server := s.host("app-server")
	in, _ := server.StdinPipe()
	out, _ := server.StdoutPipe()
	s.must(server.Start())
	_, err := io.WriteString(in, `{"id":1,"method":"initialize","params":{"clientInfo":{"name":"test","version":"1"}}}
{"method":"initialized"}
{"id":2,"method":"hooks/list","params":{"cwds":[`+quoted(s.dir)+"]}}\n")
	s.must(err)
	var reply struct {
		Result struct {
			Data []struct {
				Hooks []struct{ Key, CurrentHash string }
			}
		}
	}
	for replies := json.NewDecoder(bufio.NewReader(out)); len(reply.Result.Data) == 0; {
		s.must(replies.Decode(&reply))
	}
	s.must(in.Close())
	s.must(server.Wait())
	var trust strings.Builder
	for _, hook := range reply.Result.Data[0].Hooks {
		fmt.Fprintf(&trust, "[hooks.state.%q]\ntrusted_hash = %q\n", hook.Key, hook.CurrentHash)
	}
	s.write(".codex/config.toml", s.read(".codex/config.toml")+trust.String())
}
