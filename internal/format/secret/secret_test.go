package secret

import (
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
