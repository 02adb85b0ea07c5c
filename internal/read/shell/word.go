package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// placeholder stands for an unresolved value in text that is read again.
const placeholder = script.Placeholder

// A word is one argument after expansion.
type word struct {
	text string
	// open means that a part is unresolved; text then shows that part as it was written.
	open bool
	// reread is the text of an open word with a placeholder for each unresolved part.
	reread string
	// under is set for an open word that names something in or below this absolute path.
	under string
	// program is what an open word runs, if it is a choice of tool such as ${PYTHON:-python3}.
	program    string
	stamp      bool // only a date or a random value is unresolved
	secret     bool
	downloaded bool
	visible    bool    // it comes from a listing that leaves hidden files out
	guessed    bool    // it is the value of TMPDIR, which may be unset
	among      *stream // it is one of the files that this names
	piped      *stream // the output behind <(…)
}

func unresolved(written string) word { return word{text: written, open: true, reread: placeholder} }

// somewhereUnder returns a word for any of the files in or below a path.
func somewhereUnder(path string) word {
	w := unresolved(path + "/…")
	w.under = path
	return w
}

// script returns the word as text for a shell or another language to read.
func (w word) script() string {
	if w.open {
		return w.reread
	}
	return w.text
}

// with returns a word for a part of w's text.
func (w word) with(text string) word {
	if text != w.text {
		w.under, w.program, w.piped, w.among = "", "", nil, nil
		if w.open {
			prefix := strings.TrimSuffix(w.text, text)
			w.reread = strings.TrimPrefix(w.reread, prefix)
		}
	}
	w.text = text
	return w
}

func literals(texts []string) []word {
	words := make([]word, len(texts))
	for i, text := range texts {
		words[i] = literal(text)
	}
	return words
}

// literal returns a word for text, which is open if an earlier reading left a placeholder in it.
func literal(text string) word {
	if strings.Contains(text, placeholder) {
		return word{text: strings.ReplaceAll(text, placeholder, "…"), open: true, reread: text}
	}
	return word{text: text}
}

func texts(words []word) []string {
	list := make([]string, len(words))
	for i, w := range words {
		list[i] = w.text
	}
	return list
}

// joined returns the words as one, with spaces between them.
func joined(words []word) word {
	if len(words) == 1 {
		return words[0]
	}
	var all word
	scripts := make([]string, len(words))
	for i, w := range words {
		scripts[i] = w.script()
		all.open, all.secret, all.downloaded = all.open || w.open, all.secret || w.secret, all.downloaded || w.downloaded
	}
	all.text, all.reread = strings.Join(texts(words), " "), strings.Join(scripts, " ")
	return all
}

// containsAny reports whether text holds one of the space-separated parts.
func containsAny(text, parts string) bool {
	return slices.ContainsFunc(strings.Fields(parts), func(part string) bool { return strings.Contains(text, part) })
}
