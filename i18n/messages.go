package i18n

import (
	"bytes"
	"cmp"
	"embed"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
)

//go:embed messages/*.yaml
var files embed.FS

// message holds both languages side by side, so that neither is edited alone.
type message struct {
	One      string `yaml:"one"`
	English  string `yaml:"en"`
	Japanese string `yaml:"ja"`
}

// form names one wording of a message.
type form struct {
	lang Lang
	key  engine.Key
	one  bool
}

// known holds the messages used so far. Each is decoded on first use, because a
// run of the hook needs a handful at most.
var known struct {
	sync.Mutex
	bundle *goi18n.Bundle
	forms  map[form]string
}

// lookup returns a message with its placeholders unfilled. A missing one shows
// as its key: falling back to the other language would hide the gap.
func lookup(f form) string {
	known.Lock()
	defer known.Unlock()
	if wording, ok := known.forms[f]; ok {
		return wording
	}
	m, ok := decode(f.key)
	if !ok {
		return text.Safe(string(f.key))
	}
	if known.bundle == nil {
		known.bundle, known.forms = goi18n.NewBundle(language.English), map[form]string{}
	}
	id := string(f.key)
	if f.lang == Japanese {
		known.bundle.MustAddMessages(language.Japanese, &goi18n.Message{ID: id, Other: m.Japanese})
	} else {
		known.bundle.MustAddMessages(language.English, &goi18n.Message{ID: id, One: cmp.Or(m.One, m.English), Other: m.English})
	}
	config := goi18n.LocalizeConfig{MessageID: id, TemplateParser: template.IdentityParser{}}
	if f.one {
		config.PluralCount = 1
	}
	wording, err := goi18n.NewLocalizer(known.bundle, string(f.lang)).Localize(&config)
	if err != nil {
		return id
	}
	known.forms[f] = wording
	return wording
}

// decode reads one entry of its area's file: the line with its name, and the
// indented lines below it.
func decode(key engine.Key) (m message, ok bool) {
	area, name, _ := strings.Cut(string(key), ".")
	data, err := files.ReadFile("messages/" + area + ".yaml")
	if err != nil {
		return m, false
	}
	var entry []byte
	for line := range bytes.Lines(data) {
		if ok && line[0] > ' ' {
			break
		}
		if ok {
			entry = append(entry, line...)
		} else if head, rest, _ := bytes.Cut(line, []byte(":")); string(bytes.Trim(head, `"`)) == name {
			entry, ok = rest[:len(rest):len(rest)], true
		}
	}
	err = yaml.Unmarshal(entry, &m)
	return m, ok && err == nil
}
