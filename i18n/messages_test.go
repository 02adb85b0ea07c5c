package i18n

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
)

func allMessages(t *testing.T) (messages map[string]message, areaNames []string) {
	t.Helper()
	entries, err := files.ReadDir("messages")
	if err != nil {
		t.Fatal(err)
	}
	messages = map[string]message{}
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), ".yaml")
		data, _ := files.ReadFile("messages/" + entry.Name())
		var inArea map[string]message
		if err := yaml.Unmarshal(data, &inArea); err != nil {
			t.Fatalf("%s: %v", entry.Name(), err)
		}
		areaNames = append(areaNames, name)
		for id, m := range inArea {
			messages[name+"."+id] = m
		}
	}
	return messages, areaNames
}

// keysInCode finds every string literal of the product that has the shape of a
// key, or of the start of one, with where it stands.
func keysInCode(t *testing.T, areaNames []string) map[string]string {
	t.Helper()
	shape := regexp.MustCompile(`^(` + strings.Join(areaNames, "|") + `)\.[A-Za-z0-9_.]*$`)
	found := map[string]string{}
	set := token.NewFileSet()
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(set, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				if s, _ := strconv.Unquote(literal.Value); shape.MatchString(s) {
					found[s] = set.Position(literal.Pos()).String()
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestEveryKeyHasAMessageAndEveryMessageAUse(t *testing.T) {
	messages, areaNames := allMessages(t)
	used := map[string]bool{}
	fileName := regexp.MustCompile(`\.(yaml|yml|json|jsonl|db|md|txt|go|sock|lock|tsv)$`)
	for literal, where := range keysInCode(t, areaNames) {
		isPrefix := strings.HasSuffix(literal, ".") || strings.HasSuffix(literal, "_")
		matched := false
		for key := range messages {
			if key == literal || isPrefix && strings.HasPrefix(key, literal) {
				used[key], matched = true, true
			}
		}
		if !matched && !fileName.MatchString(literal) {
			t.Errorf("%s: no message for %q", where, literal)
		}
	}
	stored := storedKeys(t)
	for key := range messages {
		if _, isStored := stored[key]; !used[key] && !isStored {
			t.Errorf("message %q is not used", key)
		}
	}
}

// storedKeys returns the readers' messages that a released journal may hold, with the arguments that it has for each.
func storedKeys(t *testing.T) map[string][]string {
	t.Helper()
	data, err := os.ReadFile("testdata/stored.txt")
	if err != nil {
		t.Fatal(err)
	}
	stored := map[string][]string{}
	for line := range strings.Lines(string(data)) {
		fields := strings.Fields(line)
		stored[fields[0]] = fields[1:]
	}
	return stored
}

func TestWhatAReleasedJournalHoldsCanStillBeSaid(t *testing.T) {
	messages, _ := allMessages(t)
	for key, arguments := range storedKeys(t) {
		said := messages[key].English
		for _, argument := range arguments {
			said = strings.ReplaceAll(said, argument, "…")
		}
		if said == "" || strings.Contains(said, "{") {
			t.Errorf("%s would be said as %q", key, said)
		}
	}
}

func TestBothLanguagesTakeTheSameArguments(t *testing.T) {
	placeholder := regexp.MustCompile(`\{[a-z_]+\}`)
	arguments := func(s string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(s, -1))))
	}
	messages, _ := allMessages(t)
	for key, m := range messages {
		if m.English == "" || m.Japanese == "" {
			t.Errorf("%s lacks a language", key)
		}
		if en, ja := arguments(m.English), arguments(m.Japanese); !slices.Equal(en, ja) {
			t.Errorf("%s takes %v in English but %v in Japanese", key, en, ja)
		}
	}
}

func TestAMessageReadAloneIsAsItsWholeFileGivesIt(t *testing.T) {
	messages, _ := allMessages(t)
	for key, m := range messages {
		for f, want := range map[form]string{
			{English, engine.Key(key), false}: m.English,
			{English, engine.Key(key), true}:  cmp.Or(m.One, m.English),
			{Japanese, engine.Key(key), true}: m.Japanese,
		} {
			if got := lookup(f); got != want {
				t.Errorf("%v: got %q, want %q", f, got, want)
			}
		}
	}
}
