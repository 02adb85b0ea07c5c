package shell

import (
	"slices"
	"strings"
)

// A stream is what can be told of a command's output. The zero value is a terminal or nothing.
type stream struct {
	fed   bool // a pipe or a redirection supplies it
	known bool // text is all of it
	text  string
	files []string      // it is these files, one after another
	names func() []word // it names these files, or some of them; worked out only if needed
	// sparse means that lines were dropped or cut, so that text and files hold more than it does.
	sparse     bool
	downloaded bool
	secret     bool
	exposed    []*exposure
	from       lineage
	stamp      bool // a date or a random value, as used in the names of new files
}

func exactly(text string) stream { return stream{known: true, text: text} }

// tainted returns unknown output that was made from s.
func (s stream) tainted() stream {
	return stream{downloaded: s.downloaded, secret: s.secret, exposed: s.exposed, from: s.from}
}

func (s stream) silent() bool { return s.known && s.text == "" && !s.secret }

// concat joins the outputs of commands that run one after another. It uses up parts.
func concat(parts []stream) stream {
	spoken := slices.DeleteFunc(parts, stream.silent)
	if len(spoken) == 1 {
		return spoken[0]
	}
	var text strings.Builder
	all := stream{known: true, from: lineage{mixed: len(spoken) > 1}}
	for _, part := range spoken {
		all.known = all.known && part.known && !part.sparse && text.Len() < maxScript
		all.downloaded, all.secret = all.downloaded || part.downloaded, all.secret || part.secret
		all.from, all.exposed = all.from.and(part.from), append(all.exposed, part.exposed...)
		if all.known {
			text.WriteString(part.text)
		}
	}
	if all.known {
		all.text = text.String()
	}
	return all
}

// contents returns all the text of a stream, if it can be known.
func (r *reader) contents(s stream) (string, bool) {
	if s.sparse {
		return "", false
	}
	return r.superset(s)
}

// superset returns text that holds every line of a stream, and perhaps more.
func (r *reader) superset(s stream) (string, bool) {
	if s.known || len(s.files) == 0 {
		return s.text, s.known
	}
	var all strings.Builder
	for _, path := range s.files {
		text, ok := r.disk.read(path)
		if !ok || len(r.disk.revisions[path]) > 0 {
			return "", false
		}
		all.WriteString(text)
	}
	return all.String(), true
}

// items returns the words that xargs, or a loop around read, would take from a stream.
func (r *reader) items(s stream, split func(string) []string) ([]word, bool) {
	if s.names != nil {
		return s.names(), true
	}
	text, ok := r.superset(s)
	if !ok {
		return nil, false
	}
	return literals(split(text)), true
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == 0 })
}
