package endpoint

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/i18n"
)

// In tokens.
const (
	// Any server's default context holds this much, so a smaller question needs no look-up.
	leastContext = 2048
	// usualContext is Ollama's default. It does not say so, and drops the start of a longer prompt without a word.
	usualContext = 4096
	replyRoom    = 512
)

// tokensIn is a generous guess, since the server's tokenizer is not known: a word is shorter than it looks, and a mark,
// a digit or a Japanese character is not.
func tokensIn(text string) int {
	const framing = 16 // the chat template's own, for one message
	sixths := 0
	for _, r := range text {
		switch {
		case r > unicode.MaxASCII:
			sixths += 12
		case unicode.IsLetter(r):
			sixths += 2
		case r != ' ':
			sixths += 6
		}
	}
	return framing + sixths/6
}

// fits refuses a request that would leave the server no room to answer. A model that read only part of the person's
// words would still answer as if it had read them all.
func (c *Client) fits(ctx context.Context, r request) error {
	needed := replyRoom
	for _, m := range r.Messages {
		needed += tokensIn(m.Content)
	}
	holds := c.config.Context
	if holds == 0 && needed > leastContext {
		holds = cmp.Or(c.askContext(ctx), usualContext)
	}
	if holds != 0 && needed > holds {
		return i18n.Fail(i18n.Msg("endpoint.too_much", i18n.Arg("needed", strconv.Itoa(needed)), i18n.Arg("holds", strconv.Itoa(holds))))
	}
	return nil
}

// askContext returns the context that llama.cpp's server says it has, or zero.
func (c *Client) askContext(ctx context.Context) int {
	address := *c.url
	address.Path = strings.TrimSuffix(strings.TrimSuffix(address.Path, "/chat/completions"), "/v1") + "/props"
	call, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return 0
	}
	reply, err := c.send(call)
	if err != nil {
		return 0
	}
	defer reply.Body.Close()
	var props struct {
		Settings struct {
			Context int `json:"n_ctx"`
		} `json:"default_generation_settings"`
	}
	_ = json.NewDecoder(io.LimitReader(reply.Body, maxReply)).Decode(&props) // any other server says nothing
	return max(props.Settings.Context, 0)
}
