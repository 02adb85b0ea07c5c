package workspace

import (
	"cmp"
	"context"
	"strings"
)

// Remotes is what a repository's settings say of where a push goes.
type Remotes struct {
	// Branch is the one that is checked out; "" if there is none, or git did not say.
	Branch   string
	settings map[string]string
	urls     map[string][]string
}

// A Destination is where a push goes. URL is empty unless Remote is a name in the settings.
type Destination struct {
	Remote, URL string
	Branches    []string
}

// LoadRemotes reads the repository at root. What git does not tell is left unknown.
func LoadRemotes(root string) *Remotes {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	r := &Remotes{settings: map[string]string{}, urls: map[string][]string{}}
	head, _ := git(ctx, root, "symbolic-ref", "--quiet", "HEAD")
	r.Branch = strings.TrimPrefix(strings.TrimSpace(head), "refs/heads/")
	settings, _ := git(ctx, root, "config", "-z", "--get-regexp", `^(remote|branch|push)\.`)
	for record := range records(settings) {
		key, value, _ := strings.Cut(record, "\n")
		r.settings[key] = value
	}
	// Unlike the settings, this list has the addresses as they are rewritten.
	remotes, _ := git(ctx, root, "remote", "--verbose")
	for line := range strings.Lines(remotes) {
		if entry, ok := strings.CutSuffix(strings.TrimSpace(line), " (push)"); ok {
			name, url, _ := strings.Cut(entry, "\t")
			r.urls[name] = append(r.urls[name], url)
		}
	}
	return r
}

// Destination resolves the operands of git push. It reports false if the branches cannot be told.
func (r *Remotes) Destination(operands []string) (to Destination, ok bool) {
	branch := "branch." + r.Branch
	to.Remote = cmp.Or(r.settings[branch+".pushremote"], r.settings["remote.pushdefault"], r.settings[branch+".remote"], "origin")
	if len(operands) > 0 {
		to.Remote, operands = operands[0], operands[1:]
	}
	to.URL = strings.Join(r.urls[to.Remote], ", ")
	mode, remote := r.settings["push.default"], "remote."+to.Remote
	if r.settings[remote+".push"] != "" || r.settings[remote+".mirror"] != "" || len(operands) == 0 && mode == "matching" {
		return to, false
	}
	if len(operands) == 0 {
		operands = []string{r.Branch}
	}
	for _, refspec := range operands {
		source, name, named := strings.Cut(refspec, ":")
		switch source = strings.TrimPrefix(source, "refs/heads/"); {
		case named:
		case source == "HEAD" || source == "@":
			name = r.Branch
		case mode == "upstream" || mode == "tracking":
			name = cmp.Or(r.settings["branch."+source+".merge"], source)
		default:
			name = source
		}
		if name == "" {
			return to, false
		}
		to.Branches = append(to.Branches, strings.TrimPrefix(name, "refs/heads/"))
	}
	return to, true
}
