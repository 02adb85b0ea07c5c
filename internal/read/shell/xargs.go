package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

func (c *call) xargs() {
	argv := c.tail()
	if len(argv) == 0 {
		return
	}
	in := c.scope.stdin
	if files := c.values("-a|--arg-file"); len(files) > 0 {
		in = c.cat(files)
	}
	mark, split := "", unquotedFields
	if c.has("-i|--replace") {
		mark = "{}"
	}
	if marks := c.values("-I|-J|-i|--replace"); len(marks) > 0 {
		mark = marks[0].text
	}
	if mark != "" || c.has("-0|--null|-d|--delimiter") {
		split = lines
	}
	c.fanOut(argv, mark, func() []word {
		if items, ok := c.items(in, split); ok {
			return items
		}
		item := unresolved("…")
		item.downloaded = in.downloaded
		return []word{item}
	})
}

// unquotedFields splits as xargs does, but leaves text with quotes in it unresolved.
func unquotedFields(text string) []string {
	if strings.ContainsAny(text, `'"\`) {
		return []string{placeholder}
	}
	return strings.Fields(text)
}

// parallel reads GNU parallel, whose template is a shell command.
func (c *call) parallel() {
	argv := c.tail()
	items, ok := c.items(c.scope.stdin, lines)
	if at := slices.IndexFunc(argv, func(w word) bool { return w.text == ":::" }); at >= 0 {
		argv, items, ok = argv[:at], argv[at+1:], true
	}
	if !ok {
		items = []word{unresolved("…")}
	}
	template := joined(argv).script()
	for _, item := range c.disk.representatives(items, c.scope.dir) {
		sc := c.scope.branch()
		sc.set("item", item)
		switch {
		case len(argv) == 0:
			c.shellText(item, sc)
		case strings.Contains(template, "{}"):
			c.source(strings.ReplaceAll(template, "{}", `"$item"`), sc)
		default:
			c.source(template+` "$item"`, sc)
		}
	}
}

// fanOut reads a command that is run on a list of items. They take the place of mark, or go at the end if mark is "".
func (c *call) fanOut(argv []word, mark string, list func() []word) {
	sc := c.scope.branch()
	sc.stdin = stream{}
	isMarked := func(w word) bool { return mark != "" && strings.Contains(w.text, mark) }
	switch at := slices.IndexFunc(argv, isMarked); {
	case knowledge.Classify("names/programs", programName(argv[0].text)) == "looks":
		// Listing the items could be slow, and would change nothing.
		items := unresolved("…")
		items.among = &stream{names: list}
		c.out = c.exec(append(slices.Clip(argv), items), sc)
	case mark == "":
		c.out = c.exec(slices.Concat(argv, orNothing(list())), sc)
	case at == len(argv)-1 && argv[at].text == mark && !knowledge.Fits("mv|cp|ln|*sh", programName(argv[0].text)):
		c.out = c.exec(slices.Concat(argv[:at], orNothing(list())), sc)
	default:
		for _, item := range c.disk.representatives(list(), sc.dir) {
			c.exec(substitute(argv, mark, item), sc)
		}
	}
}

func orNothing(items []word) []word {
	if len(items) == 0 {
		return []word{{text: nothing}}
	}
	return items
}

func substitute(argv []word, mark string, item word) []word {
	argv = slices.Clone(argv)
	for i, w := range argv {
		if w.text == mark {
			argv[i] = item
		} else if strings.Contains(w.text, mark) {
			argv[i] = word{
				text: strings.ReplaceAll(w.text, mark, item.text), open: w.open || item.open,
				reread: strings.ReplaceAll(w.script(), mark, item.script()), downloaded: w.downloaded || item.downloaded,
			}
		}
	}
	return argv
}
