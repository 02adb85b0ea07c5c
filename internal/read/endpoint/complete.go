package endpoint

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
)

const (
	maxReply  = 1 << 20 // bytes
	maxDetail = 200     // of a server's own words in an error
)

// Prompt is one question whose answer must fit a schema.
type Prompt struct {
	// Name labels the schema: letters, digits, _ and -.
	Name string
	// Schema is a JSON Schema. Strict servers want every property required and
	// additionalProperties false.
	Schema       json.RawMessage
	System, User string
	// Examples are questions, each followed by its answer. A small model writes nonsense without some.
	Examples []string
}

type message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
	Refusal string `json:"refusal,omitempty"`
}

// request sets no temperature or token limit: some hosted models reject them.
type request struct {
	Model          string    `json:"model"`
	Messages       []message `json:"messages"`
	Stream         bool      `json:"stream"`
	ResponseFormat struct {
		Type       string `json:"type"`
		JSONSchema struct {
			Name   string          `json:"name"`
			Strict bool            `json:"strict"`
			Schema json.RawMessage `json:"schema"`
		} `json:"json_schema"`
	} `json:"response_format"`
}

type response struct {
	Choices []struct {
		Message      message `json:"message"`
		FinishReason string  `json:"finish_reason"`
	} `json:"choices"`
}

// Complete asks the model and decodes its answer. Some servers ignore the schema,
// so the caller still checks every value.
func Complete[T any](ctx context.Context, c *Client, prompt Prompt) (T, error) {
	var answer T
	body, err := c.post(ctx, c.request(prompt))
	if err != nil {
		return answer, err
	}
	content, err := contentOf(body)
	if err != nil {
		return answer, err
	}
	if err := json.Unmarshal([]byte(content), &answer); err != nil {
		return answer, i18n.Wrap(engine.Say("endpoint.bad_answer"), err)
	}
	return answer, nil
}

func (c *Client) request(prompt Prompt) request {
	// Local servers enforce the schema without showing it to the model, so it is also said.
	var schema bytes.Buffer
	_ = json.Compact(&schema, prompt.Schema) // a broken schema fails when the request is encoded
	system := prompt.System + "\n\nAnswer with one JSON value that fits this schema:\n" + schema.String()
	r := request{Model: c.config.Model, Messages: []message{{Role: "system", Content: system}}}
	for i, content := range append(slices.Clip(prompt.Examples), prompt.User) {
		r.Messages = append(r.Messages, message{Role: [...]string{"user", "assistant"}[i%2], Content: content})
	}
	format := &r.ResponseFormat
	format.Type = "json_schema"
	format.JSONSchema.Name, format.JSONSchema.Strict, format.JSONSchema.Schema = prompt.Name, true, prompt.Schema
	return r
}

func (c *Client) post(ctx context.Context, r request) ([]byte, error) {
	payload, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, c.config.Timeout)
	defer cancel()
	if err := c.fits(ctx, r); err != nil {
		return nil, err
	}
	call, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url.String(), bytes.NewReader(payload))
	if err != nil {
		return nil, c.unreachable(err)
	}
	call.Header.Set("Content-Type", "application/json")
	reply, err := c.send(call)
	if err != nil {
		return nil, c.unreachable(err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(io.LimitReader(reply.Body, maxReply+1))
	switch {
	case err != nil:
		return nil, c.unreachable(err)
	case reply.StatusCode != http.StatusOK:
		return nil, i18n.Fail(i18n.Msg("endpoint.status", i18n.Arg("status", reply.Status), i18n.Arg("detail", c.detail(body))))
	case len(body) > maxReply:
		return nil, i18n.Fail(engine.Say("endpoint.too_long"))
	}
	return body, nil
}

func (c *Client) send(call *http.Request) (*http.Response, error) {
	if c.config.APIKey != "" {
		call.Header.Set("Authorization", "Bearer "+c.config.APIKey)
	}
	return c.http.Do(call)
}

func (c *Client) unreachable(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return i18n.Wrap(i18n.Msg("endpoint.timeout", i18n.Arg("timeout", c.config.Timeout.String())), err)
	}
	// A url.Error repeats the whole address, whose query may hold a key.
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	return i18n.Wrap(i18n.Msg("endpoint.unreachable", i18n.Arg("host", c.url.Host)), err)
}

// detail is a server's reason for an error, without the key that some echo back.
func (c *Client) detail(body []byte) string {
	var failure struct{ Error struct{ Message string } }
	detail := string(body)
	if json.Unmarshal(body, &failure) == nil && failure.Error.Message != "" {
		detail = failure.Error.Message
	}
	if c.config.APIKey != "" {
		detail = strings.ReplaceAll(detail, c.config.APIKey, "***")
	}
	return text.Truncate(strings.Join(strings.Fields(detail), " "), maxDetail, "…")
}

// contentOf takes the answer out of a reply, without a model's thinking or code fence.
func contentOf(body []byte) (string, error) {
	var r response
	if err := json.Unmarshal(body, &r); err != nil || len(r.Choices) == 0 {
		return "", i18n.Fail(engine.Say("endpoint.bad_reply"))
	}
	choice := r.Choices[0]
	switch {
	case choice.Message.Refusal != "" || choice.FinishReason == "content_filter":
		return "", i18n.Fail(engine.Say("endpoint.refused"))
	case choice.FinishReason == "length":
		return "", i18n.Fail(engine.Say("endpoint.cut_off"))
	}
	content := strings.TrimSpace(choice.Message.Content)
	if _, after, ok := strings.Cut(content, "</think>"); ok && strings.HasPrefix(content, "<think>") {
		content = strings.TrimSpace(after)
	}
	if fenced, ok := strings.CutPrefix(content, "```"); ok {
		content = strings.TrimSuffix(strings.TrimPrefix(fenced, "json"), "```")
	}
	return content, nil
}
