//go:build integration && linux

package hosts

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/format/wire"
)

// call is one step of a script. Its input is JSON, or for a patch the text itself.
type call struct{ tool, input string }

func quoted(s string) string {
	encoded, _ := json.Marshal(s)
	return string(encoded)
}

// model gives the next step to each request that offers tools, and "ok" to the rest.
type model struct {
	// events returns a reply in the host's protocol. With no tool it is "ok".
	events func(id int, c call) []string
	mu     sync.Mutex
	script []call
	// requests are those that offered tools.
	requests []string
}

func (m *model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	var request struct{ Tools []json.RawMessage }
	if json.Unmarshal(body, &request) != nil || strings.Contains(strings.ToLower(r.URL.Path), "count") {
		http.NotFound(w, r)
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	var next call
	if len(request.Tools) > 0 {
		if m.requests = append(m.requests, string(body)); len(m.script) > 0 {
			next, m.script = m.script[0], m.script[1:]
		}
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for _, event := range m.events(len(m.requests), next) {
		var fields wire.Object
		if json.Unmarshal([]byte(event), &fields) == nil && fields.Text("type") != "" {
			fmt.Fprintf(w, "event: %s\n", fields.Text("type"))
		}
		fmt.Fprintf(w, "data: %s\n\n", event)
	}
}

// last returns the latest request, which holds all that the model has been told.
func (m *model) last() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.requests) == 0 {
		return ""
	}
	return m.requests[len(m.requests)-1]
}

func anthropicEvents(id int, c call) []string {
	block, delta, stop := `{"type":"text","text":""}`, `{"type":"text_delta","text":"ok"}`, "end_turn"
	if c.tool != "" {
		block = fmt.Sprintf(`{"type":"tool_use","id":"toolu_%d","name":%q,"input":{}}`, id, c.tool)
		delta, stop = `{"type":"input_json_delta","partial_json":`+quoted(c.input)+`}`, "tool_use"
	}
	return []string{
		fmt.Sprintf(`{"type":"message_start","message":{"id":"msg_%d","type":"message","role":"assistant","model":"scripted",`+
			`"content":[],"usage":{"input_tokens":1,"output_tokens":1}}}`, id),
		`{"type":"content_block_start","index":0,"content_block":` + block + `}`,
		`{"type":"content_block_delta","index":0,"delta":` + delta + `}`,
		`{"type":"content_block_stop","index":0}`,
		`{"type":"message_delta","delta":{"stop_reason":"` + stop + `"},"usage":{"output_tokens":1}}`,
		`{"type":"message_stop"}`,
	}
}

func openAIEvents(id int, c call) []string {
	item := fmt.Sprintf(`{"type":"function_call","call_id":"c%d","name":%q,"arguments":%s}`, id, c.tool, quoted(c.input))
	switch c.tool {
	case "":
		item = `{"type":"message","role":"assistant","content":[{"type":"output_text","text":"ok"}]}`
	case "apply_patch":
		item = fmt.Sprintf(`{"type":"custom_tool_call","call_id":"c%d","name":%q,"input":%s}`, id, c.tool, quoted(c.input))
	}
	return []string{
		fmt.Sprintf(`{"type":"response.created","response":{"id":"r%d"}}`, id),
		`{"type":"response.output_item.done","item":` + item + `}`,
		fmt.Sprintf(`{"type":"response.completed","response":{"id":"r%d"}}`, id),
	}
}

func geminiEvents(_ int, c call) []string {
	part := `{"text":"ok"}`
	if c.tool != "" {
		part = fmt.Sprintf(`{"functionCall":{"name":%q,"args":%s}}`, c.tool, c.input)
	}
	return []string{`{"candidates":[{"content":{"role":"model","parts":[` + part + `]},"finishReason":"STOP"}]}`}
}
