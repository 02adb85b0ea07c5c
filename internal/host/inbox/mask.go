package inbox

import (
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/secret"
)

// withoutSecrets puts a question with its secrets masked, so that they never leave the asking process.
// An edit starts from what was shown, so one that still holds a mask is not the command that is meant.
func withoutSecrets(p engine.Prompt, ask func(engine.Prompt) (engine.Reply, error)) (engine.Reply, error) {
	command := p.Question.Action.Operation
	shown := secret.Copy(secret.ForQuestion(command), p)
	ownStars := strings.Contains(command, secret.Hidden) && shown.Question.Action.Operation == command
	for {
		reply, err := ask(shown)
		edit := reply.Answer
		if err != nil || edit.Kind != engine.AnswerEdit || ownStars || !strings.Contains(edit.Text, secret.Hidden) {
			return reply, err
		}
		shown.Notices = []engine.Text{i18n.Msg("inbox.still_masked", i18n.Arg("edit", secret.Mask(edit.Text)))}
	}
}
