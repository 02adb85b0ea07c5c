package secret

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// In each case, § stands for the secret.
var maskCases = []string{
	"git clone https://me:§@example.com/x.git", "psql postgres://app:§@db/shop", "redis-cli -u redis://:§@cache",
	"API_TOKEN=§ make", "export DB_PASSWORD='§' && ls", `PGPASSWORD="§" psql`, "MYSQL_PWD=§ mysql", "SECRET_KEY_BASE=§",
	"tool --password § --verbose", "tool --api-key=§", "tool --token §", "aws configure set aws_secret_access_key §",
	"curl -H 'Authorization: Bearer §' https://example.com", `curl -H "X-Api-Key: §" x`, "curl -H 'Cookie: §' x",
	"curl -u me:§ https://example.com", "curl 'https://example.com/?access_token=§&a=1'", `curl -d '{"password": "§"}' x`,
	"mysql -u root -p§ shop", "sshpass -p § ssh host", "docker login -u me -p § example.com", "redis-cli -a § ping",
	"echo § | docker login --password-stdin", "gh secret set NAME --body §", "ALTER USER app PASSWORD '§'",
	"npm config set //registry.example.com/:_authToken §", "-----BEGIN RSA PRIVATE KEY-----§-----END RSA PRIVATE KEY-----",
}

