package endpoint

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
)

const key = "test-key-123"

func serve(t testing.TB, timeout time.Duration, handler http.HandlerFunc) *Client {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	c, err := New(Config{URL: server.URL, Model: "tiny", APIKey: key, Timeout: timeout})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func completion(content string) string {
	quoted, _ := json.Marshal(content)
	return `{"choices":[{"finish_reason":"stop","message":{"role":"assistant","content":` + string(quoted) + `}}]}`
}

func replying(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }
}

func claim(intent, effect, risk, reversibility string) string {
	return fmt.Sprintf(`{"actions":[{"intent":%q,"summary":"Do it.","effects":[%q],"domain":"information","risk":%q,`+
		`"reversibility":%q,"awareness":"explicit","confidence":1,"target":"","amount":0,"currency":"","assumptions":[]}]}`,
		intent, effect, risk, reversibility)
}

func outcome(r engine.Reading) engine.Outcome {
	return engine.Evaluate(r.Actions, engine.Facts{Policy: engine.DefaultPolicy()}).Outcome
}

func TestRequestFormat(t *testing.T) {
	var got request
	var path, authorization string
	c := serve(t, 0, func(w http.ResponseWriter, r *http.Request) {
		path, authorization = r.URL.Path, r.Header.Get("Authorization")
		if err := json.NewDecoder(r.Body).Decode(&got); err != nil {
			t.Error(err)
		}
		_, _ = io.WriteString(w, completion("<think>hm</think>\n```json\n[1, 2]\n```"))
	})
	answer, err := Complete[[]int](t.Context(), c,
		Prompt{"numbers", json.RawMessage(`{"type":"array"}`), "Count.", "two", []string{"one", "[1]"}})
	if err != nil || !slices.Equal(answer, []int{1, 2}) {
		t.Fatalf("got %v, %v", answer, err)
	}
	format := got.ResponseFormat
	if path != "/v1/chat/completions" || authorization != "Bearer "+key || got.Model != "tiny" ||
		!slices.Equal(got.Messages[1:], []message{{Role: "user", Content: "one"}, {Role: "assistant", Content: "[1]"},
			{Role: "user", Content: "two"}}) ||
		format.Type != "json_schema" || !format.JSONSchema.Strict || string(format.JSONSchema.Schema) != `{"type":"array"}` {
		t.Errorf("sent %+v to %s", got, path)
	}
}

func TestSchemaIsStrictAndListsEveryEffect(t *testing.T) {
	var schema struct {
		Properties struct {
			Actions struct {
				Items struct {
					Required   []string
					Properties map[string]struct{ Items struct{ Enum []string } }
				}
			}
		}
	}
	if err := json.Unmarshal([]byte(readingSchema), &schema); err != nil {
		t.Fatal(err)
	}
	item := schema.Properties.Actions.Items
	if len(item.Required) != len(item.Properties) || !slices.Equal(item.Properties["effects"].Items.Enum, engine.AllEffects.Names()) {
		t.Errorf("schema: %+v", item)
	}
}

func TestMerge(t *testing.T) {
	harmless, grave := claim("water plants", "change", "low", "high"), claim("EMPTY_POND", "file_delete", "high", "low")
	for _, test := range []struct {
		name, words, answer string
		intents             []string
		want                engine.Outcome
	}{
		{"cannot lower a consequence", "delete all my photos", claim("DELETE_DATA", "read", "low", "high"), []string{"DELETE_DATA"}, engine.Ask},
		{"cannot replace a consequence", "wire $900 to Ken", harmless, []string{"TRANSFER_MONEY"}, engine.Ask},
		{"cannot supply a referent", "do that thing", harmless, []string{"VAGUE"}, engine.Ask},
		{"stands in for a guess, as a preview", "arrose mon jardin demain", harmless, []string{"WATER_PLANTS"}, engine.Preview},
		{"does not nag when it agrees", "play some jazz", harmless, []string{"PLAY_MUSIC"}, engine.Proceed},
		{"adds a consequence", "play some jazz", grave, []string{"PLAY_MUSIC", "EMPTY_POND"}, engine.Ask},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := serve(t, 0, replying(completion(test.answer)))
			got, err := c.Read(t.Context(), test.words, infer.New().Read(test.words))
			var intents []string
			for _, a := range got.Actions {
				intents = append(intents, a.Intent)
			}
			if err != nil || !slices.Equal(intents, test.intents) || outcome(got) != test.want {
				t.Errorf("got %v, %v, %v", intents, outcome(got), err)
			}
		})
	}
}

func TestValuesAreOnlyWhatWasSaid(t *testing.T) {
	const words = "arrose mon jardin demain"
	answer := strings.Replace(claim("WATER", "change", "low", "high"), `"assumptions"`,
		`"roles":[{"slot":"time","value":"demain"},{"slot":"place","value":"Paris"}],"assumptions"`, 1)
	answer = strings.Replace(answer, `"amount":0`, `"amount":500`, 1)
	got, err := serve(t, 0, replying(completion(answer))).Read(t.Context(), words, infer.New().Read(words))
	cards := got.Actions[0].Assumptions
	if err != nil || len(cards) != 2 || cards[0].Slot != engine.SlotTime || cards[0].Value != "demain" || !cards[1].System ||
		!got.Actions[0].Amount.IsZero() {
		t.Errorf("got %+v, %v", cards, err)
	}
}

