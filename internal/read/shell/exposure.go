package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// An exposure is secret lines in a command's output. It counts as printed unless
// a later step is known to drop them, so that no way of reaching the screen is overlooked.
type exposure struct {
	by      *call
	finding finding
	lines   []string
	// kept means that the output went to a file, or was only counted.
	kept bool
}

func (c *call) expose(lines []string, target string, card engine.Text) {
	e := &exposure{by: c, lines: lines, finding: finding{kind: readsSecret, targets: []string{target}, card: card}}
	c.exposures, c.out.exposed, c.out.secret = append(c.exposures, e), append(slices.Clip(c.out.exposed), e), true
}

// keep says whether the secrets in a stream stay off the screen.
func (s stream) keep(kept bool) {
	for _, e := range s.exposed {
		e.kept = kept
	}
}

func (r *reader) noteExposures() {
	for _, e := range r.exposures {
		if !e.kept && len(e.lines) > 0 {
			e.by.add(e.finding)
		}
	}
}

// usualSecrets stand for the environment of the shell that will run the command, which may hold more than the Gate's own.
const usualSecrets = "AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN AZURE_CLIENT_SECRET GOOGLE_API_KEY GITHUB_TOKEN GH_TOKEN NPM_TOKEN " +
	"OPENAI_API_KEY ANTHROPIC_API_KEY STRIPE_SECRET_KEY SLACK_BOT_TOKEN DATABASE_URL DB_PASSWORD PGPASSWORD MYSQL_PWD APP_CREDENTIALS"

// listVariables notes output that holds every variable with its value.
func (c *call) listVariables() {
	var lines []string
	for name := range strings.FieldsSeq(usualSecrets) {
		lines = append(lines, name+"="+secret.Hidden)
	}
	for _, line := range c.environ {
		if name, value, _ := strings.Cut(line, "="); value != "" && (isSecretVariable(name) || secret.Evident(line)) {
			lines = append(lines, line)
		}
	}
	for name := range c.scope.exported {
		if value, _ := c.scope.lookup(name); isSecretVariable(name) || joined(value).secret {
			lines = append(lines, name+"="+secret.Hidden)
		}
	}
	c.expose(lines, c.step.program, engine.Say("shellcard.secret_environment"))
}

// printedVariables reads a one-line program that prints the environment, or a variable of it, as it is.
func (c *call) printedVariables(code string) {
	code = strings.NewReplacer(" ", "", "dict(", "", "JSON.stringify(", "", "json.dumps(", "").Replace(code)
	for printer := range strings.FieldsSeq("print( log( dir( puts print echo") {
		for _, argument := range strings.Split(code, printer)[1:] {
			for source := range strings.FieldsSeq("process.env os.environ.get os.environ os.getenv getenv ENV.to_h ENV $ENV") {
				rest, ok := strings.CutPrefix(argument, source)
				if !ok {
					continue
				}
				name := strings.TrimLeft(rest, `.[({"'`)
				if name, _ = script.CutName(name + " "); rest == "" || strings.ContainsAny(rest[:1], "),;\n") {
					c.listVariables()
				} else if isSecretVariable(name) {
					c.expose([]string{name + "=" + secret.Hidden}, name, about("shellcard.secret_variable", name))
				}
				break
			}
		}
	}
}

// dropsValues reports whether a filter leaves only a count, a checksum or the names of NAME=VALUE lines.
func (c *call) dropsValues() bool {
	args := strings.NewReplacer(" ", "", "--delimiter=", "-d", "--fields=", "-f").Replace(joined(c.args).text)
	switch c.name {
	case "cut":
		return args == "-d=-f1" || args == "-f1-d="
	case "awk", "gawk":
		return args == "-F={print$1}"
	case "sed":
		// What replaces the value must not bring it back.
		s, rest, ok := cutSubstitution(joined(c.operands()).text)
		return ok && rest == "" && slices.Contains([]string{"=.*", "=.*$", "=.+"}, s.pattern) && !strings.ContainsAny(s.text, `&\`)
	}
	return knowledge.Fits("wc|cksum|md5|*sum", c.name)
}
