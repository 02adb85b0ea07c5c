package propose

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// Origin returns where some words say that a journey starts, which is not where it goes: "from Boston", 羽田発. Later turns come first.
func Origin(words string) string {
	for _, turn := range slices.Backward(strings.Split(words, turnMark)) {
		t := lang.Normalize(turn)
		if name := originIn(t); name.Start < name.End && !lang.OnlyNumber(t.At(name)) {
			return t.Words(name)
		}
	}
	return ""
}

// origin is where the draft's journey starts, if it is one and that was said.
func (d *draft) origin() string {
	if d.entry.Weighs != catalog.Trip {
		return ""
	}
	return Origin(Words(d.Action))
}

func originIn(t *lang.Text) lang.Span {
	if mark, ok := lang.Cue("before-origin").Find(t, t.Whole()); ok {
		name := lang.Span{Start: mark.End, End: len(t.Norm)}
		for _, w := range lang.Whens(t, name) {
			name.End = min(name.End, w.Start)
		}
		for _, cue := range []lang.Cue{"preposition", "conjunction", "after-value"} {
			if next, found := cue.Find(t, name); found {
				name.End = next.Start
			}
		}
		if comma := strings.Index(t.At(name), ","); comma >= 0 {
			name.End = name.Start + comma
		}
		return t.Trim(name)
	}
	// A time may have its own から, so each is tried.
	for rest := t.Whole(); ; {
		mark, ok := lang.Cue("after-origin").Find(t, rest)
		if !ok {
			return lang.Span{}
		}
		before := strings.TrimRightFunc(t.Norm[:mark.Start], func(r rune) bool {
			return lang.IsKanji(r) || lang.IsKatakana(r) || lang.IsLatin(r)
		})
		name := lang.Span{Start: len(before), End: mark.Start}
		for _, w := range lang.Whens(t, t.Whole()) {
			if w.Overlaps(name) {
				name.Start = w.End
			}
		}
		// The 発 of 出発 and 始発 follows no place.
		if name.Start < name.End && (t.At(mark) != "発" || name.End-name.Start > len("出") && !strings.HasSuffix(t.At(name), "出")) {
			return name
		}
		rest.Start = mark.End
	}
}

// WithoutOrigin returns the words for a place without those for where the journey starts.
func WithoutOrigin(place, origin string) string {
	if origin == "" || !strings.Contains(place, origin) && !strings.Contains(origin, place) {
		return place
	}
	_, rest, _ := strings.Cut(place, origin)
	rest = strings.TrimSpace(rest[lang.Cue("after-origin").Prefix(rest):])
	return Bare(rest, "preposition", "particle")
}
