package engine

import (
	"strings"
	"time"
)

// Situation is what an assistant knows of a person's life. A reader uses it to fill roles and set scores. It grants nothing.
type Situation struct {
	// Now is the time by which dates are read. Unset, the clock's is.
	Now      time.Time
	People   []Person
	Events   []Event
	Bookings []Booking
	Usuals   []Usual
}

// Person is someone who can be named, by any part of Name, by one of Also, or by their Relation.
type Person struct {
	Name     Text
	Also     []Text
	Relation Text
}

// Event is an entry in the calendar. With lists its guests.
type Event struct {
	Title Text
	At    LocalTime
	With  []Text
}

// Booking is a reservation, which costs nothing to cancel up to and including FreeUntil.
type Booking struct {
	Title     Text
	At        LocalTime
	Amount    Money
	FreeUntil LocalTime
}

// Usual is what "the usual" means for one thing, such as lunch.
type Usual struct {
	Name, Is    Text
	Amount      Money
	Unavailable bool
}

// LocalTime is a time on the person's own clock, as 2027-03-02T15:00, or a date alone. Earlier ones sort first.
type LocalTime string

const localLayout = "2006-01-02T15:04"

// LocalTimeOf returns t's date and time of day in its own zone.
func LocalTimeOf(t time.Time) LocalTime { return LocalTime(t.Format(localLayout)) }

// Date returns the date alone.
func (l LocalTime) Date() LocalTime {
	date, _, _ := strings.Cut(string(l), "T")
	return LocalTime(date)
}

// Clock returns the time of day, as 15:00, or "" for a date alone.
func (l LocalTime) Clock() string {
	_, clock, _ := strings.Cut(string(l), "T")
	return clock
}

// Time returns l as if it were in UTC, or the zero time if it is not well formed.
func (l LocalTime) Time() time.Time {
	t, _ := time.Parse(localLayout[:min(len(l), len(localLayout))], string(l))
	return t
}

// Text says l as a person would, who is at now: "tomorrow at 7:00". With no now, it gives the date.
func (l LocalTime) Text(now LocalTime) Text {
	const day, nearby = 24 * time.Hour, 300
	if l == "" {
		return Text{}
	}
	t := l.Time()
	date := Say("role.date").With("weekday", Say("role.weekday_"+Key(strings.ToLower(t.Format("Mon"))))).
		With("month", Say("role.month_"+Key(t.Format("1")))).With("date", Count(t.Day()))
	switch days := l.Date().Time().Sub(now.Date().Time()) / day; {
	case now == "":
	case days == 0:
		date = Say("role.today")
	case days == 1:
		date = Say("role.tomorrow")
	case days < -nearby || days > nearby:
		date = Say("role.in_year").With("date", date).With("year", Count(t.Year()))
	}
	if l.Clock() == "" {
		return date
	}
	return Say("role.at").With("day", date).With("clock", Verbatim(strings.TrimPrefix(l.Clock(), "0")))
}
