package shell

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/format/bash"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// A revision is what can be told of an edit, in case a later step runs the file.
type revision struct {
	// text replaces what fits pattern. With no pattern, it is put somewhere in the file.
	pattern, text string
	extended      bool
	// script names the manifest's script that text becomes, if that is known.
	script string
}

// maxRevisions bounds the edits of one file that are followed.
const maxRevisions = 256

func (d *disk) revise(path string, changes ...revision) {
	if path != "" && len(changes) > 0 {
		d.revisions[path] = append(d.revisions[path], changes...)
	}
}

// patched notes the lines that a patch adds to a file. If they are not a whole script, each counts by itself.
func (c *call) patched(w word, added string) {
	if w.text == "" || added == "" || !c.spend(entryCost+len(added)) {
		return
	}
	pieces := []string{added}
	if knowledge.Fits("|.sh|.bash|.zsh", filepath.Ext(w.text)) && !parses(added) {
		pieces = lines(added)
	}
	for _, piece := range pieces {
		c.disk.revise(c.locate(w, true), revision{text: piece})
	}
}

// revised returns a file's text with the substitutions of earlier steps, and what else they put in it.
// Where they apply is not worked out, so the text as it was must be read as well.
func (c *call) revised(path, text string) (now string, added []revision) {
	changes := c.disk.revisions[path]
	if len(changes) > maxRevisions {
		c.unseen(stream{})
		return text, nil
	}
	for _, r := range changes {
		var re *regexp.Regexp
		if r.pattern != "" {
			re = compile(r.pattern, r.extended)
		}
		// At worst, every byte is replaced.
		if re == nil || len(text)*(len(r.text)+1) > 16*maxScript || !c.spend(4*len(text)) {
			added = append(added, r)
			continue
		}
		template := references().ReplaceAllStringFunc(r.text, asTemplate)
		var out strings.Builder
		for line := range strings.SplitSeq(text, "\n") {
			out.WriteString(re.ReplaceAllString(line, template) + "\n")
		}
		if changed := strings.TrimSuffix(out.String(), "\n"); changed != text {
			text = changed
		} else if strings.Contains(r.pattern, `\`) {
			added = append(added, r) // the dialects may disagree
		}
	}
	return text, added
}

var references = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\.|[&$]`) })

// asTemplate turns one of sed's references or escapes into package regexp's.
func asTemplate(mark string) string {
	switch last := mark[len(mark)-1:]; {
	case mark == "&":
		return "${0}"
	case last == "$":
		return "$$"
	case last >= "0" && last <= "9":
		return "${" + last + "}"
	case last == "n" || last == "t":
		return script.Unescape(mark)
	}
	return mark[1:]
}

// revisedScripts returns the other texts that a script may have by now.
func (c *call) revisedScripts(path, text string, lang script.Language) (versions []string) {
	now, added := c.revised(path, text)
	if now != text {
		versions = append(versions, now)
	}
	for _, r := range added {
		versions = append(versions, r.text)
	}
	return slices.DeleteFunc(versions, func(version string) bool { return lang == script.Shell && !parses(version) })
}

func parses(text string) bool {
	_, err := bash.Parse(text)
	return err == nil
}

// cutSubstitution takes s/PATTERN/TEXT/FLAGS from the front of a script.
func cutSubstitution(program string) (r revision, rest string, ok bool) {
	if len(program) < len("s///") || program[0] != 's' || script.IsNameByte(program[1]) || program[1] == ' ' || program[1] == '\\' {
		return r, "", false
	}
	delimiter, body := program[1], program[2:]
	second := script.SkipDelimited(body, delimiter)
	rest = script.SkipDelimited(second, delimiter)
	if second == "" {
		return r, "", false
	}
	r.pattern = strings.ReplaceAll(body[:len(body)-len(second)-1], `\`+string(delimiter), regexp.QuoteMeta(string(delimiter)))
	r.text = second[:len(second)-len(rest)-1]
	return r, strings.TrimLeft(rest, "gpiImM0123456789"), true
}

// substitutionsIn finds the substitutions of a Perl one-liner.
func substitutionsIn(code string) (changes []revision) {
	for i := 0; i < len(code); i++ {
		if i > 0 && script.IsNameByte(code[i-1]) {
			continue
		}
		if r, rest, ok := cutSubstitution(code[i:]); ok {
			r.extended = true
			changes, i = append(changes, r), len(code)-len(rest)-1
		}
	}
	return changes
}

// stringsIn takes each string of a program as something that it may put in a file.
// One that is assigned to x.NAME or x["NAME"] can only be the script of that name.
func stringsIn(tokens []script.Token) (changes []revision) {
	for i, t := range tokens {
		if t.Class != script.Quoted || !strings.ContainsAny(t.Text, " /") {
			continue
		}
		r := revision{text: t.Text}
		if i > 1 && tokens[i-1].Is("=") && tokens[i-2].Is("*.*") {
			r.script = tokens[i-2].Text[strings.LastIndexByte(tokens[i-2].Text, '.')+1:]
		} else if i > 2 && tokens[i-1].Is("=") && tokens[i-2].Is("]") && tokens[i-3].Class == script.Quoted {
			r.script = tokens[i-3].Text
		}
		changes = append(changes, r)
	}
	return changes
}

// setScripts reads "npm pkg set scripts.NAME=COMMAND…", and the forms that give the two apart.
func (c *call) setScripts(args []word) {
	path := c.nearestPath(true, c.manifest())
	if path == "" {
		path = c.locate(word{text: c.manifest()}, true)
	}
	if len(args) == 2 && !strings.Contains(args[0].text, "=") {
		c.disk.revise(path, revision{script: strings.TrimPrefix(args[0].text, "scripts."), text: args[1].script()})
		return
	}
	for _, arg := range args {
		key, value, _ := strings.Cut(arg.script(), "=")
		switch name, isScript := strings.CutPrefix(key, "scripts"); {
		case isScript && c.has("--json"):
			c.disk.revise(path, stringsIn(script.Tokenize(value, script.JS))...)
		case isScript:
			c.disk.revise(path, revision{script: strings.Trim(name, `.[]"'`), text: value})
		}
	}
}
