package situation

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

func TestTimesAreOnThePersonsOwnClock(t *testing.T) {
	s, err := Parse("s.yaml", []byte(`now: 2027-03-01T22:42:00+09:00
events: [{title: a, at: 2027-03-01T23:00:00Z}, {title: b, at: 2027/3/2 8:00}, {title: c, at: 2027-03-02},
  {title: d, at: 2027-03-02T00:00:00+0100}, {title: e, at: 2027-03-02 00:00:00 +0100}]`))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"2027-03-02T08:00", "2027-03-02T08:00", "2027-03-02", "2027-03-02T08:00", "2027-03-02T08:00"} {
		if got := string(s.Events[i].At); got != want {
			t.Errorf("event %d is at %s, want %s", i, got, want)
		}
	}
}

func TestAMistakeIsNamed(t *testing.T) {
	for file, want := range map[string]string{
		"version: 2":                          "version",
		"events: [{title: a, at: next week}]": "events[0].at",
		"people: [{relation: wife}]":          "name",
		"peeple: []":                          "people",
	} {
		if _, err := Parse("s.yaml", []byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want it to name %s", file, err, want)
		}
	}
}

func TestASampleMovesToToday(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
		s := Sample(lang, time.Date(2031, time.December, 31, 23, 0, 0, 0, time.UTC))
		if s.Events[0].At != "2032-01-01T08:00" || s.Bookings[0].FreeUntil != "2032-01-09" {
			t.Errorf("%s: %v, %v", lang, s.Events[0].At, s.Bookings[0].FreeUntil)
		}
	}
}

func TestAWrittenSituationReadsTheSame(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
		s, _ := Parse("sample", SampleFile(lang))
		s.People[0].Name = engine.Authored(map[string]string{"en": "Ken: {the} elder", "ja": "健"})
		again, err := Parse("written", Marshal(*s))
		if err != nil || engine.LocalTimeOf(again.Now) != engine.LocalTimeOf(s.Now) {
			t.Fatal(again, err)
		}
		if again.Now = s.Now; !reflect.DeepEqual(again, s) {
			t.Errorf("got %+v\nwant %+v", again, s)
		}
	}
}

func TestAnEditKeepsTheRestOfTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "situation.yaml")
	const file = "# Home\nversion: 1\nnow: 2027-03-01T18:30:00+09:00\npeople:\n  - name: Ann # my sister\n" +
		"  - {name: {en: Ken, ja: 健}, relation: friend}\nusuals: [{name: lunch, is: soup}]\n"
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	s, _ := Load(path)
	entries := Entries(*s, i18n.New(i18n.English))
	changed, err := entries[2].Replace(*s, "name: Ken, relation: boss")
	if changed.Usuals, changed.Now = nil, (time.Time{}); err != nil || Revise(path, changed) != nil {
		t.Fatal(err)
	}
	saved, _ := os.ReadFile(path)
	again, err := Load(path)
	if err != nil || !reflect.DeepEqual(again.People, changed.People) || len(again.Usuals) > 0 || !again.Now.IsZero() {
		t.Errorf("%v:\n%s", err, saved)
	}
	for _, kept := range []string{"# Home", "- name: Ann # my sister", "ja: 健", "boss"} {
		if !strings.Contains(string(saved), kept) {
			t.Errorf("%q is not in\n%s", kept, saved)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(SampleFile(i18n.English))
	f.Add([]byte("now: 2027/3/1 8:00\nevents: [{title: {ja: 会議}, at: 2027-03-02, with: [a]}]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Parse("s.yaml", data)
		if err != nil {
			return
		}
		if again, err := Parse("written", Marshal(*s)); err != nil || len(Entries(*again, i18n.Printer{})) != len(Entries(*s, i18n.Printer{})) {
			t.Errorf("%v:\n%s", err, Marshal(*s))
		}
	})
}
