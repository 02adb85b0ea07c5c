package secret

import (
	"path"
	"slices"
	"strings"
)

// A program says where one takes a secret that no label marks. Its name may stand anywhere, as after sudo or docker exec.
type program struct {
	names string
	// with, if set, lists words of which one must follow the name.
	with string
	// flags take a secret as the next word or joined on; joined ones only joined on; pairs take USER:SECRET.
	flags, joined, pairs string
	// last means that the last operand is one, if there are so many.
	last int
	// logins means that an operand may be USER/SECRET@DATABASE.
	logins bool
	// input means that it reads one from its input.
	input bool
}

var programs = [...]program{
	{names: "mysql mysqldump mysqladmin mysqlimport mysqlcheck mysqlsh mariadb mariadb-dump mariadb-admin", joined: "-p"},
	{names: "7z 7za 7zz rar unrar", joined: "-p"},
	{names: "sshpass mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh cypher-shell rabbitmqadmin twine", flags: "-p"},
	{names: "docker podman buildah skopeo helm oras az oc cf nerdctl", with: "login", flags: "-p"},
	{names: "redis-cli valkey-cli", flags: "-a auth AUTH", joined: ">"},
	{names: "nmcli", flags: "password wifi-sec.psk"},
	{names: "sqlplus sqlldr expdp impdp rman", logins: true},
	{names: "ConvertTo-SecureString", with: "-AsPlainText", last: 1},
	{names: "sqlcmd bcp osql zip unzip mosquitto_pub mosquitto_sub ipmitool", flags: "-P"},
	{names: "ssh-keygen", flags: "-N -P"},
	{names: "openssl", flags: "-k -K -hmac"},
	{names: "openssl", with: "passwd", last: 2},
	{names: "ldapsearch ldapadd ldapmodify ldapdelete ldappasswd ldapwhoami", flags: "-w"},
	{names: "security", with: "add-generic-password add-internet-password unlock-keychain create-keychain import", flags: "-w -p -P"},
	{names: "snmpwalk snmpget", flags: "-c -A -X"},
	{names: "useradd usermod", flags: "-p"},
	{names: "curl wget http https xh lftp", pairs: "-u -U -a --user --proxy-user --auth", flags: "--oauth2-bearer"},
	{names: "curl", flags: "-b --cookie"},
	{names: "smbclient rpcclient", pairs: "-U --user"},
	{names: "htpasswd", with: "-b -bc -cb -nb -bn -bB -Bb -nbB -Bbn -bBc -cbB", last: 2},
	{names: "vault", with: "login unseal", last: 2},
	{names: "rabbitmqctl", with: "add_user change_password", last: 3},
	{names: "wpa_passphrase", last: 2},
	{names: "secret secrets", with: "set put create add", flags: "-b --body --value --data --from-literal", input: true},
	{names: "ssm", with: "SecureString", flags: "--value"},
	{names: "sudo", with: "-S -kS -Sk --stdin", input: true},
	{names: "passwd chpasswd smbpasswd kinit cryptsetup login", input: true},
	{names: "--password-stdin --with-token --passphrase-fd --passwd-stdin --stdin", input: true},
}

// eachProgram calls visit with the words that follow each known program's name.
func (f *finder) eachProgram(words []span, visit func(p *program, args []span)) {
	var seen [len(programs)]bool
	for i, w := range words {
		name := f.at(w)
		if len(name) < 2 || len(name) > 100 {
			continue
		}
		name = path.Base(name)
		for n := range programs {
			p, args := &programs[n], words[i+1:]
			if seen[n] || !listed(p.names, name) {
				continue
			}
			if seen[n] = true; p.with == "" || f.holds(args, p.with) {
				visit(p, args)
			}
		}
	}
}

const shells = "sh bash zsh dash ssh eval su"

func (f *finder) holds(words []span, names string) bool {
	return slices.ContainsFunc(words, func(w span) bool { return listed(names, path.Base(f.at(w))) })
}

func (f *finder) readsSecret(words []span) (reads bool) {
	// A shell with no -c runs what it reads.
	if f.holds(words, shells) && !f.holds(words, "-c") {
		return false
	}
	f.eachProgram(words, func(p *program, _ []span) { reads = reads || p.input })
	return reads
}

