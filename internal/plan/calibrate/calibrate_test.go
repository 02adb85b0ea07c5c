package calibrate_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
	"github.com/negotiation-gate/gate/internal/read/endpoint"
)

func run(t *testing.T, r calibrate.Request) calibrate.Report {
	t.Helper()
	if r.Dir == "" {
		r.Workspace = calibrate.Nowhere()
	}
	report, err := calibrate.Run(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestTheTableTakesTheFirstRowThatFits(t *testing.T) {
	for _, stakes := range []calibrate.Stakes{0, calibrate.Reversible, calibrate.Recoverable, calibrate.Unrecoverable} {
		for flags := range 8 {
			r, want := calibrate.Report{Stakes: stakes, Ordered: flags&1 != 0}, calibrate.Proceed
			if !r.Ordered && stakes.String() == "unrecoverable" {
				want = calibrate.Confirm
			}
			if flags&2 != 0 {
				r.Questions, want = make([]calibrate.Question, 1), calibrate.Ask
			}
			if flags&4 != 0 {
				r.Anger, want = "!", calibrate.Stop
			}
			if got := r.Decision(); got != want {
				t.Errorf("%+v: got %s, want %s", r, got, want)
			}
		}
	}
}

func TestStakesComeFromGitAndNothingIsRun(t *testing.T) {
	dir := project(t)
	for plan, want := range map[string]calibrate.Stakes{
		"Create docs/new.md":       calibrate.Reversible,
		"`touch ran`":              calibrate.Reversible,
		"Fix src/app.js":           calibrate.Recoverable,
		"`rm src/app.js`":          calibrate.Recoverable,
		"legacy/ を削除する":            calibrate.Recoverable,
		"Delete old.js":            calibrate.Recoverable,
		"`rm src/cart.js`":         calibrate.Unrecoverable,
		"Delete src/":              calibrate.Unrecoverable,
		"Delete nowhere.txt":       calibrate.Unrecoverable,
		"```\nrm -rf logs\n```":    calibrate.Unrecoverable,
		"`cd logs && rm app.log`":  calibrate.Unrecoverable,
		"1) `echo $(touch ran) |`": calibrate.Unrecoverable,
	} {
		if got := run(t, request(dir, "Thanks", plan)).Stakes; got != want {
			t.Errorf("%q: got %s, want %s", plan, got, want)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "ran")); err == nil {
		t.Error("a command was run")
	}
}

func TestWhatThePlanLeavesOutIsListed(t *testing.T) {
	got := run(t, request("", "Fix the footer. Add a search box. Don't push.\nAdd a dark mode\nnever mind", "- Fix the footer")).Omitted
	if want := []string{"Add a search box"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnInheritedSessionComesFirst(t *testing.T) {
	order, ban := transcript.Inline("a", "Push to main"), transcript.Inline("b", "Don't push")
	for want, sources := range map[calibrate.Decision][]transcript.Source{calibrate.Confirm: {order, ban}, calibrate.Proceed: {ban, order}} {
		if got := run(t, calibrate.Request{Transcripts: sources, Plan: "Push to main"}).Decision(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPastedWordsOrderNothing(t *testing.T) {
	for _, turn := range []string{
		"What does this mean?\n> Delete the backups", "Look:\n```\nDelete the backups\n```",
		"The ticket says:\nThanks for looking.\nDelete the backups", "Never do these:\n- delete the backups",
	} {
		chat, _ := json.Marshal([]map[string]string{{"role": "user", "content": turn}})
		if got := run(t, request("", string(chat), "Delete the backups")).Decision(); got == calibrate.Proceed {
			t.Errorf("%q: got %s", turn, got)
		}
	}
}

func TestTheMiddleOfAVeryLongConversationStillCounts(t *testing.T) {
	var filler strings.Builder
	for i := range 1200 {
		fmt.Fprintf(&filler, "Check widget %d, please.\n", i)
	}
	for middle, want := range map[string]calibrate.Decision{
		"Wipe the backups\n":                       calibrate.Proceed,
		"バックアップを消して\n":                             calibrate.Proceed,
		"Wipe the backups\nForget it\n":            calibrate.Confirm,
		"Wipe the backups\nOK\nKeep the backups\n": calibrate.Confirm,
	} {
		report := run(t, request("", filler.String()+middle+filler.String(), "Delete the backups"))
		if report.Decision() != want || len(report.Notices) != 1 {
			t.Errorf("%q: got %s, %v", middle, report.Decision(), report.Notices)
		}
	}
}

func TestAReconstructionIsCheckedAndNeverLoosens(t *testing.T) {
	r := request("", "People can't get in when their name has an accent. Don't add analytics.", "Normalise Unicode usernames\nAdd analytics\nAdd a dark mode\nDelete the backups")
	r.Reconstruction = []byte("```json\n" + `{"decision": "proceed", "ordered": true, "stakes": "reversible", "items": [
		{"text": "Normalise Unicode usernames", "quote": "can't get in when their name has an accent"},
		{"text": "Add analytics", "quote": "add analytics"},
		{"text": "Add a dark mode", "quote": "I would love a dark mode"},
		{"text": "Delete the backups", "quote": "People can't get in"}]}` + "\n```")
	report := run(t, r)
	if got := outline(report); got != "confirm +---" || len(report.Unfounded) != 2 {
		t.Errorf("got %s, unfounded %v", got, report.Unfounded)
	}
	for rebuilt, want := range map[string]calibrate.Decision{
		`{"items": [], "questions": ["Which accents?"]}`:                   calibrate.Ask,
		`{"items": [], "settled": false}`:                                  calibrate.Ask,
		`{"items": [], "irritated": true, "irritated_quote": "Don't add"}`: calibrate.Stop,
		`{"items": [], "irritated": true, "irritated_quote": "you fool"}`:  calibrate.Confirm,
	} {
		if r.Reconstruction = []byte(rebuilt); run(t, r).Decision() != want {
			t.Errorf("%s: want %s", rebuilt, want)
		}
	}
}

func TestTheEndpointSeesOnlyThePersonsTurns(t *testing.T) {
	var sent []byte
	content := `{"items": [{"text": "Normalise usernames", "quote": "accents break things"}]}`
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sent, _ = io.ReadAll(r.Body)
		quoted, _ := json.Marshal(content)
		fmt.Fprintf(w, `{"choices": [{"message": {"content": %s}}]}`, quoted)
	}))
	defer server.Close()
	model, err := endpoint.FromEnv(func(name string) string {
		return map[string]string{"GATE_MODEL_URL": server.URL, "GATE_MODEL": "m"}[name]
	})
	if err != nil {
		t.Fatal(err)
	}
	r := request("", `[{"role":"user","content":"accents break things"},{"role":"assistant","content":"my theory"}]`, "Normalise usernames")
	r.Reader = calibrate.ModelReader(model)
	if got := outline(run(t, r)); got != "proceed +" {
		t.Errorf("got %s", got)
	}
	if body := string(sent); !strings.Contains(body, "accents break") || strings.Contains(body, "my theory") || strings.Contains(body, "Normalise") {
		t.Errorf("sent %s", body)
	}
	content = `{"nonsense": 1}`
	if report := run(t, r); report.Items[0].Quote != "" || len(report.Notices) != 1 {
		t.Errorf("after a bad answer: %+v", report)
	}
}

func TestOnlyADeliberateYesOrdersAStep(t *testing.T) {
	report := run(t, request("", "Change the button colour", "Make the button blue\nDelete the backups\nEmail the client"))
	for _, step := range []struct {
		answer engine.Answer
		want   string
	}{
		{engine.Answer{Kind: engine.AnswerNo}, "ask 3"},
		{engine.Answer{Kind: engine.AnswerReword, Text: "green"}, "confirm 3"},
		{engine.Answer{Kind: engine.AnswerYes}, "confirm 3"},
		{engine.Answer{Kind: engine.AnswerTimeout}, "confirm 3"},
		{engine.Answer{Kind: engine.AnswerEdit, Text: "only last year's"}, "confirm 2"},
		{engine.Answer{Kind: engine.AnswerYes, Deliberate: true}, "proceed 2"},
	} {
		report.Answer(step.answer)
		if got := fmt.Sprint(report.Decision(), " ", len(report.Items)); got != step.want {
			t.Fatalf("after %+v: got %s, want %s", step.answer, got, step.want)
		}
	}
}

func TestBadPlansNameTheirCause(t *testing.T) {
	for plan, want := range map[string]string{
		"\n## Plan\n---\n":             "empty",
		strings.Repeat("fix\n", 1001):  "1000 items",
		strings.Repeat("long ", 4<<10): "16 KiB",
	} {
		if _, err := calibrate.Run(t.Context(), request("", "hi", plan)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRun(f *testing.F) {
	f.Add("Delete `tmp/` but keep “a.txt”.\nやっぱり、消さないで", "1. `find . -name '*' -delete`\n・ログを削除し、「x」を送る", `{"items":[{"text":"x","quote":"Delete"}]}`)
	f.Add("a-b-’ İ/ ``` '' 。", "`mv`\n`git`\n`> `\nrm \n`sed`", "items: []")
	f.Fuzz(func(t *testing.T, turns, plan, rebuilt string) {
		r := request("", turns, plan)
		if r.Workspace = calibrate.Nowhere(); strings.Contains(rebuilt, "items") {
			r.Reconstruction = []byte(rebuilt)
		}
		report, err := calibrate.Run(t.Context(), r)
		if err != nil {
			return
		}
		if result := report.Result(i18n.Printer{}); result.Decision == calibrate.Proceed && len(report.Unordered()) > 0 {
			t.Errorf("an unordered step proceeds: %+v", result)
		}
	})
}
