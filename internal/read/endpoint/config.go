// Package endpoint talks to an OpenAI-compatible model server, such as Ollama or
// llama.cpp. It is off unless configured, and what a model says is only a claim.
package endpoint

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/i18n"
)

// DefaultTimeout is how long a model may take unless the configuration says otherwise.
const DefaultTimeout = 20 * time.Second

// Config says where a model is.
type Config struct {
	// URL is the base address, such as http://localhost:11434/v1.
	URL    string
	Model  string
	APIKey string
	// Timeout bounds a whole call; zero means [DefaultTimeout].
	Timeout time.Duration
	// Context is how many tokens the server holds; zero means to ask it.
	Context int
}

// Client calls one model. It is safe for concurrent use.
type Client struct {
	config Config
	url    *url.URL
	http   *http.Client
}

// New checks a configuration. It makes no connection.
func New(config Config) (*Client, error) {
	u, err := url.Parse(strings.TrimSpace(config.URL))
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, i18n.Fail(i18n.Msg("endpoint.bad_url")) // the address may hold a password, so it is not repeated
	}
	if config.Model = strings.TrimSpace(config.Model); config.Model == "" {
		return nil, i18n.Fail(i18n.Msg("endpoint.no_model"))
	}
	config.Timeout = cmp.Or(config.Timeout, DefaultTimeout)
	base := strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/chat/completions")
	u.Path = cmp.Or(base, "/v1") + "/chat/completions"
	// The person's words go only to the address they chose.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{config, u, &http.Client{CheckRedirect: stay}}, nil
}

// FromEnv returns the client that GATE_MODEL_URL, GATE_MODEL, GATE_MODEL_KEY, GATE_MODEL_CONTEXT and
// GATE_MODEL_TIMEOUT describe, or nil when no URL is set.
func FromEnv(getenv func(string) string) (*Client, error) {
	config := Config{URL: getenv("GATE_MODEL_URL"), Model: getenv("GATE_MODEL"), APIKey: strings.TrimSpace(getenv("GATE_MODEL_KEY"))}
	if strings.TrimSpace(config.URL) == "" {
		return nil, nil
	}
	if value := strings.TrimSpace(getenv("GATE_MODEL_TIMEOUT")); value != "" {
		duration := value
		if _, err := strconv.ParseFloat(value, 64); err == nil {
			duration += "s"
		}
		var err error
		if config.Timeout, err = time.ParseDuration(duration); err != nil || config.Timeout <= 0 {
			return nil, i18n.Fail(i18n.Msg("endpoint.bad_timeout", i18n.Arg("value", value)))
		}
	}
	if value := strings.TrimSpace(getenv("GATE_MODEL_CONTEXT")); value != "" {
		var err error
		if config.Context, err = strconv.Atoi(value); err != nil || config.Context <= 0 {
			return nil, i18n.Fail(i18n.Msg("endpoint.bad_context", i18n.Arg("value", value)))
		}
	}
	return New(config)
}
