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

// Draft is a scene on its way to being a specimen. What the engine says of it
// now becomes the expectation, and the settings that this depends on are written
// with it, so that it holds under the default policy.
type Draft struct {
	Input   string
	Actions []engine.Action
	Facts   engine.Facts
}

// Save writes the draft into dir under a name taken from its input, and returns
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
	title := strings.TrimSpace(d.Input)
	if title == "" && len(d.Actions) > 0 {
		title = p.Text(d.Actions[0].Summary)
	}
	return text.Clip(title, 80)
}