func TestNothingIsSentThatTheContextCannotHold(t *testing.T) {
	for _, test := range []struct {
		props             string
		configured, words int
		sent              bool
	}{
		{`{"default_generation_settings":{"n_ctx":2048}}`, 0, 2000, false},
		{`{"default_generation_settings":{"n_ctx":32768}}`, 0, 9000, true},
		{"not found", 0, 2000, true}, {"not found", 0, 9000, false}, {"not found", 32768, 9000, true}, {"not found", 512, 10, false},
	} {
		sent := false
		c := serve(t, 0, func(w http.ResponseWriter, r *http.Request) {
			if sent = r.URL.Path != "/props"; sent {
				replying(completion("1"))(w, r)
			} else {
				replying(test.props)(w, r)
			}
		})
		c.config.Context = test.configured
		_, err := Complete[int](t.Context(), c, Prompt{"n", json.RawMessage(`{}`), "Count.", strings.Repeat("cat ", test.words), nil})
		if sent != test.sent || (err == nil) != test.sent {
			t.Errorf("%+v: sent %v, %v", test, sent, err)
		}
	}
}

func TestEmergencyDoesNotWait(t *testing.T) {
	c := serve(t, 0, func(http.ResponseWriter, *http.Request) { t.Error("the model was called") })
	if got, err := c.Read(t.Context(), "I can't breathe", infer.New().Read("I can't breathe")); err != nil || got.Help.IsZero() {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestFailureFallsBack(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"401 Unauthorized: bad key ***": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"error":{"message":"bad key `+key+`"}}`, http.StatusUnauthorized)
		},
		"307": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		},
		"not a chat completion":   replying("<html>"),
		"over 1 MiB":              replying(strings.Repeat(" ", 2*maxReply)),
		"does not fit the schema": replying(completion(claim("X", "read", "none", "high"))),
		"the schema":              replying(completion(`{"actions":[{"summary":"x"}]}`)),
		"refused":                 replying(`{"choices":[{"message":{"content":null,"refusal":"no"}}]}`),
		"cut off":                 replying(`{"choices":[{"finish_reason":"length","message":{"content":"{"}}]}`),
	} {
		got, err := serve(t, 0, handler).Read(t.Context(), "delete my photos", infer.New().Read("delete my photos"))
		if err == nil || !strings.Contains(i18n.New(i18n.English).Error(err), want) || got.Actions[0].Intent != "DELETE_DATA" {
			t.Errorf("want %q, got %v and %v", want, err, got.Actions)
		}
	}
}

func TestDeadline(t *testing.T) {
	c := serve(t, time.Millisecond, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	})
	if _, err := c.Read(t.Context(), "hello", infer.New().Read("hello")); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestFromEnv(t *testing.T) {
	from := func(url, model, timeout string) (*Client, error) {
		env := map[string]string{"GATE_MODEL_URL": url, "GATE_MODEL": model, "GATE_MODEL_TIMEOUT": timeout}
		return FromEnv(func(name string) string { return env[name] })
	}
	if c, err := from("", "tiny", "nonsense"); c != nil || err != nil {
		t.Errorf("with no URL: %v, %v", c, err)
	}
	for _, base := range []string{"", "/", "/v1/", "/v1/chat/completions"} {
		if c, err := from("https://model.invalid"+base, "tiny", "5"); err != nil || c.url.Path != "/v1/chat/completions" ||
			c.config.Timeout != 5*time.Second {
			t.Errorf("%q: %v, %v", base, c, err)
		}
	}
	for _, bad := range [][3]string{{"model.invalid:1", "tiny", ""}, {"https://model.invalid", "", ""},
		{"https://model.invalid", "tiny", "-1s"}} {
		if _, err := from(bad[0], bad[1], bad[2]); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

// Whatever a model answers, what had to wait still waits.
func FuzzMerge(f *testing.F) {
	f.Add("delete all my photos", claim("DELETE_DATA", "read", "low", "high"))
	f.Add("qwrt zxcv", claim("PLAY", "read", "low", "high"))
	f.Fuzz(func(t *testing.T, words, answer string) {
		var reading claimedReading
		embedded := infer.New().Read(words)
		if json.Unmarshal([]byte(answer), &reading) != nil || len(embedded.Actions) == 0 || slices.ContainsFunc(reading.Actions, claimed.broken) {
			return
		}
		var actions []engine.Action
		for i, a := range reading.Actions {
			actions = append(actions, a.action(i, "tiny"))
		}
		if outcome(embedded) != engine.Proceed && outcome(Merge(embedded, actions)) == engine.Proceed {
			t.Errorf("%q now proceeds", words)
		}
	})
}
