package main

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

func TestBadPhraseNamesItsLine(t *testing.T) {
	for _, file := range []string{"[CHAT]\n{hello\n", "\n[CHAT shout]\n", "\n[NO_SUCH order]\n"} {
		_, err := readPhrases(fstest.MapFS{"a.txt": {Data: []byte(file)}}, "*.txt", seeded(0))
		if err == nil || !strings.Contains(err.Error(), "a.txt:2") {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

func TestLabelsAreInTheCatalogAndTheModel(t *testing.T) {
	examples, err := ownPhrases(os.DirFS("."), seeded(0))
	if err != nil {
		t.Fatal(err)
	}
	for _, labels := range mapping() {
		for label, intents := range labels {
			examples = append(examples, example{marked: label, intents: intents})
		}
	}
	for _, e := range examples {
		for _, intent := range e.intents {
			if !slices.Contains(model.Embedded().Intents, intent) {
				t.Fatalf("%q is labelled %s, which the weights lack", e.marked, intent)
			}
		}
	}
	for _, intent := range model.Embedded().Intents {
		if catalog.For(intent) == nil {
			t.Errorf("the weights name %s, which the catalog lacks", intent)
		}
	}
}

func TestOrdersAreConjugated(t *testing.T) {
	s, err := newSpeller()
	if err != nil {
		t.Fatal(err)
	}
	for order, want := range map[string]string{
		"家賃を払って": "家賃を払わない 家賃を払った 家賃を払い", "薬を飲んでください": "薬を飲まない 薬を飲んだ 薬を飲み", "送金して": "送金しない 送金した 送金し", "今日の天気": "  ",
	} {
		if forms := s.forms(order); forms["%nai"]+" "+forms["%ta"]+" "+forms["%i"] != want {
			t.Errorf("%s: got %v", order, forms)
		}
	}
}

func TestMassiveSlotsBecomeRoles(t *testing.T) {
	got := massiveRoles("email jo on friday at nine", "email [person : jo] on [date : friday] at [time : nine]", "SEND_EMAIL")
	if got != "email <recipient:jo> on <time:friday at nine>" {
		t.Error(got)
	}
}

func TestCalibrationError(t *testing.T) {
	guesses := []guess{{0.95, true}, {0.95, false}, {0.25, false}, {0.25, false}}
	if got := calibrationError(guesses); math.Abs(got-0.35) > 1e-9 {
		t.Errorf("got %v", got)
	}
}
