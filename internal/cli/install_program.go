package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/durable"
)

// lastingProgram returns this program, and the path at which a hook can count on finding it.
func (a *app) lastingProgram() (self, lasting string, err error) {
	self, err = os.Executable()
	// A copy in a home that is itself temporary would last no longer.
	if builtByGoRun(self) || isTemporary(self) && !isTemporary(a.home.Data) {
		return self, a.home.Program(), err
	}
	return self, self, err
}

// builtByGoRun knows go's work folder and its cache, wherever they have been put.
func builtByGoRun(program string) bool {
	return regexp.MustCompile(`/(b\d+/exe|[0-9a-f]{64}-d)/[^/]+$`).MatchString(filepath.ToSlash(program))
}

func isTemporary(path string) bool {
	resolved, _ := filepath.EvalSymlinks(os.TempDir())
	for _, dir := range []string{os.TempDir(), resolved, "/tmp", "/var/tmp"} {
		if dir != "" && strings.HasPrefix(path, filepath.Clean(dir)+string(filepath.Separator)) {
			return true
		}
	}
	return false
}

// keepProgram copies this program to its lasting path, unless it is there.
func (a *app) keepProgram() error {
	self, lasting, err := a.lastingProgram()
	if err != nil || self == lasting {
		return err
	}
	path := i18n.Arg("path", lasting)
	if err := copyProgram(self, lasting); err != nil {
		return i18n.Wrap(i18n.Msg("install.cannot_copy", path), err)
	}
	a.say(i18n.Msg("install.copied", path))
	return nil
}

func copyProgram(from, to string) error {
	program, err := os.Open(from)
	if err != nil {
		return err
	}
	defer program.Close()
	if err := durable.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return durable.Replace(to, program, 0o700)
}
