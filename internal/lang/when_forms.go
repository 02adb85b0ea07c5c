package lang

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const (
	monthName = `(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|` +
		`oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?`
	dayNumber = `(\d{1,2})(?:st|nd|rd|th)?\b`
	weekday   = `(mon|tue|wed|thu|fri|sat|sun)(?:days?|s|sdays?|nesdays?|rs|rsdays?|urdays?)?\b`
	halfOfDay = ` ?(a\.? ?m\b\.?|p\.? ?m\b\.?|in the morning|in the afternoon|in the evening|at night)`
	jaHalf    = `(?:(午前|午後|朝|昼|夕方|夜)の? ?)?`
	// reiwaBefore is the year before the first of the present Japanese era.
	reiwaBefore = 2018
)

func anyForm(pattern string, read func([]string) (When, bool)) timeForm {
	return timeForm{pattern: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) }), read: read}
}

func jaForm(pattern string, read func([]string) (When, bool)) timeForm {
	form := anyForm(pattern, read)
	form.japanese = true
	return form
}

// timeForms are tried in order, the longer and surer first.
var timeForms = []timeForm{
	anyForm(`\b(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})t?`, func(g []string) (When, bool) { return date(g[1], whole(g[2]), g[3]) }),
	jaForm(`(?:(令和)?(\d{1,4})年 ?)?(\d{1,2})月 ?(\d{1,2})日`, func(g []string) (When, bool) {
		w, ok := date(g[2], whole(g[3]), g[4])
		if g[1] != "" {
			w.Year += reiwaBefore
		}
		return w, ok
	}),
	anyForm(`\b`+dayNumber+` ?(?:of )?`+monthName+`(?:,? ?(\d{4})\b)?`,
		func(g []string) (When, bool) { return date(g[3], month(g[2]), g[1]) }),
	anyForm(`\b`+monthName+` ?`+dayNumber+`(?:,? ?(\d{4})\b)?`, func(g []string) (When, bool) { return date(g[3], month(g[1]), g[2]) }),
	// The month comes first unless it cannot.
	anyForm(`\b(\d{1,2})/(\d{1,2})(?:/(\d{4}))?\b`, func(g []string) (When, bool) {
		if w, ok := date(g[3], whole(g[1]), g[2]); ok {
			return w, true
		}
		return date(g[3], whole(g[2]), g[1])
	}),

	anyForm(`\b(half|quarter) (past|to) (\d{1,2})(?:`+halfOfDay+`)?`, func(g []string) (When, bool) {
		return clock(g[3], map[string]int{"halfpast": 30, "quarterpast": 15, "quarterto": -15, "halfto": -30}[g[1]+g[2]], g[4])
	}),
	jaForm(jaHalf+`(\d{1,2})時(間)? ?(?:(半)|(\d{1,2})(?:分|ふん|ぷん))?`, func(g []string) (When, bool) {
		w, ok := clock(g[2], whole(g[5])+30*strings.Count(g[4], "半"), g[1])
		return w, ok && g[3] == ""
	}),
	anyForm(`\b(\d{1,2}) (\d{2})`+halfOfDay, func(g []string) (When, bool) { return clock(g[1], whole(g[2]), g[3]) }),
	anyForm(jaHalf+`\b(?:(\d{1,2}):(\d{2})(?::00(?:\.0+)?)?|(\d{1,2})(?:[.h](\d{2}))?( ?o'?clock)?)(?:`+halfOfDay+`)?`, readClock),
	anyForm(`\b(half an|an?|\d+(?:\.\d+)?)[ -]?(sec|min|h|day|night|week|month)(?:ond|ute|our|r)?s?\b`, readLength),
	jaForm(`(\d+(?:\.\d+)?)(時間半|時間|分間?|ふん|ぷん|秒間?|週間|[かヶ]月|日間|泊|日後)後?`, readLength),
	jaForm(`(\d+)(日)(?P<after>前倒|後ろ倒|早[めく]|遅[らく]|ずら|延[ば長])`, readLength),
	jaForm(`(\d{1,2})(月|日)`, func(g []string) (When, bool) {
		if g[2] == "月" {
			return When{Kind: Date, Month: whole(g[1])}, true
		}
		return When{Kind: Date, Day: whole(g[1])}, true
	}),
	anyForm(`\b(?:the )?(\d{1,2})(?:st|nd|rd|th)\b( floor| street| avenue| birthday| one| time)?`, func(g []string) (When, bool) {
		return When{Kind: Date, Day: whole(g[1])}, g[2] == "" && whole(g[1]) <= 31
	}),
	anyForm(`\b(?:at|around) (\d{1,2})(\d*)(?: (15|30|45)\b)?`, func(g []string) (When, bool) {
		w, ok := clock(g[1], whole(g[3]), "")
		return w, ok && g[2] == ""
	}),
	anyForm(`(?:\b12 ?)?\b(noon|midday|midnight)\b|正午`, func(g []string) (When, bool) {
		if g[1] == "midnight" {
			return clock("0", 0, "")
		}
		return clock("12", 0, "")
	}),

	anyForm(`\b(?:the )?day after tomorrow\b`, func([]string) (When, bool) { return period("after next day") }),
	anyForm(`\bthe (?:(day|week) (after|before)|(following|previous) (day|week)|next (day))\b`, func(g []string) (When, bool) {
		if g[2] == "before" || g[3] == "previous" {
			return period("previous " + g[1] + g[4])
		}
		return period("following " + g[1] + g[4] + g[5])
	}),
	jaForm(`(?:その)?(翌|次の|前の?)(日|週)(?P<after>$|[にでのがは、。 ])`, func(g []string) (When, bool) {
		return period(periodWords[g[1]] + " " + periodWords[g[2]])
	}),
	anyForm(`\b(?:the )?end of (?:the|this|(next)) month\b`, func(g []string) (When, bool) { return period("end of " + g[1] + " month") }),
	anyForm(`\b(?:(this|next|every|last) )?`+weekday+`( morning| afternoon| evening| night)?`, func(g []string) (When, bool) {
		return period(g[1] + " " + g[2] + g[3])
	}),
	anyForm(`\b(?:(?:this|next|every|last) (?:morning|afternoon|evening|night|day|weekend|week|month|year)|`+
		`tomorrow(?: morning| afternoon| evening| night)?|today|tonight|yesterday)\b`, func(g []string) (When, bool) { return period(g[0]) }),
	anyForm(`\b(?:in the )(morning|afternoon|evening)\b`, func(g []string) (When, bool) { return period(g[1]) }),
	jaForm(`([月火水木金土日])曜日?|\(([月火水木金土日])\)`, func(g []string) (When, bool) {
		return period(strings.Fields("mon tue wed thu fri sat sun")[strings.Index("月火水木金土日", g[1]+g[2])/len("月")])
	}),
	jaForm(`(今|来)月末`, func(g []string) (When, bool) { return period("end of " + periodWords[g[1]] + " month") }),
	jaForm(`(再来|今|来|毎|先)(週末|週|月)`, func(g []string) (When, bool) { return period(periodWords[g[1]] + " " + periodWords[g[2]]) }),
	jaForm(`明後日|明日|今日|本日|昨日|明朝|今夜|今晩|今朝|あした|あさって|きょう|こんや|週末|月末|毎日|毎朝|毎晩|午前中?|午後|夕方`, func(g []string) (When, bool) {
		return period(periodWords[g[0]])
	}),
	// Only with a particle after it, since 朝会 and 夜景 are no times.
	jaForm(`(朝|夜|晩)(?P<after>$|[にでのはか、。 ])`, func(g []string) (When, bool) { return period(periodWords[g[1]]) }),
}

