package journal

import (
	"crypto/sha256"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
)

// digest stands for names that are only ever looked up. Those that may hold a secret are sealed as well.
func digest(names ...string) []byte {
	h := sha256.New()
	for _, name := range names {
		h.Write([]byte(strconv.Itoa(len(name)) + ":" + name))
	}
	return h.Sum(nil)[:16]
}

// maskerOf knows the secrets in all that a decision holds whole: its commands, its tool call and the person's words.
func maskerOf(d engine.Decision, key secret.Key) *secret.Masker {
	wholes := append([]string{d.Request.Command, d.Command, d.Request.Text}, d.Words()...)
	for _, a := range d.Proposed {
		if a.Operation != d.Request.Command {
			wholes = append(wholes, a.Operation)
		}
	}
	return secret.ForStorage(key, wholes...)
}

// Mask returns a deep copy of value as it may be stored: without its bodies and its
// secrets, including those that show only in the command that it goes with.
func Mask[T any](value T, command string) T {
	return secret.Copy(secret.ForStorage("", command), value)
}
