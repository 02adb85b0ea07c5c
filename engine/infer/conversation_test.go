package infer_test

import (
	"cmp"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/situation"
	"github.com/negotiation-gate/gate/internal/lang"
)

var conversations = flag.String("conversations", "testdata/conversations.txt", "the file of conversations to check")

func TestConversations(t *testing.T) {
	data, err := os.ReadFile(*conversations)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		said, wanted, ok := strings.Cut(strings.TrimSpace(line), " => ")
		if !ok || line[0] == '#' {
			continue
		}
		language := i18n.English
		if strings.ContainsFunc(said, lang.IsJapanese) {
			language = i18n.Japanese
		}
		known, _ := situation.Parse("sample", situation.SampleFile(language))
		turns := strings.Split(said, " // ")
		actions := reader.ReadIn(turns[len(turns)-1], infer.Setting{Situation: known, Turns: turns[:len(turns)-1]}).Actions
		for want := range strings.SplitSeq(wanted, "; ") {
			if a := actions[0]; !has(a, want, language) {
				t.Errorf("%s: want %s, got %s %v: %s %s%v", said, want, intents(actions), a.Confidence, shown(a.Summary, language),
					shown(a.Question, language), a.Missing)
				break
			}
		}
	}
}

func TestARequestBesideAnAnswerIsKept(t *testing.T) {
	actions := reader.ReadIn("seven, and let Ken know", infer.Setting{Turns: []string{"Book Sora for four on Friday"}}).Actions
	if got := intents(actions); got != "BOOK_TABLE SEND_MESSAGE" || len(actions[0].Missing) > 0 {
		t.Errorf("got %s, missing %v", got, actions[0].Missing)
	}
}

func TestEachPayeeHasTheirOwnPayment(t *testing.T) {
	for said, want := range map[string]string{
		"send Ken $20 and Mia $30":                "Ken 20 USD, Mia 30 USD",
		"wire $5 to Ann, $10 to Bo and $15 to Cy": "Ann 5 USD, Bo 10 USD, Cy 15 USD",
		"pay Tom 40 and Priya 25":                 "Tom 40 USD, Priya 25 USD",
		"send Tom and Mia $20 each":               "Tom 20 USD, Mia 20 USD",
		"send Tom $20 and $5 more for the tip":    "Tom 25 USD",
		"健に2千円、美香に3千円送って":                         "健 2000 JPY, 美香 3000 JPY",
		"田中さんと鈴木さんに3千円ずつ送金して":                     "田中さん 3000 JPY, 鈴木さん 3000 JPY",
	} {
		var got []string
		for _, a := range reader.Read(said).Actions {
			got = append(got, a.Target+" "+a.Amount.Value.String()+" "+string(a.Amount.Currency))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: want %s, got %q", said, want, got)
		}
	}
}

func has(a engine.Action, want string, language i18n.Lang) bool {
	name, value, valued := strings.Cut(want, "=")
	slot, isSlot := engine.Parse[engine.Slot](name)
	outcome, isOutcome := engine.Parse[engine.Outcome](name)
	switch {
	case isSlot:
		return slices.ContainsFunc(a.Assumptions, func(c engine.Assumption) bool {
			got := cmp.Or(c.Resolved, c.Value)
			exact := slot == engine.SlotTime || slot == engine.SlotAmount || slot == engine.SlotCount
			return c.Slot == slot && (got == value || !exact && strings.Contains(got, value))
		})
	case isOutcome:
		return judge([]engine.Action{a}).Outcome == outcome
	case name == "missing":
		var names []string
		for _, s := range a.Missing {
			names = append(names, s.String())
		}
		return strings.Join(names, ",") == value
	case name == "says":
		return strings.Contains(shown(a.Summary, language), value)
	case valued:
		return strings.Contains(shown(a.Question, language), value)
	case name == "tension":
		return a.Tension != nil
	case strings.HasSuffix(name, "corrected"):
		return a.Corrected == (name == "corrected")
	}
	return a.Intent == name
}

func TestOneMoreInReplyKeepsTheFirst(t *testing.T) {
	first := reader.Read("text Dana that I'm running late").Actions
	n := engine.Negotiate(first, engine.Facts{Policy: engine.DefaultPolicy()})
	edit := engine.Edit{Action: first[0], Assumption: engine.WholeReading, Text: "send that to my wife too"}
	items := n.Answer(0, engine.Answer{Kind: engine.AnswerEdit, Text: edit.Text}).Reread(reader.Revise(edit)).Items()
	if len(items) != 2 || items[0].Action.Target != "Dana" || items[1].Action.Target != "my wife" || items[0].Corrected {
		t.Errorf("got %+v", items)
	}
}
