package lang

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// Half is the part of the day that an hour with no am or pm is likelier to be in.
type Half string

// The halves. With neither, it is whichever comes first in waking hours.
const (
	Morning Half = "morning"
	Evening Half = "evening"
)

// Moment is what some words about time come to.
type Moment struct {
	// At is empty for words that name no one day, such as "next month".
	At engine.LocalTime
	// Minutes is the length of time that the words name, if they name one.
	Minutes float64
	// Dated and Timed say which parts the words gave. Guessed is set when am or pm was not said, and could well be the other.
	Dated, Timed, Guessed bool
	// Loose is set when At does not say all that the words do: a repeat, a range, a part of the day.
	Loose bool
}

// Resolve reads words about time. Whatever they leave out is kept from base, which may be empty.
func Resolve(words string, now, base engine.LocalTime, usual Half) (m Moment, ok bool) {
	t := Normalize(words)
	whens, today := Whens(t, t.Whole()), now.Date().Time()
	var clock *When
	var names []string
	var date When
	for i, w := range whens {
		switch {
		case w.Kind == Clock && clock == nil:
			clock = &whens[i]
		case w.Kind == Date && date.Kind == 0:
			date = w
		case w.Kind == Period:
			names = append(names, strings.Fields(w.Name)...)
		case w.Kind == Length:
			m.Minutes += w.Minutes
		default:
			m.Loose = true
		}
	}
	day, dated := dayOf(date, names, today, base)
	if days := stepInDays(names); days != 0 && base != "" && !dated {
		day, dated, names = base.Date().Time().AddDate(0, 0, days), true, slices.DeleteFunc(names, isLoose)
	}
	half := halfOf(names)
	m.Dated, m.Timed = dated, clock != nil
	m.Loose = m.Loose || slices.ContainsFunc(names, isLoose) && !slices.ContainsFunc(names, isWeekday) && date.Day == 0 &&
		!slices.Contains(names, "end") ||
		slices.Contains(names, "every") || half != "" && clock == nil && base.Clock() == ""
	if m.Minutes > 0 && len(names) == 0 && !dated && clock == nil {
		return m.shifted(t, now, base), true
	}
	m.Loose = m.Loose || m.Minutes > 0
	if !dated && base != "" && (!m.Loose || half != "") {
		day, dated = base.Date().Time(), true
	}
	if clock == nil {
		if dated {
			m.At = engine.LocalTimeOf(day).Date()
		}
		if hour := base.Time().Hour(); dated && base.Clock() != "" && (half == "" || half == Morning == (hour < 12)) {
			m.At += "T" + engine.LocalTime(base.Clock())
		} else if half != "" {
			m.Loose = true
		}
		return m, len(whens) > 0
	}
	if !dated {
		day = today
	}
	m.At, m.Guessed = clock.on(day, now, base, half, usual)
	switch {
	case m.At >= now:
	case !dated:
		m.At = engine.LocalTimeOf(m.At.Time().AddDate(0, 0, 1))
	case date.Kind == 0 && slices.ContainsFunc(names, isWeekday):
		m.At = engine.LocalTimeOf(m.At.Time().AddDate(0, 0, 7))
	}
	return m, true
}

// stepInDays is how far "the day after" or "the previous week" is from the date that it speaks of.
func stepInDays(names []string) (days int) {
	switch {
	case slices.Contains(names, "following"):
		days = 1
	case slices.Contains(names, "previous"):
		days = -1
	}
	if slices.Contains(names, "week") {
		days *= 7
	}
	return days
}

// shifted reads a bare length: "in ten minutes" from now, and "an hour later" from base.
func (m Moment) shifted(t *Text, now, base engine.LocalTime) Moment {
	const day, longest = 24 * 60, 100 * 365 * 24 * 60
	from, minutes := now, min(m.Minutes, longest)
	switch {
	case base != "" && Cue("earlier").In(t, t.Whole()):
		from, minutes = base, -minutes
	case base != "" && Cue("later").In(t, t.Whole()):
		from = base
	case int(minutes)%day == 0:
		from = now.Date()
	}
	m.At = engine.LocalTimeOf(from.Time().Add(time.Duration(minutes * float64(time.Minute))))[:len(from)]
	m.Dated, m.Timed = true, m.At.Clock() != ""
	return m
}

