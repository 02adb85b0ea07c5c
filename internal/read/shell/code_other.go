package shell

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

var (
	quotedText   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'`) })
	statementEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[;\n]`) })
)

// guessAtFiles reads code in a language whose calls are not known. A statement that has a word for deleting or
// writing is taken to do that to each file that it names in quotes.
func (c *call) guessAtFiles(code string) {
	for _, statement := range statementEnd().Split(code, -1) {
		var classes []string
		for _, part := range nameParts(quotedText().ReplaceAllString(statement, " ")) {
			classes = append(classes, knowledge.Classify("calls/words", part))
		}
		deletes, writes := slices.Contains(classes, "delete"), slices.Contains(classes, "write")
		for _, quoted := range quotedText().FindAllString(statement, -1) {
			w := literal(c.disk.expandHome(strings.Trim(quoted, `"'`)))
			switch path := c.locate(w, true); {
			case !deletes && !writes, !c.spend(entryCost), w.text == "", path == "", !c.disk.exists(path):
			case deletes:
				c.remove([]word{w})
			case !c.disk.isDir(path):
				c.write(w, stream{})
			}
		}
	}
}
