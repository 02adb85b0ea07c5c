package shell

import (
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/internal/format/bash"
)

func FuzzQuote(f *testing.F) {
	f.Add("A=1", "it's $(x) *")
	f.Add("if", "")
	f.Add("~", "a\nb {c,d} 日本語")
	env := Env{Dir: f.TempDir()}
	f.Fuzz(func(t *testing.T, program, arg string) {
		argv := []string{program, arg}
		text := Quote(argv)
		file, err := bash.Parse(text)
		if err != nil || strings.ContainsAny(text, "\x00\r") || strings.Contains(text, placeholder) {
			t.Skip("not text that a shell takes as it is")
		}
		call, ok := file.Stmts[0].Cmd.(*syntax.CallExpr)
		if !ok {
			t.Skip("a declaration such as export")
		}
		r := newReader(text, env)
		if got := texts(r.fields(call.Args, r.rootScope())); !slices.Equal(got, argv) {
			t.Errorf("%q reads back as %q", text, got)
		}
	})
}

func TestACutLeavesNoPartOfASecret(t *testing.T) {
	reading := Read("acme "+strings.Repeat("a", 100)+" --password Zq7xK9wPl4mNZq7xK9wPl4mN", Env{Dir: t.TempDir()})
	if target := reading.Actions[0].Target; strings.Contains(target, "Zq7") {
		t.Errorf("%s", target)
	}
}
