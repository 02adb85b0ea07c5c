package transcript

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/i18n"
)

// Homes are the folders in which the hosts keep their files.
type Homes struct{ Claude, Codex, Gemini string }

// HomesFrom returns the folders that an environment gives them.
func HomesFrom(getenv func(string) string) Homes {
	home := cmp.Or(getenv("HOME"), getenv("USERPROFILE"))
	return Homes{
		Claude: cmp.Or(getenv("CLAUDE_CONFIG_DIR"), filepath.Join(home, ".claude")),
		Codex:  cmp.Or(getenv("CODEX_HOME"), filepath.Join(home, ".codex")),
		Gemini: filepath.Join(cmp.Or(getenv("GEMINI_CLI_HOME"), home), ".gemini"),
	}
}

// session is a transcript on the disk.
type session struct {
	path    string
	changed time.Time
	// id and isIn may read the start of the file.
	id   func() string
	isIn func(dir string) bool
}

// Find returns the path of a transcript, of any host. With no id it is the newest of the project that
// holds dir. An id may be shortened to a prefix, and may belong to any project.
func (h Homes) Find(dir, id string) (string, error) {
	all := slices.Concat(claudeSessions(h.Claude), codexSessions(h.Codex), geminiSessions(h.Gemini))
	places := i18n.Arg("projects", strings.Join([]string{h.Claude, h.Codex, h.Gemini}, ", "))
	slices.SortStableFunc(all, func(a, b session) int { return b.changed.Compare(a.changed) })
	if id != "" {
		named := i18n.Arg("session", id)
		switch found := withID(all, id); len(found) {
		case 0:
			return "", i18n.Fail(i18n.Msg("transcript.no_session", named, places))
		case 1:
			return found[0], nil
		default:
			return "", i18n.Fail(i18n.Msg("transcript.many_sessions", named, i18n.N(len(found))))
		}
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	for at := dir; ; at = filepath.Dir(at) {
		// A host may have named the folder with or without its links.
		resolved, _ := filepath.EvalSymlinks(at)
		if i := slices.IndexFunc(all, func(s session) bool { return s.isIn(at) || resolved != "" && s.isIn(resolved) }); i >= 0 {
			return all[i].path, nil
		}
		// Past a repository's top, a transcript would be another project's.
		if _, err := os.Stat(filepath.Join(at, ".git")); err == nil || at == filepath.Dir(at) {
			return "", i18n.Fail(i18n.Msg("transcript.none_for_project", i18n.Arg("dir", dir), places))
		}
	}
}

func withID(all []session, id string) (paths []string) {
	for _, s := range all {
		if whole := s.id(); whole == id {
			return []string{s.path}
		} else if strings.HasPrefix(whole, id) {
			paths = append(paths, s.path)
		}
	}
	return paths
}