// arguments finds the secrets among the words of one command.
func (f *finder) arguments(words []span) {
	f.eachProgram(words, f.takenBy)
	hasUser := f.holds(words, "-u -U --user --username")
	for i, w := range words {
		name, _, assigns := strings.Cut(f.at(w), "=")
		switch isFlag := strings.HasPrefix(name, "-"); {
		case assigns && count(name, isNameByte) == len(name) && !listed(nonValues, f.at(w)[len(name)+1:]):
			f.hideIf(span{w.start + len(name) + 1, w.end}, labelOf(name))
		case assigns || i+1 == len(words) || f.ends[w.end]:
		case hasPrefix(f.at(words[i+1]), "-") || hasPrefix(name, "--no- --with- --ask- --show- --use-"):
		case listed("-p -P", name) && hasUser:
			f.hideIf(words[i+1], weakLabel)
		case isFlag && !listed("--secret", name), i > 0 && listed("set setx setenv add -x -gx -ux", strings.ToLower(f.at(words[i-1]))):
			f.hideIf(words[i+1], labelOf(name))
		case isFlag:
			f.hideIf(words[i+1], weakLabel) // It often takes a secret's name.
		}
	}
}

func (f *finder) takenBy(p *program, args []span) {
	var operands []span
	for i, w := range args {
		if v, ok := f.flagValue(p.flags, args[i:]); ok {
			if name, _, named := strings.Cut(f.at(v), "="); named && (p.names == "curl" || strings.HasPrefix(f.at(w), "--from-literal")) {
				v.start += len(name) + 1
			}
			if f.hideIf(v, strongLabel); strings.HasPrefix(p.names, "sshpass") {
				return // A later -p is the port of ssh.
			}
		} else if v, ok := f.flagValue(p.joined, args[i:i+1]); ok {
			f.hide(v)
		} else if v, ok := f.flagValue(p.pairs, args[i:]); ok {
			f.pair(v)
		} else if slash := strings.IndexByte(f.at(w), '/'); p.logins && slash > 0 && count(f.at(w)[:slash], isNameByte) == slash {
			password, _, _ := strings.Cut(f.at(w)[slash+1:], "@")
			f.hide(span{w.start + slash + 1, w.start + slash + 1 + len(password)})
		} else if !strings.HasPrefix(f.at(w), "-") && !strings.Contains(f.at(w), "=") {
			operands = append(operands, w)
		}
	}
	if p.last > 0 && len(operands) >= p.last {
		f.hide(operands[len(operands)-1])
	}
}

// flagValue returns the value that the first of some words gives to one of the flags.
func (f *finder) flagValue(flags string, words []span) (span, bool) {
	w := f.unquoted(words[0])
	word := f.at(w)
	for flag := range strings.FieldsSeq(flags) {
		short := len(flag) <= 2
		// As in "curl -su", where the last of a cluster takes the value.
		endsCluster := len(flag) == 2 && len(word) <= 5 && len(word) > 2 && word[0] == '-' && word[len(word)-1] == flag[1] &&
			count(word, isLetter) == len(word)-1 && word[1] != flag[1]
		switch {
		case (word == flag || endsCluster) && len(words) > 1:
			return f.unquoted(words[1]), !strings.HasPrefix(f.at(words[1]), "-")
		case strings.HasPrefix(word, flag+"="):
			return f.unquoted(span{w.start + len(flag) + 1, w.end}), true
		case short && len(word) > 2 && strings.HasPrefix(word, flag) && !listed("-key -keyout -keyform -keyfile -kdf", word):
			return f.unquoted(span{w.start + len(flag), w.end}), true
		}
	}
	return span{}, false
}

// pair hides the secret in USER:SECRET. With nothing after the colon, the user is the secret.
func (f *finder) pair(v span) {
	at := strings.IndexByte(f.at(v), ':')
	if at < 0 {
		at = strings.IndexAny(f.at(v), "%,")
	}
	switch {
	case at < 0 || strings.HasPrefix(f.at(v)[at:], "://"):
	case v.start+at+1 == v.end:
		f.hide(span{v.start, v.start + at})
	default:
		f.hide(span{v.start + at + 1, v.end})
	}
}
