package journal_test

import (
	"database/sql"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host/claude"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/read/tool"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// holders names the journal's files that hold a text, in any case and however JSON spells it.
func holders(j *journal.Journal, secret string) (names []string) {
	for name, content := range files(j) {
		content = strings.ToLower(content)
		for _, form := range []string{secret, strings.Trim(journal.Encode(secret), `"`), text.Fold(secret)} {
			if strings.Contains(content, strings.ToLower(form)) {
				names = append(names, name)
				break
			}
		}
	}
	return names
}

func TestMadeUpSecretsStayOffTheDisk(t *testing.T) {
	env := shell.Env{Dir: t.TempDir()}
	for line := range strings.Lines(string(must(os.ReadFile("testdata/secrets.txt")))) {
		// Each has its own journal, since a short PIN turns up by chance among the times of many decisions.
		j := fresh(t)
		kind, marked, _ := strings.Cut(strings.TrimSpace(line), " ")
		_, secret, _ := strings.Cut(marked, "⟦")
		secret, _, _ = strings.Cut(secret, "⟧")
		given := strings.NewReplacer("⟦", "", "⟧", "", "⏎", "\n").Replace(marked)
		switch kind {
		case "command":
			r := request("s", shell.Read(given, env).Actions...)
			r.Command = given
			decide(j, r, no)
		case "said":
			check(j.Heard("s", given))
		case "tool":
			var input wire.Object
			name, arguments, _ := strings.Cut(given, " ")
			check(json.Unmarshal([]byte(arguments), &input))
			decide(j, request("s", must(tool.Read(must(claude.CallOf(name, input)), env)).Actions...), no)
		default:
			continue
		}
		if names := holders(j, secret); len(names) > 0 {
			t.Errorf("%v: %s", names, marked)
		}
	}
}

// testdata/version1-secrets.db was written by the first release, and has a deleted decision in its free space.
func oldSecrets(t *testing.T) *journal.Journal {
	path := filepath.Join(t.TempDir(), "journal.db")
	check(os.WriteFile(path, must(os.ReadFile("testdata/version1-secrets.db")), 0o600))
	return opened(t, path)
}

func TestUpgradingMasksWhatIsStored(t *testing.T) {
	j := oldSecrets(t)
	// An older program is still running, and its last words are only in the log.
	older := must(sql.Open("sqlite", j.Path()))
	defer older.Close()
	must(older.Exec("UPDATE sessions SET left_over = ?", `["rotate DB_PW=OldSecret6"]`))
	if len(holders(j, "OldSecret")) != 2 {
		t.Fatal("there is nothing to mask")
	}

	entries := must(j.Latest(journal.Filter{Session: "s"}, 100))
	if names := holders(j, "OldSecret"); len(names) > 0 {
		t.Errorf("%v hold old bytes", names)
	}
	if len(entries) != 7 || entries[1].Command != "git status" || entries[4].Command != "DB_PW=*** ls" {
		t.Errorf("got %+v", entries)
	}
	if s := must(j.Session("s")); s.Request != "use password *** for the db" || len(s.Left) != 1 {
		t.Errorf("got %+v", s)
	}
	if len(must(j.Latest(journal.Filter{Search: "mysql"}, 9))) != 1 {
		t.Error("a search no longer finds its decision")
	}
	if changed := changes(j, engine.DefaultPolicy()); len(changed) > 0 {
		t.Errorf("%v replay differently", changed)
	}
}

func TestAnUpgradeThatWasCutShortIsFinished(t *testing.T) {
	j := oldSecrets(t)
	j.SkipScrub()
	if check(j.Check()); len(holders(j, "OldSecret")) == 0 {
		t.Fatal("there is nothing left to finish")
	}
	if check(opened(t, j.Path()).Check()); len(holders(j, "OldSecret")) > 0 {
		t.Error("old bytes are left")
	}
}

func TestAnOldJournalCanBeLookedAtMasked(t *testing.T) {
	looker := journal.OpenReadOnly(oldSecrets(t).Path())
	defer looker.Close()
	if entries := must(looker.Latest(journal.Filter{}, 100)); len(entries) != 7 || strings.Contains(journal.Encode(entries), "OldSecret") {
		t.Errorf("got %+v", entries)
	}
}

// testdata/version2.db is version1.db as the upgrade left it, and is never made again.
func TestVersion2(t *testing.T) {
	path := filepath.Join(t.TempDir(), "journal.db")
	check(os.WriteFile(path, must(os.ReadFile("testdata/version2.db")), 0o600))
	if got, want := must(opened(t, path).Latest(journal.Filter{}, 100)), must(version1(t).Latest(journal.Filter{}, 100)); journal.Encode(got) != journal.Encode(want) {
		t.Errorf("got %+v", got)
	}
}
