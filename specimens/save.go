package specimens

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// Draft is a scene or a conversation on its way to being a specimen.
type Draft struct {
	Title, Story string
	Turns        []Turn
	// Runner is what the specimen will be played by. Its policy is not written into the file, so that the
	// specimen goes on testing it. A turn that its reader reads as it was seen is saved as words alone.
	Runner Runner
}

// Turn is one request of a draft, as it was first judged.
type Turn struct {
	Input   string
	Actions []engine.Action
	Facts   engine.Facts
	Answers []engine.Answer
	// Want is what should come of it. Unset, it is what does.
	Want Want
}

// Want is an expected outcome. Notice tells a proceed with a notice from a silent one.
type Want struct {
	Outcome engine.Outcome
	Notice  bool
}

// Now returns what comes of the turn today.
func (t Turn) Now() Want {
	var now Want
	for _, v := range engine.Evaluate(t.Actions, t.Facts).Verdicts {
		if v.Outcome > now.Outcome {
			now = Want{v.Outcome, v.Outcome == engine.Proceed && v.Autonomy.Effective == engine.Notify}
		}
	}
	return now
}

// Save writes the draft into dir under a name taken from its title, and returns
// the file's path. It never overwrites: a name in use gets a number.
func (d Draft) Save(dir string, lang i18n.Lang) (string, error) {
	data, err := d.Encode(lang)
	if err != nil {
		return "", err
	}
	stem := filepath.Join(dir, slug(d.title(i18n.New(lang).Raw())))
	path := stem + ".yaml"
	if err = os.MkdirAll(cmp.Or(dir, "."), 0o755); err == nil {
		err = create(path, data)
	}
	for n := 2; errors.Is(err, fs.ErrExist); n++ {
		path = stem + "-" + strconv.Itoa(n) + ".yaml"
		err = create(path, data)
	}
	if err != nil {
		return "", i18n.Wrap(i18n.Msg("specimen.unsaved", i18n.Arg("file", path)), err)
	}
	return path, nil
}

func create(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Close()); err != nil {
		_ = os.Remove(path) // Half a specimen is worse than none.
	}
	return err
}

func slug(title string) string {
	words := strings.FieldsFunc(strings.NewReplacer("'", "", "’", "").Replace(text.Fold(title)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(strings.TrimRight(string(name[:min(len(name), 40)]), "-"), "scene")
}

func (d Draft) title(p i18n.Printer) string {
	first := d.Turns[0]
	return cmp.Or(strings.TrimSpace(d.Title), text.Clip(cmp.Or(strings.TrimSpace(first.Input), p.Text(first.Actions[0].Summary)), 80))
}
