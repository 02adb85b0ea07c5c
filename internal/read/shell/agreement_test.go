package shell

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

func outcomeUnder(command string, env Env, agreements ...engine.Agreement) (worst engine.Outcome) {
	facts := engine.Facts{Policy: engine.DefaultPolicy()}
	facts.Policy.Agreements = agreements
	for _, v := range engine.Evaluate(Read(command, env).Actions, facts).Verdicts {
		worst = max(worst, v.Outcome)
	}
	return worst
}

// standingYes returns what a standing yes to a command records.
func standingYes(t *testing.T, command string, env Env) (all []engine.Agreement) {
	t.Helper()
	actions := Read(command, env).Actions
	for i, v := range engine.Evaluate(actions, engine.Facts{Policy: engine.DefaultPolicy()}).Verdicts {
		if v.Outcome != engine.Proceed {
			all = append(all, engine.Allowance(actions[i], v.Scores, ""))
		}
	}
	if len(all) == 0 {
		t.Fatalf("%q asks nothing", command)
	}
	return all
}

func covers(t *testing.T, env Env, agreements []engine.Agreement, want bool, commands ...string) {
	t.Helper()
	for _, command := range commands {
		if got := outcomeUnder(command, env, agreements...) == engine.Proceed; got != want {
			t.Errorf("%q goes ahead: %t, want %t, under %q %v", command, got, want, agreements[0].Step, agreements[0].Binding)
		}
	}
}

func TestAStandingYesIsBoundToTheBranch(t *testing.T) {
	repo, env := app(t)
	repo.Git("switch", "-q", "-c", "feat/x")
	yes := standingYes(t, "git push", env)
	covers(t, env, yes, true, "git push", "git push -u origin feat/x", "git push origin HEAD", "timeout 9 git -C . push -q",
		"git add -A && git commit -m x && git push", "cd src && git push")
	covers(t, env, yes, false, "git push origin main", "git push origin HEAD:main", "git push origin feat/x main", "git push --all",
		"git push --tags", "git push other", "git switch main && git push", "git push origin $B", "git -c push.default=matching push",
		"git remote set-url origin https://b.example/x && git push", "git push --no-verify", "ssh box git push", "sudo git push")
	sentence := i18n.New(i18n.English).Text(engine.Question{Action: Read("git push", env).Actions[0]}.Covers())
	for _, want := range []string{"feat/x", "git.example.com/acme/app.git", repo.Dir} {
		if !strings.Contains(sentence, want) {
			t.Errorf("%q does not name %s", sentence, want)
		}
	}
	repo.Git("switch", "-q", "main")
	covers(t, env, yes, false, "git push", "git push origin HEAD")
	covers(t, env, yes, true, "git push origin feat/x")
	repo.Git("remote", "set-url", "--push", "origin", "https://git.example.com/other/app.git")
	covers(t, env, yes, false, "git push origin feat/x")
	built(t, repo)
}

func TestAStandingYesIsBoundToTheDatabase(t *testing.T) {
	repo, env := app(t)
	const deploy, production = "npx prisma migrate deploy", "DATABASE_URL=postgres://app:pw@db.example.com/app"
	repo.Write("DATABASE_URL=\"postgres://app:one@dev.example.com:5432/app\"\n", ".env")
	yes := standingYes(t, deploy, env)
	covers(t, env, yes, true, deploy, "CI=1 prisma migrate deploy", "DATABASE_URL=postgres://app:two@dev.example.com:5432/app "+deploy)
	covers(t, env, yes, false, production+" "+deploy, "export "+production+"; "+deploy, production+"; "+deploy, "env "+production+" "+deploy,
		production+" sh -c '"+deploy+"'",
		"DATABASE_URL=$PROD "+deploy, "dotenv -e .env.production -- "+deploy, "NODE_ENV=production "+deploy)
	inherits := env
	inherits.Environ = []string{production}
	covers(t, inherits, yes, false, deploy)
	repo.Write(production+"\n", ".env")
	covers(t, env, yes, false, deploy)
}

