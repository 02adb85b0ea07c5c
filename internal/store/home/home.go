// Package home says where a person's settings and journal are kept: in the XDG
// folders, or together in GATE_HOME. It creates nothing.
package home

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/adrg/xdg"
)

// Folders are the Gate's own folders for one person.
type Folders struct {
	// Settings holds what the person writes, and Data what the Gate records.
	Settings, Data string
}

// Find returns the folders that the environment names.
func Find() Folders {
	if dir := os.Getenv("GATE_HOME"); dir != "" {
		// A command may change directory, so a relative name must be pinned now.
		if absolute, err := filepath.Abs(dir); err == nil {
			dir = absolute
		}
		return Folders{Settings: dir, Data: dir}
	}
	return Folders{Settings: filepath.Join(xdg.ConfigHome, "gate"), Data: filepath.Join(xdg.DataHome, "gate")}
}

// Policy returns the path of the person's policy.
func (f Folders) Policy() string { return filepath.Join(f.Settings, "policy.yaml") }

// Intents returns the path of the person's own intents.
func (f Folders) Intents() string { return filepath.Join(f.Settings, "intents.yaml") }

// Journal returns the path of the journal.
func (f Folders) Journal() string { return filepath.Join(f.Data, "journal.db") }

// Checkpoints returns the folder of the copies that `gate undo` restores. Its name is one that the
// reader of commands knows wherever it lies.
func (f Folders) Checkpoints() string { return filepath.Join(f.Data, "gate-checkpoints") }

// Program returns where a copy of the program is kept for the hook, when the original will not last.
func (f Folders) Program() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(f.Data, "bin", "gate.exe")
	}
	return filepath.Join(f.Data, "bin", "gate")
}
