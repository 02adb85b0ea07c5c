package policy

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// systemFile asks Windows for the folder, since %ProgramData% is anyone's to set.
func systemFile() string {
	dir, err := windows.KnownFolderPath(windows.FOLDERID_ProgramData, 0)
	if err != nil {
		dir = `C:\ProgramData`
	}
	return filepath.Join(dir, "gate", "policy.yaml")
}