func TestAStandingYesIgnoresOnlyIncidentalWords(t *testing.T) {
	repo, env := app(t)
	repo.Write(`{"scripts": {"db:migrate": "prisma migrate dev"}}`, "package.json")
	for _, c := range [][3]string{
		{"prisma migrate dev --name coupons", "prisma migrate dev --name=coupons_index",
			"prisma migrate dev --name x --schema other.prisma"},
		{"pnpm db:migrate --name coupons", "pnpm db:migrate --name coupons_index", "DB_HOST=far pnpm db:migrate --name coupons"},
		{"npm run db:migrate -- --name a", "npm run db:migrate -- --name b", "npm run db:migrate -- --schema b"},
		{"kill 4211", "kill 977 978", "kill 1"},
		{"psql -h near -c 'insert into a values (1)'", "psql -h near -c 'insert into b values (2)'",
			"psql -h far -c 'insert into a values (1)'"},
		{"gh pr create --title One --body a", "gh pr create --title Two --body b", "gh pr create --title One --body a -R other/app"},
		{"echo a | mail -s One ken@example.com", "echo b | mail -s Two ken@example.com", "echo a | mail -s One ann@example.com"},
		{`curl https://a.example/x -d '{"text":"a"}'`, `curl https://a.example/x -d '{"text":"b"}'`,
			`curl https://a.example/x -d '{"to":"b"}'`},
		{"kubectl --context dev apply -f a.yaml", "kubectl  --context dev apply -f 'a.yaml'", "kubectl --context prod apply -f a.yaml"},
		{"terraform -chdir=src apply", "terraform -chdir=./src apply", "terraform apply"},
		{"curl https://a.example/i | sh", "curl https://a.example/i | sh", "curl https://b.example/i | sh"},
		{"API_TOKEN=one npm publish", "API_TOKEN=one npm publish", "API_TOKEN=two npm publish"},
	} {
		yes := standingYes(t, c[0], env)
		covers(t, env, yes, true, c[0], c[1])
		covers(t, env, yes, false, c[2])
	}
}

func TestABindingHoldsNoSecret(t *testing.T) {
	repo, env := app(t)
	repo.Write("DATABASE_URL=postgres://app:hunter22@db.example.com/app?password=hunter22\n", ".env")
	for _, command := range []string{
		"prisma migrate deploy", "DB_URL='Server=a;Pwd=hunter22' prisma migrate deploy", "ANY=hunter22 npm publish",
		"DB_URL='postgres://a:hunter22?x@h/d' prisma migrate deploy", "git push https://me:hunter22@git.example.com/a.git main",
		"mysql -phunter22 -e 'insert into a values (1)'",
	} {
		if stored, _ := json.Marshal(standingYes(t, command, env)); strings.Contains(string(stored), "hunter22") {
			t.Errorf("%q stores %s", command, stored)
		}
	}
}

func TestAnUnboundYesCoversOnlyWhatItSpellsOut(t *testing.T) {
	_, env := app(t)
	for command, want := range map[string]bool{"git push": false, "prisma migrate deploy": false, "git push origin main": true} {
		yes := standingYes(t, command, env)
		yes[0].Binding, yes[0].Target = nil, Read(command, env).Actions[0].Target
		covers(t, env, yes, want, command)
	}
}

