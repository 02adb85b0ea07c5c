package i18n

import (
	"cmp"
	"embed"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/text"
)

//go:embed messages/*.yaml
var files embed.FS

// message holds both languages side by side, so that neither is edited alone.
type message struct {
	One      string `yaml:"one"`
	English  string `yaml:"en"`
	Japanese string `yaml:"ja"`
}

// area is one message file. Each is parsed on first use, because most runs of
// the hook print nothing at all.
type area map[Lang]*goi18n.Localizer

var areas sync.Map // area name -> area

func readArea(name string) (map[string]message, error) {
	data, err := files.ReadFile("messages/" + name + ".yaml")
	if err != nil {
		return nil, err
	}
	var messages map[string]message
	err = yaml.Unmarshal(data, &messages)
	return messages, err
}

func loadArea(name string) area {
	cached, _ := areas.Load(name)
	if loaded, ok := cached.(area); ok {
		return loaded
	}
	messages, err := readArea(name)
	if err != nil {
		return nil
	}
	bundle := goi18n.NewBundle(language.English)
	for id, m := range messages {
		bundle.MustAddMessages(language.English, &goi18n.Message{ID: id, One: cmp.Or(m.One, m.English), Other: m.English})
		bundle.MustAddMessages(language.Japanese, &goi18n.Message{ID: id, Other: m.Japanese})
	}
	loaded := area{English: goi18n.NewLocalizer(bundle, "en"), Japanese: goi18n.NewLocalizer(bundle, "ja")}
	areas.Store(name, loaded)
	return loaded
}

// lookup returns a message with its placeholders unfilled. A missing one shows
// as its key: falling back to the other language would hide the gap.
func lookup(lang Lang, key engine.Key, one bool) string {
	name, id, _ := strings.Cut(string(key), ".")
	config := goi18n.LocalizeConfig{MessageID: id, TemplateParser: template.IdentityParser{}}
	if one {
		config.PluralCount = 1
	}
	if localizer := loadArea(name)[lang]; localizer != nil {
		if form, err := localizer.Localize(&config); err == nil {
			return form
		}
	}
	return text.Safe(string(key))
}
