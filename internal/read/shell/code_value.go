package shell

import (
	"cmp"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// path works out an expression made of strings and of the usual functions that join them.
func (s *scanner) path(expr []script.Token) word {
	var parts []string
	separator, isGlob := "/", false
	value := s.Value(expr)
	if len(value) == 1 && value[0].Class == script.Quoted && strings.Contains(value[0].Text, placeholder) {
		w := unresolved(written(expr))
		w.reread = value[0].Text
		return w
	}
	for _, t := range value {
		switch {
		case t.Class == script.Quoted && !strings.Contains(t.Text, placeholder):
			s.spend(len(t.Text))
			parts = append(parts, t.Text)
		case t.Is("+|."):
			separator = ""
		case t.Is("*Path.home|*homedir|Dir.home|os.UserHomeDir"):
			parts = append(parts, "~")
		case t.Is("glob|Dir.glob"):
			isGlob = true
		case !t.Is("(|)|,|/|*Path|*path.join|*path.resolve|File.join|*path.Join|*expanduser|*abspath|*expand_path|str|\n"):
			return unresolved(written(expr))
		}
	}
	if len(parts) == 0 {
		return unresolved(cmp.Or(written(expr), "…"))
	}
	name := s.disk.expandHome(strings.Join(parts, separator))
	if isGlob {
		return somewhereUnder(s.locate(word{text: name[:strings.LastIndexByte(name, '/')+1] + "."}, true))
	}
	return word{text: name}
}

// textOrFile is text, for an expression that may read a file.
func (s *scanner) textOrFile(expr []script.Token) string {
	name := s.FileRead(expr)
	if name == "" {
		return s.Text(expr)
	}
	text, _ := s.disk.read(s.locate(literal(name), true))
	return text
}

func written(expr []script.Token) string { return shorten(script.Written(expr)) }
