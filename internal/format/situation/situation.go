// Package situation reads the file that says what an assistant knows, and holds a sample in each language.
package situation

import (
	"embed"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// Load reads a situation file. With no path there is no situation.
func Load(path string) (*engine.Situation, error) {
	if path == "" {
		return nil, nil
	}
	data, err := document.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse reads a situation. name is the file's, for errors.
func Parse(name string, data []byte) (*engine.Situation, error) {
	root, err := document.Parse(name, data)
	if err != nil {
		return nil, err
	}
	s := Decode(root)
	if err := root.Err(); err != nil {
		return nil, err
	}
	return s, nil
}

// Decode reads a situation that is part of a document, or returns nil if n is absent.
func Decode(n *document.Node) *engine.Situation {
	if n == nil {
		return nil
	}
	n.Version(1)
	n.Fields("version", "$schema", "now", "people", "events", "bookings", "usuals")
	s := &engine.Situation{}
	s.Now, _ = moment(n.Get("now"), time.Local)
	zone := time.Local
	if !s.Now.IsZero() {
		zone = s.Now.Location()
	}
	local := func(n *document.Node) engine.LocalTime {
		switch t, dateOnly := moment(n, zone); {
		case t.IsZero():
			return ""
		case dateOnly:
			return engine.LocalTimeOf(t).Date()
		default:
			return engine.LocalTimeOf(t.In(zone))
		}
	}
	texts := func(n *document.Node) []engine.Text { return document.Each(n, (*document.Node).Text) }
	s.People = document.Each(n.Get("people"), func(n *document.Node) engine.Person {
		n.Fields("name", "also", "relation")
		return engine.Person{Name: needText(n, "name"), Also: texts(n.Get("also")), Relation: n.Get("relation").Text()}
	})
	s.Events = document.Each(n.Get("events"), func(n *document.Node) engine.Event {
		n.Fields("title", "at", "with")
		return engine.Event{Title: needText(n, "title"), At: local(n.Get("at")), With: texts(n.Get("with"))}
	})
	s.Bookings = document.Each(n.Get("bookings"), func(n *document.Node) engine.Booking {
		n.Fields("title", "at", "amount", "free_until")
		return engine.Booking{
			Title: needText(n, "title"), At: local(n.Get("at")), Amount: n.Get("amount").Money(), FreeUntil: local(n.Get("free_until")),
		}
	})
	s.Usuals = document.Each(n.Get("usuals"), func(n *document.Node) engine.Usual {
		available := n.Fields("name", "is", "amount", "available").Get("available")
		return engine.Usual{
			Name: needText(n, "name"), Is: needText(n, "is"), Amount: n.Get("amount").Money(),
			Unavailable: available != nil && !available.Bool(),
		}
	})
	return s
}

// needText also refuses a text that is given in neither language.
func needText(n *document.Node, name string) engine.Text {
	field := n.Need(name)
	if field.IsMap() && field.Get("ja") == nil {
		field.Need("en")
	}
	return field.Text()
}

// moment reads a date, perhaps with a time and its zone.
func moment(n *document.Node, zone *time.Location) (t time.Time, dateOnly bool) {
	if n == nil {
		return t, false
	}
	written := strings.NewReplacer("/", "-", " ", "T").Replace(strings.ToUpper(engine.PlainPattern(n.String())))
	for i, layout := range []string{
		"2006-1-2", "2006-1-2T15:04", "2006-1-2T15:04:05", "2006-1-2T15:04Z07:00", "2006-1-2T15:04:05Z07:00",
		"2006-1-2T15:04:05Z0700", "2006-1-2T15:04:05TZ0700",
	} {
		if t, err := time.ParseInLocation(layout, written, zone); err == nil {
			return t, i == 0
		}
	}
	n.Fail(i18n.Msg("situation.want_time", i18n.Arg("value", n.String())))
	return t, false
}

//go:embed samples/*.yaml
var samples embed.FS

// SampleFile returns the sample in a language, as a file.
func SampleFile(lang i18n.Lang) []byte {
	data, _ := samples.ReadFile("samples/" + string(i18n.New(lang).Lang()) + ".yaml") // there is one for each language
	return data
}

// Sample returns the sample in a language, moved in time so that its today is now's.
func Sample(lang i18n.Lang, now time.Time) *engine.Situation {
	s, _ := Parse("sample", SampleFile(lang)) // a test reads each
	by := engine.LocalTimeOf(now).Date().Time().Sub(engine.LocalTimeOf(s.Now).Date().Time())
	move := func(l *engine.LocalTime) {
		*l = engine.LocalTimeOf(l.Time().Add(by))[:len(*l)]
	}
	for i := range s.Events {
		move(&s.Events[i].At)
	}
	for i := range s.Bookings {
		move(&s.Bookings[i].At)
		move(&s.Bookings[i].FreeUntil)
	}
	s.Now = now
	return s
}
