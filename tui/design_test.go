package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/tui/internal/demo"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const compareKey, policyKey = "f5", "f6"

// designer sits at a new design. Its files are not watched: edit stands in for that.
func designer(t *testing.T, lang i18n.Lang, width, height int) *person {
	t.Chdir(t.TempDir())
	if err := design.Start("pets", lang); err != nil {
		t.Fatal(err)
	}
	p := &person{TB: t, root: newRoot(Options{Lang: lang, Files: Files{Dir: "pets"}}, term.Look{})}
	p.send(tea.WindowSizeMsg{Width: width, Height: height})
	return p
}

func (p *person) file(name string) string {
	data, _ := os.ReadFile(filepath.Join("pets", name))
	return string(data)
}

func (p *person) edit(name, old, fresh string) {
	p.Helper()
	if err := os.WriteFile(filepath.Join("pets", name), []byte(strings.Replace(p.file(name), old, fresh, 1)), 0o600); err != nil {
		p.Fatal(err)
	}
	p.holding = true
	p.send(reread{p.shared.Design.Reload(), p.shared.Design})
	p.holding, p.held = false, nil
}

func (p *person) holds(name string, texts ...string) {
	p.Helper()
	for _, want := range texts {
		if !strings.Contains(p.file(name), want) {
			p.Fatalf("no %q in %s:\n%s", want, name, p.file(name))
		}
	}
}

func TestEveryFileOfADesignReloadsAndAMistakeShowsOnEveryTab(t *testing.T) {
	p := designer(t, i18n.English, 120, 40)
	p.press("feed the cat")
	p.sees("Give the cat one portion", "Feed the cat")
	p.seesNo("FEED_CAT")
	p.edit("intents.yaml", "one portion", "her bowl")
	p.sees("Give the cat her bowl", "Reloaded")
	p.edit("policy.yaml", "pattern: CHANGE_DOSE", "domain: pets")
	p.sees("Blocked")
	p.edit("policy.yaml", "0.8", "eighty")
	for _, key := range []string{specimensKey, mapKey, compareKey, policyKey, "f2"} {
		p.press(key)
		p.sees("policy.yaml:5", "last good version")
		p.fits()
	}
	p.sees("Blocked")
	p.edit("policy.yaml", "eighty", "0.8")
	p.seesNo("last good version")
}

func TestTeachingFromThePlayground(t *testing.T) {
	p := designer(t, i18n.English, 80, 24)
	p.press("top up the dispenser", "ctrl+g", "enter", "order cat", "ctrl+s")
	p.sees("Order the usual cat food")
	p.holds("intents.yaml", "      - top up the dispenser\n", "# Buying and sending", "\n\n  BOOK_VET:")

	for words, read := range map[string]string{"feed the dog": "Give the cat one portion", "play some jazz": "PLAY_MUSIC"} {
		p.press("esc", words)
		p.sees(read)
		p.press("ctrl+g", "right", "ctrl+s")
		p.sees("Learnt")
		p.seesNo(read)
	}

	p.press("esc", "brush her coat", "ctrl+g", "left", "enter", "ctrl+s")
	p.sees("needs an answer")
	p.press("Groom", "enter", "Brush the cat[ {time}].", "enter", "new domain", "enter", "coat care", "enter", "enter", "enter", "enter",
		"enter")
	p.press("time", "enter", "When shall I brush her?", "ctrl+s")
	p.sees("When shall I brush her?")
	p.holds("intents.yaml", "coat_care: medium", "  GROOM:\n    label: Groom")
}

func TestSavingAConversationWithWhatShouldHappen(t *testing.T) {
	p := designer(t, i18n.English, 80, 24)
	p.press("book the vet", "enter", "Friday at 10am", "enter", "yes", "enter", "feed the cat", "enter")
	p.press("ctrl+s", "Busy day", "enter", "She is on a diet.", "enter", "enter", "enter", "asks", "ctrl+s")
	p.holds("specimens/busy-day.yaml", "story: She is on a diet.", "input: book the vet", "text: Friday at 10am")
	if saved := p.file("specimens/busy-day.yaml"); strings.Contains(saved, "policy:") || strings.Contains(saved, "actions:") {
		t.Errorf("it pins what it should test:\n%s", saved)
	}
	p.press(specimensKey)
	p.sees("✗ Busy day", "✓ 5 ✗ 1")

	p.press(policyKey, "down", "enter", "feed", "enter", "enter", "enter", "On a diet", "ctrl+s")
	p.sees("always asked about (On a diet)")
	p.holds("policy.yaml", "pattern: FEED_CAT", "# never, or ask")
	p.press(specimensKey)
	p.sees("✓ Busy day")
	p.press(policyKey, "u")
	p.seesNo("On a diet")
}

func TestAddingAndRemovingDialsAndLimits(t *testing.T) {
	p := designer(t, i18n.Japanese, 120, 40)
	p.click("ポリシー", 0)
	p.click("+ 上限を追加", 0)
	p.press("フード", "enter", "たくさん", "ctrl+s")
	p.sees("金額")
	p.press("ctrl+u", "1万円", "ctrl+s")
	p.click("+ 自律ダイヤルを追加", 0)
	p.press("ペット", "ctrl+s")
	got := p.shared.Policy
	if len(got.Limits) != 1 || got.Limits[0].Money["JPY"] != 10000*engine.Unit || len(got.Ceilings) != 1 ||
		got.Ceilings[0].Term != engine.TermPerson {
		t.Fatalf("%+v from:\n%s", got, p.file("policy.yaml"))
	}
	p.press("d")
	if len(p.shared.Policy.Ceilings) != 0 {
		t.Errorf("the dial stays:\n%s", p.file("policy.yaml"))
	}
}

func TestComparingOnUtterancesAndSavingAThreshold(t *testing.T) {
	p := designer(t, i18n.English, 120, 40)
	p.edit("cautious.yaml", "", "autonomy: {pets: confirm}")
	p.edit("utterances.csv", "Feed the cat", "Play some jazz")
	p.press(compareKey, "end")
	p.sees("none of your intents", "Play some jazz")
	p.press("home")
	p.sees("Of 100 utterances", "Dinner time")
	p.seesNo("timer")
	p.press("down", "down", "right")
	p.sees("cautious.yaml", "Now let through", "the service's setting")
	p.press("up", "up", "left", "left", "s")
	p.holds("policy.yaml", "confident: 0.7 # Below this")
	p.sees("B is the policy as saved")
}

func TestADesignFitsEveryWindowInBothLanguages(t *testing.T) {
	for _, lang := range languages() {
		for _, size := range [][2]int{{leastWidth, leastHeight}, {80, 24}, {200, 60}} {
			p := designer(t, lang, size[0], size[1])
			for _, key := range strings.Fields("hello ctrl+g left enter down down esc ctrl+s down down esc f5 left tab end f6 enter esc end enter esc") {
				p.press(key)
				p.fits()
			}
			p.pages, p.front, p.holding = []page{{"demo.tab", demo.New(p.shared, time.Millisecond)}}, 0, true
			p.send(tab.Started{})
			seen := ""
			for range 45 {
				p.fits()
				seen += p.screen()
				p.wait()
			}
			if !strings.Contains(seen, p.shared.Design.Title) || !strings.Contains(seen, "5/5") {
				t.Errorf("the demo of %v in %s lacks its title or its last scene", size, lang)
			}
		}
	}
}
