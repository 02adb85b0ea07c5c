package transcript

import (
	"slices"
	"strings"
)

// How the tags that hosts wrap their own text in begin or end.
var (
	tagPrefixes = [...]string{"system-", "system_", "local-command-", "command-", "bash-", "ide_", "ide-", "task-",
		"tool_", "tool-", "function_", "teammate-", "session-", "environment_", "user_instructions", "user-memory-",
		"session_context", "hook_context", "hook_prompt", "turn_aborted", "user_shell_command", "subagent_notification"}
	tagSuffixes = [...]string{"-reminder", "-notification", "-hook", "-stdout", "-stderr", "-output", "-caveat"}
)

// How the turns that a host writes in the person's name begin.
var machineOpenings = [...]string{
	"This session is being continued from a previous conversation",
	"Caveat: The messages below were generated",
	"Stop hook feedback:",
	"Base directory for this skill:",
	"# AGENTS.md instructions",
}

// attachedFiles is what Gemini CLI puts between a prompt and the files that it names with @.
const attachedFiles = "--- Content from referenced files ---"

// Strip returns a prompt without the text that a host wrapped into it, such as
// <system-reminder>…</system-reminder>. It is empty if nothing is the person's.
func Strip(prompt string) string {
	prompt, _, _ = strings.Cut(prompt, attachedFiles)
	if strings.IndexByte(prompt, '<') >= 0 {
		prompt = unwrap(prompt)
	}
	prompt = strings.TrimSpace(prompt)
	if strings.HasPrefix(prompt, "[Request interrupted") {
		_, prompt, _ = strings.Cut(prompt, "]")
	}
	for _, opening := range machineOpenings {
		if strings.HasPrefix(prompt, opening) {
			return ""
		}
	}
	return strings.TrimSpace(prompt)
}

func unwrap(s string) string {
	var kept strings.Builder
	var unclosed []string
	for {
		before, after, found := strings.Cut(s, "<")
		kept.WriteString(before)
		if !found {
			return kept.String()
		}
		name, body, closed := machineTag(after), "", false
		if name != "" && !slices.Contains(unclosed, name) {
			body, s, closed = cutElement(after, name)
		}
		switch {
		case closed && name == "command-args" && isProse(body):
			kept.WriteString(body)
		case closed:
		case name != "" && (kept.Len() == 0 || strings.HasSuffix(before, "\n") || len(unclosed) > maxDepth):
			return kept.String()
		default:
			// A tag that the person only mentions. Noting it keeps the search linear.
			if name != "" && !slices.Contains(unclosed, name) {
				unclosed = append(unclosed, name)
			}
			kept.WriteByte('<')
			s = after
		}
	}
}

// cutElement splits what follows a tag's "<" at the end tag that balances it.
func cutElement(s, name string) (body, rest string, closed bool) {
	opening, closing := "<"+name+">", "</"+name+">"
	for end, depth := 0, 1; ; {
		n := strings.Index(s[end:], closing)
		if n < 0 {
			return body, rest, closed
		}
		depth += strings.Count(s[end:end+n], opening) - 1
		_, body, _ = strings.Cut(s[:end+n], ">")
		end += n + len(closing)
		if rest, closed = s[end:], true; depth == 0 {
			return body, rest, true
		}
	}
}

// isProse tells words typed after a slash command from a setting such as "high".
func isProse(s string) bool {
	return strings.ContainsFunc(strings.TrimSpace(s), func(r rune) bool { return r == ' ' || r > '~' })
}

// machineTag returns the name of the host's tag that s begins with, if any.
func machineTag(s string) string {
	const longest = 48
	end := strings.IndexAny(s[:min(len(s), longest)], "> \n")
	if end < 0 || s[0] == '/' {
		return ""
	}
	name := s[:end]
	if slices.ContainsFunc(tagPrefixes[:], func(p string) bool { return strings.HasPrefix(name, p) }) ||
		slices.ContainsFunc(tagSuffixes[:], func(p string) bool { return strings.HasSuffix(name, p) }) {
		return name
	}
	return ""
}
