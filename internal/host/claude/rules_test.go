package claude

import (
	"slices"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/host/settings"
)

func TestRulesMatchWhatTheHostWouldMatch(t *testing.T) {
	step := func(s string) engine.Action { return engine.Action{Step: s, Pattern: "file @ /app"} }
	for _, c := range []struct {
		rule, project string
		action        engine.Action
		want          bool
	}{
		{"Bash(git commit:*)", "", step("git commit -m a"), true},
		{"Bash(ls:*)", "", step("ls -l"), true},
		{"Bash(ls *)", "", step("ls"), true},
		{"Bash(ls *)", "", step("lsof"), false},
		{"Bash(ls*)", "", step("lsof"), true},
		{"Bash(make)", "", step("make clean"), false},
		{"Bash(npm run test:unit)", "", step("npm run test:unit"), true},
		{"Bash(run_in_background:true)", "", step("run_in_background:true"), false},
		{"Bash(description:*)", "", step("description"), false},
		{"Read(./secrets/**)", "", step("read /app/secrets/a/b"), true},
		{"Read(secrets/)", "", step("read /app/secrets"), false},
		{"Read(.env)", "", step("read /app/my.env"), false},
		{"Read(.env)", "", step("write /app/.env"), true},
		{"Read(**/.env)", "/app", step("read /app/.env"), true},
		{"Read(private)", "", step("read /app/private/a.txt"), true},
		{"Read(private)", "", step("read /app/privateer"), false},
		{"Read(src/**/key)", "/app", step("read /app/src/key"), true},
		{"Read(src/**/key)", "/app", step("read /app/src/a/b/key"), true},
		{"Read(src/**/key)", "/app", step("read /app/src/monkey"), false},
		{"Read(src/key)", "/app", step("read /app/vendor/src/key"), false},
		{"Edit(/README.md)", "", step("edit /app/README.md"), false},
		{"Edit(/README.md)", "", step("edit /home/ann/.claude/README.md"), true},
		{"Edit(/README.md)", "/app", step("edit /app/README.md"), true},
		{"Edit(/README.md)", "/app", step("edit /app/docs/README.md"), false},
		{"Edit(~/notes/*.md)", "", step("write /home/ann/notes/a.md"), true},
		{"Edit(~/notes/*.md)", "", step("write /home/ann/notes/old/a.md"), false},
		{"Edit(~/notes/**/*.md)", "", step("write /home/ann/notes/old/2026/a.md"), true},
		{"Edit(~/notes/*)", "", step("write /home/ann/notes/old/a.md"), true},
		{"Read(*.pem)", "", step("read /app/certs/a.pem"), true},
		{"Read(.env*.local)", "", step("read /app/.envs/a.local"), false},
		{"Edit(~/**)", "", step("write /home/ann/a.md"), true},
		{"Edit(//etc/**)", "", step("edit /etc/hosts"), true},
		{"WebFetch(domain:example.com)", "", engine.Action{Pattern: "WebFetch", Target: "example.com"}, true},
		{"mcp__db", "", engine.Action{Pattern: "mcp__db__query"}, true},
		{"mcp__db", "", engine.Action{Pattern: "mcp__dbx__query"}, false},
		{"Agent(Explore)", "", step("ls"), false},
		{"", "", step("ls"), false},
	} {
		all := selectors(settings.Rule{Kind: engine.AgreeNever, Text: c.rule}, anchors{"/home/ann", "/home/ann/.claude", c.project})
		if got := slices.ContainsFunc(all, func(s engine.Selector) bool { return s.Matches(c.action) }); got != c.want {
			t.Errorf("%s in %q on %s: got %t from %+v", c.rule, c.project, c.action.Step, got, all)
		}
	}
}

func FuzzRule(f *testing.F) {
	for _, seed := range []string{"Bash(git push:*)", "Read(~/a/**/*.md)", "Edit(//a/)", "WebFetch(domain:a.example)", "mcp__a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, rule string) {
		for _, s := range selectors(settings.Rule{Kind: engine.AgreeNever, Text: rule}, anchors{"/home/ann", "/home/ann/.claude", ""}) {
			if s == (engine.Selector{}) {
				t.Errorf("%q would select every action", rule)
			}
		}
	})
}
