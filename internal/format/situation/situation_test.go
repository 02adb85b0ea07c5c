package situation

import (
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/i18n"
)

func TestTimesAreOnThePersonsOwnClock(t *testing.T) {
	s, err := Parse("s.yaml", []byte(`now: 2027-03-01T22:42:00+09:00
events: [{title: a, at: 2027-03-01T23:00:00Z}, {title: b, at: 2027/3/2 8:00}, {title: c, at: 2027-03-02}]`))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"2027-03-02T08:00", "2027-03-02T08:00", "2027-03-02"} {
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
