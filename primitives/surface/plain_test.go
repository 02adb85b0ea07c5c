package surface_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/test/termtest"
	"github.com/negotiation-gate/gate/primitives"
)

// script is a console that answers with prepared lines, and then ends. Brackets mark a paste.
type script struct {
	lines      []string
	transcript strings.Builder
}

func (s *script) Say(line string) error {
	s.transcript.WriteString(line + "\n")
	return nil
}

func (s *script) Ask(_ context.Context, prompt string) (string, error) {
	_ = s.Say(prompt)
	if len(s.lines) == 0 {
		return "", io.EOF
	}
	line := s.lines[0]
	s.lines = s.lines[1:]
	if strings.HasPrefix(line, "[") {
		return strings.Trim(line, "[]"), primitives.ErrStray
	}
	return line, nil
}

func (s *script) AskText(ctx context.Context, prompt string) (string, error) {
	return s.Ask(ctx, prompt)
}

func (s *script) AskSecret(ctx context.Context, prompt string) (string, error) {
	return s.Ask(ctx, prompt)
}

func TestPrompt(t *testing.T) {
	for _, c := range []struct {
		n     engine.Negotiation
		lines string
		want  engine.Answer
	}{
		{negotiate(unsure()), "|ｙ", yes},
		{negotiate(unsure()), "[yes]|[y]", none},
		{negotiate(unsure()), "[as a draft]", engine.Answer{Kind: engine.AnswerNo, Text: "as a draft"}},
		{negotiate(unsure()), "3|n|3|y", engine.Answer{Kind: engine.AnswerYes, Informed: true, Standing: engine.ForGood}},
		{negotiate(unread()), "y|yes", none},
		{negotiate(unsure()), "いいえ", no},
		{negotiate(unsure()), "|", none},
		{negotiate(unsure()), "1", engine.Answer{Kind: engine.AnswerSwap}},
		{negotiate(unsure()), "2||2|near work", engine.Answer{Kind: engine.AnswerEdit, Text: "near work"}},
		{negotiate(latent()), "2|1|8:00", engine.Answer{Kind: engine.AnswerReword, Text: "8:00"}},
		{negotiate(latent()), "1|x", engine.Answer{Kind: engine.AnswerReject}},
		{negotiate(torn()), "yes|2", engine.Answer{Kind: engine.AnswerPriority, Index: 1}},
		{negotiate(destructive()), "y|y", none},
		{negotiate(destructive()), "y|はい", deliberate},
		{negotiate(unsure(), guardian), "y|", none},
		{negotiate(unsure(), guardian), "y|sesame", deliberate},
	} {
		p := facing(i18n.English, c.n)
		p.OfferAlways = true
		got, err := p.Prompt(t.Context(), &script{lines: strings.Split(c.lines, "|")})
		if got.Answer != c.want || errors.Is(err, io.EOF) != (c.want == none) {
			t.Errorf("%q: got %+v and %v, want %+v", c.lines, got.Answer, err, c.want)
		}
	}
}

func TestPromptIgnoresAYesThatComesAtOnce(t *testing.T) {
	p := facing(i18n.English, negotiate(unsure()))
	p.Grace = time.Hour
	if got, _ := p.Prompt(t.Context(), &script{lines: []string{"y", "n"}}); got.Answer != no {
		t.Errorf("got %+v", got)
	}
}

func TestPlainForms(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
		var console script
		for _, n := range scenes() {
			_, _ = facing(lang, n).Prompt(t.Context(), &console) // It ends when the script does.
			_ = console.Say("")
		}
		termtest.Golden(t, string(lang)+"-plain", console.transcript.String())
	}
}
