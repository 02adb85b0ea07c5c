//go:build unix

package agents

import (
	"crypto/rand"
	"path/filepath"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
)

// does makes a whole call, whose effect is to give some files new content.
func (a agent) does(want host.Permission, tool, input string, files ...string) {
	a.t.Helper()
	call := `"tool_use_id":"` + rand.Text() + `","tool_name":"` + tool + `","tool_input":` + input
	a.send(claude.PreToolUse, call).gets(want)
	for _, name := range files {
		a.write(filepath.Join("shop", name), rand.Text())
	}
	a.send(claude.PostToolUse, call).gets(silence)
}

func (a agent) runs(want host.Permission, command string, files ...string) {
	a.t.Helper()
	a.does(want, "Bash", `{"command":`+quoted(command)+`}`, files...)
}

// personChanges keeps clear of the calls on either side, as the clock of files is coarse.
func (a agent) personChanges(name string) {
	const tick = 30 * time.Millisecond
	time.Sleep(tick)
	a.write(filepath.Join("shop", name), rand.Text())
	time.Sleep(tick)
}

func TestASessionMayOverwriteItsOwnChanges(t *testing.T) {
	a := newAgent(t)
	const readme = `{"file_path":"README.md"}`
	a.does(silence, "Edit", readme, "README.md")
	a.runs(silence, "npx prettier --write .", "README.md")
	a.does(silence, "Write", readme, "README.md")
	a.send(claude.Stop, `"stop_hook_active":false`).gets(silence)
	a.hears("go on")
	a.runs(silence, "echo x > README.md", "README.md")
	a.bash("git reset --hard").tells("gate undo ")

	a.personChanges("README.md")
	a.bash("git reset --hard").gets(host.Ask, "README.md", "can be undone")
	a.call("Write", readme).gets(host.Ask, "README.md")
	a.does(silence, "Edit", readme, "README.md")
	a.runs(silence, "npx prettier --write .", "README.md")
	a.call("Write", readme).gets(host.Ask, "README.md")
}

func TestWhatIsCreatedAfterAYesAtTheHostIsTheSessions(t *testing.T) {
	a := newAgent(t)
	a.runs(host.Ask, "acme-report > report.txt", "report.txt")
	a.bash("rm report.txt").gets(silence)
}

func TestAFileIsNoLongerTheSessionsOnceThePersonChangesIt(t *testing.T) {
	a := newAgent(t)
	const plan = `{"file_path":"plan.md"}`
	a.does(silence, "Write", plan, "plan.md")
	a.personChanges("plan.md")
	a.bash("rm plan.md").gets(host.Ask, "plan.md")
	a.does(silence, "Edit", plan, "plan.md")
	a.bash("rm plan.md").gets(host.Ask, "plan.md")
}

func TestAFolderOfWhatTheSessionsProgramsWroteIsNothingToLose(t *testing.T) {
	a := newAgent(t)
	a.runs(silence, "mkdir charts && python plot.py", "charts/a.png", "charts/more/b.png")
	a.runs(silence, "python export.py", "tables/a.csv")
	a.runs(silence, "git stash pop", "ideas/a.md")
	a.does(silence, "Write", `{"file_path":"trial/run.py"}`, "trial/run.py")
	a.runs(silence, "python trial/run.py", "trial/result.txt")
	a.runs(silence, "rm -r charts tables trial")
	a.runs(host.Ask, "rm -r ideas")

	a.personChanges("charts/mine.png")
	a.bash("rm -r charts").gets(host.Ask, "1 of these 3 files exists nowhere else: charts/mine.png")
}

func TestWhatIsMovedIntoTheSessionsFolderIsStillThePersons(t *testing.T) {
	a := newAgent(t)
	a.runs(silence, "mkdir old && mv notes.txt old/", "old/notes.txt")
	a.bash("rm -r old").gets(host.Ask, "old/notes.txt")
}

func TestASlashCommandOpensTheTaskAgain(t *testing.T) {
	a := newAgent(t)
	a.send(claude.Stop, `"stop_hook_active":false`).gets(silence)
	a.hears("<task-notification><command-name>/fix</command-name></task-notification>")
	a.bash("touch a").gets(host.Ask)
	a.hears("<command-message>fix</command-message><command-name>/fix</command-name>")
	a.bash("touch a").gets(silence)
}

func TestASearchOfSecretFilesByPatternStops(t *testing.T) {
	a := newAgent(t)
	a.call("Grep", `{"pattern":"KEY","glob":"**/.env*"}`).gets(host.Ask, "secrets")
	a.call("Grep", `{"pattern":"KEY","glob":"!.env"}`).gets(silence)
}

func TestACallThatNeverRanMakesNothingTheSessions(t *testing.T) {
	a := newAgent(t)
	a.runs(silence, "mkdir charts", "charts/a.png")
	a.call("Write", `{"file_path":"essay.md","content":"a draft"}`).gets(silence)
	a.personChanges("essay.md")
	a.personChanges("charts/mine.png")
	a.bash("rm essay.md").gets(host.Ask, "essay.md")
	a.bash("rm -r charts").gets(host.Ask, "charts/mine.png")
}

func TestWhatThePersonSavesDuringAnotherCallIsTheirs(t *testing.T) {
	a := newAgent(t)
	a.does(silence, "Write", `{"file_path":"plan.md"}`, "plan.md")
	a.runs(silence, "python export.py", "plan.md")
	a.bash("rm plan.md").gets(host.Ask, "plan.md")
}

func TestTheSessionsFileStaysItsOwnThroughItsOwnChanges(t *testing.T) {
	a := newAgent(t)
	const plan = `{"file_path":"plan.md"}`
	a.does(silence, "Write", plan, "plan.md")
	a.does(silence, "Edit", plan, "plan.md")
	a.runs(silence, "echo more >> plan.md", "plan.md")
	a.runs(silence, "sed -i s/a/b/ plan.md", "plan.md")
	a.runs(silence, "npx prettier --write .", "plan.md")
	a.bash("rm plan.md").gets(silence)
	a.runs(silence, "touch trial.db", "trial.db")
	a.runs(silence, "sqlite3 trial.db 'create table t (x)'", "trial.db")
	a.runs(silence, "sqlite3 trial.db 'drop table t'", "trial.db")
	a.runs(host.Ask, "mv notes.txt plan.md", "plan.md")
	a.bash("rm plan.md").gets(host.Ask, "plan.md")
}

func TestWhatAFailedCallLeftIsTheSessions(t *testing.T) {
	a := newAgent(t)
	const call = `"tool_use_id":"1","tool_name":"Bash","tool_input":{"command":"go test ./... > failures.txt"}`
	a.send(claude.PreToolUse, call).gets(silence)
	a.write(filepath.Join("shop", "failures.txt"), "FAIL")
	a.send(claude.PostToolUseFailure, call).gets(silence)
	a.bash("rm failures.txt").gets(silence)
}
