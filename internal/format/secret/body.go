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
	digestStart     = "[sha256:"
)

// abridge puts a digest and a size in place of each here-document, and of each body among a tool call's arguments.
func abridge(text string) string {
	if name, arguments, ok := strings.Cut(text, " "); ok && strings.HasPrefix(arguments, "{") && json.Valid([]byte(arguments)) {
		return name + " " + abridgeArguments(arguments)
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
		out.WriteString(text[done:s.start] + digestOf(text[s.start:s.end]))
		done = s.end
	}
	return out.String() + text[done:]
}

// digestOf digests the masked body, so that the digest is no way to test guesses at a password.
func digestOf(body string) string {
	if body == "" || strings.HasPrefix(body, digestStart) && strings.HasSuffix(body, " bytes]") && len(body) < 40 {
		return body
	}
	sum := sha256.Sum256([]byte(Mask(body)))
	return fmt.Sprintf("%s%x, %d bytes]", digestStart, sum[:4], len(body))
}

func abridgeArguments(arguments string) string {
	var value any
	decoder := json.NewDecoder(strings.NewReader(arguments))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // It is known to be valid.
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(abridgeValue(value, false)) // It came from JSON.
	return strings.TrimSpace(out.String())
}

func abridgeValue(value any, isBody bool) any {
	switch v := value.(type) {
	case string:
		if isBody || len(v) > longestArgument || strings.Contains(v, "\n") {
			return digestOf(v)
		}
	case []any:
		for i := range v {
			v[i] = abridgeValue(v[i], isBody)
		}
	case map[string]any:
		for name := range v {
			parts := slices.Collect(syllables(name))
			v[name] = abridgeValue(v[name], isBody || len(parts) > 0 && listed(bodyNames, strings.ToLower(parts[len(parts)-1])))
		}
	}
	return value
}
