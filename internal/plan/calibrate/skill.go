package calibrate

import _ "embed"

// SkillName is the name of the folder that Claude Code looks for the skill in.
const SkillName = "calibrate"

//go:embed reader/SKILL.md
var skill string

// Skill returns the whole SKILL.md that teaches Claude Code to calibrate with a
// fresh subagent as the clean reader.
func Skill() string { return skill + instructions }
