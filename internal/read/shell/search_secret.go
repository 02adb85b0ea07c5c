package shell

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// mostSearched bounds the names looked at for secret files. The nearest folders come first, and that is where they are kept.
const mostSearched = 50_000

// matches returns what a search prints of some lines. A pattern that is not understood may match any.
func (c *call) matches(pattern word, all []string) []string {
	var expressions []*regexp.Regexp
	for text := range strings.SplitSeq(pattern.text, "\n") {
		re := c.searchExpression(text)
		if re == nil || !c.spend(entryCost*len(all)) {
			return all
		}
		expressions = append(expressions, re)
	}
	var printed []string
	for _, line := range all {
		var parts []string
		for _, re := range expressions {
			parts = append(parts, re.FindAllString(line, -1)...)
		}
		name, _, _ := strings.Cut(line, "=")
		onlyName := !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(name+"=", part) })
		hidesValue := c.has("-o|--only-matching") && onlyName && name != line
		if (len(parts) > 0) != c.has("-v|--invert-match") && !hidesValue {
			printed = append(printed, line)
		}
	}
	if len(printed) > 0 && c.has("-A|-B|-C|--context|--after-context|--before-context|-z") || c.has("--passthru") {
		return all
	}
	return printed
}

func (c *call) searchExpression(text string) *regexp.Regexp {
	extended := !knowledge.Fits("grep|ggrep|zgrep|git", c.name) || c.has("-E|-P|--extended-regexp|--perl-regexp")
	folds := c.has("-i|--ignore-case") || (c.name == "ag" || c.has("-S|--smart-case")) && text == strings.ToLower(text)
	if strings.Contains(text, placeholder) {
		return nil
	} else if c.name == "fgrep" || c.has("-F|--fixed-strings|-Q|--literal") {
		text, extended = regexp.QuoteMeta(text), true
	}
	re := compile(strings.NewReplacer(`\<`, `\b`, `\>`, `\b`).Replace(text), extended)
	if re == nil {
		return nil
	}
	switch text = "(?:" + re.String() + ")"; {
	case c.has("-x|--line-regexp"):
		text = "^" + text + "$"
	case c.has("-w|--word-regexp"):
		text = `(?:^|\W)` + text + `(?:\W|$)`
	}
	if folds {
		text = "(?i)" + text
	}
	return compile(text, true)
}

// findsNothingIn reports whether a file can be read now, and the search prints none of it.
func (c *call) findsNothingIn(pattern word, path string) bool {
	_, planned := c.disk.planned[path]
	text, ok := c.disk.readNow(path)
	return ok && !planned && !c.disk.unsettled() && len(c.disk.revisions[path]) == 0 && len(c.matches(pattern, lines(text))) == 0
}

// searchBelow notes the lines that a search through folders would print from the secret files in them.
func (c *call) searchBelow(pattern word, roots []word) {
	if c.scope.place != here {
		return
	}
	if len(roots) == 0 {
		roots = []word{{text: "."}}
	}
	for _, root := range roots {
		dir := c.locate(root, true)
		for _, path := range c.secretFilesIn(dir) {
			text, _ := c.disk.readNow(path)
			found := c.matches(pattern, lines(text))
			if len(found) == 0 || c.skipsByGit(path) {
				continue
			}
			name := c.disk.display(path)
			for i, line := range found {
				if !c.has("-h|--no-filename") {
					found[i] = strings.TrimSuffix(root.text, "/") + filepath.ToSlash(strings.TrimPrefix(path, dir)) + ":" + line
				}
			}
			c.expose(found, name, about("shellcard.secret_match", name))
		}
	}
}

// searchAmong is like searchBelow, for the files that find or xargs hands over. The empty pattern prints every line.
func (c *call) searchAmong(pattern word, files []word) {
	at := slices.IndexFunc(files, func(w word) bool { return w.among != nil })
	if at < 0 || c.scope.place != here {
		return
	}
	for _, path := range c.secretFilesIn(c.scope.dir) {
		found, _ := c.disk.readNow(path)
		printed := lines(found)
		if pattern.text != "" {
			printed = c.matches(pattern, printed)
		}
		isIt := func(w word) bool { return filepath.Base(w.text) == filepath.Base(path) && c.locate(w, false) == path }
		if name := c.disk.display(path); len(printed) > 0 && slices.ContainsFunc(files[at].among.names(), isIt) {
			c.expose(printed, name, about("shellcard.secret_file", name))
		}
	}
}

