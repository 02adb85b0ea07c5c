package policy

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/negotiation-gate/gate/engine"
)

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func never(step string) engine.Agreement {
	return engine.Agreement{Kind: engine.AgreeNever, Selector: engine.Selector{Step: step}}
}

var work, buying = engine.Selector{Domain: engine.Work}, engine.Selector{Pattern: "BUY"}

func TestEditKeepsTheRest(t *testing.T) {
	for name, c := range map[string]struct {
		before string
		change Change
		after  string
	}{
		"comments and blank lines": {
			"# mine\n\npackets:    optional  # odd spacing\n\n# dials\nautonomy:\n  # at the office\n  work: notify # for now\n\n# the end\npropose_after: 5\n",
			Dial(work, engine.Confirm),
			"# mine\n\npackets:    optional  # odd spacing\n\n# dials\nautonomy:\n  # at the office\n  work: confirm # for now\n\n# the end\npropose_after: 5\n"},
		"one position for all": {"autonomy: notify # calm\n", Dial(work, engine.Confirm), "autonomy:\n  all: notify # calm\n  work: confirm\n"},
		"only comments":        {"# later", Disclose("", engine.DisclosureModerate), "# later\ndisclosure:\n  all: moderate\n"},
		"an empty field":       {"agreements:\n", Agree(never("rm *"), never("rm *")), "agreements:\n  - kind: never\n    command: rm *\n"},
		"CRLF and spelling":    {"Autonomy:\r\n  WORK: auto\r\n", Dial(work, engine.Notify), "Autonomy:\r\n  WORK: notify\r\n"},
		"a listed ceiling":     {"autonomy: auto\nceilings: [{pattern: BUY, level: notify}]\n", Dial(buying, engine.Confirm), "autonomy: auto\nceilings: [{pattern: BUY, level: confirm}]\n"},
		"JSON":                 {`{"version": 1}`, Dial(work, engine.Confirm), `{"version": 1, autonomy: {work: confirm}}` + "\n"},
		"what is agreed":       {"agreements: [{kind: never,   command: x, note: y}]", Agree(never("x")), "agreements: [{kind: never,   command: x, note: y}]"},
		"another's domain":     {"version: 1\n", Together(Know("travel", engine.SensitivityMedium), Disclose("travel", engine.DisclosureNone)), "version: 1\ndomains:\n  travel: medium\ndisclosure:\n  travel: none\n"},
	} {
		t.Run(name, func(t *testing.T) {
			path := write(t, filepath.Join(t.TempDir(), "policy.yaml"), c.before)
			if err := Edit(path, c.change, false); err != nil || contentOf(t, path) != c.after {
				t.Errorf("got %v and:\n%s", err, contentOf(t, path))
			}
		})
	}
}

func TestLooseningNeedsConfirmation(t *testing.T) {
	const before = "autonomy: {work: confirm}\ndisclosure: minimal\nceilings: [{pattern: BUY, level: suggest}, {domain: health, level: confirm}]\nagreements: [{kind: never, command: x}]\n"
	for name, change := range map[string]Change{
		"a dial":           Dial(work, engine.Notify),
		"a pattern's dial": Dial(buying, engine.Confirm),
		"a listed dial":    Dial(engine.Selector{Domain: engine.Health}, engine.Auto),
		"disclosure":       Disclose("", engine.DisclosureFull),
		"an allowance":     Agree(never("y"), engine.Allowance(purchase(1), engine.Scores{}, "")),
		"a withdrawal":     Withdraw(never("x")),
	} {
		path := write(t, filepath.Join(t.TempDir(), "policy.yaml"), before)
		if err := Edit(path, change, false); !errors.Is(err, ErrLoosens) || contentOf(t, path) != before {
			t.Errorf("%s, unconfirmed: %v", name, err)
		}
		if err := Edit(path, change, true); err != nil || contentOf(t, path) == before {
			t.Errorf("%s, confirmed: %v", name, err)
		}
	}
}

func TestEditRefusesWhatItCannotKeep(t *testing.T) {
	for before, want := range map[string]string{
		"autonomy: {work: &level notify, health: *level}": "by hand",
		"autonomy: {worj: auto}":                          "unknown value",
		"version: 1\n...\n":                               "would break",
	} {
		path := write(t, filepath.Join(t.TempDir(), "policy.yaml"), before)
		if err := Edit(path, Dial(work, engine.Confirm), true); err == nil || !strings.Contains(err.Error(), want) || contentOf(t, path) != before {
			t.Errorf("%q: got %v", before, err)
		}
	}
}

func TestEditFollowsALink(t *testing.T) {
	target, link := write(t, filepath.Join(t.TempDir(), "dotfiles.yaml"), "version: 1\n"), filepath.Join(t.TempDir(), "policy.yaml")
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	if err := Edit(link, Agree(never("x")), false); err != nil || !strings.Contains(contentOf(t, target), "never") {
		t.Errorf("got %v and %q", err, contentOf(t, target))
	}
}

func TestRacingEditsAllHold(t *testing.T) {
	const edits = 8
	path := filepath.Join(t.TempDir(), "new", "policy.yaml")
	var group sync.WaitGroup
	for i := range edits {
		group.Go(func() {
			if err := Edit(path, Agree(never("step "+strconv.Itoa(i))), false); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if got := strings.Count(contentOf(t, path), "never"); got != edits {
		t.Errorf("%d of %d edits held", got, edits)
	}
}

// A change either fails or leaves a file that says what was asked.
func FuzzEdit(f *testing.F) {
	seed, _ := os.ReadFile("testdata/version1.yaml")
	f.Add(string(seed), "rm *")
	f.Add("  agreements: []\n", "a: b\n# c")
	f.Add("---\nagreements:\n- kind: ask\n  note: |\n    # text\n", "null")
	f.Fuzz(func(t *testing.T, before, step string) {
		if step = strings.TrimSpace(strings.ToValidUTF8(step, "")); step == "" || before == "" {
			return
		}
		path := write(t, filepath.Join(t.TempDir(), "policy.yaml"), before)
		d, err := prepare(path, Together(Agree(never(step)), Dial(work, engine.Suggest)), false)
		if err != nil {
			return
		}
		after, err := asPerson(path, d.Text)
		if err != nil || outcome(after.Policy, engine.Action{Step: step}) != engine.Block {
			t.Errorf("%v from:\n%s", err, d.Text)
		}
	})
}
