package journal

import (
	"cmp"
	"crypto/sha256"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/internal/shell"
)

const (
	hidden = "***"
	// A shorter secret would match ordinary words wherever it was looked for.
	shortestSecret = 4
)

// digest stands for names that are only ever looked up, and may hold a secret.
func digest(names ...string) []byte {
	h := sha256.New()
	for _, name := range names {
		h.Write([]byte(strconv.Itoa(len(name)) + ":" + name))
	}
	return h.Sum(nil)[:16]
}

// masker hides the secrets in one record. A secret that the whole command gives
// away is also hidden in the parts of it, where nothing shows that it is one.
type masker struct {
	secrets *strings.Replacer
	done    map[string]string
}

func newMasker(wholes ...string) *masker {
	m := &masker{done: map[string]string{}}
	secrets := map[string]string{}
	for _, whole := range slices.Compact(wholes) {
		m.done[whole] = shell.Mask(whole)
		for _, secret := range secretsIn(whole, m.done[whole]) {
			// The engine folds the case of a target in the names that it derives.
			secrets[secret], secrets[strings.ToLower(secret)] = hidden, hidden
		}
	}
	m.secrets = replacerOf(secrets)
	for whole, masked := range m.done {
		m.done[whole] = m.secrets.Replace(masked)
	}
	return m
}

// replacerOf prefers the longest match.
func replacerOf(replacements map[string]string) *strings.Replacer {
	var pairs []string
	longestFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) }
	for _, old := range slices.SortedFunc(maps.Keys(replacements), longestFirst) {
		pairs = append(pairs, old, replacements[old])
	}
	return strings.NewReplacer(pairs...)
}

// secretsIn finds what masking takes out of a text, by lining the two up.
func secretsIn(whole, masked string) []string {
	var secrets []string
	kept := strings.Split(masked, hidden)
	rest := strings.TrimPrefix(whole, kept[0])
	for i, next := range kept[1:] {
		secret, after, _ := strings.Cut(rest, next)
		if last := i == len(kept)-2; last {
			secret = strings.TrimSuffix(rest, next)
		}
		if rest = after; len(secret) >= shortestSecret {
			secrets = append(secrets, secret)
		}
	}
	return secrets
}

func (m *masker) text(s string) string {
	masked, known := m.done[s]
	if !known {
		masked = m.secrets.Replace(shell.Mask(s))
		m.done[s] = masked
	}
	return masked
}

// names returns a function that rewrites the names which the engine derives from
// actions, to those that it derives from the actions masked so far.
func (m *masker) names() func(string) string {
	changes, exact := map[string]string{}, map[string]string{}
	for plain, masked := range m.done {
		if plain != masked {
			changes[strings.ToLower(strings.TrimSpace(plain))], exact[plain] = strings.ToLower(strings.TrimSpace(masked)), masked
		}
	}
	maps.Copy(changes, exact)
	return replacerOf(changes).Replace
}

// Mask returns a deep copy of value with its secrets masked, including those that
// show only in the command that it goes with.
func Mask[T any](value T, command string) T { return mask(newMasker(command), value) }

// mask returns a deep copy of value with every plain string masked. It goes by
// reflection so that a field added to an action cannot be overlooked. Named string
// types, such as domains and message keys, are the Gate's own words.
func mask[T any](m *masker, value T) T {
	m.walk(reflect.ValueOf(&value).Elem())
	return value
}

func (m *masker) walk(v reflect.Value) {
	if !v.CanSet() || v.IsZero() {
		return
	}
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() {
			v.SetString(m.text(v.String()))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			m.walk(v.Field(i))
		}
	case reflect.Pointer:
		v.Set(m.copyOf(v.Elem()).Addr())
	case reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			m.walk(v.Index(i))
		}
	case reflect.Map:
		clone := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			clone.SetMapIndex(key, m.copyOf(value))
		}
		v.Set(clone)
	}
}

func (m *masker) copyOf(v reflect.Value) reflect.Value {
	clone := reflect.New(v.Type()).Elem()
	clone.Set(v)
	m.walk(clone)
	return clone
}
