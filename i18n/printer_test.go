package i18n_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

func ExamplePrinter_Text() {
	reason := engine.Say("why.irreversible_harm")
	fmt.Println(i18n.New(i18n.English).Text(reason))
	fmt.Println(i18n.New(i18n.Japanese).Text(reason))
	// Output:
	// A mistake would do real harm, and it cannot be undone.
	// 間違えたときの影響が大きく、元に戻せません。
}

func TestDetectTakesTheFirstVariableThatIsSet(t *testing.T) {
	for want, environments := range map[i18n.Lang][]map[string]string{
		i18n.Japanese: {{"LANG": "ja_JP.UTF-8"}, {"GATE_LANG": "JA", "LC_ALL": "en_US"}, {"LC_MESSAGES": "ja", "LANG": "C"}},
		i18n.English:  {{}, {"LC_ALL": "C", "LANG": "ja_JP.UTF-8"}, {"LANG": "jam_JM"}},
	} {
		for _, env := range environments {
			if got := i18n.Detect(func(name string) string { return env[name] }); got != want {
				t.Errorf("%v: %s", env, got)
			}
		}
	}
}

func TestOutsideWordsStayText(t *testing.T) {
	form := engine.Authored(map[string]string{"ja": "{a}と{b}"})
	said := form.With("a", engine.Verbatim("{b}\x1b")).With("b", engine.List(engine.Count(1), engine.Count(2)))
	p := i18n.New(i18n.English)
	if got := p.Text(said); got != "{b}␛と1, 2" {
		t.Errorf("got %q", got)
	}
	if got := p.Raw().Text(said); got != "{b}\x1bと1, 2" {
		t.Errorf("raw: %q", got)
	}
}

func TestPluralsAndErrors(t *testing.T) {
	var p i18n.Printer
	if one, two := p.T("cli.bad_lines", i18n.N(1)), p.T("cli.bad_lines", i18n.N(2)); !strings.HasPrefix(one, "1 line ") || !strings.HasPrefix(two, "2 lines ") {
		t.Errorf("%q and %q", one, two)
	}
	cause := i18n.Fail(engine.Say("input.no_file"))
	err := i18n.Wrap(i18n.Msg("input.unreadable", i18n.Arg("file", "x")), cause)
	if got := i18n.New(i18n.Japanese).Error(err); got != "x を読めません：ファイルがありません" || !errors.Is(err, cause) {
		t.Errorf("got %q", got)
	}
}

func names[E engine.Enum]() (all []engine.Text) {
	for _, value := range engine.Values[E]() {
		all = append(all, i18n.Name(value))
	}
	return all
}

// These keys are put together at run time, where a search of the code cannot check them.
func TestEveryComposedKeyHasAMessage(t *testing.T) {
	texts := [][]engine.Text{
		names[engine.Risk](), names[engine.Sensitivity](), names[engine.Awareness](), names[engine.Autonomy](), names[engine.Term](),
		names[engine.Outcome](), names[engine.Primitive](), names[engine.Trigger](), names[engine.Origin](), names[engine.Status](),
		names[engine.Strength](), names[engine.Exposure](), names[engine.Weight](), names[engine.TaskState](), names[engine.Disclosure](),
	}
	for _, d := range engine.DefaultPolicy().Domains() {
		texts = append(texts, []engine.Text{d.Label()})
	}
	for _, c := range engine.Values[engine.Cause]() {
		texts = append(texts, []engine.Text{engine.Adjustment{Cause: c}.Text()})
	}
	for _, level := range engine.Values[engine.Autonomy]() {
		for _, task := range engine.Values[engine.TaskState]() {
			r := engine.Resolution{Outside: level, Service: level, Person: level, Trust: level, Effective: level}
			texts = append(texts, engine.Verdict{Autonomy: r, OutOfScope: true, Task: task}.Reasons(engine.Action{}))
		}
	}
	for _, group := range texts {
		for _, said := range group {
			if (i18n.Printer{}).Text(said) == string(said.Key) {
				t.Errorf("no message for %s", said.Key)
			}
		}
	}
}
