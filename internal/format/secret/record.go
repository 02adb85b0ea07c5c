package secret

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
)

const (
	// A shorter secret would match ordinary words wherever it was looked for.
	shortestSecret = 4
	// identifiers name the fields that are random by design, and are looked up or compared.
	identifiers = "session cwd dir binding arguments"
)

// A Masker hides the secrets in one record. A secret that a whole command or sentence
// gives away is also hidden in the parts of it, where nothing shows that it is one.
type Masker struct {
	secrets  *strings.Replacer
	done     map[string]string
	abridges bool
	key      Key
}

// ForStorage returns a masker that knows the secrets in some texts, and keeps only a size and a sealed digest of a body.
func ForStorage(key Key, wholes ...string) *Masker {
	secrets := map[string]string{}
	for _, whole := range slices.Compact(wholes) {
		search(whole).collect(secrets)
	}
	return &Masker{secrets: replacerOf(secrets), done: map[string]string{}, abridges: true, key: key}
}

// ForQuestion returns a masker for what a person is asked to approve, which leaves all that the command runs in sight.
func ForQuestion(command string) *Masker {
	f, secrets := searchCommand(command), map[string]string{}
	f.collect(secrets)
	shown := f.masked()
	// A password such as "postgres" may also be the name of what the command acts on.
	maps.DeleteFunc(secrets, func(secret, _ string) bool {
		return (!strings.ContainsAny(secret, digits) || strings.ContainsAny(secret, " ;|")) && strings.Contains(shown, secret)
	})
	m := &Masker{secrets: replacerOf(secrets)}
	m.done = map[string]string{command: m.secrets.Replace(shown)}
	return m
}

func (f *finder) collect(secrets map[string]string) {
	for _, s := range slices.Concat(f.spans, f.merged()) {
		if secret := f.at(s); len(secret) >= shortestSecret {
			// The engine folds the case of a target in the names that it derives, and a shell drops quotes.
			for _, form := range []string{secret, strings.ToLower(secret), strings.Map(withoutQuoting, secret)} {
				if len(form) >= shortestSecret {
					secrets[form] = Hidden
				}
			}
		}
	}
}

func withoutQuoting(r rune) rune {
	if strings.ContainsRune(`\'"`, r) {
		return -1
	}
	return r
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

// Text masks one text of the record.
func (m *Masker) Text(s string) string {
	masked, known := m.done[s]
	if !known {
		if masked = s; m.abridges {
			masked = m.key.abridge(s)
		}
		masked = m.secrets.Replace(Mask(masked))
		m.done[s] = masked
	}
	return masked
}

// Names returns a function that rewrites the names which were derived from the texts
// masked so far, perhaps in lower case, to those that the masked texts give.
func (m *Masker) Names() func(string) string {
	changes, exact := map[string]string{}, map[string]string{}
	for plain, masked := range m.done {
		if plain != masked {
			changes[strings.ToLower(strings.TrimSpace(plain))], exact[plain] = strings.ToLower(strings.TrimSpace(masked)), masked
		}
	}
	maps.Copy(changes, exact)
	return replacerOf(changes).Replace
}

// Copy returns a deep copy of value with every plain string masked. It goes by
// reflection so that a field added to an action cannot be overlooked. Named string
// types, such as domains and message keys, are the Gate's own words.
func Copy[T any](m *Masker, value T) T {
	m.walk(reflect.ValueOf(&value).Elem(), "")
	return value
}

func (m *Masker) walk(v reflect.Value, field string) {
	if !v.CanSet() || v.IsZero() {
		return
	}
	switch v.Kind() {
	case reflect.String:
		switch {
		case v.Type() != reflect.TypeFor[string]():
		case listed(identifiers, strings.ToLower(field)):
			v.SetString(MaskName(v.String()))
		default:
			v.SetString(m.Text(v.String()))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			// Most fields are empty, and finding one's name is slow.
			if inner := v.Field(i); !inner.IsZero() {
				m.walk(inner, v.Type().Field(i).Name)
			}
		}
	case reflect.Pointer:
		v.Set(m.copyOf(v.Elem(), field).Addr())
	case reflect.Interface:
		v.Set(m.copyOf(v.Elem(), field))
	case reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			m.walk(v.Index(i), field)
		}
	case reflect.Map:
		clone := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			// Only decoded JSON has its fields in a map.
			if field = ""; value.Kind() == reflect.Interface {
				field = key.String()
			}
			clone.SetMapIndex(key, m.copyOf(value, field))
		}
		v.Set(clone)
	}
}

func (m *Masker) copyOf(v reflect.Value, field string) reflect.Value {
	clone := reflect.New(v.Type()).Elem()
	clone.Set(v)
	m.walk(clone, field)
	return clone
}
