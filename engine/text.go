package engine

import (
	"maps"
	"slices"
	"strconv"
)

// Key names a message, as "area.name".
type Key string

// Text is something to show a person, not yet in any one language. Exactly one
// of Key, Words, Forms and Items is set; the zero Text is empty.
type Text struct {
	Key   Key               `json:"key,omitempty"`
	Words string            `json:"words,omitempty"`
	Forms map[string]string `json:"forms,omitempty"`
	Items []Text            `json:"items,omitempty"`
	// Args fill the {name} placeholders of a message or an authored form.
	Args map[string]Text `json:"args,omitempty"`
}

// Say returns the message with the given key.
func Say(key Key) Text { return Text{Key: key} }

// Verbatim returns words from outside, which are the same in every language.
func Verbatim(words string) Text { return Text{Words: words} }

// Authored returns wording that its author gave by language tag.
func Authored(forms map[string]string) Text { return Text{Forms: forms} }

// List returns the items, to be joined as the language joins a list.
func List(items ...Text) Text { return Text{Items: items} }

// Count returns a whole number. As the argument "n" it picks a message's plural.
func Count(n int) Text { return Verbatim(strconv.Itoa(n)) }

// With returns a copy of t whose placeholder {name} is filled by value.
func (t Text) With(name string, value Text) Text {
	args := make(map[string]Text, len(t.Args)+1)
	maps.Copy(args, t.Args)
	args[name] = value
	t.Args = args
	return t
}

// IsZero reports whether t says nothing.
func (t Text) IsZero() bool {
	return t.Key == "" && t.Words == "" && len(t.Forms) == 0 && len(t.Items) == 0
}

// Wordings lists the words of t, or each form that its author gave, in the order of their language tags.
func (t Text) Wordings() []string {
	if t.Words != "" {
		return []string{t.Words}
	}
	var all []string
	for _, tag := range slices.Sorted(maps.Keys(t.Forms)) {
		all = append(all, t.Forms[tag])
	}
	return all
}

// canonical returns a string that tells different texts apart.
func (t Text) canonical() string {
	s := string(t.Key) + t.Words
	if len(t.Forms)+len(t.Items)+len(t.Args) == 0 {
		return s
	}
	for _, tag := range slices.Sorted(maps.Keys(t.Forms)) {
		s += t.Forms[tag]
	}
	for _, item := range t.Items {
		s += item.canonical()
	}
	for _, name := range slices.Sorted(maps.Keys(t.Args)) {
		s += "|" + t.Args[name].canonical()
	}
	return s
}

// Equal reports whether two texts say the same in every language.
func (t Text) Equal(other Text) bool { return t.canonical() == other.canonical() }
