package infer_test

import (
	"os"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
)

func designerFile(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/intents.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDesignersIntents(t *testing.T) {
	r, err := infer.Load("intents.yaml", designerFile(t))
	if err != nil || r.Domains()["pets"] != engine.SensitivityMedium {
		t.Fatal(r, err)
	}
	for text, want := range map[string]string{
		"feed the cat":                          "FEED_CAT",
		"could you feed my cat please":          "FEED_CAT",
		"猫にごはんあげといて":                            "FEED_CAT",
		"find our dog a new home":               "REHOME_PET",
		"Nox!":                                  "LIGHTS_OFF",
		"don't feed the cat":                    "HOLD_OFF",
		"feed the cat and delete all my photos": "FEED_CAT DELETE_DATA",
		"it's getting late, so feed the cat":    "FEED_CAT",
		"have I fed the cat?":                   "EXPLAIN_ACTION",
		"sell the cat":                          "TRADE_ASSETS",
		"what's the weather":                    "CHECK_WEATHER",
		"find a recipe for dinner":              "FIND_RECIPE",
	} {
		if got := intents(r.Read(text).Actions); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
	if a := r.Read("feed the cat").Actions[0]; a.Confidence < 80*engine.Percent || a.Domain != "pets" {
		t.Errorf("got %+v", a)
	}
}

func TestDesignersIntentsRespectHowItIsSaid(t *testing.T) {
	r, err := infer.Load("care.yaml", []byte(`intents:
  TOOK: {domain: work, risk: low, reversibility: high, examples: [薬飲んだよ, 朝の薬を飲みました, 服薬を記録して]}
  SKIP: {domain: work, risk: low, reversibility: low, examples: [明日のデイを休みにして, 今日はデイサービス行かない], not: [今日はデイに行くよ]}`))
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"お薬いま飲みました": "TOOK", "あさってのデイ、休ませて": "SKIP", "薬飲んだっけ？": "", "薬はまだ飲んでない": "", "明日のデイは行くよ": "",
	} {
		if got := intents(r.Read(text).Actions); got != want && (want != "" || got == "TOOK" || got == "SKIP") {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestDesignersMistakesAreNamed(t *testing.T) {
	for file, want := range map[string]string{
		"version: 2":                  "2",
		"domains: {health: low}":      "built-in domain",
		"domains: {pets: {}}":         "floor",
		"intents: {A: {examples: x}}": "domain",
		"intents: {A: {domain: wurk, risk: low, reversibility: high, examples: x}}":  "work",
		"intents: {A: {domain: work, risk: low, reversibility: high, examples: []}}": "example",
		"intents: {DELETE_DATA: {risk: low, examples: x}}":                           "built-in",
	} {
		if _, err := infer.Load("mine.yaml", []byte(file)); err == nil || !strings.Contains(err.Error(), want) ||
			!strings.Contains(err.Error(), "mine.yaml") {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(designerFile(f))
	f.Add([]byte("intents: {A: {domain: work, risk: low, reversibility: high, examples: ['!']}}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := infer.Load("fuzz.yaml", data); err == nil && len(r.Read("feed the cat").Actions) == 0 {
			t.Error("no action")
		}
	})
}
