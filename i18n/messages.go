package i18n

import (
	"bytes"
	"cmp"
	"embed"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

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
	forms map[form]string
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
	wording := m.English
	if f.lang == Japanese {
		wording = m.Japanese
	} else if f.one {
		wording = cmp.Or(m.One, m.English)
	}
	if wording == "" {
		return string(f.key)
	}
	if known.forms == nil {
		known.forms = map[form]string{}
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
