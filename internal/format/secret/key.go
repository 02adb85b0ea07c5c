package secret

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
)

// A Key seals digests. Anyone can test guesses at a password against a plain digest of a text that
// holds it; against a sealed one, only the key's holder can. The zero Key leaves a digest as it is.
type Key string

// SealBytes returns the sealed form of a digest of up to 32 bytes, which is just as long.
func (k Key) SealBytes(digest []byte) []byte {
	if k == "" {
		return digest
	}
	mac := hmac.New(sha256.New, []byte(k))
	mac.Write(digest)
	return mac.Sum(nil)[:min(len(digest), sha256.Size)]
}

// Seal is [Key.SealBytes] for a digest in hexadecimal. Any other text stays as it is.
func (k Key) Seal(digest string) string {
	raw, err := hex.DecodeString(digest)
	if err != nil {
		return digest
	}
	return hex.EncodeToString(k.SealBytes(raw))
}
