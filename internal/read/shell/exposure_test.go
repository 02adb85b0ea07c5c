package shell

import "testing"

func TestAListingOfTheEnvironmentStopsIfASecretIsLeftInIt(t *testing.T) {
	_, env := app(t)
	env.Environ = []string{"ACME_TOKEN=made-up", "CACHE_URL=redis://:made-up@cache", "NODE_ENV=test"}
	expect(t, env, "R35", "printenv", "env", "set", "export -p", "export", "declare -x", "declare -p API_TOKEN", "/usr/bin/env -0",
		"env | grep AWS", "env | sort | head -50", "printenv | grep -i acme", "env | grep ^CACHE", "env | grep -v PATH", `env | grep "$X"`,
		"bash -c env", "echo $(printenv)", "if env | grep AWS; then :; fi", "env > e.txt; cat e.txt", "env > /dev/stderr", "env | base64",
		"env | grep -A3 -i aws", "env | cut -d= -f2", "env | tee e.txt", "(set) | rg KEY", "FOO=1 env", "env | sed 's/=.*/&/'")
	expect(t, env, "R35", "node -e 'console.log(process.env)'", "node -e 'console.log(process.env.NPM_TOKEN)'",
		"python3 -c 'import os; print(dict(os.environ))'", `python3 -c 'import os; print(os.getenv("API_KEY"))'`,
		`ruby -e 'puts ENV["DB_PASSWORD"]'`)
	for _, command := range []string{"node -e 'console.log(process.env.HOME)'", `python3 -c 'import os; print("API_KEY" in os.environ)'`} {
		if result(Read(command, env)) == "R35" {
			t.Errorf("%s stops", command)
		}
	}
	expect(t, env, "auto", "printenv HOME", "env | grep PATH", "env | grep NODE", "env | wc -l", "env | cut -d= -f1 | sort", "env -i",
		"env | grep -c AWS", "env | grep -q AWS", "env | grep AWS | sed 's/=.*/=set/'", "env | awk -F= '{print $1}'", "env > /dev/null",
		"env | grep -o '^AWS[A-Z_]*'", "set -e", "export A=1", "export A", "declare -f", "env A=1 ls")
}

func TestASearchStopsOnlyIfItMatchesInASecretFile(t *testing.T) {
	repo, env := app(t)
	repo.Write("API_KEY=made-up\nPORT=3000\n", ".env", ".env.example")
	repo.Write("stripe: made-up\n", "config/secrets.yml")
	repo.Git("add", "config/secrets.yml")
	built(t, repo)
	expect(t, env, "R35", "grep -r API_KEY .", "grep -rni api_key", "grep -R -e TODO -e 'API_.*=' .", "egrep -r 'X|KEY' ../app",
		"rg --hidden --no-ignore API_KEY", "rg -uu API_KEY .", "rg -g '.env*' KEY", "rg stripe", "git grep stripe", "ack API_KEY",
		"grep -r API_KEY . | head", "cd src && grep -r API_KEY ..", "grep -rv TODO config", "grep -r --include='*.yml' stripe .",
		"find . -type f -exec grep API_KEY {} +", "find . -type f | xargs grep -n API_KEY",
		"find config -type f -exec cat {} +", "grep API_KEY .env")
	expect(t, env, "auto", "grep -r TODO .", "grep -r api_key .", "grep -r API_KEY src", "grep -rl API_KEY .", "grep -rc API_KEY .",
		"grep -rw API .", "grep -rF 'API.KEY' .", "grep -r --exclude=.env API_KEY .", "grep -r --include='*.js' API_KEY .",
		"grep -r --exclude-dir=config stripe .", "rg API_KEY", "rg --hidden API_KEY", "rg -t js stripe", "git grep API_KEY",
		"grep -r API_KEY . | wc -l", "grep -r API_KEY . | grep -v .env", "find . -name '*.js' | xargs grep API_KEY", "grep TODO .env")
}
