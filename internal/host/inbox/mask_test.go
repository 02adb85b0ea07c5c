package inbox

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
)

func TestTheInboxSeesNoSecretAndAMaskNeverComesBackAsACommand(t *testing.T) {
	const password, meant = "tulip-Rain7", `mysql -p"$PW" staging`
	address := In(t.TempDir())
	server, done := open(t, address), make(chan outcome, 1)
	action := engine.Action{Operation: "mysql -p" + password + " shop", Summary: engine.Verbatim("Use " + password)}
	go func() {
		reply, err := address.Asker().Ask(t.Context(), engine.Prompt{Question: engine.Question{Action: action}, Diff: "+DB_PW=marmalade"})
		done <- outcome{reply, err}
	}()
	for i, edit := range []string{"mysql -p*** staging", meant} {
		var w *Waiting
		select {
		case w = <-server.Arrivals():
		case got := <-done:
			t.Fatalf("passed on %+v", got)
		}
		sent, _ := json.Marshal(w.Question)
		s := string(sent)
		if strings.Contains(s, password) || strings.Contains(s, "marmalade") || !strings.Contains(s, "mysql -p*** shop") {
			t.Errorf("sent %s", s)
		}
		if i == 1 && !strings.Contains(string(sent), "mysql -p*** staging") {
			t.Error("the refused edit was lost")
		}
		if err := w.Answer(engine.Reply{Answer: engine.Answer{Kind: engine.AnswerEdit, Text: edit}}); err != nil {
			t.Fatal(err)
		}
	}
	if got := <-done; got.err != nil || got.reply.Answer.Text != meant {
		t.Errorf("got %+v", got)
	}
}
