package transcript

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/negotiation-gate/gate/i18n"
)

// ClaudeHome returns the folder in which Claude Code keeps its files.
func ClaudeHome(getenv func(string) string) string {
	return cmp.Or(getenv("CLAUDE_CONFIG_DIR"), filepath.Join(cmp.Or(getenv("HOME"), getenv("USERPROFILE")), ".claude"))
}

// Find returns the path of a Claude Code transcript. With no session it is the
// newest of the project that holds dir. A session may be shortened to a prefix
// of its id, and may belong to any project.
func Find(claudeHome, dir, session string) (string, error) {
	projects := filepath.Join(claudeHome, "projects")
	if session != "" {
		return findSession(projects, session)
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	for at := dir; ; at = filepath.Dir(at) {
		if path := newest(filepath.Join(projects, projectFolder(at))); path != "" {
			return path, nil
		}
		// Past a repository's top, a transcript would be another project's.
		if _, err := os.Stat(filepath.Join(at, ".git")); err == nil || at == filepath.Dir(at) {
			return "", i18n.Fail(i18n.Msg("transcript.none_for_project", i18n.Arg("dir", dir), i18n.Arg("projects", projects)))
		}
	}
}

// projectFolder spells a path as Claude Code names its folder.
func projectFolder(dir string) string {
	var name strings.Builder
	for _, r := range dir {
		if r >= '0' && r <= '9' || r|0x20 >= 'a' && r|0x20 <= 'z' {
			name.WriteRune(r)
		} else {
			name.WriteString(strings.Repeat("-", utf16.RuneLen(r)))
		}
	}
	return name.String()
}

// sessions lists a folder's transcripts, without those of subagents.
func sessions(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".jsonl") && !strings.HasPrefix(name, "agent-") {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}

func newest(folder string) (found string) {
	var latest time.Time
	for _, path := range sessions(folder) {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 && !info.ModTime().Before(latest) {
			found, latest = path, info.ModTime()
		}
	}
	return found
}

func findSession(projects, session string) (string, error) {
	var found []string
	folders, _ := os.ReadDir(projects)
	for _, folder := range folders {
		for _, path := range sessions(filepath.Join(projects, folder.Name())) {
			if name := filepath.Base(path); name == session+".jsonl" {
				return path, nil
			} else if strings.HasPrefix(name, session) {
				found = append(found, path)
			}
		}
	}
	switch len(found) {
	case 0:
		return "", i18n.Fail(i18n.Msg("transcript.no_session", i18n.Arg("session", session), i18n.Arg("projects", projects)))
	case 1:
		return found[0], nil
	}
	return "", i18n.Fail(i18n.Msg("transcript.many_sessions", i18n.Arg("session", session), i18n.N(len(found))))
}
