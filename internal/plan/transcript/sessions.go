package transcript

import (
	"bufio"
	"encoding/json"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf16"
)

// sessionsAt lists the files under a host's folder that match a pattern and hold something.
func sessionsAt(home, pattern string, describe func(s *session, name string)) (found []session) {
	names, _ := fs.Glob(os.DirFS(home), pattern)
	for _, name := range names {
		path := filepath.Join(home, name)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
			s := session{path: path, changed: info.ModTime()}
			if describe(&s, strings.TrimSuffix(info.Name(), filepath.Ext(path))); s.id != nil {
				found = append(found, s)
			}
		}
	}
	return found
}

// head is what the first rows of a transcript say of their session.
type head struct {
	SessionID, Cwd, Kind string
	Payload              struct {
		Cwd string
		// Source is an object for a subagent.
		Source json.RawMessage
	}
}

// headOf reads, once it is needed, as far as the first row that is enough.
func headOf(path string, enough func(head) bool) func() head {
	return sync.OnceValue(func() (h head) {
		f, err := os.Open(path)
		if err != nil {
			return h
		}
		defer f.Close()
		for rows := json.NewDecoder(bufio.NewReader(io.LimitReader(f, 2*maxTurn))); !enough(h) && rows.Decode(&h) == nil; {
			continue
		}
		return h
	})
}

func claudeSessions(home string) []session {
	return sessionsAt(home, "projects/*/*.jsonl", func(s *session, name string) {
		if strings.HasPrefix(name, "agent-") {
			return
		}
		folder, start := filepath.Base(filepath.Dir(s.path)), headOf(s.path, func(h head) bool { return h.Cwd != "" })
		s.id = func() string { return name }
		s.isIn = func(dir string) bool {
			// Claude Code cuts a longer name here, and adds a hash. Two projects can so begin alike, or be spelt alike.
			const longest = 200
			spelt := projectFolder(dir)
			if len(spelt) > longest {
				return strings.HasPrefix(folder, spelt[:longest]) && start().Cwd == dir
			}
			return folder == spelt && (start().Cwd == dir || projectFolder(start().Cwd) != spelt)
		}
	})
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

func codexSessions(home string) []session {
	return sessionsAt(home, "sessions/*/*/*/rollout-*.jsonl", func(s *session, name string) {
		start := headOf(s.path, func(h head) bool { return h.Payload.Cwd != "" })
		s.id = func() string { return name[min(len(name), len("rollout-2006-01-02T15-04-05-")):] }
		s.isIn = func(dir string) bool {
			return start().Payload.Cwd == dir && !strings.Contains(string(start().Payload.Source), "subagent")
		}
	})
}

func geminiSessions(home string) []session {
	return sessionsAt(home, "tmp/*/chats/session-*.json*", func(s *session, _ string) {
		start := headOf(s.path, func(h head) bool { return h.SessionID != "" })
		root, _ := os.ReadFile(filepath.Join(s.path, "..", "..", ".project_root")) // With none, it is found only by its id.
		s.id = func() string { return start().SessionID }
		s.isIn = func(dir string) bool { return strings.TrimSpace(string(root)) == dir && start().Kind != "subagent" }
	})
}
