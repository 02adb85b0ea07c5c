package align

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

const (
	monthNames = `(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?`
	dayNumber  = `(\d{1,2})(?:st|nd|rd|th)?\b`
	// reiwaBefore is the year before the first of the present Japanese era.
	reiwaBefore = 2018
)

// whole reads digits that a pattern has matched; none are zero.
func whole(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func monthOf(name string) int {
	return strings.Index("janfebmaraprmayjunjulaugsepoctnovdec", name[:3])/3 + 1
}

func (m *meaning) addDate(year, month, day int) bool {
	valid := month >= 1 && month <= 12 && day >= 1 && day <= 31
	if valid {
		m.dates = append(m.dates, date{year, month, day})
	}
	return valid
}

func dateForms() []form {
	return []form{
		newForm(`\b(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})t?`, func(m *meaning, g []string) bool {
			return m.addDate(whole(g[1]), whole(g[2]), whole(g[3]))
		}),
		newForm(`(?:(令和)?(\d{1,4})年\s*)?(\d{1,2})月\s*(\d{1,2})日`, func(m *meaning, g []string) bool {
			year := whole(g[2])
			if g[1] != "" {
				year += reiwaBefore
			}
			return m.addDate(year, whole(g[3]), whole(g[4]))
		}),
		newForm(`\b`+dayNumber+`\s*(?:of\s+)?`+monthNames+`(?:,?\s*(\d{4})\b)?`, func(m *meaning, g []string) bool {
			return m.addDate(whole(g[3]), monthOf(g[2]), whole(g[1]))
		}),
		newForm(`\b`+monthNames+`\s*`+dayNumber+`(?:,?\s*(\d{4})\b)?`, func(m *meaning, g []string) bool {
			return m.addDate(whole(g[3]), monthOf(g[1]), whole(g[2]))
		}),
		// The month comes first unless it cannot.
		newForm(`\b(\d{1,2})/(\d{1,2})(?:/(\d{4}))?\b`, func(m *meaning, g []string) bool {
			return m.addDate(whole(g[3]), whole(g[1]), whole(g[2])) || m.addDate(whole(g[3]), whole(g[2]), whole(g[1]))
		}),
		newForm(`\b(mon|tue|wed|thu|fri|sat|sun)(?:day|s|sday|nesday|rs|rsday|urday)?\b|([月火水木金土日])曜日?|\(([月火水木金土日])\)|\b(today|tomorrow)\b|(今日|本日|明日|あした)`, takeWeekday),
	}
}

func takeWeekday(m *meaning, g []string) bool {
	name := strings.Join(g[1:], "")
	japanese := []string{"月", "火", "水", "木", "金", "土", "日", "今日", "本日", "明日", "あした"}
	if i := slices.Index(japanese, name); i >= 0 {
		name = []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun", "today", "today", "tomorrow", "tomorrow"}[i]
	}
	m.weekdays = append(m.weekdays, name)
	return true
}

func timeForms() []form {
	const half = `\s*(a\.?m\b\.?|p\.?m\b\.?|in the morning|in the afternoon|in the evening|at night)`
	const japaneseHalf = `(?:(午前|午後|朝|昼|夕方|夜)の?\s*)?`
	const clock = `(\d{1,2}):(\d{2})(?::00(?:\.0+)?)?`
	return []form{
		newForm(`\b(half|quarter) (past|to) (\d{1,2})(?:`+half+`)?`, func(m *meaning, g []string) bool {
			return m.addTime(g[3], map[string]int{"halfpast": 30, "quarterpast": 15, "quarterto": -15, "halfto": -30}[g[1]+g[2]], g[4])
		}),
		newForm(japaneseHalf+`(\d{1,2})時(間)?\s*(?:(半)|(\d{1,2})分)?`, func(m *meaning, g []string) bool {
			return g[3] == "" && m.addTime(g[2], whole(g[5])+30*strings.Count(g[4], "半"), g[1])
		}),
		newForm(japaneseHalf+`\b(?:`+clock+`|(\d{1,2})(?:[.h](\d{2}))?(\s*o['’]?clock)?)(?:`+half+`)?`, func(m *meaning, g []string) bool {
			said := g[1] + g[7]
			isTime := g[2] != "" || said != "" || g[6] != "" || strings.Contains(g[0], "h")
			return isTime && m.addTime(cmp.Or(g[2], g[4]), whole(g[3]+g[5]), said)
		}),
		newForm(`\bat (\d{1,2})$`, func(m *meaning, g []string) bool { return m.addTime(g[1], 0, "") }),
		newForm(`(?:\b12\s*)?\b(noon|midday|midnight)\b|正午`, func(m *meaning, g []string) bool {
			if g[1] == "midnight" {
				return m.addTime("0", 0, "")
			}
			return m.addTime("12", 0, "")
		}),
	}
}

// addTime takes an hour from 1 to 6 for the afternoon, unless it has a leading
// zero or is said to be in the morning: nobody means to meet "at two" at night.
func (m *meaning) addTime(hourDigits string, minute int, half string) bool {
	const day = 24 * 60
	hour := whole(hourDigits)
	switch {
	case hour > 24 || minute > 59:
		return false
	case hour > 12:
	case half == "":
		if len(hourDigits) == 1 && hour >= 1 && hour <= 6 {
			hour += 12
		}
	case slices.Contains([]string{"午前", "朝", "in the morning"}, half) || half[0] == 'a' && half != "at night",
		hour == 12 && (half == "夜" || half == "at night"), half == "昼" && hour > 6 && hour < 12:
		hour %= 12
	default:
		hour = hour%12 + 12
	}
	m.times = append(m.times, (hour*60+minute+day)%day)
	slices.Sort(m.times)
	return true
}
