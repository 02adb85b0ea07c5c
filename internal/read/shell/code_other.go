package shell

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

var (
	quotedText   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'`) })
	statementEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[;\n]`) })
	commentLine  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^\s*(#|//|-- |/?\*).*`) })
)

// guessAtFiles reads code in a language whose calls are not known. A statement that has a word for deleting, or in
// inline code for writing, is taken to do that to each file that it names in quotes, or as a word if strings are bare.
func (c *call) guessAtFiles(code string, inline, bare bool) {
	for _, statement := range statementEnd().Split(commentLine().ReplaceAllString(code, ""), -1) {
		unquoted, names := quotedText().ReplaceAllString(statement, " "), quotedText().FindAllString(statement, -1)
		var classes []string
		for _, part := range nameParts(unquoted) {
			classes = append(classes, knowledge.Classify("calls/words", part))
		}
		deletes, writes := slices.Contains(classes, "delete"), inline && slices.Contains(classes, "write")
		if bare {
			words := strings.FieldsFunc(strings.ReplaceAll(unquoted, "{*}", ""), func(r rune) bool { return strings.ContainsRune(" \t\r{}[]", r) })
			names, writes = append(names, words...), slices.Contains(words, "open") && (slices.Contains(words, "w") || slices.Contains(words, "w+"))
		}
		if !deletes && !writes {
			continue
		}
		for _, w := range c.existing(names) {
			if deletes {
				c.remove([]word{w})
			} else if !c.disk.isDir(c.locate(w, true)) {
				c.write(w, stream{})
			}
		}
	}
}

// existing returns the files that some strings name, as paths or as patterns.
func (c *call) existing(names []string) (files []word) {
	for _, name := range names {
		matches := []string{c.disk.expandHome(strings.Trim(name, `"'`))}
		if dir := c.locate(literal("."), true); dir != "" && strings.Contains(name, "*") {
			matches = c.disk.glob(dir, &syntax.Word{Parts: []syntax.WordPart{&syntax.Lit{Value: matches[0]}}}, false)
		}
		for _, match := range matches {
			if path := c.locate(literal(match), true); c.spend(entryCost) && match != "" && path != "" && c.disk.exists(path) {
				files = append(files, literal(match))
			}
		}
	}
	return files
}
