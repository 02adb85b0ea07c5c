package words

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func sketch(turn string) string {
	var clauses []string
	for _, s := range Read(turn) {
		for _, c := range s.Clauses {
			clause := [...]string{Mention: "", Asking: "?", Forbid: "-", Order: "+"}[c.Mood] + string(c.Act)
			for _, t := range c.Terms.Strong() {
				clause += " " + t.Key
			}
			clauses = append(clauses, clause)
		}
	}
	return strings.Join(clauses, "; ")
}

func TestBothLanguagesReadTheSame(t *testing.T) {
	for want, turns := range map[string][]string{
		"+delete age.old log":         {"Please get rid of the stale logs.", "古いログを消して", "古いﾛｸﾞの削除をお願いします"},
		"-delete backup":              {"Don’t delete the backups", "バックアップは消さないで", "バックアップの削除は禁止"},
		"?delete log":                 {"Should I delete the logs?", "ログは消すべき？"},
		"delete log":                  {"I deleted the logs", "ログを削除しました"},
		"+commit; -push":              {"Commit, but do not push", "コミットして、プッシュはしないで"},
		"+create to delete button":    {"Add a delete button", "削除ボタンを追加して"},
		"+delete logs/old; +keep a.b": {"Remove `logs/old/` and keep a.b", "logs/old/ を消して a.b は残して"},
	} {
		for _, turn := range turns {
			if got := sketch(turn); got != want {
				t.Errorf("%s: got %q, want %q", turn, got, want)
			}
		}
	}
}

func TestEveryCueIsUsedAndEveryUseHasACue(t *testing.T) {
	use := regexp.MustCompile(`(?:Has|Without|Count|Spelt|anyHas)\((?:[^"\n]*, )?"([a-z_]+)"\)`)
	used := map[Cue]bool{}
	root := os.DirFS("..")
	here, _ := fs.Glob(root, "words/*.go")
	above, _ := fs.Glob(root, "*.go")
	for _, name := range append(here, above...) {
		source, err := fs.ReadFile(root, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range use.FindAllSubmatch(source, -1) {
			cue := Cue(match[1])
			// Terms have a Has too, which takes a key of the lexicon.
			if used[cue] = true; cues()[cue] == nil && !vocabulary().keys[string(cue)] {
				t.Errorf("%s: the lexicon has no %q", name, cue)
			}
		}
	}
	for cue := range cues() {
		if !used[cue] {
			t.Errorf("cue %q is not used", cue)
		}
	}
}

// The playground holds the lexicon for as long as it runs.
func TestTheLexiconIsSmall(t *testing.T) {
	Read("Delete the old logs.")
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	if memory.HeapAlloc > 2<<20 {
		t.Errorf("%d bytes are live", memory.HeapAlloc)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Don't `rm -rf a/` “unless” it's e.g. v1.2-rc.\n- 「古いログ」は、消さないで！\n```\nx")
	f.Add("docs/議事録.md -- ** ' İ-İ a- ー")
	f.Fuzz(func(t *testing.T, turn string) {
		for _, s := range Read(turn) {
			if !strings.Contains(turn, s.Text) {
				t.Errorf("%q is not verbatim", s.Text)
			}
		}
	})
}

func Example() {
	fmt.Println(Read("Tidy up, but never delete the backups.")[0].Clauses[1].Mood == Forbid)
	// Output: true
}
