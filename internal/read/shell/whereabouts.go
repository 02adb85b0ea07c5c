package shell

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// whereabouts returns cards that say where a step would act, as far as that can be looked up.
func (r *reader) whereabouts(s *step, gravest kind) []engine.Text {
	const mostLookedUp = 20
	if r.lookUps++; len(s.calls) == 0 || s.host != "" || r.lookUps > mostLookedUp {
		return nil
	}
	in := s.calls[len(s.calls)-1]
	c := &call{reader: r, scope: in.scope.child(), step: s, name: in.name(), args: in.argv[1:]}
	c.scope.dir, r.caller = in.dir, in
	defer func() { r.caller = nil }()
	switch {
	case c.name == "git" && (gravest == pushes || gravest == overwritesRemote):
		return c.pushCards(gravest == overwritesRemote)
	case gravest == changesData || gravest == losesData:
		return c.databaseCards()
	case c.name == "gh" || c.name == "glab":
		if root := c.repository(); root != "" && !slices.ContainsFunc(c.args, func(w word) bool { return strings.Contains(w.text, "/") }) {
			to, _ := c.remotesOf(root).Destination(nil)
			return cardIf("shellcard.in_repository", withoutUser(cmp.Or(c.setting("GH_REPO"), to.URL)))
		}
	}
	return c.accountCards()
}

func cardIf(key engine.Key, name string) []engine.Text {
	if name == "" {
		return nil
	}
	return []engine.Text{about(key, name)}
}

// withoutUser takes the user out of an address, since a token may stand there.
func withoutUser(address string) string {
	if scheme, rest, ok := strings.Cut(address, "://"); ok {
		return scheme + "://" + rest[strings.LastIndexByte(rest, '@')+1:]
	}
	return address
}

func (r *reader) remotesOf(root string) *workspace.Remotes {
	return remembered(r, "remotes", root, func() *workspace.Remotes { return workspace.LoadRemotes(root) })
}

func (c *call) pushCards(forced bool) (cards []engine.Text) {
	root, in := c.repository(), c.caller
	var operands []string
	for i, w := range c.args {
		if w.open || knowledge.Fits("--all|--mirror|--tags|--branches|--repo*|--prune", w.text) {
			return nil
		}
		if in.roles[i+1] == asOperand {
			operands = append(operands, strings.TrimPrefix(w.text, "+"))
		}
	}
	if root == "" || len(operands) == 0 {
		return nil
	}
	earlier := c.steps[:max(min(in.first, len(c.steps))-1, 0)]
	after := func(programs string) bool {
		return slices.ContainsFunc(earlier, func(s *step) bool { return knowledge.Fits(programs, s.program) && !s.effects().OnlyReads() })
	}
	switches := after("git checkout*|git switch*|git branch*|gh pr checkout*")
	to, ok := c.remotesOf(root).Destination(operands[1:])
	if !ok || after("git remote*|git config*") || switches && (len(operands) < 3 || slices.Contains(operands, "HEAD")) {
		return nil
	}
	remote, usual := withoutUser(to.Remote), workspace.DefaultBranch(root, to.Remote)
	if to.URL != "" {
		remote += " (" + withoutUser(to.URL) + ")"
	}
	key := engine.Key("shellcard.push_to")
	if slices.Contains(to.Branches, usual) {
		key = "shellcard.push_to_default"
	} else if usual != "" {
		key = "shellcard.push_to_other"
	}
	cards = append(cards, about(key, listed(to.Branches)).With("remote", engine.Verbatim(remote)))
	source := "HEAD"
	if len(operands) > 2 {
		source, _, _ = strings.Cut(operands[2], ":")
	}
	if len(to.Branches) > 1 || strings.HasPrefix(source, "-") {
		return cards
	}
	theirs := []string{"refs/remotes/" + to.Remote + "/" + to.Branches[0], "--not", source}
	if source == "" || slices.ContainsFunc(c.args, func(w word) bool { return knowledge.Fits("-d|--delete", w.text) }) {
		source, theirs = "", append(theirs[:2], "--exclude="+to.Remote+"/"+to.Branches[0], "--remotes")
	}
	if n, subjects, _ := workspace.Commits(root, theirs...); forced && n > 0 {
		cards = append(cards, commitsCard("shellcard.remote_commits", n, subjects))
	}
	// Only what the branch lacks is sent; a new branch lacks what the remote has nowhere.
	n, subjects, err := workspace.Commits(root, source, "--not", theirs[0])
	if err != nil {
		n, subjects, _ = workspace.Commits(root, source, "--not", "--remotes="+to.Remote)
	}
	if n > 0 {
		cards = append(cards, commitsCard("shellcard.push_commits", n, subjects))
	}
	if after("git commit*|git merge*|git rebase*|git cherry-pick*|git revert*|git pull*") {
		cards = append(cards, engine.Say("shellcard.push_more"))
	}
	return cards
}