func TestMask(t *testing.T) {
	for _, c := range maskCases {
		want := strings.ReplaceAll(c, "§", Hidden)
		if got := Mask(strings.ReplaceAll(c, "§", "hunter2xyz")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for _, token := range []string{"ghp_" + strings.Repeat("a1", 18), "sk-" + strings.Repeat("b2", 20), "AKIA" + strings.Repeat("C", 16)} {
		if got := Mask("echo " + token + " x"); got != "echo *** x" {
			t.Errorf("got %q", got)
		}
	}
}

func TestMaskLeavesOtherTextAlone(t *testing.T) {
	for _, text := range []string{
		"git add token_store.py keys.go", "mkdir -p a && ssh -p 22 host", "curl https://example.com:8080/a@b",
		`curl -H "Authorization: Bearer $TOKEN" x`, "TOKEN=$(cat file) make", "docker login --password-stdin example.com",
		"grep -rn password src", "sort --key-file a", "パスワードを変更する",
	} {
		if got := Mask(text); got != text {
			t.Errorf("got %q", got)
		}
	}
}

func FuzzMask(f *testing.F) {
	for _, c := range maskCases {
		f.Add(c)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := Mask(text); got != text && !strings.Contains(got, Hidden) {
			t.Errorf("%q became %q", text, got)
		}
	})
}

func TestSecretsAreMaskedWhereverAProgramTakesThem(t *testing.T) {
	const secret = "Zq7xK9wPl4mN"
	for _, form := range []string{
		"gh secret set X -b @", "htpasswd -b file user @", "openssl enc -aes-256-cbc -k @", "openssl pkcs12 -passin pass:@",
		"echo @ | sudo -S ls", "echo user:@ | chpasswd", "printf %s @ | wrangler secret put KEY", "vault login @",
		`curl -b "sid=@" https://example.com`, "zip -P @ a.zip x", "ldapsearch -w @", "keytool -storepass @", "PASS=@ acme",
		`set_secret {"name":"DB","value":"@"}`, "the password is @", "パスワードは @ です",
	} {
		if got := Mask(strings.ReplaceAll(form, "@", secret)); strings.Contains(got, secret) {
			t.Errorf("%s", got)
		}
	}
	for _, plain := range []string{"the token is expired", "go test | grep PASS", "zip -r a.zip x"} {
		if got := Mask(plain); got != plain {
			t.Errorf("%s", got)
		}
	}
}

func TestOnlyTheSecretIsMasked(t *testing.T) {
	for _, c := range []string{
		"mysql -u root \\\n  -p§ shop", "curl -u §: https://example.com", "DB_PW=§ make", "x 'Server=db;Uid=me;Pwd=§;Port=1'",
		"docker login --password-stdin <<< §", "use password § for the db", "ssh db 'mysql -p§ shop'", "don't run mysql -p§ again",
		"sshpass -p § ssh -p 2222 host", "パスワードは§です", "<password>§</password>", "define('DB_PASSWORD', '§');",
		"docker login --password-stdin <<EOF\n§\nEOF\nls",
	} {
		for _, value := range []string{"marmalade", "Tulip,rain7", "p@ss#W0rd", "topSecret1"} {
			if got, want := Mask(strings.ReplaceAll(c, "§", value)), strings.ReplaceAll(c, "§", Hidden); got != want {
				t.Errorf("with %s, got %q, want %q", value, got, want)
			}
		}
	}
}

func TestOrdinaryTextStaysReadable(t *testing.T) {
	for text := range strings.Lines(`git revert 9fceb02d0ae598e95dc970b74767f19372d61af8 0982f60
cat /var/folders/zz/zyxvpxvq6csfxvn_n0000000000000/T/a.txt /tmp/tmp.Xa3kLp9QzR dist/index-BxK3a9QzT1mW.js
kubectl delete pod web-7d9f8b6c5d-x2k4p -n k8s-e2e-i18n; aws ec2 stop-instances --instance-ids i-0abc123def4567890
cargo build --target x86_64-unknown-linux-gnu && mv a backup-2024-01-15T10-30-00Z
grep -rn getUserByIdV2Async src/XMLHttpRequestUtf8ToBase64 TestHTTP2ServerTLS13Handshake
docker pull app@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
open 123e4567-e89b-12d3-a456-426614174000 20240115103000_add_coupons_index
git commit -m "fix token refresh in oauth2 and hash the password with argon2id for PROJ-1234"
the password is wrong, so use password reset and change the password to something long
パスワードは .env にあります。トークンの期限を README.md に書いて
const password = req.body.password; token: string; max_tokens=4096 key=name
aws s3api get-object --key reports/2024.csv --token-file ./t; npm_config_registry=x npm ci
journalctl -u nginx -p err; mysql -u root -p shop; npm i Left-Pad@2 && date +%Y%m%dT%H
パスワードはそのままです。パスワードは必須です。the passphrase is not in the vault
--- PASS: TestLogin (0.01s)
kubectl get secret db-creds -o name; gh secret list; docker run -p 8080:80 -u 1000:1000 app
`) {
		if got := Mask(text); got != text {
			t.Errorf("got %q", got)
		}
	}
}

func TestRandomTokensAreFoundWithNothingBesideThem(t *testing.T) {
	const lower, upper, tries = "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 2000
	random := rand.New(rand.NewPCG(1, 2))
	for _, kind := range []struct {
		alphabet      string
		size, percent int
	}{
		{lower + upper + digits, 16, 85}, {lower + upper + digits, 24, 98}, {lower + upper + digits + "+/", 40, 98},
		{lower + upper + digits + "-_", 43, 99}, {lower + digits, 32, 95}, {upper + "234567", 32, 85}, {digits + "abcdef", 32, 99},
	} {
		found := 0
		for range tries {
			token := make([]byte, kind.size)
			for i := range token {
				token[i] = kind.alphabet[random.IntN(len(kind.alphabet))]
			}
			if Mask("acme "+string(token)+" x") == "acme *** x" {
				found++
			}
		}
		if t.Logf("%+v: %d of %d", kind, found, tries); 100*found < kind.percent*tries {
			t.Fail()
		}
	}
}

func TestAQuestionShowsAllThatRuns(t *testing.T) {
	for _, command := range []string{
		`echo "password: "; rm -r drafts; echo " "`, `TOKEN="a$(rm -r drafts)" make`, "echo password is a1b2c3;rm -r drafts",
		"# -----BEGIN PRIVATE KEY-----\nrm -r drafts", `sh -c 'echo "token: "; rm -r drafts; echo " "'`,
		"A_TOKEN='rm -r drafts'; rm -r drafts", "DB_PASSWORD=drafts rm -r drafts", "sh <<EOF\nrm -r drafts\nEOF",
		"sudo -S sh <<EOF\nhunter2\nrm -r drafts\nEOF", "gh secret set A --body x && echo 'rm -r drafts' | sudo -S sh",
	} {
		if got := ForQuestion(command).Text(command); !strings.Contains(got, "rm -r drafts") {
			t.Errorf("%q is shown as %q", command, got)
		}
	}
}

func TestABodyIsStoredAsADigestAndASize(t *testing.T) {
	for text, want := range map[string]string{
		"cat > a <<'EOF'\nprivate\nEOF\nls":                      "cat > a <<'EOF'\n§\nEOF\nls",
		"cat <<-E | wc\nprivate\n\tE":                            "cat <<-E | wc\n§\n\tE",
		"git commit -m \"$(cat <<EOF\nprivate\nEOF\n)\"":         "git commit -m \"$(cat <<EOF\n§\nEOF\n)\"",
		`mail_send {"bodyText":"private","n":1,"to":"a@b.test"}`: `mail_send {"bodyText":"§","n":1,"to":"a@b.test"}`,
	} {
		for key, body := range map[Key]string{"": "[7 bytes]", "k": "[sha256:423b2d7d, 7 bytes]"} {
			want := strings.ReplaceAll(want, "§", body)
			if got := ForStorage(key, text).Text(text); got != want || ForStorage(key, got).Text(got) != got {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}
