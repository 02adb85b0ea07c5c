package shell

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/patch"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// ReadPatch reads a patch file by file, as one operation.
func ReadPatch(files []patch.File, env Env) engine.Reading {
	const mostNamed = 8
	words := []string{"patch"}
	for _, f := range files[:min(len(files), mostNamed)] {
		words = append(words, f.Path)
	}
	if more := len(files) - mostNamed; more > 0 {
		words = append(words, fmt.Sprintf("(+%d)", more))
	}
	r := newReader(strings.Join(words, " "), env)
	if r.patchFiles(files, r.rootScope()); r.budget < 0 {
		r.steps = append(r.steps, tooComplex(r.command))
	}
	return r.reading()
}

// applyPatch reads the program apply_patch, which takes its patch as an argument or on standard input.
func (c *call) applyPatch() {
	in := c.scope.stdin
	if len(c.args) > 0 {
		in = stream{known: !c.args[0].open, text: c.args[0].text}
	}
	text, known := c.contents(in)
	files, err := patch.Parse(text)
	if !known || in.downloaded || err != nil {
		c.unseen(in)
		return
	}
	c.patchFiles(files, c.scope)
}

// patchFiles makes of each change the step that a file tool would, so that the same agreements hold.
func (r *reader) patchFiles(files []patch.File, sc *scope) {
	step := func(name string, w word) *call {
		c := r.newCall("", sc)
		c.step.text, c.step.program = name+" "+cmp.Or(c.locate(w, false), w.text), "file "+name
		return c
	}
	for _, f := range files {
		if r.budget < 0 {
			return
		}
		switch w := (word{text: r.disk.expandHome(f.Path)}); f.Op {
		case patch.Add:
			step("write", w).writeContent(w, f.Content())
		case patch.Delete:
			step("delete", w).remove([]word{w})
		case patch.Update:
			edit := step("edit", w)
			edit.edit(w)
			edit.patched(w, f.Content())
			if to := (word{text: r.disk.expandHome(f.MoveTo)}); f.MoveTo != "" {
				mv := step("write", to)
				mv.split = knowledge.Lookup("mv").Split(nil)
				mv.move(transfer{w, to})
			}
		}
	}
}