func (c *call) secretFilesIn(root string) (files []string) {
	if root == "" || !c.disk.isDir(root) {
		return nil
	}
	queue := []string{root}
	for seen := 0; len(queue) > 0 && seen < mostSearched; queue = queue[1:] {
		entries, _ := os.ReadDir(queue[0]) // What cannot be listed cannot be searched either.
		seen += len(entries)
		for _, entry := range entries {
			name := entry.Name()
			switch path := filepath.Join(queue[0], name); {
			case c.disk.gone[path]:
			case entry.IsDir():
				if name != ".git" && knowledge.Classify("names/output", name+"/") != "always" && c.searches(name, true) {
					queue = append(queue, path)
				}
			// Most files are source, which the long table of secret names need not be asked about.
			case name[0] != '.' && knowledge.Fits(".go|.js|.ts|.tsx|.jsx|.py|.rs|.c|.h|.java|.rb|.md|.css|.html|.png", filepath.Ext(name)):
			case isSecretPath(path) && c.searches(name, false):
				files = append(files, path)
			}
		}
	}
	return append(files, c.unsavedSecretsIn(queue)...)
}

// unsavedSecretsIn returns the secret files that git knows of in folders that were too many to look through.
func (c *call) unsavedSecretsIn(folders []string) (files []string) {
	if len(folders) == 0 || c.disk.git() == nil {
		return nil
	}
	for _, name := range slices.Concat(c.disk.git().Ignored(), c.disk.git().New()) {
		path := filepath.Join(c.disk.root, name)
		holds := func(dir string) bool { return strings.HasPrefix(path, dir+string(filepath.Separator)) }
		if isSecretPath(path) && c.searches(filepath.Base(path), false) && slices.ContainsFunc(folders, holds) {
			files = append(files, path)
		}
	}
	return files
}

// searches reports whether the flags let a search into a file or a folder of this name.
func (c *call) searches(name string, isDir bool) bool {
	fits := func(glob string) bool {
		patterns := []string{strings.TrimPrefix(strings.TrimSuffix(strings.TrimSuffix(glob, "/**"), "/"), "**/")}
		if before, rest, ok := strings.Cut(patterns[0], "{"); ok {
			choices, after, _ := strings.Cut(rest, "}")
			patterns = strings.Split(before+strings.ReplaceAll(choices, ",", after+","+before)+after, ",")
		}
		return slices.ContainsFunc(patterns, func(p string) bool { return matchText(filepath.Base(p), name) == yes })
	}
	wanted, unwanted := texts(c.values("--include")), texts(c.values("--exclude|--ignore"))
	if isDir {
		unwanted = texts(c.values("--exclude-dir|--ignore|--ignore-dir"))
	}
	for _, glob := range texts(c.values("-g|--glob|--iglob")) {
		if negated, ok := strings.CutPrefix(glob, "!"); ok {
			unwanted = append(unwanted, negated)
		} else {
			wanted = append(wanted, glob)
		}
	}
	for _, kind := range texts(c.values("-t|--type")) {
		wanted = append(wanted, "*."+strings.NewReplacer("yaml", "y*ml", "sh", "env").Replace(kind))
	}
	switch {
	case slices.ContainsFunc(unwanted, fits):
		return false
	case len(wanted) > 0 && !isDir:
		return slices.ContainsFunc(wanted, fits)
	}
	return name[0] != '.' || !knowledge.Fits("rg|ag", c.name) || c.has("--hidden|-.") || c.unrestricted() > 1
}

// unrestricted counts the filters that -u lifts: first what git ignores, then hidden files.
func (c *call) unrestricted() (n int) {
	for _, arg := range texts(c.args) {
		if arg == "--unrestricted" {
			n++
		} else if strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--") {
			n += strings.Count(arg, "u")
		}
	}
	if c.name == "ag" {
		return 2 * n
	}
	return n
}

// skipsByGit reports whether a search passes over a file because git ignores it, or does not track it.
func (c *call) skipsByGit(path string) bool {
	named := slices.ContainsFunc(texts(c.values("-g|--glob|--iglob")), func(glob string) bool { return !strings.HasPrefix(glob, "!") })
	if !knowledge.Fits("rg|ag|git", c.name) || named || c.unrestricted() > 0 || !c.disk.inProject(path) ||
		c.has("--no-ignore|--no-ignore-vcs|--skip-vcs-ignores|--no-index|--no-exclude-standard") || c.disk.git() == nil {
		return false
	}
	state := c.disk.git().State(c.disk.relative(path))
	return state == workspace.Ignored || state == workspace.Untracked && c.name == "git" && !c.has("--untracked")
}