// on puts a time of day on a date. half is what the words said, and usual what the kind of request suggests.
func (w When) on(day time.Time, now, base engine.LocalTime, half, usual Half) (at engine.LocalTime, guessed bool) {
	const noon = 12 * 60
	after := func(minutes int) engine.LocalTime {
		return engine.LocalTimeOf(day.Add(time.Duration(minutes) * time.Minute))
	}
	minutes := int(w.Minutes)
	am, pm := after(minutes%noon), after(minutes%noon+noon)
	switch hour := minutes / 60 % 12; {
	case !w.Open, hour == 0:
		return after(minutes), false
	case half == Morning:
		return am, false
	case half == Evening:
		return pm, false
	case base.Clock() != "":
		was := base.Time().Hour()
		if max(was-hour, hour-was) < 6 && (hour >= 7 || was < 8 || usual == Morning) {
			return am, false
		}
		return pm, false
	case usual == Morning && hour >= 4:
		return am, false
	case minutes >= noon:
		return pm, false
	case usual == Evening && hour < 11, usual == "" && am < now && pm >= now:
		return pm, true
	}
	return am, false
}

var weekdays = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}

func isWeekday(name string) bool { return slices.Contains(weekdays, name) }

func isLoose(name string) bool {
	return slices.Contains([]string{"week", "weekend", "month", "year"}, name)
}

func halfOf(names []string) Half {
	for _, name := range names {
		switch name {
		case "morning":
			return Morning
		case "afternoon", "evening", "night", "tonight":
			return Evening
		}
	}
	return ""
}

// dayOf finds the day that a date and the words of some periods name. Weeks begin on Monday.
func dayOf(date When, names []string, today time.Time, base engine.LocalTime) (time.Time, bool) {
	has := func(name string) bool { return slices.Contains(names, name) }
	steps := 0
	switch {
	case has("after"):
		steps = 2
	case has("next"):
		steps = 1
	case has("last"):
		steps = -1
	}
	inWeek := func(day time.Weekday) int { return (int(day) + 6) % 7 }
	weekday := slices.IndexFunc(weekdays, has)
	switch {
	case has("weekend") && weekday < 0:
		weekday = int(time.Saturday)
	case has("week") && weekday < 0 && base != "" && steps > 0:
		weekday = int(base.Time().Weekday())
	}
	switch {
	case date.Day > 0:
		return date.next(today, steps, has("month"))
	case has("end"):
		return today.AddDate(0, 0, 1-today.Day()).AddDate(0, 1+steps, -1), true
	case weekday >= 0:
		// A bare weekday that corrects a date stays in that date's week, unless that is past.
		if day := base.Date().Time(); base != "" && steps == 0 && !has("this") {
			if day = day.AddDate(0, 0, inWeek(time.Weekday(weekday))-inWeek(day.Weekday())); !day.Before(today) {
				return day, true
			}
		}
		ahead := inWeek(time.Weekday(weekday)) - inWeek(today.Weekday()) + 7*steps
		// Someone who means today says so, or says "this".
		meansToday := slices.ContainsFunc([]string{"this", "today", "tonight", "weekend", "every"}, has)
		if steps == 0 && (ahead < 0 || ahead == 0 && !meansToday) {
			ahead += 7
		}
		return today.AddDate(0, 0, ahead), true
	case has("tomorrow"):
		return today.AddDate(0, 0, 1), true
	case has("yesterday"):
		return today.AddDate(0, 0, -1), true
	case has("every"), slices.ContainsFunc(names, isLoose):
		return today, false
	}
	return today.AddDate(0, 0, steps), has("today") || has("tonight") || has("this") || steps != 0
}

// next is the first day from today that fits a date. There is none for 30 February.
func (w When) next(today time.Time, steps int, inMonth bool) (time.Time, bool) {
	const months = 4 * 12 // reaches the next 29 February
	first := time.Date(cmp.Or(w.Year, today.Year()), today.Month(), 1, 0, 0, 0, 0, time.UTC)
	switch {
	case w.Year != 0:
		first = first.AddDate(0, 1-int(today.Month()), 0)
	case inMonth:
		first = first.AddDate(0, steps, 0)
	}
	for i := range months {
		day := first.AddDate(0, i, w.Day-1)
		if day.Day() == w.Day && (w.Month == 0 || int(day.Month()) == w.Month) && (w.Year != 0 || inMonth || !day.Before(today)) {
			return day, w.Year == 0 || day.Year() == w.Year
		}
	}
	return today, false
}