var periodWords = map[string]string{
	"今": "this", "来": "next", "再来": "after next", "毎": "every", "先": "last", "週": "week", "週末": "weekend", "月": "month",
	"今日": "today", "本日": "today", "きょう": "today", "明日": "tomorrow", "あした": "tomorrow",
	"明後日": "after next day", "あさって": "after next day", "今夜": "tonight", "今晩": "tonight", "こんや": "tonight",
	"翌": "following", "次の": "following", "前": "previous", "前の": "previous", "日": "day",
	"昨日": "yesterday", "明朝": "tomorrow morning",
	"今朝": "this morning", "月末": "end of month", "毎日": "every day", "毎朝": "every morning", "毎晩": "every night",
	"午前": "morning", "午前中": "morning", "午後": "afternoon", "夕方": "evening", "朝": "morning", "夜": "evening", "晩": "evening",
}

// whole reads digits that a pattern has matched; none are zero.
func whole(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func month(name string) int {
	return strings.Index("janfebmaraprmayjunjulaugsepoctnovdec", name[:3])/3 + 1
}

func date(year string, month int, day string) (When, bool) {
	w := When{Kind: Date, Year: whole(year), Month: month, Day: whole(day)}
	return w, w.Month >= 1 && w.Month <= 12 && w.Day >= 1 && w.Day <= 31
}

func period(name string) (When, bool) { return When{Kind: Period, Name: strings.TrimSpace(name)}, true }

func readClock(g []string) (When, bool) {
	half := g[1] + g[7]
	w, ok := clock(cmp.Or(g[2], g[4]), whole(g[3]+g[5]), half)
	return w, ok && (g[2] != "" || half != "" || g[6] != "" || strings.Contains(g[0], "h"))
}

// clock takes an hour from 1 to 6 for the afternoon, unless it has a leading
// zero or is said to be in the morning: nobody means to meet "at two" at night.
func clock(hourDigits string, minute int, half string) (When, bool) {
	const day = 24 * 60
	hour := whole(hourDigits)
	switch {
	case hour > 24 || minute > 59:
		return When{}, false
	case hour > 12:
	case half == "":
		if len(hourDigits) == 1 && hour >= 1 && hour <= 6 {
			hour += 12
		}
	case isMorning(half, hour):
		hour %= 12
	default:
		hour = hour%12 + 12
	}
	open := half == "" && whole(hourDigits) <= 12 && hourDigits[0] != '0'
	return When{Kind: Clock, Minutes: float64((hour*60 + minute + day) % day), Open: open}, true
}

func isMorning(half string, hour int) bool {
	switch half {
	case "夜", "at night":
		return hour == 12
	case "昼":
		return hour > 6 && hour < 12
	}
	return half[0] == 'a' || slices.Contains([]string{"午前", "朝", "in the morning"}, half)
}

func readLength(g []string) (When, bool) {
	const hour, day = 60, 24 * 60
	count, err := strconv.ParseFloat(g[1], 64)
	switch {
	case g[1] == "half an":
		count = 0.5
	case err != nil:
		count = 1
	case g[2] == "時間半":
		count += 0.5
	}
	unit := map[rune]float64{
		's': 1.0 / 60, '秒': 1.0 / 60, 'h': hour, '時': hour, 'd': day, 'n': day, '日': day, '泊': day,
		'w': 7 * day, '週': 7 * day, 'か': 30 * day, 'ヶ': 30 * day,
	}[First(g[2])]
	if g[2] == "month" {
		unit = 30 * day
	}
	// "Amin" and "ah" are no lengths.
	return When{Kind: Length, Minutes: count * cmp.Or(unit, 1)}, err == nil || strings.Contains(g[0], " ")
}
