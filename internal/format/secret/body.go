package secret

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

const (
	bodyNames = "body content contents text message html markdown description comment note notes data payload value values " +
		"code script source patch diff string str prompt blocks"
	// longestArgument is the size beyond which any argument is a body.
	longestArgument = 200
)

// abridge puts a digest and a size in place of each here-document, and of each body among a tool call's arguments.
func (k Key) abridge(text string) string {
	if name, arguments, ok := strings.Cut(text, " "); ok && strings.HasPrefix(arguments, "{") && json.Valid([]byte(arguments)) {
		return name + " " + k.abridgeArguments(arguments)
	}
	if !strings.Contains(text, "<<") {
		return text
	}
	var bodies []span
	walk(text, func(node syntax.Node) {
		if r, ok := node.(*syntax.Redirect); ok && r.Hdoc != nil {
			bodies = append(bodies, documentOf(text, r, span{0, len(text)}))
		}
	})
	var out strings.Builder
	done := 0
	for _, s := range (&finder{spans: bodies}).merged() {
		out.WriteString(text[done:s.start] + k.digestOf(text[s.start:s.end]))
		done = s.end
	}
	return out.String() + text[done:]
}

// digestOf gives only the size if there is no key, since the whole body may be a password.
func (k Key) digestOf(body string) string {
	if body == "" || strings.HasPrefix(body, "[") && strings.HasSuffix(body, " bytes]") && len(body) < 40 {
		return body
	}
	if k == "" {
		return fmt.Sprintf("[%d bytes]", len(body))
	}
	sum := sha256.Sum256([]byte(body))
	return fmt.Sprintf("[sha256:%x, %d bytes]", k.SealBytes(sum[:])[:4], len(body))
}

func (k Key) abridgeArguments(arguments string) string {
	var value any
	decoder := json.NewDecoder(strings.NewReader(arguments))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // It is known to be valid.
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(k.abridgeValue(value, false)) // It came from JSON.
	return strings.TrimSpace(out.String())
}

func (k Key) abridgeValue(value any, isBody bool) any {
	switch v := value.(type) {
	case string:
		if isBody || len(v) > longestArgument || strings.Contains(v, "\n") {
			return k.digestOf(v)
		}
	case []any:
		for i := range v {
			v[i] = k.abridgeValue(v[i], isBody)
		}
	case map[string]any:
		for name := range v {
			parts := slices.Collect(syllables(name))
			v[name] = k.abridgeValue(v[name], isBody || len(parts) > 0 && listed(bodyNames, strings.ToLower(parts[len(parts)-1])))
		}
	}
	return value
}
