package settings

import (
	"os"
	"path/filepath"
)

// Skill is a skill as it would stand beside a settings file.
type Skill struct{ Path, content string }

// Skill returns the place of a skill with the given name and text.
func (f *File) Skill(name, content string) Skill {
	return Skill{filepath.Join(filepath.Dir(f.Path), "skills", name, "SKILL.md"), content}
}

// State reports whether a skill of that name is there, and whether it is this one unchanged.
func (s Skill) State() (present, same bool) {
	data, err := os.ReadFile(s.Path)
	return err == nil, err == nil && string(data) == s.content
}

// Write puts the skill in its place.
func (s Skill) Write() error {
	if err := replace(s.Path, []byte(s.content)); err != nil {
		return unwritable(s.Path, err)
	}
	return nil
}

// Remove takes the skill away, and its folder if that holds nothing else.
func (s Skill) Remove() error {
	if err := os.Remove(s.Path); err != nil {
		return unwritable(s.Path, err)
	}
	_ = os.Remove(filepath.Dir(s.Path))
	return nil
}
