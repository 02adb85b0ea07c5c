package main

import (
	"bytes"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

func TestFitLearnsAndRepeats(t *testing.T) {
	examples, err := readPhrases(fstest.MapFS{"a.txt": {Data: []byte(
		"# two intents\n[PLAY_MUSIC]\nplay {some jazz|a song|music|the blues}\n{曲|音楽|ジャズ}を流して\n" +
			"[CHECK_WEATHER]\nwill it {rain|snow|hail|clear up}\n{明日|今日|週末}の天気は\n")}}, seeded(0))
	if err != nil {
		t.Fatal(err)
	}
	small := recipe{linear: schedule{20, 2, 0.2}, network: schedule{20, 0.4, 0.2}, width: 8, embeddings: 50, links: 200}
	weights := small.fit(examples).encode(1)
	if !bytes.Equal(weights, small.fit(examples).encode(1)) {
		t.Error("two runs differ")
	}
	m, err := model.Open(string(weights))
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{"play rock": "PLAY_MUSIC", "歌を流して": "PLAY_MUSIC", "will it freeze": "CHECK_WEATHER", "東京の天気は": "CHECK_WEATHER"} {
		if p := m.Predict(featuresOf(text)).P; p[slices.Index(m.Classes, want)] < 0.6 {
			t.Errorf("%q: got %v", text, p)
		}
	}
}

func TestBadPhraseNamesItsLine(t *testing.T) {
	if _, err := readPhrases(fstest.MapFS{"a.txt": {Data: []byte("[CHAT]\n{hello\n")}}, seeded(0)); err == nil || !strings.Contains(err.Error(), "a.txt:2") {
		t.Errorf("got %v", err)
	}
}

func TestLabelsAreInTheCatalog(t *testing.T) {
	examples, err := readPhrases(os.DirFS("phrases"), seeded(0))
	if err != nil {
		t.Fatal(err)
	}
	for _, labels := range mapping() {
		for label, intents := range labels {
			examples = append(examples, example{text: label, intents: intents})
		}
	}
	for _, e := range examples {
		if slices.ContainsFunc(e.intents, func(intent string) bool { return catalog.Get(intent) == nil }) {
			t.Fatalf("%q is labelled %v", e.text, e.intents)
		}
	}
}

func TestCalibrationError(t *testing.T) {
	guesses := []guess{{0.95, true}, {0.95, false}, {0.25, false}, {0.25, false}}
	if got := calibrationError(guesses); math.Abs(got-0.35) > 1e-9 {
		t.Errorf("got %v", got)
	}
}
