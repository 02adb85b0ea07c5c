package policy

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// approver is someone whose passphrase answers a question. With no hash yet,
// nobody can answer for them.
type approver struct {
	hash   *hash
	origin Origin
}

// hash is an argon2id hash with its costs.
type hash struct {
	memoryKiB, passes uint32
	lanes             uint8
	salt, key         []byte
}

const costFormat = "m=%d,t=%d,p=%d"

// HashPassphrase returns a salted hash in the PHC string format, for a policy file.
func HashPassphrase(passphrase string) string {
	// The costs are the second of RFC 9106's two recommendations.
	h := hash{memoryKiB: 64 << 10, passes: 3, lanes: 4, salt: make([]byte, 16), key: make([]byte, 32)}
	rand.Read(h.salt)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=19$"+costFormat+"$%s$%s", h.memoryKiB, h.passes, h.lanes, encode(h.salt), encode(h.derive(passphrase)))
}

// derive folds widths first, since an input method may type either.
func (h *hash) derive(passphrase string) []byte {
	return argon2.IDKey([]byte(norm.NFKC.String(passphrase)), h.salt, h.passes, h.memoryKiB, h.lanes, uint32(len(h.key)))
}

// parseHash refuses costs that would exhaust the machine.
func parseHash(s string) (*hash, bool) {
	rest, ok := strings.CutPrefix(s, "$argon2id$v=19$")
	parts := strings.Split(rest, "$")
	if !ok || len(parts) != 3 {
		return nil, false
	}
	var h hash
	var saltErr, keyErr error
	_, costErr := fmt.Sscanf(parts[0], costFormat, &h.memoryKiB, &h.passes, &h.lanes)
	h.salt, saltErr = base64.RawStdEncoding.DecodeString(parts[1])
	h.key, keyErr = base64.RawStdEncoding.DecodeString(parts[2])
	sane := h.memoryKiB <= 2<<20 && h.passes >= 1 && h.passes <= 16 && h.lanes >= 1 && len(h.salt) >= 8 && len(h.key) >= 16
	return &h, costErr == nil && saltErr == nil && keyErr == nil && sane
}

// Verify reports whether passphrase is the named approver's.
func (l *Loaded) Verify(name, passphrase string) bool {
	h := l.approvers[name].hash
	return h != nil && passphrase != "" && subtle.ConstantTimeCompare(h.derive(passphrase), h.key) == 1
}

const noPassphrase = "unset"

func (m *merger) addApprovers(list *document.Node) {
	for _, n := range list.Entries() {
		h, ok := parseHash(n.String())
		if n.String() == noPassphrase {
			h, ok = nil, true
		}
		held, known := m.approvers[n.Key()]
		switch {
		case !ok:
			// The value is not repeated: it may be the passphrase itself.
			n.Fail(engine.Say("policy.bad_hash"))
		case m.file.Layer == Project:
			m.ignore(n, engine.Say("policy.project_approver"))
		case known:
			m.ignore(n, i18n.Msg("policy.held_approver", i18n.Arg("place", held.origin.String())))
		default:
			m.approvers[n.Key()] = approver{h, m.at(n)}
		}
	}
}

// approverNamed returns the approver that a ceiling names. A project cannot take
// a question away from the person.
func (m *merger) approverNamed(n *document.Node) string {
	switch {
	case m.file.Layer == Project:
		m.ignore(n, engine.Say("policy.project_approver"))
		return ""
	case m.staged:
		return n.String()
	case len(m.approvers) == 0:
		n.Fail(engine.Say("policy.no_approvers"))
		return ""
	}
	return n.OneOf(sortedKeys(m.approvers)...)
}
