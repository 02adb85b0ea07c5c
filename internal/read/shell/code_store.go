package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// replacesDataset reads a call that writes a data set over an old one, as df.write.mode("overwrite").parquet(PATH) does.
func (s *scanner) replacesDataset(c codeCall) bool {
	if !s.inline || s.serves || len(c.args) == 0 {
		return false
	}
	into, overwrite := s.classify("calls/datasets", c.method()), stringOf("overwrite")[0]
	if into == "" || !slices.Contains(slices.Concat(c.args...), overwrite) && !slices.Contains(s.Chain(c.at), overwrite) {
		return false
	}
	if w := s.path(c.args[0]); into == "path" && !strings.Contains(w.text, ":/") {
		s.remove([]word{w})
	} else {
		s.add(finding{kind: losesData, card: about("shellcard.calls", c.method())})
	}
	return true
}

// emptiedQueues notes code that names a library of job queues and then one of the methods that drop the jobs.
func (s *scanner) emptiedQueues() {
	named := false
	for i, t := range s.Tokens {
		if t.Class != script.Identifier && t.Class != script.Quoted || strings.Contains(t.Text, " ") {
			continue
		}
		named = named || s.classify("calls/queues", t.Text) == "queue"
		method := t.Text[strings.LastIndexAny(t.Text, ".:")+1:]
		isMethod := t.Class == script.Identifier && (method != t.Text || i > 0 && s.Tokens[i-1].Is(":"))
		if named && isMethod && s.classify("calls/queues", method) == "empty" {
			s.add(finding{kind: losesData, card: about("shellcard.calls", strings.TrimPrefix(t.Text, "."))})
			return
		}
	}
}