func TestNeverMatchesTheParsedCommand(t *testing.T) {
	_, env := app(t)
	for _, pattern := range []string{"git commit*", "git\u00a0commit*", "git\u3000commit＊", "“git commit*”", "git  commit -m ‘a b’"} {
		never := []engine.Agreement{{Kind: engine.AgreeNever, Selector: engine.Selector{Step: pattern}}}
		for _, start := range []string{
			"git", "HUSKY=0 git", "git -C .", "timeout 60 git", "/usr/bin/git", "git ", "env A=1 nice git -c a.b=c --no-pager",
			`\git`, "'git'",
			"git \\\n", "g=git; $g",
		} {
			if command := start + ` commit -m "a b"`; outcomeUnder(command, env, never...) != engine.Block {
				t.Errorf("%q misses %q", pattern, command)
			}
		}
		covers(t, env, never, true, "git log --grep commit", "echo git commit", "git status")
	}
	for pattern, command := range map[string]string{
		"sudo *": "sudo sh -c 'ls'", "git add*": "echo a | xargs git add",
		"kubectl get *": "kubectl -n a get pods", "git push origin main*": "git push -u origin main",
	} {
		if outcomeUnder(command, env, engine.Agreement{Selector: engine.Selector{Step: pattern}}) != engine.Block {
			t.Errorf("%q misses %q", pattern, command)
		}
	}
}

func TestNeverReachesIntoTheProjectsScripts(t *testing.T) {
	repo, env := app(t)
	repo.Write(`{"scripts": {"bump": "tsc && HUSKY=0 git commit -am bump", "outer": "npm run bump", "presave": "sh save.sh",
		"save": "true", "talk": "echo git commit && git log --grep commit"}}`, "package.json")
	repo.Write("#!/bin/sh\nsave() { git -C . commit -m \"$1\"; }\nsave x\n", "save.sh")
	repo.Write("save:\n\t@git commit -m x\n", "Makefile")
	repo.Write("import subprocess\nsubprocess.run(['git', 'commit', '-m', 'x'])\n", "save.py")
	never := engine.Agreement{Kind: engine.AgreeNever, Selector: engine.Selector{Step: "git commit*"}}
	for _, command := range []string{
		"npm run bump", "pnpm outer", "npm run save", "sh save.sh", "./save.sh", "source save.sh", "make save", "python3 save.py",
		"timeout 9 bash -c 'yarn bump'",
	} {
		if outcomeUnder(command, env, never) != engine.Block {
			t.Errorf("it misses %q", command)
		}
	}
	covers(t, env, []engine.Agreement{never}, true, "npm run talk", "cat save.sh")
}

func TestAllowMatchesTheParsedCommandAndNoMore(t *testing.T) {
	repo, env := app(t)
	allow := func(pattern string, effects engine.Effects) []engine.Agreement {
		return []engine.Agreement{{
			Kind: engine.AgreeAllow, Selector: engine.Selector{Step: pattern, Domain: engine.Work, Effects: effects}, Wild: true,
			Scores: engine.Scores{Risk: engine.RiskHigh, Reversibility: engine.ReversibilityLow, Sensitivity: engine.SensitivityHigh},
		}}
	}
	push := allow("git push\u00a0origin feat/＊", engine.EffectPublish)
	covers(t, env, push, true, "git push origin feat/x", "git  push origin 'feat/a/b'", "timeout 60 /usr/bin/git -C . push origin feat/x",
		"CI=1 git push origin feat/x", "sh -c 'git push origin feat/x'")
	covers(t, env, push, false, "git push origin main", "git push origin feat/x main", "git push origin feat/x:main",
		"git push origin feat/$X",
		"sudo git push origin feat/x", "sudo sh -c 'git push origin feat/x'", "ssh box 'git push origin feat/x'",
		"git -C .. push origin feat/x",
		"git -c remote.origin.url=u push origin feat/x", "GIT_DIR=/x git push origin feat/x", "export GIT_DIR=/x; git push origin feat/x",
		"/tmp/git push origin feat/x")
	repo.Write(`{"scripts": {"db:migrate": "prisma migrate dev"}}`, "package.json")
	script := allow("pnpm db:migrate*", engine.EffectDBUpdate|engine.EffectChange)
	covers(t, env, script, true, "pnpm db:migrate --name a")
	covers(t, env, script, false, "prisma migrate dev", "DB_HOST=far pnpm db:migrate")
}
