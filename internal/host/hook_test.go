package host_test

import (
	"errors"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
	"github.com/negotiation-gate/gate/internal/host/codex"
	"github.com/negotiation-gate/gate/internal/host/gemini"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

const listing = `{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"command":"ls"}}`

// failing returns a hook that can judge nothing, because fail runs in place of that.
func failing(t testing.TB, fail func()) host.Hook {
	j := journal.Open(filepath.Join(t.TempDir(), "journal.db"))
	t.Cleanup(func() { _ = j.Close() })
	return host.Hook{Adapter: claude.Adapter{}, Service: host.Service{Journal: j, Open: func(string) (*gate.Gate, string, error) {
		fail()
		return nil, "", errors.New("no policy")
	}}}
}

func wantDenial(t *testing.T, out host.Response, cause string) {
	t.Helper()
	if out.Permission != host.Deny || !strings.Contains(out.Reason, cause) {
		t.Errorf("got %+v, want a denial that names %q", out, cause)
	}
}

func TestBadInputIsDeniedWithItsCause(t *testing.T) {
	h := failing(t, func() {})
	for input, cause := range map[string]string{
		"":                                 "JSON",
		"[]":                               "JSON",
		listing + listing:                  "JSON",
		listing[:50]:                       "JSON",
		"null":                             "hook_event_name",
		`{"hook_event_name":1}`:            "hook_event_name",
		`{"hook_event_name":"PreToolUse"}`: "tool_name",
		`{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":"ls"}`: "tool_input",
		`{"hook_event_name":"PreToolUse","tool_name":"Bash","cwd":5}`:           "cwd",
		`{"tool_input":{"hook_event_name":"Stop"`:                               "JSON",
		listing + strings.Repeat(" ", document.MaxSize):                         "16 MiB",
		"\ufeff" + listing: "no policy",
	} {
		wantDenial(t, h.Answer(t.Context(), strings.NewReader(input)), cause)
	}
}

func TestAPanicIsDenied(t *testing.T) {
	wantDenial(t, failing(t, func() { panic("boom") }).Answer(t.Context(), strings.NewReader(listing)), "boom")
}

func TestAStallIsDeniedBeforeTheHostGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		silent, w := io.Pipe()
		defer w.Close()
		h := failing(t, func() { <-t.Context().Done() })
		wantDenial(t, h.Answer(t.Context(), silent), "time")
		wantDenial(t, h.Answer(t.Context(), strings.NewReader(listing)), "time")
	})
	if host.DefaultTimeout+host.Margin >= host.HostTimeout {
		t.Error("the host would give up first")
	}
}

func TestAFailureOnOtherEventsDecidesNothing(t *testing.T) {
	h := failing(t, func() {})
	h.Broken = errors.New("bad flag")
	for _, event := range []string{"PostToolUse", "UserPromptSubmit", "Stop", "SessionStart"} {
		for _, end := range []string{"}", `,"prompt":"cut o`} {
			input := `{"session_id":"s","hook_event_name":"` + event + `"` + end
			if out := h.Answer(t.Context(), strings.NewReader(input)); out.Permission != "" {
				t.Errorf("%s: %+v", input, out)
			}
		}
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add(listing)
	f.Add(`{"session_id":"s","hook_event_name":"Stop","background_tasks":[{}]}`)
	f.Add(`{"session_id":"s","hook_event_name":"UserPromptSubmit","prompt":"<system-reminder>`)
	f.Add(`{"hook_event_name":"PreToolUse","tool_name":"apply_patch","tool_input":{"command":"*** Update File: a\n@@\n-b\n+c"}}`)
	f.Add(`{"hook_event_name":"BeforeTool","tool_name":"replace","tool_input":{"file_path":"@a","old_string":"b","new_string":"c"}}`)
	h := failing(f, func() {})
	f.Fuzz(func(t *testing.T, input string) {
		for _, h.Adapter = range []host.Adapter{claude.Adapter{}, codex.Adapter{}, gemini.Adapter{}} {
			out := h.Answer(t.Context(), strings.NewReader(input))
			if p := out.Permission; p != "" && p != host.Deny || strings.Contains(out.Reason+out.Message, "crashed") {
				t.Errorf("%T: %+v", h.Adapter, out)
			}
		}
	})
}
