package tui

import (
	"testing"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/situation"
)

func TestTenTypedTopUpsAskAtTheTenth(t *testing.T) {
	for lang, words := range map[i18n.Lang]string{i18n.English: "Top up another ¥500", i18n.Japanese: "あと500円チャージして"} {
		p := sit(t, Options{Lang: lang}, 120, 40)
		for range 9 {
			p.press(words, "enter")
			p.sees(p.printer.T("surface.state_notify"))
		}
		p.press(words, "enter")
		p.sees(p.printer.T("surface.state_waiting"), "5,000")
	}
}

func TestAMissingValueIsAskedForAndIsNoCorrection(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	p.press("send some money to my wife", "enter", "yes", "enter")
	p.sees("How much?", "Answer the question first")
	p.seesNo("[ Yes ]")
	p.press("$12", "enter")
	p.sees("Send $12 to Maya Lewis today.", "[ Yes ]")
	p.press("yes", "enter")
	p.click("Memory", 0)
	p.seesNo("Corrected")
}

func TestAFollowUpShowsWhatChangedAndCountsForR41(t *testing.T) {
	p := sit(t, Options{Lang: i18n.Japanese}, 120, 40)
	p.press("母に3万円送金して", "enter", "いいえ", "enter", "3万じゃなくて3千円", "enter")
	p.sees("山田 和子さんに3,000円を送金します", "変更前 30,000円", "R41")
	p.press("はい", "enter")
	p.sees("30,000円 → 3,000円")
	p.click("記憶", 0)
	p.sees("訂正あり：TRANSFER_MONEY")
}

func TestTwoKensAreAChoice(t *testing.T) {
	p := sit(t, Options{}, 80, 24)
	p.press("call Ken", "enter")
	p.sees("Which Ken?", "colleague", "friend")
	p.seesNo("[ Yes ]")
	p.press("2", "enter")
	p.sees("Call Ken Ito.", "[ Yes ]")
	p.seesNo("R41")
}

func TestAStandingWishHolds(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	p.press("never spend over $20 without asking", "enter", "y", "enter", "top up $15", "enter")
	p.sees("Gate open")
	p.press("top up $25")
	p.sees("Gate shut", "never spend over $20")
}

func TestTheSituationCanBeChanged(t *testing.T) {
	p := sit(t, Options{Text: "call Ken"}, 120, 40)
	p.click("Situation", 0)
	p.press("down", "delete")
	p.sees("Call Ken Ito.")
	p.seesNo("Which Ken?")
	p.press("enter", "ctrl+u", "nome: x", "enter")
	p.sees("nome")
	p.press("ctrl+u", "name: Ken Mori", "enter")
	p.sees("Call Ken Mori.")
	p.press("p")
	if saved, err := situation.Load("gate-situation.yaml"); err != nil || saved.People[0].Name.Words != "Ken Mori" {
		t.Errorf("saved %+v: %v", saved, err)
	}
}

func TestEditingTheDemosCardsChangesThePlan(t *testing.T) {
	p := sit(t, Options{}, 120, 40)
	p.open("tired", 0)
	p.press("enter", "up", "up", "up", "enter", "ctrl+u", "9:00", "enter")
	p.sees("until 9:00.")
	p.press("up", "up", "up", "up", "enter", "ctrl+u", "I want to go out", "enter")
	p.sees("Look for something to do")
}