func (c *call) databaseCards() []engine.Text {
	// A file is named by the command, and backups and queues have no settings that are known here.
	if knowledge.Fits("sqlite*|duckdb|litecli|restic|borg|kopia|dvc|bq|celery|kafka*|etcdctl|consul|rabbit*|wrangler|supabase|heroku|dbt",
		c.name) ||
		slices.ContainsFunc(c.step.findings, func(f finding) bool { return knowledge.Fits("shellcard.*_database", string(f.card.Key)) }) {
		return nil
	}
	sites := c.sites()
	switch {
	case len(sites) == 0 && c.caller.isClient():
		return []engine.Text{engine.Say("shellcard.default_database")}
	case len(sites) == 0, c.hasOtherSettings(), len(c.givenSites()) == 0 && slices.ContainsFunc(c.stageNames(), namesStage):
		return []engine.Text{engine.Say("shellcard.no_database")}
	case slices.ContainsFunc(sites, func(s site) bool { return !s.local }):
		return cardIf("shellcard.database", addressesOf(sites))
	}
	return cardIf("shellcard.local_database", addressesOf(sites))
}

// accountCards names the cluster or the cloud account, from the flags, the variables and the client's own settings.
func (c *call) accountCards() []engine.Text {
	flag := func(names string) string {
		for i, w := range c.args {
			if name, value, attached := strings.Cut(w.text, "="); knowledge.Fits(names, name) && (attached || i+1 < len(c.args)) {
				return cmp.Or(value, c.args[min(i+1, len(c.args)-1)].text)
			}
		}
		return ""
	}
	saved := func(path, pattern string) string {
		// An earlier step may choose another.
		if slices.ContainsFunc(c.steps, func(s *step) bool {
			return knowledge.Fits("kubectx*|* config*|* workspace*|*update-kubeconfig|*get-credentials*|az account*", s.program) &&
				!s.effects().OnlyReads()
		}) {
			return ""
		}
		text, _ := c.disk.readNow(c.locate(word{text: c.disk.expandHome(path)}, true))
		if match := regexp.MustCompile(`(?m)` + pattern).FindStringSubmatch(text); match != nil {
			return strings.Trim(match[1], `"' `+"\r")
		}
		return ""
	}
	switch knowledge.Classify("names/accounts", c.name) {
	case "cluster":
		config, _, _ := strings.Cut(cmp.Or(flag("--kubeconfig"), c.setting("KUBECONFIG"), "~/.kube/config"), string(os.PathListSeparator))
		return slices.Concat(
			cardIf("shellcard.cluster", cmp.Or(flag("--context|--kube-context|--server"), saved(config, `^current-context:(.*)`))),
			cardIf("shellcard.namespace", flag("-n|--namespace")))
	case "aws":
		profile := cmp.Or(flag("--profile"), c.setting("AWS_PROFILE"))
		if c.name == "aws" && c.setting("AWS_ACCESS_KEY_ID") == "" {
			profile = cmp.Or(profile, "default")
		}
		region := cmp.Or(flag("--region"), c.setting("AWS_REGION"), c.setting("AWS_DEFAULT_REGION"),
			saved("~/.aws/config", `^\[(?:profile )?`+regexp.QuoteMeta(strings.ToValidUTF8(profile, ""))+`\][^\[]*?^region *=(.*)`))
		return slices.Concat(cardIf("shellcard.aws_profile", profile), cardIf("shellcard.region", region))
	case "google":
		active := cmp.Or(flag("--configuration"), saved("~/.config/gcloud/active_config", `(\S+)`), "default")
		return cardIf("shellcard.cloud_project", cmp.Or(flag("--project|--project_id"), c.setting("CLOUDSDK_CORE_PROJECT"),
			saved("~/.config/gcloud/configurations/config_"+active, `^project *=(.*)`)))
	case "azure":
		return cardIf("shellcard.subscription", cmp.Or(flag("--subscription"),
			saved("~/.azure/azureProfile.json", `"name": *"([^"]*)"[^{}]*(?:\{[^{}]*\}[^{}]*)?"isDefault": *true`)))
	case "terraform":
		return slices.Concat(cardIf("shellcard.tf_workspace", cmp.Or(c.setting("TF_WORKSPACE"), saved(".terraform/environment", `(\S+)`))),
			cardIf("shellcard.aws_profile", c.setting("AWS_PROFILE")))
	}
	return nil
}
